"""A game's review, as data. An *index* is a move's place in the game's `moves`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import exp, inf
from typing import Final, NamedTuple

from inarow.game import Colour, Move
from inarow.game.actions import Ending
from inarow.game.fouls import ShapePoints
from inarow.game.threats import Threat
from inarow.messages.results import ProvenResult, Win, WinType

_ACCURACY_FALL: Final = 4  # Giving away a tenth of a win with each move is then worth 67.


class Depth(StrEnum):
    """The depth of explanation: how long a line the reader is expected to follow."""

    BASICS = auto()
    TACTICS = auto()
    EVERYTHING = auto()

    @property
    def longest_line(self) -> float:
        return {Depth.BASICS: 7, Depth.TACTICS: 15}.get(self, inf)


class Mistake(StrEnum):
    LOSING_MOVE = auto()
    MISSED_BLOCK = auto()
    FORK_ALLOWED = auto()
    MISSED_WIN = auto()
    FOUL = auto()


class Idea(StrEnum):
    """What a move has to teach. It is worked out from the board."""

    # The move allowed a win.
    FOUR_IGNORED = auto()
    THREE_IGNORED = auto()
    GAPPED_THREE = auto()
    WRONG_END = auto()
    COUNTER_ATTACK = auto()
    FORK_POINT = auto()
    FOURS_ALLOWED = auto()
    THREATS_ALLOWED = auto()
    FOUL_TRAP = auto()
    FOUL = auto()
    # The move passed a win by.
    WINNING_MOVE = auto()
    OPEN_FOUR = auto()
    FORK = auto()
    FOURS = auto()
    THREATS = auto()
    FORCING_A_FOUL = auto()
    # Either.
    FOUR_WASTED = auto()
    INITIATIVE = auto()


@dataclass(frozen=True)
class Moment:
    index: int
    mistake: Mistake | None
    """This is None for a move that only has something to teach, such as a slower way to win."""
    missed: Win | None = None
    allowed: Win | None = None
    better: Move | None = None
    """This move wins, or draws, or else holds in a long look."""
    holds_longer: Move | None = None
    """No move was found that holds, but this one does not lose as quickly."""
    draws: bool = False
    """Whether `better` is proven to draw or, for a missed win, whether the move played is."""
    decisive: bool = False
    """Whether this is the loser's last move that had a `better` one."""
    idea: Idea | None = None
    threat: Threat | None = None
    """This is the threat on the board that the idea is about."""
    joins: ShapePoints = ()
    """The suggested move makes no threat, but forms this line with stones of its colour."""

    @property
    def suggestion(self) -> Move | None:
        return self.missed.line[0] if self.missed else self.better or self.holds_longer

    @property
    def win(self) -> Win | None:
        """The win to show, which is the shorter of the two."""
        wins = filter(None, (self.missed, self.allowed))
        return min(wins, key=lambda win: len(win.line), default=None)

    @property
    def is_opinion(self) -> bool:
        """Whether only the evaluation says that the move lost."""
        return self.decisive and not self.allowed and self.mistake is not Mistake.FOUL


class PraiseReason(StrEnum):
    """What was good about a move. The most praiseworthy comes first."""

    FORCED_A_FOUL = auto()
    CHAIN = auto()
    FORK = auto()
    THREE_NOT_BLOCKED = auto()
    COUNTER_ATTACK = auto()
    BLOCKED_THREE = auto()
    BLOCKED_FOUR = auto()
    OPEN_FOUR = auto()
    MADE_FIVE = auto()
    MADE_THREAT = auto()
    CENTRE = auto()
    BEST_MOVE = auto()
    CHANCE_TAKEN = auto()
    LINED_UP = auto()
    IN_THE_WAY = auto()
    SAFE_MOVE = auto()


@dataclass(frozen=True)
class GoodMove:
    index: int
    reason: PraiseReason
    threat: Threat | None = None
    """The move made or blocked this threat."""
    win: Win | None = None
    """The move begins this win."""
    line: ShapePoints = ()
    """The move joined or cut this line, which is too short to be a threat."""


@dataclass(frozen=True)
class Advice:
    """What the review has for one player, at the depth of explanation that was asked for."""

    done_well: GoodMove | None = None
    to_learn: Moment | None = None
    moments: tuple[Moment, ...] = ()
    chances_taken: tuple[GoodMove, ...] = ()
    slide: tuple[int, int] | None = None
    """The player's chances fell from the first of these moves to the second, with no one cause."""
    kept_to_edge: bool = False
    """Whether many of the player's stones were put on the edge of the board for no reason."""


class Course(StrEnum):
    """How a game went before its end."""

    SOLVED = auto()
    """The result of the starting position is proven."""
    EVEN = auto()
    """The chances were even throughout, or until a lead that came in the second half."""
    UNCLEAR = auto()
    """The chances were not even, but neither side had a clear lead."""
    ONE_AHEAD = auto()
    BOTH_AHEAD = auto()


@dataclass(frozen=True)
class Story:
    course: Course | None = None
    """This is None until every position has been searched."""
    leader: Colour | None = None
    """If both were ahead, this is the side that led first and not last, if there is one."""
    lead_from: int = 0
    """The leader's last lead began after this many moves."""
    winner: Colour | None = None
    win_type: WinType | None = None
    """The winner finished in this way. It is None if the game was not won on the board."""
    finish: int = 0
    """This is the index of the move that `win_type` describes."""
    ending: Ending | None = None
    unplayed_win: Win | None = None
    """A player who did not win had this win when the game stopped."""


class Grade(StrEnum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @classmethod
    def of(cls, loss: float) -> "Grade":
        """Return the grade of a move that gave away this much of its player's chance."""
        limits = (0.02, 0.1, 0.2, 0.35, inf)
        return next(grade for grade, limit in zip(cls, limits, strict=True) if loss < limit)

    @property
    def is_fault(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


class Loss(NamedTuple):
    """The share of a win that one move gave away."""

    colour: Colour
    share: float


@dataclass(frozen=True)
class Review:
    """`chances` and `results` have an entry for each position, in order."""

    chances: tuple[float | None, ...]
    """Each is Black's chance of winning, or None if the position has not been searched yet."""
    results: tuple[ProvenResult | None, ...]
    """Each is the result for the side to move, or None if it is not known."""
    story: Story
    moments: tuple[Moment, ...] = ()
    advice: Mapping[Colour, Advice] = field(default_factory=dict)
    evidence: str = ""
    """A finished review has here what it found, as text to keep with the game."""
    losses: tuple[Loss | None, ...] = ()
    """Each move has an entry, once there is advice. It is None if the move is not judged."""

    @property
    def grades(self) -> tuple[Grade | None, ...]:
        return tuple(loss and Grade.of(loss.share) for loss in self.losses)

    def accuracy(self, colour: Colour) -> int | None:
        """Return a figure from 0 to 100 for a player's moves, or None if none was judged."""
        shares = [loss.share for loss in self.losses if loss and loss.colour is colour]
        if not shares:
            return None
        return round(100 * exp(-_ACCURACY_FALL * sum(shares) / len(shares)))

    @property
    def turning_point(self) -> int | None:
        """The index of the loser's costliest move, or with no loser of anyone's."""
        shares = {
            index: loss.share
            for index, loss in enumerate(self.losses)
            if loss and loss.colour is not self.story.winner and Grade.of(loss.share).is_fault
        }
        return max(shares, key=shares.__getitem__, default=None)
