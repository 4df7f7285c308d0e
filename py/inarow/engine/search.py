"""Principal variation search below the root. Scores are for the side to move.

Depth is counted in quarters of a ply. A win scores `WIN` minus the plies from the root to the five.
Such a score is not a proof, since the search prunes moves.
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
from inarow.engine.table import TranspositionTable

# These are copied so that the compiled module has them as C constants.
WIN = scores.WIN
DECIDED = scores.DECIDED
ONE_PLY = 4

# This and the numbers in the formulas below were chosen by matches: see docs/figures.md.
_FUTILITY_MARGIN = 32  # The margin grows by this much for each quarter of a ply.


class Search:
    def __init__(
        self, position: Position, table: TranspositionTable, fours_limit: int, exhaustive: bool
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
        """Return the score of a root move, searched to `depth` plies including itself."""
        if self._position.threat(self._position.turn, cell) == threats.FIVE:
            return WIN - 1
        return self._after(cell, (depth - 1) * ONE_PLY, alpha, beta, 0)

    def urgent_cells(self) -> list[int]:
        """Return the cells where the side to move makes five, or else where it may block one."""
        position = self._position
        for colour in (position.turn, position.turn ^ 1):
            five = position.five(colour)
            if five:
                far = position.far_block(five) if colour != position.turn else 0
                return [five, far] if far else [five]
        return []

    def static_eval(self) -> int:
        """Return the static evaluation, which is 0 in an exhaustive search."""
        return 0 if self._exhaustive else self._network().evaluate()

    def policy_logits(self, cells: list[int]) -> list[int]:
        network = self._network()
        network.prepare_policy()
        return [network.policy_logit(cell) for cell in cells]

    def reduction(self, depth: int, move_count: int, policy_gap: int) -> int:
        """Return the late move reduction for the move with number `move_count`.

        `policy_gap` is how far the move's policy logit is below the highest.
        """
        if self._exhaustive or depth < 2 * ONE_PLY:
            return 0
        return self._logs[depth // ONE_PLY] * self._logs[move_count] // 85 + policy_gap * 22 // 256

    def score_and_move(self, depth: int) -> tuple[int, int]:
        """Search this position as an inner node, and return its score and best cell.

        The cell is 0 if the threat counts decide the position without a search.
        """
        score = self._search(depth * ONE_PLY, -WIN, WIN, 0)
        return score, self._table.move(self._table.probe(self._position.hash))

    def principal_variation(self, cell: int, longest: int) -> list[int]:
        """Return `cell` and the best play after it, as far as the transposition table has it."""
        position = self._position
        ends = longest == 1 or position.threat(position.turn, cell) == threats.FIVE
        position.play(cell)
        reply = position.five(position.turn)
        reply = reply or position.five(position.turn ^ 1)
        reply = reply or position.find(position.turn, threats.OPEN_FOUR)
        reply = reply or self._table.move(self._table.probe(position.hash))
        ends = ends or not reply or position.is_foul(position.turn, reply)
        rest = [] if ends else self.principal_variation(reply, longest - 1)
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

        # 1. Return a result that the threat counts already show, or block a four.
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

        # 2. Quiescence: search only continuous fours, but first answer a new open three.
        if depth <= 0:
            if depth <= -2 or not position.count(own ^ 1, threats.OPEN_FOUR):
                return self._quiescence(beta, ply)
            depth = 1

        # 3. Transposition table cutoff: return a stored score that is deep enough.
        entry = table.probe(position.hash)
        if entry:
            known = self._from_table(table.score(entry), ply)
            enough = table.depth(entry) >= depth or (abs(known) > DECIDED and not self._exhaustive)
            needed = (
                bounds.LOWER if known >= beta else bounds.UPPER if known <= alpha else bounds.EXACT
            )
            if enough and table.bound(entry) & needed == needed:
                return known

        # 4. Futility pruning: outside the principal variation, return the static evaluation if it
        # is far above beta.
        open_four = position.find(own ^ 1, threats.OPEN_FOUR)
        if beta - alpha == 1 and not (open_four or self._exhaustive) and abs(alpha) < DECIDED:
            static_eval = self.static_eval()
            if static_eval - _FUTILITY_MARGIN * (depth + 2) >= beta:
                return static_eval

        # 5. Search the moves: the table's move first, and the rest in the order of the policy.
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
        """List the moves to search. Against an open three, those are only blocks and fours."""
        if open_four:
            self._moves.add_blocks(open_four)
            self._moves.add_threats(threats.FOUR)
        elif self._exhaustive:
            self._moves.add_useful()
        else:
            self._moves.add_candidates()

    def _try_moves(
        self, start: int, highest: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        position = self._position
        pv_node = beta - alpha > 1
        new_depth = depth - ONE_PLY
        move_limit = 3 + depth * depth // 40 + depth * 5 // 16
        best, best_cell, bound, move_count = -WIN, 0, bounds.UPPER, 0
        for index in range(start, self._moves.top):
            # Late move pruning: skip the rest, unless every move so far has lost.
            if move_count >= move_limit and best > -DECIDED and not self._exhaustive:
                break
            cell = self._moves.pick(index)
            if position.is_foul(position.turn, cell):
                continue
            move_count += 1

            # The first move is expected to be best, so the rest get a null window and a late move
            # reduction. A move that beats alpha is searched again.
            score = alpha + 1
            if move_count > 1:
                policy_gap = max(0, highest - self._moves.priority(index))
                reduction = self.reduction(depth, move_count, policy_gap)
                if reduction:
                    score = self._after(cell, new_depth - reduction, alpha, alpha + 1, ply)
                if score > alpha and pv_node:
                    score = self._after(cell, new_depth, alpha, alpha + 1, ply)
            if score > alpha and (score < beta or move_count == 1 or not pv_node):
                score = self._after(cell, new_depth, alpha, beta, ply)
            if position.spent():
                return 0

            if score > best:
                best, best_cell = score, cell
            if score >= beta:
                bound = bounds.LOWER
                break
            if score > alpha:
                alpha, bound = score, bounds.EXACT
        if move_count:
            self._table.store(position.hash, depth, bound, self._to_table(best, ply), best_cell)
        return best

    def _block_five(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Search the blocks of the opponent's five. A forced move costs no depth."""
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

    def _quiescence(self, beta: int, ply: int) -> int:
        static_eval = self.static_eval()
        plies = self._fours.quick(self._fours_limit) if static_eval < beta else 0
        return WIN - ply - plies if plies else static_eval

    def _network(self) -> Network:
        return self._white if self._position.turn else self._black

    def _to_table(self, score: int, ply: int) -> int:
        """Count a win's plies from this position, since it may recur at another ply."""
        if abs(score) < DECIDED:
            return score
        return score + ply if score > 0 else score - ply

    def _from_table(self, score: int, ply: int) -> int:
        return self._to_table(score, -ply)
