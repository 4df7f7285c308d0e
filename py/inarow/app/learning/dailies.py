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


def solved(state: AnyState) -> frozenset[str]:
    return state.profile.progress.dailies.get(state.today, frozenset())


def shown(state: AnyState) -> frozenset[str]:
    """Return the difficulties whose solution was shown today."""
    return state.profile.progress.dailies_shown.get(state.today, frozenset())


def difficulty_of(state: AnyState, puzzle: Puzzle) -> Difficulty | None:
    """Return None unless the puzzle is one of today's."""
    return next((difficulty for difficulty, each in todays(state).items() if each == puzzle), None)


def record(state: State[Own], puzzle: Puzzle) -> State[Own]:
    """Note a solved puzzle, if it is one of today's and its solution has not been shown."""
    progress, difficulty = state.profile.progress, difficulty_of(state, puzzle)
    if not difficulty or difficulty in shown(state):
        return state
    dailies = {**progress.dailies, state.today: solved(state) | {str(difficulty)}}
    return state.with_profile(progress=replace(progress, dailies=dailies))


def record_shown(state: State[Own], puzzle: Puzzle) -> State[Own]:
    """Note that a puzzle's solution was shown, if it is one of today's and is not solved yet."""
    progress, difficulty = state.profile.progress, difficulty_of(state, puzzle)
    if not difficulty or difficulty in solved(state):
        return state
    days = {**progress.dailies_shown, state.today: shown(state) | {str(difficulty)}}
    return state.with_profile(progress=replace(progress, dailies_shown=days))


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
