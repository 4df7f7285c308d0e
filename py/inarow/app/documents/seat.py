"""The two seats at a game."""

from enum import IntEnum
from typing import TypeAlias

Names: TypeAlias = tuple[str, str]
"""Two players' names. An empty name stands for the default."""


class Seat(IntEnum):
    """A player keeps a seat, a name and a score while the colours change."""

    HOME = 0
    AWAY = 1  # The computer and a distant friend always have this seat.

    @property
    def other(self) -> "Seat":
        return Seat(1 - self)

    def renamed(self, names: Names, name: str) -> Names:
        return (name, names[1]) if self is Seat.HOME else (names[0], name)
