"""The student is the engine's own network. Those of all rules are fitted together."""

from itertools import combinations_with_replacement
from typing import Final

import torch
from torch import Tensor

from inarow.engine import shapes, threats
from tools.training import model
from tools.training.fitting import Group
from tools.training.model import BY_COMBINATION, COMBINATIONS, Layers
from tools.training.samples import Samples

_WEIGHT_DECAY: Final = 0.005
# A change for one rule, or for one combination, rests on few samples, so it is made more slowly.
_OWN_RATE: Final = 0.3
_COMBINATION_RATE: Final = 0.4
_COMBINATION_DECAY: Final = 0.2
_UNFOCUSED_RATE: Final = 0.1
_SAME_FOR_ALL_RULES: Final = "pattern_embedding"  # So the download needs it only once.


class Student:
    """Each rule's network is its saved layers, plus a change that all share, plus its own change.

    So the rules learn from each other's games, and weight decay pulls towards what was known.
    """

    def __init__(self, saved: Layers, device: torch.device) -> None:
        self._saved = {name: table.to(device) for name, table in saved.items()}
        self._parts = _parts().to(device)
        files, sides, _, width = saved["embedding"].shape
        dimensions = {name: tuple(table.shape[1:]) for name, table in saved.items()}
        dimensions["parts"] = (sides, self._parts.shape[1], width + 1)
        self._shared, self._own = (
            {
                name: torch.zeros(count, *shape, device=device, requires_grad=True)
                for name, shape in dimensions.items()
            }
            for count in (1, files)
        )

    def __call__(self, batch: Samples) -> tuple[Tensor, Tensor]:
        return model.forward(self.layers(), batch)

    def layers(self) -> Layers:
        layers = {n: table + self._shared[n] + self._own[n] for n, table in self._saved.items()}
        by_parts = self._parts @ (self._shared["parts"] + self._own["parts"])
        layers["embedding"] = layers["embedding"] + by_parts[..., :-1]
        layers["shape_logits"] = layers["shape_logits"] + by_parts[..., -1]
        return layers

    def groups(self, focus: str | None = None) -> list[Group]:
        """With a `focus`, only that table is fitted at the full rate."""
        groups = []
        for changes, share in ((self._shared, 1.0), (self._own, _OWN_RATE)):
            for name, change in changes.items():
                rate = share if focus in (None, name) else share * _UNFOCUSED_RATE
                if name in BY_COMBINATION:
                    groups.append(Group([change], rate * _COMBINATION_RATE, _COMBINATION_DECAY))
                elif name != _SAME_FOR_ALL_RULES or changes is self._shared:
                    groups.append(Group([change], rate, _WEIGHT_DECAY))
        return groups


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
