"""What the book holds, and how well its grades repeat."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import correlation, fmean, median
from typing import Final

from inarow.records.links.link import write_size
from inarow.records.links.puzzles import Puzzle, Theme
from tools.puzzles.grading import grade
from tools.puzzles.quotas import BOARDS

_BAND: Final = 200


def contents(book: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each board, each theme and each band of ratings."""
    yield f"{len(book)} puzzles"
    for rules in BOARDS:
        ones = [puzzle for puzzle in book if puzzle.rules == rules]
        yield f"Size {write_size(rules)}, {rules.rule}: {_summary(ones)}"
    for theme in Theme:
        ones = [puzzle for puzzle in book if theme in puzzle.themes]
        main = sum(puzzle.themes[0] is theme for puzzle in ones)
        yield f"{theme}: {_summary(ones)}; the main theme of {main}"
    bands = Counter(rating // _BAND * _BAND for rating in _ratings(book))
    for start, count in sorted(bands.items()):
        yield f"Rated {start} to {start + _BAND - 1}: {count}"


def repeatability(book: Sequence[Puzzle], size: int) -> Iterator[str]:
    """Grade a sample with another seed, and compare the new ratings with the book's."""
    sample = Random(0).sample(book, min(size, len(book)))
    grades = [grade(puzzle, seed=1) for puzzle in sample]
    old, new = _ratings(sample), [again.rating for again in grades]
    changes = [abs(a - b) for a, b in zip(old, new, strict=True)]
    measured = [rating - again.allowance for rating, again in zip(old, grades, strict=True)]
    yield f"{len(sample)} graded again: the ratings correlate at {correlation(old, new):.2f}"
    yield f"The measured part alone: {correlation(measured, [g.measured for g in grades]):.2f}"
    yield f"A rating changes by {fmean(changes):.0f} on average, and by {max(changes)} at most"


def _ratings(puzzles: Sequence[Puzzle]) -> list[int]:
    return [puzzle.rating for puzzle in puzzles if puzzle.rating is not None]


def _summary(puzzles: Sequence[Puzzle]) -> str:
    if not (ratings := _ratings(puzzles)):
        return "none"
    return f"{len(ratings)}, rated {min(ratings)} to {max(ratings)}, median {median(ratings):.0f}"
