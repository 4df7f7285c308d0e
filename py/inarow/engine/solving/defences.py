"""Maps the defences in a position: each move is proven to lose, or else it gets a score."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final

from inarow.engine import threats
from inarow.engine.analysis import MAX_DEPTH
from inarow.engine.board import Position
from inarow.engine.budget import Budget, SpentError, Work
from inarow.engine.cells import point_of
from inarow.engine.preparation import prepare
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.search import Search
from inarow.engine.solving.finder import Finder
from inarow.engine.solving.solver import Solution, Solver
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Game, Point
from inarow.messages.proof import Proof

# A round gives the solver as many nodes as the search took, and at least this many for a position.
_LEAST_EFFORT: Final = 500
_THREAT_EFFORT: Final = 10_000  # This is the least that a round spends on the threat.
_SEEN_LOSS_FACTOR: Final = 8  # A loss that the search has already seen is worth more.


@dataclass(frozen=True)
class DefenceMap:
    threat: Proof | None
    """The other side would win like this if the side to move passed."""
    lost: Mapping[Point, Proof]
    """Each of these moves loses to its proof."""
    scores: Mapping[Point, int]
    """No other legal move has been refuted so far. Each has its score, once it is searched."""
    depth: int
    """Every score comes from a search of at least this depth."""


def map_defences(
    game: Game,
    budget: Budget,
    table_bits: int = 18,
    on_progress: Callable[[DefenceMap], None] = lambda _: None,
    only: Collection[Point] = (),
    on_refuted: Callable[[Point, Proof], None] = lambda *_: None,
) -> Work[DefenceMap]:
    """Map the moves of an unfinished game, in rounds that each look deeper than the last.

    If `only` has any points, the other moves are left out. `on_progress` is called after each
    round, and `on_refuted` as soon as a move is proven to lose.
    """
    yield from prepare(game.rules)
    mapper = _Mapper(game, budget, table_bits, only, on_refuted)
    with suppress(SpentError):
        for depth in range(1, (budget.limits.depth or MAX_DEPTH) + 1):
            yield from mapper.deepen(depth)
            on_progress(mapper.result())
            if not mapper.undecided():
                break
    return mapper.result()


class _Mapper:
    def __init__(
        self,
        game: Game,
        budget: Budget,
        table_bits: int,
        only: Collection[Point],
        on_refuted: Callable[[Point, Proof], None],
    ) -> None:
        position = self._position = Position(game.rules, game.stones, game.turn.other)
        self._solver = Solver(
            position, budget, Finder(position, budget, table_bits, _THREAT_EFFORT)
        )
        position.pass_turn()
        self._stones = self._solver.stones()
        self._search = Search(position, TranspositionTable(table_bits), 12, False)
        self._budget, self._on_refuted = budget, on_refuted
        cells = (c for c in position.legal_cells() if not only or point_of(c) in only)
        # A short look may end within the first round, so the likeliest moves come first.
        self._cells = sorted(cells, key=position.ordering_score, reverse=True)
        self._threat: Solution | None = None
        self._lost: dict[int, Proof] = {}
        self._scores: dict[int, int] = {}
        self._depth = 0

    def result(self) -> DefenceMap:
        return DefenceMap(
            self._threat.proof if self._threat else None,
            {point_of(cell): proof for cell, proof in self._lost.items()},
            {point_of(cell): score for cell, score in self._scores.items()},
            self._depth,
        )

    def undecided(self) -> list[int]:
        """Return the moves that are neither proven to lose nor seen to win, the best first."""
        scores = {cell: self._scores.get(cell, 0) for cell in self._cells if cell not in self._lost}
        return sorted((c for c in scores if scores[c] < DECIDED), key=lambda c: -scores[c])

    def deepen(self, depth: int) -> Work[None]:
        """Search each undecided move to `depth`, and try to prove that it loses."""
        position, budget = self._position, self._budget
        # Once the threat is proven, the same proof refutes every move outside its relevance zone.
        if not self._threat and not position.five(position.turn):
            effort = max(_THREAT_EFFORT, budget.nodes // 2)
            self._threat = yield from self._solver.prove_reply(0, self._stones, effort, None)
        for cell in self.undecided():
            before = budget.nodes
            search = partial(self._search.score, cell, depth, -WIN, WIN)
            self._scores[cell] = score = yield from budget.run(position, search)
            is_five = position.threat(position.turn, cell) == threats.FIVE
            if not is_five and (self._threat or score < -DECIDED):
                effort = max(_LEAST_EFFORT * depth, budget.nodes - before)
                yield from self._refute(
                    cell, effort * (_SEEN_LOSS_FACTOR if score < -DECIDED else 1)
                )
        self._depth = depth

    def _refute(self, cell: int, effort: int) -> Work[None]:
        solution = yield from self._solver.prove_reply(cell, self._stones, effort, self._threat)
        if solution:
            self._lost[cell] = solution.proof
            del self._scores[cell]
            self._on_refuted(point_of(cell), solution.proof)
            yield  # A proof that is used again takes no nodes.
