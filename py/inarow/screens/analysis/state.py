"""The state of a visit to Analyse. The position is the study's, and every panel shares it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeAlias, cast

from inarow.app.documents.progress import MissedLine
from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.learning.attempts import Attempt
from inarow.app.state import State
from inarow.app.storage.kinds import STUDIES
from inarow.app.storage.library import Absent
from inarow.game import Colour, Game, Point, Setup
from inarow.game.annotations import AnnotationShape
from inarow.game.tree import Line
from inarow.messages.requests import FindDefences, FindLevelMove, FindWin, JudgeMove
from inarow.messages.review import GoodMove, Moment
from inarow.screens.analysis.atlas.book import Atlas
from inarow.screens.analysis.departures import Departure
from inarow.screens.analysis.explorer.state import Exploring
from inarow.screens.analysis.reviewing import Reviewing

Highlight: TypeAlias = Moment | GoodMove
"""A move that the review has something to say about."""


class PanelKind(StrEnum):
    COACH = auto()
    ENGINE = auto()
    NOTES = auto()
    EXPLORER = auto()


@dataclass(frozen=True)
class Selection:
    """What the coach is showing of the last move on the board."""

    topic: Highlight
    attempt: Attempt | None = None
    """A second try, for which the player is back before the moment's mistake."""
    step: int | None = None
    """How far the player has stepped through a line."""


@dataclass(frozen=True)
class PickingPoint:
    """The next point that is chosen is asked about, and not played."""


@dataclass(frozen=True)
class Asking:
    request: FindWin | JudgeMove | FindDefences | FindLevelMove
    step: int | None = None
    """How far the player has stepped through the answer's line."""
    stopped: bool = False
    """Whether the player has stopped the work, and keeps the part of the answer that it found."""
    came_from: "Asking | None" = None
    """If the point in question was chosen on a defence map, closing the answer returns to it."""


@dataclass(frozen=True)
class PositionDraft:
    """The position in the editor."""

    setup: Setup
    brush: Colour = Colour.BLACK


@dataclass(frozen=True)
class Marking:
    """A point that is chosen gets this label or mark. A label with no text is the next letter."""

    shape: AnnotationShape = AnnotationShape.LABEL
    text: str = ""


@dataclass(frozen=True)
class Drill:
    start: Game
    game: Game
    colour: Colour
    """The player's side."""
    asked: int = 0
    right: int = 0
    replies: tuple[Line, ...] = ()
    """Each line that the other side's moves have made so far."""
    missed: bool = False
    """Whether the player has needed more than one try in this position."""
    revealed: bool = False
    wrong: Point | None = None
    repeats: MissedLine | None = None
    """The line that has come back. Such a drill asks for one move."""


Tool: TypeAlias = Selection | PickingPoint | Asking | PositionDraft | Marking | Drill
"""What has taken over the board. It ends when the player goes to another position or panel."""


@dataclass(frozen=True)
class Analysing:
    reviewing: Reviewing
    exploring: Exploring | None = None
    """This is None until the explorer is opened."""
    tool: Tool | None = None
    live: bool = False
    """Whether the engine is looking for the best lines."""
    ranks_fifths: bool = False
    pointed: int | None = None
    """The rank of the engine's line that the player is pointing at."""
    atlas: Atlas | Absent | None = None
    """This is None until it has been downloaded, or that has failed."""
    repertoire: Departure | None = None
    """Where the reviewed game leaves the player's studies, as of when the coach was opened."""


AnalyseState: TypeAlias = State[Analysing]


def study(state: AnalyseState) -> Study:
    return cast("Study", state.library.get(STUDIES, state.visit.document))


def panel(state: AnalyseState) -> PanelKind:
    return PanelKind(state.visit.route.panel)


def tool(state: AnalyseState) -> Tool | None:
    """A tool is put down if another tab moves the study away from its position."""
    held, game = state.own.tool, study(state).game
    match held:
        case Selection():
            is_here = state.own.reviewing.game.moves[: held.topic.index + 1] == game.moves
        case Drill():
            is_here = held.start == game
        case Asking():
            is_here = held.request.game == game
        case _:
            is_here = True
    return held if is_here else None


def with_tool(state: AnalyseState, held: Tool | None) -> AnalyseState:
    """A draft is something that the player has made, so the study stores it."""
    if (draft := held.setup if isinstance(held, PositionDraft) else None) != study(state).draft:
        state = open_studies.store(state, replace(study(state), draft=draft))
    return state.with_own(replace(state.own, tool=held, pointed=None))


def with_study(state: AnalyseState, changed: Study) -> AnalyseState:
    """Show the study after a step or an edit."""
    return with_tool(open_studies.edit(state, study(state), changed), None)
