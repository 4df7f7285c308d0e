"""Step 8: judge each move by playing random games from it."""

import random

from inarow.api import Colour, Game, Point, show

PLAYOUTS = 200


def playout(game: Game, me: Colour) -> float:
    """Play at random to the end. Return 1 if I win, a half for a draw, and 0 if I lose."""
    while not game.outcome:
        game = game.play(random.choice(game.legal_points()))
    if game.outcome.winner is None:
        return 0.5
    return 1 if game.outcome.winner == me else 0


def move(game: Game) -> Point:
    scores = {}
    for point in game.legal_points():
        after = game.play(point)
        scores[point] = sum(playout(after, game.turn) for _ in range(PLAYOUTS)) / PLAYOUTS
    show(scores)
    return max(scores, key=lambda point: scores[point])
