"""What a player can do in the coach's panel."""

from dataclasses import replace

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.games import open_games
from inarow.app.learning import own_mistakes
from inarow.app.learning.attempts import Attempt
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Result
from inarow.app.storage.kinds import STUDIES
from inarow.game import TIC_TAC_TOE, Point
from inarow.messages.requests import SecondTry
from inarow.messages.review import Moment, Review
from inarow.screens.analysis import departures
from inarow.screens.analysis.atlas.book import RENJU_ATLAS, position_in
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.departures import Departure
from inarow.screens.analysis.reviewing import Reviewing, keep_review
from inarow.screens.analysis.state import (
    AnalyseState,
    Highlight,
    PanelKind,
    Selection,
    panel,
    study,
    tool,
    with_study,
    with_tool,
)


def start(state: AnalyseState) -> AnalyseState:
    """Review the study's game as it now is. What is known of the same game stays."""
    played, earlier = Reviewing.of(state, study(state)).played, state.own.reviewing.played
    played = earlier if played.contest == earlier.contest else played
    repertoire = departures.from_repertoire(state, played.game)
    return state.with_own(replace(state.own, reviewing=Reviewing(played), repertoire=repertoire))


def stop(state: AnalyseState) -> AnalyseState:
    stopped = replace(state.own.reviewing, is_wanted=False)
    return state.with_own(replace(state.own, reviewing=stopped))


def take_result(state: AnalyseState, result: Result) -> AnalyseState:
    """Keep a finished review with its game. A verdict that has changed does not stay on show."""
    reviewing, answer = state.own.reviewing, result.value
    if result.request != reviewing.request or not isinstance(answer, Review):
        return state
    state = keep_review(state.with_result(result), reviewing.played, answer)
    if result.final and (reader := review.voice(state).reader) and answer.advice:
        state = own_mistakes.collect(state, reviewing.played, answer.advice[reader])
    held = tool(state)
    if result.final and not held and _asks_why_on_three_by_three(state, answer):
        return show_lesson(state)
    is_stale = (
        isinstance(held, Selection) and answer.advice and held.topic not in review.topics(state)
    )
    return with_tool(state, None) if is_stale else state


def _asks_why_on_three_by_three(state: AnalyseState, found: Review) -> bool:
    """A child who has lost at tic-tac-toe needs no story, only the square to block."""
    game, reader = state.own.reviewing.game, review.voice(state).reader
    is_looking = panel(state) is PanelKind.COACH and study(state).game.moves == game.moves
    has_lost = reader is not None and found.story.winner is reader.other
    return game.rules == TIC_TAC_TOE and has_lost and is_looking


def show_topic(state: AnalyseState, topic: Highlight | None) -> AnalyseState:
    if not topic or not review.is_in_study(state):
        return state
    there = study(state).at(state.own.reviewing.game.moves[: topic.index + 1])
    return with_tool(with_study(state, there), Selection(topic))


def show_lesson(state: AnalyseState) -> AnalyseState:
    return show_topic(state, review.lesson(state))


def show_departure(state: AnalyseState, departure: Departure) -> AnyState:
    """Open the study that the game left, or else the atlas, at the last position that it has."""
    moves = departure.position.moves
    if not departure.study:
        state = with_study(state, study(state).at(moves)) if review.is_in_study(state) else state
        route = state.visit.route._replace(panel=PanelKind.EXPLORER, collection=RENJU_ATLAS)
        return table.go_to(state, route)
    own = state.library.get(STUDIES, departure.study.id)
    if isinstance(own, Study) and (there := position_in(own, departure.position)):
        state = open_studies.store(state, there)
    return table.go_to(state, Route(Place.ANALYSE, departure.study.id, panel=PanelKind.NOTES))


def show_me(state: AnalyseState) -> AnalyseState:
    topic = review.topic(state)
    return with_tool(state, Selection(topic, step=1) if topic else None)


def try_again(state: AnalyseState, point: Point | None = None) -> AnalyseState:
    """Go back before the chosen move, and try `point` there if one is given."""
    if not isinstance(topic := review.topic(state), Moment):
        return state
    game = state.own.reviewing.game
    second_try = SecondTry(game.moves[topic.index], topic.instead)
    attempt = Attempt(game.rewind(topic.index), tried=point, second_try=second_try)
    return with_tool(state, Selection(topic, attempt))


def leave_lesson(state: AnalyseState) -> AnalyseState:
    return show_topic(state, review.topic(state))


def study_idea(state: AnalyseState) -> AnyState:
    return table.go_to(state, Route(Place.LESSON, review.lesson_id(state)))


def play_on(state: AnalyseState) -> AnyState:
    """Begin a practice game from the second try, against the same opponent."""
    if not (attempt := review.attempt(state)):
        return state
    opponent = state.own.reviewing.played.opponent
    return open_games.play_from(state, attempt.after, opponent, attempt.game.turn)
