"""What a score means."""

import math
from typing import Final

WIN: Final = 30_000
"""Less the number of moves, both sides' together, up to and including the five."""

DECIDED: Final = 29_000
"""Any score beyond this, either way, is a win or a loss that the search believes it has seen."""

SCALE: Final = 400
"""A score of this much is odds of e to 1."""

_NEVER_SURE: Final = 0.02


def chance(score: int) -> float:
    """The side to move's chance of winning, a draw counting half. An opinion is never certain."""
    logistic = 1 / (1 + math.exp(-max(-20, min(20, score / SCALE))))
    return max(_NEVER_SURE, min(1 - _NEVER_SURE, logistic))
