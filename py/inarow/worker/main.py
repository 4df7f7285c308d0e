"""The worker's entry point, for js/worker.js. Messages cross as bytes."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple, Protocol

from inarow.messages.requests import ReadFiles
from inarow.messages.wire import (
    Ask,
    FromWorker,
    ToWorker,
    pack,
    unpack_from_worker,
    unpack_to_worker,
)
from inarow.worker.startup import load_chardet, load_engine, load_weights

_TURN_SECONDS: Final = 0.02


class Buffer(Protocol):
    """A JavaScript byte array."""

    def to_bytes(self) -> bytes: ...


class Workers(Protocol):
    """The JavaScript side of the spare workers, each of which has a number."""

    cores: int
    isPhone: bool  # noqa: N815 - the name is JavaScript's

    def start(self, number: int) -> None: ...

    def post(self, number: int, data: bytes) -> None: ...

    def stop(self, number: int) -> None: ...


class _Channel(NamedTuple):
    workers: Workers
    number: int

    def send(self, message: ToWorker) -> None:
        self.workers.post(self.number, pack(message))

    def stop(self) -> None:
        self.workers.stop(self.number)


class Worker:
    def __init__(
        self, archive: Buffer, weights: Buffer, post: Callable[[bytes], None], spare: Workers
    ) -> None:
        load_engine(archive.to_bytes(), Path("/engine"))
        load_weights(weights.to_bytes(), Path("/weights"))
        # These import the engine, which has only now been linked.
        from inarow.worker.scheduler import Scheduler  # noqa: PLC0415
        from inarow.worker.spare_cores import SpareCores  # noqa: PLC0415

        self._spare = spare
        self._listeners: list[Callable[[FromWorker], None]] = []
        cores = SpareCores(self._connect, spare.cores, is_phone=spare.isPhone)
        self._scheduler = Scheduler(
            lambda reply: post(pack(reply)), cores, turn_seconds=_TURN_SECONDS
        )

    def receive(self, data: Buffer) -> bool:
        """Take a message, and return whether it needs chardet, which no move should wait for."""
        self._scheduler.receive(message := unpack_to_worker(data.to_bytes()))
        request = message.request if isinstance(message, Ask) else None
        return isinstance(request, ReadFiles) and not request.is_pasted

    def load_chardet(self, archive: Buffer) -> None:
        load_chardet(archive.to_bytes(), Path("/chardet.zip"))

    def work(self) -> bool:
        return self._scheduler.work()

    def rest(self) -> None:
        self._scheduler.rest()

    def receive_from_spare(self, number: int, data: Buffer) -> None:
        self._listeners[number](unpack_from_worker(data.to_bytes()))

    def _connect(self, on_reply: Callable[[FromWorker], None]) -> _Channel:
        channel = _Channel(self._spare, len(self._listeners))
        self._listeners.append(on_reply)
        self._spare.start(channel.number)
        return channel
