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

    Their games, the placement and the lessons that are done all show that. The lessons that were
    passed over come at the end.
    """
    course, done = lessons(), state.profile.lessons
    reached = done | {state.profile.progress.start, _start_from_games(state)}
    furthest = max((i for i, lesson in enumerate(course) if lesson.id in reached), default=0)
    rest = course[furthest:] + course[:furthest]
    return next((lesson for lesson in rest if lesson.id not in done), None)


def level_shown(state: AnyState) -> int:
    """Return the level that the learner has beaten, or that the placement puts them at, or 0."""
    start = state.profile.progress.start
    placed = _START_BY_LEVEL.index(start) if start in _START_BY_LEVEL else 0
    return max(placed, _level_beaten(state))


def _start_from_games(state: AnyState) -> str:
    if not any(rules.is_five_in_a_row for rules, _ in state.library.summaries.counted):
        return ""
    return _START_BY_LEVEL[min(_level_beaten(state), len(_START_BY_LEVEL) - 1)]


def _level_beaten(state: AnyState) -> int:
    """A win with a hint or an undo shows nothing."""
    standings = ladder.standings(state.library.summaries, GOMOKU).items()
    return max((each.level or 0 for each, how in standings if how == "beaten"), default=0)
