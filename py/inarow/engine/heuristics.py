"""Learns during a search which moves cause cutoffs, so that they are tried earlier elsewhere.

The policy sees only the position at hand. But a point that refutes one move often refutes others.
"""

from array import array

from inarow.engine import board
from inarow.engine.board import Position

# A history score is a bonus to the move's policy logit, with this many more bits of precision.
SCORE_SHIFT = 6
_MAX_SCORE = 64 << SCORE_SHIFT
_MIN_SCORE = -128 << SCORE_SHIFT


class MoveHistory:
    """The history heuristic and the counter-move heuristic. Both are indexed by slot."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.scores = array("i", [0]) * (2 * board.CELL_COUNT)
        self._counter_moves = array("i", [0]) * (2 * board.CELL_COUNT)

    def counter_move(self) -> int:
        """Return the cell that last refuted the opponent's last move, or 0."""
        return self._counter_moves[self._slot(self._position.recent(0))]

    def reward(self, cell: int, depth: int) -> None:
        """Note that this move caused a cutoff."""
        self._counter_moves[self._slot(self._position.recent(0))] = cell
        self._move_towards(cell, _MAX_SCORE, depth)

    def penalise(self, cell: int, depth: int) -> None:
        """Note that this move was tried in vain, before another that caused a cutoff."""
        self._move_towards(cell, _MIN_SCORE, depth)

    def _move_towards(self, cell: int, target: int, depth: int) -> None:
        """Move the cell's score part of the way to `target`: further after a deeper search."""
        slot = self._slot(cell)
        self.scores[slot] += (target - self.scores[slot]) * min(depth + 4, 64) >> 7

    def _slot(self, cell: int) -> int:
        return self._position.turn << board.CELL_BITS | cell
