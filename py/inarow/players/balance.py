"""Searches that tell how level a position in an opening is. Every score here is for Black."""

from collections.abc import Callable, Sequence
from typing import Final

from inarow.engine.analysis import Analysis, SearchOptions, analyse
from inarow.engine.budget import Budget, Limits, Work
from inarow.engine.cells import points_near_stones
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Point, Rule
from inarow.game.fifths import distinct

_TABLE_BITS: Final = 15
_FINALISTS: Final = 4
_EXTRA_STONE: Final = 160
"""Where Black has no fouls, two stones against one go on gaining beyond the search's horizon."""


def score(game: Game, nodes: int) -> Work[int]:
    (found,) = yield from _scores(game, SearchOptions(needs_score=True), nodes)
    is_sparse = len(game.stones) == 3 and game.rules.rule is not Rule.RENJU
    return found + _EXTRA_STONE * is_sparse


def fifth_scores(game: Game, count: int, nodes: int) -> Work[list[int]]:
    """Return the scores of the best `count` fifth moves that can be offered, best first.

    White selects the worst of those offered, so an offer of n moves is worth the nth score.
    """
    options = SearchOptions(multi_pv=count, only=distinct(game, points_near_stones(game)))
    return (yield from _scores(game, options, nodes))


def best_moves(game: Game, options: SearchOptions, nodes: int) -> Work[list[Point]]:
    budget, table = Budget(Limits(nodes=max(1, nodes))), TranspositionTable(_TABLE_BITS)
    analysis = yield from analyse(game, budget, table, options)
    return [move for line in analysis.lines if isinstance(move := line.moves[0], Point)]


def lowest(
    points: Sequence[Point], measure: Callable[[Point, int], Work[int]], nodes: int
) -> Work[Point]:
    """Return the point with the lowest measure: search all briefly, and then the best again.

    `measure` is given a point, and the nodes that it may use.
    """
    rounds = (_FINALISTS, 1) if len(points) > _FINALISTS else (1,)
    for keep in rounds:
        found = {}
        for point in points:
            found[point] = yield from measure(point, nodes // len(rounds) // len(points))
        points = sorted(points, key=found.__getitem__)[:keep]
    return points[0]


def _scores(game: Game, options: SearchOptions, nodes: int) -> Work[list[int]]:
    """Scores swing between odd and even depths, so the last two depths are averaged."""
    depths: list[Analysis] = []
    budget, table = Budget(Limits(nodes=max(1, nodes))), TranspositionTable(_TABLE_BITS)
    last = yield from analyse(game, budget, table, options, depths.append)
    yield
    sign = 1 if game.turn is Colour.BLACK else -1
    by_rank = zip(*(analysis.lines for analysis in depths[-2:] or [last]), strict=True)
    return [sign * round(sum(line.score for line in lines) / len(lines)) for lines in by_rank]
