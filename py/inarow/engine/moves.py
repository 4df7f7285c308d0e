"""Lists of moves to try, stacked one above another as a search goes deeper."""

from array import array

from inarow.engine import position as board
from inarow.engine import shapes, threats
from inarow.engine.position import Position

MAX_PLY = 120
_FIRST = 1 << 20


class Moves:
    """A caller notes `top`, adds moves, picks them from there up, and puts `top` back.

    An entry is `promise << 10 | cell`, so that the largest is the one to try first.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._entries = array("i", [0]) * ((MAX_PLY + 2) * position.area)
        self.top = 0

    def add(self, cell: int, bonus: int) -> None:
        self._entries[self.top] = (self._position.promise(cell) + bonus) << 10 | cell
        self.top += 1

    def add_promising(self, least: int) -> None:
        """Every free cell with at least this much promise."""
        position = self._position
        for index in range(position.area):
            cell = position.cells[index]
            if position.board[cell] == board.FREE:
                promise = position.promise(cell)
                if promise >= least:
                    self._entries[self.top] = promise << 10 | cell
                    self.top += 1

    def add_threats(self, least: int) -> None:
        """Every cell where the side to move makes at least this threat."""
        position = self._position
        if least >= threats.FOUR:
            for index in range(position.four_count[position.turn]):
                cell = position.fours[position.turn << 10 | index]
                if position.threat(position.turn, cell) >= least:
                    self.add(cell, 0)
            return
        for index in range(position.area):
            cell = position.cells[index]
            if position.threat(position.turn, cell) >= least:
                self.add(cell, 0)

    def add_blocks(self, open_four: int) -> None:
        """The cells, other than its own fours, where the side to move stops this open four."""
        position = self._position
        attacker = position.turn ^ 1
        self._add_block(open_four)
        for direction in range(4):
            if position.shape(attacker, open_four, direction) < shapes.FOUR:
                continue
            for distance in range(-position.reach, position.reach + 1):
                cell = open_four + distance * position.steps[direction]
                if distance and position.board[cell] == board.FREE:
                    left = position.threat_if_blocked(attacker, open_four, direction, distance)
                    if left < threats.OPEN_FOUR:
                        self._add_block(cell)

    def put_first(self, start: int, cell: int) -> None:
        for index in range(start, self.top):
            if self._entries[index] & 1023 == cell:
                self._entries[index] = _FIRST << 10 | cell
                return

    def pick(self, index: int) -> int:
        """Bring the best move from `index` up to `index`. Few are tried, so none are sorted."""
        best_at, best = index, self._entries[index]
        for other in range(index + 1, self.top):
            if self._entries[other] > best:
                best_at, best = other, self._entries[other]
        self._entries[best_at] = self._entries[index]
        self._entries[index] = best
        return best & 1023

    def _add_block(self, cell: int) -> None:
        if self._position.threat(self._position.turn, cell) < threats.FOUR:
            self.add(cell, 0)
