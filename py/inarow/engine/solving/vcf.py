"""Finds wins by continuous fours (VCF), in which the defender can only ever block.

Each search method returns the number of plies up to and including the five, or 0 if it finds no
win. A win that it does find is real.
"""

from array import array

from inarow.engine import board, threats, transpositions
from inarow.engine.board import Position
from inarow.engine.move_lists import Moves
from inarow.engine.transpositions import TranspositionTable

MAX_FOURS = 242  # With their blocks, this many would fill the largest board.


class VcfSearch:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._moves = Moves(position)
        self._failures = TranspositionTable(2)
        self._thorough = False
        # `line` holds the attacker's moves in the last win found.
        self.line = array("i", [0]) * (MAX_FOURS + 2)
        self.length = 0

    def quick(self, limit: int) -> int:
        """Try only chains in which each four is in line with the last. Few wins are missed."""
        self._thorough = False
        return self._attack(0, min(limit, MAX_FOURS), 0)

    def thorough(self, limit: int, failures: TranspositionTable) -> int:
        """Try every order of at most `limit` fours."""
        self._thorough = True
        self._failures = failures
        return self._attack(0, min(limit, MAX_FOURS), 0)

    def _attack(self, made: int, limit: int, last: int) -> int:
        position = self._position
        attacker = position.turn
        if position.count(attacker, threats.FIVE):
            self.length = made
            return 1
        if made == limit or not position.four_count[attacker] or position.spent():
            return 0
        cell = position.five(attacker ^ 1)
        if cell:
            # The last block made a four. The chain goes on only if stopping it makes one too.
            if position.threat(attacker, cell) < threats.FOUR:
                return 0
            return self._make_four(cell, made, limit)
        cell = position.find(attacker, threats.OPEN_FOUR)
        if cell:
            self.line[made] = cell
            self.length = made + 1
            return 3
        if not self._thorough:
            return self._try_fours(made, limit, last)
        entry = self._failures.probe(position.hash)
        if entry and self._failures.depth(entry) >= limit - made:
            return 0
        plies = self._try_fours(made, limit, 0)
        if not plies and not position.spent():
            self._failures.store(position.hash, limit - made, transpositions.UPPER, 0, 0)
        return plies

    def _try_fours(self, made: int, limit: int, last: int) -> int:
        position, moves = self._position, self._moves
        # A four that makes no other threat is useless, unless blocking it may be a foul.
        any_four = self._thorough or (position.renju and position.turn == 1)
        start = moves.top
        moves.add_threats(threats.FOUR if any_four else threats.FOUR_PLUS)
        plies = 0
        for index in range(start, moves.top):
            cell = moves.pick(index)
            if not last or self._in_line(cell, last):
                plies = self._make_four(cell, made, limit)
                if plies:
                    break
        moves.top = start
        return plies

    def _make_four(self, cell: int, made: int, limit: int) -> int:
        position = self._position
        if position.is_foul(position.turn, cell):
            return 0
        position.play(cell)
        plies = self._defend(made + 1, limit, cell)
        position.undo(cell)
        if plies:
            self.line[made] = cell
        return plies

    def _defend(self, made: int, limit: int, last: int) -> int:
        position = self._position
        if position.count(position.turn, threats.FIVE):
            return 0
        five = position.five(position.turn ^ 1)
        if position.is_foul(position.turn, five):
            self.length = made
            return 3
        # The plain block goes last, so that `line` is the win against it.
        far = position.far_block(five)
        against_far = self._block(far, made, limit, last) if far else 1
        against_near = self._block(five, made, limit, last) if against_far else 0
        return 2 + max(against_far, against_near) if against_near else 0

    def _block(self, cell: int, made: int, limit: int, last: int) -> int:
        self._position.play(cell)
        plies = self._attack(made, limit, last)
        self._position.undo(cell)
        return plies

    def _in_line(self, one: int, other: int) -> bool:
        across = abs((one & board.COLUMN_MASK) - (other & board.COLUMN_MASK))
        up = abs((one >> board.COLUMN_BITS) - (other >> board.COLUMN_BITS))
        return max(across, up) < 5 and (across == 0 or up in (0, across))
