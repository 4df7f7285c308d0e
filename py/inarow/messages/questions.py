"""What the page can ask the worker. A question is a value, and its type names its answer's."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from inarow.game import Game, Point
from inarow.game.contest import Action, Contest
from inarow.messages.findings import Choices, Hint, Review, Survey, Verdict, WinSearch
from inarow.messages.opponent import Opponent
from inarow.messages.record import Reading

Answer = TypeVar("Answer")


class Question(Generic[Answer]):
    pass


@dataclass(frozen=True)
class FindMove(Question[Action]):
    contest: Contest
    opponent: Opponent
    seconds: float
    """How long the top level may think."""


@dataclass(frozen=True)
class WeighDraw(Question[bool]):
    """Whether the side that is not to move accepts a draw."""

    game: Game


@dataclass(frozen=True)
class FindThreats(Question[Survey]):
    game: Game


@dataclass(frozen=True)
class TellThreats(FindThreats):
    """The same, asked once in words."""


@dataclass(frozen=True)
class FindHint(Question[Hint]):
    game: Game


@dataclass(frozen=True)
class FindWin(Question[WinSearch]):
    game: Game


@dataclass(frozen=True)
class JudgeMove(Question[Verdict]):
    game: Game
    point: Point


@dataclass(frozen=True)
class FindChoices(Question[Choices]):
    """Answered again at each depth."""

    game: Game
    count: int


@dataclass(frozen=True)
class ReviewGame(Question[Review]):
    """Answered again as the work goes on."""

    game: Game


@dataclass(frozen=True)
class ReadFile(Question[Reading]):
    """Answered again as the work goes on."""

    data: bytes
    name: str = ""
    size: tuple[int, int] | None = None


@dataclass(frozen=True)
class EncodeQr(Question[tuple[bytes, ...]]):
    """Answered with the rows of a QR code, or with none if the text is too long for one."""

    text: str
