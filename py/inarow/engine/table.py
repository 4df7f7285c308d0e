"""The transposition table: what is already known of positions, by their hash."""

from array import array

UPPER = 1  # The true score is at most the one stored.
LOWER = 2
EXACT = 3


class Table:
    """Each bucket holds the deepest entry of this search, and the latest.

    A search that has paused finds its way back through the table, so deep entries have to last.
    An entry is one number, never 0, which the methods below take apart.
    """

    def __init__(self, bits: int) -> None:
        self._mask = (1 << bits - 1) - 1
        self._words = array("q", [0]) * (2 << bits)
        self._age = 0

    def grow_older(self) -> None:
        """Let a new search overwrite the deep entries of earlier ones."""
        self._age = (self._age + 1) & 63

    def look_up(self, key: int) -> int:
        """The entry for this hash, or 0."""
        at = (key & self._mask) << 2
        if self._words[at] == key:
            return self._words[at + 1]
        return self._words[at + 3] if self._words[at + 2] == key else 0

    def store(self, key: int, depth: int, bound: int, score: int, move: int) -> None:
        at = (key & self._mask) << 2
        deepest = self._words[at + 1]
        outranked = deepest >> 2 & 63 == self._age and self.depth(deepest) > depth
        if outranked and self._words[at] != key:
            at += 2
        entry = score + 32768
        self._words[at] = key
        self._words[at + 1] = entry << 28 | move << 18 | depth << 8 | self._age << 2 | bound

    def bound(self, entry: int) -> int:
        return entry & 3

    def depth(self, entry: int) -> int:
        return entry >> 8 & 1023

    def move(self, entry: int) -> int:
        return entry >> 18 & 1023

    def score(self, entry: int) -> int:
        return (entry >> 28) - 32768
