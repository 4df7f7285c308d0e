"""The most that a file may hold. docs/records.md states these."""

from typing import Final

MAX_BYTES: Final = 50_000_000
MAX_MOVES: Final = 1_000_000
MAX_GAMES: Final = 500_000
MAX_DEPTH: Final = 1_000
"""Of one line, of variations within variations, and of XML. A full board has 484 stones."""
