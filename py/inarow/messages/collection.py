"""Many games in columns, so that a question about all of them takes a few passes over bytes."""

from array import array
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from inarow.game import PASS, Move, Point, Rule, Rules
from inarow.game.notes import Comments
from inarow.game.tree import Line
from inarow.messages.record import Winner

WINNERS: Final = tuple(Winner)


class Ply(NamedTuple):
    """The move with one number in each game that is long enough: its code's low and high bytes."""

    low: bytes
    high: bytes


class Variant(NamedTuple):
    rules: Rules
    is_assumed: bool
    """Whether the file did not state the rule."""


class Heading(NamedTuple):
    """What the list shows of a game."""

    slot: int
    names: tuple[str, str]
    event: str
    date: str
    winner: Winner


@dataclass(frozen=True, eq=False)
class Collection:
    """A game's *slot* is its index in every column. The longest games come first.

    A game that starts from set-up stones has no moves in `plies`.
    """

    plies: tuple[Ply, ...]
    winners: bytes
    """Each is an index in `WINNERS`."""
    openings: bytes
    """Each is an index in `NAMED_OPENINGS` plus one, or 0."""
    variants: tuple[Variant, ...]
    """The commonest is first."""
    variant_of: "array[int]"
    texts: tuple[str, ...]
    """The next six columns hold indices in this."""
    black: "array[int]"
    white: "array[int]"
    events: "array[int]"
    dates: "array[int]"
    black_native: "array[int]"
    white_native: "array[int]"
    """The players' names in their own scripts. In older collections both columns are empty."""
    rest: Comments
    """Each game as SGF, without what the columns hold."""
    latest_first: "array[int]"

    def __len__(self) -> int:
        return len(self.winners)

    def heading(self, slot: int) -> Heading:
        columns = self.black, self.white, self.events, self.dates
        black, white, event, date = (self.texts[column[slot]] for column in columns)
        return Heading(slot, (black, white), event, date, WINNERS[self.winners[slot]])

    def native_names(self, slot: int) -> tuple[str, str]:
        if not self.black_native:
            return "", ""
        return self.texts[self.black_native[slot]], self.texts[self.white_native[slot]]

    def line(self, slot: int) -> Line:
        rules = self.variants[self.variant_of[slot]].rules
        codes = (low[slot] | high[slot] << 8 for low, high in self.plies if slot < len(low))
        return tuple(move_of(rules, code) for code in codes)

    def under(self, rule: Rule) -> "Collection":
        """Return the collection with every game of five in a row played by this rule."""
        variants = (
            Variant(replace(each.rules, rule=rule), False) if each.rules.is_five_in_a_row else each
            for each in self.variants
        )
        return replace(self, variants=tuple(variants))


def code_of(rules: Rules, move: Move) -> int:
    """Number the points from 1, so that one byte is enough for a board of 15 by 15."""
    return 0 if move is PASS else 1 + move.row * rules.width + move.column


def move_of(rules: Rules, code: int) -> Move:
    row, column = divmod(code - 1, rules.width)
    return Point(column, row) if code else PASS
