"""What each combination of shapes is worth: the engine's opinions, as against its proofs.

A position is worth the sum, over its free points, of what each colour could make there. Each
shape adds its value *alone*, and each two add the product of their *crossing* values, because
lines that cross are how games are won. The numbers are rounded from a logistic fit to the
results of the engine's own freestyle games, in which 600 points is odds of e to 1.
"""

from array import array
from functools import cache
from itertools import combinations as pairs_of
from typing import NamedTuple

from inarow.engine import shapes, threats


class Scale(NamedTuple):
    """By shape: dead, one, open one, two, open two, wide two, three, ... five, foul."""

    alone: tuple[float, ...]
    crossing: tuple[float, ...]


# What a free point adds to the position, for the side to move and for the side that waits.
_MOVER = Scale(
    (0, 1, -6, -5, 2, -3, 12, 29, 39, 28, 42, 42, 0),
    (0, 0.4, 1.3, 1.6, 4.3, 6.6, 3.9, 11.3, 23.5, 24, 11, 0, 0),
)
_WAITER = Scale(
    (0, 0.6, -9.2, -4.7, 1, -10, 10, 22, 28, 23, 35, 30, 0),
    (0, 0.2, 1.9, 2.1, 4, 6.7, 4.4, 10, 19.5, 18, 30, 0, 0),
)
# How promising a move is, for what it makes and for what it blocks. Only dead shapes have none.
_MAKING = Scale(
    (0, 2, 3, 4, 18, 34, 30, 60, 72, 66, 300, 1000, 0),
    (0, 0, 1.5, 1.5, 3.7, 4.6, 3.6, 6.6, 9.5, 9, 12, 0, 0),
)
_BLOCKING = Scale(
    (0, 1, 1, 2, 14, 26, 26, 58, 72, 48, 225, 750, 0),
    (0, 0, 0, 1, 3.5, 4.5, 3.7, 6, 8, 9, 11, 0, 0),
)


class Weights:
    """Tables by combination, for a colour that can foul or for one that cannot."""

    def __init__(self, fouls: bool) -> None:
        usable = [_usable(combination, fouls) for combination in threats.combinations()]
        # The mover's worth above the waiter's, so that one addition keeps both sums.
        self.worth = array("q", [(_sum(c, _MOVER) << 32) + _sum(c, _WAITER) for c in usable])
        self.making = array("i", [_sum(combination, _MAKING) for combination in usable])
        self.blocking = array("i", [_sum(combination, _BLOCKING) for combination in usable])


@cache
def weights(fouls: bool) -> Weights:
    return Weights(fouls)


def _usable(combination: tuple[int, ...], fouls: bool) -> tuple[int, ...]:
    """Nothing, if playing there is likely to be a foul."""
    threes = combination.count(shapes.OPEN_THREE) + combination.count(shapes.WIDE_THREE)
    forbidden = threes > 1 or combination[2] >= shapes.FOUR or shapes.FOUL in combination
    return () if fouls and forbidden and shapes.FIVE not in combination else combination


def _sum(combination: tuple[int, ...], scale: Scale) -> int:
    alone, crossing = scale
    total = 0.0
    for shape in combination:
        total += alone[shape]
    for one, other in pairs_of(combination, 2):
        total += crossing[one] * crossing[other]
    # Off the halfway mark, where a last-bit difference between processors could tip it.
    return round(total + 0.001)
