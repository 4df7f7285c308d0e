"""The worker's entry point, for js/worker.js. Messages cross as bytes."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from inarow.messages.wire import pack, unpack_request
from inarow.worker.startup import load_engine, load_weights


class Buffer(Protocol):
    """A JavaScript byte array."""

    def to_bytes(self) -> bytes: ...


class Worker:
    def __init__(
        self, archive: Buffer | None, weights: Buffer, post: Callable[[bytes], None]
    ) -> None:
        load_engine(None if archive is None else archive.to_bytes(), Path("/engine"))
        load_weights(weights.to_bytes(), Path("/weights"))
        from inarow.worker.scheduler import Scheduler  # noqa: PLC0415 - only now is the engine chosen

        self._scheduler = Scheduler(lambda reply: post(pack(reply)))

    def receive(self, data: Buffer) -> None:
        self._scheduler.receive(unpack_request(data.to_bytes()))

    def work(self) -> bool:
        return self._scheduler.work()
