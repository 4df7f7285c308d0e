"""A position to start from."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from inarow.game.points import Colour, Point, Stones
from inarow.game.rules import Rule, Rules
from inarow.game.runs import runs_through, winning_runs


class Impossible(Enum):
    OFF_BOARD = auto()
    TWO_STONES = auto()
    ALREADY_WON = auto()
    OVERLINE = auto()
    FULL = auto()


class SetupError(ValueError):
    def __init__(self, reason: Impossible, point: Point) -> None:
        super().__init__(reason, point)
        self.reason = reason
        self.point = point


@dataclass(frozen=True)
class Setup:
    """A starting position: stones that nobody played, and who moves first."""

    black: frozenset[Point] = frozenset()
    white: frozenset[Point] = frozenset()
    turn: Colour = Colour.BLACK

    @classmethod
    def of(cls, stones: Stones, turn: Colour) -> "Setup":
        black = frozenset(point for point, colour in stones.items() if colour is Colour.BLACK)
        return cls(black, frozenset(stones) - black, turn)

    def stones(self) -> dict[Point, Colour]:
        black = dict.fromkeys(sorted(self.black), Colour.BLACK)
        return black | dict.fromkeys(sorted(self.white), Colour.WHITE)

    def check(self, rules: Rules) -> None:
        """Raise SetupError if no game could go on from this position."""
        stones = self.stones()
        for point, colour in stones.items():
            if not rules.on_board(point):
                raise SetupError(Impossible.OFF_BOARD, point)
            if point in self.black and point in self.white:
                raise SetupError(Impossible.TWO_STONES, point)
            if winning_runs(rules, stones, point, colour):
                raise SetupError(Impossible.ALREADY_WON, point)
            runs = runs_through(stones, point, colour)
            if rules.rule is Rule.RENJU and any(len(run.stones) > 5 for run in runs):
                raise SetupError(Impossible.OVERLINE, point)
        if len(stones) == rules.area:
            raise SetupError(Impossible.FULL, rules.centre)

    @property
    def is_even(self) -> bool:
        """Whether taking turns could have placed these many stones of each colour."""
        return len(self.black) - len(self.white) == (self.turn is Colour.WHITE)


EMPTY_BOARD: Final = Setup()
