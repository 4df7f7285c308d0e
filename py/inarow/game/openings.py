"""The rules that make an opening fair. Each one says what comes after a given log of actions."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple

from inarow.game.actions import Declaration, GameAction, Pick
from inarow.game.named_openings import has_named_openings
from inarow.game.points import Colour
from inarow.game.rules import Rule, Rules

DECLARABLE: Final = range(1, 9)
"""In Soosõrv-8, White declares one of these numbers of fifth moves."""
TEN: Final = 10
"""In Taraguchi-10, Black may offer this many fifth moves."""


class Opening(StrEnum):
    FREE = "free"
    PRO = "pro"
    LONG_PRO = "long-pro"
    SWAP = "swap"
    SWAP2 = "swap2"
    TARAGUCHI = "taraguchi-10"
    SOOSORV = "soosorv-8"
    RECORDED = "recorded"
    """A record gives swaps or offers, under an unknown rule or one that is not played here."""

    def suits(self, rules: Rules) -> bool:
        if self in (Opening.FREE, Opening.RECORDED):
            return True
        if self.is_for_renju and not (rules.rule is Rule.RENJU and has_named_openings(rules)):
            return False
        return rules.is_five_in_a_row and min(rules.width, rules.height) >= 9

    @property
    def is_for_renju(self) -> bool:
        return self in (Opening.TARAGUCHI, Opening.SOOSORV)


class StepKind(Enum):
    PLAY = auto()
    INSIDE = auto()
    """The stone goes within the step's reach of the centre."""
    OUTSIDE = auto()
    """The stone goes beyond the step's reach of the centre."""
    PLACE = auto()
    """The stone goes anywhere, and a pick is still to come."""
    PICK = auto()
    DECLARE = auto()
    OFFER = auto()
    SELECT = auto()
    """One of the offered fifth moves is played."""


class OpeningStep(NamedTuple):
    kind: StepKind
    by: Colour
    """The player who has this colour at the time takes the step. The opener starts as Black."""
    choices: tuple[Pick | Declaration, ...] = ()
    reach: int = 0


class OpeningError(ValueError):
    """What comes after `number - 1` moves does not follow the opening."""

    def __init__(self, opening: Opening, number: int) -> None:
        super().__init__(opening, number)
        self.opening = opening
        self.number = number


_BLACK, _WHITE = Colour
_COLOURS: Final = (Pick.BLACK, Pick.WHITE)
_BLACK_PICKS: Final = OpeningStep(StepKind.PICK, _BLACK, _COLOURS)
_WHITE_PICKS: Final = OpeningStep(StepKind.PICK, _WHITE, _COLOURS)
_PRO: Final = (OpeningStep(StepKind.INSIDE, _BLACK), OpeningStep(StepKind.PLAY, _WHITE))
_THREE_STONES: Final = (OpeningStep(StepKind.PLACE, _BLACK),) * 3
_STEPS: Final = {
    Opening.PRO: (*_PRO, OpeningStep(StepKind.OUTSIDE, _BLACK, reach=2)),
    Opening.LONG_PRO: (*_PRO, OpeningStep(StepKind.OUTSIDE, _BLACK, reach=3)),
    Opening.SWAP: (*_THREE_STONES, _WHITE_PICKS),
    Opening.SWAP2: (*_THREE_STONES, OpeningStep(StepKind.PICK, _WHITE, (*_COLOURS, Pick.MORE))),
    Opening.TARAGUCHI: (
        *(OpeningStep(StepKind.INSIDE, _BLACK, reach=0), _WHITE_PICKS),
        *(OpeningStep(StepKind.INSIDE, _WHITE, reach=1), _BLACK_PICKS),
        *(OpeningStep(StepKind.INSIDE, _BLACK, reach=2), _WHITE_PICKS),
        *(
            OpeningStep(StepKind.INSIDE, _WHITE, reach=3),
            OpeningStep(StepKind.PICK, _BLACK, (*_COLOURS, Pick.TEN)),
        ),
    ),
    Opening.SOOSORV: (
        *(OpeningStep(StepKind.INSIDE, _BLACK, reach=reach) for reach in range(3)),
        _WHITE_PICKS,
        OpeningStep(StepKind.PLACE, _WHITE),
        OpeningStep(StepKind.DECLARE, _WHITE, tuple(map(Declaration, DECLARABLE))),
        _BLACK_PICKS,
    ),
}
_TWO_MORE: Final = (
    OpeningStep(StepKind.PLACE, _WHITE),
    OpeningStep(StepKind.PLACE, _WHITE),
    _BLACK_PICKS,
)
_ONE_FIFTH: Final = (OpeningStep(StepKind.INSIDE, _BLACK, reach=4), _WHITE_PICKS)


def opening_steps(opening: Opening, actions: Sequence[GameAction]) -> tuple[OpeningStep, ...]:
    """Return a step for each action of the opening, as far as these actions decide them."""
    first = _STEPS.get(opening, ())
    so_far = actions[: len(first)]
    if Pick.MORE in so_far:
        return first + _TWO_MORE
    if count := offers_due(so_far):
        return (
            *first,
            *[OpeningStep(StepKind.OFFER, _BLACK)] * count,
            OpeningStep(StepKind.SELECT, _WHITE),
        )
    return first + _ONE_FIFTH if opening is Opening.TARAGUCHI else first


def offers_due(actions: Sequence[GameAction]) -> int:
    """Return the number of fifth moves that these actions have Black offer."""
    declared = (action.count for action in actions if isinstance(action, Declaration))
    return TEN if Pick.TEN in actions else next(declared, 0)
