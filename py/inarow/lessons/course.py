"""The lessons in the order in which they are taught."""

from inarow.lessons import attack, defence, five_in_a_row, planning, tic_tac_toe, tournament
from inarow.lessons.model import Chapter, Lesson
from inarow.lessons.placement import PLACEMENT


def chapters() -> tuple[Chapter, ...]:
    parts = tic_tac_toe, five_in_a_row, attack, defence, planning, tournament
    return tuple(part.CHAPTER for part in parts)


def lessons() -> tuple[Lesson, ...]:
    return tuple(lesson for chapter in chapters() for lesson in chapter.lessons)


def find(lesson_id: str) -> Lesson | None:
    """Return the lesson with this id. The placement is one too, though it is in no chapter."""
    return next((lesson for lesson in (*lessons(), PLACEMENT) if lesson.id == lesson_id), None)


def following(lesson: Lesson) -> Lesson | None:
    """Return the lesson after this one, or None after the last."""
    return next(iter(lessons()[lessons().index(lesson) + 1 :]), None)
