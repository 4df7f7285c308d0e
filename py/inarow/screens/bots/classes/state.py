"""The state of a visit to a class, and what follows from it."""

from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias

from inarow.app.documents.classroom import Classroom, Grade
from inarow.app.state import State
from inarow.app.storage.kinds import CLASSES
from inarow.bots.grading import Grading
from inarow.bots.path import PathStep
from inarow.bots.protocol import MOVE_SECONDS
from inarow.bots.tournament import Tournament
from inarow.game import Game, Rules
from inarow.game.standings import PairedGame
from inarow.screens.bots.classes import words
from inarow.screens.bots.classes.arena import Job, RunClass
from inarow.words import bots

GAMES_A_PAIR: Final = (2, 4, 10)


@dataclass(frozen=True)
class ClassVisit:
    classroom: Classroom
    """The class as it was last seen here. It is stored once it has been changed."""
    allowed: bool = False
    games_a_pair: int = 2
    seconds: int = MOVE_SECONDS
    request: RunClass | None = None
    job: Job | None = None
    """How far the request has come."""
    shown: Grade | PairedGame | None = None
    moves: int = 0
    """How many moves of the game on show have been made."""
    full_screen: bool = False


ClassState: TypeAlias = State[ClassVisit]


def change(state: ClassState, /, **changes: Any) -> ClassState:
    return state.with_own(replace(state.own, **changes))


def open_class(state: ClassState) -> Classroom:
    """Return the open class, with any changes that another tab has made."""
    return state.library.in_memory(CLASSES, state.own.classroom.id) or state.own.classroom


def with_results(state: ClassState) -> Classroom:
    """Return the open class, with the results so far of the job that is under way."""
    classroom, job = open_class(state), state.own.job
    if not (job and job.progress[0]):
        return classroom
    if not isinstance(job, Grading):
        names = set(classroom.names)
        explained = (_explained(state, job, index) for index in range(len(job.played)))
        games = (each for each in explained if {each.black, each.white} <= names)
        return replace(classroom, games=tuple(games))
    grades = {(grade.name, grade.step): grade for grade in classroom.grades}
    for task, verdict in zip(job.tasks, job.verdicts, strict=False):
        name, source, step = task
        reason = "" if verdict.passed else bots.why_failed(verdict, state.own.seconds)
        if later := job.replacement(task):
            reason = words.replaced(later.number)
        elif verdict.fault:
            reason = f"{reason}\n{bots.traceback(verdict.fault, source)}".rstrip()
        why = verdict.game or Game(step.rules), verdict.right, reason
        grades[name, step.number] = Grade(name, step.number, verdict.passed, *why)
    return replace(classroom, grades=tuple(grades.values()))


def _explained(state: ClassState, tournament: Tournament, index: int) -> PairedGame:
    paired = tournament.played[index]
    if not (cause := tournament.cause(index)):
        return paired
    name, fault = cause
    lines = bots.traceback(fault, dict(open_class(state).students).get(name, ""))
    return paired._replace(reason=f"{bots.fault(fault, state.own.seconds)}\n{lines}".rstrip())


def steps_on(rules: Rules) -> list[PathStep]:
    """Return the steps that a bot for this game can pass."""
    return [step for step in PathStep if step.rules == rules]


def set_steps(classroom: Classroom) -> list[PathStep]:
    return [step for step in PathStep if step.number in classroom.assignment.steps]
