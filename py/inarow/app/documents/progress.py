"""What a learner has done. Ratings and streaks are worked out from it, and never stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from inarow.game import Point, Rules
from inarow.messages.review import Idea

ByDay: TypeAlias = Mapping[str, frozenset[str]]


class FirstTry(NamedTuple):
    """The first try at one of the book's puzzles, which is the only one that is rated."""

    time: int
    rating: int
    """This is the rating that the puzzle had then, so a new grading does not change the past."""
    solved: bool


class OwnMistake(NamedTuple):
    """A mistake from a review, kept as a puzzle."""

    link: str
    idea: Idea | None
    played: Point
    answer: Point
    quick_win: int
    """If no move holds, this is the length of the win that `answer` stops. Otherwise it is 0."""
    successes: int
    """It has been solved this many times in a row, each time on a day when it was due."""
    due: str
    """This is the day on which it comes back, as year-month-day. It is empty if it never does."""
    changed: float


class MissedLine(NamedTuple):
    """A position of a study that was missed in a drill. It has the schedule of an `OwnMistake`."""

    link: str
    study: str
    successes: int
    due: str
    changed: float


Mistake: TypeAlias = OwnMistake | MissedLine


class DayPlan(NamedTuple):
    """One day's practice: some mistakes and puzzles, by their links, and then a game."""

    begun: float
    mistakes: tuple[str, ...]
    puzzles: tuple[str, ...]
    passed: int = 0
    """This many of the mistakes and puzzles have been tried or skipped."""
    game: str = ""
    """The id of the game, once its review has been opened. That completes the plan."""

    @property
    def next_puzzle(self) -> str | None:
        return next(iter((self.mistakes + self.puzzles)[self.passed :]), None)


@dataclass(frozen=True)
class Progress:
    first_tries: Mapping[str, FirstTry] = field(default_factory=dict)
    """These are keyed by the puzzle's id, and so are the mistakes."""
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    dailies: ByDay = field(default_factory=dict)
    """Each day has the difficulties of the daily puzzles that were solved on it."""
    game: Rules | None = None
    """The learner has chosen puzzles of this game. If there is none, Learn chooses."""
    dailies_shown: ByDay = field(default_factory=dict)
    """Each day has the difficulties whose solution was shown, and which can no longer count."""
    start: str = ""
    """The id of the lesson that the placement has chosen."""
    plan: DayPlan | None = None
    """The latest practice that was begun with Today."""

    @property
    def game_mistakes(self) -> list[OwnMistake]:
        return [each for each in self.mistakes.values() if isinstance(each, OwnMistake)]

    def merged(self, other: "Progress") -> "Progress":
        """Of two first tries the earlier one stands, and of two states of a mistake the later."""
        tries = [*self.first_tries.items(), *other.first_tries.items()]
        mistakes = [*other.mistakes.items(), *self.mistakes.items()]
        mistakes.sort(key=lambda pair: (pair[1].changed, pair[1].successes, pair[1].due))
        return Progress(
            dict(sorted(tries, key=lambda pair: pair[1], reverse=True)),
            dict(mistakes),
            _united(self.dailies, other.dailies),
            self.game or other.game,
            _united(self.dailies_shown, other.dailies_shown),
            self.start or other.start,
            max(filter(None, (self.plan, other.plan)), default=None),
        )


def _united(one: ByDay, other: ByDay) -> ByDay:
    return {
        day: one.get(day, frozenset()) | other.get(day, frozenset()) for day in {**one, **other}
    }
