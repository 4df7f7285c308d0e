"""Learns during a search which moves cause cutoffs, and where the static evaluation is wrong.

The network sees only the position at hand. But a point that refutes one move often refutes others,
and a stone that it misjudges in one position it misjudges in others.
"""

from array import array

from inarow.engine import board
from inarow.engine.board import Position
from inarow.engine.parameters import Parameters

_PRECISION_BITS = 6  # History scores and errors are stored with this many more bits.
_PRECISION = 1 << _PRECISION_BITS
_MAX_ERROR = 400


class MoveHistory:
    """The history, counter-move and follow-up heuristics. All are indexed by slot."""

    def __init__(self, position: Position, parameters: Parameters) -> None:
        self._position, self._parameters = position, parameters
        self._scores = array("i", [0]) * (2 * board.CELL_COUNT)
        self._counter_moves = array("i", [0]) * (2 * board.CELL_COUNT)
        self._follow_ups = array("i", [0]) * (2 * board.CELL_COUNT)

    def counter_move(self) -> int:
        """Return the cell that last refuted the opponent's last move, or 0."""
        return self._counter_moves[self._slot(self._position.recent(0))]

    def follow_up(self) -> int:
        """Return the cell that last caused a cutoff after the mover's own last move, or 0."""
        return self._follow_ups[self._slot(self._position.recent(1))]

    def bonus(self, cell: int, counter_move: int, follow_up: int) -> int:
        """Return what to add to the policy logit of this move."""
        total = self._scores[self._slot(cell)] >> _PRECISION_BITS
        total += self._parameters.counter_move_bonus if cell == counter_move else 0
        return total + (self._parameters.follow_up_bonus if cell == follow_up else 0)

    def reward(self, cell: int, depth: int) -> None:
        """Note that this move caused a cutoff."""
        self._counter_moves[self._slot(self._position.recent(0))] = cell
        self._follow_ups[self._slot(self._position.recent(1))] = cell
        self._move_towards(cell, self._parameters.history_reward, depth)

    def penalise(self, cell: int, depth: int) -> None:
        """Note that this move was tried in vain, before another that caused a cutoff."""
        self._move_towards(cell, self._parameters.history_penalty, depth)

    def _move_towards(self, cell: int, target: int, depth: int) -> None:
        """Move the cell's score part of the way to `target`: further after a deeper search."""
        slot, rate = self._slot(cell), min(depth + 4, 64) * self._parameters.history_rate
        self._scores[slot] += (target * _PRECISION - self._scores[slot]) * rate >> 13

    def _slot(self, cell: int) -> int:
        return self._position.turn << board.CELL_BITS | cell


class CorrectionHistory:
    """Keeps the static evaluation's recent error after each last move, and each move before it."""

    def __init__(self, position: Position, parameters: Parameters) -> None:
        self._position, self._parameters = position, parameters
        self._by_last = array("i", [0]) * (2 * board.CELL_COUNT)
        self._by_earlier = array("i", [0]) * (2 * board.CELL_COUNT)

    def correction(self) -> int:
        """Return what to add to the static evaluation of the position."""
        position = self._position
        return self._correction(position.turn, position.recent(0), position.recent(1))

    def correction_after(self, cell: int) -> int:
        """Return what `correction` would be if this move were played."""
        return self._correction(self._position.turn ^ 1, cell, self._position.recent(0))

    def learn(self, error: int, depth: int) -> None:
        """Note that a search of the position scored `error` more than its static evaluation."""
        side = self._position.turn << board.CELL_BITS
        last, earlier = side | self._position.recent(0), side | self._position.recent(1)
        target = max(-_MAX_ERROR, min(error, _MAX_ERROR)) * _PRECISION
        rate = min(depth + 4, 32) * self._parameters.correction_rate
        self._by_last[last] += (target - self._by_last[last]) * rate >> 13
        self._by_earlier[earlier] += (target - self._by_earlier[earlier]) * rate >> 13

    def _correction(self, turn: int, last: int, earlier: int) -> int:
        side = turn << board.CELL_BITS
        errors = self._by_last[side | last] + self._by_earlier[side | earlier]
        return errors * self._parameters.correction_weight >> _PRECISION_BITS + 6
