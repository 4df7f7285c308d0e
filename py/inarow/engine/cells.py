"""The engine's numbering of points and colours.

A *cell* is a point's index in a 32 by 32 array. Even the largest board leaves five cells off
the board on each side, so no step needs a bounds check, and cell 0 can mean "none".
"""

from typing import Final

from inarow.game import Colour, Game, Point

COLOURS: Final = (Colour.BLACK, Colour.WHITE)

# A cell is `row << COLUMN_BITS | column`, with both counted from the edge of the margin.
COLUMN_BITS: Final = 5
CELL_BITS: Final = 2 * COLUMN_BITS
STRIDE: Final = 1 << COLUMN_BITS
CELL_COUNT: Final = 1 << CELL_BITS
MARGIN: Final = 5


def cell_of(point: Point) -> int:
    return (point.row + MARGIN) * STRIDE + point.column + MARGIN


def point_of(cell: int) -> Point:
    return Point(cell % STRIDE - MARGIN, cell // STRIDE - MARGIN)


def points_near_stones(game: Game) -> list[Point]:
    """Return the free points within two steps of a stone, in reading order."""
    around = [STRIDE * up + across for up in range(-2, 3) for across in range(-2, 3)]
    near = {cell + step for cell in map(cell_of, game.stones) for step in around}
    return [p for p in game.rules.points() if cell_of(p) in near and p not in game.stones]
