"""Reads a position's log of changes, for a reader that looks at the position only now and then."""

from array import array

from inarow.engine import position as board
from inarow.engine.position import Position


class Changes:
    """Finds the cells whose keys have changed since the last call of `collect`.

    Those were changed by a move that has been undone since, or by one that has been played. The
    position overwrites the log of an undone move, so a copy is kept here.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self.cells = array("i", [0]) * (position.area + 1)
        self._seen = array("I", [0]) * board.CELL_COUNT
        self._move_ids = array("q", [0]) * board.CELL_COUNT
        self._free = position.area
        # At first every cell is new, as if it had been changed by a move that was then undone.
        self._log = array("i", [0]) * len(self._position.log)
        self._log_length = position.area
        for index in range(self._log_length):
            self._log[index] = self._position.cells[index]

    def collect(self) -> int:
        """List the changed cells in `cells`, and return their number."""
        position = self._position
        shared = max(position.free, self._free)
        while self._move_ids[shared] != position.move_ids[shared]:
            shared += 1
        start = position.log_lengths[shared]
        count = self._compare(start, 0)

        self._free = position.free
        for free in range(position.free, shared):
            self._move_ids[free] = position.move_ids[free]
        self._log_length = position.log_lengths[position.free]
        for index in range(start, self._log_length):  # In parallel.
            self._log[index] = position.log[index]
        return self._compare(start, count)

    def _compare(self, start: int, count: int) -> int:
        """Add the changed cells among those in the log from `start`, and return the new count.

        There is no branch, since one would often be mispredicted.
        """
        position = self._position
        for index in range(start, self._log_length):
            cell = self._log[index]
            now = position.keys[cell]
            self.cells[count] = cell
            count += now != self._seen[cell]
            self._seen[cell] = now
        return count
