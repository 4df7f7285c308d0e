"""The transposition table, which stores search results by the position's Zobrist hash."""

from array import array

UPPER = 1  # The true score is at most the one stored.
LOWER = 2
EXACT = 3


class TranspositionTable:
    """Each bucket holds two entries: the deepest of this search, and the latest.

    A search that has paused resumes from the table, so deep entries have to last. An entry is one
    number, never 0, which the methods below unpack.
    """

    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits - 1) - 1
        self._words = array("q", [0]) * (2 << bits)
        self._generation = 0

    def new_search(self) -> None:
        """Let a new search overwrite the deep entries of earlier ones."""
        self._generation = (self._generation + 1) & 63

    def probe(self, key: int) -> int:
        """Return the entry for this hash, or 0."""
        at = (key & self._mask) << 2
        if self._words[at] == key:
            return self._words[at + 1]
        return self._words[at + 3] if self._words[at + 2] == key else 0

    def store(self, key: int, depth: int, bound: int, score: int, move: int) -> None:
        at = (key & self._mask) << 2
        deepest = self._words[at + 1]
        outranked = deepest >> 2 & 63 == self._generation and self.depth(deepest) > depth
        if outranked and self._words[at] != key:
            at += 2
        entry = score + 32768
        self._words[at] = key
        self._words[at + 1] = entry << 28 | move << 18 | depth << 8 | self._generation << 2 | bound

    def bound(self, entry: int) -> int:
        return entry & 3

    def depth(self, entry: int) -> int:
        return entry >> 8 & 1023

    def move(self, entry: int) -> int:
        return entry >> 18 & 1023

    def score(self, entry: int) -> int:
        return (entry >> 28) - 32768
