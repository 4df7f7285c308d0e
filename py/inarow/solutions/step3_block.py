"""Step 3: take a win, or else block one."""

import random

from inarow.api import Colour, Game, Point, lines_through


def wins_at(game: Game, point: Point, colour: Colour) -> bool:
    """Whether this colour has all the rest of a line through the point."""
    for line in lines_through(game, point):
        marks = [game.stones.get(other) for other in line]
        if marks.count(colour) == len(line) - 1:
            return True
    return False


def move(game: Game) -> Point:
    # Look for our own win first, and then for theirs.
    for colour in (game.turn, game.turn.other):
        for point in game.legal_points():
            if wins_at(game, point, colour):
                return point
    return random.choice(game.legal_points())
