"""The ways to turn and mirror a board onto itself."""

from dataclasses import replace
from itertools import product
from typing import Final, NamedTuple

from inarow.game.points import PASS, Move, Point, Stones
from inarow.game.referee import Game
from inarow.game.rules import Rules
from inarow.game.setup import Setup


class Symmetry(NamedTuple):
    """A symmetry of the board. It flips the columns and rows first, and then transposes."""

    flip_columns: bool = False
    flip_rows: bool = False
    transpose: bool = False

    @property
    def inverse(self) -> "Symmetry":
        return Symmetry(self.flip_rows, self.flip_columns, True) if self.transpose else self

    def apply(self, rules: Rules, point: Point) -> Point:
        column = rules.width - 1 - point.column if self.flip_columns else point.column
        row = rules.height - 1 - point.row if self.flip_rows else point.row
        return Point(row, column) if self.transpose else Point(column, row)

    def apply_to_move(self, rules: Rules, move: Move) -> Move:
        return move if move is PASS else self.apply(rules, move)

    def apply_to_game(self, game: Game) -> Game:
        """Return the transformed game. Transposing a rectangular board swaps its sides."""
        rules = game.rules
        turned = replace(rules, width=rules.height, height=rules.width) if self.transpose else rules
        stones = {self.apply(rules, point): c for point, c in game.start.stones().items()}
        moves = (self.apply_to_move(rules, move) for move in game.moves)
        return Game(turned, moves, Setup.of(stones, game.start.turn))


MIRROR: Final = Symmetry(flip_columns=True)
CLOCKWISE: Final = Symmetry(flip_columns=True, transpose=True)
EVERY_SYMMETRY: Final = tuple(Symmetry(*flags) for flags in product((False, True), repeat=3))


def symmetries(rules: Rules) -> list[Symmetry]:
    """Return the eight symmetries of a square or the four of a rectangle, the identity first."""
    return [each for each in EVERY_SYMMETRY if rules.width == rules.height or not each.transpose]


def symmetries_of(rules: Rules, stones: Stones) -> list[Symmetry]:
    """Return the symmetries that leave these stones as they are, the identity first."""
    return [
        symmetry
        for symmetry in symmetries(rules)
        if all(stones.get(symmetry.apply(rules, point)) is stones[point] for point in stones)
    ]


def equivalent_points(game: Game, point: Point) -> list[Point]:
    """Return the moves that give the same position as this one but for a symmetry, itself first."""
    ways = symmetries_of(game.rules, game.stones)
    return list(dict.fromkeys(way.apply(game.rules, point) for way in ways))
