"""A game between two players, as a log of their actions: moves, decisions and perhaps an ending."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from inarow.game.actions import (
    Decision,
    Declaration,
    Ending,
    FifthOffer,
    GameAction,
    Pick,
    RecordedSwap,
)
from inarow.game.fifths import twins
from inarow.game.openings import Opening, OpeningError, OpeningStep, StepKind, opening_steps
from inarow.game.points import PASS, Colour, Move, Point
from inarow.game.referee import Game, Outcome
from inarow.game.setup import EMPTY_BOARD

_SWAPS_AFTER: Final = range(1, 6)
"""No rule has a swap after any other number of moves."""


@dataclass(frozen=True)
class Contest:
    """The colours, the turn and the result all follow from the log.

    The *opener* places the first stone, and counts as Black until there is a swap.
    """

    game: Game
    """The stones that the actions have placed."""
    opening: Opening = Opening.FREE
    actions: tuple[GameAction, ...] = ()
    """If they are left out, they are the game's moves."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "actions", self.actions or self.game.moves)
        fits = self.opening.suits(self.game.rules) and self.game.start == EMPTY_BOARD
        if self.opening is not Opening.FREE and not fits:
            raise OpeningError(self.opening, 1)

    @classmethod
    def checked(
        cls,
        game: Game,
        opening: Opening,
        decisions: Sequence[Decision],
        ending: Ending | None = None,
    ) -> "Contest":
        """Put each decision where the opening allows it. Raises OpeningError."""
        contest, moves, left = cls(game.rewind(0), opening), list(game.moves), list(decisions)
        while left or (moves and contest.opening_step):
            deciding = left and (contest.allows(left[0]) or not moves)
            contest = contest.do(left.pop(0) if deciding else moves.pop(0))
        last = (ending,) if ending and not game.outcome else ()
        return cls(game, opening, (*contest.actions, *moves, *last))

    @property
    def ending(self) -> Ending | None:
        last = self.actions[-1] if self.actions else None
        return last if isinstance(last, Ending) else None

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(action for action in self.actions if isinstance(action, Decision))

    @property
    def offers(self) -> tuple[Point, ...]:
        """The fifth moves that have been offered."""
        return tuple(each.point for each in self.decisions if isinstance(each, FifthOffer))

    @property
    def opening_moves(self) -> int:
        """How many moves the opening rule restricts, or lets the other player place or choose."""
        ruled = (
            index + 1 + isinstance(action, FifthOffer)
            for index, action in enumerate(self.actions)
            if isinstance(action, Decision)
            or ((step := self._step_at(index)) and step.kind is not StepKind.PLAY)
        )
        return len(moves_in(self.actions[: max(ruled, default=0)]))

    @cached_property
    def outcome(self) -> Outcome | None:
        if not (ending := self.ending):
            return self.game.outcome
        return Outcome(ending.loser and ending.loser.other)

    @cached_property
    def opening_step(self) -> OpeningStep | None:
        """The next step of the opening, or None if that is over."""
        return None if self.ending else self._step_at(len(self.actions))

    @property
    def step_kind(self) -> StepKind:
        return self.opening_step.kind if self.opening_step else StepKind.PLAY

    @property
    def choices(self) -> tuple[Pick | Declaration, ...]:
        return self.opening_step.choices if self.opening_step else ()

    @cached_property
    def swaps(self) -> tuple[int, ...]:
        """The indices of the actions by which the players exchanged colours."""
        return tuple(filter(self._is_swap, range(len(self.actions) if self.decisions else 0)))

    @property
    def opener(self) -> Colour:
        """The colour that the opener has now."""
        return Colour.WHITE if len(self.swaps) % 2 else Colour.BLACK

    @property
    def actor(self) -> Colour:
        """The colour of the player who acts next, which need not be that of the next stone."""
        return self.opening_step.by if self.opening_step else self.game.turn

    def actor_of(self, index: int) -> Colour:
        """Return the present colour of the player whose turn it was at this index of the log."""
        step = self._step_at(index)
        colour = step.by if step else self.game.colour_of(len(moves_in(self.actions[:index])))
        return colour.other if sum(swap >= index for swap in self.swaps) % 2 else colour

    def allows(self, action: GameAction) -> bool:
        """Whether the opening allows this action now. The referee judges the rest."""
        if self.ending or isinstance(action, Ending):
            return not self.outcome
        match action:
            case Pick() | Declaration():
                return action in self.choices
            case RecordedSwap(after):
                return self._allows_recorded_swap(after)
            case FifthOffer(point):
                return self._allows_offer(point)
        return self._allows_move(action)

    def offered_twin(self, point: Point) -> Point | None:
        """Return the offer that `point` would repeat, as it is or by symmetry, if there is one."""
        same = twins(self.game, point) if self.offers else ()
        return next((offer for offer in self.offers if offer in same), None)

    def do(self, action: GameAction) -> "Contest":
        """Raises OpeningError or IllegalMoveError."""
        if not self.allows(action):
            raise OpeningError(self.opening, len(self.game.moves) + 1)
        game = self.game.play(action) if isinstance(action, Move) else self.game
        return Contest(game, self.opening, (*self.actions, action))

    def extend(self, actions: Iterable[GameAction]) -> "Contest":
        """Raises OpeningError or IllegalMoveError."""
        contest = self
        for action in actions:
            contest = contest.do(action)
        return contest

    def extend_unswapped(self, moves: Iterable[Move]) -> "Contest":
        """Play moves of the opening, with nobody swapping before any. Raises as `do` does."""
        contest = self
        for move in moves:
            stay = [Pick(contest.actor)] if contest.step_kind is StepKind.PICK else []
            contest = contest.extend([*stay, move])
        return contest

    def rewind(self, length: int) -> "Contest":
        """Return the contest as it stood after its first `length` actions."""
        actions = self.actions[:length]
        return Contest(self.game.rewind(len(moves_in(actions))), self.opening, actions)

    def up_to(self, count: int) -> "Contest":
        """Return the contest with its first `count` moves, and the decisions that follow them."""
        indices = [index for index, action in enumerate(self.actions) if isinstance(action, Move)]
        return self.rewind(indices[count]) if count < len(indices) else self

    def leads_to(self, later: "Contest") -> bool:
        """Whether `later` is this contest, perhaps with more actions."""
        return later.rewind(len(self.actions)) == self

    @cached_property
    def _steps(self) -> tuple[OpeningStep, ...]:
        return opening_steps(self.opening, self.actions)

    def _step_at(self, index: int) -> OpeningStep | None:
        return self._steps[index] if index < len(self._steps) else None

    def _is_swap(self, index: int) -> bool:
        action, step = self.actions[index], self._step_at(index)
        if isinstance(action, RecordedSwap):
            return action.swapped
        return step is not None and action is Pick(step.by.other)

    def _allows_move(self, move: Move) -> bool:
        if not self.opening_step or self.step_kind is StepKind.PLAY:
            return True
        if move is PASS:
            return False
        is_inside = move.distance(self.game.rules.centre) <= self.opening_step.reach
        return {
            StepKind.INSIDE: is_inside,
            StepKind.OUTSIDE: not is_inside,
            StepKind.PLACE: True,
            StepKind.SELECT: move in self.offers,
        }.get(self.step_kind, False)

    def _allows_recorded_swap(self, after: int) -> bool:
        earlier = {each.after for each in self.decisions if isinstance(each, RecordedSwap)}
        is_next = after == len(self.game.moves) and after in _SWAPS_AFTER and after not in earlier
        return self.opening is Opening.RECORDED and is_next and not self.outcome

    def _allows_offer(self, point: Point) -> bool:
        if point in self.game.stones or not self.game.rules.on_board(point):
            return False
        if self.opening is Opening.RECORDED:
            return len(self.game.moves) == 4 and point not in self.offers
        return self.step_kind is StepKind.OFFER and not self.offered_twin(point)


def moves_in(actions: Iterable[GameAction]) -> list[Move]:
    return [action for action in actions if isinstance(action, Move)]
