"""The parts of the board over which the network sums its embeddings."""

from array import array
from functools import cache
from typing import Final, NamedTuple

from inarow.engine.cells import CELL_COUNT, cell_of
from inarow.engine.weights import EDGE_DISTANCES
from inarow.game import Rules

_TILE_SIDE: Final = 3


class Regions(NamedTuple):
    """A *tile* is 3 by 3 points, and a *window* is 2 by 2 tiles. Tiles are numbered row by row."""

    tile_rows: int
    tile_columns: int
    line_count: int
    windows: "array[int]"
    """This is the first tile of each window."""
    tile_of: "array[int]"
    lines_of: "array[int]"
    """This is the number of each line through a cell, at index `4 * cell + direction`."""
    edges_of: "array[int]"
    """This stands for a cell's distances from the two nearest edges."""


@cache
def regions(rules: Rules) -> Regions:
    width, height = rules.width, rules.height
    rows, columns = (max(2, len(range(0, side, _TILE_SIDE))) for side in (height, width))
    tile_of, lines_of, edges_of = (array("i", [0]) * (n * CELL_COUNT) for n in (1, 4, 1))
    numbers: dict[tuple[int, int], int] = {}
    for point in rules.points():
        cell, (column, row) = cell_of(point), point
        tile_of[cell] = row // _TILE_SIDE * columns + column // _TILE_SIDE
        for direction, line in enumerate((row, column, column - row, column + row)):
            lines_of[4 * cell + direction] = numbers.setdefault((direction, line), len(numbers))
        across = min(column, width - 1 - column, EDGE_DISTANCES - 1)
        up = min(row, height - 1 - row, EDGE_DISTANCES - 1)
        edges_of[cell] = min(across, up) * EDGE_DISTANCES + max(across, up)
    windows = [row * columns + column for row in range(rows - 1) for column in range(columns - 1)]
    return Regions(rows, columns, len(numbers), array("i", windows), tile_of, lines_of, edges_of)
