"""Pools the accumulator's sums into the input of the network's hidden layer."""

from array import array

from inarow.engine import weights
from inarow.engine.accumulator import Accumulator
from inarow.engine.regions import regions
from inarow.engine.weights import Weights
from inarow.game import Rules

# These are copied so that the compiled module has them as C constants.
WIDTH = weights.WIDTH
LINE_WIDTH = weights.LINE_WIDTH

# The results begin at these indices. An *excess* is the part of a sum that is above a threshold.
_BOARD_SUM = 0
_WINDOW_MAXIMUM = WIDTH
_WINDOW_EXCESS = 2 * WIDTH
_LINE_MAXIMUM = 3 * WIDTH
_LINE_EXCESS = 3 * WIDTH + LINE_WIDTH

_LINES_A_VECTOR = WIDTH // LINE_WIDTH
# A total stops at this size. So it fits in 16 bits, and the next layer's sums fit in 32.
_MAX_TOTAL = 16_383


class Pooling:
    def __init__(self, accumulator: Accumulator, rules: Rules, learned: Weights) -> None:
        self._accumulator = accumulator
        self._windows = regions(rules).windows
        self._row_size = regions(rules).tile_columns * WIDTH
        self._window_thresholds = learned.window_thresholds
        self._line_thresholds = learned.line_thresholds * _LINES_A_VECTOR
        self._by_line = array("h", [0]) * (2 * WIDTH)
        self.pooled = array("h", [0]) * weights.POOLED

    def refresh(self) -> None:
        self._pool_board()
        self._pool_windows()
        self._pool_lines()

    def _pool_board(self) -> None:
        for channel in range(WIDTH):  # In parallel.
            self.pooled[_BOARD_SUM + channel] = 0
        for number in range(self._accumulator.first_line // WIDTH):
            tile = self._accumulator.frame + number * WIDTH
            for channel in range(WIDTH):  # In parallel.
                total = self.pooled[_BOARD_SUM + channel] + self._accumulator.sums[tile + channel]
                self.pooled[_BOARD_SUM + channel] = max(-_MAX_TOTAL, min(total, _MAX_TOTAL))
        for channel in range(WIDTH):  # In parallel.
            self.pooled[_BOARD_SUM + channel] >>= 1

    def _pool_windows(self) -> None:
        for channel in range(WIDTH):  # In parallel.
            self.pooled[_WINDOW_MAXIMUM + channel] = self.pooled[_WINDOW_EXCESS + channel] = 0
        for index in range(len(self._windows)):
            low = self._accumulator.frame + self._windows[index] * WIDTH
            high = low + self._row_size
            for channel in range(WIDTH):  # In parallel.
                total = self._accumulator.sums[low + channel]
                total += self._accumulator.sums[low + WIDTH + channel]
                total += self._accumulator.sums[high + channel]
                total += self._accumulator.sums[high + WIDTH + channel]
                at = _WINDOW_MAXIMUM + channel
                self.pooled[at] = max(total, self.pooled[at])
                total -= self._window_thresholds[channel]
                total = self.pooled[_WINDOW_EXCESS + channel] + max(total, 0)
                self.pooled[_WINDOW_EXCESS + channel] = min(total, _MAX_TOTAL)
        for channel in range(WIDTH):  # In parallel.
            self.pooled[_WINDOW_EXCESS + channel] >>= 2

    def _pool_lines(self) -> None:
        """Pool several lines side by side, and then combine their results."""
        for index in range(2 * WIDTH):  # In parallel.
            self._by_line[index] = 0
        first, end = self._accumulator.first_line // WIDTH, self._accumulator.frame_size // WIDTH
        for number in range(first, end):
            vector = self._accumulator.frame + number * WIDTH
            for index in range(WIDTH):  # In parallel.
                total = self._accumulator.sums[vector + index]
                self._by_line[index] = max(total, self._by_line[index])
                total -= self._line_thresholds[index]
                total = self._by_line[WIDTH + index] + max(total, 0)
                self._by_line[WIDTH + index] = min(total, _MAX_TOTAL)
        for channel in range(LINE_WIDTH):
            highest = excess = 0
            for line in range(_LINES_A_VECTOR):
                highest = max(highest, self._by_line[line * LINE_WIDTH + channel])
                excess += self._by_line[WIDTH + line * LINE_WIDTH + channel]
            self.pooled[_LINE_MAXIMUM + channel] = 2 * highest
            self.pooled[_LINE_EXCESS + channel] = min(excess, _MAX_TOTAL) >> 1
