"""The engine's numbering of points and colours.

A *cell* is a point's index in a 32 by 32 array. Even the largest board leaves five cells off
the board on each side, so no step needs a bounds check, and cell 0 can mean "none".
"""

from typing import Final

from inarow.game import Colour, Game, Point

COLOURS: Final = (Colour.BLACK, Colour.WHITE)
_MARGIN: Final = 5


def cell_of(point: Point) -> int:
    return (point.row + _MARGIN) * 32 + point.column + _MARGIN


def point_of(cell: int) -> Point:
    return Point(cell % 32 - _MARGIN, cell // 32 - _MARGIN)


def points_near_stones(game: Game) -> list[Point]:
    """Return the free points within two steps of a stone, in reading order."""
    around = [32 * up + across for up in range(-2, 3) for across in range(-2, 3)]
    near = {cell + step for cell in map(cell_of, game.stones) for step in around}
    return [p for p in game.rules.points() if cell_of(p) in near and p not in game.stones]
