"""Finds wins by threes and fours (VCT) with a depth-limited search that uses no evaluation.

A move is *forcing* if the attacker would win by continuous fours were the defender to pass. That
line of fours is the *threat*. Only the replies that could stop it are searched.
"""

from array import array

from inarow.engine import board, move_lists, shapes, threats, transpositions
from inarow.engine.board import Position
from inarow.engine.move_lists import Moves
from inarow.engine.solving import vcf
from inarow.engine.solving.vcf import VcfSearch
from inarow.engine.transpositions import TranspositionTable

_THREAT_FOURS = 8
_BLOCK_FIRST = 4096
_NEARBY_SCORE = 24


class VctSearch:
    def __init__(
        self, position: Position, table: TranspositionTable, failed_fours: TranspositionTable
    ) -> None:
        self._position = position
        self._table = table
        self.moves = Moves(position)
        self._failed_fours = failed_fours
        self.vcf = VcfSearch(position)
        self._threat = array("i", [0]) * (vcf.MAX_FOURS + 2)
        self._threat_length = 0
        # A cell is already listed if its entry equals `_listing`.
        self._listed = array("i", [0]) * board.CELL_COUNT
        self._listing = 0

    def winning_move(self, depth: int) -> int:
        """Return a cell where the side to move wins within `depth` steps, or 0.

        A three or a four costs one step, and a quieter threat two. The final VCF costs nothing.
        """
        return self._attack(depth, 0)

    def _find_threat(self) -> bool:
        """Whether the side that has just moved would win by fours if it could move again."""
        self._position.pass_turn()
        found = self.vcf.thorough(_THREAT_FOURS, self._failed_fours) != 0
        self._position.pass_turn()
        self._threat_length = self.vcf.length if found else 0
        for index in range(self._threat_length):
            self._threat[index] = self.vcf.line[index]
        return found

    def list_threats(self, least_threat: int) -> bool:
        """Add the attacker's moves that may be forcing. Return False if it must also defend.

        If `least_threat` is none, a two is enough: it may turn a later four into a four-three.
        """
        position, moves = self._position, self.moves
        five = position.five(position.turn ^ 1)
        if five:
            moves.add(five, 0)
            return False
        open_four = position.find(position.turn ^ 1, threats.OPEN_FOUR)
        if open_four:
            moves.add_blocks(open_four)
            moves.add_threats(threats.FOUR)
            return False
        if least_threat:
            moves.add_threats(least_threat)
        else:
            moves.add_making(shapes.TWO)
        return True

    def list_replies(self) -> bool:
        """Add the defender's moves that could stop the threat. Return False if it is safe."""
        position = self._position
        defender = position.turn
        if position.count(defender, threats.FIVE):
            return False
        in_check = position.count(defender ^ 1, threats.FIVE) > 0
        if not in_check and position.find(defender, threats.OPEN_FOUR):
            return False
        if not self._find_threat():
            return False
        self._list_relevant_replies()
        return True

    def _attack(self, depth: int, ply: int) -> int:
        position, table = self._position, self._table
        cell = position.five(position.turn)
        if cell:
            return cell
        if position.spent() or ply >= move_lists.MAX_PLY - 4:
            return 0
        entry = table.probe(position.hash)
        if entry and table.move(entry) and table.depth(entry) <= depth:
            return table.move(entry)
        if entry and not table.move(entry) and table.depth(entry) >= depth:
            return 0
        # A position with an entry has already been searched for a VCF.
        if not entry and self.vcf.quick(vcf.MAX_FOURS):
            return self.vcf.line[0]

        cell = self._try_threats(depth, ply)
        if position.spent():
            return 0
        table.store(position.hash, depth, transpositions.EXACT, 0, cell)
        return cell

    def _try_threats(self, depth: int, ply: int) -> int:
        position, moves = self._position, self.moves
        in_check = position.count(position.turn ^ 1, threats.FIVE) > 0
        if depth <= 0 and not in_check:
            return 0
        start = moves.top
        has_initiative = self.list_threats(threats.PAIR if depth > 1 else threats.THREE)
        winner = 0
        for index in range(start, moves.top):
            cell = moves.pick(index)
            quiet = has_initiative and position.threat(position.turn, cell) == threats.PAIR
            if self._forces(cell, depth - (0 if in_check else 2 if quiet else 1), ply):
                winner = cell
                break
        moves.top = start
        return winner

    def _forces(self, cell: int, depth: int, ply: int) -> bool:
        position = self._position
        if position.is_foul(position.turn, cell):
            return False
        position.play(cell)
        wins = self._all_replies_lose(depth, ply + 1)
        position.undo(cell)
        return wins

    def _all_replies_lose(self, depth: int, ply: int) -> bool:
        position, moves = self._position, self.moves
        start = moves.top
        all_lose = self.list_replies()
        for index in range(start, moves.top):
            cell = moves.pick(index)
            if not position.is_foul(position.turn, cell):
                position.play(cell)
                all_lose = self._attack(depth, ply + 1) != 0
                position.undo(cell)
                if not all_lose:
                    break
        moves.top = start
        return all_lose

    def _list_relevant_replies(self) -> None:
        """List once each point that the threat uses, or that gives the defender a four."""
        self._listing += 1
        self._walk_threat(0)

    def _walk_threat(self, made: int) -> None:
        """List the relevant replies after the threat's first `made` fours. The defender moves."""
        position = self._position
        defender = position.turn
        five = position.five(defender ^ 1)
        if five:
            self._list_blocks(five, made)
            two_fives = position.count(defender ^ 1, threats.FIVE) > 1 and not position.caro
            if made == 0 or two_fives or position.is_foul(defender, five):
                return
            position.play(five)
        else:
            position.pass_turn()
        if made < self._threat_length:
            for index in range(position.four_count[defender]):
                self._list(position.fours[defender << board.CELL_BITS | index], 0)
            cell = self._threat[made]
            self._list(cell, _BLOCK_FIRST)
            threes = position.open_threes(0, cell) if position.renju and defender == 1 else 0
            if threes & (threes - 1):
                self._list_nearby()  # A white stone may turn a false three into a real one.
            position.play(cell)
            self._walk_threat(made + 1)
            position.undo(cell)
        if five:
            position.undo(five)
        else:
            position.pass_turn()

    def _list_blocks(self, five: int, made: int) -> None:
        position = self._position
        attacker = position.turn ^ 1
        for index in range(position.four_count[attacker]):
            cell = position.fours[attacker << board.CELL_BITS | index]
            if position.threat(attacker, cell) == threats.FIVE:
                self._list(cell, _BLOCK_FIRST)
                if position.caro:
                    self._list_along_five(cell)
        if made and position.is_foul(position.turn, five):
            self._list_nearby()  # A black stone almost anywhere may lift the foul.

    def _list_along_five(self, five: int) -> None:
        position = self._position
        for direction in range(4):
            if position.shape(position.turn ^ 1, five, direction) == shapes.FIVE:
                for distance in range(-5, 6):
                    self._list(five + distance * position.steps[direction], 0)

    def _list_nearby(self) -> None:
        position = self._position
        for index in range(position.area):
            if position.ordering_score(position.cells[index]) > _NEARBY_SCORE:
                self._list(position.cells[index], 0)

    def _list(self, cell: int, bonus: int) -> None:
        if self._listed[cell] != self._listing and self._position.board[cell] == board.FREE:
            self._listed[cell] = self._listing
            self.moves.add(cell, bonus)
