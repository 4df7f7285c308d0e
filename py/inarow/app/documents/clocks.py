"""A pair of game clocks. They go by the time of day, so they stay right while the page sleeps."""

from typing import Final, NamedTuple

from inarow.app.documents.seat import Seat

_MOVES_PLANNED: Final = 20


class Allowance(NamedTuple):
    """The seconds that each player starts with, and gains with each move."""

    base: int
    increment: int


ALLOWANCES: Final = tuple(
    Allowance(60 * minutes, increment)
    for minutes, increment in ((1, 2), (3, 2), (5, 3), (10, 5), (30, 20))
)


class Clocks(NamedTuple):
    allowance: Allowance
    left: tuple[float, float]
    """The seconds that each seat had at the time `since`."""
    running: Seat | None = None
    since: float = 0
    limit: float | None = None
    """The computer thinks for no longer than this, so its clock then stops by itself."""

    @classmethod
    def set_to(cls, allowance: Allowance) -> "Clocks":
        return cls(allowance, (allowance.base, allowance.base))

    def remaining(self, seat: Seat, now: float) -> float:
        spent = max(0, now - self.since) if seat is self.running else 0
        return max(0, self.left[seat] - (spent if self.limit is None else min(spent, self.limit)))

    def thinking_time(self, usual: float) -> float:
        """Return the seconds that the computer may spend on its next move."""
        return min(usual, self.left[Seat.AWAY] / _MOVES_PLANNED)

    def stopped(self, now: float, *, mover: Seat | None = None) -> "Clocks":
        """Stop the running clock. It gains its increment if its player is the `mover`."""
        if self.running is None:
            return self
        home, away = (
            self.remaining(seat, now) + self.allowance.increment * (seat is mover is self.running)
            for seat in Seat
        )
        return Clocks(self.allowance, (home, away))
