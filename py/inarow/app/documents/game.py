"""A game with all of its facts: the log of actions, the players, the clocks and the dates."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from inarow.app.documents.clocks import Clocks
from inarow.app.documents.match import Live, Round, Seating, is_live
from inarow.app.documents.score import Pairing, SeatResult, Summary
from inarow.app.documents.seat import Names, Seat
from inarow.game import Colour, Game, Outcome
from inarow.game.actions import Ending, GameAction, Reason
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent


class GameKind(StrEnum):
    COUNTED = auto()
    PRACTICE = auto()
    RECORD = auto()
    """The game was played somewhere else."""


@dataclass(frozen=True)
class GameDocument:
    id: str
    contest: Contest
    """The actions that are on the board."""
    opponent: Opponent
    opener: Seat = Seat.HOME
    names: Names = ("", "")
    """The names by seat."""
    undone: tuple[GameAction, ...] = ()
    """The actions that Redo does again, in order."""
    kind: GameKind = GameKind.COUNTED
    kept: bool = False
    """Whether Games lists it. A game that has only been looked at is not listed."""
    final: bool = False
    """Whether its log can no longer change. Undo then only looks back through it."""
    begun: float = 0
    ended: float = 0
    date: str = ""
    """The day on which it was played, as year-month-day, if that is known."""
    event: str = ""
    hints: int = 0
    undos: int = 0
    warnings: int = 0
    """How many times the coach has asked whether the player is sure of a move."""
    sent: int = 0
    """How many actions a distant friend has seen. Those cannot be taken back."""
    invited: bool = False
    """Whether a distant friend's link brought the game here, and has yet to be answered."""
    offer: Seat | None = None
    """The seat that has offered a draw."""
    offered_at: int | None = None
    """The length of the log at a distant friend's last offer, which Undo can return to."""
    clocks: Clocks | None = None
    review: str = ""
    """The evidence of its last review, which only the coach can read."""
    round: Round | None = None
    live: Live | None = None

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
    def is_live(self) -> bool:
        """Whether relays deliver each action, which therefore counts as sent at once."""
        return is_live(self.id, self.live, self.round)

    @property
    def is_seated(self) -> bool:
        return self.is_live and self.live is not None and self.live.seating is Seating.SEATED

    @property
    def is_taken(self) -> bool:
        return self.live is not None and self.live.seating is Seating.TAKEN

    @property
    def has_unseen_ending(self) -> bool:
        return self.is_live and self.live is not None and self.live.unseen

    @property
    def counted_round(self) -> Round | None:
        """Its round, if it counts in a match. By link alone, the friend would know of none."""
        return self.round if self.live or not self.by_link else None

    @property
    def without_offer(self) -> "GameDocument":
        return replace(self, offer=None)

    @cached_property
    def at_end(self) -> "GameDocument":
        """The game with everything redone."""
        if not self.undone:
            return self
        return replace(self, contest=self.contest.extend(self.undone), undone=())

    @property
    def as_listed(self) -> "GameDocument":
        """The game as Games shows it and the score counts it."""
        return self.at_end if self.final else self

    @property
    def is_closed(self) -> bool:
        """Whether playing on has to make a second game, so that this one stays whole."""
        return self.final or bool(self.at_end.outcome)

    @property
    def is_blank(self) -> bool:
        return not (self.kept or self.game.stones or self.contest.actions or self.undone)

    @property
    def under_way(self) -> bool:
        return bool(self.game.stones or self.undone) and not self.is_closed

    @property
    def has_news(self) -> bool:
        """Whether a distant friend has yet to be told of a finished turn, or of the game itself."""
        unsent = self.sent < len(self.contest.actions) or not self.kept
        return self.by_link and unsent and not self.human_to_move

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.undos or self.warnings)

    @property
    def summary(self) -> Summary | None:
        if not self.kept:
            return None
        listed, result = self.as_listed, None
        if listed.outcome and self.kind is GameKind.COUNTED:
            winner = listed.outcome.winner
            result = SeatResult[listed.seat_of(winner).name] if winner else SeatResult.DRAW
        waiting = self.by_link and (listed.human_to_move or listed.has_news)
        is_open = self.is_live and not (listed.outcome and self.live and self.live.delivered)
        if self.has_unseen_ending:
            waiting = is_open = True
        facts = self.begun, self.pairing, result, self.ended, self.helped, waiting
        return Summary(*facts, round=self.counted_round, live=is_open)

    @cached_property
    def to_act(self) -> Seat | None:
        return None if self.outcome else self.seat_of(self.contest.actor)

    @property
    def computer_to_move(self) -> bool:
        return self.opponent.is_computer and self.to_act is Seat.AWAY and not self.is_closed

    @property
    def human_to_move(self) -> bool:
        """Whether a person at this device is to move."""
        return self.to_act is not None and self._is_here(self.to_act) and not self.is_taken

    @property
    def can_undo(self) -> bool:
        if self.by_link and self.final:
            return False
        if self.by_link and (ending := self.contest.ending):
            return self.has_news and ending.loser is not self.colour_of(Seat.AWAY)
        return bool(self.contest.ending) or self._last_own_action is not None

    @property
    def away_has_acted(self) -> bool:
        return self.has_acted(Seat.AWAY)

    @property
    def undos_to_play_on(self) -> int:
        """The count of undos, with those that led back here from a result that is not final."""
        if self.final or not self.is_closed:
            return self.undos
        whole = self.at_end.contest
        undone = range(len(self.contest.actions), len(whole.actions))
        return self.undos + sum(self._is_here(self.seat_of(whole.actor_of(i))) for i in undone)

    def has_acted(self, seat: Seat) -> bool:
        """Whether the log has an action at this seat's turn."""
        whole = self.at_end
        colour = whole.colour_of(seat)
        return any(whole.contest.actor_of(i) is colour for i in range(len(whole.contest.actions)))

    def with_live(self, **changes: Any) -> "GameDocument":
        return replace(self, live=self.live._replace(**changes)) if self.live else self

    def seat_of(self, colour: Colour) -> Seat:
        return self.opener if colour is self.contest.opener else self.opener.other

    def colour_of(self, seat: Seat) -> Colour:
        return self.contest.opener if seat is self.opener else self.contest.opener.other

    def by_colour(self, names: Names) -> Names:
        """Turn names by seat into Black's and White's, or the other way round."""
        return names[self.seat_of(Colour.BLACK)], names[self.seat_of(Colour.WHITE)]

    def do(self, action: GameAction, now: float) -> "GameDocument":
        """Add an action to the log. An offer of a draw stands until the other player acts.

        A turn of an opening may have several actions, and gains the clock's increment only once.
        """
        contest = self.contest.do(action)
        mover = None if isinstance(action, Ending) else self.to_act
        acted = contest.actor_of(len(self.contest.actions))
        goes_on = acted is contest.actor and not contest.outcome
        return replace(
            self,
            contest=contest,
            undone=(),
            offer=self.offer if self.offer is mover and not contest.outcome else None,
            clocks=self.clocks and self.clocks.stopped(now, mover=None if goes_on else mover),
            ended=now if contest.outcome else 0,
            sent=len(contest.actions) if self.is_live else self.sent,
        ).with_live(delivered=False)

    def undo(self) -> "GameDocument":
        """Take back an ending, or else go back to before the last action at this device."""
        if not self.can_undo:
            return self
        actions, ending = self.contest.actions, self.contest.ending
        length = len(actions) - 1 if ending else self._last_own_action or 0
        earlier = replace(self, contest=self.contest.rewind(length), offer=self._offer_at(length))
        if self.final:
            return replace(earlier, undone=actions[length:] + self.undone)
        if self.by_link and ending == Ending(Reason.AGREED):
            return replace(earlier, offer=Seat.AWAY)
        if ending:
            on_time = ending.reason is Reason.TIME
            return replace(earlier, clocks=None, undos=self.undos + 1) if on_time else earlier
        # A game by link has to go on under its own id, so it must not be left closed.
        undone = () if self.by_link and self.outcome else actions[length:] + self.undone
        # Changing a move before it is sent is no help. Nor is looking back through a finished
        # game, unless the player then plays on.
        is_help = not (self.by_link or self.is_closed)
        return replace(earlier, undone=undone, undos=self.undos + is_help)

    def redo(self) -> "GameDocument":
        """Go forward one action, and on through the computer's reply if it had made one."""
        if not self.undone:
            return self
        contest = self.contest.do(self.undone[0])
        later = replace(self, contest=contest, undone=self.undone[1:], offer=self._own_offer)
        return later.redo() if later.opponent.is_computer and later.to_act is Seat.AWAY else later

    def put_away(self, now: float) -> "GameDocument":
        """Return the game as it waits while another is on the board. A result becomes final."""
        return replace(self, final=self.is_closed, clocks=self.clocks and self.clocks.stopped(now))

    @property
    def _own_offer(self) -> Seat | None:
        """An offer to a distant friend belongs to the turn, whichever move is sent with it."""
        return Seat.HOME if self.by_link and self.offer is Seat.HOME else None

    def _offer_at(self, length: int) -> Seat | None:
        return Seat.AWAY if self.by_link and length == self.offered_at else self._own_offer

    def _is_here(self, seat: Seat) -> bool:
        return self.opponent is Opponent.FRIEND or seat is Seat.HOME

    @cached_property
    def _last_own_action(self) -> int | None:
        indices = reversed(range(self.sent, len(self.contest.actions)))
        actor_of = self.contest.actor_of
        return next((i for i in indices if self._is_here(self.seat_of(actor_of(i)))), None)
