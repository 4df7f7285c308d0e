"""Setting an assignment, collecting the bots, running them, and looking at their results."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count
from typing import Any, cast

from inarow.app.documents.classroom import Classroom, Grade, Student
from inarow.app.editing import deleting
from inarow.app.frame import notices, sharing
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Requests
from inarow.app.state import AnyState, Notice, Result
from inarow.app.storage.kinds import CLASSES
from inarow.app.waiting.computer import SHUT_DOWN
from inarow.bots.grading import Grading, Task
from inarow.bots.handing_in import HandIn, make_assignment_link, read_links
from inarow.bots.tournament import Tournament
from inarow.game import TIC_TAC_TOE, Rules
from inarow.game.standings import PairedGame
from inarow.records.links.assignment import Assignment
from inarow.records.names import MAX_LENGTH, tidy_name
from inarow.screens.bots import documents
from inarow.screens.bots.classes import view, words
from inarow.screens.bots.classes.arena import Job, Progress, RunClass
from inarow.screens.bots.classes.state import (
    ClassState,
    ClassVisit,
    change,
    open_class,
    set_steps,
    steps_on,
    with_results,
)
from inarow.words import bots
from inarow.words.notices import Offer, Topic


def enter(state: AnyState) -> AnyState:
    """Open the class that was changed last, or else a new one."""
    entries = state.library.index(CLASSES).by_id.values()
    latest = max(entries, key=lambda entry: entry.changed, default=None)
    return (latest and resume(state, latest.id)) or begin_new(state)


def resume(state: AnyState, class_id: str) -> AnyState | None:
    if class_id not in state.library.index(CLASSES).by_id:
        return None
    found = state.library.get(CLASSES, class_id)
    return _visit(state, found) if isinstance(found, Classroom) else None


def begin_new(state: AnyState) -> ClassState:
    assignment = Assignment(words.default_title(), steps=_step_numbers(TIC_TAC_TOE))
    return _visit(state, Classroom(state.unused_id, assignment))


def delete(state: ClassState) -> AnyState:
    topic = Topic.CLASS_DELETED
    return deleting.delete(state, CLASSES, open_class(state), topic, leave=enter, come_back=_visit)


def assign(state: ClassState, /, **changes: Any) -> ClassState:
    return _edit(state, assignment=replace(open_class(state).assignment, **changes))


def rename(state: ClassState, title: str) -> ClassState:
    return assign(state, title=tidy_name(title) or words.default_title())


def choose_rules(state: ClassState, rules: Rules) -> ClassState:
    return assign(state, rules=rules, steps=_step_numbers(rules))


def toggle_step(state: ClassState, number: int) -> ClassState:
    return assign(state, steps=tuple(sorted({*open_class(state).assignment.steps} ^ {number})))


def share(state: ClassState) -> ClassState:
    return sharing.share(_edit(state), make_assignment_link(open_class(state).assignment))


def collect_links(state: ClassState, text: str) -> ClassState:
    if found := read_links(text):
        return collect(state, found)
    return notices.tell(state, Notice(Topic.BOT_REFUSED, words.no_links))


def collect(state: ClassState, found: Sequence[HandIn]) -> ClassState:
    """Add each bot that is not there yet. Other code under the same name stands beside it."""
    students = dict(open_class(state).students)
    for name, source in found:
        if source is not None:
            numbered = (f"{name[: MAX_LENGTH - 6].rstrip()} ({number})" for number in count(2))
            names = chain([name] if name else [], map(tidy_name, numbered))
            students[next(each for each in names if students.get(each, source) == source)] = source
    if len(students) > len(open_class(state).students):
        ordered = sorted(students.items(), key=lambda student: student[0].casefold())
        state = _edit(stop(state), students=tuple(Student(*each) for each in ordered))
        state = change(state.with_visit(notices=()), allowed=False)
    if unread := [each.name for each in found if each.source is None]:
        return notices.tell(state, Notice(Topic.BOT_REFUSED, partial(words.not_read, unread)))
    return state


def remove(state: ClassState, name: str) -> ClassState:
    """Take out a student's bot with its results, and offer Undo."""
    before = open_class(state := stop(state))

    def undo(later: AnyState) -> AnyState:
        return _edit(later, students=before.students, grades=before.grades, games=before.games)

    state = _edit(
        change(state, shown=None),
        students=tuple(each for each in before.students if each.name != name),
        grades=tuple(each for each in before.grades if each.name != name),
        games=tuple(each for each in before.games if name not in (each.black, each.white)),
    )
    return notices.tell(state, Notice(Topic.BOT_DELETED, offer=Offer.UNDO, accept=undo))


