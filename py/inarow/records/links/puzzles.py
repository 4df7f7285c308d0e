"""A puzzle, and the ideas that it can teach. The book of them is in `puzzle_book`.

A puzzle has no kind: its goal says how it is judged, and its first theme says what it is about.
"""

import zlib
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache

from inarow.game import Game, Point, Rules
from inarow.game.contest import Contest
from inarow.records.links.link import Link, PuzzleGoal, make_link, parse_link


class Theme(StrEnum):
    """An idea in a puzzle. Each is true of the book's solution, as docs/puzzles.md defines it."""

    WIN_AT_ONCE = auto()
    """The move completes a winning line."""
    BLOCK = auto()
    """The defence stops a line that is one stone short of a win."""
    FORK = auto()
    """In a game of three or four in a row, the move makes two threats at once."""
    OPEN_FOUR = auto()
    BLOCK_THREE = auto()
    """The defence stops an open three."""
    GAPPED_THREE = auto()
    """The move blocks an open three that has a gap, or fills the gap to make an open four."""
    RIGHT_END = auto()
    """An open three can be blocked at either end, and only one end holds."""
    DOUBLE_THREE = auto()
    FOUR_THREE = auto()
    DOUBLE_FOUR = auto()
    FOURS = auto()
    """The win is by continuous fours (VCF), and takes more than one fork."""
    THREATS = auto()
    """The win is by continuous threats (VCT), and takes more than one fork."""
    COUNTER_ATTACK = auto()
    """The defence makes a threat of its own."""
    STOP_FORK = auto()
    """The defence takes the point at which the other side would make a fork."""
    DEFENCE = auto()
    """Only one move holds, and no other theme says why."""
    FOUL = auto()
    """In Renju, White wins because the block that Black needs is a foul."""


@dataclass(frozen=True)
class Puzzle:
    """A puzzle that is not in the book has only a link, since the judge sees every try."""

    link: str
    solution: Point | None = None
    """This is a first move that wins, or the only one that holds."""
    themes: tuple[Theme, ...] = ()
    """The main idea comes first."""
    rating: int | None = None
    """The rating is on the scale of `inarow.game.ratings`."""

    @classmethod
    def of(cls, game: Game, goal: PuzzleGoal) -> "Puzzle":
        """Return a puzzle that has only a link. The book is not consulted."""
        return cls(puzzle_link(game, goal))

    @cached_property
    def id(self) -> str:
        """Progress is kept by this id, which does not change when the book is reordered."""
        return f"{zlib.crc32(self.link.encode()):08x}"

    @cached_property
    def game(self) -> Game:
        return parse_link(self.link).game

    @property
    def goal(self) -> PuzzleGoal:
        return self._header.goal

    @property
    def rules(self) -> Rules:
        return self._header.game.rules

    @property
    def _header(self) -> Link:
        """A link in the book has its stones last, so it can be read without them."""
        return _parsed(self.link.partition("&sum=")[0] if self.solution else self.link)


def puzzle_link(game: Game, goal: PuzzleGoal) -> str:
    return make_link(Link(Contest(game.as_position()), screen="puzzle", goal=goal))


@lru_cache(maxsize=64)
def _parsed(link: str) -> Link:
    return parse_link(link)
