"""The two places at a table."""

from enum import IntEnum
from typing import TypeAlias

Names: TypeAlias = tuple[str, str]
"""By seat. An empty name stands for the default."""


class Seat(IntEnum):
    """A player keeps a seat, and a score, while the colours change."""

    HOME = 0
    AWAY = 1  # The computer's, or a distant friend's.

    @property
    def other(self) -> "Seat":
        return Seat(1 - self)
