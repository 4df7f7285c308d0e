"""What Learn's front page shows."""

from typing import NamedTuple

from inarow.app.learning import dailies, own_mistakes
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.app.state import AnyState
from inarow.lessons.course import chapters, lessons
from inarow.screens.learn import words
from inarow.words import learning


class Suggestion(NamedTuple):
    kind: str
    title: str
    route: Route


class LessonRow(NamedTuple):
    id: str
    number: int
    title: str
    done: bool
    is_next: bool


class ChapterRows(NamedTuple):
    title: str
    done: str
    rows: tuple[LessonRow, ...]


def next_step(state: AnyState) -> Suggestion:
    """Mistakes that are due come first, then lessons, then today's puzzles, and then any puzzle."""
    if due := own_mistakes.due(state):
        return Suggestion(
            *words.mistakes_step(len(due)), Route(Place.PUZZLE, series=PuzzleSource.MISTAKES)
        )
    rows = [row for chapter in course(state) for row in chapter.rows]
    if row := next((row for row in rows if row.is_next), None):
        named = words.lesson_step(row.title, first=not any(each.done for each in rows))
        return Suggestion(*named, Route(Place.LESSON, row.id))
    if unsolved := dailies.unsolved(state):
        return Suggestion(
            *words.daily_step(unsolved[0]), Route(Place.PUZZLE, series=PuzzleSource.DAILY)
        )
    return Suggestion(*words.puzzle_step(), Route(Place.PUZZLE))


def course(state: AnyState) -> list[ChapterRows]:
    done, following = state.profile.lessons, _next_lesson(state)
    numbers = {lesson.id: number for number, lesson in enumerate(lessons(), 1)}
    return [
        ChapterRows(
            chapter.title,
            learning.out_of(sum(each.id in done for each in chapter.lessons), len(chapter.lessons)),
            tuple(
                LessonRow(
                    each.id, numbers[each.id], each.title, each.id in done, each.id == following
                )
                for each in chapter.lessons
            ),
        )
        for chapter in chapters()
    ]


def _next_lesson(state: AnyState) -> str | None:
    """Return the lesson after the furthest that is done. Any that were skipped come at the end."""
    ids, done = [lesson.id for lesson in lessons()], state.profile.lessons
    furthest = max((index for index, each in enumerate(ids) if each in done), default=0)
    return next((each for each in ids[furthest:] + ids[:furthest] if each not in done), None)
