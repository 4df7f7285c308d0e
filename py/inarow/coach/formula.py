"""The fitted numbers of `practical.py`. `python -m tools.training.practical` writes this file."""

from typing import Final

STRENGTHS: Final = (-4.19, -3.21, -2.43, -1.74, -0.77, 0.33, 1.12)
"""Each level has a strength, from the first on."""

WEIGHTS: Final = {
    "bias": (-0.1, 1.58, -1.59),
    "evaluation": (2.21, 0.2, 0.25),
    "loss": (-1.72, -0.32, -0.23),
    "nearness of loss": (-4.06, -1.23, 2.03),
    "nearness of win": (3.56, -3.68, 1.02),
    "other fives": (0.0, 0.0, 0.0),
    "other forks": (-0.56, -0.11, 0.02),
    "other fours": (0.13, -0.04, 0.09),
    "other open fours": (-0.32, -0.02, 0.23),
    "other pairs": (0.12, -0.06, 0.1),
    "other threes": (0.1, -0.03, 0.14),
    "own fives": (0.03, 0.08, -0.0),
    "own forks": (0.48, 0.09, 0.05),
    "own fours": (-0.22, -0.04, -0.05),
    "own open fours": (-0.21, -0.17, -0.1),
    "own pairs": (-0.05, -0.04, -0.02),
    "own threes": (-0.05, -0.07, 0.01),
    "win": (2.02, 0.44, 0.34),
}
"""A feature has a weight, and two more for the strengths of the player and the opponent."""

LEVEL_BY_ODDNESS: Final = (-2.38, 6.96)
"""These are the slope and the intercept."""
