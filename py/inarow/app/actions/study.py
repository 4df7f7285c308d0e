"""Analyse: moving about in a game and its variations, and asking about positions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from inarow.app.actions import open_games
from inarow.app.model.state import State
from inarow.app.model.study import Study, Tools
from inarow.game import PASS, Game, Point
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line
from inarow.messages.questions import FindChoices, FindWin, JudgeMove, Question
from inarow.records.link import Place


def begin(state: State, game: Game) -> State:
    """Study this game. Variations and comments on the same start are kept."""
    study, earlier = Study.of(game), state.study
    if earlier and earlier.game.rewind(0) == game.rewind(0):
        one_line = len(earlier.tree.main_line()) == len(earlier.tree) and not earlier.tree.comments
        if earlier.tree.has(game.moves) or not one_line:
            study = earlier.at(game.moves)
    return take_up(state, study)


def take_up(state: State, study: Study) -> State:
    return replace(_change(state, lambda _: study), place=Place.ANALYSE)


def current(state: State) -> Study:
    return state.study or Study.of(state.table.game)


def choices(state: State) -> FindChoices:
    return FindChoices(current(state).game, state.settings.lines)


def questions(state: State) -> list[Question[Any] | None]:
    running = state.tools.live and not (state.hidden or state.tools.draft)
    wants_choices = running and not current(state).game.outcome
    return [choices(state) if wants_choices else None, state.tools.question]


def choose_point(state: State, point: Point) -> State:
    game = current(state).game
    if state.demo:
        return close_answer(state)
    if game.outcome or point in game.stones:
        return state
    if game.foul_at(point) and (state.tools.asking_why or not state.settings.fouls_lose):
        return replace(state, refused=point)
    if state.tools.asking_why:
        return _ask(state, JudgeMove(game, point))
    return go_to(state, (*game.moves, point))


def pass_turn(state: State) -> State:
    game = current(state).game
    return go_to(state, (*game.moves, PASS)) if game.may_pass else state


def go_to(state: State, moves: Line) -> State:
    return _change(state, lambda study: study.at(moves))


def step(state: State, count: int) -> State:
    study = current(state)
    return go_to(state, study.line[: max(0, len(study.game.moves) + count)])


def cut(state: State) -> State:
    return _change(state, Study.cut)


def turn(state: State, symmetry: Symmetry) -> State:
    return _change(state, lambda study: study.turned(symmetry))


def start_live(state: State) -> State:
    return replace(state, tools=replace(state.tools, live=True))


def stop(state: State) -> State:
    """Stop whatever is being worked out. What was found so far stays."""
    question = state.tools.question
    kept = question if question and state.is_answered(question) else None
    return replace(state, tools=replace(state.tools, live=False, question=kept))


def find_win(state: State) -> State:
    return _ask(state, FindWin(current(state).game))


def ask_why(state: State) -> State:
    asking = not state.tools.asking_why
    state = close_answer(state)
    return replace(state, tools=replace(state.tools, asking_why=asking))


def close_answer(state: State) -> State:
    return _change(state, lambda study: study)


def toggle_numbers(state: State) -> State:
    return replace(state, settings=replace(state.settings, numbers=not state.settings.numbers))


def play_computer(state: State) -> State:
    """The player takes the side to move."""
    game = current(state).game
    return open_games.play_from(state, game, open_games.computer_for(state, game.rules), game.turn)


def _ask(state: State, question: FindWin | JudgeMove) -> State:
    state = close_answer(state)
    findings = {kind: f for kind, f in state.findings.items() if kind is not type(question)}
    return replace(state, tools=replace(state.tools, question=question), findings=findings)


def _change(state: State, change: Callable[[Study], Study]) -> State:
    study, tools = change(current(state)), Tools(live=state.tools.live)
    return replace(state, study=study, tools=tools, demo=None, refused=None)
