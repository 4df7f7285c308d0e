"""A game as a file gives it, and what can be wrong with a file."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from inarow.game import GOMOKU, Colour, Outcome, Rules, Setup
from inarow.game.actions import Decision, Ending, Reason
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.game.setup import EMPTY_BOARD
from inarow.game.tree import Line, Tree


class RecordFault(Enum):
    EMPTY = auto()
    NO_FILE_READ = auto()
    TOO_BIG = auto()
    TOO_MANY_MOVES = auto()
    TOO_MANY_GAMES = auto()
    TOO_DEEP = auto()
    LIST_TOO_LONG = auto()
    UNKNOWN_FORMAT = auto()
    ARCHIVE = auto()
    OTHER_FORMAT = auto()
    ENGINE_DATABASE = auto()
    ONLY_AN_ID = auto()
    CUT_SHORT = auto()
    MALFORMED = auto()
    ENTITIES = auto()
    XML_LAYOUT = auto()
    MOVES_LOST = auto()
    """The file has more moves in another encoding than in the one that was guessed."""
    BAD_SIZE = auto()
    NOT_A_MOVE = auto()
    WRONG_NUMBER = auto()
    OUT_OF_TURN = auto()
    LATE_SET_UP = auto()
    CANNOT_HOLD_SET_UP = auto()
    CANNOT_HOLD_BOARD = auto()
    REFUSED = auto()
    """The referee or the reader of links refused it. The error's `refusal` says why."""


class RecordError(ValueError):
    """`number` counts moves from 1, and `text` is what stood in the file."""

    def __init__(
        self, fault: RecordFault, number: int = 0, text: str = "", refusal: ValueError | None = None
    ) -> None:
        super().__init__(fault, number, text[:80], refusal)
        self.fault = fault
        self.number = number
        self.text = text[:80]
        self.refusal = refusal
        self.encoding = ""
        """The encoding in which the file was read, if that may be the cause."""

    def __str__(self) -> str:
        """For programmers. Players get a sentence, from `words`."""
        facts = (self.fault.name, self.number and f"move {self.number}", self.text, self.refusal)
        return ": ".join(str(fact) for fact in facts if fact)


class RecordDoubt(Enum):
    """A way in which a record may differ from what its author meant."""

    SKIPPED = auto()
    DAMAGE = auto()
    """A damaged part between games was skipped."""
    UNREAD_FILES = auto()
    """Of several files, these gave no game."""
    MORE_FAULTS = auto()
    """There are faults after the first, and what follows from each was skipped."""
    FAULTY_VARIATIONS = auto()
    """Each is kept up to its fault."""
    AFTER_THE_END = auto()
    """A binary file goes on after its last move."""
    START_POSITION = auto()
    """RenLib's note of the position at which a library opens was skipped."""
    SWAPS = auto()
    OFFERS = auto()
    TIMES = auto()
    LONG_NAME = auto()
    COMMENT = auto()
    """Text among the moves was taken for a comment."""
    MOVE_AND_COMMENT = auto()
    """A point without a number, followed by words, was taken for a move."""
    VARIATION = auto()
    ONE_GAME = auto()
    """Several lines, which could each be a game, were taken for one."""
    GAME_A_LINE = auto()
    TURN = auto()
    """A position does not say who is to move."""
    LAST_MOVE = auto()
    """A finished position does not say which stone ended the game."""
    ENCODING = auto()
    UNDECODABLE = auto()
    CONTROL_CHARACTERS = auto()


class Caveat(NamedTuple):
    """Something that a reader skipped or assumed. The user is always shown it."""

    doubt: RecordDoubt
    quotes: tuple[str, ...] = ()
    """The first few of the texts concerned."""
    has_more: bool = False
    faults: tuple[tuple[Line, RecordError], ...] = ()
    """The first few faults in variations, each after the moves that lead to it."""
    fault_count: int = 0


class Winner(StrEnum):
    BLACK = "black"
    WHITE = "white"
    NEITHER = "draw"
    UNKNOWN = ""

    @classmethod
    def of(cls, outcome: Outcome | None) -> "Winner":
        return cls(outcome.winner or cls.NEITHER) if outcome else cls.UNKNOWN


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules = GOMOKU
    tree: Tree = field(default_factory=Tree.of)
    start: Setup = EMPTY_BOARD
    names: tuple[str, str] = ("", "")
    """Black's and White's."""
    date: str = ""
    """Year-month-day, or as much of that as the record gives."""
    winner: Winner = Winner.UNKNOWN
    reason: Reason = Reason.RECORDED
    """How the result came about, if that was not on the board."""
    event: str = field(default="", kw_only=True)
    native_names: tuple[str, str] = field(default=("", ""), kw_only=True)
    """The players' names in their own scripts. Only a collection keeps these."""
    levels: tuple[int | None, int | None] = field(default=(None, None), kw_only=True)
    """Black's and White's, where the computer played. Only a link of ours gives these."""
    size_assumed: bool = False
    rule_assumed: bool = False
    problem: RecordError | None = None
    """The first fault of the main line, or damage to the file. The tree holds what came before."""
    caveats: tuple[Caveat, ...] = ()
    opening: Opening = Opening.FREE
    decisions: tuple[Decision, ...] = ()
    """The swaps and offers of the main line. They are known to fit only once it is settled."""

    @classmethod
    def of(cls, contest: Contest, names: tuple[str, str] = ("", ""), date: str = "") -> "Record":
        game, winner = contest.game, Winner.of(contest.outcome)
        reason = contest.ending.reason if contest.ending else Reason.RECORDED
        record = cls(game.rules, Tree.of(game.moves), game.start, names, date, winner, reason)
        return replace(record, opening=contest.opening, decisions=contest.decisions)

    @property
    def is_unreadable(self) -> bool:
        """Whether a fault has left nothing of the game."""
        return bool(self.problem and not self.tree and not self.start.stones())

    @property
    def ending(self) -> Ending | None:
        """The stated result, for a main line that is whole and is not decided on the board."""
        if self.problem or self.winner is Winner.UNKNOWN:
            return None
        loser = None if self.winner is Winner.NEITHER else Colour(self.winner).other
        return Ending(self.reason, loser)
