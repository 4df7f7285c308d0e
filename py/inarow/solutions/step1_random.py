"""Step 1: play at random."""

import random

from inarow.api import Game, Point


def move(game: Game) -> Point:
    return random.choice(game.legal_points())
