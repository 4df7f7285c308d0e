"""What the page can ask the worker. A question is a value, and its type names its answer's."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from inarow.game import Game, Move, Point
from inarow.messages.findings import Choices, Hint, Review, Survey, Verdict, WinSearch
from inarow.messages.opponent import Opponent

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Question(Generic[Answer]):
    game: Game


@dataclass(frozen=True)
class FindMove(Question[Move]):
    opponent: Opponent
    seconds: float
    """How long the top level may think."""


@dataclass(frozen=True)
class FindThreats(Question[Survey]):
    pass


@dataclass(frozen=True)
class FindHint(Question[Hint]):
    pass


@dataclass(frozen=True)
class FindWin(Question[WinSearch]):
    pass


@dataclass(frozen=True)
class JudgeMove(Question[Verdict]):
    point: Point


@dataclass(frozen=True)
class FindChoices(Question[Choices]):
    """Answered again at each depth."""

    count: int


@dataclass(frozen=True)
class ReviewGame(Question[Review]):
    """Answered again as the work goes on."""
