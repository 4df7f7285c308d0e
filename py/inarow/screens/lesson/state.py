"""The state of a visit to a lesson, and what follows from it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, TypeAlias

from inarow.app.learning import path
from inarow.app.learning.attempts import Attempt
from inarow.app.routing.table import Requests
from inarow.app.state import State
from inarow.game import Colour, Game, Move, Point
from inarow.lessons import course
from inarow.lessons.model import Find, Lesson, LessonStep, Play
from inarow.lessons.placement import PLACEMENT
from inarow.messages.requests import FindHint

CHOICE_BUTTONS: Final = ("lesson-first-choice", "lesson-second-choice")


class LessonPhase(Enum):
    ASKING = auto()
    """The learner has yet to answer, or the judge is looking at the move that was tried."""
    REPLYING = auto()
    """The move was accepted, and the reply is about to be played."""
    WRONG = auto()
    SOLVED = auto()
    FINISHED = auto()
    """The whole lesson is over."""


@dataclass(frozen=True)
class Learning(Attempt):
    """One step of a lesson. The game is the step's position, and the moves accepted since."""

    lesson: Lesson
    index: int
    phase: LessonPhase = LessonPhase.ASKING
    reply: Move | None = None
    wants_answer: bool = False
    score: int = 0
    """How many of the earlier steps were solved in this visit."""

    @classmethod
    def of(cls, lesson: Lesson, index: int, score: int = 0) -> "Learning":
        return cls(lesson.steps[index].game, lesson, index, score=score)

    def at(self, game: Game, phase: LessonPhase, reply: Move | None = None) -> "Learning":
        """Return the same step with this position on the board, and no move tried in it."""
        return Learning(game, self.lesson, self.index, phase, reply, score=self.score)

    @property
    def is_placement(self) -> bool:
        """The placement gives no help and no second try."""
        return self.lesson is PLACEMENT

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.index]

    @property
    def colour(self) -> Colour:
        """The learner's colour."""
        return self.step.you or self.step.game.turn


LessonState: TypeAlias = State[Learning]


def requests(state: LessonState) -> Requests:
    attempt = state.own
    if attempt.phase is LessonPhase.ASKING and attempt.tried:
        return [attempt.request]
    return [FindHint(attempt.game)] if attempt.wants_answer and not _known_answer(attempt) else []


def following(state: LessonState) -> Lesson | None:
    """Return the lesson to offer after this one."""
    attempt = state.own
    return path.next_lesson(state) if attempt.is_placement else course.following(attempt.lesson)


def shown_answer(state: LessonState) -> Point | None:
    """Return a right move, once the learner has asked for one and it has been found."""
    attempt = state.own
    if not attempt.wants_answer:
        return None
    if known := _known_answer(attempt):
        return known
    hint = state.result_of(FindHint(attempt.game))
    return hint.move if hint and isinstance(hint.move, Point) else None


def _known_answer(attempt: Learning) -> Point | None:
    step = attempt.step
    if isinstance(step, Find):
        return step.plainest_answer
    rest = step.continuation(attempt.game) if isinstance(step, Play) else None
    return rest[0] if rest else None
