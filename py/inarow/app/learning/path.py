"""Where a learner stands on the path of lessons."""

from typing import Final

from inarow.app.games import ladder
from inarow.app.state import AnyState
from inarow.game import GOMOKU
from inarow.lessons.course import lessons
from inarow.lessons.model import Lesson

_START_BY_LEVEL: Final = ("five", "openthree", "doublethree", "fours", "forkpoint", "countingtwos")
"""The lesson for a player of five in a row, by the highest level that they have beaten."""


def next_lesson(state: AnyState) -> Lesson | None:
    """Return the first lesson left beyond what the learner has shown that they know.

    The placement shows that, or else their wins, and so do the lessons that are done. The lessons
    that were passed over come at the end.
    """
    course, done = lessons(), state.profile.lessons
    reached = done | {state.profile.progress.start or _start_from_games(state)}
    furthest = max((i for i, lesson in enumerate(course) if lesson.id in reached), default=0)
    rest = course[furthest:] + course[:furthest]
    return next((lesson for lesson in rest if lesson.id not in done), None)


def level_shown(state: AnyState) -> int:
    """Return the level that the placement puts the learner at, or else that they have beaten."""
    if start := state.profile.progress.start:
        return _START_BY_LEVEL.index(start) if start in _START_BY_LEVEL else 0
    return _level_beaten(state)


def _start_from_games(state: AnyState) -> str:
    """Only a win at five in a row moves the start."""
    if not ladder.beaten(state.library.summaries):
        return ""
    return _START_BY_LEVEL[min(_level_beaten(state), len(_START_BY_LEVEL) - 1)]


def _level_beaten(state: AnyState) -> int:
    """A win with a hint or an undo shows nothing."""
    standings = ladder.standings(state.library.summaries, GOMOKU).items()
    return max((each.level or 0 for each, how in standings if how == "beaten"), default=0)
