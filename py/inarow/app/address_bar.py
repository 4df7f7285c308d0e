"""Keeps the address bar on the game, within what browsers allow."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from inarow.app.ports import Storage, StorageError, Timer

# Safari throws at the 100th change of address within 30 seconds, and a held key gets there.
MAX_WRITES: Final = 80
WINDOW: Final = 30.0
_AFTER_THE_FRAME: Final = 0.08  # A change of address costs a slow phone more than drawing the move.
_BEHIND_KEY: Final = "inarow:address"


class AddressBar:
    """It runs a little behind the game, so it notes what an address stood for when it was left.

    The note for a reload is in the tab's own storage, and those for Back and Forward are here.
    """

    def __init__(
        self,
        write: Callable[[str, bool], None],
        notes: Storage,
        clock: Callable[[], float],
        timer: Timer,
    ) -> None:
        self._write = write
        self._notes = notes
        self._clock = clock
        self._timer = timer
        self._written_at: deque[float] = deque(maxlen=MAX_WRITES)
        self._link = self._shown = ""
        self._new_entry = self._behind = False
        self._unwritten: dict[str, str] = {}

    def meant_by(self, address: str) -> str:
        """The link that was still to be written when the page was left at this address."""
        with suppress(StorageError):
            shown, _, link = (self._notes.read(_BEHIND_KEY) or "").partition(" ")
            return link if link and shown == address else address
        return address

    def navigate(self, old: str, new: str, *, returning: bool) -> str:
        """The link to open. An address that is pasted, not returned to, means what it says."""
        # A write that was due may have come between the browser's step and the news of it.
        if self._behind or old != self._shown:
            self._unwritten[old] = self._link
        return self._unwritten.pop(new, new) if returning else new

    def follow(self, link: str, *, new_entry: bool = False) -> None:
        """Write only when the game changes, so that a mistyped link stays to be corrected.

        With `new_entry`, the Back button will return to the address that was there.
        """
        if link == self._link:
            return
        if new_entry and self._behind and not self._wait():
            self._flush()
        self._link = link
        self._new_entry |= new_entry
        if new_entry and not self._wait():
            self._flush()
        else:
            self._note(f"{self._shown} {link}")
            self._timer.set(max(_AFTER_THE_FRAME, self._wait()), self._flush)

    def leave(self, address: str, link: str) -> None:
        """Let this address be until the game is no longer the one in `link`."""
        self._timer.cancel()
        self._note("")
        self._shown, self._link = address, link
        self._new_entry = False

    def _wait(self) -> float:
        full = len(self._written_at) == MAX_WRITES
        return max(0, self._written_at[0] + WINDOW - self._clock()) if full else 0

    def _flush(self) -> None:
        self._written_at.append(self._clock())
        self._write(self._link, self._new_entry)
        self.leave(self._link, self._link)

    def _note(self, text: str) -> None:
        self._behind = bool(text)
        with suppress(StorageError):
            self._notes.write(_BEHIND_KEY, text)
