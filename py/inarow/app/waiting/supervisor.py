"""Starts a worker, watches it, and ends it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Final, Generic, TypeVar

from inarow.app.ports import Timer, WorkerPort

START_PATIENCE: Final = 60.0

_Sent = TypeVar("_Sent")
_Heard = TypeVar("_Heard")


class Death(Enum):
    NOT_STARTED = auto()
    SILENT = auto()
    """A worker that the browser kills says nothing, so silence has to count as death."""
    CRASHED = auto()


class Supervisor(Generic[_Sent, _Heard]):
    """A worker is ready once it has sent its first message. Each message ends the watch on it."""

    def __init__(
        self,
        worker: WorkerPort[_Sent, _Heard],
        watchdog: Timer,
        on_message: Callable[[_Heard], None],
        on_death: Callable[[Death], None],
    ) -> None:
        self.is_running = self.is_ready = False
        self.send = worker.send
        self._worker, self._watchdog = worker, watchdog
        self._on_message, self._on_death = on_message, on_death

    def start(self) -> None:
        if not self.is_running:
            self.is_running = True
            self.expect_within(START_PATIENCE)
            self._worker.start(self._hear, partial(self._die, Death.CRASHED))

    def stop(self) -> None:
        """End the worker, which is the only way to interrupt it, or to get its memory back."""
        if self.is_running:
            self.is_running = self.is_ready = False
            self._watchdog.cancel()
            self._worker.stop()

    def expect_within(self, seconds: float | None) -> None:
        """Take the worker for dead unless it speaks in this time. With None, it may be silent."""
        if seconds is None:
            self._watchdog.cancel()
        else:
            self._watchdog.set(seconds, partial(self._die, Death.SILENT))

    def _hear(self, message: _Heard) -> None:
        self.is_ready = True
        self._watchdog.cancel()
        self._on_message(message)

    def _die(self, death: Death) -> None:
        death = death if self.is_ready else Death.NOT_STARTED
        self.stop()
        self._on_death(death)
