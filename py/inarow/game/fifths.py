"""The fifth moves that Black may offer in Renju: no two of them may be symmetric."""

from collections.abc import Iterable, Sequence

from inarow.game.points import Point
from inarow.game.referee import Game
from inarow.game.symmetry import symmetries


def twins(game: Game, point: Point) -> set[Point]:
    """Return `point` and its images under each rotation or reflection that keeps the stones.

    Only the stones count, so the axis or the pivot need not be at the centre of the board.
    """
    found, least = {point}, min(game.stones)
    for symmetry in symmetries(game.rules):
        turned = {symmetry.apply(game.rules, p): colour for p, colour in game.stones.items()}
        # A shift keeps the order of points, so it has to take the least stone to the least.
        shift = least.step(min(turned), -1)
        if {p.step(shift): colour for p, colour in turned.items()} == game.stones:
            found.add(symmetry.apply(game.rules, point).step(shift))
    return found


def distinct(game: Game, points: Iterable[Point]) -> list[Point]:
    """Return the points, less each one that is symmetric to an earlier one."""
    kept: list[Point] = []
    for point in points:
        if twins(game, point).isdisjoint(kept):
            kept.append(point)
    return kept


def best_declaration(leads: Sequence[int]) -> int:
    """Return the number of fifth moves that leaves the least to gain by a swap.

    `leads` has Black's lead after each move, best first. White selects the last of those offered.

    >>> best_declaration([30, 4, -9]), best_declaration([48, 48]), best_declaration([-48, -48])
    (2, 2, 1)
    """
    lead = min(leads, key=abs)
    return leads.index(lead) + (leads.count(lead) if lead > 0 else 1)
