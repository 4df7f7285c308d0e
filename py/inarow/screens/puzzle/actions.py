"""Solving a puzzle."""

from dataclasses import replace

from inarow.app.documents.progress import FirstTry
from inarow.app.documents.study import Study
from inarow.app.games import today
from inarow.app.learning import dailies, own_mistakes, ratings
from inarow.app.state import Result
from inarow.game import Point
from inarow.messages.results import ProvenResult, Verdict
from inarow.records.links.link import PuzzleGoal
from inarow.screens.puzzle.state import PuzzleState, Solving, demo
from inarow.screens.puzzle.words import MAY_WELL_WIN


def choose_point(state: PuzzleState, point: Point) -> PuzzleState:
    # Showing the solution may have asked about this very move, and a try needs its own answer.
    attempt = state.own.trying(point)
    return attempt.with_verdict(state.with_own(attempt), None)


def take_result(state: PuzzleState, result: Result) -> PuzzleState:
    """A move that is not accepted stays on the board, to be refuted."""
    state, attempt, verdict = state.with_result(result), state.own, result.value
    if not (isinstance(verdict, Verdict) and attempt.tried):
        return state
    puzzle, game = attempt.puzzle, attempt.after
    if not _is_accepted(attempt, verdict):
        in_doubt = puzzle.goal is PuzzleGoal.WIN and verdict.chance >= MAY_WELL_WIN
        return state if in_doubt else _record(state, solved=False)
    if puzzle.goal is PuzzleGoal.WIN:
        game = game.extend(verdict.line[:1])
        if not game.outcome:
            return state.with_own(attempt.at(game))
    state = _record(state.with_own(replace(attempt.at(game), solved=True)), solved=True)
    if attempt.mistake:
        return state
    return dailies.record(state.with_profile(solved=state.profile.solved | {puzzle.id}), puzzle)


def step(state: PuzzleState, count: int) -> PuzzleState:
    shown = demo(state)
    return state.with_own(replace(state.own, step=shown.step_after(count))) if shown else state


def try_again(state: PuzzleState) -> PuzzleState:
    """Take back a wrong try. After seeing the solution, start over."""
    attempt = state.own
    return state.with_own(attempt.at(attempt.game if attempt.tried else attempt.puzzle.game))


def hint(state: PuzzleState) -> PuzzleState:
    """Show where to look. That counts as a miss."""
    return _record(state.with_own(replace(state.own, hinted=True)), solved=False)


def give_up(state: PuzzleState) -> PuzzleState:
    attempt = replace(state.own.at(state.own.game), given_up=True)
    return _record(dailies.record_shown(state.with_own(attempt), attempt.puzzle), solved=False)


def to_analyse(state: PuzzleState) -> Study | None:
    """A puzzle that has only been glanced at does not stand in the way of the last study."""
    attempt = state.own
    glanced_at = attempt == attempt.at(attempt.puzzle.game)
    if glanced_at and state.profile.last_study:
        return None
    return Study.of_game(attempt.game, source=attempt.puzzle.id)


def _is_accepted(attempt: Solving, verdict: Verdict) -> bool:
    if attempt.mistake and attempt.known_move:
        is_proven = attempt.puzzle.goal is PuzzleGoal.DEFEND or verdict.result is ProvenResult.WIN
        return verdict.is_as_good and is_proven
    if attempt.puzzle.goal is PuzzleGoal.WIN or verdict.result is ProvenResult.WIN:
        return verdict.result is ProvenResult.WIN
    # The book knows that every other move loses, even where this device could not prove it.
    # So only a proof can overrule its solution, and an estimate cannot.
    if attempt.tried == attempt.known_move:
        return verdict.result is not ProvenResult.LOSS
    return verdict.holds and (verdict.result is not None or not attempt.known_move)


def _record(state: PuzzleState, *, solved: bool) -> PuzzleState:
    """Only the first result counts: for the rating, or for the day on which a mistake returns."""
    state = today.pass_puzzle(state, state.own.puzzle.link)
    puzzle, progress = state.own.puzzle, state.profile.progress
    if state.own.mistake:
        return own_mistakes.record(state, puzzle.link, solved=solved)
    is_new = puzzle.id not in progress.first_tries and puzzle.id not in state.profile.solved
    if puzzle.rating is None or not is_new:
        return state
    # A try always comes after the earlier ones, even if the device's clock has been put back.
    time = max([int(state.now), *(each.time + 1 for each in progress.first_tries.values())])
    tries = {**progress.first_tries, puzzle.id: FirstTry(time, puzzle.rating, solved)}
    history = ratings.of_puzzles(progress := replace(progress, first_tries=tries))
    change = ratings.latest(history) - ratings.latest(history[:-1])
    return state.with_profile(progress=progress).with_own(replace(state.own, rating_change=change))
