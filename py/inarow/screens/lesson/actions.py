"""Beginning a lesson, working through its steps, and leaving it."""

from dataclasses import replace
from functools import partial
from typing import Final

from inarow.app.frame import notices
from inarow.app.learning.themes import theme_of_lesson
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice, Result
from inarow.app.waiting.alarms import Alarm
from inarow.game import Game, Move, Point
from inarow.game.threats import threats_on_board
from inarow.lessons import course
from inarow.lessons.model import Find, LessonGoal, Play, Quiz
from inarow.lessons.patterns import wins_at_once
from inarow.lessons.placement import PLACEMENT, START_BY_SCORE
from inarow.messages.results import ProvenResult, Verdict, Win, WinType
from inarow.records.links.link import Link, LinkError, LinkFault
from inarow.screens.lesson.state import Learning, LessonPhase, LessonState, following
from inarow.words import problems
from inarow.words.notices import Topic

REPLY_SECONDS: Final = 1.2
"""The reply waits this long, so that the learner sees what their own move made."""


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    """With no lesson named, begin the first that has not been finished.

    A step that the lesson does not have stands for its last. The placement starts over.
    """
    named = route.document or (link.lesson if link else "")
    to_do = (each for each in course.lessons() if each.id not in state.profile.lessons)
    if lesson := course.find(named) if named else next(to_do, course.lessons()[0]):
        index = min(link.step, len(lesson.steps)) - 1 if link and lesson is not PLACEMENT else 0
        return state.visiting(Route(Place.LESSON, lesson.id), Learning.of(lesson, index))
    if route.document:
        return None
    cause = partial(problems.cause, LinkError(LinkFault.BAD_VALUE, "lesson", named))
    return notices.tell(leave(state), Notice(Topic.LINK_REFUSED, cause))


def leave(state: AnyState) -> AnyState:
    return table.go_to(state, Route(Place.LEARN))


def begin_following(state: LessonState) -> AnyState:
    lesson = following(state)
    return table.go_to(state, Route(Place.LESSON, lesson.id)) if lesson else leave(state)


def practise(state: LessonState) -> AnyState:
    return table.go_to(state, Route(Place.PUZZLE, series=theme_of_lesson(state.own.lesson.id)))


def go_on(state: LessonState) -> LessonState:
    """Go to the next step, or after the last one to the end of the lesson."""
    attempt = state.own
    lesson, index = attempt.lesson, attempt.index + 1
    score = attempt.score + (attempt.phase is LessonPhase.SOLVED)
    if index < len(lesson.steps):
        return state.with_own(Learning.of(lesson, index, score))
    if attempt.is_placement:
        progress = replace(state.profile.progress, start=START_BY_SCORE[score])
        state = state.with_profile(progress=progress)
    return _with_attempt(state, replace(attempt, phase=LessonPhase.FINISHED, score=score))


def go_back(state: LessonState) -> LessonState:
    return state.with_own(Learning.of(state.own.lesson, state.own.index - 1))


def try_again(state: LessonState) -> LessonState:
    """Take back the wrong move, and keep the right ones before it."""
    return state.with_own(replace(state.own.trying(None), phase=LessonPhase.ASKING))


def show_answer(state: LessonState) -> LessonState:
    return state.with_own(replace(try_again(state).own, wants_answer=True))


def choose(state: LessonState, index: int) -> LessonState:
    """Answer a question with one of its two choices."""
    attempt, step = state.own, state.own.step
    is_right = isinstance(step, Quiz) and step.choices[index] == step.right
    phase = LessonPhase.SOLVED if is_right else LessonPhase.WRONG
    return _with_attempt(state, replace(attempt, phase=phase))


def choose_point(state: LessonState, point: Point) -> LessonState:
    """Try a point. While a wrong move is on the board, choosing any point takes it back."""
    step = state.own.step
    if not isinstance(step, Find | Play):
        return state
    if state.own.phase is LessonPhase.WRONG and (isinstance(step, Play) or step.places):
        return try_again(state)
    state = state.with_own(state.own.trying(point))
    return _find(state, step, point) if isinstance(step, Find) else _play(state, step, point)


def take_result(state: LessonState, result: Result) -> LessonState:
    state, step, verdict = state.with_result(result), state.own.step, result.value
    if not (isinstance(verdict, Verdict) and isinstance(step, Play)):
        return state
    if step.accepts(verdict):
        return _accept(state, step, verdict.line)
    return _reject(state, verdict)


def alarm(state: LessonState) -> Alarm | None:
    return Alarm(REPLY_SECONDS, _reply) if state.own.phase is LessonPhase.REPLYING else None


def _with_attempt(state: LessonState, attempt: Learning) -> LessonState:
    """A lesson counts as finished as soon as its last step is solved."""
    lesson, state = attempt.lesson, state.with_own(attempt)
    is_solved = attempt.phase in (LessonPhase.SOLVED, LessonPhase.FINISHED)
    if is_solved and attempt.index == len(lesson.steps) - 1 and not attempt.is_placement:
        return state.with_profile(lessons=state.profile.lessons | {lesson.id})
    return state


def _find(state: LessonState, step: Find, point: Point) -> LessonState:
    attempt = state.own
    if not step.pattern(attempt.game, point):
        return _reject(state, _loss_at_once(attempt.after) if step.places else None)
    game = attempt.after if step.places else attempt.game
    return _with_attempt(state, attempt.at(game, LessonPhase.SOLVED).trying(point))


def _play(state: LessonState, step: Play, point: Point) -> LessonState:
    """Only a move that neither the lesson nor the referee can judge has to wait for the judge."""
    attempt, after = state.own, state.own.after
    if attempt.game.foul_at(point):
        return _reject(state, None)
    rest = step.continuation(after)
    if rest is not None or after.outcome:
        return _accept(state, step, rest or ())
    verdict = _loss_at_once(after)
    return _reject(state, verdict) if verdict else attempt.with_verdict(state, None)


def _loss_at_once(after: Game) -> Verdict | None:
    reply = next((p for p in after.legal_points() if wins_at_once(after, p)), None)
    if not reply:
        return None
    return Verdict(ProvenResult.LOSS, Win(after.turn, WinType.FIVE, (reply,)), (reply,), chance=0)


def _accept(state: LessonState, step: Play, replies: tuple[Move, ...]) -> LessonState:
    attempt, after = state.own, state.own.after
    in_danger = any(threat.colour is after.turn for threat in threats_on_board(after))
    is_safe = step.goal is LessonGoal.DEFEND and not in_danger
    if after.outcome or is_safe or step.goal is LessonGoal.LEAD:
        return _with_attempt(state, attempt.at(after, LessonPhase.SOLVED))
    return state.with_own(attempt.at(after, LessonPhase.REPLYING, replies[0]))


def _reject(state: LessonState, verdict: Verdict | None) -> LessonState:
    attempt = replace(state.own, phase=LessonPhase.WRONG)
    return attempt.with_verdict(state.with_own(attempt), verdict)


def _reply(state: LessonState) -> LessonState:
    attempt = state.own
    game = attempt.game.play(attempt.reply) if attempt.reply else attempt.game
    phase = LessonPhase.SOLVED if game.outcome else LessonPhase.ASKING
    return _with_attempt(state, attempt.at(game, phase))
