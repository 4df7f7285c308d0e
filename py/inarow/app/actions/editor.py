"""The position editor. Its draft replaces the study only once it is a possible position."""

from dataclasses import replace

from inarow.app.actions import study
from inarow.app.model.state import State
from inarow.game import Colour, Game, Point, Setup, SetupError


def begin(state: State) -> State:
    return _draft(study.close_answer(state), study.current(state).game.as_position().start)


def choose_point(state: State, point: Point) -> State:
    """Place a stone of the chosen colour, or take one away."""
    draft = state.tools.draft or Setup()
    stones = draft.stones()
    if stones.pop(point, None) is not state.tools.brush:
        stones[point] = state.tools.brush
    return _draft(state, Setup.of(stones, draft.turn))


def choose_brush(state: State, colour: Colour) -> State:
    return replace(state, tools=replace(state.tools, brush=colour))


def choose_turn(state: State, colour: Colour) -> State:
    return _draft(state, replace(state.tools.draft or Setup(), turn=colour))


def clear(state: State) -> State:
    return _draft(state, Setup())


def objection(state: State) -> SetupError | None:
    try:
        (state.tools.draft or Setup()).check(study.current(state).game.rules)
    except SetupError as error:
        return error
    return None


def finish(state: State) -> State:
    game, draft = study.current(state).game, state.tools.draft
    if not draft or objection(state):
        return state
    unchanged = draft == game.as_position().start
    return study.begin(state, game if unchanged else Game(game.rules, start=draft))


def _draft(state: State, draft: Setup) -> State:
    return replace(state, tools=replace(state.tools, draft=draft))
