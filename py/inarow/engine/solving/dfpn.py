"""Finds long wins by threes and fours with depth-first proof-number search (df-pn).

It tries the threats of `vct`, with no limit on depth. It always expands the most-proving node.

The *proof number* and *disproof number* of a position are for the side to move (phi and delta in
the literature): they estimate the work left to show that it reaches its goal, and that it does not.
The attacker's goal is to win, and the defender's is to escape. A move that has not been tried gets
its first numbers from the network: a win is dearer by a move that the policy rates poorly and, in
the narrower search, where the attacker's evaluation is low.
"""

from array import array

from inarow.engine import board, move_lists, threats
from inarow.engine.board import Position
from inarow.engine.network import Network
from inarow.engine.solving import vcf
from inarow.engine.solving.vct import VctSearch

# From the low bits up, a node's packed numbers are its best cell, its disproof number and its proof
# number.
_NUMBER_BITS = 25
_NUMBER_MASK = (1 << _NUMBER_BITS) - 1
_DISPROOF_SHIFT = board.CELL_BITS
_PROOF_SHIFT = _DISPROOF_SHIFT + _NUMBER_BITS

_INFINITY = 1 << (_NUMBER_BITS - 1)
_UNIT = 16  # Initial proof and disproof numbers are scaled by this.
_FOUR_COST = 4 * _UNIT  # A four has only one reply, which would make every four look promising.
_MAX_GAP = 512

# A position's *difficulty* multiplies the attacker's initial numbers. It doubles each time that the
# attacker's evaluation falls by `_DOUBLING_SCORE`.
_USUAL_DIFFICULTY = 64
_EASIEST_SCORE = 1860
_DOUBLING_SCORE = 320
_MOST_DOUBLINGS = 9


