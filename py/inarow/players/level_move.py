"""Finds the most level move in any position, for a player who is preparing a swap."""

from random import Random
from typing import Final

from inarow.engine.budget import COMPILED, Work
from inarow.engine.scores import chance
from inarow.game import PASS, Colour, Game
from inarow.messages.results import Choice
from inarow.players import balance

NODES: Final = 2_500_000 if COMPILED else 5_000
_SAMPLE: Final = 36  # In an opening, this is nearly every point near the stones.


def find_level_move(game: Game, nodes: int = NODES) -> Work[Choice]:
    """Return the move, with its player's chance by a search that had no part in choosing it."""
    if not (legal := game.legal_points()):
        return Choice((PASS,), 0.5)
    yield
    point = yield from balance.most_level(game, legal, Random(0), nodes * 4 // 5, _SAMPLE)
    score = yield from balance.score(game.play(point), nodes // 5)
    return Choice((point,), chance(score if game.turn is Colour.BLACK else -score))
