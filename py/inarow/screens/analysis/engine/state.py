"""What the engine has been asked, and what it has answered."""

from typing import Final

from inarow.app.learning.attempts import Attempt
from inarow.app.routing.table import Requests
from inarow.app.scene.demo import Demo
from inarow.messages.requests import (
    FindChoices,
    FindDefences,
    FindLevelMove,
    FindWin,
    is_fifth_move,
)
from inarow.messages.results import Choices, Win
from inarow.screens.analysis.state import (
    AnalyseState,
    Asking,
    PanelKind,
    PickingPoint,
    PositionDraft,
    panel,
    study,
    tool,
)

_FIFTH_MOVES: Final = 10
"""Taraguchi-10 has the most offers of any opening rule."""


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
    is_shown = panel(state) is PanelKind.ENGINE and not isinstance(held, PositionDraft)
    paused = state.hidden or not is_shown or study(state).game.outcome
    return [
        choices_request(state) if state.own.live and not paused else None,
        held.request if isinstance(held, Asking) and not held.stopped else None,
    ]


def proven_win(state: AnalyseState) -> Win | None:
    """Return the win that the answer on show proves, for either side."""
    if not isinstance(held := tool(state), Asking):
        return None
    if isinstance(held.request, FindDefences | FindLevelMove):
        return None
    if isinstance(held.request, FindWin):
        return search.win if (search := state.result_of(held.request)) else None
    return verdict.win if (verdict := state.result_of(held.request)) else None


def demo(state: AnalyseState) -> Demo | None:
    if not isinstance(held := tool(state), Asking):
        return None
    if isinstance(request := held.request, FindDefences | FindLevelMove):
        return None
    if isinstance(request, FindWin):
        search = state.result_of(request)
        return Demo(request.game, search.win.line, held.step) if search and search.win else None
    return Attempt(request.game, tried=request.point).demo(state, held.step)


def choices(state: AnalyseState) -> Choices | None:
    return state.result_of(choices_request(state))
