"""The three puzzles of each day, which are the same for everyone, and the streak."""

from dataclasses import replace
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import cache
from typing import Final

from inarow.app.state import AnyState, Own, State
from inarow.game import Rule
from inarow.records.links.puzzle_book import book
from inarow.records.links.puzzles import Puzzle


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


RATINGS: Final = {
    Difficulty.EASY: range(700),
    Difficulty.MEDIUM: range(800, 1300),
    Difficulty.HARD: range(1400, 10_000),
}
MOST_STONES_IF_EASY: Final = 20
"""A crowded board looks hard to a beginner, however short the solution is."""


def daily(day: date, difficulty: Difficulty) -> Puzzle:
    """Every puzzle of a difficulty has its day before any comes again."""
    puzzles = _pool(difficulty)
    return puzzles[day.toordinal() % len(puzzles)]


def todays(state: AnyState) -> dict[Difficulty, Puzzle]:
    return {difficulty: daily(_today(state), difficulty) for difficulty in Difficulty}


def unsolved(state: AnyState) -> list[Difficulty]:
    solved = state.profile.progress.dailies.get(state.today, frozenset())
    return [difficulty for difficulty in Difficulty if difficulty not in solved]


def record(state: State[Own], puzzle: Puzzle) -> State[Own]:
    """Note a solved puzzle, if it is one of today's."""
    progress, day = state.profile.progress, state.today
    solved = {str(difficulty) for difficulty, each in todays(state).items() if each == puzzle}
    if not solved:
        return state
    dailies = {**progress.dailies, day: progress.dailies.get(day, frozenset()) | solved}
    return state.with_profile(progress=replace(progress, dailies=dailies))


def streak(state: AnyState) -> int:
    """Count the days in a row with a solved daily puzzle. Today need not have one yet."""
    days, day, count = state.profile.progress.dailies, _today(state), 0
    if day.isoformat() not in days:
        day -= timedelta(1)
    while (day - timedelta(count)).isoformat() in days:
        count += 1
    return count


def _today(state: AnyState) -> date:
    return date.fromisoformat(state.today)


@cache
def _pool(difficulty: Difficulty) -> list[Puzzle]:
    """They are all freestyle five in a row, and their ids put them in no visible order."""
    graded = (puzzle for puzzle in book() if puzzle.rating in RATINGS[difficulty])
    plain = (p for p in graded if p.rules.is_five_in_a_row and p.rules.rule is Rule.FREESTYLE)
    if difficulty is Difficulty.EASY:
        plain = (puzzle for puzzle in plain if len(puzzle.game.stones) <= MOST_STONES_IF_EASY)
    return sorted(plain, key=lambda puzzle: puzzle.id)
