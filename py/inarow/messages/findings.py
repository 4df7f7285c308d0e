"""The coach's findings, as data. A `Result` or a `Win` is proven; a *chance* is an estimate."""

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
    """The kinds of threat. In games shorter than five, a four is one stone short of a win."""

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
    """The threat's stones are listed line by line."""
    answers: tuple[Point, ...] = ()
    """The other side can answer the threat at these points."""
    at: Point | None = None
    """The threat can be made at this point. It is None if the threat is already on the board."""

    @property
    def is_fork(self) -> bool:
        return len(self.lines) > 1 and self.kind is not ThreatKind.FIVE


@dataclass(frozen=True)
class Survey:
    """The threats, false threes and exact results in a position."""

    threats: tuple[Threat, ...]
    false_threes: Mapping[Point, FalseThree] = field(default_factory=dict)
    results: Mapping[Point, Result] = field(default_factory=dict)
    """Each move has its result here, if the board is small enough to solve."""


class Means(StrEnum):
    """The way in which a win is won. A win takes the first of these that is true of it."""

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
    """The line runs to the end of the game, against the longest defence."""
    threat: Threat | None
    """The win's first move makes this threat."""


@dataclass(frozen=True)
class WinSearch:
    win: Win | None
    result: Result | None
    """This is the result for the side to move, if it is known."""


@dataclass(frozen=True)
class Verdict:
    """The judgement of one move, from the view of the side that makes it."""

    result: Result | None
    win: Win | None = None
    """The win begins with the move itself if the move wins, and with the reply if it loses."""
    line: tuple[Move, ...] = ()
    """These moves are expected to follow the move."""
    chance: float = 0.5


class Concern(StrEnum):
    OWN_WIN = auto()
    THEIR_WIN = auto()
    NOTHING_URGENT = auto()


@dataclass(frozen=True)
class Hint:
    concern: Concern
    win: Win | None
    """This is the win to take, or the one that the other side would have after a pass."""
    area: tuple[Point, Point]
    """These are opposite corners of the part of the board to look at."""
    move: Move
    makes: Threat | None
    result: Result | None
    """This is the result of the move, if it is known."""


@dataclass(frozen=True)
class Choice:
    """One of the principal variations of an analysis."""

    moves: tuple[Move, ...]
    chance: float
    result: Result | None = None


@dataclass(frozen=True)
class Choices:
    depth: int
    lines: tuple[Choice, ...]


@dataclass(frozen=True)
class Defences:
    """The defence map: what is known of each move, for the side that makes it."""

    proven: Mapping[Point, Verdict]
    chances: Mapping[Point, float]
    """These are the other moves, with the best first."""
    exact: bool = False
    """Whether the board is small enough for every move to be proven."""


class Mistake(StrEnum):
    LOSING_MOVE = auto()
    MISSED_BLOCK = auto()
    FORK_ALLOWED = auto()
    MISSED_WIN = auto()
    FOUL = auto()


@dataclass(frozen=True)
class Moment:
    index: int
    """This is the move's index in the game's `moves`."""
    mistake: Mistake
    missed: Win | None = None
    allowed: Win | None = None
    better: Move | None = None
    """After this move, no forced win was found for the other side."""
    draws: bool = False
    """Whether `better` is proven to draw or, for a missed win, whether the move played is."""
    decisive: bool = False
    """Whether the other side had a forced win from here to the end, and won."""
    already_lost: bool = False


@dataclass(frozen=True)
class Review:
    """A game's review. `chances` and `results` have an entry for each position, in order."""

    chances: tuple[float | None, ...]
    """Each is Black's chance of winning, or None if the position has not been searched yet."""
    results: tuple[Result | None, ...]
    """Each is the result for the side to move, or None if it is not known."""
    moments: tuple[Moment, ...] = ()
