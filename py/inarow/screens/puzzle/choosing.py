"""Beginning a puzzle."""

from contextlib import suppress
from dataclasses import replace

from inarow.app.documents.progress import OwnMistake
from inarow.app.games import today
from inarow.app.learning import dailies, own_mistakes, repeating
from inarow.app.learning.choosing import next_puzzle
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route, Series
from inarow.app.state import AnyState
from inarow.game import Rules
from inarow.records.links.link import REFUSALS, Link, parse_link
from inarow.records.links.puzzle_book import look_up
from inarow.records.links.puzzles import Puzzle, Theme, puzzle_link
from inarow.screens.puzzle.state import PuzzleState, Solving


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    """With no puzzle and no series, return to the last rated puzzle if it has not been tried."""
    if route.document:
        puzzle = _linked(route.document)
        return begin(state, puzzle, route.series or PuzzleSource.RATED) if puzzle else None
    if route.series:
        return _begin_next(state, route.series)
    if link and link.game.outcome:  # There is nothing to solve.
        return table.go_to(state, Route(Place.PLAY), link)
    if link and link.game.stones:
        return begin(state, look_up(puzzle_link(link.game, link.goal)), PuzzleSource.RATED)
    profile, last = state.profile, _linked(state.profile.last_puzzle)
    if last and last.id not in profile.solved and last.id not in profile.progress.first_tries:
        return begin(state, last, PuzzleSource.RATED)
    return _begin_next(state, PuzzleSource.RATED)


def begin(state: AnyState, puzzle: Puzzle, series: Series) -> PuzzleState:
    is_own = series in (PuzzleSource.MISTAKES, PuzzleSource.TODAY)
    found = own_mistakes.find(state, puzzle.link)
    mistake = found if is_own and isinstance(found, OwnMistake) else None
    if series is PuzzleSource.RATED and puzzle.rating is not None:
        state = state.with_profile(last_puzzle=puzzle.link)
    attempt = Solving(puzzle.game, puzzle, series, mistake)
    return state.visiting(Route(Place.PUZZLE, puzzle.link, series), attempt)


def begin_next(state: PuzzleState) -> AnyState:
    return _begin_next(state, state.own.series, state.own)


def retire_mistake(state: PuzzleState) -> AnyState:
    mistake = state.own.mistake
    return repeating.retire(state, state.own.series, mistake) if mistake else state


def choose_game(state: PuzzleState, rules: Rules) -> AnyState:
    state = state.with_profile(progress=replace(state.profile.progress, game=rules))
    return _begin_next(state, PuzzleSource.RATED)


def choose_series(state: PuzzleState, series: Series) -> AnyState:
    return _begin_next(state, series, state.own)


def _begin_next(state: AnyState, series: Series, after: Solving | None = None) -> AnyState:
    """Go back to Learn when there is no mistake or daily puzzle left for today."""
    last = after.puzzle if after else None
    if series is PuzzleSource.TODAY:
        return table.go_to(today.pass_puzzle(state, last.link if last else ""), today.GO_ON)
    if series is PuzzleSource.MISTAKES:
        return repeating.begin_next(state, series, after.mistake if after else None)
    if series is PuzzleSource.DAILY:
        todays = list(dailies.todays(state).items())
        passed = next((i + 1 for i, (_, each) in enumerate(todays) if each == last), 0)
        closed = dailies.solved(state) | dailies.shown(state)
        waiting = (each for key, each in todays[passed:] if key not in closed)
    else:
        theme = series if isinstance(series, Theme) else None
        return begin(state, next_puzzle(state, theme, last), series)
    puzzle = next(waiting, None)
    return begin(state, puzzle, series) if puzzle else table.go_to(state, Route(Place.LEARN))


def _linked(text: str) -> Puzzle | None:
    with suppress(*REFUSALS):
        link = parse_link(text)
        if link.game.stones and not link.game.outcome:
            return look_up(puzzle_link(link.game, link.goal))
    return None
