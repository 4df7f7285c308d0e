"""A game's review, as data. An *index* is a move's place in the game's `moves`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from math import exp, inf
from typing import Final, NamedTuple

from inarow.game import Colour, Point
from inarow.game.actions import Ending
from inarow.game.lines import Lines
from inarow.game.threats import Threat
from inarow.messages.results import ProvenResult, Win, WinType

_ACCURACY_FALL: Final = 6  # A move that gives away a tenth of a win is then 55% accurate.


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

    # The move missed a danger.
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
    # There need be no win for either side.
    FOUR_WASTED = auto()
    THREE_WASTED = auto()
    INITIATIVE = auto()
    CROSSING_LINES = auto()
    LINE_LEFT = auto()
    BUILDING = auto()
    ROOM = auto()


@dataclass(frozen=True)
class Moment:
    """A move at which the player could have done much better."""

    index: int
    instead: Point
    """This is the move to find. It is never proven to lose where another move holds."""
    mistake: Mistake | None = None
    """This is None for a move that is not known to have changed the result."""
    missed: Win | None = None
    allowed: Win | None = None
    win: Win | None = None
    """This is the shorter of those two, if it is short enough for the reader to follow."""
    better: Point | None = None
    """This is `instead`, if that wins, or draws, or else clearly holds in a long look."""
    holds_longer: Point | None = None
    """This is `instead`, if no move was found that holds, and it does not lose as quickly."""
    draws: bool = False
    """Whether `better` is proven to draw or, for a missed win, whether the move played is."""
    decisive: bool = False
    """Whether this move gave up the loser's last fighting chance."""
    idea: Idea | None = None
    threat: Threat | None = None
    """This is the threat on the board that the idea is about."""
    attack: Lines = ()
    """The opponent went on, or could have gone on, to make threats out of these lines."""
    cuts: Lines = ()
    """`instead` cuts these lines of the opponent's, which the move played left alone."""
    builds: Lines = ()
    """`instead` adds a stone to these lines of the player's own."""

    @property
    def is_opinion(self) -> bool:
        """Whether only the evaluation says that the move lost."""
        return self.decisive and not self.allowed and self.mistake is not Mistake.FOUL

    @property
    def shows_missed_win(self) -> bool:
        return self.win is not None and self.win == self.missed


class PraiseReason(StrEnum):
    """What was good about a move."""

    FORCED_A_FOUL = auto()
    FORK = auto()
    CHAIN = auto()
    COUNTER_ATTACK = auto()
    RIGHT_END = auto()
    CROSSING_LINES = auto()
    BUILDING = auto()


@dataclass(frozen=True)
class GoodMove:
    index: int
    reason: PraiseReason
    threat: Threat | None = None
    """The move made or blocked this threat."""
    win: Win | None = None
    """The move begins this win."""
    cuts: Lines = ()
    builds: Lines = ()


@dataclass(frozen=True)
class Advice:
    """What the review has for one player."""

    done_well: GoodMove | None = None
    moments: tuple[Moment, ...] = ()
    """There are at most three, and the one with the most to gain is first."""
    slide: tuple[int, int] | None = None
    """The player's chances fell from the first of these moves to the second, with no one cause."""
    kept_to_edge: bool = False
    """Whether many of the player's stones were put on the edge of the board for no reason."""

    @property
    def to_learn(self) -> Moment | None:
        return self.moments[0] if self.moments else None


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
        return next(grade for grade in reversed(cls) if loss >= grade.least_loss)

    @property
    def least_loss(self) -> float:
        return dict(zip(Grade, (0, 0.02, 0.1, 0.2, 0.35), strict=True))[self]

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
    advice: Mapping[Colour, Advice] = field(default_factory=dict)
    evidence: str = ""
    """A finished review has here what it found, as text to keep with the game."""
    losses: tuple[Loss | None, ...] = ()
    """Each move has an entry, once there is advice. It is None if the move is not judged."""

    @property
    def moments(self) -> list[Moment]:
        """Both players' moments, in the order of the game."""
        found = (moment for advice in self.advice.values() for moment in advice.moments)
        return sorted(found, key=lambda moment: moment.index)

    @property
    def grades(self) -> tuple[Grade | None, ...]:
        return tuple(loss and Grade.of(loss.share) for loss in self.losses)

    @property
    def telling_grades(self) -> tuple[Grade | None, ...]:
        """The grades, without praise for a player who had too little chance left to lose any."""

        def telling(loss: Loss | None, black_chance: float | None) -> Grade | None:
            if not loss or black_chance is None:
                return None
            chance = black_chance if loss.colour is Colour.BLACK else 1 - black_chance
            grade = Grade.of(loss.share)
            return grade if grade.is_fault or chance >= Grade.INACCURACY.least_loss else None

        return tuple(map(telling, self.losses, self.chances))

    def accuracy(self, colour: Colour) -> int | None:
        """Return a figure from 0 to 100 for a player's moves, or None if none was judged."""
        shares = [loss.share for loss in self.losses if loss and loss.colour is colour]
        if not shares:
            return None
        return round(100 * sum(exp(-_ACCURACY_FALL * share) for share in shares) / len(shares))

    @property
    def turning_point(self) -> int | None:
        """The index of the loser's costliest move, or with no loser of anyone's."""
        shares = {
            index: loss.share
            for index, loss in enumerate(self.losses)
            if loss and loss.colour is not self.story.winner and Grade.of(loss.share).is_fault
        }
        return max(shares, key=shares.__getitem__, default=None)
