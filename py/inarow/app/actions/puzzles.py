"""Solving a puzzle. The solver judges each try, so any proven win is accepted."""

from dataclasses import replace
from datetime import date
from typing import Any

from inarow.app.model.lessons import Attempt, Demo
from inarow.app.model.state import State
from inarow.game import Point
from inarow.messages.findings import Concern, Hint, Result, Verdict
from inarow.messages.questions import FindHint, JudgeMove, Question
from inarow.records.link import Goal, Place
from inarow.records.puzzles import Puzzle, book, daily


def begin(state: State, puzzle: Puzzle) -> State:
    return replace(_update(state, Attempt(puzzle, puzzle.game)), place=Place.PUZZLE)


def begin_next(state: State) -> State:
    """The first unsolved puzzle after this one, going round to the start."""
    after = (state.attempt and state.attempt.puzzle.number) or 0
    puzzles = book()[after:] + book()[:after]
    return begin(state, next((p for p in puzzles if p.id not in state.solved), puzzles[0]))


def begin_daily(state: State, today: date) -> State:
    return begin(state, daily(today))


def questions(state: State) -> list[Question[Any] | None]:
    attempt = state.attempt
    if attempt and attempt.tried and not attempt.verdict:
        return [JudgeMove(attempt.game, attempt.tried)]
    return [FindHint(attempt.game)] if attempt and attempt.given_up and not state.demo else []


def choose_point(state: State, point: Point) -> State:
    attempt = state.attempt
    if not attempt or attempt.tried or attempt.solved or attempt.given_up:
        return state
    if point in attempt.game.stones:
        return state
    if attempt.game.foul_at(point):
        return replace(state, refused=point)
    return _update(state, replace(attempt, tried=point))


def take_verdict(state: State, verdict: Verdict) -> State:
    if not (attempt := state.attempt) or not attempt.tried:
        return state
    puzzle, game = attempt.puzzle, attempt.game.play(attempt.tried)
    if puzzle.goal is Goal.DEFEND:
        # The book knows that every other move loses, even where this device could not prove it.
        is_the_one = verdict.result is not None or puzzle.solution in (None, attempt.tried)
        accepted = solved = verdict.result is not Result.LOSS and is_the_one
    else:
        accepted = verdict.result is Result.WIN
        game = game.extend(verdict.line[:1]) if accepted else game
        solved = accepted and bool(game.outcome)
    if not accepted:
        refutation = Demo.whole(attempt.game, (attempt.tried, *verdict.line))
        return replace(_update(state, replace(attempt, verdict=verdict)), demo=refutation)
    state = _update(state, Attempt(puzzle, game, solved=solved))
    return replace(state, solved=state.solved | {puzzle.id}) if solved else state


def try_again(state: State) -> State:
    """Take back a wrong try. After seeing the solution, start over."""
    if not (attempt := state.attempt):
        return state
    game = attempt.game if attempt.verdict else attempt.puzzle.game
    return _update(state, Attempt(attempt.puzzle, game))


def give_up(state: State) -> State:
    if not (attempt := state.attempt):
        return state
    return _update(state, Attempt(attempt.puzzle, attempt.game, given_up=True))


def take_solution(state: State, hint: Hint) -> State:
    if not (attempt := state.attempt):
        return state
    move = attempt.puzzle.solution if attempt.game == attempt.puzzle.game else None
    line = hint.win.line if hint.win and hint.concern is Concern.OWN_WIN else (move or hint.move,)
    return replace(state, demo=Demo.whole(attempt.game, line))


def _update(state: State, attempt: Attempt) -> State:
    return replace(state, attempt=attempt, demo=None, refused=None)
