"""Step 2: take a win."""

import random

from inarow.api import Game, Point


def move(game: Game) -> Point:
    for point in game.legal_points():
        # Try the move. This makes a new game, and ours is unchanged.
        after = game.play(point)
        if after.outcome and after.outcome.winner == game.turn:
            return point
    return random.choice(game.legal_points())
