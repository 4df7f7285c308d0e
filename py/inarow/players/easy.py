"""A tic-tac-toe opponent that a small child can beat."""

from random import Random
from typing import Final

from inarow.game import Game, Point
from inarow.game.runs import winning_runs

_SEES_WIN: Final = 0.5
_SEES_BLOCK: Final = 0.2


def easy_move(game: Game, random: Random) -> Point:
    """Return a random move, except that a win or a block is sometimes noticed."""
    free = game.legal_points()
    for colour, chance in ((game.turn, _SEES_WIN), (game.turn.other, _SEES_BLOCK)):
        threes = [point for point in free if winning_runs(game.rules, game.stones, point, colour)]
        if threes and random.random() < chance:
            return random.choice(threes)
    return random.choice(free)
