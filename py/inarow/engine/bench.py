"""Searches fixed positions. The node count is a signature that every build must match."""

import time
from dataclasses import dataclass
from typing import Final

from inarow.engine.analysis import analyse, prepare
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.solver import solve
from inarow.engine.table import TranspositionTable
from inarow.game import Game, Rule, Rules, parse_move

DEPTH: Final = 15
# The slice is the same in every build, because pausing changes the node count.
_SLICE: Final = 30_000
_POSITIONS: Final = (
    (Rules(), "h8 i9 j8 i8 i7 g9 h6 g5 h7 h9"),
    (Rules(20, 20), "j10 k11 l10 k10 k9 i11 l8 m7 j11"),
    (Rules(rule=Rule.STANDARD), "c3 d5 e4 f4 e6 e5 c5 f5 f6"),
    (Rules(rule=Rule.RENJU), "h8 h9 j10 i9 g9 i7 i8 j8 k7 g8 g10"),
    (Rules(rule=Rule.CARO), "h8 i8 h7 h9 g10 i7 i9 j10"),
    (Rules(7, 6, 4), "d3 d4 c4 e2"),
)


@dataclass(frozen=True)
class Bench:
    nodes: int
    seconds: float

    @property
    def speed(self) -> int:
        return round(self.nodes / self.seconds)


def bench(depth: int = DEPTH) -> Bench:
    """Search each position to `depth`, and give the solver a quarter as many nodes."""
    games = [Game(rules, map(parse_move, moves.split())) for rules, moves in _POSITIONS]
    nodes, seconds = 0, 0.0
    for game in games:
        prepare(game.rules)
        budget, started = Budget(Limits(depth=depth, slice=_SLICE)), time.perf_counter()
        finish(analyse(game, budget, TranspositionTable(17)))
        solving = Budget(Limits(nodes=budget.nodes // 4, slice=_SLICE))
        finish(solve(game, solving, table_bits=16))
        nodes += budget.nodes + solving.nodes
        seconds += time.perf_counter() - started
    return Bench(nodes, seconds)
