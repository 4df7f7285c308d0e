"""The first layer of the network: each cell's embeddings, and their sums over tiles and lines.

Each entry of the position's log has its embeddings, and each move has its own copy of the sums. So
undoing a move costs nothing here. Moves are applied lazily, when the network needs the sums.
"""

from array import array

from inarow.engine import board, patterns, threats, weights
from inarow.engine.board import Position
from inarow.engine.regions import regions
from inarow.engine.weights import Weights

# These are copied so that the compiled module has them as C constants.
WIDTH = weights.WIDTH
LINE_WIDTH = weights.LINE_WIDTH

_ROW_SIZE = WIDTH + LINE_WIDTH  # A combination has this many weights in the embedding table.
_MAX_EMBEDDING = 127
_FRAMES = 32


class Accumulator:
    """The sums for one move are a *frame*: the sum over each tile, then the sum over each line.

    Frames are kept for the last `_FRAMES` moves, in a ring that is indexed by the number of free
    cells. `frame` is where the present one begins in `sums`.
    """

    def __init__(self, position: Position, mover: int, learned: Weights) -> None:
        self._position = position
        self._embedding_table, self._shape_logits = learned.embedding, learned.shape_logits
        self._edge_table, self._line_table = learned.edge_embedding, learned.line_embedding
        # A cell's keys are in the order of the colours, and the weights list the mover's first.
        self._own_shift, self._their_shift = mover * board.KEY_BITS, (mover ^ 1) * board.KEY_BITS
        self._combination_of = threats.combination_table()
        self._combinations = len(threats.combinations())

        # Row 0 stands for no pattern. The weights for patterns serve only five in a row.
        self._pattern_table = array("h", [0]) * WIDTH + learned.pattern_embedding
        self._pattern_step = WIDTH if position.rules.is_five_in_a_row else 0
        self._pattern_of, self._pattern_count = patterns.pattern_table(), patterns.COUNT
        self._own_views, self._their_views = mover * patterns.VIEWS, (mover ^ 1) * patterns.VIEWS
        # The first half of the channels pass through a ReLU, and the others may be negative. The
        # row before these limits is for a cell that is no candidate.
        self._least = array("h", [0] * (WIDTH + WIDTH // 2) + [-_MAX_EMBEDDING] * (WIDTH // 2))

        entries = len(self._position.logged_cells)
        self.embeddings = array("h", [0]) * (entries * WIDTH)
        self._line_embeddings = array("h", [0]) * (entries * 4 * LINE_WIDTH)
        self.shape_logits = array("h", [0]) * entries
        # An entry has the rows of both sides' patterns on each of its lines, and their sum.
        self._pattern_rows = array("H", [0]) * (entries * 8)
        self._pattern_sums = array("h", [0]) * (entries * WIDTH)
        # This is the index of both sides' shapes on each line, at `4 * entry + direction`.
        self.shape_pairs = array("i", [0]) * (entries * 4)

        parts = regions(position.rules)
        self._tile_of, self.lines_of, self._edges_of = parts.tile_of, parts.lines_of, parts.edges_of
        self.first_line = parts.tile_rows * parts.tile_columns * WIDTH
        # A frame is a whole number of vectors of `WIDTH` numbers, so that it is quick to pool.
        line_vectors = len(range(0, parts.line_count * LINE_WIDTH, WIDTH))
        self.frame_size = self.first_line + line_vectors * WIDTH
        self.sums = array("h", [0]) * (_FRAMES * self.frame_size)
        self._move_ids = array("q", [0]) * _FRAMES
        self.frame = 0

    def refresh(self) -> None:
        """Apply the moves that are new since the last call."""
        free, area = self._position.free, self._position.area
        while free <= area and self._move_ids[free % _FRAMES] != self._position.move_ids[free]:
            free += 1
        if free > area:  # No frame is of use, so start from nothing.
            self._move_ids[free % _FRAMES] = 0
            for index in range(self.frame_size):
                self.sums[self._frame(free) + index] = 0
        while free > self._position.free:
            free -= 1
            self._apply(free)
        self.frame = self._frame(free)

    def _frame(self, free: int) -> int:
        return free % _FRAMES * self.frame_size

    def _apply(self, free: int) -> None:
        self._move_ids[free % _FRAMES] = self._position.move_ids[free]
        frame, before = self._frame(free), self._frame(free + 1)
        for index in range(self.frame_size):  # In parallel.
            self.sums[frame + index] = self.sums[before + index]
        for entry in range(self._position.log_lengths[free + 1], self._position.log_lengths[free]):
            self._add_entry(entry, frame)

    def _add_entry(self, entry: int, frame: int) -> None:
        keys = self._position.logged_keys[entry]
        own_key = keys >> self._own_shift & board.KEY_MASK
        their_key = keys >> self._their_shift & board.KEY_MASK
        own = self._combination_of[own_key]
        theirs = self._combination_of[their_key] + self._combinations
        self.shape_logits[entry] = self._shape_logits[own] + self._shape_logits[theirs]
        own, theirs = own * _ROW_SIZE, theirs * _ROW_SIZE
        # Only a candidate move has embeddings. Any other cell gets limits of 0.
        is_candidate = self._position.has_two(keys)
        most, least = _MAX_EMBEDDING * is_candidate, 0

        cell, earlier = self._position.logged_cells[entry], self._position.earlier_entries[entry]
        self._add_patterns(entry, earlier)
        edge = self._edges_of[cell] * WIDTH
        tile = frame + self._tile_of[cell] * WIDTH
        for channel in range(WIDTH):  # In parallel.
            now = self._embedding_table[own + channel] + self._embedding_table[theirs + channel]
            now += self._edge_table[edge + channel] + self._pattern_sums[entry * WIDTH + channel]
            now = min(now, most)
            now = max(now, self._least[is_candidate * WIDTH + channel])
            self.embeddings[entry * WIDTH + channel] = now
            self.sums[tile + channel] += now - self.embeddings[earlier * WIDTH + channel]

        own, theirs = own + WIDTH, theirs + WIDTH
        first_line = frame + self.first_line
        for direction in range(4):
            shift = direction * threats.SHAPE_BITS
            pair = (own_key >> shift & board.SHAPE_MASK) << threats.SHAPE_BITS
            pair |= their_key >> shift & board.SHAPE_MASK
            self.shape_pairs[4 * entry + direction] = pair
            new, old = (4 * entry + direction) * LINE_WIDTH, (4 * earlier + direction) * LINE_WIDTH
            line = first_line + self.lines_of[4 * cell + direction] * LINE_WIDTH
            for channel in range(LINE_WIDTH):  # In parallel, as one vector.
                now = self._embedding_table[own + channel] + self._embedding_table[theirs + channel]
                now += self._line_table[pair * LINE_WIDTH + channel]
                now = min(now, most)
                now = max(now, least)
                self._line_embeddings[new + channel] = now
                self.sums[line + channel] += now - self._line_embeddings[old + channel]

    def _add_patterns(self, entry: int, earlier: int) -> None:
        """Give an entry the patterns of the earlier one, except on the line that has changed."""
        view = self._position.logged_view(entry)
        own = (1 + self._pattern_of[self._own_views + view]) * self._pattern_step
        theirs = 1 + self._pattern_count + self._pattern_of[self._their_views + view]
        theirs *= self._pattern_step
        at = 2 * self._position.logged_direction(entry)
        old_own = self._pattern_rows[8 * earlier + at]
        old_theirs = self._pattern_rows[8 * earlier + at + 1]
        for index in range(8):  # In parallel, as one vector.
            self._pattern_rows[8 * entry + index] = self._pattern_rows[8 * earlier + index]
        self._pattern_rows[8 * entry + at], self._pattern_rows[8 * entry + at + 1] = own, theirs
        for channel in range(WIDTH):  # In parallel.
            now = self._pattern_sums[earlier * WIDTH + channel]
            now += self._pattern_table[own + channel] - self._pattern_table[old_own + channel]
            now += self._pattern_table[theirs + channel] - self._pattern_table[old_theirs + channel]
            self._pattern_sums[entry * WIDTH + channel] = now