def check_all(state: ClassState) -> ClassState:
    classroom = open_class(state)
    steps = set_steps(classroom)[::-1]  # A later step can replace an earlier one.
    tasks = (Task(*each, step) for each in classroom.students for step in steps)
    return _begin(state, Grading(tuple(tasks)))


def play_tournament(state: ClassState) -> ClassState:
    classroom = open_class(state)
    rules, games = classroom.assignment.rules, state.own.games_a_pair
    return _begin(state, Tournament.of(classroom.names, rules, games))


def stop(state: ClassState) -> ClassState:
    """End the job that is under way, and keep its results so far."""
    if not state.own.job:
        return state
    earlier, results = open_class(state).games, with_results(state)
    state = change(_edit(state, grades=results.grades, games=results.games), request=None, job=None)
    if not earlier or results.games == earlier:
        return state
    undo = partial(_restore_games, games=earlier)
    return notices.tell(state, Notice(Topic.TOURNAMENT_REPLACED, offer=Offer.UNDO, accept=undo))


def requests(state: ClassState) -> Requests:
    """The engine makes room for the bots."""
    return [state.own.request, SHUT_DOWN] if state.own.request else []


def take_result(state: ClassState, result: Result) -> ClassState:
    if not isinstance(result.request, RunClass):
        return state.with_result(result)
    job, obstacle = cast("Progress", result.value)
    state = change(state, job=job)
    if obstacle:
        state = notices.tell(state, Notice(Topic.BOT_REFUSED, partial(bots.fault, obstacle, 0)))
    return stop(state) if result.final else state


def show_code(state: ClassState, name: str) -> AnyState:
    classroom = open_class(state)
    source = dict(classroom.students).get(name)
    rules = classroom.assignment.rules
    return state if source is None else documents.open_foreign(state, name, source, rules)


def show_grade(state: ClassState, number: int) -> ClassState:
    return _show(state, with_results(state).grades[number])


def show_game(state: ClassState, number: int) -> ClassState:
    return _show(state, with_results(state).games[number])


def show_final(state: ClassState) -> ClassState:
    return present(change(state, shown=view.final(open_class(state))))


def present(state: ClassState) -> ClassState:
    return change(state, full_screen=True, moves=0)


def step(state: ClassState, by: int) -> ClassState:
    length = len(state.own.shown.game.moves) if state.own.shown else 0
    return change(state, moves=max(0, min(length, state.own.moves + by)))


def _show(state: ClassState, shown: Grade | PairedGame) -> ClassState:
    return change(state, shown=shown, moves=len(shown.game.moves))


def _begin(state: ClassState, job: Job) -> ClassState:
    """An older Undo would write over the new results, so notices are closed."""
    request = RunClass(job, open_class(state).students, state.own.seconds)
    return change(state.with_visit(notices=()), request=request, job=job, shown=None)


def _restore_games(state: ClassState, games: tuple[PairedGame, ...]) -> ClassState:
    return _edit(change(state, shown=None), games=games)


def _edit(state: ClassState, **changes: Any) -> ClassState:
    classroom = replace(open_class(state), changed=state.now, **changes)
    return change(state.with_document(CLASSES, classroom), classroom=classroom)


def _visit(state: AnyState, classroom: Classroom) -> ClassState:
    state.library.index(CLASSES)  # Only an action can load, and drawing needs the list.
    return state.visiting(Route(Place.BOTS, classroom.id), ClassVisit(classroom))


def _step_numbers(rules: Rules) -> tuple[int, ...]:
    return tuple(step.number for step in steps_on(rules))
