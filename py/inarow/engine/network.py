"""A small network that gives a position's static evaluation and a policy over its moves.

1. Each candidate move gets an embedding, looked up by what either colour would make there, by the
   patterns of stones on its lines, and by its distance from the edges. It also gets a smaller one
   for each of its four lines.
2. The embeddings are summed over windows of 6 by 6 points, and the smaller ones along each line. So
   the network sees which threats are near each other, and which share a line.
3. Those sums are pooled over the board, and feed a hidden layer with two heads. The value head
   gives the evaluation, from this layer and a second one.
4. The policy head gives a query vector, which a move's embedding is multiplied by. The sum of each
   of the move's lines is multiplied by a query too, which depends on the move's shapes there.

All arithmetic is in integers, so every build agrees, and the loops are simple enough to vectorise.
1.0 is 32 in an embedding or a logit, 256 in a weight, and 128 in an activation or a query.
"""

from array import array

from inarow.engine import board, weights
from inarow.engine.accumulator import Accumulator
from inarow.engine.board import Position
from inarow.engine.cells import COLOURS
from inarow.engine.pooling import Pooling
from inarow.engine.weights import Weights

# These are copied so that the compiled module has them as C constants.
WIDTH = weights.WIDTH
LINE_WIDTH = weights.LINE_WIDTH
POOLED = weights.POOLED
HIDDEN = weights.HIDDEN
SECOND = weights.SECOND
RECENT = weights.RECENT

_MAX_ACTIVATION = 8191  # This keeps every sum of products within 32 bits.
_MAX_EVAL = 10_000
_BASE_PRIORITY = 1 << 12  # This is the priority of a move whose policy logit is 0.

# These shifts bring each product back to its fixed-point scale.
_ACTIVATION_BITS = 7
_ACTIVATION_ONE = 1 << _ACTIVATION_BITS
_WEIGHT_BITS = 8
_VALUE_SHIFT = 6  # The value head's weights are stored in units of two points of score.

# A distance logit is at index `ago * _OFFSETS + _ZERO_OFFSET + cell - recent_cell`.
_OFFSETS = 2 * board.CELL_COUNT
_ZERO_OFFSET = board.CELL_COUNT


