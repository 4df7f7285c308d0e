"""Turns games into samples: positions, each with a value target and a policy target."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from inarow.engine import shapes, threats
from inarow.engine.cells import CELL_COUNT, MARGIN, STRIDE
from inarow.engine.position import Position
from inarow.engine.scores import SCALE
from inarow.engine.weights import NEAR, RECENT
from inarow.game import Colour, Rule, Rules
from tools.training.games import SelfPlayGame

Floats = NDArray[np.float32]
Indices = NDArray[np.integer]

COMBINATIONS: Final = len(threats.combinations())
QUIET: Final = np.array([max(c) < shapes.TWO for c in threats.combinations()])
"""A *quiet* combination has no other stone in line. Cells quiet for both sides are left out."""
FAR: Final = (NEAR + 1) ** 2

# TD(lambda): this share of a value target comes from the next position's target.
_TD_LAMBDA: Final = 0.75
_CELLS: Final = np.array(Position(Rules(), {}, Colour.BLACK).cells)
_ROWS: Final = _CELLS // STRIDE - MARGIN
_COLUMNS: Final = _CELLS % STRIDE - MARGIN
_TILES: Final = (_ROWS // 3 * 5 + _COLUMNS // 3).astype(np.int32)


class Sample(NamedTuple):
    mover: int
    combinations: bytes
    """These are the mover's combinations for each cell, and then the opponent's."""
    recent: tuple[int, ...]
    best: int
    chance: float


@dataclass
class Batch:
    """A *kind* is a pair of combinations, and an *entry* is a cell that is not quiet."""

    own: Indices  # By kind.
    theirs: Indices
    tiles: csr_array  # How many cells of each kind are in each tile of each position.
    starts: Indices  # Where each position's entries begin, and where the last ones end.
    kinds: Indices  # By entry.
    distances: Indices  # By recent move, then by entry.
    is_best: NDArray[np.bool_]  # By entry.
    chances: Floats  # By position.


def samples(rule: Rule, games: Iterable[SelfPlayGame]) -> Iterator[Sample]:
    position = Position(Rules(rule=rule), {}, Colour.BLACK)
    combinations = np.asarray(position.combinations)
    slots = [
        np.concatenate([_CELLS + CELL_COUNT * c, _CELLS + CELL_COUNT * (1 - c)]) for c in range(2)
    ]

    def sample(best: int, chance: float) -> Sample:
        recent = tuple(map(position.recent, range(RECENT)))
        seen = combinations[slots[position.turn]].tobytes()
        return Sample(position.turn, seen, recent, best, chance)

    for game in games:
        line = {stones: (best, chance) for stones, best, chance in _targets(game.main_line)}
        side_positions = {stones: rest for stones, *rest in game.side_positions}
        for stones, cell in enumerate(game.cells):
            if stones in line:
                yield sample(*line[stones])
            if stones in side_positions:
                score, best, other = side_positions[stones]
                position.play(other)
                if best:
                    yield sample(best, _chance(score))
                position.undo(other)
            position.play(cell)
        for cell in reversed(game.cells):
            position.undo(cell)


def batch(chosen: Sequence[Sample]) -> Batch:
    seen = np.frombuffer(b"".join(sample.combinations for sample in chosen), np.uint16)
    own, theirs = (seen % COMBINATIONS).astype(np.int32).reshape(len(chosen), 2, -1).swapaxes(0, 1)
    rows, places = np.nonzero(~(QUIET[own] & QUIET[theirs]))
    pairs = own[rows, places] * COMBINATIONS + theirs[rows, places]
    distinct, kinds = np.unique(pairs, return_inverse=True)
    tiles = (rows * 25 + _TILES[places]).astype(np.int32), kinds.astype(np.int32)
    cells, recent = _CELLS[places], np.array([sample.recent for sample in chosen]).T[:, rows]
    distances = distance(cells // STRIDE - recent // STRIDE, cells % STRIDE - recent % STRIDE)
    return Batch(
        *np.divmod(distinct, COMBINATIONS),
        csr_array((np.ones(len(rows), np.float32), tiles), (len(chosen) * 25, len(distinct))),
        np.searchsorted(rows, np.arange(len(chosen) + 1)).astype(np.int32),
        tiles[1],
        distances.astype(np.uint8),
        cells == np.array([sample.best for sample in chosen])[rows],
        np.array([sample.chance for sample in chosen], np.float32),
    )


def distance(rows: Indices, columns: Indices) -> Indices:
    """Return an index for each offset between two cells, the same under every symmetry."""
    short, long = np.minimum(abs(rows), abs(columns)), np.maximum(abs(rows), abs(columns))
    return np.where(long > NEAR, FAR, long * (NEAR + 1) + short)


def _targets(line: list[list[int]]) -> Iterator[tuple[int, int, float]]:
    """Yield each label's stones, best cell and TD(lambda) value target, from the last back."""
    later = None  # This is Black's chance of winning.
    for stones, score, best in reversed(line):
        now = _chance(-score if stones % 2 else score)
        later = now if later is None or now in (0, 1) else now + _TD_LAMBDA * (later - now)
        yield stones, best, 1 - later if stones % 2 else later


def _chance(score: int) -> float:
    return (1 + math.tanh(score / SCALE / 2)) / 2
