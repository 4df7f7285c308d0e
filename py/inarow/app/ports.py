"""What the app needs from the world. The page supplies the real things, and tests supply fakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, TypeAlias

from inarow.messages.wire import Reply, Request

Callback: TypeAlias = Callable[[], None]


class StorageError(OSError):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Both methods raise StorageError."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...


class Timer(Protocol):
    """An alarm clock: setting it again forgets the earlier alarm."""

    def set(self, seconds: float, ring: Callback) -> None: ...

    def cancel(self) -> None: ...


class Worker(Protocol):
    def start(self, on_reply: Callable[[Reply], None], on_death: Callback) -> None: ...

    def send(self, request: Request) -> None: ...

    def stop(self) -> None: ...


class Row(NamedTuple):
    uid: str
    begun: float
    text: str


class Archive(Protocol):
    """Room for any number of games. It answers later, and with None or False if it has failed."""

    def read(self, most: int | None, done: Callable[[Sequence[str] | None], None]) -> None:
        """The latest begun first."""

    def find(self, uid: str, done: Callable[[str | None], None]) -> None: ...

    def write(self, rows: Sequence[Row], done: Callable[[bool], None]) -> None:
        """A row with no text is deleted."""


@dataclass(frozen=True)
class World:
    storage: Storage
    archive: Archive
    new_worker: Callable[[], Worker]
    new_timer: Callable[[], Timer]
    time: Callable[[], float]
    random: Random
