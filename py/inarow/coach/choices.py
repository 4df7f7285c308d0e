"""Analyses a position with MultiPV, until the caller stops it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from inarow.coach.lent_lines import LentLines
from inarow.engine.analysis import SOLVABLE, Analysis, SearchOptions, analyse
from inarow.engine.budget import SLICE, Budget, Limits, Work
from inarow.engine.scores import chance
from inarow.engine.transpositions import TranspositionTable
from inarow.game.fifths import distinct
from inarow.messages.requests import FindChoices, is_fifth_move
from inarow.messages.results import Choice, Choices, ProvenResult

_NODES_A_REPORT: Final = 10 * SLICE
_NODES_ALONE: Final = SLICE  # So a player who runs through a game starts no spare workers.


def find_choices(
    request: FindChoices,
    table: TranspositionTable,
    lent: LentLines,
    on_progress: Callable[[Choices], None],
) -> Work[Choices]:
    """Report each depth, and in between the count of this core's nodes."""
    game, budget, latest = request.game, Budget(Limits()), list[Choices]()
    may_be_exact = game.rules.area - len(game.stones) <= SOLVABLE

    def report(analysis: Analysis) -> None:
        latest[:] = [_choices(analysis, budget.nodes)]
        on_progress(latest[0])
        if budget.nodes >= _NODES_ALONE and not may_be_exact:
            lent.deal(game, analysis)

    only = distinct(game, sorted(game.legal_points(), reverse=True)) if is_fifth_move(game) else []
    options = SearchOptions(request.count, only=only, needs_score=True, known=lent.known)
    search = analyse(game, budget, table, options, report)
    while True:
        try:
            next(search)
        except StopIteration as end:
            return _choices(end.value, budget.nodes)
        if latest and budget.nodes >= latest[0].nodes + _NODES_A_REPORT:
            latest[0] = replace(latest[0], nodes=budget.nodes)
            on_progress(latest[0])
        yield


def _choices(analysis: Analysis, nodes: int) -> Choices:
    def result(score: int) -> ProvenResult | None:
        return ProvenResult.of_score(score) if analysis.exact else None

    lines = (Choice(line.moves, chance(line.score), result(line.score)) for line in analysis.lines)
    return Choices(analysis.depth, tuple(lines), nodes)
