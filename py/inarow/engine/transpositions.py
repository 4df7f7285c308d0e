"""The transposition table, which stores search results by the position's Zobrist hash."""

from array import array

from inarow.engine import cells

UPPER = 1  # The true score is at most the one stored.
LOWER = 2
EXACT = 3

# From the low bits up, an entry holds the bound (2 bits), the generation (6), the depth (10), the
# move's cell (10) and the score (16). The score is offset so that it is never negative.
_BOUND_MASK = (1 << 2) - 1
_GENERATION_SHIFT = 2
_GENERATION_MASK = (1 << 6) - 1
_DEPTH_SHIFT = 8
_DEPTH_MASK = (1 << 10) - 1
_MOVE_SHIFT = 18
_MOVE_MASK = cells.CELL_COUNT - 1
_SCORE_SHIFT = _MOVE_SHIFT + cells.CELL_BITS
_SCORE_OFFSET = 1 << 15

# A bucket is a hash and its entry for the deepest position, then the same for the latest.
_BUCKET_WORDS = 4

# These flags are kept with a static evaluation.
THREATENED = 1  # The opponent has an open three.
NO_FOURS = 2  # The quiescence search found no win by fours.

# From the low bits up, a cached evaluation holds its flags (2 bits), its offset score (16), and
# the same bits of the hash from there on.
_FLAG_BITS = 2
_EVAL_BITS = _FLAG_BITS + 16
_EVAL_MASK = (1 << _EVAL_BITS) - 1


class TranspositionTable:
    """Each bucket holds two entries: the deepest of this search, and the latest.

    A search that has paused resumes from the table, so deep entries have to last. An entry is one
    number, never 0, which the methods below unpack.
    """

    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits - 1) - 1
        self._words = array("q", [0]) * (2 << bits)
        self._generation = 0
        self._root = -1
        self._eval_mask = (1 << min(bits, _EVAL_BITS)) - 1
        self._evals = array("q", [0]) * (self._eval_mask + 1)

    def new_search(self, root: int) -> None:
        """Let a search overwrite earlier deep entries, unless its root has the same hash."""
        if root != self._root:
            self._root, self._generation = root, (self._generation + 1) & _GENERATION_MASK

    def probe(self, key: int) -> int:
        """Return the entry for this hash, or 0."""
        at = (key & self._mask) * _BUCKET_WORDS
        if self._words[at] == key:
            return self._words[at + 1]
        return self._words[at + 3] if self._words[at + 2] == key else 0

    def store(self, key: int, depth: int, bound: int, score: int, move: int) -> None:
        at = (key & self._mask) * _BUCKET_WORDS
        deepest = self._words[at + 1]
        generation = deepest >> _GENERATION_SHIFT & _GENERATION_MASK
        outranked = generation == self._generation and self.depth(deepest) > depth
        if outranked and self._words[at] != key:
            at += 2
        entry = score + _SCORE_OFFSET
        entry = entry << _SCORE_SHIFT | move << _MOVE_SHIFT | depth << _DEPTH_SHIFT
        self._words[at] = key
        self._words[at + 1] = entry | self._generation << _GENERATION_SHIFT | bound

    def probe_eval(self, key: int) -> int:
        """Return the cached static evaluation for this hash, packed with its flags, or 0."""
        word = self._evals[key & self._eval_mask]
        return word & _EVAL_MASK if word >> _EVAL_BITS == key >> _EVAL_BITS else 0

    def store_eval(self, key: int, score: int, flags: int) -> None:
        packed = score + _SCORE_OFFSET << _FLAG_BITS | flags
        self._evals[key & self._eval_mask] = key >> _EVAL_BITS << _EVAL_BITS | packed

    def eval_score(self, packed: int) -> int:
        return (packed >> _FLAG_BITS) - _SCORE_OFFSET

    def bound(self, entry: int) -> int:
        return entry & _BOUND_MASK

    def depth(self, entry: int) -> int:
        return entry >> _DEPTH_SHIFT & _DEPTH_MASK

    def move(self, entry: int) -> int:
        return entry >> _MOVE_SHIFT & _MOVE_MASK

    def score(self, entry: int) -> int:
        return (entry >> _SCORE_SHIFT) - _SCORE_OFFSET
