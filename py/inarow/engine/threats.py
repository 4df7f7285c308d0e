"""Classifies the threat that a stone makes on its four lines together.

A point's *key* holds its four shapes. Their order does not matter, so every key maps to
one of 1,820 *combinations*, and the tables that judge a point are indexed by those.
"""

from array import array
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter

from inarow.engine import shapes

NONE = 0
FOUL = 1  # This is an overline or a double four. A double three needs the board to decide.
PAIR = 2  # Two lines could each become a threat.
THREE = 3
DOUBLE_THREE = 4
FOUR = 5
FOUR_PLUS = 6  # The four comes with a three on another line, so a second four can follow.
FOUR_THREE = 7
OPEN_FOUR = 8  # Two fours count too: either way, one block is not enough.
FIVE = 9

SHAPE_BITS = 4  # A key holds the shape for each direction at bit `direction * SHAPE_BITS`.
KEY_BITS = 4 * SHAPE_BITS


@cache
def combinations() -> list[tuple[int, ...]]:
    """Return every combination of four shapes, each sorted. The first is four dead shapes."""
    return list(combinations_with_replacement(range(shapes.COUNT), 4))


@cache
def combination_table() -> "array[int]":
    """Return a table from a key to the index of its combination."""
    # Each shape is counted in its own base-5 digit, so a sum identifies a combination.
    digit = [1]
    for shape in range(1, 1 << SHAPE_BITS):
        digit.append(5 * digit[shape - 1] if shape < shapes.COUNT else 1)
    index = {
        digit[a] + digit[b] + digit[c] + digit[d]: number
        for number, (a, b, c, d) in enumerate(combinations())
    }
    halves = [one + other for one in digit for other in digit]
    rows = {high: array("H", [index[high + low] for low in halves]) for high in set(halves)}
    table = array("H")
    for high in halves:
        table.extend(rows[high])
    return table


@cache
def threat_table(renju: bool, least: int) -> "array[int]":
    """Return the threat at each index `colour << KEY_BITS | key`, if it is at least `least`."""
    table, of_each_key = array("B"), itemgetter(*combination_table())
    for fouls in (renju, False):
        found = [_threat(combination, fouls) for combination in combinations()]
        table.frombytes(bytes(of_each_key([each if each >= least else NONE for each in found])))
    return table


def _threat(combination: tuple[int, ...], fouls: bool) -> int:
    second, best = combination[2], combination[3]
    if shapes.FIVE in combination:
        return FIVE
    if best == shapes.FOUL or (fouls and second >= shapes.FOUR):
        return FOUL
    if best == shapes.OPEN_FOUR or second == shapes.FOUR:
        return OPEN_FOUR
    if best == shapes.FOUR:
        if second >= shapes.OPEN_THREE:
            return FOUR_THREE
        return FOUR_PLUS if second == shapes.THREE else FOUR
    if best >= shapes.OPEN_THREE:
        return DOUBLE_THREE if second >= shapes.OPEN_THREE else THREE
    return PAIR if second >= shapes.OPEN_TWO else NONE
