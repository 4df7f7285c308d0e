"""The rules that make an opening fair. Each one says what comes after a given log of actions."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple

from inarow.game.actions import Action, Pick
from inarow.game.rules import Rules


class Opening(StrEnum):
    FREE = "free"
    PRO = "pro"
    LONG_PRO = "long-pro"
    SWAP = "swap"
    SWAP2 = "swap2"

    def suits(self, rules: Rules) -> bool:
        return self is Opening.FREE or (rules.is_gomoku and min(rules.width, rules.height) >= 9)


class Role(Enum):
    """A player keeps a role while the colours change. The opener places the first stone."""

    OPENER = auto()
    SECOND = auto()


class Step(Enum):
    PLAY = auto()
    CENTRE = auto()
    OUTSIDE = auto()
    PLACE = auto()
    PICK = auto()


class Duty(NamedTuple):
    """The next step of an opening, and the player who takes it."""

    step: Step
    role: Role
    choices: tuple[Pick, ...] = ()


class OpeningError(ValueError):
    """What comes after `number - 1` moves does not follow the opening."""

    def __init__(self, opening: Opening, number: int) -> None:
        super().__init__(opening, number)
        self.opening = opening
        self.number = number


RESERVED: Final = {Opening.PRO: 2, Opening.LONG_PRO: 3}
"""The third stone has to be further from the centre than this."""

_COLOURS: Final = (Pick.BLACK, Pick.WHITE)
_PRO: Final = (
    Duty(Step.CENTRE, Role.OPENER),
    Duty(Step.PLAY, Role.SECOND),
    Duty(Step.OUTSIDE, Role.OPENER),
)
_THREE_STONES: Final = (Duty(Step.PLACE, Role.OPENER),) * 3
_TWO_MORE: Final = (Duty(Step.PLACE, Role.SECOND),) * 2 + (Duty(Step.PICK, Role.OPENER, _COLOURS),)
_DUTIES: Final = {
    Opening.FREE: (),
    Opening.PRO: _PRO,
    Opening.LONG_PRO: _PRO,
    Opening.SWAP: (*_THREE_STONES, Duty(Step.PICK, Role.SECOND, _COLOURS)),
    Opening.SWAP2: (*_THREE_STONES, Duty(Step.PICK, Role.SECOND, tuple(Pick))),
}


def duty_after(opening: Opening, actions: Sequence[Action]) -> Duty | None:
    """Return the step that follows these actions, or None if the opening is over."""
    duties = _DUTIES[opening]
    if opening is Opening.SWAP2 and Pick.MORE in actions:
        duties += _TWO_MORE
    return duties[len(actions)] if len(actions) < len(duties) else None
