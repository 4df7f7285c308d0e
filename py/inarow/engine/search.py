"""Principal variation search below the root. Scores are for the side to move.

Depth is counted in quarters of a ply. A win scores `WIN` minus the plies from the root to the five.
Such a score is not a proof, since the search prunes moves.

Null moves, razoring, killer moves, internal iterative reductions, ProbCut and singular extensions
gained nothing beside the policy.
"""

from array import array
from math import log

from inarow.engine import move_lists, scores, threats, transpositions
from inarow.engine.board import Position
from inarow.engine.heuristics import CorrectionHistory, MoveHistory
from inarow.engine.move_lists import Moves
from inarow.engine.network import Network, network_for
from inarow.engine.parameters import Parameters
from inarow.engine.solving.vcf import VcfSearch
from inarow.engine.transpositions import TranspositionTable

# These are copied so that the compiled module has them as C constants.
WIN = scores.WIN
DECIDED = scores.DECIDED
ONE_PLY = 4
_ANY_DEPTH = 1000
_UNKNOWN = WIN + 1
_REDUCTION_BITS = 4  # A reduction is worked out with this many more bits than depth has.


class Search:
    def __init__(
        self,
        position: Position,
        table: TranspositionTable,
        fours_limit: int,
        exhaustive: bool,
        parameters: Parameters | None = None,
    ) -> None:
        """An `exhaustive` search tries every move that is of any use, and so is exact."""
        self._position = position
        self._table = table
        self._moves = Moves(position)
        self._parameters = parameters or Parameters()
        self._history = MoveHistory(position, self._parameters)
        self._corrections = CorrectionHistory(position, self._parameters)
        self._vcf = VcfSearch(position)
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
        """The policy is learned for candidate moves only. Any other gets the lowest of theirs."""
        network, position = self._network(), self._position
        network.prepare_policy()
        logits = {cell: network.policy_logit(cell) for cell in cells if position.is_candidate(cell)}
        lowest = min(logits.values(), default=0)
        return [logits.get(cell, lowest) for cell in cells]

    def root_reduction(self, depth: int, move_count: int, policy_gap: int) -> int:
        """Return the late move reduction of a root move. It and `depth` are in whole plies."""
        usual = self._reduction(depth * ONE_PLY, move_count, policy_gap)
        return (usual * self._parameters.reduction_at_root >> 6 + _REDUCTION_BITS) // ONE_PLY

    def score_and_move(self, depth: int) -> tuple[int, int]:
        """Search this position as an inner node, and return its score and best cell.

        The cell is 0 if the threat counts decide the position without a search.
        """
        score = self._search(depth * ONE_PLY, -WIN, WIN, 0)
        return score, self._table.move(self._table.probe(self._position.hash))

    def winning_move(self, depth: int, alpha: int) -> int:
        """Search this position as an inner node, and return the cell of a win, or 0."""
        self._search(depth * ONE_PLY, alpha, DECIDED, 0)
        return self.known_win()

    def exclude(self, cell: int) -> None:
        """Make the table say that this move loses, and forget what it says of this position."""
        position = self._position
        self._table.store(position.hash_after(cell), _ANY_DEPTH, transpositions.EXACT, DECIDED, 0)
        self._table.store(position.hash, 0, transpositions.LOWER, -DECIDED, 0)

    def known_win(self) -> int:
        """Return the cell of a win for the side to move that the table holds, or 0."""
        table = self._table
        entry = table.probe(self._position.hash)
        is_win = table.bound(entry) & transpositions.LOWER and table.score(entry) > DECIDED
        return table.move(entry) if is_win else 0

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
        """Return a move's score. It is played only if the tables do not settle its search."""
        position = self._position
        score = self._recall(cell, depth, -beta, -alpha, ply + 1)
        if score != _UNKNOWN:
            position.nodes += 1
            return -score
        position.play(cell)
        score = self._search(depth, -beta, -alpha, ply + 1)
        position.undo(cell)
        return -score

    def _recall(self, cell: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Return the score that the tables give for the position after this move, or `_UNKNOWN`."""
        table, key = self._table, self._position.hash_after(cell)
        entry = table.probe(key)
        if entry:
            known = self._from_table(table.score(entry), ply)
            enough = table.depth(entry) >= depth or (abs(known) > DECIDED and not self._exhaustive)
            needed = _bound(known, alpha, beta)
            if enough and table.bound(entry) & needed == needed:
                return known
        cached = table.probe_eval(key)
        if not cached:
            return _UNKNOWN
        static_eval = table.eval_score(cached) + self._corrections.correction_after(cell)
        threatened = cached & transpositions.THREATENED
        if self._is_quiescent(depth, threatened):
            if static_eval >= beta or cached & transpositions.NO_FOURS:
                return static_eval
        elif not threatened and self._is_futile(static_eval, depth, alpha, beta):
            return self._futile_score(static_eval, beta)
        return _UNKNOWN

    def _search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        position = self._position
        own = position.turn

        # 1. Return a result that the threat counts already show, or block a four.
        if position.count(own, threats.FIVE):
            return WIN - ply - 1
        if not position.free or position.spent() or ply >= move_lists.MAX_PLY:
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
        open_four = position.find(own ^ 1, threats.OPEN_FOUR)
        if self._is_quiescent(depth, open_four):
            return self._quiescence(beta, ply, transpositions.THREATENED if open_four else 0)
        depth = max(depth, 1)

        # 3. Futility pruning: outside the principal variation, return the static evaluation if it
        # is far above beta.
        if beta - alpha == 1 and not (open_four or self._exhaustive):
            static_eval = self._cached_eval(0) + self._corrections.correction()
            if self._is_futile(static_eval, depth, alpha, beta):
                return self._futile_score(static_eval, beta)

        # 4. Search the moves.
        start = self._moves.top
        best = self._try_moves(open_four, depth, alpha, beta, ply)
        self._moves.top = start
        if best == -WIN:  # No move was legal.
            return ply + 4 - WIN if open_four else 0
        return best

    def _is_quiescent(self, depth: int, threatened: int) -> bool:
        return depth < 0 or (depth == 0 and not threatened)

    def _is_futile(self, static_eval: int, depth: int, alpha: int, beta: int) -> bool:
        margin = self._parameters.futility_base + self._parameters.futility_by_depth * depth
        is_far_above = static_eval - margin >= beta
        return is_far_above and beta - alpha == 1 and abs(alpha) < DECIDED

    def _futile_score(self, static_eval: int, beta: int) -> int:
        return beta + ((static_eval - beta) * self._parameters.futility_trust >> 6)

    def _list_moves(self, open_four: int) -> int:
        """List the moves to search, and return their highest priority.

        Against an open three, the moves are only blocks and fours.
        """
        moves, start = self._moves, self._moves.top
        if open_four:
            moves.add_blocks(open_four)
            moves.add_threats(threats.FOUR)
        elif self._exhaustive:
            moves.add_useful()
        else:
            moves.add_candidates()
        if self._exhaustive:
            return 0
        moves.rank(start, self._network())
        return moves.add_history(start, self._history)

    def _try_moves(self, open_four: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        position, moves, table = self._position, self._moves, self._table
        best, move_count, new_depth, start = -WIN, 0, depth - ONE_PLY, moves.top
        if open_four and not self._exhaustive:
            new_depth += 1  # An answer to an open three is extended.

        # The table's move goes first. If it causes a cutoff, no others need to be listed.
        best_cell = table_cell = table.move(table.probe(position.hash))
        if table_cell:
            best, move_count = self._after(table_cell, new_depth, alpha, beta, ply), 1
        highest = self._list_moves(open_four) if best < beta else 0

        move_limit = self._move_limit(depth)
        gap_limit = self._parameters.gap_base + (self._parameters.gap_by_depth * depth >> 4)
        for index in range(start, moves.top):
            # Late move pruning: skip the moves that come late or that the policy rates far below
            # the best, unless every move so far has lost.
            may_prune = best > -DECIDED and not self._exhaustive
            if position.spent() or (may_prune and move_count >= move_limit):
                break
            cell = moves.pick(index)
            policy_gap = highest - moves.priority(index)
            if may_prune and policy_gap > gap_limit:
                break
            if cell == table_cell or position.is_foul(position.turn, cell):
                continue
            move_count += 1
            if move_count == 1:
                score = self._after(cell, new_depth + self._extension(cell), alpha, beta, ply)
            else:
                reduction = self._reduction(depth, move_count, policy_gap)
                if reduction:
                    reduction += self._adjustment(cell, open_four, beta - alpha)
                    reduction = max(0, reduction) >> _REDUCTION_BITS
                score = self._try_late_move(cell, new_depth, reduction, max(alpha, best), beta, ply)
            if score > best:
                best, best_cell = score, cell
            if score >= beta:
                for earlier in range(start, index):
                    self._history.penalise(moves.cell(earlier), depth)
                break

        if position.spent():
            return 0
        if best <= alpha and table_cell:
            best_cell = table_cell  # Upper bounds do not show which move is best.
        if not move_count:
            return best
        if not (open_four or self._exhaustive):
            self._learn_error(best, depth, _bound(best, alpha, beta))
        return self._store(best, best_cell, depth, alpha, beta, ply)

    def _store(self, best: int, best_cell: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        """Store a node's result in the move history and the table, and return its score."""
        bound = _bound(best, alpha, beta)
        if best >= beta:
            self._history.reward(best_cell, depth)
            if beta > -DECIDED and best < DECIDED:
                best = beta + ((best - beta) * self._parameters.cutoff_trust >> 6)
        self._table.store(self._position.hash, depth, bound, self._to_table(best, ply), best_cell)
        return best

    def _learn_error(self, score: int, depth: int, bound: int) -> None:
        """Teach the correction history, unless the evaluation lies within the score's bound."""
        error = score - self._cached_eval(0)
        is_above = error > self._corrections.correction()
        if bound & (transpositions.LOWER if is_above else transpositions.UPPER):
            self._corrections.learn(error, depth)

    def _move_limit(self, depth: int) -> int:
        sixteenths = self._parameters.moves_base + (self._parameters.moves_by_depth * depth >> 4)
        return sixteenths + (self._parameters.moves_by_square * depth * depth >> 6) >> 4

    def _extension(self, cell: int) -> int:
        """Return the extension of a move that is first by the policy: 1 for a four."""
        is_four = self._position.threat(self._position.turn, cell) >= threats.FOUR
        return 1 if is_four and not self._exhaustive else 0

    def _reduction(self, depth: int, move_count: int, policy_gap: int) -> int:
        """Return the late move reduction for the move with number `move_count`."""
        if self._exhaustive or depth <= ONE_PLY:
            return 0
        logs = self._logs[depth // ONE_PLY] * self._logs[move_count]
        by_count = logs * self._parameters.reduction_by_count >> 10
        return by_count + (policy_gap * self._parameters.reduction_by_gap >> 6)

    def _adjustment(self, cell: int, open_four: int, window: int) -> int:
        """Return how much more than usual to reduce this late move.

        A move on the principal variation is reduced less. An answer to an open three is reduced
        more, most of all a four, which often only puts the answer off.
        """
        more = self._parameters.reduction_in_pv if window > 1 else 0
        if not open_four:
            return more
        if self._position.threat(self._position.turn, cell) >= threats.FOUR:
            return more + self._parameters.reduction_of_delay
        return more + self._parameters.reduction_of_block

    def _try_late_move(
        self, cell: int, depth: int, reduction: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Search a move with a null window and less depth, since the first move is likely best.

        The move is searched again if it beats alpha.
        """
        pv_node = beta - alpha > 1
        score = alpha + 1
        if reduction:
            score = self._after(cell, depth - reduction, alpha, alpha + 1, ply)
        if score > alpha:
            score = self._after(cell, depth, alpha, alpha + 1, ply)
        if pv_node and alpha < score < beta:
            score = self._after(cell, depth, alpha, beta, ply)
        return score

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

    def _quiescence(self, beta: int, ply: int, flags: int) -> int:
        if self._exhaustive:
            return 0
        position, uncorrected = self._position, self._cached_eval(flags)
        static_eval = uncorrected + self._corrections.correction()
        if static_eval >= beta:
            return static_eval
        plies = self._vcf.quick(self._fours_limit)
        if not (plies or position.spent()):
            self._table.store_eval(position.hash, uncorrected, flags | transpositions.NO_FOURS)
        return WIN - ply - plies if plies else static_eval

    def _cached_eval(self, flags: int) -> int:
        cached = self._table.probe_eval(self._position.hash)
        if cached:
            return self._table.eval_score(cached)
        static_eval = self._network().evaluate()
        self._table.store_eval(self._position.hash, static_eval, flags)
        return static_eval

    def _network(self) -> Network:
        return self._white if self._position.turn else self._black

    def _to_table(self, score: int, ply: int) -> int:
        """Count a win's plies from this position, since it may recur at another ply."""
        if abs(score) < DECIDED:
            return score
        return score + ply if score > 0 else score - ply

    def _from_table(self, score: int, ply: int) -> int:
        return self._to_table(score, -ply)


def _bound(score: int, alpha: int, beta: int) -> int:
    """Return the kind of bound that this score is, for a search with this window."""
    if score >= beta:
        return transpositions.LOWER
    return transpositions.EXACT if score > alpha else transpositions.UPPER
