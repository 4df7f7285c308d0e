"""What the app needs from the world. The page supplies the real things, and tests supply fakes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeAlias, TypeVar

from inarow.messages.wire import FromWorker, ToWorker

Sent_contra = TypeVar("Sent_contra", contravariant=True)
Heard_co = TypeVar("Heard_co", covariant=True)

Callback: TypeAlias = Callable[[], None]
Rows: TypeAlias = Mapping[str, str]
"""Texts by key."""
Change: TypeAlias = Callable[[Rows], Rows]


def matching(rows: Rows, keys: Sequence[str]) -> Rows:
    """Return the rows with these keys. One that ends with `*` stands for all that start so."""
    exact, prefixes = set(keys), tuple(key[:-1] for key in keys if key.endswith("*"))
    return {key: text for key, text in rows.items() if key in exact or key.startswith(prefixes)}


class StorageError(OSError):
    """Storage is blocked or full."""


class Storage(Protocol):
    """A small store that answers at once. Every method may raise StorageError."""

    def names(self) -> Sequence[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...


class Database(Protocol):
    """A store of any size that all tabs share. It answers later, in the order asked, or never."""

    def transact(
        self, keys: Sequence[str], change: Change | None, done: Callable[[Rows | None], None]
    ) -> None:
        """Read these rows and write what `change` makes of them, with no other write in between.

        The keys are as in `matching`. A row that is given no text is removed. `done` gets the rows
        that were read, or None if nothing was done.
        """

    def close(self) -> None:
        """Drop the connection, so that the next request opens another."""

    def read_version_1(self, done: Callable[[list[str] | None], None]) -> None:
        """Read the games that the first release kept, in a database of its own."""


class Timer(Protocol):
    """Setting a timer again cancels the earlier call."""

    def set(self, seconds: float, ring: Callback) -> None: ...

    def cancel(self) -> None: ...


class WorkerPort(Protocol[Sent_contra, Heard_co]):
    def start(self, on_message: Callable[[Heard_co], None], on_death: Callback) -> None: ...

    def send(self, message: Sent_contra, /) -> None: ...

    def stop(self) -> None: ...


@dataclass(frozen=True)
class World:
    storage: Storage
    database: Database
    new_worker: Callable[[], WorkerPort[ToWorker, FromWorker]]
    new_sandbox: Callable[[], WorkerPort[str, str]]
    """Makes a worker for other people's code. Its messages are not trusted."""
    download_rest: Callable[[Callable[[bool], None]], None]
    """Gets the code that the first move does not need, and calls back with whether it could."""
    download_file: Callable[[str, Callable[[bytes | None], None]], None]
    """Gets one of the site's files by its role, and calls back with it, or with None."""
    new_timer: Callable[[], Timer]
    after_frame: Callable[[Callback], None]
    """Calls back once the browser has painted what has been drawn."""
    time: Callable[[], float]
    random: Random
    site: str
    """The page's address, without the part from `#` on."""
