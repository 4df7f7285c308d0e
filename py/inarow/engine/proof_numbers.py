"""Long wins by threes and fours, by depth-first proof-number search.

It has the same moves as `forcing`, but no limit on depth: it always works on the line that looks
cheapest to settle. Each position has two estimates of the work left, for the side to move: to show
that it *succeeds*, and to show that it *fails*. The attacker succeeds by winning, and the defender
by escaping. A move not yet tried is priced by its appeal.
"""

from array import array

from inarow.engine import fours as vcf
from inarow.engine import moves as lists
from inarow.engine.forcing import Forcing
from inarow.engine.network import network_for
from inarow.engine.position import Position

_NEVER = 1 << 24
_STEP = 4  # The price of the most appealing move.


class ProofNumbers:
    """For the side that is to move when it is made."""

    def __init__(self, position: Position, forcing: Forcing, table_bits: int) -> None:
        self._position = position
        self._forcing = forcing
        self._network = network_for(position, position.turn)
        self._attacker = position.turn
        self._mask = (1 << table_bits) - 1
        self._known = array("q", [0]) * (2 << table_bits)  # A hash, then its numbers and move.
        # Beside each listed move, the numbers for the side that plays it.
        self._to_succeed = array("i", [0]) * ((lists.MAX_PLY + 2) * position.area)
        self._to_fail = array("i", [0]) * ((lists.MAX_PLY + 2) * position.area)

    def winning_move(self) -> int:
        """A cell from which the attacker wins, or 0."""
        numbers = self._visit(_NEVER, _NEVER, 0)
        return 0 if numbers >> 35 else numbers & 1023

    def wins_by(self, cell: int) -> bool:
        self._position.play(cell)
        numbers = self._visit(_NEVER, _NEVER, 1)
        self._position.undo(cell)
        return numbers >> 35 == _NEVER

    def _visit(self, succeed_limit: int, fail_limit: int, ply: int) -> int:
        """Work until either number reaches its limit. Gives both, packed with the best cell."""
        position, forcing = self._position, self._forcing
        numbers = self._look_up(position.hash)
        if numbers and not (numbers >> 35 and numbers >> 10 & (2 * _NEVER - 1)):
            return numbers
        start = forcing.moves.top
        if position.turn != self._attacker:
            if forcing.list_replies():
                numbers = self._work(start, succeed_limit, fail_limit, ply)
            else:
                numbers = _pack(0, _NEVER, 0)
        elif position.five(position.turn):
            numbers = _pack(0, _NEVER, position.five(position.turn))
        elif not numbers and forcing.fours.quick(vcf.MAX_FOURS):
            numbers = _pack(0, _NEVER, forcing.fours.line[0])
        else:
            if ply < lists.MAX_PLY - vcf.MAX_FOURS:
                forcing.list_threats(True)
            numbers = self._work(start, succeed_limit, fail_limit, ply)
        forcing.moves.top = start
        if not position.spent():
            at = (position.hash & self._mask) << 1
            self._known[at], self._known[at + 1] = position.hash, numbers
        return numbers

    def _work(self, start: int, succeed_limit: int, fail_limit: int, ply: int) -> int:
        """One good move is enough to succeed, and to fail every move has to."""
        position, moves = self._position, self._forcing.moves
        self._price(start)
        while True:
            best, succeed, second, fail = start, _NEVER, _NEVER, 0
            for index in range(start, moves.top):
                fail = min(_NEVER - 1, fail + self._to_fail[index])
                if self._to_succeed[index] < succeed:
                    best, succeed, second = index, self._to_succeed[index], succeed
                else:
                    second = min(second, self._to_succeed[index])
            if not succeed:
                return _pack(0, _NEVER, moves.cell(best))
            if succeed >= succeed_limit or fail >= fail_limit or position.spent():
                return _pack(succeed, fail, 0)

            # Stay a little past the second best, since coming back costs.
            stay = min(succeed_limit, second + second // 2 + 1)
            cell = moves.cell(best)
            position.play(cell)
            numbers = self._visit(fail_limit - fail + self._to_fail[best], stay, ply + 1)
            position.undo(cell)
            self._note(best, numbers)

    def _price(self, start: int) -> None:
        position, moves = self._position, self._forcing.moves
        attacking = position.turn == self._attacker
        highest = moves.rank(start, self._network) if attacking and moves.top > start + 1 else 0
        for index in range(start, moves.top):
            cell = moves.pick(index)
            numbers = self._look_up(position.hash_after(cell))
            if not numbers and position.is_foul(position.turn, cell):
                numbers = _pack(0, _NEVER, 0)
            if numbers:
                self._note(index, numbers)
            elif attacking:
                gap = max(0, highest - moves.priority(index))
                self._to_succeed[index], self._to_fail[index] = 2 * _STEP + gap * gap // 128, _STEP
            else:
                self._to_succeed[index], self._to_fail[index] = _STEP, _STEP

    def _note(self, index: int, numbers: int) -> None:
        """One side's success is the other's failure."""
        self._to_succeed[index] = numbers >> 10 & (2 * _NEVER - 1)
        self._to_fail[index] = numbers >> 35

    def _look_up(self, key: int) -> int:
        at = (key & self._mask) << 1
        return self._known[at + 1] if self._known[at] == key else 0


def _pack(succeed: int, fail: int, cell: int) -> int:
    return succeed << 35 | fail << 10 | cell
