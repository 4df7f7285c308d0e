"""Probes: the single runs of the solver or the search from which the judge learns.

A probe is limited by nodes and starts from empty tables. So it has one result, whenever and
wherever it is run, and any spare core may run it.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, NamedTuple, TypeAlias

from inarow.coach.wins import describe_proof
from inarow.engine.analysis import SearchOptions, analyse
from inarow.engine.budget import COMPILED, Budget, Limits, Work
from inarow.engine.cells import points_near_stones
from inarow.engine.solving.defences import DefenceMap, map_defences
from inarow.engine.solving.solver import solve
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Game, Move, Point
from inarow.messages.proof import Proof
from inarow.messages.requests import Request
from inarow.messages.results import Win

# The uncompiled engine gets about the time that the compiled one would take, and finds less.
_NODES_A_SECOND: Final = 200_000
_LINE_LENGTH: Final = 5


class Evaluation(NamedTuple):
    score: int
    """The score is for the side to move."""
    line: tuple[Move, ...]
    """The line begins with the best move, and goes on with the play that is expected."""


@dataclass(frozen=True)
class Solve(Request[Win | None]):
    """Asks for a proven win for the side to move. If `first` is given, it begins with that move."""

    game: Game
    nodes: int
    first: Point | None = None

    def run(self) -> Work[Win | None]:
        proof = yield from self.prove()
        return describe_proof(self.game, proof) if proof else None

    def prove(self) -> Work[Proof | None]:
        return solve(self.game, budget_of(self.nodes), _table_bits(self.nodes), self.first)


@dataclass(frozen=True)
class Evaluate(Request[Evaluation]):
    """Asks for the best move, leaving out those in `without` unless there is no other."""

    game: Game
    nodes: int | None
    """If this is None, the search goes to the end of the game."""
    without: tuple[Point, ...] = ()

    def run(self) -> Work[Evaluation]:
        game = self.game
        near = points_near_stones(game) if self.without else []
        options = SearchOptions(only=[p for p in near if p not in self.without], needs_score=True)
        size = self.nodes or 1 << game.rules.area - len(game.stones)
        table = TranspositionTable(_table_bits(size))
        best = (yield from analyse(game, budget_of(self.nodes), table, options)).lines[0]
        return Evaluation(best.score, best.moves[:_LINE_LENGTH])


Probe: TypeAlias = Solve | Evaluate


class MappedMoves(NamedTuple):
    lost: Mapping[Point, Win]
    """Each of these moves loses to this win."""
    scores: Mapping[Point, int]
    depth: int


@dataclass(frozen=True)
class MapMoves(Request[MappedMoves]):
    """Asks for the defence map of these moves. Each depth is reported as a provisional answer."""

    game: Game
    nodes: int
    points: tuple[Point, ...]

    def run(self, on_progress: Callable[[MappedMoves], None]) -> Work[MappedMoves]:
        game, lost = self.game, dict[Point, Win]()

        def describe(point: Point, proof: Proof) -> None:
            lost[point] = describe_proof(game.play(point), proof)

        def report(found: DefenceMap) -> None:
            on_progress(MappedMoves(dict(lost), found.scores, found.depth))

        last = yield from map_defences(
            game, budget_of(self.nodes), on_progress=report, only=self.points, on_refuted=describe
        )
        return MappedMoves(lost, last.scores, last.depth)


AnyProbe: TypeAlias = Probe | MapMoves


class Prober:
    """Runs each probe only once."""

    def __init__(self) -> None:
        self.results: dict[AnyProbe, Any] = {}
        self.provisional: dict[MapMoves, MappedMoves] = {}
        """This has the deepest answer so far of each map."""
        self.expected: list[AnyProbe] = []
        """These are likely to be asked for next, in this order. Spare cores may run them early."""

    def expect(self, probes: Iterable[AnyProbe]) -> Work[None]:
        self.expected = [probe for probe in probes if probe not in self.results]
        if self.expected:
            yield  # The spare cores get their work between slices.

    def run(self, probe: AnyProbe) -> Work[Any]:
        """Run a probe here, until it ends or a spare core has its result."""
        work: Work[Any] = (
            probe.run(partial(self.report, probe)) if isinstance(probe, MapMoves) else probe.run()
        )
        yield  # Even a result that is known costs its caller some work.
        while probe not in self.results:
            try:
                next(work)
            except StopIteration as end:
                self.results[probe] = end.value
            yield
        return self.results[probe]

    def report(self, probe: MapMoves, answer: MappedMoves) -> None:
        """Take a provisional answer, unless another core has already given a deeper one."""
        if probe not in self.provisional or answer.depth > self.provisional[probe].depth:
            self.provisional[probe] = answer


def budget_of(nodes: int | None) -> Budget:
    seconds = None if COMPILED or nodes is None else nodes / _NODES_A_SECOND
    return Budget(Limits(seconds=seconds, nodes=nodes))


def _table_bits(nodes: int) -> int:
    return max(10, min(18, nodes.bit_length()))
