"""What the app needs from the world. The page supplies the real things, and tests supply fakes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeAlias

from inarow.messages.wire import Reply, Request

Callback: TypeAlias = Callable[[], None]


class StorageError(OSError):
    """Storage is blocked or full."""


class Storage(Protocol):
    """A small store that answers at once. Every method may raise StorageError."""

    def names(self) -> Sequence[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...


class Database(Protocol):
    """A store of any size that answers later, in the order asked. None or False means failure."""

    def read(self, keys: Sequence[str], done: Callable[[dict[str, str] | None], None]) -> None:
        """A key that ends with a colon stands for every key that starts with it."""

    def write(self, rows: Mapping[str, str], done: Callable[[bool], None]) -> None:
        """Write all of the rows or none of them. A row with no text is removed."""

    def read_version_1(self, done: Callable[[list[str] | None], None]) -> None:
        """Read the games that the first release kept, in a database of its own."""


class Timer(Protocol):
    """Setting a timer again cancels the earlier call."""

    def set(self, seconds: float, ring: Callback) -> None: ...

    def cancel(self) -> None: ...


class Worker(Protocol):
    def start(self, on_reply: Callable[[Reply], None], on_death: Callback) -> None: ...

    def send(self, request: Request) -> None: ...

    def stop(self) -> None: ...


class SandboxWorker(Protocol):
    """A worker for other people's code. Its messages are lines of text, and are not trusted."""

    def start(self, on_message: Callable[[str], None], on_death: Callback) -> None: ...

    def send(self, line: str) -> None: ...

    def stop(self) -> None: ...


@dataclass(frozen=True)
class World:
    storage: Storage
    database: Database
    new_worker: Callable[[], Worker]
    new_sandbox: Callable[[], SandboxWorker]
    download_rest: Callable[[Callable[[bool], None]], None]
    """Gets the code that the first move does not need, and calls back with whether it could."""
    new_timer: Callable[[], Timer]
    after_frame: Callable[[Callback], None]
    """Calls back once the browser has painted what has been drawn."""
    time: Callable[[], float]
    random: Random
    site: str
    """The page's address, without the part from `#` on."""
