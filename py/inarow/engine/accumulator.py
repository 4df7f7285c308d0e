"""The first layer of the network: each cell's embedding, and their sums over parts of the board.

Each entry of the position's log has an embedding, and each move has its own copy of the sums. So
undoing a move costs nothing here. Moves are applied lazily, when the network needs the sums.
"""

from array import array
from functools import cache

from inarow.engine import position as board
from inarow.engine import threats, weights
from inarow.engine.cells import cell_of
from inarow.engine.position import Position
from inarow.engine.weights import Weights
from inarow.game import Rules

WIDTH = weights.WIDTH  # This is copied so that the compiled module has it as a C constant.

_MAX_EMBEDDING = 127  # Even over the largest board, the sum fits in 16 bits.
_MAX_POOLED = 8191  # This keeps every sum of products in the next layer within 32 bits.
_TILE_SIDE = 3
_FRAMES = 32


class Accumulator:
    """A *tile* is 3 by 3 points, and a *window* is 2 by 2 tiles.

    The sums for one move are a *frame*: the sum over the board, then the sum over each tile. Frames
    are kept for the last `_FRAMES` moves, in a ring that is indexed by the number of free cells.
    """

    def __init__(self, position: Position, mover: int, learned: Weights) -> None:
        self._position = position
        self._embedding_table, self._shape_logits = learned.embedding, learned.shape_logits
        # A cell's keys are in the order of the colours, and the weights list the mover's first.
        self._own_shift, self._their_shift = mover * board.KEY_BITS, (mover ^ 1) * board.KEY_BITS
        self._combination_of = threats.combination_table()
        self._combinations = len(threats.combinations())

        self.embeddings = array("h", [0]) * (len(self._position.logged_cells) * WIDTH)
        self.shape_logits = array("h", [0]) * len(self._position.logged_cells)
        self._tile_of, self._windows, self._row_size, self._frame_size = _tiling(position.rules)
        self._frames = array("H", [0]) * (_FRAMES * self._frame_size)
        self._move_ids = array("q", [0]) * _FRAMES
        self.pooled = array("h", [0]) * (2 * WIDTH)

    def refresh(self) -> None:
        """Apply the moves that are new since the last call, and pool the sums."""
        free, area = self._position.free, self._position.area
        while free <= area and self._move_ids[free % _FRAMES] != self._position.move_ids[free]:
            free += 1
        if free > area:  # No frame is of use, so start from nothing.
            self._move_ids[free % _FRAMES] = 0
            for index in range(self._frame_size):
                self._frames[self._frame(free) + index] = 0
        while free > self._position.free:
            free -= 1
            self._apply(free)
        self._pool(self._frame(free))

    def _frame(self, free: int) -> int:
        return free % _FRAMES * self._frame_size

    def _apply(self, free: int) -> None:
        self._move_ids[free % _FRAMES] = self._position.move_ids[free]
        frame, before = self._frame(free), self._frame(free + 1)
        for index in range(self._frame_size):  # In parallel.
            self._frames[frame + index] = self._frames[before + index]
        for entry in range(self._position.log_lengths[free + 1], self._position.log_lengths[free]):
            self._add_entry(entry, frame)

    def _add_entry(self, entry: int, frame: int) -> None:
        keys = self._position.logged_keys[entry]
        own = self._combination_of[keys >> self._own_shift & board.KEY_MASK]
        theirs = self._combination_of[keys >> self._their_shift & board.KEY_MASK]
        theirs += self._combinations
        self.shape_logits[entry] = self._shape_logits[own] + self._shape_logits[theirs]
        own, theirs = own * WIDTH, theirs * WIDTH
        new, old = entry * WIDTH, self._position.earlier_entries[entry] * WIDTH
        tile = frame + self._tile_of[self._position.logged_cells[entry]]
        for channel in range(WIDTH):  # In parallel.
            now = self._embedding_table[own + channel] + self._embedding_table[theirs + channel]
            now = min(now, _MAX_EMBEDDING)
            now = max(now, 0)
            self.embeddings[new + channel] = now
            change = now - self.embeddings[old + channel]
            self._frames[tile + channel] += change
            self._frames[frame + channel] += change

    def _pool(self, frame: int) -> None:
        """Write half of the sum over the board, and then the highest sum over any window."""
        for channel in range(WIDTH):  # In parallel.
            self.pooled[channel] = min(_MAX_POOLED, self._frames[frame + channel] >> 1)
            self.pooled[WIDTH + channel] = 0
        for index in range(len(self._windows)):
            low = frame + self._windows[index]
            high = low + self._row_size
            for channel in range(WIDTH):  # In parallel.
                total = self._frames[low + channel] + self._frames[low + WIDTH + channel]
                total += self._frames[high + channel] + self._frames[high + WIDTH + channel]
                self.pooled[WIDTH + channel] = max(total, self.pooled[WIDTH + channel])


@cache
def _tiling(rules: Rules) -> "tuple[array[int], array[int], int, int]":
    """Return where in a frame each cell's tile begins, and each window.

    The other two numbers are the size of a row of tiles, and that of a frame.
    """
    columns = max(2, len(range(0, rules.width, _TILE_SIDE)))
    rows = max(2, len(range(0, rules.height, _TILE_SIDE)))

    def start(row: int, column: int) -> int:
        return (1 + row * columns + column) * WIDTH

    tile_of = array("i", [0]) * board.CELL_COUNT
    for point in rules.points():
        tile_of[cell_of(point)] = start(point.row // _TILE_SIDE, point.column // _TILE_SIDE)
    windows = [start(row, column) for row in range(rows - 1) for column in range(columns - 1)]
    return tile_of, array("i", windows), columns * WIDTH, start(rows, 0)
