"""Analyses a position with MultiPV, until the caller stops it or the time runs out."""

from collections.abc import Callable
from typing import Final

from inarow.engine.analysis import Analysis, SearchOptions, analyse
from inarow.engine.budget import Budget, Limits, Work
from inarow.engine.scores import chance
from inarow.engine.table import TranspositionTable
from inarow.game import Game
from inarow.messages.findings import Choice, Choices, Result

LONGEST_SECONDS: Final = 120
"""The analysis stops after this long, so that it does not drain the battery."""


def find_choices(game: Game, count: int, on_progress: Callable[[Choices], None]) -> Work[Choices]:
    analysis = yield from analyse(
        game,
        Budget(Limits(seconds=LONGEST_SECONDS)),
        TranspositionTable(19),
        SearchOptions(multi_pv=count, needs_score=True),
        lambda so_far: on_progress(_choices(so_far)),
    )
    return _choices(analysis)


def _choices(analysis: Analysis) -> Choices:
    def result(score: int) -> Result | None:
        if not analysis.exact:
            return None
        return Result.WIN if score > 0 else Result.LOSS if score < 0 else Result.DRAW

    lines = (Choice(line.moves, chance(line.score), result(line.score)) for line in analysis.lines)
    return Choices(analysis.depth, tuple(lines))
