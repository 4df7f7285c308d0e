"""Puzzles, and the book of them that ships with Inarow. `python -m tools.puzzles` writes it."""

import zlib
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cache, cached_property
from pkgutil import get_data
from typing import Final

from inarow.game import Game, Point
from inarow.game.contest import Contest
from inarow.records.link import Goal, Link, make_link, parse_link

BOOK: Final = "puzzles.txt"
FIRST_STEPS: Final = 10
"""The puzzles that the book opens with, which are too easy to be the puzzle of the day."""


class Kind(StrEnum):
    FORK = auto()
    WIN_IN_TWO = auto()
    FOURS = auto()
    THREATS = auto()
    DEFENCE = auto()
    FOUL = auto()


@dataclass(frozen=True)
class Puzzle:
    """A puzzle that is not in the book has only a link, since the solver judges every try."""

    link: str
    number: int | None = None
    kind: Kind | None = None
    solution: Point | None = None
    """A first move that works."""

    @classmethod
    def of(cls, game: Game, goal: Goal) -> "Puzzle":
        link = puzzle_link(game, goal)
        return next((puzzle for puzzle in book() if puzzle.link == link), cls(link))

    @cached_property
    def id(self) -> str:
        """Progress is kept by this id, which does not change when the book is reordered."""
        return f"{zlib.crc32(self.link.encode()):08x}"

    @cached_property
    def game(self) -> Game:
        return parse_link(self.link).game

    @cached_property
    def goal(self) -> Goal:
        return parse_link(self.link).goal


def puzzle_link(game: Game, goal: Goal) -> str:
    return make_link(Link(Contest(game.as_position()), screen="puzzle", goal=goal))


@cache
def book() -> tuple[Puzzle, ...]:
    """Read the puzzles, from the easiest up. Each line holds a kind, a solution and a link."""
    rows = map(str.split, (get_data("inarow.records", BOOK) or b"").decode().splitlines())
    return tuple(
        Puzzle(link, number, Kind(kind), Point.parse(solution))
        for number, (kind, solution, link) in enumerate(rows, 1)
    )


def daily(day: date) -> Puzzle:
    """A stride that is prime visits every puzzle before it repeats one."""
    puzzles = book()[FIRST_STEPS:]
    return puzzles[day.toordinal() * 7919 % len(puzzles)]
