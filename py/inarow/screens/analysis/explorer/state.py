"""The state of a visit to the explorer."""

from dataclasses import dataclass, field, replace
from typing import Final, TypeAlias

from inarow.app.documents.study import Study
from inarow.app.state import State
from inarow.game import Game, Rules
from inarow.game.tree import Line
from inarow.messages.collection import Collection
from inarow.records.collecting import Row
from inarow.screens.analysis.explorer.exploring import MatchingGames, explore, search

OWN_GAMES: Final = "own"
"""The id of the collection that is made of the player's own games. It is not stored."""
PAGE: Final = 20


@dataclass(frozen=True)
class Exploring:
    game: Game
    games: Collection | None
    """This is None while the player's own games are being read."""
    ahead: Line = ()
    """The moves that have been taken back, and that going forward plays again."""
    query: str = ""
    matching: int = field(default=0, repr=False)
    """The mask of the games that match the query."""
    found: MatchingGames = field(default_factory=MatchingGames, repr=False)
    shown: int = PAGE
    opened: Study | None = None
    """The game that is on its way to Analyse."""
    unread: tuple[str, ...] = ()
    read: tuple[Row, ...] = ()

    def at(self, game: Game) -> "Exploring":
        found = explore(self.games, self.matching, game) if self.games else MatchingGames()
        return replace(self, game=game, found=found, shown=PAGE)

    def searched(self, query: str) -> "Exploring":
        matching = search(self.games, self.game.rules, query) if self.games else 0
        return replace(self, query=query, matching=matching).at(self.game)

    def over(self, games: Collection) -> "Exploring":
        """Take up a collection. The board's position stays if the collection has that board."""
        game, every = self.game, [variant.rules for variant in games.variants]
        if every and game.rules not in every:
            alike = (
                r for r in every if (r.width, r.height) == (game.rules.width, game.rules.height)
            )
            game = on_board(next(alike, every[0]), game)
        return replace(self, games=games, game=game, read=()).searched(self.query)


def on_board(rules: Rules, game: Game) -> Game:
    """Return as much of the game as can be played by these rules, from an empty board."""
    moved = Game(rules)
    if (rules.width, rules.height, game.start) == (
        game.rules.width,
        game.rules.height,
        moved.start,
    ):
        for move in game.moves:
            moved = moved if moved.outcome else moved.play(move)
    return moved


ExplorerState: TypeAlias = State[Exploring]
