"""Choosing a puzzle, and solving it."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from inarow.app import game_links
from inarow.app.documents.study import Study
from inarow.app.screens.puzzle.state import NAME, Attempt, PuzzleState, demo
from inarow.app.state import AnyState, Finding, local_day
from inarow.game import Point
from inarow.messages.findings import Result, Verdict
from inarow.records.link import DEFAULT_SCREEN, REFUSALS, Goal, Link, parse_link
from inarow.records.puzzles import Puzzle, book, daily


def enter(state: AnyState) -> AnyState:
    """Return to the last puzzle if it is unsolved, and otherwise begin the next one."""
    last = _linked(state.profile.last_puzzle)
    if last and last.id not in state.profile.solved:
        return begin(state, last)
    return _begin_after(state, last)


def resume(state: AnyState, link: str) -> AnyState | None:
    puzzle = _linked(link)
    return begin(state, puzzle) if puzzle else None


def open_link(state: AnyState, link: Link) -> AnyState:
    if link.game.outcome:  # There is nothing to solve.
        return game_links.open_link(state, replace(link, screen=DEFAULT_SCREEN))
    return begin(state, Puzzle.of(link.game, link.goal))


def begin(state: AnyState, puzzle: Puzzle) -> PuzzleState:
    state = state.with_profile(last_puzzle=puzzle.link)
    return state.visiting(NAME, Attempt(puzzle, puzzle.game), puzzle.link)


def begin_next(state: PuzzleState) -> PuzzleState:
    return _begin_after(state, state.own.puzzle)


def begin_daily(state: AnyState) -> PuzzleState:
    return begin(state, daily(date.fromisoformat(local_day(state.now))))


def choose_point(state: PuzzleState, point: Point) -> PuzzleState:
    attempt = state.own
    if attempt.tried or attempt.solved or attempt.given_up or point in attempt.game.stones:
        return state
    if attempt.game.foul_at(point):
        return state.with_visit(refused=(attempt.game, point))
    return state.with_own(replace(attempt, tried=point))


def take_answer(state: PuzzleState, finding: Finding) -> PuzzleState:
    attempt, verdict = state.own, finding.answer
    if not (isinstance(verdict, Verdict) and attempt.tried):
        return state.with_finding(finding)
    puzzle, game = attempt.puzzle, attempt.game.play(attempt.tried)
    if puzzle.goal is Goal.DEFEND:
        # The book knows that every other move loses, even where this device could not prove it.
        is_the_one = verdict.result is not None or puzzle.solution in (None, attempt.tried)
        accepted = solved = verdict.holds and is_the_one
    else:
        accepted = verdict.result is Result.WIN
        game = game.extend(verdict.line[:1]) if accepted else game
        solved = accepted and bool(game.outcome)
    if not accepted:
        return state.with_own(replace(attempt, verdict=verdict))
    state = state.with_own(Attempt(puzzle, game, solved=solved))
    return state.with_profile(solved=state.profile.solved | {puzzle.id}) if solved else state


def step(state: PuzzleState, count: int) -> PuzzleState:
    shown = demo(state)
    return state.with_own(replace(state.own, step=shown.step_after(count))) if shown else state


def try_again(state: PuzzleState) -> PuzzleState:
    """Take back a wrong try. After seeing the solution, start over."""
    attempt = state.own
    game = attempt.game if attempt.verdict else attempt.puzzle.game
    return state.with_own(Attempt(attempt.puzzle, game))


def give_up(state: PuzzleState) -> PuzzleState:
    return state.with_own(Attempt(state.own.puzzle, state.own.game, given_up=True))


def to_analyse(state: PuzzleState) -> Study | None:
    """A puzzle that has only been glanced at does not stand in the way of the last study."""
    attempt = state.own
    glanced_at = attempt == Attempt(attempt.puzzle, attempt.puzzle.game)
    if glanced_at and state.profile.last_study:
        return None
    return Study.of_game(attempt.game, source=attempt.puzzle.id)


def _begin_after(state: AnyState, last: Puzzle | None) -> PuzzleState:
    """Begin the first unsolved puzzle after this one, going round to the start."""
    after = (last and last.number) or 0
    puzzles = book()[after:] + book()[:after]
    return begin(state, next((p for p in puzzles if p.id not in state.profile.solved), puzzles[0]))


def _linked(text: str) -> Puzzle | None:
    with suppress(*REFUSALS):
        link = parse_link(text)
        return None if link.game.outcome else Puzzle.of(link.game, link.goal)
    return None
