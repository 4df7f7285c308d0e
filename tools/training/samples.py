"""Turns games into tensors of positions, each with a value target and a policy target."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from inarow.engine import shapes, threats, weights
from inarow.engine.board import FREE, Position
from inarow.engine.cells import CELL_COUNT, COLOURS, cell_of
from inarow.engine.scores import SCALE
from inarow.engine.weights import RECENT
from inarow.game import Colour, Rule, Rules
from tools.training.games import ROOT_MOVES, Label, SelfPlayGame

FILE_NAMES: Final = sorted({weights.file_name(rule, colour) for rule in Rule for colour in Colour})

# A stone's point has one of these in place of every shape. Both count as a dead shape.
OWN_STONE: Final = shapes.COUNT * 0x1111_1111
THEIR_STONE: Final = (shapes.COUNT + 1) * 0x1111_1111

# TD(lambda): this share of a value target comes from the next position's target.
_TD_LAMBDA: Final = 0.75
# The best move has the rest of the policy target. The root moves divide this share by the softmax
# of their scores, at this temperature.
_ROOT_SHARE: Final = 0.4
_ROOT_TEMPERATURE: Final = 60


class Samples(NamedTuple):
    """Positions on square boards of one size. Each tensor has a row for each position."""

    files: Tensor
    """This is the index in `FILE_NAMES` of the weights for the side to move."""
    keys: Tensor
    """By row and column, these are the mover's key and, in the high bits, the opponent's."""
    recent: Tensor
    """These are the cells of the last moves, the latest first."""
    chances: Tensor
    target_points: Tensor
    """The best move comes first. A point may come more than once."""
    target_shares: Tensor

    @property
    def size(self) -> int:
        return len(self.files)

    def rows(self, chosen: Tensor) -> "Samples":
        return Samples(*(tensor.index_select(0, chosen) for tensor in self))

    def split(self, size: int) -> Iterator["Samples"]:
        return map(Samples._make, zip(*(torch.split(tensor, size) for tensor in self), strict=True))

    def to(self, device: torch.device) -> "Samples":
        return Samples(*(tensor.to(device) for tensor in self))


def samples(game: SelfPlayGame) -> Samples:
    """Return each labelled position that the network could be asked about."""
    position, cells = Position(game.rules, {}, Colour.BLACK), cells_of(game.rules.width)
    keys, board = np.asarray(position.keys), np.asarray(position.board)
    kept = np.array([bool(label.best) for label in game.labels], bool)
    turns = np.zeros(len(kept), np.int64)
    recent = np.zeros((len(kept), RECENT), np.int64)
    seen, stones = np.zeros((2, len(kept), len(cells)), np.uint32)
    for row in _replay(game, position):
        turns[row], seen[row], stones[row] = position.turn, keys[cells], board[cells]
        recent[row] = [position.recent(ago) for ago in range(RECENT)]

    movers = turns[:, None]
    seen = np.where(movers, seen >> threats.KEY_BITS | seen << threats.KEY_BITS, seen)
    seen[stones != FREE] = THEIR_STONE
    seen[stones == movers + 1] = OWN_STONE
    files = [FILE_NAMES.index(weights.file_name(game.rules.rule, colour)) for colour in COLOURS]
    target_cells, shares = _policy_targets(game.labels)
    point_index = np.zeros(CELL_COUNT, np.int64)
    point_index[cells] = np.arange(len(cells))
    arrays = (
        np.array(files)[turns],
        seen.view(np.int32).reshape(len(kept), game.rules.height, game.rules.width),
        recent,
        np.array(_value_targets(game.labels), np.float32),
        point_index[target_cells],
        shares.astype(np.float32),
    )
    return Samples(*(torch.from_numpy(array[kept]) for array in arrays))


def join(parts: Iterable[Samples]) -> list[Samples]:
    """Join the parts that have the same size of board."""
    by_board = defaultdict[torch.Size, list[Samples]](list)
    for part in parts:
        if part.size:
            by_board[part.keys.shape[1:]].append(part)
    return [Samples(*map(torch.cat, zip(*same, strict=True))) for same in by_board.values()]


@cache
def cells_of(side: int) -> NDArray[np.int_]:
    """Return the cell of each point of a square board, row by row."""
    return np.array(sorted(cell_of(point) for point in Rules(side, side).points()))


def _replay(game: SelfPlayGame, position: Position) -> Iterator[int]:
    """Bring the position to each label in turn, and yield that label's index."""
    played = 0
    for index, label in enumerate(game.labels):
        for cell in game.cells[played : label.stones]:
            position.play(cell)
        played = label.stones
        if label.side_move:
            position.play(label.side_move)
        yield index
        if label.side_move:
            position.undo(label.side_move)


def _policy_targets(labels: Sequence[Label]) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    """Return the cells of each label's target, and their shares."""
    padded = [(s.root_scores + [(s.best, -SCALE * 100)] * ROOT_MOVES)[:ROOT_MOVES] for s in labels]
    cells, scores = np.array(padded, np.int64).reshape(-1, ROOT_MOVES, 2).transpose(2, 0, 1)
    odds = np.exp((scores - scores.max(axis=1, keepdims=True)) / _ROOT_TEMPERATURE)
    shares = _ROOT_SHARE * odds / odds.sum(axis=1, keepdims=True)
    best = np.array([label.best for label in labels], np.int64)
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
