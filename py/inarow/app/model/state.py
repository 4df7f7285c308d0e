"""Everything that the page shows, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, cast

from inarow.app.model.games import Import, Listing
from inarow.app.model.lessons import Attempt, Demo, Reviewing
from inarow.app.model.score import Score
from inarow.app.model.seat import Names
from inarow.app.model.study import Study, Tools
from inarow.app.model.table import Pairing, Table
from inarow.game import TIC_TAC_TOE, Game, Point
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.messages.questions import Answer, Question
from inarow.records.link import Place
from inarow.words.notices import Offer, Topic

THINKING_TIMES: Final = (1, 3, 10, 30)
LINE_COUNTS: Final = range(1, 6)
CONFIRM_TAPS: Final = ("small", "always", "never")
HINT_STEPS: Final = 3


@dataclass(frozen=True)
class Settings:
    auto_next: bool = False
    """Start the next round by itself."""
    fouls_lose: bool = False
    """Let Black play a foul, and lose, instead of refusing it."""
    thinking_time: int = 1
    """Seconds a move at the top level."""
    show_threats: bool = False
    show_results: bool = False
    """Win, draw or loss in each free cell of a small board."""
    numbers: bool = False
    """Move numbers on the stones, in Analyse."""
    lines: int = 3
    """How many best lines the live analysis gives."""
    confirm_taps: str = "small"
    """One of `CONFIRM_TAPS`: on which boards a touch only aims, and a second one plays."""
    sound: bool = True
    shortcuts: bool = True
    """Whether single keys such as `?` do anything."""
    language: str = ""
    """Empty for the browser's."""


@dataclass(frozen=True)
class Notice:
    topic: Topic
    offer: Offer | None = None
    cause: str = ""
    subject: str = ""
    """What its offer applies to: a link, or a stored game."""


class Spoken(NamedTuple):
    """The answer to a typed question."""

    serial: int = 0
    about: Game | None = None
    text: str = ""
    threats: bool = False
    """Whether the answer is the threats, which the worker has to find."""


class Finding(NamedTuple):
    question: Question[Any]
    answer: object
    final: bool


@dataclass(frozen=True)
class State:
    table: Table = field(
        default_factory=lambda: Table(0, Contest(Game(TIC_TAC_TOE)), Opponent.LEVEL_1)
    )
    shelf: tuple[Table, ...] = ()
    """Tables to go back to, the latest first."""
    last_id: int = 0
    own_names: Names = ("", "")
    scores: Mapping[Pairing, Score] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    study: Study | None = None
    solved: frozenset[str] = frozenset()
    """The ids of puzzles."""

    # The rest is of the moment, and is not saved.
    place: Place = field(default=Place.PLAY, compare=False)
    now: float = field(default=0, compare=False)
    hidden: bool = field(default=False, compare=False)
    problem: Notice | None = field(default=None, compare=False)
    news: Notice | None = field(default=None, compare=False)
    refused: Point | None = field(default=None, compare=False)
    spoken: Spoken = field(default_factory=Spoken, compare=False)
    hint: tuple[Game, int] | None = field(default=None, compare=False)
    reviewing: Reviewing = field(default_factory=Reviewing, compare=False)
    tools: Tools = field(default_factory=Tools, compare=False)
    attempt: Attempt | None = field(default=None, compare=False)
    demo: Demo | None = field(default=None, compare=False)
    listing: Listing = field(default_factory=Listing, compare=False)
    importing: Import | None = field(default=None, compare=False)
    sharing: str = field(default="", compare=False)
    """The address in the share dialog, while that is open."""
    findings: Mapping[type, Finding] = field(default_factory=dict, compare=False)
    """The latest answer to each type of question."""

    @property
    def names(self) -> Names:
        return self.names_at(self.table)

    def names_at(self, table: Table) -> Names:
        own = self.own_names
        return table.guests or (own if table.opponent is Opponent.FRIEND else (own[0], ""))

    @property
    def tables(self) -> tuple[Table, ...]:
        return self.table, *self.shelf

    @property
    def score(self) -> Score:
        return self.scores.get(self.table.pairing, Score())

    @property
    def next_round_due(self) -> bool:
        """A finished game from a link, or one being reviewed, is there to be looked at."""
        finished_here = self.table.scored and bool(self.table.outcome)
        looking_on = self.place is not Place.PLAY or self.sharing or self.table.by_link
        return self.settings.auto_next and finished_here and not looking_on

    @property
    def hint_step(self) -> int:
        """0 until a hint is asked for in this position."""
        asked = self.hint and self.hint[0] == self.table.game and self.table.human_to_move
        return self.hint[1] if self.hint and asked else 0

    def answer_to(self, question: Question[Answer]) -> Answer | None:
        """The answer so far."""
        finding = self.findings.get(type(question))
        return cast("Answer", finding.answer) if finding and finding.question == question else None

    def is_answered(self, question: Question[Any]) -> bool:
        return self.answer_to(question) is not None and self.findings[type(question)].final
