"""Keeps the address bar on the game, within what browsers allow."""

from collections import deque
from collections.abc import Callable
from typing import Final

from inarow.app.ports import Timer

# Safari throws at the 100th change of address within 30 seconds, and a held key gets there.
MAX_WRITES: Final = 80
WINDOW: Final = 30.0


class AddressBar:
    def __init__(
        self, write: Callable[[str, bool], None], clock: Callable[[], float], timer: Timer
    ) -> None:
        self._write = write
        self._clock = clock
        self._timer = timer
        self._written_at: deque[float] = deque(maxlen=MAX_WRITES)
        self._link = ""
        self._new_entry = False

    def follow(self, link: str, *, new_entry: bool = False) -> None:
        """Write only when the game changes, so that a mistyped link stays to be corrected.

        With `new_entry`, the Back button will return to the address that was there.
        """
        if link == self._link:
            return
        self._link = link
        self._new_entry |= new_entry
        full = len(self._written_at) == MAX_WRITES
        wait = self._written_at[0] + WINDOW - self._clock() if full else 0
        if wait > 0:
            self._timer.set(wait, self._flush)
        else:
            self._flush()

    def leave(self, link: str) -> None:
        """Let the address be until the game is no longer the one in `link`."""
        self._timer.cancel()
        self._link = link

    def _flush(self) -> None:
        self._timer.cancel()
        self._written_at.append(self._clock())
        self._write(self._link, self._new_entry)
        self._new_entry = False
