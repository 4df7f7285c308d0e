"""Going through the review of the game at the table."""

from dataclasses import replace
from typing import Any

from inarow.app.actions import open_games
from inarow.app.model.lessons import Demo, Reviewing
from inarow.app.model.state import State
from inarow.game import Game, Point
from inarow.messages.findings import Moment, Review
from inarow.messages.questions import JudgeMove, Question, ReviewGame
from inarow.records.link import Place


def begin(state: State) -> State:
    return replace(state, place=Place.REVIEW, reviewing=Reviewing(), demo=None, refused=None)


def found(state: State) -> Review | None:
    return state.answer_to(ReviewGame(state.table.game))


def moment(state: State) -> Moment | None:
    """The one that the player chose; or, until they choose, the one that matters most."""
    if state.reviewing.position is not None:
        return state.reviewing.moment
    review = found(state)
    return max(review.moments if review else (), key=lambda m: m.decisive, default=None)


def position(state: State) -> int:
    """How many moves are on the board. A missed win is shown before its move, the rest after."""
    if chosen := moment(state):
        return chosen.index + (not chosen.missed and not state.reviewing.trying)
    chosen_position = state.reviewing.position
    return len(state.table.game.moves) if chosen_position is None else chosen_position


def shown(state: State) -> Game:
    return state.table.game.rewind(position(state))


def missed_position(state: State) -> Game | None:
    chosen = moment(state) if state.place is Place.REVIEW else None
    return shown(state) if chosen and chosen.missed else None


def judging(state: State) -> JudgeMove | None:
    return JudgeMove(shown(state), state.reviewing.tried) if state.reviewing.tried else None


def questions(state: State) -> list[Question[Any] | None]:
    return [None if state.reviewing.cancelled else ReviewGame(state.table.game), judging(state)]


def cancel(state: State) -> State:
    return replace(state, reviewing=replace(state.reviewing, cancelled=True))


def resume(state: State) -> State:
    return replace(state, reviewing=replace(state.reviewing, cancelled=False))


def go_to_move(state: State, count: int) -> State:
    """Show the first `count` moves, and the key moment if the last of them is one."""
    count, review = max(0, min(count, len(state.table.game.moves))), found(state)
    there = (m for m in (review.moments if review else ()) if m.index + 1 == count)
    return _choose(state, count, next(there, None))


def step(state: State, count: int) -> State:
    chosen = moment(state)
    return go_to_move(state, (chosen.index + 1 if chosen else position(state)) + count)


def show_me(state: State) -> State:
    chosen = moment(state)
    if not chosen or not (win := chosen.missed or chosen.allowed):
        return state
    state = _choose(state, chosen.index + 1, chosen)
    return replace(state, demo=Demo(shown(state), win.line, step=1))


def try_again(state: State) -> State:
    chosen = moment(state)
    return _choose(state, chosen.index + 1, chosen, trying=True) if chosen else state


def leave_lesson(state: State) -> State:
    return step(state, 0)


def choose_point(state: State, point: Point) -> State:
    game = shown(state)
    if not state.reviewing.trying or state.reviewing.tried or point in game.stones:
        return state
    if game.foul_at(point):
        return replace(state, refused=point)
    return replace(state, reviewing=replace(state.reviewing, tried=point), refused=None)


def play_on(state: State) -> State:
    """From the new attempt, against the same opponent."""
    if not (question := judging(state)):
        return state
    game = question.game
    return open_games.play_from(state, game.play(question.point), state.table.opponent, game.turn)


def _choose(state: State, count: int, chosen: Moment | None, *, trying: bool = False) -> State:
    reviewing = Reviewing(state.reviewing.cancelled, count, chosen, trying)
    findings = {kind: found for kind, found in state.findings.items() if kind is not JudgeMove}
    return replace(state, reviewing=reviewing, findings=findings, demo=None, refused=None)
