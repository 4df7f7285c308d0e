"""A game and the two seats at it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from inarow.app.model.clocks import Clocks
from inarow.app.model.seat import Names, Seat
from inarow.game import Colour, Game, Outcome, Rules
from inarow.game.contest import Action, Contest, Ending, Reason
from inarow.messages.opponent import Opponent

Pairing: TypeAlias = tuple[Rules, Opponent]


@dataclass(frozen=True)
class Table:
    id: int
    """Tells this table from others when two tabs compare notes."""
    contest: Contest
    opponent: Opponent
    opener: Seat = Seat.HOME
    undone: tuple[Action, ...] = ()
    """What redo does again, in order."""
    scored: bool = False
    """Whether the result counts: the last move was made here, and since the score was reset."""
    guests: Names | None = None
    """Names that came with a link. They last for this game only."""
    hints: int = 0
    undos: int = 0
    uid: str = ""
    """Names the game in the library, in backups and between friends, once it is worth keeping."""
    begun: float = 0
    was_over: bool = False
    """Whether the library has it as finished. Another ending then makes another game."""
    sent: int = 0
    """How many actions a distant friend has seen, which cannot be taken back."""
    offer: Seat | None = None
    """Who has offered a draw."""
    clocks: Clocks | None = None

    @property
    def game(self) -> Game:
        return self.contest.game

    @property
    def outcome(self) -> Outcome | None:
        return self.contest.outcome

    @property
    def pairing(self) -> Pairing:
        return self.game.rules, self.opponent

    @property
    def by_link(self) -> bool:
        return self.opponent is Opponent.DISTANT

    @property
    def under_way(self) -> bool:
        return bool(self.game.stones or self.undone) and not self.outcome

    @cached_property
    def to_act(self) -> Seat | None:
        return None if self.outcome else self.seat_of(self.contest.actor)

    @property
    def computer_to_move(self) -> bool:
        return self.opponent.is_computer and self.to_act is Seat.AWAY

    @property
    def human_to_move(self) -> bool:
        """At this device."""
        return self.to_act is not None and self._is_here(self.to_act)

    @property
    def can_undo(self) -> bool:
        return not self.by_link if self.contest.ending else self._last_own_action() is not None

    def seat_of(self, colour: Colour) -> Seat:
        return self.opener if colour is self.contest.opener else self.opener.other

    def colour_of(self, seat: Seat) -> Colour:
        return self.contest.opener if seat is self.opener else self.contest.opener.other

    def by_colour(self, names: Names) -> tuple[str, str]:
        return names[self.seat_of(Colour.BLACK)], names[self.seat_of(Colour.WHITE)]

    def play(self, action: Action) -> "Table":
        """An offer of a draw stands until the other player acts."""
        offer = self.offer if self.offer is self.to_act else None
        return replace(self._going_on(), contest=self.contest.do(action), offer=offer)

    def end(self, ending: Ending) -> "Table":
        return replace(self._going_on(), contest=replace(self.contest, ending=ending), offer=None)

    def undo(self) -> "Table":
        """Take back an ending; or else go back to before the last action done at this device."""
        if not self.can_undo:
            return self
        if ending := self.contest.ending:
            clocks = None if ending.reason is Reason.TIME else self.clocks
            return replace(self, contest=replace(self.contest, ending=None), clocks=clocks)
        length = self._last_own_action() or 0
        return replace(
            self,
            contest=self.contest.rewind(length),
            undone=self.contest.actions[length:] + self.undone,
            undos=self.undos + 1,
        )

    def redo(self) -> "Table":
        """Go forward one action, and on through the computer's reply if it had made one."""
        if not self.undone:
            return self
        table = replace(self, contest=self.contest.do(self.undone[0]), undone=self.undone[1:])
        return table.redo() if table.computer_to_move else table

    def cleared(self) -> "Table":
        contest = Contest(Game(self.game.rules), self.contest.opening)
        clocks = self.clocks and Clocks.set_to(self.clocks.allowance)
        guests = self.guests if self.by_link else None
        return Table(self.id, contest, self.opponent, self.opener, guests=guests, clocks=clocks)

    def swapped(self) -> "Table":
        return replace(self, opener=self.opener.other)

    def _going_on(self) -> "Table":
        table = replace(self, uid="", begun=0) if self.was_over and not self.by_link else self
        return replace(table, undone=(), scored=True, was_over=False)

    def _is_here(self, seat: Seat) -> bool:
        return self.opponent is Opponent.FRIEND or seat is Seat.HOME

    def _last_own_action(self) -> int | None:
        indices = reversed(range(self.sent, len(self.contest.actions)))
        actor_of = self.contest.actor_of
        return next((i for i in indices if self._is_here(self.seat_of(actor_of(i)))), None)
