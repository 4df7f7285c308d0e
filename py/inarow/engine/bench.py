"""Searches fixed positions. The node count is a signature that every build must match."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from inarow.engine.analysis import analyse
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.preparation import prepare
from inarow.engine.solving.solver import solve
from inarow.engine.transpositions import TranspositionTable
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

# A solver that finds no win uses all its nodes, however it searches. So these are won, and each is
# proven well within the limit.
_WIN_LIMITS: Final = Limits(nodes=16_000, slice=_SLICE)
_WINS: Final = (
    # VCF finds these.
    (Rules(), "h8 g8 i7 g9 g7 h7 i6 i9 i5 i8 h6 f8 g5 j8"),
    (Rules(rule=Rule.RENJU), "h8 g9 f7 h9 e8 g10 g7 i9 f9 i8 j7 f11 e12 i10 i7 h7 g6"),
    (Rules(rule=Rule.CARO), "h8 g9 f7 g8 h6 f9 g7 h7 i6 d9 e9 d10 d11 f6 i5 f8 i7 i9 j4 l2 g5 j8"),
    # VCT finds these. In the second, White forces a foul.
    (Rules(rule=Rule.STANDARD), "h8 f9 f7 g10 e8 e10 g8 f8 h9 i10"),
    (Rules(rule=Rule.RENJU), "h8 f9 i9 h7 j9 g7 j10 f7 e7 f8 f6"),
    # These need df-pn. In the second, White forces a foul.
    (Rules(), "h8 h7 g9 i7 i8 j8 j7 k6 g8 k9 f8 e8 h6 l10 m11 k7 k8"),
    (Rules(rule=Rule.RENJU), "h8 f9 i9 h7 j9 g7 j10 f7 e7"),
)


@dataclass(frozen=True)
class Bench:
    nodes: int
    seconds: float

    @property
    def speed(self) -> int:
        return round(self.nodes / self.seconds)


def bench(depth: int = DEPTH) -> Bench:
    """Search each open position to `depth`, and prove each win."""
    positions, wins = _prepared(_POSITIONS), _prepared(_WINS)
    started = time.perf_counter()
    nodes = sum(_search(game, depth) for game in positions)
    nodes += sum(_solve(game, _WIN_LIMITS) for game in wins)
    return Bench(nodes, time.perf_counter() - started)


def _prepared(positions: Iterable[tuple[Rules, str]]) -> list[Game]:
    games = [Game(rules, map(parse_move, moves.split())) for rules, moves in positions]
    for game in games:
        finish(prepare(game.rules))
    return games


def _search(game: Game, depth: int) -> int:
    """Return the nodes of a search, and of the solver when it is given a quarter as many."""
    budget = Budget(Limits(depth=depth, slice=_SLICE))
    finish(analyse(game, budget, TranspositionTable(17)))
    return budget.nodes + _solve(game, Limits(nodes=budget.nodes // 4, slice=_SLICE))


def _solve(game: Game, limits: Limits) -> int:
    budget = Budget(limits)
    finish(solve(game, budget, table_bits=16))
    return budget.nodes
