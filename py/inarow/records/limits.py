"""The limits on what a file may hold. docs/records.md states them."""

from collections.abc import Iterable
from itertools import islice
from typing import Final

from inarow.messages.record import RecordError, RecordFault

MAX_BYTES: Final = 100_000_000
MAX_MOVES: Final = 10_000_000
MAX_LIST: Final = 2_000_000
"""A move list may have this many characters."""
MAX_GAMES: Final = 500_000
MAX_DEPTH: Final = 1_000
"""This limits the length of a line, and the nesting of variations and of XML.

A full board has 484 stones.
"""


def count_games(games: Iterable[object]) -> None:
    """Raise RecordError if there are too many. A reader counts first, as that is far quicker."""
    for _ in islice(games, MAX_GAMES, None):
        raise RecordError(RecordFault.TOO_MANY_GAMES)
