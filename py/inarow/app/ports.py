"""What the app needs from the world. The page supplies the real things, and tests supply fakes."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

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
