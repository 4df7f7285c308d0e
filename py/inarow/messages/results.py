"""The coach's results, as data. A `Win` is proven; a *chance* is an estimate."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final

from inarow.game import Colour, Move, Point
from inarow.game.fouls import FalseThree
from inarow.game.threats import Threat

FIGHTING_CHANCE: Final = 0.06
"""Below this chance, a longer look so often finds a forced loss that a move is not recommended.

It has to stay below the chance of White's best reply to a first stone in the centre, or no reply
would hold.
"""

CLEAR_LEAD: Final = 0.8
"""A side with this chance is clearly ahead."""


class ProvenResult(StrEnum):
    WIN = auto()
    DRAW = auto()
    LOSS = auto()

    @classmethod
    def of_score(cls, score: int) -> "ProvenResult":
        """Return the result that an exact search's score stands for."""
        return cls.WIN if score > 0 else cls.LOSS if score < 0 else cls.DRAW

    @property
    def chance(self) -> float:
        return {ProvenResult.WIN: 1.0, ProvenResult.DRAW: 0.5, ProvenResult.LOSS: 0.0}[self]

    @property
    def for_other(self) -> "ProvenResult":
        opposites = {ProvenResult.WIN: ProvenResult.LOSS, ProvenResult.LOSS: ProvenResult.WIN}
        return opposites.get(self, self)


@dataclass(frozen=True)
class Survey:
    """The threats, false threes and exact results in a position."""

    threats: tuple[Threat, ...]
    false_threes: Mapping[Point, FalseThree] = field(default_factory=dict)
    results: Mapping[Point, ProvenResult] = field(default_factory=dict)
    """Each move has its result here, if the board is small enough to solve."""


class WinType(StrEnum):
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
    type: WinType
    line: tuple[Point, ...]
    """The line runs to the end of the game, against the longest defence."""


@dataclass(frozen=True)
class WinSearch:
    win: Win | None
    result: ProvenResult | None
    """This is the result for the side to move, if it is known."""


@dataclass(frozen=True)
class Verdict:
    """The judgement of one move, from the view of the side that makes it."""

    result: ProvenResult | None
    win: Win | None = None
    """The win begins with the move itself if the move wins, and with the reply if it loses."""
    line: tuple[Move, ...] = ()
    """These moves are expected to follow the move."""
    chance: float = 0.5
    is_as_good: bool = False
    """Whether it is as good as the answer that the request named, if it named one."""

    @property
    def holds(self) -> bool:
        return self.result is not ProvenResult.LOSS and self.chance >= FIGHTING_CHANCE


class HintReason(StrEnum):
    OWN_WIN = auto()
    THEIR_WIN = auto()
    FORBIDDEN_BLOCK = auto()
    NO_THREAT = auto()


@dataclass(frozen=True)
class Hint:
    reason: HintReason
    win: Win | None
    """This is the win to take, or the one that the other side would have after a pass."""
    area: tuple[Point, Point]
    """These are opposite corners of the part of the board to look at."""
    move: Move
    makes: Threat | None
    verdict: Verdict
    losing: int = 0
    """This many of the legal moves lose. It is known only on a board that is small enough."""


@dataclass(frozen=True)
class Choice:
    """One of the principal variations of an analysis."""

    moves: tuple[Move, ...]
    chance: float
    result: ProvenResult | None = None


@dataclass(frozen=True)
class Choices:
    depth: int
    lines: tuple[Choice, ...]
    nodes: int = 0


@dataclass(frozen=True)
class Defences:
    """The defence map: what is known of each move, for the side that makes it."""

    proven: Mapping[Point, Verdict]
    chances: Mapping[Point, float]
    """These are the other moves, with the best first."""
    exact: bool = False
    """Whether the board is small enough for every move to be proven."""
