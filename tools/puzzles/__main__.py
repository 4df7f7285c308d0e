"""Fills, regrades or describes the puzzle book. docs/puzzles.md says how."""

import sys
import time
from argparse import ArgumentParser
from math import inf
from pathlib import Path
from typing import Final

from inarow.engine.budget import COMPILED
from tools.puzzles import figures
from tools.puzzles.quotas import missing
from tools.puzzles.writing import (
    PUZZLE_BOOK,
    UnsoundPuzzleError,
    new_puzzles,
    read,
    regraded,
    write,
)

_SAVE_EVERY: Final = 25


def fill(path: Path, minutes: float) -> None:
    """Add what the quotas lack, until that is done or the processor time is spent."""
    book, end = read(path), time.process_time() + 60 * minutes
    try:
        for puzzle in new_puzzles(book.copy(), lambda: time.process_time() >= end):
            book.append(puzzle)
            if len(book) % _SAVE_EVERY == 0:
                write(path, book)
                print(f"{len(book)} puzzles", flush=True)
    finally:
        write(path, book)
    print(f"The book has {len(book)} puzzles, and lacks {missing(book).total()}.")


def regrade(path: Path) -> None:
    """Check, tag and grade every puzzle again. The file changes only if all are sound."""
    try:
        write(path, [regraded(puzzle) for puzzle in read(path)])
    except UnsoundPuzzleError as error:
        sys.exit(f"The book is unchanged, since this puzzle is not sound: {error}")


def describe(path: Path, sample: int) -> None:
    book = read(path)
    print(*figures.contents(book), sep="\n")
    if min(sample, len(book)) > 1:
        print(*figures.repeatability(book, sample), sep="\n")


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("task", nargs="?", choices=("fill", "regrade", "figures"), default="fill")
    parser.add_argument("--book", type=Path, default=PUZZLE_BOOK)
    parser.add_argument("--minutes", type=float, default=inf, help="processor time for fill")
    parser.add_argument("--sample", type=int, default=200, help="puzzles that figures grades again")
    arguments = parser.parse_args()
    if not COMPILED:
        sys.exit("This needs the compiled engine. Run `python -m tools.extensions` first.")
    if arguments.task == "fill":
        fill(arguments.book, arguments.minutes)
    elif arguments.task == "regrade":
        regrade(arguments.book)
    else:
        describe(arguments.book, arguments.sample)


if __name__ == "__main__":
    main()
