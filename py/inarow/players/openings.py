"""Plays the computer's part in a fair opening: it proposes balanced positions and picks sides."""

from collections.abc import Sequence
from random import Random
from typing import Final

from inarow.engine.analysis import SearchOptions, analyse
from inarow.engine.budget import COMPILED, Budget, Limits, Work
from inarow.engine.table import TranspositionTable
from inarow.game import Game, Point
from inarow.game.actions import Action, Pick
from inarow.game.contest import Contest
from inarow.game.openings import Step

NODES: Final = 360_000 if COMPILED else 2_000
"""One action may use this many nodes."""

_TRIED, _FINALISTS = 24, 4
_BALANCED: Final = 40  # A position with a score within this much of 0 is balanced.
# In played-out games, Black's extra stone is worth this much more than its score.
_EXTRA_STONE: Final = 120


def choose_action(contest: Contest, random: Random, nodes: int = NODES) -> Work[Action]:
    """Choose the computer's action for any step of the opening before ordinary play."""
    game, centre = contest.game, contest.game.rules.centre
    if contest.step is Step.PICK:
        score = yield from _score(game, nodes // 2)
        if Pick.MORE in contest.choices and abs(score) < _BALANCED:
            return Pick.MORE
        return Pick.WHITE if score > 0 else Pick.BLACK

    allowed = [point for point in game.legal_points() if contest.allows(point)]
    if contest.step is not Step.PLACE:
        nearest = min(map(centre.distance, allowed))
        ring = [point for point in allowed if centre.distance(point) == nearest]
        options = SearchOptions(seed=random.getrandbits(30), noise=_BALANCED, only=ring)
        budget = Budget(Limits(nodes=nodes // 4))
        return (yield from analyse(game, budget, TranspositionTable(16), options)).move
    if len(game.moves) in (2, 4):
        return (yield from _most_balanced(game, random.sample(allowed, _TRIED), nodes))
    anchor = random.choice(list(game.stones) or [centre])
    reach = 2 if game.stones else min(game.rules.width, game.rules.height) // 2 - 2
    return random.choice([point for point in allowed if anchor.distance(point) <= reach])


def _most_balanced(game: Game, points: Sequence[Point], nodes: int) -> Work[Point]:
    """Return the point that best balances the game: search all briefly, then the best again."""
    for keep in (_FINALISTS, 1):
        lead = {}
        for point in points:
            lead[point] = abs((yield from _score(game.play(point), nodes // 2 // len(points))))
        points = sorted(points, key=lead.__getitem__)[:keep]
    return points[0]


def _score(game: Game, nodes: int) -> Work[int]:
    """Return the score for White, who is to move.

    Scores swing between odd and even depths, so the last two depths are averaged.
    """
    scores = [0]
    budget, table = Budget(Limits(nodes=max(1, nodes))), TranspositionTable(15)
    yield from analyse(game, budget, table, None, lambda found: scores.append(found.lines[0].score))
    yield
    return sum(scores[-2:]) // 2 - _EXTRA_STONE
