"""Fits the network to samples, by Adam with decoupled weight decay."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from tools.training.model import ForwardPass, Parameters
from tools.training.samples import Batch, Sample, batch

_BATCH_SIZE: Final = 512
# Strong decay holds a rare combination close to the sum of its parts.
_WEIGHT_DECAY: Final = {"remainders": 0.2}
_DEFAULT_WEIGHT_DECAY: Final = 0.005
_VALIDATION_EVERY: Final = 40  # The newest samples, one in this many, are the validation set.


def fit(parameters: Parameters, samples: list[Sample], epochs: int, rate: float) -> None:
    """Improve `parameters` in place. The learning rate warms up, then falls linearly to 0."""
    random = np.random.default_rng(len(samples))
    cut = len(samples) - len(samples) // _VALIDATION_EVERY - 1
    batches = _batches([samples[index] for index in random.permutation(cut)])
    validation = _batches(samples[cut:])
    means = {name: np.zeros_like(values) for name, values in parameters.items()}
    squares = {name: np.zeros_like(values) for name, values in parameters.items()}
    step, steps = 0, epochs * len(batches)
    for epoch in range(epochs):
        training_losses = []
        for index in random.permutation(len(batches)):
            losses, gradient = ForwardPass(parameters, batches[index]).loss_and_gradient()
            training_losses.append(losses)
            step += 1
            step_size = rate * min(step / 100, 1 - (step - 1) / steps)
            for name, values in parameters.items():
                means[name] += 0.1 * (gradient[name] - means[name])
                squares[name] += 0.01 * (gradient[name] ** 2 + 1e-16 - squares[name])
                decay = _WEIGHT_DECAY.get(name, _DEFAULT_WEIGHT_DECAY)
                values *= 1 - step_size * decay  # noqa: PLW2901 - in place
                values -= step_size * means[name] / (np.sqrt(squares[name]) + 1e-5)  # noqa: PLW2901
        validation_losses = [
            ForwardPass(parameters, each).loss_and_gradient()[0] for each in validation
        ]
        print(
            f"  epoch {epoch + 1} of {epochs}: loss on chances and on moves",
            f"{np.mean(training_losses, axis=0).round(4)},",
            f"held back {np.mean(validation_losses, axis=0).round(4)}",
            flush=True,
        )


def _batches(samples: Sequence[Sample]) -> list[Batch]:
    return [
        batch(samples[start : start + _BATCH_SIZE]) for start in range(0, len(samples), _BATCH_SIZE)
    ]
