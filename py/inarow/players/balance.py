"""Searches that tell how level a position in an opening is. Every score here is for Black."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Final

from inarow.engine.analysis import Analysis, SearchOptions, analyse
from inarow.engine.budget import Budget, Limits, Work
from inarow.engine.cells import points_near_stones
from inarow.engine.scores import WIN
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Move, Point, Rule
from inarow.game.fifths import distinct

BALANCED: Final = 40
"""A position with a score within this much of 0 is level."""

_LEAST_TABLE_BITS: Final = 15
_SURVIVORS: Final = (20, 4, 1)  # Each round of a choice keeps this many moves.
_TRIED: Final = 6
_EXTRA_STONE: Final = 160
"""Where Black has no fouls, two stones against one go on gaining beyond the search's horizon."""


def score(game: Game, nodes: int) -> Work[int]:
    if game.outcome:
        return {Colour.BLACK: WIN, Colour.WHITE: -WIN, None: 0}[game.outcome.winner]
    (found,) = (yield from _scores(game, SearchOptions(needs_score=True), nodes)).values()
    is_sparse = len(game.stones) == 3 and game.rules.rule is not Rule.RENJU
    return found + _EXTRA_STONE * is_sparse


def lead_after(game: Game, point: Point, nodes: int) -> Work[int]:
    """Return how far ahead either side is after this move."""
    return abs((yield from score(game.play(point), nodes)))


def most_level(
    game: Game, allowed: Sequence[Point], random: Random, nodes: int, sample: int = _TRIED
) -> Work[Point]:
    """Return the move that leaves the least lead.

    Either side may be ahead, so this tries the best moves, a sample of those near the stones, and
    a sample of all.
    """
    near = [point for point in points_near_stones(game) if point in allowed]
    tried = yield from best_moves(game, SearchOptions(_TRIED, only=near), nodes // 5)
    for points in (near, allowed):
        tried += random.sample(points, min(len(points), sample))
    lead = partial(lead_after, game)
    return (yield from lowest(list(dict.fromkeys(tried)), lead, nodes * 4 // 5))


def fifth_moves(game: Game, count: int, nodes: int) -> Work[dict[Move, int]]:
    """Return the best `count` fifth moves that can be offered, best first, with their scores."""
    options = SearchOptions(multi_pv=count, only=distinct(game, points_near_stones(game)))
    return (yield from _scores(game, options, nodes))


def fifth_scores(game: Game, count: int, nodes: int) -> Work[list[int]]:
    """White selects the worst of those offered, so an offer of n moves is worth the nth score."""
    return list((yield from fifth_moves(game, count, nodes)).values())


def best_moves(game: Game, options: SearchOptions, nodes: int) -> Work[list[Point]]:
    analysis = yield from _search(game, options, nodes)
    return [move for line in analysis.lines if isinstance(move := line.moves[0], Point)]


def lowest(
    points: Sequence[Point], measure: Callable[[Point, int], Work[int]], nodes: int
) -> Work[Point]:
    """Return the point with the lowest measure: search all briefly, and then the best again.

    `measure` is given a point, and the nodes that it may use.
    """
    rounds = [keep for keep in _SURVIVORS if keep < len(points)]
    for keep in rounds:
        found = {}
        for point in points:
            found[point] = yield from measure(point, nodes // len(rounds) // len(points))
        points = sorted(points, key=found.__getitem__)[:keep]
    return points[0]


def _scores(game: Game, options: SearchOptions, nodes: int) -> Work[dict[Move, int]]:
    """Scores swing between odd and even depths, so each rank's last two scores are averaged."""
    depths: list[Analysis] = []
    last = yield from _search(game, options, nodes, depths.append)
    yield
    sign = 1 if game.turn is Colour.BLACK else -1
    by_rank = zip(*(analysis.lines for analysis in depths[-2:] or [last]), strict=True)
    return {
        lines[-1].moves[0]: sign * round(sum(line.score for line in lines) / len(lines))
        for lines in by_rank
    }


def _search(
    game: Game,
    options: SearchOptions,
    nodes: int,
    on_progress: Callable[[Analysis], None] = lambda _: None,
) -> Work[Analysis]:
    table = TranspositionTable(max(_LEAST_TABLE_BITS, (nodes // 8).bit_length()))
    return analyse(game, Budget(Limits(nodes=max(1, nodes))), table, options, on_progress)
