"""The ordering score of a move, from its shapes alone. Forcing moves are tried in this order.

Each shape adds its value *alone*, and each pair of shapes adds the product of their *crossing*
values, because games are won where lines cross.
"""

from array import array
from functools import cache
from typing import NamedTuple

from inarow.engine import shapes, threats


class Scale(NamedTuple):
    """Each field has one value for each shape, in the order of the constants in `shapes`."""

    alone: tuple[float, ...]
    crossing: tuple[float, ...]


# A move scores for the shapes that it makes and those that it blocks. Only a dead shape or a foul
# scores 0.
MAKING = Scale(
    (0, 2, 3, 4, 18, 34, 30, 60, 72, 66, 300, 1000, 0),
    (0, 0, 1.5, 1.5, 3.7, 4.6, 3.6, 6.6, 9.5, 9, 12, 0, 0),
)
BLOCKING = Scale(
    (0, 1, 1, 2, 14, 26, 26, 58, 72, 48, 225, 750, 0),
    (0, 0, 0, 1, 3.5, 4.5, 3.7, 6, 8, 9, 11, 0, 0),
)


@cache
def score_table(scale: Scale, fouls: bool) -> "array[int]":
    """Return the score of each combination, for a colour that can foul or one that cannot."""
    combinations = threats.combinations()
    return array("i", [0 if fouls and _looks_foul(c) else _sum(c, scale) for c in combinations])


def _looks_foul(combination: tuple[int, ...]) -> bool:
    threes = combination.count(shapes.OPEN_THREE) + combination.count(shapes.WIDE_THREE)
    forbidden = threes > 1 or combination[2] >= shapes.FOUR or shapes.FOUL in combination
    return forbidden and shapes.FIVE not in combination


def _sum(combination: tuple[int, ...], scale: Scale) -> int:
    alone, crossing = scale
    total = crossed = 0.0
    for shape in combination:
        total += alone[shape] + crossing[shape] * crossed
        crossed += crossing[shape]
    # The offset avoids ties in rounding, which processors could break differently.
    return round(total + 0.001)
