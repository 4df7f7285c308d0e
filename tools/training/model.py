"""The network of `inarow.engine.network` in PyTorch, and its conversion to and from weights."""

from array import array
from functools import cache
from typing import Final, TypeAlias

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from inarow.engine import shapes, threats, weights
from inarow.engine.scores import SCALE
from inarow.engine.weights import NEAR, WIDTH, Weights
from inarow.game import Rules
from tools.training.samples import QUIET, Batch, distance_index

Layers: TypeAlias = dict[str, Tensor]
"""The tables of `Weights`, by name and in floating point."""

# A weight is saved as an integer, after it is multiplied by its table's scale.
_SCALES: Final = dict.fromkeys(Weights._fields, 256.0) | {
    **dict.fromkeys(("embedding", "shape_logits", "distance_logits"), 32.0),
    **dict.fromkeys(("value_head", "value_bias"), SCALE / 2),
}
_MAX_EMBEDDING: Final = 127
_MAX_WEIGHT: Final = 2047
_NO_MOVE: Final = -30.0  # This is the policy logit of a point that is not a candidate.

# The network is never run while either side can make five.
_USED: Final = torch.from_numpy(~QUIET & [shapes.FIVE not in c for c in threats.combinations()])


def forward(layers: Layers, batch: Batch) -> tuple[Tensor, Tensor]:
    """Return each position's value logit, and the policy logit of each of its points."""
    size, area = len(batch.chances), batch.rules.area
    kinds, positions, points = batch.kinds.long(), batch.positions.long(), batch.points.long()
    own, theirs = torch.cat([layers["embedding"], layers["shape_logits"][..., None]], 2).unbind()
    by_kind = (own * _USED[:, None]).index_select(0, batch.own.long())
    by_kind = by_kind + (theirs * _USED[:, None]).index_select(0, batch.theirs.long())
    embeddings = by_kind[:, :WIDTH].clamp(0, _MAX_EMBEDDING / _SCALES["embedding"])
    embeddings = embeddings.index_select(0, kinds)

    pooled = _pool(embeddings, positions, points, size, batch.rules)
    hidden = functional.linear(pooled, layers["hidden"], layers["hidden_bias"]).relu()
    second = functional.linear(hidden, layers["second"], layers["second_bias"]).relu()
    value = torch.cat([hidden, second], 1) @ layers["value_head"] + layers["value_bias"]

    query = functional.linear(hidden, layers["policy_head"], layers["policy_bias"])
    logits = (embeddings * query.index_select(0, positions)).sum(1)
    logits = logits + by_kind[:, WIDTH].contiguous().index_select(0, kinds)
    by_distance = functional.pad(layers["distance_logits"], (0, 1))
    logits = logits + by_distance.gather(1, batch.distances.long()).sum(0)
    policy = torch.full((size * area,), _NO_MOVE).index_copy(0, positions * area + points, logits)
    return value, policy.view(size, area)


def untrained() -> Layers:
    return {name: torch.randn(shape) / 20 for name, shape in weights.shapes().items()}


def from_weights(learned: Weights) -> Layers:
    return {
        name: torch.tensor(getattr(learned, name)).view(shape) / _SCALES[name]
        for name, shape in weights.shapes().items()
    }


def to_weights(layers: Layers) -> Weights:
    steps = np.arange(-NEAR, NEAR + 1)
    every_offset = torch.from_numpy(distance_index(steps[:, None], steps).ravel())
    layers = layers | {
        "embedding": layers["embedding"] * _USED[:, None],
        "shape_logits": layers["shape_logits"] * _USED,
        "distance_logits": layers["distance_logits"][:, every_offset],
    }
    return Weights(*(_quantise(name, layers[name]) for name in Weights._fields))


def _pool(embeddings: Tensor, positions: Tensor, points: Tensor, size: int, rules: Rules) -> Tensor:
    tile_of, side = _tiling(rules)
    tile_indices = positions * side * side + tile_of[points]
    tiles = torch.zeros(size * side * side, WIDTH).index_add(0, tile_indices, embeddings)
    tiles = tiles.view(size, side, side, WIDTH)
    strips = tiles[:, 1:] + tiles[:, :-1]
    windows = (strips[:, :, 1:] + strips[:, :, :-1]).view(size, -1, WIDTH)
    return torch.cat([tiles.sum((1, 2)) / 8, windows.max(1).values / 4], 1)


@cache
def _tiling(rules: Rules) -> tuple[Tensor, int]:
    """Return each point's tile on a square board, and the number of tiles along a side."""
    side = (rules.width + 2) // 3
    return torch.tensor([p.row // 3 * side + p.column // 3 for p in rules.points()]), side


def _quantise(name: str, table: Tensor) -> "array[int]":
    code, limit = ("b", _MAX_EMBEDDING) if name == "embedding" else ("h", _MAX_WEIGHT)
    numbers = (table.detach() * _SCALES[name]).round().clamp(-limit, limit)
    return array(code, numbers.int().flatten().tolist())
