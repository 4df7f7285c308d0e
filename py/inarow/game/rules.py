"""The rules of a game: the board, the stones needed in a row, and what counts as a win."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Final

from inarow.game.points import Point

SIDES: Final = range(3, 23)
IN_A_ROW: Final = range(3, 6)


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"
    CARO = "caro"
    CARO_PLUS = "caro-plus"
    """Caro as most of Vietnam plays it, in which six or more also win."""

    @property
    def is_caro(self) -> bool:
        """Whether a five that is blocked at both ends fails to win."""
        return self in (Rule.CARO, Rule.CARO_PLUS)


class Unplayable(Enum):
    SIZE = auto()
    IN_A_ROW = auto()
    BOARD_TOO_SMALL = auto()
    NEEDS_FIVE = auto()


class RulesError(ValueError):
    """No game can be played by these rules."""

    def __init__(self, reason: Unplayable) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Rules:
    """The rules of any of the games. For example, tic-tac-toe is `Rules(3, 3, 3)`."""

    width: int = 15
    height: int = 15
    in_a_row: int = 5
    rule: Rule = Rule.FREESTYLE

    def __post_init__(self) -> None:
        if self.width not in SIDES or self.height not in SIDES:
            raise RulesError(Unplayable.SIZE)
        if self.in_a_row not in IN_A_ROW:
            raise RulesError(Unplayable.IN_A_ROW)
        if self.in_a_row > max(self.width, self.height):
            raise RulesError(Unplayable.BOARD_TOO_SMALL)
        if self.rule is not Rule.FREESTYLE and not self.is_five_in_a_row:
            raise RulesError(Unplayable.NEEDS_FIVE)

    @property
    def is_five_in_a_row(self) -> bool:
        return self.in_a_row == 5

    @property
    def uses_stones(self) -> bool:
        """Whether the game is shown with black and white stones, and not with X and O."""
        return self.is_five_in_a_row

    @property
    def has_named_threats(self) -> bool:
        """Whether players speak of threes and fours. In a shorter game these are just lines."""
        return self.is_five_in_a_row

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def centre(self) -> Point:
        return Point(self.width // 2, self.height // 2)

    def on_board(self, point: Point) -> bool:
        return 0 <= point.column < self.width and 0 <= point.row < self.height

    def block_with(self, point: Point) -> tuple[Point, Point]:
        """Return opposite corners of the part of the board that holds `point`, for a hint.

        The blocks are fixed, so that they do not give the point away. They are 3 by 3, or rows on
        a small board.
        """
        if self.area <= 16:
            return Point(0, point.row), Point(self.width - 1, point.row)
        column = min(point.column // 3 * 3, self.width - 3)
        row = min(point.row // 3 * 3, self.height - 3)
        return Point(column, row), Point(column + 2, row + 2)

    def points(self) -> Iterator[Point]:
        """Iterate over the points in reading order: from the top row down, each from the left."""
        return iter(_points(self.width, self.height))


@lru_cache(maxsize=8)
def _points(width: int, height: int) -> tuple[Point, ...]:
    return tuple(Point(column, row) for row in reversed(range(height)) for column in range(width))


TIC_TAC_TOE: Final = Rules(3, 3, 3)
GOMOKU: Final = Rules(15, 15, 5)
