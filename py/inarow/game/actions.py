"""What a player can do in a contest, and how each action is written."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from inarow.game.points import Colour, Move, parse_move


class Pick(StrEnum):
    """A choice in an opening. A player who picks a colour has that colour from then on."""

    BLACK = "black"
    WHITE = "white"
    MORE = "more"
    """In Swap2, the player adds two stones and lets the opener pick."""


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


Action: TypeAlias = Move | Pick | Ending

_PICKS = frozenset(Pick)
_REASONS = frozenset(Reason)


def parse_action(name: str) -> Action:
    """The inverse of `str(action)`. Raises ValueError."""
    if name in _PICKS:
        return Pick(name)
    return Ending.parse(name) if name.partition("-")[0] in _REASONS else parse_move(name)
