"""The network of `inarow.engine.network` in floating point, with its gradients."""

from array import array
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from inarow.engine import shapes, threats
from inarow.engine.scores import SCALE
from inarow.engine.weights import HIDDEN, NEAR, RECENT, WIDTH, Weights
from inarow.game import Colour, Rule
from tools.training.samples import COMBINATIONS, FAR, QUIET, Batch, Floats, distance

Parameters = dict[str, Floats]

_POLICY_WEIGHT: Final = 0.15  # The policy loss has this weight, and the value loss has 1.
_MAX_EMBEDDING: Final = 127 / 32
_POOLING_SCALE: Final = np.repeat(np.array([1 / 8, 1 / 4], np.float32), WIDTH)


def _parts() -> csr_array:
    """Return a matrix of the shapes, and the pairs of shapes, in each combination.

    A combination's embedding is the sum of its parts' embeddings and a remainder of its own, so
    that rare combinations learn from common ones.
    """
    parts = np.zeros((COMBINATIONS, shapes.COUNT**2 + shapes.COUNT), np.float32)
    for row, combination in enumerate(threats.combinations()):
        for i, j in combinations_with_replacement(range(4), 2):
            one, other = combination[i], combination[j]
            parts[row, one if i == j else (one + 1) * shapes.COUNT + other] += 1 if i == j else 0.5
    return csr_array(parts)


_PARTS: Final = _parts()
# The network is never run while either side can make five.
_USED: Final = (~QUIET & [shapes.FIVE not in c for c in threats.combinations()])[:, None]
_FOULS: Final = np.array([shapes.FOUL in c for c in threats.combinations()])
_STEPS: Final = np.arange(-NEAR, NEAR + 1)
_DISTANCES: Final = distance(*np.meshgrid(_STEPS, _STEPS)).ravel()  # In the order of the file.
# These layers are only quantised when they are saved.
_PLAIN_LAYERS: Final = ("hidden", "hidden_bias", "policy_head", "policy_bias")


class Losses(NamedTuple):
    value: float
    policy: float

    @property
    def total(self) -> float:
        return self.value + _POLICY_WEIGHT * self.policy


def untrained(random: np.random.Generator) -> Parameters:
    """Return random parameters.

    In `parts` and `remainders`, the embedding is followed by one column for the shape logit.
    """
    spreads = {
        "parts": ((2, _PARTS.shape[1], WIDTH + 1), 0.05),
        "remainders": ((2, COMBINATIONS, WIDTH + 1), 0),
        "distance_logits": ((RECENT, FAR + 1), 0),
        "hidden": ((HIDDEN, 2 * WIDTH), 0.1),
        "hidden_bias": ((HIDDEN,), 0),
        "value_head": ((HIDDEN + 1,), 0.1),
        "policy_head": ((WIDTH, HIDDEN), 0.03),
        "policy_bias": ((WIDTH,), 0),
    }
    return {
        name: random.normal(0, spread, shape).astype(np.float32)
        for name, (shape, spread) in spreads.items()
    }


