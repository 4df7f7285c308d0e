"""The games of a round robin, and the table that follows from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from inarow.game.points import Colour
from inarow.game.referee import Game


class PairedGame(NamedTuple):
    """A finished game of two named players. A forfeit counts, whatever the board shows."""

    black: str
    white: str
    game: Game
    forfeited: frozenset[Colour] = frozenset()
    reason: str = ""
    """Why it was forfeited, in words."""

    def player(self, colour: Colour) -> str:
        return self.black if colour is Colour.BLACK else self.white

    def score(self, colour: Colour) -> float:
        if self.forfeited or not self.game.outcome:
            return int(colour not in self.forfeited)
        return {colour: 1, None: 0.5}.get(self.game.outcome.winner, 0)


class Standing(NamedTuple):
    rank: int
    """Players with equal points share a rank."""
    name: str
    points: float
    wins: int
    draws: int
    losses: int


def standings(names: Iterable[str], games: Sequence[PairedGame]) -> list[Standing]:
    """Return the table, the best first. A win is worth 1 point and a draw a half."""
    scores: dict[str, list[float]] = {name: [] for name in names}
    for each in games:
        for colour in Colour:
            scores[each.player(colour)].append(each.score(colour))
    totals = sorted(map(sum, scores.values()), reverse=True)
    table = (
        Standing(totals.index(sum(own)) + 1, name, sum(own), *map(own.count, (1, 0.5, 0)))
        for name, own in scores.items()
    )
    return sorted(table, key=lambda standing: standing.rank)
