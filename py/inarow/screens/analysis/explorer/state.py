"""The explorer's state: a collection, a search in it, and a review of all that the search found."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final, NamedTuple

from inarow.game import Colour, Game, Move, Rules
from inarow.messages.collection import Collection
from inarow.records.collecting import Row
from inarow.screens.analysis.atlas.book import RENJU_ATLAS, SWAP2_ATLAS
from inarow.screens.analysis.explorer.exploring import MatchingGames, explore, search
from inarow.screens.analysis.reviewing import Reviewing

OWN_GAMES: Final = "own"
"""The id of the collection that is made of the player's own games. It is not stored."""
ATLASES: Final = RENJU_ATLAS, SWAP2_ATLAS
"""The atlas's two studies are chosen as collections are, though they have no games."""
PAGE: Final = 20


class Finder:
    """Finds games in a collection. It remembers its last answer, which every draw asks for."""

    def __init__(self, games: Collection, ids: tuple[str, ...] = ()) -> None:
        self.games = games
        self.ids = ids
        """The id of the game in each slot, if these are the player's own games."""
        self.rules = list(dict.fromkeys(variant.rules for variant in games.variants))
        self._search = lru_cache(maxsize=1)(search)
        self.find = lru_cache(maxsize=1)(self._find)

    def _find(self, rules: Rules, query: str, game: Game) -> MatchingGames:
        return explore(self.games, self._search(self.games, rules, query), game)


class TurningPoint(NamedTuple):
    number: int
    colour: Colour
    move: Move
    before: float
    """The chances of the player who moved."""
    after: float
    evidence: str
    """With this, the game's review is there at once when it is opened."""


@dataclass(frozen=True)
class ReviewingAll:
    slots: tuple[int, ...]
    current: Reviewing | None = None
    """This is None once all are done, or the player has stopped the work."""
    done: tuple[TurningPoint | None, ...] = ()


@dataclass(frozen=True)
class Exploring:
    collection: str
    finder: Finder | None
    """This is None while the player's own games are being read, and for the atlas."""
    rules: Rules | None = None
    """The rules whose games the player has chosen to count."""
    query: str = ""
    shown: int = PAGE
    unread: tuple[str, ...] = ()
    read: tuple[tuple[str, Row], ...] = ()
    reviewing_all: ReviewingAll | None = None

    @property
    def is_atlas(self) -> bool:
        return self.collection in ATLASES

    def rules_for(self, game: Game) -> Rules:
        """Return the chosen rules, the game's own, or others of the collection on its board."""
        every = self.finder.rules if self.finder else []
        wanted = (each for each in (self.rules, game.rules, *every) if each and each in every)
        return next((each for each in wanted if have_one_board(each, game.rules)), game.rules)

    def found(self, game: Game) -> MatchingGames:
        if not (self.finder and self.finder.games):
            return MatchingGames()
        return self.finder.find(self.rules_for(game), self.query, game)


def have_one_board(one: Rules, other: Rules) -> bool:
    return (one.width, one.height) == (other.width, other.height)
