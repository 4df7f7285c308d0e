"""The move lists of a search, kept on one stack that grows with the ply."""

from array import array

from inarow.engine import board, shapes, threats
from inarow.engine.board import Position
from inarow.engine.heuristics import MoveHistory
from inarow.engine.network import Network

MAX_PLY = 120


class Moves:
    """A caller notes `top`, adds moves, picks them from there up, and puts `top` back.

    An entry is `priority << CELL_BITS | cell`, so that the largest is the one to try first.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._entries = array("i", [0]) * ((MAX_PLY + 2) * position.area)
        self.top = 0

    def add(self, cell: int, bonus: int) -> None:
        priority = self._position.ordering_score(cell) + bonus
        self._entries[self.top] = priority << board.CELL_BITS | cell
        self.top += 1

    def add_useful(self) -> None:
        """Add every cell that could be part of a win for either colour."""
        position = self._position
        for index in range(position.area):
            if position.ordering_score(position.cells[index]):
                self.add(position.cells[index], 0)

    def add_candidates(self) -> None:
        """Add every candidate move. They have no priority until `rank` is called."""
        self.top = self._position.list_candidates(self._entries, self.top)

    def add_threats(self, least: int) -> None:
        """Add every cell where the side to move makes at least the threat `least`."""
        position = self._position
        if least >= threats.FOUR:
            for index in range(position.four_count[position.turn]):
                cell = position.fours[position.turn << board.CELL_BITS | index]
                if position.threat(position.turn, cell) >= least:
                    self.add(cell, 0)
            return
        for index in range(position.area):
            cell = position.cells[index]
            if position.threat(position.turn, cell) >= least:
                self.add(cell, 0)

    def add_making(self, least: int) -> None:
        """Add every cell where the side to move makes at least the shape `least` on some line."""
        position = self._position
        for index in range(position.area):
            cell = position.cells[index]
            for direction in range(4):
                if position.shape(position.turn, cell, direction) >= least:
                    self.add(cell, 0)
                    break

    def add_blocks(self, open_four: int) -> None:
        """Add the cells where the side to move stops this open four, except its own fours."""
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

    def rank(self, start: int, network: Network) -> int:
        """Give the moves from `start` up a priority from the policy, and return the highest."""
        return network.rank(self._entries, start, self.top)

    def add_history(self, start: int, history: MoveHistory) -> int:
        """Favour the moves from `start` up that caused cutoffs, and return the highest priority."""
        counter_move, follow_up = history.counter_move(), history.follow_up()
        highest = 0
        for index in range(start, self.top):
            cell = self.cell(index)
            bonus = history.bonus(cell, counter_move, follow_up)
            priority = max(0, self.priority(index) + bonus)
            self._entries[index] = priority << board.CELL_BITS | cell
            highest = max(highest, priority)
        return highest

    def cell(self, index: int) -> int:
        return self._entries[index] & board.CELL_MASK

    def priority(self, index: int) -> int:
        return self._entries[index] >> board.CELL_BITS

    def pick(self, index: int) -> int:
        """Swap the best remaining move to `index`, and return its cell.

        Few moves are tried before a cutoff, so this is quicker than sorting the list.
        """
        best_at, best = index, self._entries[index]
        for other in range(index + 1, self.top):
            if self._entries[other] > best:
                best_at, best = other, self._entries[other]
        self._entries[best_at] = self._entries[index]
        self._entries[index] = best
        return best & board.CELL_MASK

    def _add_block(self, cell: int) -> None:
        if self._position.threat(self._position.turn, cell) < threats.FOUR:
            self.add(cell, 0)
