"""The requests that the page can send to the worker. Each is typed by the value of its result."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from inarow.game import Game, Move, Point, Rule
from inarow.game.actions import Ending, GameAction
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.messages.reading import Reading
from inarow.messages.results import Choice, Choices, Defences, Hint, Survey, Verdict, WinSearch
from inarow.messages.review import Depth, Review

Value = TypeVar("Value")


class Request(Generic[Value]):
    pass


@dataclass(frozen=True)
class FindMove(Request[GameAction]):
    contest: Contest
    opponent: Opponent
    seconds: float
    """The top level may think for this long."""
    paced: bool = True
    """Whether the page holds a quick answer back for a moment, as it does against a person."""


@dataclass(frozen=True)
class WeighDraw(Request[bool]):
    """Asks whether the side that is not to move accepts a draw."""

    game: Game


@dataclass(frozen=True)
class FindThreats(Request[Survey]):
    game: Game


@dataclass(frozen=True)
class TellThreats(FindThreats):
    """Asks for the threats once, so that they can be told in words."""


@dataclass(frozen=True)
class FindHint(Request[Hint]):
    game: Game


@dataclass(frozen=True)
class FindWin(Request[WinSearch]):
    game: Game


class SecondTry(NamedTuple):
    """The move that a player made in a game, and the one that a review gave in its place."""

    played: Move
    answer: Point


@dataclass(frozen=True)
class JudgeMove(Request[Verdict]):
    game: Game
    point: Point
    second_try: SecondTry | None = None


@dataclass(frozen=True)
class FindChoices(Request[Choices]):
    """Asks for the best `count` lines. Results are sent for as long as the search goes on."""

    game: Game
    count: int


def is_fifth_move(game: Game) -> bool:
    """Whether Black is to play Renju's fifth move. No two choices for it are symmetric."""
    return game.rules.rule is Rule.RENJU and len(game.moves) == len(game.stones) == 4


@dataclass(frozen=True)
class FindLevelMove(Request[Choice]):
    """Asks for the move after which the chances are most nearly equal."""

    game: Game


@dataclass(frozen=True)
class FindDefences(Request[Defences]):
    """Asks for the defence map. It is sent again each time that more of it is known."""

    game: Game


@dataclass(frozen=True)
class ReviewGame(Request[Review]):
    """Asks for a game's review. Provisional results are sent as the work goes on."""

    game: Game
    depth: Depth = Depth.EVERYTHING
    ending: Ending | None = None
    opening_moves: int = 0
    """The first so many moves belong to an opening rule, and are not judged."""
    evidence: str = ""
    """This is from an earlier review of the game, which then need not be searched again."""
    levels: tuple[int | None, int | None] = (None, None)
    """These are Black's and White's. Where one is None, it is judged from that player's moves."""

    @classmethod
    def of(cls, contest: Contest, depth: Depth, evidence: str = "") -> "ReviewGame":
        return cls(contest.game, depth, contest.ending, contest.opening_moves, evidence)


class File(NamedTuple):
    data: bytes
    name: str = ""
    encoding: str = ""
    """If this is empty, the encoding is detected."""


@dataclass(frozen=True)
class ReadFiles(Request[Reading]):
    """Asks for the games in one file or several. Progress is sent as the work goes on."""

    files: tuple[File, ...]
    size: tuple[int, int] | None = None

    @property
    def length(self) -> int:
        return sum(len(file.data) for file in self.files)

    @property
    def is_pasted(self) -> bool:
        """Whether it was text already, and so needs neither the detector nor a rare codec."""
        return not any(file.name for file in self.files)


@dataclass(frozen=True)
class EncodeQr(Request[tuple[bytes, ...]]):
    """Asks for the rows of a QR code. The result is empty if the text is too long for one."""

    text: str
