"""A pair of game clocks. They go by the time of day, so they stay right while the page sleeps."""

from typing import Final, NamedTuple

from inarow.app.model.seat import Seat


class Allowance(NamedTuple):
    """In seconds."""

    base: int
    increment: int


ALLOWANCES: Final = tuple(
    Allowance(60 * minutes, increment)
    for minutes, increment in ((1, 2), (3, 2), (5, 3), (10, 5), (30, 20))
)


class Clocks(NamedTuple):
    allowance: Allowance
    left: tuple[float, float]
    """By seat, as it was at the time `since`."""
    running: Seat | None = None
    since: float = 0

    @classmethod
    def set_to(cls, allowance: Allowance) -> "Clocks":
        return cls(allowance, (allowance.base, allowance.base))

    def remaining(self, seat: Seat, now: float) -> float:
        spent = max(0, now - self.since) if seat is self.running else 0
        return max(0, self.left[seat] - spent)

    def switched(self, to: Seat | None, now: float, *, moved: bool = False) -> "Clocks":
        """Stop the running clock, with its increment if its player has `moved`, and start one."""
        home, away = (
            self.remaining(seat, now) + self.allowance.increment * (moved and seat is self.running)
            for seat in Seat
        )
        return Clocks(self.allowance, (home, away), to, now)
