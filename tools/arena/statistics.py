"""The statistics of a match. The unit is a *pair*: one opening, played with both colours.

The two games of a pair are not independent, so counting them singly would misstate the error.
"""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance
from typing import Final

SPRT_BOUND: Final = math.log(0.95 / 0.05)
"""The SPRT ends when the log-likelihood ratio passes this either way. Each error rate is 5%."""


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def expected_score(difference: float) -> float:
    return 1 / (1 + 10 ** (-difference / 400))


def interval(pairs: Sequence[float]) -> tuple[float, float]:
    """Return the 95% confidence interval of the mean score. Each pair scores from 0 to 1."""
    margin = 1.96 * math.sqrt(_variance(pairs) / len(pairs))
    return max(0, fmean(pairs) - margin), min(1, fmean(pairs) + margin)


def log_likelihood_ratio(pairs: Sequence[float], elo0: float, elo1: float) -> float:
    """Return the evidence for a gain of `elo1` against `elo0`, by the normal approximation."""
    low, high = expected_score(elo0), expected_score(elo1)
    return len(pairs) * (high - low) * (2 * fmean(pairs) - low - high) / (2 * _variance(pairs))


def _variance(pairs: Sequence[float]) -> float:
    """Return the variance of the pairs' scores.

    One lost and one won pair are added, so that a short, even run does not look certain.
    """
    return pvariance([*pairs, 0.0, 1.0])
