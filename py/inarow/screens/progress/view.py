"""What Progress shows. All of it is worked out from the kept games and the profile."""

from collections import defaultdict
from math import ceil
from typing import Final, NamedTuple

from inarow.app.documents.days import local_day
from inarow.app.documents.score import Score, SeatResult, Summaries
from inarow.app.games import ladder
from inarow.app.learning import choosing, ratings, themes
from inarow.app.learning.own_mistakes import INTERVALS
from inarow.app.learning.ratings import Rating
from inarow.app.state import AnyState
from inarow.game import TIC_TAC_TOE, Rules
from inarow.game.ratings import LEVEL_RATINGS
from inarow.lessons.course import lessons
from inarow.messages.opponent import Opponent
from inarow.records.links.puzzles import Theme
from inarow.screens.progress import words
from inarow.words import learning
from inarow.words.play import opponent_choice, opponent_name
from inarow.words.rules import game_name

_MOST_POINTS: Final = 120
_MOST_IDEAS: Final = 5
_MARGIN: Final = 40  # The chart has this many points of rating above and below its line.


class Animal(NamedTuple):
    level: int
    name: str
    beaten: bool


class Chart(NamedTuple):
    """A rating after each result. Heights are in percent, from the top."""

    rating: int
    heights: tuple[float, ...]
    levels: tuple[tuple[int, float], ...]
    """These are the levels whose ratings lie within the chart, each with its height."""
    days: tuple[str, str]
    description: str


class MissedIdea(NamedTuple):
    theme: Theme
    times: int
    share: float
    """This is its count as a share of the highest one."""
    lesson: str


class Tally(NamedTuple):
    opponent: str
    won: int
    drawn: int
    lost: int


def animals(state: AnyState) -> list[Animal]:
    beaten = ladder.beaten(state.library.summaries)
    return [
        Animal(level, opponent_name(Opponent(str(level))), level in beaten)
        for level in LEVEL_RATINGS
    ]


def playing_chart(state: AnyState) -> Chart | None:
    return _chart(ratings.of_games(state.library.summaries), with_levels=True)


def puzzle_chart(state: AnyState) -> Chart | None:
    return _chart(ratings.of_puzzles(state.profile.progress), with_levels=False)


def missed_ideas(state: AnyState) -> list[MissedIdea]:
    counts = themes.most_missed(state.profile.progress)[:_MOST_IDEAS]
    game = choosing.current_game(state)
    return [
        MissedIdea(theme, count, count / counts[0][1], themes.lesson_on(theme, game))
        for theme, count in counts
    ]


def totals(state: AnyState) -> list[tuple[str, str]]:
    profile, mistakes = state.profile, state.profile.progress.game_mistakes
    done = sum(lesson.id in profile.lessons for lesson in lessons())
    learned = sum(mistake.successes >= len(INTERVALS) for mistake in mistakes)
    return words.totals(
        learning.out_of(done, len(lessons())),
        len(profile.solved),
        learning.out_of(learned, len(mistakes)) if mistakes else "0",
    )


def record(summaries: Summaries) -> list[Tally]:
    """Count the results against each of the computer's players."""
    results = defaultdict[tuple[bool, Opponent], list[SeatResult | None]](list)
    for (rules, opponent), games in summaries.counted.items():
        if opponent.is_computer:
            results[rules == TIC_TAC_TOE, opponent] += [game.result for game in games]
    scores = ((key, Score.of(results[key])) for key in sorted(results))
    return [
        Tally(_opponent_title(opponent, small=small), score.home, score.draws, score.away)
        for (small, opponent), score in scores
    ]


def _opponent_title(opponent: Opponent, *, small: bool) -> str:
    if small:
        return f"{game_name(TIC_TAC_TOE)}: {opponent_name(opponent)}"
    return opponent_choice(opponent, Rules())


def _chart(history: list[Rating], *, with_levels: bool) -> Chart | None:
    if not history:
        return None
    stride = ceil(len(history) / _MOST_POINTS)
    values = [ratings.START, *reversed([each.value for each in history[::-stride]])]
    low, high = min(values) - _MARGIN, max(values) + _MARGIN

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    levels = LEVEL_RATINGS.items() if with_levels else ()
    return Chart(
        values[-1],
        tuple(map(height, values)),
        tuple((level, height(rating)) for level, rating in levels if low < rating < high),
        (local_day(history[0].time), local_day(history[-1].time)),
        words.rating_course(values[0], values[-1], len(history)),
    )
