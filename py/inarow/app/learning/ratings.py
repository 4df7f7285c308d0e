"""The learner's two ratings: one from puzzles, and one from games against the levels."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from inarow.app.documents.progress import Progress
from inarow.app.documents.score import SeatResult, Summaries
from inarow.game.ratings import LEVEL_RATINGS, expected_score

START: Final = 400
_LOWEST: Final = 100
_LARGEST_PUZZLE_LOSS: Final = 0.1
_FIRST_K: Final = 400
_LEAST_K: Final = 32
_REVERSALS_TO_HALVE: Final = 3
_SCORES: Final = {SeatResult.HOME: 1.0, SeatResult.DRAW: 0.5, SeatResult.AWAY: 0.0}


class Rated(NamedTuple):
    """A game or a puzzle that counts towards a rating."""

    time: float
    opponent: int
    score: float


class Rating(NamedTuple):
    time: float
    value: int


def history(results: Iterable[Rated], largest_loss: float = 1) -> list[Rating]:
    """Return the Elo rating after each result, in the order of time.

    One result costs at most the share `largest_loss` of the rating.

    The K-factor falls only when a gain follows a loss, or a loss a gain (Kesten's rule). So a run
    of wins takes a strong newcomer up quickly, and the rating settles once results are mixed.
    """
    ratings, rating, reversals, last_surprise = [], float(START), 0, 0.0
    for time, opponent, score in sorted(results):
        surprise = score - expected_score(rating, opponent)
        reversals += surprise * last_surprise < 0
        k_factor = max(_LEAST_K, _FIRST_K / (1 + reversals / _REVERSALS_TO_HALVE))
        floor = max(_LOWEST, rating * (1 - largest_loss))
        rating, last_surprise = max(floor, rating + k_factor * surprise), surprise
        ratings.append(Rating(time, round(rating)))
    return ratings


def of_puzzles(progress: Progress) -> list[Rating]:
    results = (Rated(*first_try) for first_try in progress.first_tries.values())
    return history(results, _LARGEST_PUZZLE_LOSS)


def of_games(summaries: Summaries) -> list[Rating]:
    """Only games of five in a row that count, against a level and without help, are rated."""
    return history(
        Rated(game.ended, LEVEL_RATINGS[opponent.level], _SCORES[game.result])
        for (rules, opponent), games in summaries.counted.items()
        if rules.is_five_in_a_row and opponent.level
        for game in games
        if game.result and not game.helped
    )


def latest(ratings: list[Rating]) -> int:
    return ratings[-1].value if ratings else START
