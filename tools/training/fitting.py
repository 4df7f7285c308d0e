"""Fits the network to lessons, by Adam."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from tools.training.lessons import Batch, Lesson, batch
from tools.training.model import Opinion, Parameters

_BATCH: Final = 512
_DECAY: Final = {"remainders": 0.2}  # A rare combination is held close to the sum of its parts.
_USUAL_DECAY: Final = 0.005
_HELD_BACK: Final = 40  # The newest lessons, one in this many, only measure the fit.


def fit(parameters: Parameters, lessons: list[Lesson], epochs: int, rate: float) -> None:
    """Improve `parameters` in place. The rate of learning falls to nothing along the way."""
    random, cut = np.random.default_rng(len(lessons)), len(lessons) - len(lessons) // _HELD_BACK - 1
    batches = _batches([lessons[index] for index in random.permutation(cut)])
    held_back = _batches(lessons[cut:])
    means = {name: np.zeros_like(values) for name, values in parameters.items()}
    squares = {name: np.zeros_like(values) for name, values in parameters.items()}
    step, steps = 0, epochs * len(batches)
    for epoch in range(epochs):
        seen = []
        for index in random.permutation(len(batches)):
            losses, gradient = Opinion(parameters, batches[index]).judge()
            seen.append(losses)
            step += 1
            pace = rate * min(step / 100, 1 - (step - 1) / steps)
            for name, values in parameters.items():
                means[name] += 0.1 * (gradient[name] - means[name])
                squares[name] += 0.01 * (gradient[name] ** 2 + 1e-16 - squares[name])
                values *= 1 - pace * _DECAY.get(name, _USUAL_DECAY)  # noqa: PLW2901 - in place
                values -= pace * means[name] / (np.sqrt(squares[name]) + 1e-5)  # noqa: PLW2901
        unseen = [Opinion(parameters, each).judge()[0] for each in held_back]
        print(
            f"  epoch {epoch + 1} of {epochs}: loss on chances and on moves",
            f"{np.mean(seen, axis=0).round(4)}, held back {np.mean(unseen, axis=0).round(4)}",
            flush=True,
        )


def _batches(lessons: Sequence[Lesson]) -> list[Batch]:
    return [batch(lessons[start : start + _BATCH]) for start in range(0, len(lessons), _BATCH)]
