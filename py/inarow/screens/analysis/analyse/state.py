"""The state of a visit to Analyse, and what follows from it."""

from dataclasses import dataclass, replace
from typing import Final, TypeAlias, cast

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.learning.attempts import Attempt
from inarow.app.routing.table import Requests
from inarow.app.scene import overlays
from inarow.app.scene.demo import Demo
from inarow.app.state import State
from inarow.app.storage.kinds import STUDIES
from inarow.game import Colour, Game, Point, Setup
from inarow.game.annotations import AnnotationShape
from inarow.game.tree import Line
from inarow.messages.requests import FindChoices, FindDefences, FindWin, JudgeMove, is_fifth_move
from inarow.messages.results import Win

_FIFTH_MOVES: Final = 10
"""Taraguchi-10 has the most offers of any opening rule."""


@dataclass(frozen=True)
class PickingPoint:
    """The next point that is chosen is asked about, and not played."""


@dataclass(frozen=True)
class Asking:
    request: FindWin | JudgeMove | FindDefences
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


Tool: TypeAlias = PickingPoint | Asking | PositionDraft | Marking | Drill


@dataclass(frozen=True)
class Analysing:
    live: bool = False
    tool: Tool | None = None
    ranks_fifths: bool = False


AnalyseState: TypeAlias = State[Analysing]


def study(state: AnalyseState) -> Study:
    return cast("Study", state.library.get(STUDIES, state.visit.document))


def tool(state: AnalyseState) -> Tool | None:
    """A question or a drill ends if another tab moves the study away from its position."""
    held, game = state.own.tool, study(state).game
    if isinstance(held, Drill):
        return held if held.start == game else None
    return None if isinstance(held, Asking) and held.request.game != game else held


def with_tool(state: AnalyseState, held: Tool | None) -> AnalyseState:
    """A draft is something that the player has made, so the study stores it."""
    if (draft := held.setup if isinstance(held, PositionDraft) else None) != study(state).draft:
        state = open_studies.store(state, replace(study(state), draft=draft))
    return state.with_own(replace(state.own, tool=held))


def defence_map(state: AnalyseState) -> Asking | None:
    """Return the defence map that is on show, or on which the point in question was chosen."""
    if not isinstance(held := tool(state), Asking):
        return None
    return held if isinstance(held.request, FindDefences) else held.came_from


def asks_about_points(state: AnalyseState) -> bool:
    """Whether a point that is chosen is judged, and not played."""
    return isinstance(tool(state), PickingPoint) or bool(defence_map(state))


def shows_fifths(state: AnalyseState) -> bool:
    return state.own.ranks_fifths and is_fifth_move(study(state).game)


def choices_request(state: AnalyseState) -> FindChoices:
    count = _FIFTH_MOVES if shows_fifths(state) else state.settings.lines
    return FindChoices(study(state).game, count)


def searches(state: AnalyseState) -> Requests:
    """Return the requests for the searches that the player has started."""
    held = tool(state)
    paused = state.hidden or isinstance(held, PositionDraft | Drill) or study(state).game.outcome
    return [
        choices_request(state) if state.own.live and not paused else None,
        held.request if isinstance(held, Asking) and not held.stopped else None,
    ]


def requests(state: AnalyseState) -> Requests:
    return [*searches(state), overlays.survey_request(state.settings, study(state).game)]


def proven_win(state: AnalyseState) -> Win | None:
    """Return the win that the answer on show proves, for either side."""
    if not isinstance(held := tool(state), Asking) or isinstance(held.request, FindDefences):
        return None
    if isinstance(held.request, FindWin):
        return search.win if (search := state.result_of(held.request)) else None
    return verdict.win if (verdict := state.result_of(held.request)) else None


def demo(state: AnalyseState) -> Demo | None:
    if not isinstance(held := tool(state), Asking):
        return None
    if isinstance(request := held.request, FindDefences):
        return None
    if isinstance(request, FindWin):
        search = state.result_of(request)
        return Demo(request.game, search.win.line, held.step) if search and search.win else None
    return Attempt(request.game, tried=request.point).demo(state, held.step)
