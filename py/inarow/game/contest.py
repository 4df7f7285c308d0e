"""A game between two players, as a log of their actions: moves, picks, and perhaps an ending."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from inarow.game.actions import Action, Ending, Pick
from inarow.game.openings import RESERVED, Duty, Opening, OpeningError, Role, Step, duty_after
from inarow.game.points import PASS, Colour, Move, Point
from inarow.game.referee import Game, Outcome
from inarow.game.setup import EMPTY_BOARD


@dataclass(frozen=True)
class Contest:
    """The colours, the turn and the result all follow from the log.

    Until a colour has been picked, the opener counts as Black.
    """

    game: Game
    """The stones that the actions have placed."""
    opening: Opening = Opening.FREE
    actions: tuple[Action, ...] = ()
    """If they are left out, they are the game's moves."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "actions", self.actions or self.game.moves)
        fits = self.opening.suits(self.game.rules) and self.game.start == EMPTY_BOARD
        if self.opening is not Opening.FREE and not fits:
            raise OpeningError(self.opening, 1)

    @classmethod
    def checked(
        cls, game: Game, opening: Opening, picks: Sequence[Pick], ending: Ending | None = None
    ) -> "Contest":
        """Put each pick where the opening asks for one. Raises OpeningError."""
        contest, moves, picks = cls(game.rewind(0), opening), list(game.moves), list(picks)
        while contest.duty and (moves or picks):
            picking = picks and (contest.choices or not moves)
            contest = contest.do(picks.pop(0) if picking else moves.pop(0))
        if picks:
            raise OpeningError(opening, len(contest.game.moves) + 1)
        last = (ending,) if ending and not game.outcome else ()
        return cls(game, opening, (*contest.actions, *moves, *last))

    @property
    def ending(self) -> Ending | None:
        last = self.actions[-1] if self.actions else None
        return last if isinstance(last, Ending) else None

    @cached_property
    def picks(self) -> tuple[Pick, ...]:
        return tuple(action for action in self.actions if isinstance(action, Pick))

    @cached_property
    def outcome(self) -> Outcome | None:
        if not (ending := self.ending):
            return self.game.outcome
        return Outcome(ending.loser and ending.loser.other)

    @cached_property
    def duty(self) -> Duty | None:
        return None if self.ending else duty_after(self.opening, self.actions)

    @property
    def step(self) -> Step:
        return self.duty.step if self.duty else Step.PLAY

    @property
    def choices(self) -> tuple[Pick, ...]:
        return self.duty.choices if self.duty else ()

    @cached_property
    def opener(self) -> Colour:
        """The colour that the opener has now. The latest pick of a colour decides it."""
        colour, index = Colour.BLACK, 0
        while index < len(self.actions) and (duty := self._duty_at(index)):
            if (action := self.actions[index]) in (Pick.BLACK, Pick.WHITE):
                picked = Colour(str(action))
                colour = picked if duty.role is Role.OPENER else picked.other
            index += 1
        return colour

    @property
    def actor(self) -> Colour:
        """The colour of the player who acts next, which need not be that of the next stone."""
        return self._colour_of(self.duty.role) if self.duty else self.game.turn

    def actor_of(self, index: int) -> Colour:
        """Return the present colour of the player whose turn it was at this index of the log."""
        if duty := self._duty_at(index):
            return self._colour_of(duty.role)
        return self.game.colour_of(len(moves_in(self.actions[:index])))

    def allows(self, action: Action) -> bool:
        """Whether the opening allows this action now. The referee judges the rest."""
        if self.ending or isinstance(action, Ending):
            return not self.outcome
        if isinstance(action, Pick):
            return action in self.choices
        centre = self.game.rules.centre
        match self.step:
            case Step.CENTRE:
                return action == centre
            case Step.OUTSIDE:
                reach = RESERVED[self.opening]
                return isinstance(action, Point) and action.distance(centre) > reach
            case Step.PLACE:
                return action is not PASS
        return self.step is Step.PLAY

    def do(self, action: Action) -> "Contest":
        """Raises OpeningError or IllegalMoveError."""
        if not self.allows(action):
            raise OpeningError(self.opening, len(self.game.moves) + 1)
        game = self.game.play(action) if isinstance(action, Move) else self.game
        return Contest(game, self.opening, (*self.actions, action))

    def extend(self, actions: Iterable[Action]) -> "Contest":
        """Raises OpeningError or IllegalMoveError."""
        contest = self
        for action in actions:
            contest = contest.do(action)
        return contest

    def rewind(self, length: int) -> "Contest":
        """Return the contest as it stood after its first `length` actions."""
        actions = self.actions[:length]
        return Contest(self.game.rewind(len(moves_in(actions))), self.opening, actions)

    def leads_to(self, later: "Contest") -> bool:
        """Whether `later` is this contest, perhaps with more actions."""
        return later.rewind(len(self.actions)) == self

    def _duty_at(self, index: int) -> Duty | None:
        return duty_after(self.opening, self.actions[:index])

    def _colour_of(self, role: Role) -> Colour:
        return self.opener if role is Role.OPENER else self.opener.other


def moves_in(actions: Iterable[Action]) -> list[Move]:
    return [action for action in actions if isinstance(action, Move)]
