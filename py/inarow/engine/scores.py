"""The scale of scores, and their conversion to a chance of winning."""

import math
from typing import Final

WIN: Final = 30_000
"""A win scores this, minus the number of plies up to and including the five."""

DECIDED: Final = 29_000
"""Any score beyond this, either way, is a win or a loss that the search believes it has seen."""

SCALE: Final = 400
"""A score of this much means odds of e to 1."""

_MIN_CHANCE: Final = 0.02


def uncertain(share: float) -> float:
    """Keep a chance away from 0 and 1, which only a proof may claim."""
    return max(_MIN_CHANCE, min(1 - _MIN_CHANCE, share))


def chance(score: int) -> float:
    """Return the side to move's chance of winning, never 0 or 1. A draw counts as half."""
    return uncertain(1 / (1 + math.exp(-max(-20, min(20, score / SCALE)))))