class ForwardPass:
    """Runs the network on a batch.

    It gives `value_logits` for each position, and `policy_logits` for each entry.
    """

    def __init__(self, parameters: Parameters, batch: Batch) -> None:
        p = self._parameters = parameters
        self._batch = batch
        self._counts = np.diff(batch.starts)
        own, theirs = _tables(p)
        looked_up = own[batch.own] + theirs[batch.theirs]
        self._embeddings = looked_up[:, :WIDTH].clip(0, _MAX_EMBEDDING)

        tiles = (batch.tiles @ self._embeddings).reshape(-1, 5, 5, WIDTH)
        strips = tiles[:, 1:] + tiles[:, :-1]
        windows = (strips[:, :, 1:] + strips[:, :, :-1]).reshape(-1, 16, WIDTH)
        self._argmax = windows.argmax(axis=1)
        self._pooled = np.hstack([tiles.sum(axis=(1, 2)), windows.max(axis=1)]) * _POOLING_SCALE
        self._hidden = np.maximum(0, self._pooled @ p["hidden"].T + p["hidden_bias"])
        self.value_logits: Floats = self._hidden @ p["value_head"][:-1] + p["value_head"][-1]

        self._query = self._hidden @ p["policy_head"].T + p["policy_bias"]
        query = np.repeat(self._query, self._counts, axis=0)
        embeddings = self._embeddings.take(batch.kinds, 0)
        self.policy_logits: Floats = np.einsum("et,et->e", embeddings, query)
        self.policy_logits += looked_up[:, WIDTH].take(batch.kinds)
        for logits, distances in zip(p["distance_logits"], batch.distances, strict=True):
            self.policy_logits += logits.take(distances)

    def loss_and_gradient(self) -> tuple[Losses, Parameters]:
        """Return the cross-entropy losses on the batch's targets, and their total's gradient."""
        batch, starts = self._batch, self._batch.starts[:-1]
        value_loss = np.logaddexp(0, self.value_logits) - batch.chances * self.value_logits
        d_value = (1 + np.tanh(self.value_logits / 2)) / 2 - batch.chances

        highest = np.maximum.reduceat(self.policy_logits, starts)
        softmax = np.exp(self.policy_logits - highest.repeat(self._counts))
        softmax /= np.add.reduceat(softmax, starts).repeat(self._counts)
        has_best = np.logical_or.reduceat(batch.is_best, starts).repeat(self._counts)
        policy_loss = -np.log(softmax[batch.is_best] + 1e-9).sum() / len(starts)
        d_policy = (softmax * has_best - batch.is_best) * np.float32(_POLICY_WEIGHT)

        gradient = self._backward(d_value / len(starts), d_policy / len(starts))
        return Losses(float(value_loss.mean()), float(policy_loss)), gradient

    def _backward(self, d_value: Floats, d_policy: Floats) -> Parameters:
        """Run the backward pass. Each `d_x` is the gradient of the loss with respect to x."""
        p, batch, size = self._parameters, self._batch, len(d_value)
        by_kind = csr_array((d_policy, batch.kinds, batch.starts), (size, len(batch.own)))
        d_query = by_kind @ self._embeddings
        d_hidden = np.outer(d_value, p["value_head"][:-1]) + d_query @ p["policy_head"]
        d_hidden *= self._hidden > 0
        d_sums, d_maxima = np.hsplit(d_hidden @ p["hidden"] * _POOLING_SCALE, 2)

        d_tiles = d_sums.repeat(25, axis=0).reshape(size, 25, WIDTH)
        corners = self._argmax // 4 * 5 + self._argmax % 4
        for step in (0, 1, 5, 6):
            d_tiles[np.arange(size)[:, None], corners + step, np.arange(WIDTH)] += d_maxima
        d_embeddings = batch.tiles.T @ d_tiles.reshape(-1, WIDTH) + by_kind.T @ self._query
        d_embeddings *= (self._embeddings > 0) & (self._embeddings < _MAX_EMBEDDING)
        d_kinds = np.column_stack([d_embeddings, by_kind.sum(axis=0)])

        kinds, ones = np.arange(len(d_kinds)), np.ones(len(d_kinds), np.float32)
        d_tables = [
            csr_array((ones, (side, kinds)), (COMBINATIONS, len(kinds))) @ d_kinds * _USED
            for side in (batch.own, batch.theirs)
        ]
        return {
            "parts": np.stack([_PARTS.T @ table for table in d_tables]),
            "remainders": np.stack(d_tables),
            "distance_logits": np.stack(
                [np.bincount(d, d_policy, FAR + 1) for d in batch.distances]
            ),
            "hidden": d_hidden.T @ self._pooled,
            "hidden_bias": d_hidden.sum(axis=0),
            "value_head": np.append(d_value @ self._hidden, d_value.sum()),
            "policy_head": d_query.T @ self._hidden,
            "policy_bias": d_query.sum(axis=0),
        }


def to_weights(p: Parameters, rule: Rule, mover: Colour) -> Weights:
    tables = np.stack(_tables(p))
    for table, colour in zip(tables, (mover, mover.other), strict=True):
        if (rule, colour) != (Rule.RENJU, Colour.BLACK):
            table[_FOULS] = 0  # They never arise, and would only add to the download.
    return Weights(
        embedding=array("b", _quantise(tables[..., :WIDTH] * 32, 127)),
        shape_logits=_quantise(tables[..., WIDTH] * 32),
        distance_logits=_quantise(
            (p["distance_logits"][:, _DISTANCES] - p["distance_logits"][:, FAR, None]) * 32
        ),
        value_head=_quantise(p["value_head"] * SCALE / 2),
        **{name: _quantise(p[name] * 256) for name in _PLAIN_LAYERS},
    )


def from_weights(weights: Weights) -> Parameters:
    """Return parameters that quantise to `weights`, so that training can go on from them."""
    p, given = untrained(np.random.default_rng()), weights._asdict()
    for name in _PLAIN_LAYERS:
        p[name][:] = np.reshape(given[name], p[name].shape) / 256
    p["value_head"][:] = np.array(weights.value_head) * 2 / SCALE
    p["distance_logits"][:, _DISTANCES] = np.reshape(weights.distance_logits, (RECENT, -1)) / 32

    embeddings = np.reshape(weights.embedding, (2, COMBINATIONS, WIDTH))
    shape_logits = np.reshape(weights.shape_logits, (2, -1))
    for side, table in enumerate(np.dstack([embeddings, shape_logits]) / 32):
        known = table.any(axis=1, keepdims=True)
        p["parts"][side] = np.linalg.lstsq(_PARTS.toarray() * known, table, rcond=1e-4)[0]
        p["remainders"][side] = (table - _PARTS @ p["parts"][side]) * _USED
    return p


def _tables(p: Parameters) -> list[Floats]:
    return [(_PARTS @ p["parts"][side] + p["remainders"][side]) * _USED for side in range(2)]


def _quantise(numbers: NDArray[np.floating], limit: int = 2047) -> "array[int]":
    return array("h", np.rint(numbers).clip(-limit, limit).astype(int).ravel().tolist())
