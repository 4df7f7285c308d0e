"""Relevance zones: where more stones of the defender could break a proof.

A *window* is a line of points that is just long enough to hold a win. A proof needs some points to
stay free, and it needs the defender never to be one stone short of filling a window. So each such
point, and each window that the attacker has not blocked, has an *allowance*: the number of further
stones that the defender may have in it. A proof holds with any stones that exceed no allowance.

A set of points and windows is the bits of an integer, with the points first.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from inarow.engine.cells import cell_of
from inarow.game import Rules
from inarow.game.points import DIRECTIONS


class Zone(NamedTuple):
    """Each field is the set of points and windows whose allowance is at most that number."""

    zero: int
    one: int
    two: int
    three: int

    @classmethod
    def closed(cls, members: int) -> "Zone":
        """Return a zone in which these points and windows allow no stone."""
        return cls(members, members, members, members)

    def join(self, other: "Zone") -> "Zone":
        """Return the zone with the lower of the two allowances everywhere."""
        zero, one, two, three = other
        return Zone(self.zero | zero, self.one | one, self.two | two, self.three | three)

    def lowered(self, members: int = -1) -> "Zone":
        """Return the zone with one stone less allowed in these members, or else in all."""
        zero, one, two, three = self
        return Zone(zero | one & members, one | two & members, two | three & members, three)

    def within(self, members: int) -> "Zone":
        zero, one, two, three = self
        return Zone(zero & members, one & members, two & members, three & members)


class Windows:
    """The numbering of one board's points and windows."""

    def __init__(self, rules: Rules) -> None:
        points = list(rules.points())
        self._cells = [cell_of(point) for point in points]
        self.point = {cell: 1 << index for index, cell in enumerate(self._cells)}
        """This maps each cell to the set that holds only its point."""
        self.all_points = (1 << len(points)) - 1
        self.through = dict(self.point)
        """This maps each cell to the set of its point and the windows that hold it."""
        self._points_in = list(self.point.values())

        lines = (
            [start.step(direction, count) for count in range(rules.in_a_row)]
            for start in points
            for direction in DIRECTIONS
        )
        for line in (line for line in lines if rules.on_board(line[-1])):
            cells = [cell_of(point) for point in line]
            for cell in cells:
                self.through[cell] |= 1 << len(self._points_in)
            self._points_in.append(sum(self.point[cell] for cell in cells))

        every_window = (1 << len(self._points_in)) - 1 - self.all_points
        allowance = rules.in_a_row - 2
        self.empty_board = Zone(*(every_window if n >= allowance else 0 for n in range(4)))

    def cells_in(self, members: int) -> list[int]:
        """Return the cells of these points and windows, in reading order."""
        points = 0
        for index in _bits(members):
            points |= self._points_in[index]
        return [self._cells[index] for index in _bits(points)]


@cache
def windows_of(rules: Rules) -> Windows:
    return Windows(rules)


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest
