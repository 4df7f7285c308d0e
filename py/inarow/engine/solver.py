"""Finds forced wins and writes out their proofs. Its answer is a proof, or "unknown".

The searches only suggest each move. A proof is then built by trying the threat against the
replies, so a defence that a search passed over makes the answer unknown.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, TypeVar

from inarow.engine.budget import Budget, SpentError, Work
from inarow.engine.cells import cell_of, point_of
from inarow.engine.forcing import Forcing
from inarow.engine.fours import Fours
from inarow.engine.position import Position
from inarow.engine.proof_numbers import ProofNumbers
from inarow.engine.table import TranspositionTable
from inarow.game import Game, Point
from inarow.messages.proof import Proof

MAX_FOURS: Final = 40
ANY_DEPTH: Final = 24

# Iterative deepening finds the shortest win, but is far too slow for a long one. After this many
# nodes, df-pn takes over.
_DEEPENING_NODES: Final = 20_000
_DEEPENING_NODES_IN_PROOF: Final = 300

_Result = TypeVar("_Result")


class _UnprovenError(Exception):
    """The search found no win against one of the replies."""


def solve(
    game: Game,
    budget: Budget,
    depth: int = ANY_DEPTH,
    table_bits: int = 18,
    first: Point | None = None,
) -> Work[Proof | None]:
    """Return a proof that the side to move wins, or None if none is found.

    At depth 0 the win is by fours alone. If `first` is given, the win begins with that move.
    """
    if game.outcome:
        return None
    if first and (outcome := game.play(first).outcome):
        return Proof(first) if outcome.winner is game.turn else None
    solver = _Solver(Position(game.rules, game.stones, game.turn), budget, table_bits)
    try:
        if first:
            return (yield from solver.prove_from(cell_of(first), depth))
        return (yield from solver.prove(depth, thorough=True))
    except (SpentError, _UnprovenError):
        return None


class _Solver:
    def __init__(self, position: Position, budget: Budget, table_bits: int) -> None:
        self._position = position
        self._budget = budget
        self._fours = Fours(position)
        self._failed_fours = TranspositionTable(table_bits - 2)
        self._forcing = Forcing(position, TranspositionTable(table_bits))
        self._dfpn = ProofNumbers(position, self._forcing, table_bits)
        nodes = budget.limits.nodes or 8 * _DEEPENING_NODES
        self._deepening_nodes = min(_DEEPENING_NODES, nodes // 8)
        self._proofs: dict[int, Proof] = {}

    def prove_from(self, cell: int, depth: int) -> Work[Proof]:
        searches = partial(self._forcing.wins_by, cell), partial(self._dfpn.wins_by, cell)
        _, depth = yield from self._search(depth, *searches)
        return (yield from self._prove_move(cell, depth))

    def prove(self, depth: int, *, thorough: bool) -> Work[Proof]:
        key = self._position.hash
        if five := self._position.five(self._position.turn):
            return Proof(point_of(five))
        if key not in self._proofs:
            cell, depth = yield from self._winning_move(depth, thorough=thorough)
            self._proofs[key] = yield from self._prove_move(cell, depth)
        return self._proofs[key]

    def _winning_move(self, depth: int, *, thorough: bool) -> Work[tuple[int, int]]:
        """Return the first move of the shortest win found, and the depth that it needs."""
        if cell := (yield from self._shortest_fours(thorough=thorough or not depth)):
            return cell, 0
        searches = self._forcing.winning_move, self._dfpn.winning_move
        return (yield from self._search(depth, *searches))

    def _search(
        self, depth: int, by_deepening: Callable[[int], int], by_dfpn: Callable[[], int]
    ) -> Work[tuple[int, int]]:
        """Try iterative deepening and then df-pn. Return the result and the depth it needs."""
        position, any_depth = self._position, depth == ANY_DEPTH
        deepening_end = position.nodes + self._deepening_nodes
        self._deepening_nodes = _DEEPENING_NODES_IN_PROOF

        def within(steps: int) -> int:
            if any_depth:
                position.node_limit = min(position.node_limit, deepening_end)
            return by_deepening(steps)

        for steps in range(min(depth + 1, ANY_DEPTH)):
            if found := (yield from self._run(partial(within, steps))):
                return found, steps
            if any_depth and position.nodes >= deepening_end:
                break
        if any_depth and (found := (yield from self._run(by_dfpn))):
            return found, depth
        raise _UnprovenError

    def _shortest_fours(self, *, thorough: bool) -> Work[int]:
        fours = self._fours

        def within(limit: int) -> int:
            return fours.thorough(limit, self._failed_fours) if thorough else fours.quick(limit)

        known = yield from self._run(partial(fours.quick, MAX_FOURS))
        if known or (thorough and (yield from self._run(partial(within, MAX_FOURS)))):
            for limit in range(1, MAX_FOURS + 1):
                if (yield from self._run(partial(within, limit))):
                    return fours.line[0]
        return 0

    def _prove_move(self, cell: int, depth: int) -> Work[Proof]:
        position = self._position
        position.play(cell)
        try:
            return (yield from self._answer_replies(cell, depth))
        finally:
            position.undo(cell)

    def _answer_replies(self, move: int, depth: int) -> Work[Proof]:
        position, forcing = self._position, self._forcing
        if position.five(position.turn) or not (yield from self._run(forcing.find_threat)):
            raise _UnprovenError
        threat = forcing.threat()
        defences = yield from self._budget.run_whole(position, partial(forcing.defences, threat))
        if defences is None:
            raise _UnprovenError
        five = position.five(position.turn ^ 1)
        foul = five if five and position.is_foul(position.turn, five) else 0
        if not (defences or foul):
            # No reply stops the threat, but the proof's line needs one to go on with.
            defences = [five or self._best_try(threat[0])]

        replies = {}
        for reply in defences:
            position.play(reply)
            try:
                replies[point_of(reply)] = yield from self.prove(depth, thorough=False)
            finally:
                position.undo(reply)
        points = tuple(map(point_of, threat))
        return Proof(point_of(move), replies, points, point_of(foul) if foul else None)

    def _best_try(self, block: int) -> int:
        position = self._position
        legal = position.legal_cells()
        return block if block in legal else max(legal, key=position.ordering_score)

    def _run(self, search: Callable[[], _Result]) -> Work[_Result]:
        return self._budget.run(self._position, search)
