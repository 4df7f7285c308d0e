"""Review all: finds the turning point of each game that the explorer lists, one by one."""

from dataclasses import replace

from inarow.app.state import AnyState, Result
from inarow.game import Colour, Game
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Review
from inarow.screens.analysis.explorer.actions import game_at, open_at
from inarow.screens.analysis.explorer.collections import change, exploring
from inarow.screens.analysis.explorer.state import ReviewingAll, TurningPoint
from inarow.screens.analysis.reviewing import Reviewing, keep_review
from inarow.screens.analysis.state import AnalyseState, PanelKind, panel, study


def begin(state: AnalyseState) -> AnalyseState:
    finder, found = exploring(state).finder, exploring(state).found(study(state).game)
    if not finder:
        return state
    return _go_on(state, ReviewingAll(tuple(found.latest(finder.games, found.total))))


def stop(state: AnalyseState) -> AnalyseState:
    work = _work(state)
    return change(state, reviewing_all=work and replace(work, current=None))


def close(state: AnalyseState) -> AnalyseState:
    return change(state, reviewing_all=None)


def open_row(state: AnalyseState, row: int) -> AnyState:
    """Open a reviewed game at its turning point, with the coach."""
    if not (work := _work(state)) or row >= len(work.done):
        return state
    point = work.done[row]
    opened = open_at(state, work.slots[row], point.number if point else 0, PanelKind.COACH)
    if not point or panel(opened) is not PanelKind.COACH:
        return opened
    played = replace(opened.own.reviewing.played, review=point.evidence)
    return opened.with_own(replace(opened.own, reviewing=Reviewing(played)))


def request(state: AnalyseState) -> ReviewGame | None:
    return work.current.request if (work := _work(state)) and work.current else None


def take_result(state: AnalyseState, result: Result) -> AnalyseState:
    work, review = _work(state), result.value
    if not (work and work.current and result.final and isinstance(review, Review)):
        return state
    if result.request != work.current.request:
        return state
    state = keep_review(state, work.current.played, review)
    return _go_on(
        state, replace(work, done=(*work.done, _turning_point(work.current.game, review)))
    )


def _work(state: AnalyseState) -> ReviewingAll | None:
    return state.own.exploring.reviewing_all if state.own.exploring else None


def _go_on(state: AnalyseState, work: ReviewingAll) -> AnalyseState:
    """Go to the next game that needs a review. The one on the board may have had it already."""
    done = list(work.done)
    for slot in work.slots[len(done) :]:
        found = game_at(state, slot)
        current = Reviewing.of(state, found[1]) if found else None
        if not (current and current.game.moves):
            done.append(None)
        elif state.is_answered(current.request) and (review := state.result_of(current.request)):
            done.append(_turning_point(current.game, review))
        else:
            return change(state, reviewing_all=ReviewingAll(work.slots, current, tuple(done)))
    return change(state, reviewing_all=ReviewingAll(work.slots, None, tuple(done)))


def _turning_point(game: Game, review: Review) -> TurningPoint | None:
    if (index := review.turning_point) is None:
        return None
    colour, chances = game.colour_of(index), review.chances[index : index + 2]
    before, after = (
        each if colour is Colour.BLACK else 1 - each for each in chances if each is not None
    )
    return TurningPoint(index + 1, colour, game.moves[index], before, after, review.evidence)