class Network:
    """The network for one side to move. It is updated lazily, when an output is asked for."""

    def __init__(self, position: Position, mover: int, learned: Weights) -> None:
        self._position = position
        self._accumulator = Accumulator(position, mover, learned)
        self._pooling = Pooling(self._accumulator, position.rules, learned)
        self._line_queries = learned.line_queries
        self._hidden_weights, self._hidden_bias = learned.hidden, learned.hidden_bias
        self._second_weights, self._second_bias = learned.second, learned.second_bias
        self._value_head, self._value_bias = learned.value_head, learned.value_bias[0]
        self._policy_head, self._policy_bias = learned.policy_head, learned.policy_bias
        self._distance_logits = _by_offset(learned.distance_logits)
        self._from_recent = array("i", [0]) * RECENT

        self._hidden = array("h", [0]) * HIDDEN
        self._second = array("h", [0]) * SECOND
        self._query = array("h", [0]) * WIDTH
        self._logits = array("h", [0]) * board.CELL_COUNT
        self._move_id = 0

    def evaluate(self) -> int:
        self._refresh()
        # Each layer writes 16-bit numbers inside its loop. That stops the compiler from widening
        # the layer's input before the loop, after which it would multiply in 32 bits, more slowly.
        for unit in range(SECOND):
            total = self._second_bias[unit] * _ACTIVATION_ONE
            for source in range(HIDDEN):  # In parallel.
                total += self._second_weights[unit * HIDDEN + source] * self._hidden[source]
            self._second[unit] = max(0, min(_MAX_ACTIVATION, total >> _WEIGHT_BITS))
        total = self._value_bias * _ACTIVATION_ONE
        for unit in range(HIDDEN):  # In parallel.
            total += self._hidden[unit] * self._value_head[unit]
        for unit in range(SECOND):  # In parallel.
            total += self._second[unit] * self._value_head[HIDDEN + unit]
        return max(-_MAX_EVAL, min(_MAX_EVAL, total >> _VALUE_SHIFT))

    def prepare_policy(self) -> None:
        """Run the policy head. `policy_logit` is then valid until the position changes."""
        self._refresh()
        for ago in range(RECENT):
            self._from_recent[ago] = ago * _OFFSETS + _ZERO_OFFSET - self._position.recent(ago)
        for channel in range(WIDTH):
            total = self._policy_bias[channel] * _ACTIVATION_ONE
            for unit in range(HIDDEN):  # In parallel.
                total += self._policy_head[channel * HIDDEN + unit] * self._hidden[unit]
            total >>= _WEIGHT_BITS
            self._query[channel] = max(-_MAX_ACTIVATION, min(_MAX_ACTIVATION, total))

    def policy_logit(self, cell: int) -> int:
        """Return the move's policy logit. A move with 32 more is e times as likely to be best."""
        return self._logit(cell)

    def rank(self, moves: "array[int]", start: int, end: int) -> int:
        """Give each move from index `start` to `end` a priority, and return the highest.

        A move becomes `priority << CELL_BITS | cell`. Its priority is its logit plus a constant.
        """
        self.prepare_policy()
        # This loop writes 16-bit numbers for the reason that is given in `evaluate`.
        for index in range(start, end):
            logit = self._logit(moves[index] & board.CELL_MASK)
            self._logits[index - start] = max(-_BASE_PRIORITY, min(logit, _BASE_PRIORITY))
        highest = 0
        for index in range(start, end):
            priority = _BASE_PRIORITY + self._logits[index - start]
            moves[index] = priority << board.CELL_BITS | moves[index] & board.CELL_MASK
            highest = max(highest, priority)
        return highest

    def _logit(self, cell: int) -> int:
        entry, dot = self._position.latest_entries[cell], 0
        for channel in range(WIDTH):  # In parallel.
            dot += self._accumulator.embeddings[entry * WIDTH + channel] * self._query[channel]
        first_line = self._accumulator.frame + self._accumulator.first_line
        for channel in range(LINE_WIDTH):  # In parallel, as one vector.
            for direction in range(4):
                line = first_line + self._accumulator.lines_of[4 * cell + direction] * LINE_WIDTH
                query = self._accumulator.shape_pairs[4 * entry + direction] * LINE_WIDTH
                dot += self._accumulator.sums[line + channel] * self._line_queries[query + channel]
        total = (dot >> _ACTIVATION_BITS) + self._accumulator.shape_logits[entry]
        for ago in range(RECENT):
            total += self._distance_logits[self._from_recent[ago] + cell]
        return total

    def _refresh(self) -> None:
        move_id = self._position.move_ids[self._position.free]
        if self._move_id == move_id:
            return
        self._move_id = move_id
        self._accumulator.refresh()
        self._pooling.refresh()
        for unit in range(HIDDEN):
            total, at = self._hidden_bias[unit] * _ACTIVATION_ONE, unit * POOLED
            for channel in range(POOLED):  # In parallel.
                total += self._hidden_weights[at + channel] * self._pooling.pooled[channel]
            self._hidden[unit] = max(0, min(_MAX_ACTIVATION, total >> _WEIGHT_BITS))


def network_for(position: Position, mover: int) -> Network:
    return Network(position, mover, weights.weights(position.rules.rule, COLOURS[mover]))


def _by_offset(distance_logits: "array[int]") -> "array[int]":
    """Index the distance logits by recent move, and then by the difference between two cells."""
    table, side = array("h", [0]) * (RECENT * _OFFSETS), 2 * weights.NEAR + 1
    for line in range(RECENT * side):
        ago, row = divmod(line, side)
        at = ago * _OFFSETS + _ZERO_OFFSET + (row - weights.NEAR) * board.STRIDE - weights.NEAR
        table[at : at + side] = distance_logits[line * side : (line + 1) * side]
    return table