class DfpnSearch:
    """A df-pn search. The attacker is the side that is to move when it is created."""

    def __init__(
        self,
        position: Position,
        vct: VctSearch,
        networks: tuple[Network, Network],
        table_bits: int,
        least_threat: int,
    ) -> None:
        """The `networks` are Black's and White's. Searches of one position may share them."""
        self._least_threat = least_threat
        # A search of every threat is there to find surprises, so it does not trust the evaluation.
        self._trusts_evaluation = least_threat != threats.NONE
        self._position = position
        self._vct = vct
        self._black, self._white = networks
        self._attacker = position.turn
        self._mask = (1 << table_bits) - 1
        # Each entry is two words: a hash, then the packed numbers and move.
        self._table = array("q", [0]) * (2 << table_bits)
        # These run parallel to the move list, and are for the side that plays the move.
        self._proof = array("i", [0]) * ((move_lists.MAX_PLY + 2) * position.area)
        self._disproof = array("i", [0]) * ((move_lists.MAX_PLY + 2) * position.area)

    def winning_move(self) -> int:
        """Return a cell where the attacker wins, or 0."""
        numbers = self._visit(_INFINITY, _INFINITY, 0)
        return 0 if _proof_of(numbers) else numbers & board.CELL_MASK

    def _visit(self, proof_limit: int, disproof_limit: int, ply: int) -> int:
        """Search until either number reaches its limit. Return both, packed with the best cell."""
        position, vct = self._position, self._vct
        numbers = self._probe(position.hash)
        if numbers and not (_proof_of(numbers) and _disproof_of(numbers)):
            return numbers
        start = vct.moves.top
        if position.turn != self._attacker:
            if vct.list_replies():
                numbers = self._expand(start, proof_limit, disproof_limit, ply)
            else:
                numbers = _pack(0, _INFINITY, 0)
        elif position.five(position.turn):
            numbers = _pack(0, _INFINITY, position.five(position.turn))
        elif not numbers and vct.vcf.quick(vcf.MAX_FOURS):
            numbers = _pack(0, _INFINITY, vct.vcf.line[0])
        else:
            if ply < move_lists.MAX_PLY - 4:
                vct.list_threats(self._least_threat)
            numbers = self._expand(start, proof_limit, disproof_limit, ply)
        vct.moves.top = start
        if not position.spent():
            at = 2 * (position.hash & self._mask)
            self._table[at], self._table[at + 1] = position.hash, numbers
        return numbers

    def _expand(self, start: int, proof_limit: int, disproof_limit: int, ply: int) -> int:
        """Search the moves from `start` up, always choosing the one with the least proof number.

        The node's proof number is the least of its moves', and its disproof number is their sum.
        """
        position, moves = self._position, self._vct.moves
        self._initialise_children(start)
        while True:
            best, proof, second, disproof = start, _INFINITY, _INFINITY, 0
            for index in range(start, moves.top):
                disproof = min(_INFINITY - 1, disproof + self._disproof[index])
                if self._proof[index] < proof:
                    best, proof, second = index, self._proof[index], proof
                else:
                    second = min(second, self._proof[index])
            if not proof:
                return _pack(0, _INFINITY, moves.cell(best))
            if proof >= proof_limit or disproof >= disproof_limit or position.spent():
                return _pack(proof, disproof, 0)

            # The 1 + epsilon trick: go past the second best, since switching back is costly.
            child_limit = min(proof_limit, second + second // 2 + 1)
            cell = moves.cell(best)
            position.play(cell)
            slack = disproof_limit - disproof
            numbers = self._visit(slack + self._disproof[best], child_limit, ply + 1)
            position.undo(cell)
            self._update_child(best, numbers)

    def _initialise_children(self, start: int) -> None:
        position, moves = self._position, self._vct.moves
        attacking = position.turn == self._attacker
        highest, difficulty = 0, _USUAL_DIFFICULTY
        has_choice = moves.top > start + 1 and not position.count(position.turn ^ 1, threats.FIVE)
        if has_choice and (attacking or self._trusts_evaluation):
            highest = moves.rank(start, self._network())
        if has_choice and self._trusts_evaluation:
            score = self._network().evaluate()
            difficulty = _difficulty(score if attacking else -score)
        for index in range(start, moves.top):
            cell = moves.pick(index)
            # A foul may lead to a position that another order of moves has reached legally.
            if position.is_foul(position.turn, cell):
                numbers = _pack(0, _INFINITY, 0)
            else:
                numbers = self._probe(position.hash_after(cell))
            if numbers:
                self._update_child(index, numbers)
            elif attacking:
                cost = self._attack_cost(cell, max(0, highest - moves.priority(index)))
                self._proof[index] = 1 + cost * difficulty // _USUAL_DIFFICULTY
                self._disproof[index] = _UNIT
            else:
                self._proof[index] = _UNIT
                self._disproof[index] = 1 + _UNIT * difficulty // _USUAL_DIFFICULTY

    def _attack_cost(self, cell: int, policy_gap: int) -> int:
        gap = min(policy_gap, _MAX_GAP)
        if not self._trusts_evaluation:
            return 2 * _UNIT + gap * gap // 32
        cost = 2 * _UNIT + gap + gap * gap // 64
        if self._position.threat(self._attacker, cell) >= threats.FOUR:
            cost += _FOUR_COST
        return cost

    def _network(self) -> Network:
        return self._white if self._position.turn else self._black

    def _update_child(self, index: int, numbers: int) -> None:
        """Store a child's numbers. Its proof number is the disproof number of the move to it."""
        self._proof[index] = _disproof_of(numbers)
        self._disproof[index] = _proof_of(numbers)

    def _probe(self, key: int) -> int:
        at = 2 * (key & self._mask)
        return self._table[at + 1] if self._table[at] == key else 0


def _difficulty(score: int) -> int:
    """Return the difficulty for the attacker's evaluation. It is linear between two doublings."""
    below = max(0, min(_EASIEST_SCORE - score, _MOST_DOUBLINGS * _DOUBLING_SCORE))
    doubled = (_DOUBLING_SCORE + below % _DOUBLING_SCORE) << below // _DOUBLING_SCORE
    return doubled * _USUAL_DIFFICULTY // (8 * _DOUBLING_SCORE)


def _pack(proof: int, disproof: int, cell: int) -> int:
    return proof << _PROOF_SHIFT | disproof << _DISPROOF_SHIFT | cell


def _proof_of(numbers: int) -> int:
    return numbers >> _PROOF_SHIFT


def _disproof_of(numbers: int) -> int:
    return numbers >> _DISPROOF_SHIFT & _NUMBER_MASK
