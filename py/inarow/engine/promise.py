"""How promising a move is, by its shapes alone: the order in which forcing moves are tried.

Each shape adds its value *alone*, and each two add the product of their *crossing* values, because
lines that cross are how games are won.
"""

from array import array
from functools import cache
from typing import NamedTuple

from inarow.engine import shapes, threats


class Scale(NamedTuple):
    """By shape: dead, one, open one, two, open two, wide two, three, ... five, foul."""

    alone: tuple[float, ...]
    crossing: tuple[float, ...]


# For what a move makes and for what it blocks. Only dead shapes have no promise.
MAKING = Scale(
    (0, 2, 3, 4, 18, 34, 30, 60, 72, 66, 300, 1000, 0),
    (0, 0, 1.5, 1.5, 3.7, 4.6, 3.6, 6.6, 9.5, 9, 12, 0, 0),
)
BLOCKING = Scale(
    (0, 1, 1, 2, 14, 26, 26, 58, 72, 48, 225, 750, 0),
    (0, 0, 0, 1, 3.5, 4.5, 3.7, 6, 8, 9, 11, 0, 0),
)


@cache
def promise_table(scale: Scale, fouls: bool) -> "array[int]":
    """By combination, for a colour that can foul or for one that cannot."""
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
    # Off the halfway mark, where a last-bit difference between processors could tip it.
    return round(total + 0.001)
