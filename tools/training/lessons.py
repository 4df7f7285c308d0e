"""Turns games into batches of positions, each with a chance of winning and a best move to learn."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from inarow.engine import shapes, threats
from inarow.engine.position import Position
from inarow.engine.scores import SCALE
from inarow.engine.weights import NEAR, RECENT
from inarow.game import Colour, Rule, Rules
from tools.training.games import Record

Floats = NDArray[np.float32]
Indices = NDArray[np.integer]

COMBINATIONS: Final = len(threats.combinations())
QUIET: Final = np.array([max(c) < shapes.TWO for c in threats.combinations()])
"""Combinations with no other stone in line. A cell that is quiet for both colours is left out."""
FAR: Final = (NEAR + 1) ** 2

_FORESIGHT: Final = 0.75  # How much of a target comes from later verdicts, and so from the result.
_CELLS: Final = np.array(Position(Rules(), {}, Colour.BLACK).cells)
_TILES: Final = ((_CELLS // 32 - 5) // 3 * 5 + (_CELLS % 32 - 5) // 3).astype(np.int32)


class Lesson(NamedTuple):
    mover: int
    combinations: bytes
    """The mover's for each cell, then the waiter's."""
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


def lessons(rule: Rule, records: Iterable[Record]) -> Iterator[Lesson]:
    position = Position(Rules(rule=rule), {}, Colour.BLACK)
    combinations = np.asarray(position.combinations)
    slots = [np.concatenate([_CELLS + 1024 * c, _CELLS + 1024 * (1 - c)]) for c in range(2)]

    def lesson(best: int, chance: float) -> Lesson:
        recent = tuple(map(position.recent, range(RECENT)))
        seen = combinations[slots[position.turn]].tobytes()
        return Lesson(position.turn, seen, recent, best, chance)

    for record in records:
        line = {stones: (best, chance) for stones, best, chance in _targets(record.line)}
        detours = {stones: rest for stones, *rest in record.detours}
        for stones, cell in enumerate(record.cells):
            if stones in line:
                yield lesson(*line[stones])
            if stones in detours:
                score, best, other = detours[stones]
                position.play(other)
                if best:
                    yield lesson(best, _chance(score))
                position.undo(other)
            position.play(cell)
        for cell in reversed(record.cells):
            position.undo(cell)


def batch(chosen: Sequence[Lesson]) -> Batch:
    seen = np.frombuffer(b"".join(lesson.combinations for lesson in chosen), np.uint16)
    own, theirs = (seen % COMBINATIONS).astype(np.int32).reshape(len(chosen), 2, -1).swapaxes(0, 1)
    rows, places = np.nonzero(~(QUIET[own] & QUIET[theirs]))
    pairs = own[rows, places] * COMBINATIONS + theirs[rows, places]
    distinct, kinds = np.unique(pairs, return_inverse=True)
    tiles = (rows * 25 + _TILES[places]).astype(np.int32), kinds.astype(np.int32)
    cells, recent = _CELLS[places], np.array([lesson.recent for lesson in chosen]).T[:, rows]
    return Batch(
        *np.divmod(distinct, COMBINATIONS),
        csr_array((np.ones(len(rows), np.float32), tiles), (len(chosen) * 25, len(distinct))),
        np.searchsorted(rows, np.arange(len(chosen) + 1)).astype(np.int32),
        tiles[1],
        distance(cells // 32 - recent // 32, cells % 32 - recent % 32).astype(np.uint8),
        cells == np.array([lesson.best for lesson in chosen])[rows],
        np.array([lesson.chance for lesson in chosen], np.float32),
    )


def distance(rows: Indices, columns: Indices) -> Indices:
    """A number for each step between two cells, the same however the board is turned."""
    short, long = np.minimum(abs(rows), abs(columns)), np.maximum(abs(rows), abs(columns))
    return np.where(long > NEAR, FAR, long * (NEAR + 1) + short)


def _targets(line: list[list[int]]) -> Iterator[tuple[int, int, float]]:
    """From the end back, each verdict is blended with those that followed it."""
    later = None  # Black's chance.
    for stones, score, best in reversed(line):
        now = _chance(-score if stones % 2 else score)
        later = now if later is None or now in (0, 1) else now + _FORESIGHT * (later - now)
        yield stones, best, 1 - later if stones % 2 else later


def _chance(score: int) -> float:
    return (1 + math.tanh(score / SCALE / 2)) / 2
