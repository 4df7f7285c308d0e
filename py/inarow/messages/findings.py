"""What the coach finds, as data. A `Result` or a `Win` is proven; a *chance* is an opinion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from inarow.game import Colour, Move, Point
from inarow.game.fouls import FalseThree, Shape


class Result(StrEnum):
    WIN = auto()
    DRAW = auto()
    LOSS = auto()

    @property
    def for_other(self) -> "Result":
        return {Result.WIN: Result.LOSS, Result.LOSS: Result.WIN}.get(self, self)


class ThreatKind(StrEnum):
    """In a game shorter than five in a row, a four is one stone short of a win."""

    FIVE = auto()
    OPEN_FOUR = auto()
    FOUR = auto()
    OPEN_THREE = auto()
    DOUBLE_FOUR = auto()
    FOUR_THREE = auto()
    DOUBLE_THREE = auto()


@dataclass(frozen=True)
class Threat:
    kind: ThreatKind
    colour: Colour
    lines: tuple[Shape, ...]
    """Its stones, line by line."""
    answers: tuple[Point, ...] = ()
    """Where the other side can answer it."""
    at: Point | None = None
    """The point where it can be made, or None if it is on the board already."""

    @property
    def is_fork(self) -> bool:
        return len(self.lines) > 1 and self.kind is not ThreatKind.FIVE


@dataclass(frozen=True)
class Survey:
    """What there is to see in a position."""

    threats: tuple[Threat, ...]
    false_threes: Mapping[Point, FalseThree] = field(default_factory=dict)
    results: Mapping[Point, Result] = field(default_factory=dict)
    """Of each move, on a board small enough to solve."""


class Means(StrEnum):
    """How a win is won: the first of these that is true of it."""

    FIVE = auto()
    OPEN_FOUR = auto()
    FORK = auto()
    FOUL = auto()
    FOURS = auto()
    THREATS = auto()
    BEST_PLAY = auto()


@dataclass(frozen=True)
class Win:
    colour: Colour
    means: Means
    line: tuple[Point, ...]
    """Against the most stubborn defence, to the end of the game."""
    threat: Threat | None
    """What its first move makes."""


@dataclass(frozen=True)
class WinSearch:
    win: Win | None
    result: Result | None
    """For the side to move, where it is known."""


@dataclass(frozen=True)
class Verdict:
    """On one move, for the side that makes it."""

    result: Result | None
    win: Win | None = None
    """After a win, from the move itself; after a loss, from the reply."""
    line: tuple[Move, ...] = ()
    """What is expected to follow the move."""
    chance: float = 0.5


class Concern(StrEnum):
    OWN_WIN = auto()
    THEIR_WIN = auto()
    NOTHING_URGENT = auto()


@dataclass(frozen=True)
class Hint:
    concern: Concern
    win: Win | None
    """The win to take, or the one that the other side would have after a pass."""
    area: tuple[Point, Point]
    """Opposite corners of the part of the board to look at."""
    move: Move
    makes: Threat | None
    result: Result | None
    """Of the move, where it is known."""


@dataclass(frozen=True)
class Choice:
    """One of the best lines."""

    moves: tuple[Move, ...]
    chance: float
    result: Result | None = None


@dataclass(frozen=True)
class Choices:
    depth: int
    lines: tuple[Choice, ...]


class Mistake(StrEnum):
    LOSING_MOVE = auto()
    MISSED_BLOCK = auto()
    FORK_ALLOWED = auto()
    MISSED_WIN = auto()
    FOUL = auto()


@dataclass(frozen=True)
class Moment:
    index: int
    """Of the move, in the game's `moves`."""
    mistake: Mistake
    missed: Win | None = None
    allowed: Win | None = None
    better: Move | None = None
    """A move after which no forced win was found for the other side."""
    draws: bool = False
    """Whether that move is proven to draw; or, of a missed win, the move that was played."""
    decisive: bool = False
    """Whether the other side had a forced win from here to the end, and won."""
    already_lost: bool = False


@dataclass(frozen=True)
class Review:
    """The first two have an entry for each position, from the start to the end."""

    chances: tuple[float | None, ...]
    """Black's. None for a position that is still to be looked at."""
    results: tuple[Result | None, ...]
    """For the side to move."""
    moments: tuple[Moment, ...] = ()
