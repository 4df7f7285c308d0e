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
from tools.training.lessons import COMBINATIONS, FAR, QUIET, Batch, Floats, distance

Parameters = dict[str, Floats]

_MOVE_SHARE: Final = 0.15  # What a wrong move counts for, beside a wrong chance.
_STRONGEST_TRAIT: Final = 127 / 32
_TO_SUMMARY: Final = np.repeat(np.array([1 / 8, 1 / 4], np.float32), WIDTH)


def _parts() -> csr_array:
    """Which shapes, and which pairs of shapes, each combination has.

    A combination's traits are the sum of its parts' and a remainder of its own, so that rare
    combinations learn from common ones.
    """
    parts = np.zeros((COMBINATIONS, shapes.COUNT**2 + shapes.COUNT), np.float32)
    for row, combination in enumerate(threats.combinations()):
        for i, j in combinations_with_replacement(range(4), 2):
            one, other = combination[i], combination[j]
            parts[row, one if i == j else (one + 1) * shapes.COUNT + other] += 1 if i == j else 0.5
    return csr_array(parts)


_PARTS: Final = _parts()
# No opinion is asked for while either side can make five.
_USED: Final = (~QUIET & [shapes.FIVE not in c for c in threats.combinations()])[:, None]
_FOULS: Final = np.array([shapes.FOUL in c for c in threats.combinations()])
_STEPS: Final = np.arange(-NEAR, NEAR + 1)
_DISTANCES: Final = distance(*np.meshgrid(_STEPS, _STEPS)).ravel()  # In the order of the file.
# These layers are only quantised when they are saved.
_PLAIN_LAYERS: Final = ("hidden", "hidden_bias", "policy_head", "policy_bias")


class Losses(NamedTuple):
    chance: float
    move: float

    @property
    def blend(self) -> float:
        return self.chance + _MOVE_SHARE * self.move


def untrained(random: np.random.Generator) -> Parameters:
    """The last column of `parts` and `remainders` is the appeal, after the traits."""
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


class Opinion:
    """The network's `odds` on each position of a batch, and the `appeals` of its moves, as logs."""

    def __init__(self, parameters: Parameters, batch: Batch) -> None:
        p = self._parameters = parameters
        self._batch = batch
        self._counts = np.diff(batch.starts)
        own, theirs = _tables(p)
        looked_up = own[batch.own] + theirs[batch.theirs]
        self._traits = looked_up[:, :WIDTH].clip(0, _STRONGEST_TRAIT)

        tiles = (batch.tiles @ self._traits).reshape(-1, 5, 5, WIDTH)
        strips = tiles[:, 1:] + tiles[:, :-1]
        squares = (strips[:, :, 1:] + strips[:, :, :-1]).reshape(-1, 16, WIDTH)
        self._peaks = squares.argmax(axis=1)
        self._summary = np.hstack([tiles.sum(axis=(1, 2)), squares.max(axis=1)]) * _TO_SUMMARY
        self._hidden = np.maximum(0, self._summary @ p["hidden"].T + p["hidden_bias"])
        self.odds: Floats = self._hidden @ p["value_head"][:-1] + p["value_head"][-1]

        self._wanted = self._hidden @ p["policy_head"].T + p["policy_bias"]
        wanted = np.repeat(self._wanted, self._counts, axis=0)
        self.appeals: Floats = np.einsum("et,et->e", self._traits.take(batch.kinds, 0), wanted)
        self.appeals += looked_up[:, WIDTH].take(batch.kinds)
        for nearness, distances in zip(p["distance_logits"], batch.distances, strict=True):
            self.appeals += nearness.take(distances)

    def judge(self) -> tuple[Losses, Parameters]:
        """The cross-entropies against the batch's targets, and the gradient of their blend."""
        batch, starts = self._batch, self._batch.starts[:-1]
        chance_loss = np.logaddexp(0, self.odds) - batch.chances * self.odds
        to_odds = (1 + np.tanh(self.odds / 2)) / 2 - batch.chances

        highest = np.maximum.reduceat(self.appeals, starts)
        shares = np.exp(self.appeals - highest.repeat(self._counts))
        shares /= np.add.reduceat(shares, starts).repeat(self._counts)
        has_best = np.logical_or.reduceat(batch.is_best, starts).repeat(self._counts)
        move_loss = -np.log(shares[batch.is_best] + 1e-9).sum() / len(starts)
        to_appeals = (shares * has_best - batch.is_best) * np.float32(_MOVE_SHARE)

        gradient = self._trace_back(to_odds / len(starts), to_appeals / len(starts))
        return Losses(float(chance_loss.mean()), float(move_loss)), gradient

    def _trace_back(self, to_odds: Floats, to_appeals: Floats) -> Parameters:
        """Each `to_x` is how much the loss grows with x."""
        p, batch, size = self._parameters, self._batch, len(to_odds)
        by_kind = csr_array((to_appeals, batch.kinds, batch.starts), (size, len(batch.own)))
        to_wanted = by_kind @ self._traits
        to_hidden = np.outer(to_odds, p["value_head"][:-1]) + to_wanted @ p["policy_head"]
        to_hidden *= self._hidden > 0
        to_sums, to_peaks = np.hsplit(to_hidden @ p["hidden"] * _TO_SUMMARY, 2)

        to_tiles = to_sums.repeat(25, axis=0).reshape(size, 25, WIDTH)
        corners = self._peaks // 4 * 5 + self._peaks % 4
        for step in (0, 1, 5, 6):
            to_tiles[np.arange(size)[:, None], corners + step, np.arange(WIDTH)] += to_peaks
        to_traits = batch.tiles.T @ to_tiles.reshape(-1, WIDTH) + by_kind.T @ self._wanted
        to_traits *= (self._traits > 0) & (self._traits < _STRONGEST_TRAIT)
        to_kinds = np.column_stack([to_traits, by_kind.sum(axis=0)])

        kinds, ones = np.arange(len(to_kinds)), np.ones(len(to_kinds), np.float32)
        to_tables = [
            csr_array((ones, (side, kinds)), (COMBINATIONS, len(kinds))) @ to_kinds * _USED
            for side in (batch.own, batch.theirs)
        ]
        return {
            "parts": np.stack([_PARTS.T @ table for table in to_tables]),
            "remainders": np.stack(to_tables),
            "distance_logits": np.stack(
                [np.bincount(d, to_appeals, FAR + 1) for d in batch.distances]
            ),
            "hidden": to_hidden.T @ self._summary,
            "hidden_bias": to_hidden.sum(axis=0),
            "value_head": np.append(to_odds @ self._hidden, to_odds.sum()),
            "policy_head": to_wanted.T @ self._hidden,
            "policy_bias": to_wanted.sum(axis=0),
        }


