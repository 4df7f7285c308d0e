"""The position editor. A position that has been changed becomes a new study."""

from dataclasses import replace

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.game import Colour, Game, Point, Setup, SetupError
from inarow.screens.analysis.state import (
    AnalyseState,
    PositionDraft,
    study,
    tool,
    with_tool,
)


def begin(state: AnalyseState) -> AnalyseState:
    return with_tool(state, PositionDraft(study(state).game.as_position().start))


def choose_point(state: AnalyseState, draft: PositionDraft, point: Point) -> AnalyseState:
    """Place a stone of the chosen colour, or take one away."""
    stones = draft.setup.stones()
    if stones.pop(point, None) is not draft.brush:
        stones[point] = draft.brush
    return with_tool(state, replace(draft, setup=Setup.of(stones, draft.setup.turn)))


def choose_brush(state: AnalyseState, colour: Colour) -> AnalyseState:
    return with_tool(state, replace(_draft(state), brush=colour))


def choose_turn(state: AnalyseState, colour: Colour) -> AnalyseState:
    draft = _draft(state)
    return with_tool(state, replace(draft, setup=replace(draft.setup, turn=colour)))


def clear(state: AnalyseState) -> AnalyseState:
    return with_tool(state, replace(_draft(state), setup=Setup()))


def objection(state: AnalyseState) -> SetupError | None:
    try:
        _draft(state).setup.check(study(state).game.rules)
    except SetupError as error:
        return error
    return None


def finish(state: AnalyseState) -> AnalyseState:
    game, setup = study(state).game, _draft(state).setup
    if setup == game.as_position().start:
        return with_tool(state, None)
    state, new = with_tool(state, None), Study.of_game(Game(game.rules, start=setup))
    return open_studies.analyse(state, open_studies.keep(state, new) if setup.stones() else new)


def _draft(state: AnalyseState) -> PositionDraft:
    held = tool(state)
    return held if isinstance(held, PositionDraft) else PositionDraft(Setup())
