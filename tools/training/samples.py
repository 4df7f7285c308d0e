"""Turns games into batches of positions, each with a value target and a policy target."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from inarow.engine import shapes, threats, weights
from inarow.engine.cells import CELL_COUNT, COLOURS, STRIDE, cell_of
from inarow.engine.position import KEY_MASK, Position
from inarow.engine.scores import SCALE
from inarow.engine.weights import NEAR, RECENT
from inarow.game import Colour, Rules
from tools.training.games import ROOT_MOVES, Label, SelfPlayGame

COMBINATIONS: Final = len(threats.combinations())
QUIET: Final = np.array([max(c) < shapes.TWO for c in threats.combinations()])
"""A *quiet* combination has no other stone in line. Cells quiet for both sides are left out."""

_BATCH_SIZE: Final = 512
# Samples take more memory than batches, so only this many of a kind are shuffled together.
_SHUFFLED: Final = 64 * _BATCH_SIZE
# TD(lambda): this share of a value target comes from the next position's target.
_TD_LAMBDA: Final = 0.75
# The best move has the rest of the policy target. The root moves divide this share by the softmax
# of their scores, at this temperature.
_ROOT_SHARE: Final = 0.4
_ROOT_TEMPERATURE: Final = 60


class Sample(NamedTuple):
    combinations: bytes
    """These are the mover's combination and the opponent's, for each point in turn."""
    recent: tuple[int, ...]
    chance: float
    best: int
    root_scores: list[tuple[int, int]]


class Batch(NamedTuple):
    """Positions that have the same weights and board.

    An *entry* is a cell that is not quiet. Its *kind* is its pair of combinations. Kinds repeat
    often, so each is looked up only once.
    """

    file_name: str
    rules: Rules
    own: Tensor  # By kind.
    theirs: Tensor
    kinds: Tensor  # By entry.
    positions: Tensor
    points: Tensor
    distances: Tensor  # By recent move, then by entry.
    chances: Tensor  # By position.
    target_points: Tensor  # By position, with the best move first.
    target_shares: Tensor


def batches(games: Iterable[SelfPlayGame], random: Random) -> list[Batch]:
    groups = defaultdict[tuple[str, Rules], list[Sample]](list)
    made: list[Batch] = []

    def empty(file_name: str, rules: Rules) -> None:
        group = groups.pop((file_name, rules))
        random.shuffle(group)
        starts = range(0, len(group), _BATCH_SIZE)
        made.extend(batch(file_name, rules, group[at : at + _BATCH_SIZE]) for at in starts)

    for game in games:
        for mover, sample in samples(game):
            key = weights.file_name(game.rules.rule, mover), game.rules
            groups[key].append(sample)
            if len(groups[key]) == _SHUFFLED:
                empty(*key)
    for key in list(groups):
        empty(*key)
    return made


def samples(game: SelfPlayGame) -> Iterator[tuple[Colour, Sample]]:
    """Yield each labelled position that the network could be asked about, with its mover."""
    position, cells = Position(game.rules, {}, Colour.BLACK), _cells(game.rules)
    keys, combination_of = np.asarray(position.keys), np.asarray(threats.combination_table())
    shifts = np.array([[0, threats.KEY_BITS], [threats.KEY_BITS, 0]])
    played = 0
    for label, chance in zip(game.labels, _value_targets(game.labels), strict=True):
        for cell in game.cells[played : label.stones]:
            position.play(cell)
        played = label.stones
        if label.side_move:
            position.play(label.side_move)
        if label.best:
            seen = combination_of[keys[cells, None] >> shifts[position.turn] & KEY_MASK].tobytes()
            recent = tuple(map(position.recent, range(RECENT)))
            yield (
                COLOURS[position.turn],
                Sample(seen, recent, chance, label.best, label.root_scores),
            )
        if label.side_move:
            position.undo(label.side_move)


def batch(file_name: str, rules: Rules, chosen: Sequence[Sample]) -> Batch:
    seen = np.frombuffer(b"".join(sample.combinations for sample in chosen), np.uint16)
    own, theirs = seen.astype(np.int32).reshape(len(chosen), -1, 2).transpose(2, 0, 1)
    positions, points = np.nonzero(~(QUIET[own] & QUIET[theirs]))
    pairs = own[positions, points] * COMBINATIONS + theirs[positions, points]
    distinct, kinds = np.unique(pairs, return_inverse=True)
    recent = np.array([sample.recent for sample in chosen]).T[:, positions]
    target_cells, shares = _policy_targets(chosen)
    point_index = np.zeros(CELL_COUNT, np.int64)
    point_index[_cells(rules)] = np.arange(rules.area)
    arrays = (
        *np.divmod(distinct, COMBINATIONS),
        kinds.astype(np.int32),
        positions.astype(np.int16),
        points.astype(np.int16),
        _distances(rules)[recent, points],
        np.array([sample.chance for sample in chosen], np.float32),
        point_index[target_cells],
        shares.astype(np.float32),
    )
    return Batch(file_name, rules, *map(torch.from_numpy, arrays))


def distance_index(rows: NDArray[np.int_], columns: NDArray[np.int_]) -> NDArray[np.int_]:
    """Return the index of each offset's distance logit, the same under every symmetry.

    An offset that is too far for one gets the index after the last.
    """
    short, long = np.minimum(abs(rows), abs(columns)), np.maximum(abs(rows), abs(columns))
    side = 2 * NEAR + 1
    return np.where(long > NEAR, side * side, (NEAR + long) * side + NEAR + short)


@cache
def _cells(rules: Rules) -> NDArray[np.int_]:
    return np.array([cell_of(point) for point in rules.points()])


@cache
def _distances(rules: Rules) -> NDArray[np.uint8]:
    """Return the distance index from each cell to each point."""
    start, end = np.arange(CELL_COUNT)[:, None], _cells(rules)
    rows, columns = end // STRIDE - start // STRIDE, end % STRIDE - start % STRIDE
    return distance_index(rows, columns).astype(np.uint8)


def _policy_targets(chosen: Sequence[Sample]) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """Return the cells of each sample's target, and their shares. A cell may come twice."""
    padded = [(s.root_scores + [(s.best, -SCALE * 100)] * ROOT_MOVES)[:ROOT_MOVES] for s in chosen]
    cells, scores = np.array(padded).transpose(2, 0, 1)
    odds = np.exp((scores - scores.max(axis=1, keepdims=True)) / _ROOT_TEMPERATURE)
    shares = _ROOT_SHARE * odds / odds.sum(axis=1, keepdims=True)
    best = np.array([sample.best for sample in chosen])
    return np.column_stack([best, cells]), np.insert(shares, 0, 1 - _ROOT_SHARE, axis=1)


def _value_targets(labels: list[Label]) -> list[float]:
    """Return the mover's chance at each label: by TD(lambda), or its own in a side position."""
    targets, later = [], None  # `later` is Black's chance of winning.
    for label in reversed(labels):
        chance = (1 + math.tanh(label.score / SCALE / 2)) / 2
        if not label.side_move:
            now = 1 - chance if label.stones % 2 else chance
            later = now if later is None or now in (0, 1) else now + _TD_LAMBDA * (later - now)
            chance = 1 - later if label.stones % 2 else later
        targets.append(chance)
    return targets[::-1]