def to_weights(p: Parameters, rule: Rule, mover: Colour) -> Weights:
    tables = np.stack(_tables(p))
    for table, colour in zip(tables, (mover, mover.other), strict=True):
        if (rule, colour) != (Rule.RENJU, Colour.BLACK):
            table[_FOULS] = 0  # They never arise, and would only add to the download.
    return Weights(
        embedding=array("b", _whole(tables[..., :WIDTH] * 32, 127)),
        shape_logits=_whole(tables[..., WIDTH] * 32),
        distance_logits=_whole(
            (p["distance_logits"][:, _DISTANCES] - p["distance_logits"][:, FAR, None]) * 32
        ),
        value_head=_whole(p["value_head"] * SCALE / 2),
        **{name: _whole(p[name] * 256) for name in _PLAIN_LAYERS},
    )


def from_weights(weights: Weights) -> Parameters:
    """Parameters that give these weights again, to go on training from."""
    p, given = untrained(np.random.default_rng()), weights._asdict()
    for name in _PLAIN_LAYERS:
        p[name][:] = np.reshape(given[name], p[name].shape) / 256
    p["value_head"][:] = np.array(weights.value_head) * 2 / SCALE
    p["distance_logits"][:, _DISTANCES] = np.reshape(weights.distance_logits, (RECENT, -1)) / 32

    traits = np.reshape(weights.embedding, (2, COMBINATIONS, WIDTH))
    for side, table in enumerate(
        np.dstack([traits, np.reshape(weights.shape_logits, (2, -1))]) / 32
    ):
        known = table.any(axis=1, keepdims=True)
        p["parts"][side] = np.linalg.lstsq(_PARTS.toarray() * known, table, rcond=1e-4)[0]
        p["remainders"][side] = (table - _PARTS @ p["parts"][side]) * _USED
    return p


def _tables(p: Parameters) -> list[Floats]:
    return [(_PARTS @ p["parts"][side] + p["remainders"][side]) * _USED for side in range(2)]


def _whole(numbers: NDArray[np.floating], limit: int = 2047) -> "array[int]":
    return array("h", np.rint(numbers).clip(-limit, limit).astype(int).ravel().tolist())
