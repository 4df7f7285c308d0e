"""What a player can do in a contest, and how each action is written."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from inarow.game.points import Colour, Move, Point, parse_move


class Pick(StrEnum):
    """A choice in an opening. A player who picks a colour has that colour from then on."""

    BLACK = "black"
    WHITE = "white"
    MORE = "more"
    """In Swap2, the player adds two stones and lets the opener pick."""
    TEN = "ten"
    """In Taraguchi-10, the player keeps Black and offers ten fifth moves."""


@dataclass(frozen=True)
class Declaration:
    """In Soosõrv-8, White declares how many fifth moves Black has to offer."""

    count: int

    def __str__(self) -> str:
        return f"declare-{self.count}"


@dataclass(frozen=True)
class FifthOffer:
    """One of the fifth moves that Black offers, and that White selects from."""

    point: Point

    def __str__(self) -> str:
        return f"offer-{self.point}"


@dataclass(frozen=True)
class RecordedSwap:
    """A record says whether the players exchanged colours after this many moves."""

    after: int
    swapped: bool = True

    def __str__(self) -> str:
        return f"{'swap' if self.swapped else 'stay'}-{self.after}"


class Reason(StrEnum):
    RESIGNED = auto()
    TIME = auto()
    AGREED = auto()
    RECORDED = auto()
    """A record gives the result, and does not say how it came about."""


class Ending(NamedTuple):
    """The end of a game that was not decided on the board. A draw has no loser.

    >>> str(Ending(Reason.RESIGNED, Colour.WHITE))
    'resigned-white'
    """

    reason: Reason
    loser: Colour | None = None

    def __str__(self) -> str:
        return "-".join(filter(None, self))

    @classmethod
    def parse(cls, text: str) -> "Ending":
        """The inverse of `str`. Raises ValueError."""
        reason, dash, loser = text.partition("-")
        ending = cls(Reason(reason), Colour(loser) if dash else None)
        if ending.reason is not Reason.RECORDED and (ending.reason is Reason.AGREED) == bool(dash):
            raise ValueError(f"not an ending: {text!r}")
        return ending


Decision: TypeAlias = Pick | Declaration | FifthOffer | RecordedSwap
"""An action of an opening that puts no stone on the board."""
GameAction: TypeAlias = Move | Decision | Ending

_PICKS = frozenset(Pick)
_REASONS = frozenset(Reason)


def parse_action(name: str) -> GameAction:
    """The inverse of `str(action)`. Raises ValueError."""
    word, dash, _ = name.partition("-")
    if word in _REASONS:
        return Ending.parse(name)
    return parse_decision(name) if dash or name in _PICKS else parse_move(name)


def parse_decision(name: str) -> Decision:
    """The inverse of `str(decision)`. Raises ValueError."""
    match name.split("-"):
        case ["declare", count]:
            return Declaration(int(count))
        case ["offer", point]:
            return FifthOffer(Point.parse(point))
        case ["swap" | "stay" as word, after]:
            return RecordedSwap(int(after), swapped=word == "swap")
    return Pick(name)
