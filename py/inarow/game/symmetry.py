"""The ways to turn and mirror a board onto itself."""

from itertools import product
from typing import NamedTuple

from inarow.game.points import Point
from inarow.game.rules import Rules


class Symmetry(NamedTuple):
    """Mirror first; then swap columns for rows."""

    flip_columns: bool = False
    flip_rows: bool = False
    transpose: bool = False

    def apply(self, rules: Rules, point: Point) -> Point:
        column = rules.width - 1 - point.column if self.flip_columns else point.column
        row = rules.height - 1 - point.row if self.flip_rows else point.row
        return Point(row, column) if self.transpose else Point(column, row)


def symmetries(rules: Rules) -> list[Symmetry]:
    """Eight for a square and four for a rectangle. The first changes nothing."""
    every = (Symmetry(*flags) for flags in product((False, True), repeat=3))
    return [symmetry for symmetry in every if rules.width == rules.height or not symmetry.transpose]
