"""Practical chances: how a position tends to end between two players of given levels.

The engine's chance is for a game between engines, and a win thirty moves deep is no win for a
beginner. These chances come from a logistic regression, fitted to games between our own levels.
"""

from collections.abc import Mapping, Sequence
from math import exp, log1p, tanh
from statistics import fmean
from typing import Final, TypeAlias

from inarow.coach import formula
from inarow.coach.judge import GLANCE, Judge, result_at_end
from inarow.engine import threats
from inarow.engine.board import Position
from inarow.engine.budget import Work, map_in_slices
from inarow.engine.cells import cell_of, points_near_stones
from inarow.engine.scores import DECIDED, SCALE, WIN
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Move, Point

Levels: TypeAlias = Mapping[Colour, int]

STRONGEST: Final = len(formula.STRENGTHS)
"""The top level is too slow to play so many games with, and counts as this one."""
MIDDLE_LEVEL: Final = 4

# The free points are counted by what a stone there would make.
_POINTS: Final = {
    "pairs": (threats.PAIR,),
    "threes": (threats.THREE,),
    "forks": (threats.DOUBLE_THREE, threats.FOUR_THREE),
    "fours": (threats.FOUR, threats.FOUR_PLUS),
    "open fours": (threats.OPEN_FOUR,),
    "fives": (threats.FIVE,),
}
_MOVES_RANKED: Final = 30  # So many of a player's moves are enough to tell their level.


def practical_chance(judge: Judge, game: Game, move: Move, levels: Levels) -> Work[float]:
    """Return the score that the player who makes this move can expect."""
    after = game.play(move)
    if after.outcome:
        return result_at_end(after).for_other.chance
    own, other = (
        formula.STRENGTHS[min(levels[colour], STRONGEST) - 1] for colour in (game.turn, after.turn)
    )
    logit = 0.0
    for name, value in (yield from features(judge, after)).items():
        base, by_own, by_other = formula.WEIGHTS[name]
        logit += value * (base + by_own * own + by_other * other)
    return 1 / (1 + exp(-logit))


def features(judge: Judge, game: Game) -> Work[dict[str, float]]:
    """Describe an unfinished game, from the view of the player who has just moved."""
    if win := (yield from judge.find_win(game, GLANCE.quick)):
        score = len(win.line) - WIN
    else:
        score = -(yield from judge.evaluate(game, GLANCE.search)).score
    found = {"bias": 1.0, "evaluation": tanh(score / (2 * SCALE))}
    if abs(score) > DECIDED:
        result, plies = "win" if score > 0 else "loss", WIN - abs(score)
        found |= {result: 1.0, f"nearness of {result}": 1 / plies}
    if score == 1 - WIN:  # Nothing else matters when the other side can win at once.
        return found
    position = Position(game.rules, game.stones, game.turn)
    cells = list(map(cell_of, points_near_stones(game)))
    for side, colour in (("own", position.turn ^ 1), ("other", position.turn)):
        made = [position.threat(colour, cell) for cell in cells]
        for name, kinds in _POINTS.items():
            found[f"{side} {name}"] = log1p(sum(map(made.count, kinds)))
    return found


def natural_moves(game: Game) -> list[Point]:
    """Return the moves near the stones, in the order in which a good player thinks of them."""
    position = Position(game.rules, game.stones, game.turn)
    search = Search(position, TranspositionTable(10), fours_limit=0, exhaustive=False)
    near = [p for p in points_near_stones(game) if not position.is_foul(position.turn, cell_of(p))]
    urgent = search.urgent_cells()
    points = [point for point in near if cell_of(point) in urgent] or near
    logits = dict(zip(points, search.policy_logits(list(map(cell_of, points))), strict=True))
    return sorted(points, key=lambda point: -logits[point])


def oddness(moves: Sequence[tuple[Game, Move]]) -> Work[float | None]:
    """Return the mean log rank of these moves among the natural ones, if any was a free choice."""

    def log_rank(turn: tuple[Game, Move]) -> float | None:
        game, move = turn
        if len(natural := natural_moves(game)) <= 2:
            return None
        return log1p(next((i for i, point in enumerate(natural) if point == move), len(natural)))

    found = yield from map_in_slices(log_rank, moves[:_MOVES_RANKED])
    ranks = [rank for rank in found if rank is not None]
    return fmean(ranks) if ranks else None


def estimate_level(moves: Sequence[tuple[Game, Move]]) -> Work[int]:
    """Return the level that plays most like someone who made these moves in these positions."""
    if (odd := (yield from oddness(moves))) is None:
        return MIDDLE_LEVEL
    slope, intercept = formula.LEVEL_BY_ODDNESS
    return max(1, min(STRONGEST, round(intercept + slope * odd)))
