"""The losses and the training loop, which the teacher and the student share."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Final, NamedTuple, TypeAlias

import torch
from torch import Tensor
from torch.nn import functional

from tools.training.samples import Samples

Predict: TypeAlias = Callable[[Samples], tuple[Tensor, Tensor]]
"""A network returns each position's value logit, and the policy logit of each of its points."""

EVALUATION_BATCH_SIZE: Final = 2048

_POLICY_WEIGHT: Final = 0.15  # The policy loss has this weight, and the value loss has 1.
_WARM_UP_STEPS: Final = 100
_MAX_GRADIENT_NORM: Final = 1.0


class Schedule(NamedTuple):
    epochs: int
    rate: float
    batch_size: int


class Group(NamedTuple):
    """Parameters that are fitted alike."""

    parameters: list[Tensor]
    relative_rate: float
    weight_decay: float


class Losses(NamedTuple):
    value: float
    """This is the Kullback-Leibler divergence from the value target."""
    policy: float
    """This is the cross-entropy of the best move."""


def fit(
    predict: Predict, groups: Sequence[Group], data: Sequence[Samples], schedule: Schedule
) -> None:
    """Train by AdamW. The learning rate warms up, and then falls linearly to 0."""
    settings = [
        {"params": parameters, "lr": schedule.rate * relative_rate, "weight_decay": decay}
        for parameters, relative_rate, decay in groups
    ]
    parameters = [parameter for group in groups for parameter in group.parameters]
    optimiser = torch.optim.AdamW(settings, betas=(0.9, 0.99), eps=1e-6, fused=True)
    steps = schedule.epochs * len(_batches(data, schedule.batch_size))
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP_STEPS, 1 - step / max(1, steps))
    )
    for epoch in range(schedule.epochs):
        batches = _batches(data, schedule.batch_size)
        Random(epoch).shuffle(batches)
        for samples, rows in batches:
            batch = samples.rows(rows)
            value, log_policy = _value_loss_and_policy(predict, batch)
            policy = -(log_policy * batch.target_shares).sum(1).mean()
            optimiser.zero_grad()
            torch.autograd.backward(value + _POLICY_WEIGHT * policy)
            torch.nn.utils.clip_grad_norm_(parameters, _MAX_GRADIENT_NORM)
            optimiser.step()
            rates.step()


def losses(predict: Predict, data: Iterable[Samples]) -> Losses:
    """Return the mean losses over these positions."""
    value = policy = count = 0.0
    with torch.no_grad():
        for batch in (each for samples in data for each in samples.split(EVALUATION_BATCH_SIZE)):
            value_loss, log_policy = _value_loss_and_policy(predict, batch)
            value += value_loss.item() * batch.size
            policy -= log_policy[:, 0].sum().item()
            count += batch.size
    return Losses(round(value / max(1, count), 4), round(policy / max(1, count), 4))


def _batches(data: Sequence[Samples], size: int) -> list[tuple[Samples, Tensor]]:
    """Deal the rows into batches at random. The few rows after the last full batch are left out."""
    batches: list[tuple[Samples, Tensor]] = []
    for samples in data:
        dealt = torch.split(torch.randperm(samples.size, device=samples.keys.device), size)
        batches += [(samples, rows) for rows in dealt[: max(1, samples.size // size)]]
    return batches


def _value_loss_and_policy(predict: Predict, batch: Samples) -> tuple[Tensor, Tensor]:
    """Return the mean value loss, and the log probability of each point of the target."""
    value, policy = predict(batch)
    chances = batch.chances
    entropy = (torch.special.entr(chances) + torch.special.entr(1 - chances)).mean()
    loss = functional.binary_cross_entropy_with_logits(value, chances)
    return loss - entropy, policy.log_softmax(1).gather(1, batch.target_points)
