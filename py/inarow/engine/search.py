"""Alpha-beta below the root. Scores are for the side to move.

Depth is counted in quarters of a move. A won score is `WIN` less the moves from the root to the
five. It is the search's belief and no proof, since only appealing moves are tried.
"""

from array import array
from math import log

from inarow.engine import moves as lists
from inarow.engine import scores, threats
from inarow.engine import table as bounds
from inarow.engine.fours import Fours
from inarow.engine.moves import Moves
from inarow.engine.network import Network, network_for
from inarow.engine.position import Position
from inarow.engine.table import Table

# Copied, so that the compiled search has them as C numbers.
WIN = scores.WIN
DECIDED = scores.DECIDED
MOVE = 4

# This and the numbers in the formulas below were chosen by matches: see docs/figures.md.
_FUTILITY_MARGIN = 32  # For each quarter of depth.


class Search:
    def __init__(
        self, position: Position, table: Table, fours_limit: int, exhaustive: bool
    ) -> None:
        """An `exhaustive` search tries every move that is of any use, and so is exact."""
        self._position = position
        self._table = table
        self._moves = Moves(position)
        self._fours = Fours(position)
        self._fours_limit = fours_limit
        self._exhaustive = exhaustive
        self._black, self._white = network_for(position, 0), network_for(position, 1)
        self._logs = array("i", [0] + [int(16 * log(n) + 0.5) for n in range(1, 512)])

    def score(self, cell: int, depth: int, alpha: int, beta: int) -> int:
        """The score of a move at the root, searched `depth` moves deep in all."""
        if self._position.threat(self._position.turn, cell) == threats.FIVE:
            return WIN - 1
        return self._after(cell, (depth - 1) * MOVE, alpha, beta, 0)

    def urgent_cells(self) -> list[int]:
        """Where the side to move makes five; or else where it may stop one."""
        position = self._position
        for colour in (position.turn, position.turn ^ 1):
            five = position.five(colour)
            if five:
                far = position.far_block(five) if colour != position.turn else 0
                return [five, far] if far else [five]
        return []

    def standing(self) -> int:
        """The network's opinion, with no search."""
        return 0 if self._exhaustive else self._network().evaluate()

    def appeals(self, cells: list[int]) -> list[int]:
        network = self._network()
        network.consider_moves()
        return [network.appeal(cell) for cell in cells]

    def reduction(self, depth: int, tried: int, gap: int) -> int:
        """How much less deep a late move is tried at first. `gap` is the appeal that it lacks."""
        if self._exhaustive or depth < 2 * MOVE:
            return 0
        return self._logs[depth // MOVE] * self._logs[tried] // 85 + gap * 22 // 256

    def verdict(self, depth: int) -> tuple[int, int]:
        """The score and the best cell, or 0 if the threat counts decide. The root is any node."""
        score = self._search(depth * MOVE, -WIN, WIN, 0)
        return score, self._table.move(self._table.look_up(self._position.hash))

    def expected_line(self, cell: int, longest: int) -> list[int]:
        """A move, and the best play after it as far as the table remembers."""
        position = self._position
        ends = longest == 1 or position.threat(position.turn, cell) == threats.FIVE
        position.play(cell)
        reply = position.five(position.turn)
        reply = reply or position.five(position.turn ^ 1)
        reply = reply or position.find(position.turn, threats.OPEN_FOUR)
        reply = reply or self._table.move(self._table.look_up(position.hash))
        ends = ends or not reply or position.is_foul(position.turn, reply)
        rest = [] if ends else self.expected_line(reply, longest - 1)
        position.undo(cell)
        return [cell, *rest]

    def _after(self, cell: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        self._position.play(cell)
        score = -self._search(depth, -beta, -alpha, ply + 1)
        self._position.undo(cell)
        return score

    def _search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        position, table = self._position, self._table
        own = position.turn

        # 1. Results that the threat counts already show, and the forced reply to a four.
        if position.count(own, threats.FIVE):
            return WIN - ply - 1
        if not position.free or position.spent() or ply >= lists.MAX_PLY:
            return 0
        if position.count(own ^ 1, threats.FIVE):
            return self._block_five(depth, alpha, beta, ply)
        if position.find(own, threats.OPEN_FOUR):
            return WIN - ply - 3
        if self._has_fork():
            return WIN - ply - 5
        if alpha >= WIN - ply - 5:
            return alpha

        # 2. At the horizon, only continuous fours go further, and the answer to a fresh three.
        if depth <= 0:
            if depth <= -2 or not position.count(own ^ 1, threats.OPEN_FOUR):
                return self._horizon(beta, ply)
            depth = 1

        # 3. What the table knows.
        entry = table.look_up(position.hash)
        if entry:
            known = self._from_table(table.score(entry), ply)
            enough = table.depth(entry) >= depth or (abs(known) > DECIDED and not self._exhaustive)
            needed = (
                bounds.LOWER if known >= beta else bounds.UPPER if known <= alpha else bounds.EXACT
            )
            if enough and table.bound(entry) & needed == needed:
                return known

        # 4. Off the main line, trust a standing far above the window.
        open_four = position.find(own ^ 1, threats.OPEN_FOUR)
        if beta - alpha == 1 and not (open_four or self._exhaustive) and abs(alpha) < DECIDED:
            standing = self.standing()
            if standing - _FUTILITY_MARGIN * (depth + 2) >= beta:
                return standing

        # 5. The moves, the most appealing first.
        start = self._moves.top
        self._list_moves(open_four)
        highest = 0 if self._exhaustive else self._moves.rank(start, self._network())
        if entry:
            self._moves.put_first(start, table.move(entry))
        best = self._try_moves(start, highest, depth, alpha, beta, ply)
        self._moves.top = start
        if best == -WIN:  # No move was legal.
            return ply + 4 - WIN if open_four else 0
        return best

    def _list_moves(self, open_four: int) -> None:
        """Against an open three, only blocks and fours are worth trying."""
        if open_four:
            self._moves.add_blocks(open_four)
            self._moves.add_threats(threats.FOUR)
        elif self._exhaustive:
            self._moves.add_useful()
        else:
            self._moves.add_lively()

    def _try_moves(
        self, start: int, highest: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        position = self._position
        main_line = beta - alpha > 1
        full = depth - MOVE
        most = 3 + depth * depth // 40 + depth * 5 // 16
        best, best_cell, bound, tried = -WIN, 0, bounds.UPPER, 0
        for index in range(start, self._moves.top):
            # Late moves are left out, but never while every move so far has lost.
            if tried >= most and best > -DECIDED and not self._exhaustive:
                break
            cell = self._moves.pick(index)
            if position.is_foul(position.turn, cell):
                continue
            tried += 1

            # The first move is expected to be best. The rest need only be shown to be no better.
            score = alpha + 1
            if tried > 1:
                gap = max(0, highest - self._moves.priority(index))
                reduction = self.reduction(depth, tried, gap)
                if reduction:
                    score = self._after(cell, full - reduction, alpha, alpha + 1, ply)
                if score > alpha and main_line:
                    score = self._after(cell, full, alpha, alpha + 1, ply)
            if score > alpha and (score < beta or tried == 1 or not main_line):
                score = self._after(cell, full, alpha, beta, ply)
            if position.spent():
                return 0

            if score > best:
                best, best_cell = score, cell
            if score >= beta:
                bound = bounds.LOWER
                break
            if score > alpha:
                alpha, bound = score, bounds.EXACT
        if tried:
            self._table.store(position.hash, depth, bound, self._to_table(best, ply), best_cell)
        return best

    def _block_five(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        """A forced move costs no depth."""
        position = self._position
        five = position.five(position.turn ^ 1)
        two_fives = position.count(position.turn ^ 1, threats.FIVE) > 1
        if (two_fives and not position.caro) or position.is_foul(position.turn, five):
            return ply + 2 - WIN
        best = self._after(five, depth, alpha, beta, ply)
        far = position.far_block(five)
        if far and best < beta:
            best = max(best, self._after(far, depth, max(alpha, best), beta, ply))
        return best

    def _has_fork(self) -> bool:
        """Whether the side to move can make two threats, with no four to answer them."""
        position = self._position
        own = position.turn
        if position.four_count[own ^ 1] or (position.renju and own == 0):
            return False
        return (
            position.count(own, threats.FOUR_THREE) + position.count(own, threats.DOUBLE_THREE) > 0
        )

    def _horizon(self, beta: int, ply: int) -> int:
        standing = self.standing()
        plies = self._fours.quick(self._fours_limit) if standing < beta else 0
        return WIN - ply - plies if plies else standing

    def _network(self) -> Network:
        return self._white if self._position.turn else self._black

    def _to_table(self, score: int, ply: int) -> int:
        """The table counts a win from the position itself, which may recur at another ply."""
        if abs(score) < DECIDED:
            return score
        return score + ply if score > 0 else score - ply

    def _from_table(self, score: int, ply: int) -> int:
        return self._to_table(score, -ply)
