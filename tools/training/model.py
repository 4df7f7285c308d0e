"""The network of `inarow.engine.network` in PyTorch, and its conversion to and from weights."""

from array import array
from collections.abc import Sequence
from functools import cache
from typing import Final, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from inarow.engine import shapes, threats, weights
from inarow.engine.cells import CELL_COUNT, STRIDE
from inarow.engine.position import KEY_MASK
from inarow.engine.scores import SCALE
from inarow.engine.weights import NEAR, Weights
from tools.training.samples import FILE_NAMES, Samples, cells_of

Layers: TypeAlias = dict[str, Tensor]
"""The tables of `Weights`, by name and in floating point. Each has a row for each file."""

COMBINATIONS: Final = len(threats.combinations())
BY_COMBINATION: Final = ("embedding", "shape_logits")
NO_MOVE: Final = -30.0
"""This is the policy logit of a point that is not a candidate."""

# A weight is saved as an integer, after it is multiplied by its table's scale.
_SCALES: Final = dict.fromkeys(Weights._fields, 256.0) | {
    **dict.fromkeys(("embedding", "shape_logits", "distance_logits"), 32.0),
    **dict.fromkeys(("value_head", "value_bias"), SCALE / 2),
}
_MAX_EMBEDDING: Final = 127
_MAX_WEIGHT: Final = 2047
_TILE_SIDE: Final = 3


def forward(layers: Layers, batch: Samples) -> tuple[Tensor, Tensor]:
    """Return each position's value logit, and the policy logit of each of its points."""
    side, device = batch.keys.shape[1], batch.keys.device
    own, theirs = combinations(batch.keys)
    first = batch.files[:, None, None] * 2 * COMBINATIONS
    rows = (first + own).flatten(), (first + COMBINATIONS + theirs).flatten()
    table = torch.cat([layers["embedding"], layers["shape_logits"][..., None]], -1)
    table = (table * _used(device)[:, None]).flatten(0, 2)
    looked_up = table.index_select(0, rows[0]) + table.index_select(0, rows[1])
    looked_up = looked_up.view(batch.size, side * side, -1)
    embeddings, shape_logits = torch.split(looked_up, [table.shape[1] - 1, 1], 2)
    embeddings = embeddings.clamp(0, _MAX_EMBEDDING / _SCALES["embedding"])

    # Each position gets a copy of the small tables of its file.
    is_file = (batch.files[:, None] == torch.arange(len(FILE_NAMES), device=device)).float()
    small = {
        n: torch.tensordot(is_file, t, 1) for n, t in layers.items() if n not in BY_COMBINATION
    }

    def linear(inputs: Tensor, table: str, bias: str) -> Tensor:
        return torch.add(small[bias], (small[table] * inputs[:, None]).sum(2))

    hidden = linear(
        _pool(embeddings.view(batch.size, side, side, -1)), "hidden", "hidden_bias"
    ).relu()
    second = linear(hidden, "second", "second_bias").relu()
    value = (torch.cat([hidden, second], 1) * small["value_head"]).sum(1) + small["value_bias"][
        :, 0
    ]

    query = linear(hidden, "policy_head", "policy_bias")
    by_distance = functional.pad(small["distance_logits"], (0, 1))
    logits = (embeddings * query[:, None]).sum(2) + shape_logits[..., 0]
    logits = logits + by_distance.gather(2, _distances(side, device)[batch.recent]).sum(1)
    return value, logits.where(is_candidate(own, theirs).flatten(1), NO_MOVE)


def combinations(keys: Tensor) -> tuple[Tensor, Tensor]:
    """Return the index of the mover's combination at each point, and that of the opponent's."""
    table = _combination_table(keys.device)
    return table[keys & KEY_MASK], table[keys >> threats.KEY_BITS & KEY_MASK]


def is_candidate(own: Tensor, theirs: Tensor) -> Tensor:
    used = _used(own.device)
    return used[own] | used[theirs]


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
    }
    return [
        Weights(*(_quantise(name, layers[name][file]) for name in Weights._fields))
        for file in range(len(FILE_NAMES))
    ]


def _pool(embeddings: Tensor) -> Tensor:
    missing = -embeddings.shape[1] % _TILE_SIDE
    if missing:
        embeddings = functional.pad(embeddings, (0, 0, 0, missing, 0, missing))
    size, side, _, width = embeddings.shape
    count = side // _TILE_SIDE
    tiles = embeddings.view(size, count, _TILE_SIDE, count, _TILE_SIDE, width).sum((2, 4))
    strips = tiles[:, 1:] + tiles[:, :-1]
    windows = (strips[:, :, 1:] + strips[:, :, :-1]).flatten(1, 2)
    return torch.cat([tiles.sum((1, 2)) / 8, windows.max(1).values / 4], 1)


@cache
def _combination_table(device: torch.device) -> Tensor:
    return torch.tensor(threats.combination_table(), device=device)


@cache
def _used(device: torch.device) -> Tensor:
    """Return whether each combination has weights.

    One with no other stone in line has none. Nor has one with a five, since the network is never
    run while either side can make five.
    """
    used = [max(each) >= shapes.TWO and shapes.FIVE not in each for each in threats.combinations()]
    return torch.tensor(used, device=device)


@cache
def _distances(side: int, device: torch.device) -> Tensor:
    """Return the index of the distance logit from each cell to each point."""
    start, end = np.arange(CELL_COUNT)[:, None], cells_of(side)
    rows, columns = end // STRIDE - start // STRIDE, end % STRIDE - start % STRIDE
    return torch.from_numpy(_distance_index(rows, columns)).to(device)


def _distance_index(rows: NDArray[np.int_], columns: NDArray[np.int_]) -> NDArray[np.int_]:
    """Return the index of each offset's distance logit, the same under every symmetry.

    An offset that is too far for one gets the index after the last.
    """
    short, long = np.minimum(abs(rows), abs(columns)), np.maximum(abs(rows), abs(columns))
    side = 2 * NEAR + 1
    return np.where(long > NEAR, side * side, (NEAR + long) * side + NEAR + short)


def _quantise(name: str, table: Tensor) -> "array[int]":
    code, limit = ("b", _MAX_EMBEDDING) if name == "embedding" else ("h", _MAX_WEIGHT)
    numbers = (table * _SCALES[name]).round().clamp(-limit, limit)
    return array(code, numbers.int().flatten().tolist())
