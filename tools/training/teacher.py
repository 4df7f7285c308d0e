"""The teacher is a residual network that is far too slow to play with.

It is fitted to the games, and the student is then fitted to its outputs (knowledge distillation).
These are less noisy than the result of one short search, and they rate every move.
"""

from itertools import product
from random import Random
from typing import Final, NamedTuple

import torch
from torch import Tensor, nn

from inarow.engine import threats
from tools.training import model
from tools.training.fitting import EVALUATION_BATCH_SIZE, Group
from tools.training.samples import FILE_NAMES, Samples

_SHAPES_A_POINT: Final = 8  # A point has a shape in four directions for each side.
_SHAPE_VALUES: Final = 1 << threats.SHAPE_BITS
_WEIGHT_DECAY: Final = 0.1
_USUAL_AREA: Final = 15 * 15

_SHARE: Final = 0.8  # The teacher gives this share of a new target, and the old target the rest.
_TARGET_MOVES: Final = 24


class Symmetry(NamedTuple):
    """One of the eight symmetries of a square. A board's dimensions are 1 and 2 of a tensor."""

    flip_rows: bool
    flip_columns: bool
    transpose: bool

    def apply(self, boards: Tensor) -> Tensor:
        boards = boards.flip(self._flipped())
        return boards.transpose(1, 2) if self.transpose else boards

    def undo(self, boards: Tensor) -> Tensor:
        return (boards.transpose(1, 2) if self.transpose else boards).flip(self._flipped())

    def directions(self) -> list[int]:
        """Return, for each direction of a line, the direction that it had before."""
        straight = [1, 0] if self.transpose else [0, 1]
        return straight + ([3, 2] if self.flip_rows != self.flip_columns else [2, 3])

    def _flipped(self) -> list[int]:
        return [1] * self.flip_rows + [2] * self.flip_columns


SYMMETRIES: Final = [Symmetry(*choices) for choices in product((False, True), repeat=3)]


class Teacher(nn.Module):
    """It sees each batch under a random symmetry."""

    def __init__(self, blocks: int = 8, channels: int = 96) -> None:
        super().__init__()
        self._random = Random(0)
        self.stem = nn.Conv2d(_SHAPES_A_POINT * _SHAPE_VALUES, channels, 3, padding=1, bias=False)
        self.by_file = nn.Parameter(torch.zeros(len(FILE_NAMES), channels, 1, 1))
        self.blocks = nn.ModuleList(_residual_branch(channels) for _ in range(blocks))
        self.policy_head = nn.Linear(channels, 1)
        self.value_head = nn.Sequential(
            nn.Linear(2 * channels, channels), nn.ReLU(), nn.Linear(channels, 1)
        )

    def forward(self, batch: Samples) -> tuple[Tensor, Tensor]:
        symmetry, is_gpu = self._random.choice(SYMMETRIES), batch.keys.is_cuda
        with torch.autocast("cuda" if is_gpu else "cpu", torch.bfloat16, enabled=is_gpu):
            features = self.stem(planes(batch.keys, symmetry).to(self.stem.weight.dtype))
            features = features + self.by_file.index_select(0, batch.files).to(features.dtype)
            for block in self.blocks:
                features = features + block(features)
        features = features.relu().permute(0, 2, 3, 1).float()
        pooled = torch.cat([features.sum((1, 2)) / _USUAL_AREA, features.amax((1, 2))], 1)
        logits = symmetry.undo(self.policy_head(features)[..., 0])
        logits = logits.where(model.is_candidate(batch.keys), model.NO_MOVE)
        return self.value_head(pooled)[:, 0], logits.flatten(1)

    def groups(self) -> list[Group]:
        return [Group(list(self.parameters()), 1, _WEIGHT_DECAY)]

    def relabel(self, samples: Samples) -> Samples:
        """Return the same positions, with targets that are mostly this network's outputs."""
        outputs = []
        with torch.no_grad():
            for batch in samples.split(EVALUATION_BATCH_SIZE):
                value, logits = self(batch)
                likeliest = logits.topk(_TARGET_MOVES)
                outputs.append((value.sigmoid(), likeliest.indices, likeliest.values.softmax(1)))
        chances, points, shares = map(torch.cat, zip(*outputs, strict=True))
        return samples._replace(
            chances=samples.chances.lerp(chances, _SHARE),
            target_points=torch.cat([samples.target_points, points], 1),
            target_shares=torch.cat([(1 - _SHARE) * samples.target_shares, _SHARE * shares], 1),
        )


def planes(keys: Tensor, symmetry: Symmetry) -> Tensor:
    """Return a plane for each side, direction and shape, as seen under this symmetry."""
    keys, directions = symmetry.apply(keys), symmetry.directions()
    shifts = [
        side + each * threats.SHAPE_BITS for side in (0, threats.KEY_BITS) for each in directions
    ]
    shapes = torch.stack([keys >> shift for shift in shifts], 3) & _SHAPE_VALUES - 1
    is_shape = shapes[..., None] == torch.arange(
        _SHAPE_VALUES, dtype=keys.dtype, device=keys.device
    )
    return is_shape.flatten(3).permute(0, 3, 1, 2)


def _residual_branch(channels: int) -> nn.Module:
    """The branch adds nothing at first, so the network trains well with no normalisation."""
    last = nn.Conv2d(channels, channels, 3, padding=1, bias=False)
    nn.init.zeros_(last.weight)
    return nn.Sequential(nn.ReLU(), nn.Conv2d(channels, channels, 3, padding=1), nn.ReLU(), last)
