"""Colours, points and moves, and how they are written."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Final, NamedTuple, TypeAlias

Direction: TypeAlias = tuple[int, int]

DIRECTIONS: Final = ((1, 0), (0, 1), (1, 1), (1, -1))
MOVE_PATTERN: Final = "pass|[a-z][1-9][0-9]?"


class Colour(StrEnum):
    """Black moves first, and is X in tic-tac-toe."""

    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Colour":
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK


class Point(NamedTuple):
    """A place on the board, counted from 0 at the bottom left.

    >>> str(Point(column=9, row=10))
    'j11'
    """

    column: int
    row: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    @classmethod
    def parse(cls, name: str) -> "Point":
        """Return the point with this name, on any board. Raises ValueError if it is malformed."""
        if name == PASS or not re.fullmatch(MOVE_PATTERN, name):
            raise ValueError(f"not a point: {name!r}")
        return cls(ord(name[0]) - ord("a"), int(name[1:]) - 1)

    def step(self, direction: Direction, count: int = 1) -> "Point":
        return Point(self.column + count * direction[0], self.row + count * direction[1])

    def distance(self, other: "Point") -> int:
        """Return the number of steps to `other`. A diagonal step counts as one."""
        return max(abs(self.column - other.column), abs(self.row - other.row))


class Pass(StrEnum):
    """The move that places no stone."""

    PASS = "pass"


PASS: Final = Pass.PASS

Move: TypeAlias = Point | Pass
Stones: TypeAlias = Mapping[Point, Colour]


def parse_move(name: str) -> Move:
    """Return the move that `str` writes as `name`. Raises ValueError for any other text."""
    return PASS if name == PASS else Point.parse(name)
