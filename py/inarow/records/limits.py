"""The limits on what a file may hold. docs/records.md states them."""

from typing import Final

MAX_BYTES: Final = 50_000_000
MAX_MOVES: Final = 1_000_000
MAX_GAMES: Final = 500_000
MAX_DEPTH: Final = 1_000
"""This limits the length of a line, and the nesting of variations and of XML.

A full board has 484 stones.
"""
