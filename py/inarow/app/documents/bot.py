"""A bot: the Python source of a player, and the board that it is tried on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from inarow.game import TIC_TAC_TOE, Rules
from inarow.records.links.assignment import Assignment


@dataclass(frozen=True)
class Bot:
    id: str
    name: str
    source: str
    rules: Rules = TIC_TAC_TOE
    changed: float = 0
    foreign: bool = False
    """Whether its code first came from a link or a file. It then runs only in isolation."""
    ticks: Mapping[str, str] = field(default_factory=dict, hash=False)
    """For each step that it has passed, the checksum of the code that passed."""
    assignment: Assignment | None = None
    student: str = ""
    """The name under which it is handed in."""
