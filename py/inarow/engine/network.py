"""The engine's opinions: a small network that scores a position and ranks its moves.

1. Each free cell gets *traits*, looked up by what either colour would make there.
2. They are summed over the board, and over each square of 6 by 6 to find where each one peaks.
3. A hidden layer turns the sums and peaks into a score, and into the traits *wanted* in a move.

It is all in integers, so every build agrees, and its loops are plain enough for a compiler to
vectorise. 1.0 is 32 in a trait or an appeal, 256 in a weight, and 128 in between.
"""

from array import array
from functools import cache

from inarow.engine import threats, weights
from inarow.engine.cells import COLOURS
from inarow.engine.position import Position
from inarow.engine.weights import Weights
from inarow.game import Rules

# Copied, so that the compiled network has them as C numbers.
WIDTH = weights.WIDTH
HIDDEN = weights.HIDDEN
RECENT = weights.RECENT

_STRONGEST_TRAIT = 127  # Even over the largest board, the sum fits in 16 bits.
_CEILING = 8191  # Keeps every sum of products within 32 bits.
_BEST_STANDING = 10_000


class Network:
    """For one side to move. It catches up with the position only when asked for an opinion."""

    def __init__(self, position: Position, mover: int, learned: Weights) -> None:
        self._position = position
        self._weights, self._appeals = learned.traits, learned.appeal
        self._hidden_weights, self._hidden_bias = learned.hidden, learned.hidden_bias
        self._worth = learned.worth
        self._wanted_weights, self._wanted_bias = learned.wanted, learned.wanted_bias
        self._nearness = _by_step(learned.nearness)
        self._from_recent = array("i", [0]) * RECENT

        # The position lists Black's combinations first, and the weights list the mover's.
        self._own, self._theirs = mover << 10, (mover ^ 1) << 10
        self._shift = mover * len(threats.combinations())
        self._seen = array("i", [0]) * position.area
        self._changed = array("i", [0]) * position.area

        self._tile_of, self._squares = _tiling(position.rules)
        self._traits = array("h", [0]) * (1024 * WIDTH)
        self._tiles = array("h", [0]) * (64 * WIDTH)
        self._sums = array("H", [0]) * WIDTH
        self._summary = array("h", [0]) * (2 * WIDTH)
        self._hidden = array("h", [0]) * HIDDEN
        self._wanted = array("h", [0]) * WIDTH
        self._hash = -1

    def evaluate(self) -> int:
        self._catch_up()
        total = self._worth[HIDDEN] * 128
        for unit in range(HIDDEN):
            total += self._hidden[unit] * self._worth[unit]
        return max(-_BEST_STANDING, min(_BEST_STANDING, total >> 6))

    def consider_moves(self) -> None:
        """Make ready for `appeal`, until the position changes."""
        self._catch_up()
        for ago in range(RECENT):
            self._from_recent[ago] = ago * 2048 + 1024 - self._position.recent(ago)
        for trait in range(WIDTH):
            total = self._wanted_bias[trait] * 128
            for unit in range(HIDDEN):  # In parallel.
                total += self._wanted_weights[trait * HIDDEN + unit] * self._hidden[unit]
            self._wanted[trait] = max(-_CEILING, min(_CEILING, total >> 8))

    def appeal(self, cell: int) -> int:
        """How likely a move is to be the best: 32 more is e times as likely."""
        position = self._position
        match, at = 0, cell * WIDTH
        for trait in range(WIDTH):  # In parallel.
            match += self._traits[at + trait] * self._wanted[trait]
        total = match >> 7
        total += self._appeals[position.combinations[self._own | cell] - self._shift]
        total += self._appeals[position.combinations[self._theirs | cell] + self._shift]
        for ago in range(RECENT):
            total += self._nearness[self._from_recent[ago] + cell]
        return total

    def _catch_up(self) -> None:
        position = self._position
        if self._hash == position.hash:
            return
        self._hash = position.hash
        own, theirs, changes = self._own, self._theirs, 0
        for index in range(position.area):  # With no branch, for the processor to guess wrong.
            cell = position.cells[index]
            now = position.combinations[own + cell] << 16 | position.combinations[theirs + cell]
            self._changed[changes] = index
            changes += now != self._seen[index]
            self._seen[index] = now
        for change in range(changes):
            self._update_cell(self._changed[change])
        self._summarise()
        for unit in range(HIDDEN):
            total, at = self._hidden_bias[unit] * 128, unit * 2 * WIDTH
            for trait in range(2 * WIDTH):  # In parallel.
                total += self._hidden_weights[at + trait] * self._summary[trait]
            self._hidden[unit] = max(0, min(_CEILING, total >> 8))

    def _update_cell(self, index: int) -> None:
        own = ((self._seen[index] >> 16) - self._shift) * WIDTH
        theirs = ((self._seen[index] & 0xFFFF) + self._shift) * WIDTH
        at, tile = self._position.cells[index] * WIDTH, self._tile_of[index] * WIDTH
        for trait in range(WIDTH):  # In parallel.
            now = self._weights[own + trait] + self._weights[theirs + trait]
            now = min(now, _STRONGEST_TRAIT)
            now = max(now, 0)
            change = now - self._traits[at + trait]
            self._traits[at + trait] = now
            self._tiles[tile + trait] += change
            self._sums[trait] += change

    def _summarise(self) -> None:
        for trait in range(WIDTH):  # In parallel.
            self._summary[trait] = min(_CEILING, self._sums[trait] >> 1)
            self._summary[WIDTH + trait] = 0
        for index in range(len(self._squares)):
            low = self._squares[index] * WIDTH
            high = low + 8 * WIDTH
            for trait in range(WIDTH):  # In parallel.
                total = self._tiles[low + trait] + self._tiles[low + WIDTH + trait]
                total += self._tiles[high + trait] + self._tiles[high + WIDTH + trait]
                self._summary[WIDTH + trait] = max(total, self._summary[WIDTH + trait])


def network_for(position: Position, mover: int) -> Network:
    return Network(position, mover, weights.weights(position.rules.rule, COLOURS[mover]))


@cache
def _tiling(rules: Rules) -> "tuple[array[int], array[int]]":
    """Each point's tile, and each square's first. A tile is 3 by 3, and a row has eight."""
    tile_of = array("i", [p.row // 3 * 8 + p.column // 3 for p in rules.points()])
    last = max(tile_of)
    rows, columns = range(max(1, last // 8)), range(max(1, last % 8))
    return tile_of, array("i", [row * 8 + column for row in rows for column in columns])


def _by_step(nearness: "array[int]") -> "array[int]":
    """For each recent move, a table by 1024 plus the difference between two cells."""
    table, side = array("h", [0]) * (RECENT * 2048), 2 * weights.NEAR + 1
    for line in range(RECENT * side):
        ago, row = divmod(line, side)
        at = ago * 2048 + 1024 + (row - weights.NEAR) * 32 - weights.NEAR
        table[at : at + side] = nearness[line * side : (line + 1) * side]
    return table
