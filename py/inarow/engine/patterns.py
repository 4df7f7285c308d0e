"""Numbers the exact stones around a point on one line, which its shape only sums up.

A colour's *pattern* has the four points on either side, as far as they are free or its own. So
`x.*.x` and `.x*x.` are two patterns. A pattern and its mirror image have one number.
"""

from array import array
from functools import cache
from itertools import product
from typing import Final

from inarow.engine.shapes import POINT_BITS

REACH: Final = 4
VIEWS: Final = 1 << 2 * REACH * POINT_BITS
"""A *view* packs the points before a point, and above them those after it, all in their order."""

_SIDES: Final = (2 << REACH) - 1  # A side has up to `REACH` points, each with a stone or not.
COUNT: Final = _SIDES * (_SIDES + 1) // 2


@cache
def pattern_table() -> "array[int]":
    """Return the patterns of Black, and after them those of White, each indexed by a view."""
    # The points of each half of a view are listed from the high bits down.
    halves = list(product(range(1 << POINT_BITS), repeat=REACH))
    table = array("H")
    for stone in (1, 2):
        before = [_side(half, stone) for half in halves]
        rows = [array("H", [_pattern(one, other) for one in before]) for other in range(_SIDES)]
        for half in halves:
            table += rows[_side(half[::-1], stone)]
    return table


def _side(outward: tuple[int, ...], stone: int) -> int:
    """Number these points, as far as the first that is neither free nor this stone."""
    number = 0
    for point in outward:
        if point not in (0, stone):
            break
        number = 2 * number + 1 + (point == stone)
    return number


def _pattern(one: int, other: int) -> int:
    low, high = sorted((one, other))
    return high * (high + 1) // 2 + low
