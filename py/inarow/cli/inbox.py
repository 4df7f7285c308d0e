"""Reads a Gomocup manager's lines ahead of the engine, to hear YXSTOP and END during a search."""

import time
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from typing import Final

END_GRACE: Final = 0.5
"""A search may go on for this many seconds after END, or after its own start if that is later.

A script sends END straight after its moves. The grace lets each short search reach its limit of
time, nodes or depth, and so give the answer that it would give without END.
"""


class Inbox:
    """One thread calls `listen`, while another iterates over the lines and searches."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._stops_heard = self._stops_passed_on = 0
        self._end_heard_at: float | None = None
        self._passed_on_at = clock()

    def __iter__(self) -> Iterator[str]:
        for line in iter(self._lines.get, None):
            self._stops_passed_on += _says(line, "YXSTOP")
            self._passed_on_at = self._clock()
            yield line

    def listen(self, lines: Iterable[str]) -> None:
        """Queue the lines up to END. The end of the input alone stops no search."""
        for line in lines:
            if _says(line, "END"):
                self._end_heard_at = self._clock()
                break
            self._stops_heard += _says(line, "YXSTOP")
            self._lines.put(line)
        self._lines.put(None)

    def stop_wanted(self) -> bool:
        if self._stops_heard > self._stops_passed_on:
            return True
        if self._end_heard_at is None:
            return False
        return self._clock() >= max(self._end_heard_at, self._passed_on_at) + END_GRACE


def _says(line: str, command: str) -> bool:
    return line.strip().upper() == command
