"""Fits the networks of all rules together, starting from their saved weights."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import Final, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from inarow.engine import shapes, threats, weights
from inarow.engine.weights import WIDTH
from tools.training.model import Layers, forward
from tools.training.samples import COMBINATIONS, Batch

_POLICY_WEIGHT: Final = 0.15  # The policy loss has this weight, and the value loss has 1.
_WARM_UP_STEPS: Final = 50
_WEIGHT_DECAY: Final = 0.005
# A change for one rule, or for one combination, rests on few samples, so it is made more slowly.
_OWN_RATE: Final = 0.3
_COMBINATION_RATE: Final = 0.4
_COMBINATION_DECAY: Final = 0.2
_BY_COMBINATION: Final = ("embedding", "shape_logits")


class Losses(NamedTuple):
    value: float
    """This is the Kullback-Leibler divergence from the value target."""
    policy: float
    """This is the cross-entropy of the best move."""


class Networks:
    """Each rule's network is its saved layers, plus a change that all share, plus its own change.

    So the rules learn from each other's games, and weight decay pulls towards what was known.
    """

    def __init__(self, saved: Mapping[str, Layers]) -> None:
        self._saved, self._parts = saved, _parts()
        dimensions = weights.shapes() | {"parts": (2, self._parts.shape[1], WIDTH + 1)}
        self._shared, *own = [
            {name: torch.zeros(shape, requires_grad=True) for name, shape in dimensions.items()}
            for _ in range(1 + len(saved))
        ]
        self._own = dict(zip(saved, own, strict=True))

    def layers(self, file_name: str) -> Layers:
        saved, own = self._saved[file_name], self._own[file_name]
        layers = {name: saved[name] + self._shared[name] + own[name] for name in saved}
        by_parts = self._parts @ (self._shared["parts"] + own["parts"])
        layers["embedding"] = layers["embedding"] + by_parts[..., :WIDTH]
        layers["shape_logits"] = layers["shape_logits"] + by_parts[..., WIDTH]
        return layers

    def fit(self, batches: Sequence[Batch], epochs: int, rate: float) -> None:
        """Train by AdamW. The learning rate warms up, and then falls linearly to 0."""
        optimiser = torch.optim.AdamW(list(self._groups(rate)), rate, (0.9, 0.99), 1e-5, fused=True)
        steps, random = epochs * len(batches), Random(0)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1 - step / steps)
        )
        for _ in range(epochs):
            for batch in random.sample(batches, len(batches)):
                value, log_policy = self._value_loss_and_policy(batch)
                policy = -(log_policy * batch.target_shares).sum(1).mean()
                optimiser.zero_grad()
                torch.autograd.backward(value + _POLICY_WEIGHT * policy)
                optimiser.step()
                schedule.step()

    def losses(self, batches: Sequence[Batch]) -> Losses:
        """Return the mean losses over the positions of these batches."""
        value = policy = 0.0
        with torch.no_grad():
            for batch in batches:
                value_loss, log_policy = self._value_loss_and_policy(batch)
                value += value_loss.item() * len(batch.chances)
                policy -= log_policy[:, 0].sum().item()
        count = max(1, sum(len(batch.chances) for batch in batches))
        return Losses(round(value / count, 4), round(policy / count, 4))

    def _value_loss_and_policy(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return the mean value loss, and the log probability of each point of the target."""
        value, policy = forward(self.layers(batch.file_name), batch)
        loss = functional.binary_cross_entropy_with_logits(value, batch.chances)
        entropy = functional.binary_cross_entropy(batch.chances, batch.chances)
        return loss - entropy, policy.log_softmax(1).gather(1, batch.target_points)

    def _groups(self, rate: float) -> Iterator[dict[str, object]]:
        for changes, scaled in (([self._shared], rate), (self._own.values(), rate * _OWN_RATE)):
            rare = [change[name] for change in changes for name in _BY_COMBINATION]
            rest = [t for change in changes for n, t in change.items() if n not in _BY_COMBINATION]
            slower = scaled * _COMBINATION_RATE
            yield {"params": rare, "lr": slower, "weight_decay": _COMBINATION_DECAY}
            yield {"params": rest, "lr": scaled, "weight_decay": _WEIGHT_DECAY}


def _parts() -> Tensor:
    """Return a matrix of the shapes, and the pairs of shapes, in each combination.

    A change to a part changes every combination that has it, so rare ones learn from common ones.
    """
    parts = [[0.0] * (shapes.COUNT**2 + shapes.COUNT) for _ in range(COMBINATIONS)]
    for row, combination in zip(parts, threats.combinations(), strict=True):
        for i, j in combinations_with_replacement(range(4), 2):
            one, other = combination[i], combination[j]
            row[one if i == j else (one + 1) * shapes.COUNT + other] += 1 if i == j else 0.5
    matrix = torch.tensor(parts)
    return matrix[:, matrix.any(0)].contiguous()
