"""The book of puzzles that ships with Inarow. `python -m tools.puzzles` writes it.

Each line of the book holds a rating, the themes with commas between them, a solution and a link.
"""

from functools import cache
from pkgutil import get_data
from typing import Final

from inarow.game import Point
from inarow.records.links.puzzles import Puzzle, Theme

BOOK: Final = "puzzles.txt"


@cache
def book() -> tuple[Puzzle, ...]:
    """Return every puzzle, from the lowest rating up."""
    return parse_book((get_data(__name__, BOOK) or b"").decode())


def look_up(link: str) -> Puzzle:
    """Return the book's puzzle with this link, as `puzzle_link` writes it, or else a bare one."""
    return _by_link().get(link) or Puzzle(link)


def parse_book(text: str) -> tuple[Puzzle, ...]:
    """Read the lines of a book. Raises ValueError if one is malformed."""
    point = cache(Point.parse)
    return tuple(
        Puzzle(link, point(solution), _themes(themes), int(rating))
        for rating, themes, solution, link in map(str.split, text.splitlines())
    )


def write_line(puzzle: Puzzle) -> str:
    """Return the line that `parse_book` reads as this puzzle."""
    return f"{puzzle.rating} {','.join(puzzle.themes)} {puzzle.solution} {puzzle.link}\n"


@cache
def _themes(names: str) -> tuple[Theme, ...]:
    return tuple(map(Theme, names.split(",")))


@cache
def _by_link() -> dict[str, Puzzle]:
    return {puzzle.link: puzzle for puzzle in book()}
