"""The running score of a pairing."""

from typing import NamedTuple

from inarow.app.model.seat import Seat
from inarow.app.model.table import Table


class Score(NamedTuple):
    home: int = 0
    away: int = 0
    draws: int = 0

    def wins(self, seat: Seat) -> int:
        return self.home if seat is Seat.HOME else self.away

    def corrected(self, before: Table, after: Table) -> "Score":
        """The score with the result at `before` taken out and the one at `after` put in."""
        changes = zip(self, _result(before), _result(after), strict=True)
        return Score(*(max(0, count - old) + new for count, old, new in changes))


def _result(table: Table) -> Score:
    outcome = table.outcome
    if not (outcome and table.scored):
        return Score()
    if outcome.winner is None:
        return Score(draws=1)
    return Score(home=1) if table.seat_of(outcome.winner) is Seat.HOME else Score(away=1)
