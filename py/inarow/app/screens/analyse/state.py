"""The state of a visit to Analyse, and what follows from it."""

from dataclasses import dataclass, replace
from typing import TypeAlias, cast

from inarow.app import open_studies
from inarow.app.documents.study import Study
from inarow.app.scene import overlays
from inarow.app.scene.demo import Demo
from inarow.app.screens.table import Questions
from inarow.app.state import State
from inarow.game import Colour, Setup
from inarow.messages.questions import FindChoices, FindDefences, FindWin, JudgeMove


@dataclass(frozen=True)
class PickingPoint:
    """The next point that is chosen is asked about, and not played."""


@dataclass(frozen=True)
class Asking:
    question: FindWin | JudgeMove | FindDefences
    step: int | None = None
    """How far the player has stepped through the answer's line."""
    stopped: bool = False
    """Whether the player has stopped the work, and keeps the part of the answer that it found."""


@dataclass(frozen=True)
class Draft:
    """The position in the editor."""

    setup: Setup
    brush: Colour = Colour.BLACK


Tool: TypeAlias = PickingPoint | Asking | Draft


@dataclass(frozen=True)
class Analysing:
    live: bool = False
    tool: Tool | None = None


AnalyseState: TypeAlias = State[Analysing]


def study(state: AnalyseState) -> Study:
    return cast("Study", state.library.studies[state.visit.document])


def tool(state: AnalyseState) -> Tool | None:
    """A question ends if another tab moves the study away from its position."""
    held = state.own.tool
    return None if isinstance(held, Asking) and held.question.game != study(state).game else held


def with_tool(state: AnalyseState, held: Tool | None) -> AnalyseState:
    """A draft is something that the player has made, so the study stores it."""
    if (draft := held.setup if isinstance(held, Draft) else None) != study(state).draft:
        state = open_studies.store(state, replace(study(state), draft=draft))
    return state.with_own(replace(state.own, tool=held))


def shows_defences(state: AnalyseState) -> bool:
    return isinstance(held := tool(state), Asking) and isinstance(held.question, FindDefences)


def choices_question(state: AnalyseState) -> FindChoices:
    return FindChoices(study(state).game, state.settings.lines)


def searches(state: AnalyseState) -> Questions:
    """Return the questions that the player has asked."""
    held = tool(state)
    paused = state.hidden or isinstance(held, Draft) or study(state).game.outcome
    return [
        choices_question(state) if state.own.live and not paused else None,
        held.question if isinstance(held, Asking) and not held.stopped else None,
    ]


def questions(state: AnalyseState) -> Questions:
    return [*searches(state), overlays.survey_question(state.settings, study(state).game)]


def demo(state: AnalyseState) -> Demo | None:
    if not isinstance(held := tool(state), Asking):
        return None
    if isinstance(question := held.question, FindDefences):
        return None
    if isinstance(question, FindWin):
        search = state.answer_to(question)
        return Demo(question.game, search.win.line, held.step) if search and search.win else None
    verdict = state.answer_to(question)
    return Demo(question.game, (question.point, *verdict.line), held.step) if verdict else None
