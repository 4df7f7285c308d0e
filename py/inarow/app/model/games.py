"""The library as the Games screen sees it, and a file on its way in."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from inarow.game import Colour, Rule, Rules
from inarow.messages.opponent import Opponent
from inarow.messages.questions import ReadFile
from inarow.messages.record import Winner

PAGE: Final = 20


class Entry(NamedTuple):
    """What the list shows of a kept game, which needs no referee."""

    uid: str
    begun: float
    changed: float
    rules: Rules
    opponent: Opponent
    own: Colour
    """The home seat's."""
    names: tuple[str, str]
    """Black's and White's."""
    winner: Winner
    actor: Colour
    stones: tuple[str, str]
    """The names of Black's points and of White's."""
    moves: str
    text: str
    """As it is stored."""


@dataclass(frozen=True)
class Listing:
    entries: tuple[Entry, ...] = ()
    """The latest first."""
    complete: bool = False
    unreadable: int = 0
    query: str = ""
    shown: int = PAGE


@dataclass(frozen=True)
class Import:
    question: ReadFile
    rule: Rule | None = None
    index: int = 0
