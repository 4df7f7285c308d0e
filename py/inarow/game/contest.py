"""A game between two players: how its opening is made fair, and how it can end off the board.

The *opener* places the first stone. In Swap and Swap2 the colours are settled by *picks*, and
until then the opener counts as Black. An *action* is a move or a pick.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple, TypeAlias

from inarow.game.points import PASS, Colour, Move, Point, parse_move
from inarow.game.referee import Game, Outcome
from inarow.game.rules import Rules
from inarow.game.setup import EMPTY_BOARD


class Opening(StrEnum):
    FREE = "free"
    PRO = "pro"
    LONG_PRO = "long-pro"
    SWAP = "swap"
    SWAP2 = "swap2"

    def suits(self, rules: Rules) -> bool:
        return self is Opening.FREE or (rules.is_gomoku and min(rules.width, rules.height) >= 9)


class Pick(StrEnum):
    BLACK = "black"
    WHITE = "white"
    MORE = "more"
    """In Swap2: add two stones, and let the opener pick."""


class Step(Enum):
    PLAY = auto()
    CENTRE = auto()
    OUTSIDE = auto()
    PLACE = auto()
    PICK = auto()


class Reason(StrEnum):
    RESIGNED = auto()
    TIME = auto()
    AGREED = auto()


class Ending(NamedTuple):
    reason: Reason
    loser: Colour | None = None


class OpeningError(ValueError):
    """What comes after `number - 1` moves does not follow the opening."""

    def __init__(self, opening: Opening, number: int) -> None:
        super().__init__(opening, number)
        self.opening = opening
        self.number = number


Action: TypeAlias = Move | Pick

# How far from the centre the third stone may not go.
RESERVED: Final = {Opening.PRO: 2, Opening.LONG_PRO: 3}
_SWAPS: Final = (Opening.SWAP, Opening.SWAP2)


@dataclass(frozen=True)
class Contest:
    game: Game
    opening: Opening = Opening.FREE
    picks: tuple[Pick, ...] = ()
    ending: Ending | None = None

    @classmethod
    def checked(
        cls, game: Game, opening: Opening, picks: tuple[Pick, ...], ending: Ending | None = None
    ) -> "Contest":
        """Raises OpeningError if the moves and picks do not follow the opening."""
        whole = cls(game, opening, picks, None if game.outcome else ending)
        if opening is not Opening.FREE or picks:
            if not opening.suits(game.rules) or game.start != EMPTY_BOARD:
                raise OpeningError(opening, 1)
            begun = cls(Game(game.rules), opening).extend(whole.actions[:7])
            if begun.picks != picks:
                raise OpeningError(opening, len(begun.game.moves) + 1)
        return whole

    @property
    def outcome(self) -> Outcome | None:
        if not self.ending:
            return self.game.outcome
        return Outcome(self.ending.loser and self.ending.loser.other)

    @property
    def actions(self) -> tuple[Action, ...]:
        moves, picks = self.game.moves, self.picks
        return (*moves[:3], *picks[:1], *moves[3:5], *picks[1:], *moves[5:]) if picks else moves

    @property
    def step(self) -> Step:
        count = len(self.game.moves)
        if self.opening in RESERVED:
            return {0: Step.CENTRE, 2: Step.OUTSIDE}.get(count, Step.PLAY)
        if self.opening in _SWAPS and self.picks in ((), (Pick.MORE,)):
            return Step.PLACE if count < 3 + 2 * len(self.picks) else Step.PICK
        return Step.PLAY

    @property
    def choices(self) -> tuple[Pick, ...]:
        if self.step is not Step.PICK or self.outcome:
            return ()
        may_add = self.opening is Opening.SWAP2 and not self.picks
        return tuple(Pick) if may_add else (Pick.BLACK, Pick.WHITE)

    @property
    def opener(self) -> Colour:
        """The opener's colour."""
        if not self.picks or self.picks[-1] is Pick.MORE:
            return Colour.BLACK
        picked = Colour(self.picks[-1])
        return picked if len(self.picks) == 2 else picked.other

    @property
    def actor(self) -> Colour:
        """The colour of the player who acts next, which need not be that of the next stone."""
        return self.actor_of(len(self.game.moves) + len(self.picks))

    def actor_of(self, index: int) -> Colour:
        """The present colour of whoever does the action with this index."""
        if self.opening in _SWAPS and index < (7 if Pick.MORE in self.picks else 4):
            return self.opener.other if 3 <= index <= 5 else self.opener
        return self.game.colour_of(index - len(self.picks))

    def allows(self, move: Move) -> bool:
        """Whether the opening does. The rest is for the referee."""
        centre = self.game.rules.centre
        match self.step:
            case Step.CENTRE:
                return move == centre
            case Step.OUTSIDE:
                return isinstance(move, Point) and move.distance(centre) > RESERVED[self.opening]
            case Step.PLACE:
                return move is not PASS
        return self.step is Step.PLAY

    def do(self, action: Action) -> "Contest":
        """Raises OpeningError or IllegalMoveError."""
        if not (action in self.choices if isinstance(action, Pick) else self.allows(action)):
            raise OpeningError(self.opening, len(self.game.moves) + 1)
        if isinstance(action, Pick):
            return replace(self, picks=(*self.picks, action))
        return replace(self, game=self.game.play(action))

    def extend(self, actions: Iterable[Action]) -> "Contest":
        contest = self
        for action in actions:
            contest = contest.do(action)
        return contest

    def rewind(self, length: int) -> "Contest":
        """As it stood after its first `length` actions."""
        picks = tuple(action for action in self.actions[:length] if isinstance(action, Pick))
        return Contest(self.game.rewind(length - len(picks)), self.opening, picks)


def parse_action(name: str) -> Action:
    return Pick(name) if name in tuple(Pick) else parse_move(name)


def write_ending(ending: Ending | None) -> str:
    return "-".join(filter(None, ending or ()))


def parse_ending(text: str) -> Ending | None:
    """`agreed`, or the reason and the loser, as in `resigned-white`. Raises ValueError."""
    if text in ("", Reason.AGREED):
        return Ending(Reason.AGREED) if text else None
    reason, _, loser = text.partition("-")
    if reason == Reason.AGREED:
        raise ValueError("a draw has no loser")
    return Ending(Reason(reason), Colour(loser))
