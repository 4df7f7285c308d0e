"""The network of `inarow.engine.network` in PyTorch, and its conversion to and from weights."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from inarow.engine import patterns, shapes, threats, weights
from inarow.engine.board import KEY_MASK, OFF_BOARD, SHAPE_MASK
from inarow.engine.cells import CELL_COUNT, STRIDE
from inarow.engine.regions import regions
from inarow.engine.scores import SCALE
from inarow.engine.weights import LINE_WIDTH, NEAR, WIDTH, Weights
from inarow.game import Rules
from tools.training.samples import FILE_NAMES, OWN_STONE, THEIR_STONE, Samples, cells_of

Layers: TypeAlias = dict[str, Tensor]
"""The tables of `Weights`, by name and in floating point. Each has a row for each file."""

COMBINATIONS: Final = len(threats.combinations())
BY_COMBINATION: Final = ("embedding", "shape_logits")
NO_MOVE: Final = -30.0
"""This is the policy logit of a point that is not a candidate."""

# A threshold is the size of its weight, times this. It is compared with a sum, so it has far to go.
_THRESHOLD_GAIN: Final = 4
_THRESHOLDS: Final = ("window_thresholds", "line_thresholds")

# A weight is saved as an integer, after it is multiplied by its table's scale.
_SCALES: Final = dict.fromkeys(Weights._fields, 256.0) | {
    **dict.fromkeys(("embedding", "pattern_embedding", "edge_embedding", "line_embedding"), 32.0),
    **dict.fromkeys(("shape_logits", "distance_logits"), 32.0),
    **dict.fromkeys(_THRESHOLDS, 32.0 * _THRESHOLD_GAIN),
    "line_queries": 128.0,
    **dict.fromkeys(("value_head", "value_bias"), SCALE / 2),
}
_MAX_EMBEDDING: Final = 127
_MAX_WEIGHT: Final = 2047


class _Board(NamedTuple):
    """This has the regions of a square board, by point."""

    tiles_a_side: int
    line_count: int
    tiles: Tensor
    lines: Tensor
    edges: Tensor
    distances: Tensor
    """This is the index of the distance logit from each cell to each point."""


def forward(layers: Layers, batch: Samples) -> tuple[Tensor, Tensor]:
    """Return each position's value logit, and the policy logit of each of its points."""
    keys, device = batch.keys.flatten(1), batch.keys.device
    board = _board(batch.keys.shape[1], device)
    positions, points = is_candidate(keys).nonzero().unbind(1)
    keys, files = keys[positions, points], batch.files[positions]

    # 1. Look up the embeddings of each candidate move.
    own, theirs = _combinations(keys)
    limit = _MAX_EMBEDDING / _SCALES["embedding"]
    table = torch.cat(
        [layers["embedding"].clamp(-limit, limit), layers["shape_logits"][..., None]], -1
    )
    table = (table * _used(device)[:, None]).flatten(1, 2)
    by_shapes = _look_up(table, files, own) + _look_up(table, files, COMBINATIONS + theirs)
    embeddings, for_lines, shape_logits = torch.split(by_shapes, [WIDTH, LINE_WIDTH, 1], 1)
    least = -limit * (torch.arange(WIDTH, device=device) >= WIDTH // 2)
    table = _as_saved(layers["pattern_embedding"].clamp(-limit, limit)).flatten(0, 2)
    rows = _patterns(batch.keys, positions, points).flatten(1) + 2 * patterns.COUNT * files[:, None]
    embeddings = embeddings + functional.embedding_bag(rows, table, mode="sum")
    embeddings = embeddings + _look_up(layers["edge_embedding"], files, board.edges[points])
    embeddings = embeddings.clamp(min=least).clamp(max=limit)
    pairs = _shape_pairs(keys)
    for_lines = for_lines[:, None] + _look_up(layers["line_embedding"], files[:, None], pairs)

    # 2. Sum them over tiles and lines.
    tiles = _sum(embeddings, positions, board.tiles[points], batch.size, board.tiles_a_side**2)
    tiles = tiles.view(batch.size, board.tiles_a_side, board.tiles_a_side, WIDTH)
    on_lines = positions[:, None], board.lines[points]
    lines = _sum(for_lines.clamp(0, limit), *on_lines, batch.size, board.line_count)

    # 3. Run the dense layers, each position with the weights of its file.
    is_file = (batch.files[:, None] == torch.arange(len(FILE_NAMES), device=device)).float()

    def of_file(name: str) -> Tensor:
        return (is_file @ layers[name].flatten(1)).view(-1, *layers[name].shape[1:])

    def linear(inputs: Tensor, name: str, bias: str) -> Tensor:
        for_every_file = torch.einsum("pi,foi->pfo", inputs, layers[name])
        return of_file(bias) + (for_every_file * is_file[..., None]).sum(1)

    pooled = _pool(tiles, lines, *map(of_file, _THRESHOLDS))
    hidden = linear(pooled, "hidden", "hidden_bias").relu()
    both = torch.cat([hidden, linear(hidden, "second", "second_bias").relu()], 1)
    value = (both * of_file("value_head")).sum(1) + of_file("value_bias")[:, 0]

    # 4. Add up the terms of each move's logit.
    query = linear(hidden, "policy_head", "policy_bias").index_select(0, positions)
    line_queries = _look_up(layers["line_queries"], files[:, None], pairs)
    logits = (embeddings * query).sum(1) + (_look_up(lines, *on_lines) * line_queries).sum((1, 2))
    by_distance = functional.pad(of_file("distance_logits"), (0, 1))
    by_distance = by_distance.gather(2, board.distances[batch.recent]).sum(1)
    at = positions * by_distance.shape[1] + points
    logits = logits + shape_logits[:, 0] + by_distance.flatten().index_select(0, at)
    policy = torch.full_like(by_distance, NO_MOVE).flatten().index_copy(0, at, logits)
    return value, policy.view_as(by_distance)


def is_candidate(keys: Tensor) -> Tensor:
    own, theirs = _combinations(keys)
    return _used(keys.device)[own] | _used(keys.device)[theirs]


def untrained() -> Layers:
    """Return random layers, which are the same for every file."""
    return {
        name: (torch.randn(shape) / 20).expand(len(FILE_NAMES), *shape)
        for name, shape in weights.shapes().items()
    }


def from_weights(files: Sequence[Weights]) -> Layers:
    return {
        name: torch.tensor([getattr(each, name) for each in files]).view(-1, *shape) / _SCALES[name]
        for name, shape in weights.shapes().items()
    }


def to_weights(layers: Layers) -> list[Weights]:
    layers = {name: table.detach().cpu() for name, table in layers.items()}
    steps, used = np.arange(-NEAR, NEAR + 1), _used(torch.device("cpu"))
    every_offset = torch.from_numpy(_distance_index(steps[:, None], steps).ravel())
    layers |= {
        "embedding": layers["embedding"] * used[:, None],
        "shape_logits": layers["shape_logits"] * used,
        "distance_logits": layers["distance_logits"][..., every_offset],
        **{name: layers[name].abs() for name in _THRESHOLDS},
    }
    return [
        Weights(*(_quantise(name, layers[name][file]) for name in Weights._fields))
        for file in range(len(FILE_NAMES))
    ]


def _combinations(keys: Tensor) -> tuple[Tensor, Tensor]:
    """Return the index of the mover's combination in these keys, and that of the opponent's."""
    table = _combination_table(keys.device)
    return table[keys & KEY_MASK], table[keys >> threats.KEY_BITS & KEY_MASK]


def _as_saved(table: Tensor) -> Tensor:
    """Round the patterns' small weights as their file will, and let the gradient pass through."""
    scale = _SCALES["pattern_embedding"]
    return table + ((table * scale).round() / scale - table).detach()


def _patterns(keys: Tensor, positions: Tensor, points: Tensor) -> Tensor:
    """Return the rows of the mover's pattern and the opponent's, on each line of each point."""
    reach, side, unsigned = patterns.REACH, keys.shape[1], keys.view(torch.uint32)
    stones = (unsigned == OWN_STONE).int() + 2 * (unsigned == THEIR_STONE).int()
    padded = functional.pad(stones, (reach,) * 4, value=OFF_BOARD)
    distances = [distance for distance in range(-reach, reach + 1) if distance]

    def views(up: int, across: int) -> Tensor:
        packed = torch.zeros_like(stones)
        for place, distance in enumerate(distances):
            seen = padded[:, reach + distance * up :, reach + distance * across :]
            packed |= seen[:, :side, :side] << place * shapes.POINT_BITS
        return packed.flatten(1)

    every = torch.stack([views(*step) for step in ((0, 1), (1, 0), (1, 1), (-1, 1))], -1)
    return _pattern_rows(keys.device)[every[positions, points]]


def _shape_pairs(keys: Tensor) -> Tensor:
    shifts = torch.arange(0, 2 * threats.KEY_BITS, threats.SHAPE_BITS, device=keys.device)
    each = keys[:, None] >> shifts & SHAPE_MASK
    return each[:, :4] << threats.SHAPE_BITS | each[:, 4:]


def _look_up(tables: Tensor, table: Tensor, row: Tensor) -> Tensor:
    """Return `tables[table, row]`, in a way whose gradient is quicker to compute."""
    index = table * tables.shape[1] + row
    return tables.flatten(0, 1).index_select(0, index.flatten()).view(*index.shape, -1)


def _sum(vectors: Tensor, positions: Tensor, parts: Tensor, size: int, count: int) -> Tensor:
    """Return the sum of the vectors in each of `count` parts of each of `size` positions."""
    sums = vectors.new_zeros(size * count, vectors.shape[-1])
    index = (positions * count + parts).flatten()
    return sums.index_add(0, index, vectors.flatten(0, -2)).view(size, count, -1)


def _pool(tiles: Tensor, lines: Tensor, for_windows: Tensor, for_lines: Tensor) -> Tensor:
    """Pool as `engine.pooling` does, with these thresholds for windows and for lines."""
    strips = tiles[:, 1:] + tiles[:, :-1]
    windows = (strips[:, :, 1:] + strips[:, :, :-1]).flatten(1, 2)

    def excess(sums: Tensor, thresholds: Tensor) -> Tensor:
        return (sums - _THRESHOLD_GAIN * thresholds.abs()[:, None]).relu().sum(1)

    parts = [
        tiles.sum((1, 2)) / 8,
        windows.max(1).values.relu() / 4,
        excess(windows, for_windows) / 16,
        lines.max(1).values / 2,
        excess(lines, for_lines) / 8,
    ]
    return torch.cat(parts, 1)


@cache
def _combination_table(device: torch.device) -> Tensor:
    return torch.tensor(threats.combination_table(), device=device)


@cache
def _pattern_rows(device: torch.device) -> Tensor:
    own, theirs = torch.tensor(patterns.pattern_table(), device=device).view(2, -1)
    return torch.stack([own, patterns.COUNT + theirs], 1)


@cache
def _used(device: torch.device) -> Tensor:
    """Return whether each combination has weights.

    One with no other stone in line has none. Nor has one with a five, since the network is never
    run while either side can make five.
    """
    used = [max(each) >= shapes.TWO and shapes.FIVE not in each for each in threats.combinations()]
    return torch.tensor(used, device=device)


@cache
def _board(side: int, device: torch.device) -> _Board:
    parts, cells = regions(Rules(side, side)), cells_of(side)
    start = np.arange(CELL_COUNT)[:, None]
    arrays = (
        np.asarray(parts.tile_of)[cells],
        np.asarray(parts.lines_of).reshape(-1, 4)[cells],
        np.asarray(parts.edges_of)[cells],
        _distance_index(cells // STRIDE - start // STRIDE, cells % STRIDE - start % STRIDE),
    )
    tensors = (torch.from_numpy(each).to(device, torch.int64) for each in arrays)
    return _Board(parts.tile_rows, parts.line_count, *tensors)


def _distance_index(rows: NDArray[np.int_], columns: NDArray[np.int_]) -> NDArray[np.int_]:
    """Return the index of each offset's distance logit, the same under every symmetry.

    An offset that is too far for one gets the index after the last.
    """
    short, long = np.minimum(abs(rows), abs(columns)), np.maximum(abs(rows), abs(columns))
    side = 2 * NEAR + 1
    return np.where(long > NEAR, side * side, (NEAR + long) * side + NEAR + short)


def _quantise(name: str, table: Tensor) -> "array[int]":
    limit = _MAX_EMBEDDING if name in weights.IN_BYTES else _MAX_WEIGHT
    numbers = (table * _SCALES[name]).round().clamp(-limit, limit)
    return array("h", numbers.int().flatten().tolist())
