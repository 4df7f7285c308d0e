"""What each combination of shapes is worth: the engine's opinions, as against its proofs.

A position is worth the sum, over its free points, of what each colour could make there.
Lines that cross are worth more than the same lines apart, because that is how games are won.
"""

from array import array
from functools import cache
from itertools import combinations as pairs_of

from inarow.engine import shapes, threats

# By shape:
#        dead, one, open, two, open, wide, three, open, wide, four, open, five, foul
_ALONE = (0, 0, 1, 2, 6, 8, 8, 20, 26, 16, 30, 30, 0)
_CROSSING = (0, 0, 0, 1, 3, 4, 4, 9, 10, 9, 9, 0, 0)
_URGENCY = (0, 2, 2, 5, 16, 22, 18, 52, 64, 40, 300, 1000, 0)

_MOVER_PERCENT = 140  # The side to move gets to use its shapes first.
_BLOCKING_PERCENT = 75


class Weights:
    """Tables by combination, for a colour that can foul or for one that cannot."""

    def __init__(self, fouls: bool) -> None:
        usable = [_usable(combination, fouls) for combination in threats.combinations()]
        worth = [_sum(combination, _ALONE, 1) for combination in usable]
        urgency = [_sum(combination, _URGENCY, 2) for combination in usable]
        # The worth to the side to move, above that to the other: one addition keeps both sums.
        self.worth = array("q", [value * _MOVER_PERCENT // 100 << 32 | value for value in worth])
        self.making = array("i", urgency)
        self.blocking = array("i", [value * _BLOCKING_PERCENT // 100 for value in urgency])


@cache
def weights(fouls: bool) -> Weights:
    return Weights(fouls)


def _usable(combination: tuple[int, ...], fouls: bool) -> tuple[int, ...]:
    """Nothing, if playing there is likely to be a foul."""
    threes = combination.count(shapes.OPEN_THREE) + combination.count(shapes.WIDE_THREE)
    forbidden = threes > 1 or combination[2] >= shapes.FOUR or shapes.FOUL in combination
    return () if fouls and forbidden and shapes.FIVE not in combination else combination


def _sum(combination: tuple[int, ...], alone: tuple[int, ...], crossing: int) -> int:
    total = 0
    for shape in combination:
        total += alone[shape]
    for one, other in pairs_of(combination, 2):
        total += crossing * _CROSSING[one] * _CROSSING[other]
    return total
