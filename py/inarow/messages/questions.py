"""The questions that the page can ask the worker. Each is a value, typed by its answer."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from inarow.game import Game, Point, Rule
from inarow.game.actions import Ending, GameAction
from inarow.game.contest import Contest
from inarow.messages.findings import Choices, Defences, Hint, Survey, Verdict, WinSearch
from inarow.messages.opponent import Opponent
from inarow.messages.reading import Reading
from inarow.messages.review import Depth, Review

Answer = TypeVar("Answer")


class Question(Generic[Answer]):
    pass


@dataclass(frozen=True)
class FindMove(Question[GameAction]):
    contest: Contest
    opponent: Opponent
    seconds: float
    """The top level may think for this long."""
    paced: bool = True
    """Whether the page holds a quick answer back for a moment, as it does against a person."""


@dataclass(frozen=True)
class WeighDraw(Question[bool]):
    """Asks whether the side that is not to move accepts a draw."""

    game: Game


@dataclass(frozen=True)
class FindThreats(Question[Survey]):
    game: Game


@dataclass(frozen=True)
class TellThreats(FindThreats):
    """Asks for the threats once, so that they can be told in words."""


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
    """Asks for the best `count` lines. Answers are sent for as long as the search goes on."""

    game: Game
    count: int


def is_fifth_move(game: Game) -> bool:
    """Whether Black is to play Renju's fifth move. No two choices for it are symmetric."""
    return game.rules.rule is Rule.RENJU and len(game.moves) == len(game.stones) == 4


@dataclass(frozen=True)
class FindDefences(Question[Defences]):
    """Asks for the defence map. It is sent again each time that more of it is known."""

    game: Game


@dataclass(frozen=True)
class ReviewGame(Question[Review]):
    """Asks for a game's review. Provisional answers are sent as the work goes on."""

    game: Game
    depth: Depth = Depth.EVERYTHING
    ending: Ending | None = None
    opening_moves: int = 0
    """The first so many moves belong to an opening rule, and are not judged."""
    evidence: str = ""
    """This is from an earlier review of the game, which then need not be searched again."""

    @classmethod
    def of(cls, contest: Contest, depth: Depth, evidence: str = "") -> "ReviewGame":
        return cls(contest.game, depth, contest.ending, contest.opening_moves, evidence)


@dataclass(frozen=True)
class ReadFile(Question[Reading]):
    """Asks for the games in a file. Progress is sent as the work goes on."""

    data: bytes
    name: str = ""
    size: tuple[int, int] | None = None
    encoding: str = ""
    """If this is empty, the encoding is detected."""


@dataclass(frozen=True)
class EncodeQr(Question[tuple[bytes, ...]]):
    """Asks for the rows of a QR code. The answer is empty if the text is too long for one."""

    text: str
