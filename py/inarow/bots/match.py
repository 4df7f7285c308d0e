"""A match and the ladder, as values that advance by one move at a time."""

from dataclasses import dataclass, replace
from typing import Final, Self

from inarow.game import Colour, Game
from inarow.messages.opponent import Opponent

GAMES_A_LEVEL: Final = 6


def score_for(colour: Colour, winner: Colour | None) -> float:
    return {colour: 1, None: 0.5}.get(winner, 0)


def colour_in(number: int) -> Colour:
    """Return the first player's colour in the game with this number, counted from 0."""
    return Colour.WHITE if number % 2 else Colour.BLACK


@dataclass(frozen=True)
class Played:
    """A finished game. If the board does not decide it, the side to move has forfeited."""

    game: Game
    colour: Colour
    """The colour of the first player, whose results are counted."""
    level: Opponent | None = None
    """On the ladder, the level that it was played against."""

    @property
    def winner(self) -> Colour | None:
        return self.game.outcome.winner if self.game.outcome else self.game.turn.other

    @property
    def score(self) -> float:
        return score_for(self.colour, self.winner)


def tally(played: tuple[Played, ...]) -> tuple[int, int, int]:
    """Return the first player's wins, draws and losses."""
    scores = [each.score for each in played]
    return scores.count(1), scores.count(0.5), scores.count(0)


@dataclass(frozen=True)
class Match:
    game: Game
    """The game under way."""
    length: int
    played: tuple[Played, ...] = ()
    first: Colour = Colour.BLACK
    """The first player's colour in the first game. Colours then alternate."""

    @property
    def colour(self) -> Colour:
        return self.first if colour_in(len(self.played)) is Colour.BLACK else self.first.other

    @property
    def level(self) -> Opponent | None:
        return None

    @property
    def wanted(self) -> tuple[Game, ...]:
        """The game in which a move is wanted, unless the match is over."""
        return (self.game,) if len(self.played) < self.length else ()

    def take(self, games: tuple[Game, ...]) -> Self:
        later = replace(self, game=games[0])
        return later.end_game() if later.game.outcome else later

    def end_game(self) -> Self:
        played = (*self.played, Played(self.game, self.colour, self.level))
        return replace(self, game=self.game.rewind(0), played=played)


@dataclass(frozen=True)
class Ladder(Match):
    """A bot climbs for as long as it gets half of the points. `length` counts the levels."""

    @property
    def held(self) -> int:
        """The highest level against which the bot has got half of the points, or 0."""
        levels = range(1, self.length + 1)
        return sum(sum(self._scores(level)) >= GAMES_A_LEVEL / 2 for level in levels)

    @property
    def level(self) -> Opponent:
        return Opponent(str(min(self.held + 1, self.length)))

    @property
    def wanted(self) -> tuple[Game, ...]:
        scores = self._scores(self.held + 1)
        beaten = len(scores) - sum(scores) > GAMES_A_LEVEL / 2
        return () if beaten or self.held == self.length else (self.game,)

    def _scores(self, level: int) -> list[float]:
        return [each.score for each in self.played if each.level == str(level)]
