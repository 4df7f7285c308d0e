"""The worker's entry point, for js/worker.js. Messages cross as bytes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Final, NamedTuple, Protocol

from inarow.messages.requests import ReadFile
from inarow.messages.wire import (
    Ask,
    FromWorker,
    ToWorker,
    Working,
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
        self._post = post
        self._has_chardet = False
        self._waiting: list[ToWorker] = []

    def receive(self, data: Buffer) -> bool:
        """Returns whether chardet has to be downloaded. Messages then wait for `resume`."""
        message = unpack_to_worker(data.to_bytes())
        if self._waiting or (_file_to_detect(message) and not self._has_chardet):
            self._waiting.append(message)
        else:
            self._scheduler.receive(message)
        return len(self._waiting) == 1

    def keep_alive(self) -> None:
        """Tell the page that the worker is waiting, since silence counts as death."""
        self._post(pack(Working()))

    def resume(self, chardet: Buffer | None = None) -> None:
        """Offline there may be no chardet. A file is then read as UTF-8, or as the user chooses."""
        if chardet:
            load_chardet(chardet.to_bytes(), Path("/chardet.zip"))
            self._has_chardet = True
        waiting, self._waiting = self._waiting, []
        for message in waiting:
            self._scheduler.receive(message if chardet else _in_utf_8(message))

    def work(self) -> bool:
        return self._scheduler.work()

    def receive_from_spare(self, number: int, data: Buffer) -> None:
        self._listeners[number](unpack_from_worker(data.to_bytes()))

    def _connect(self, on_reply: Callable[[FromWorker], None]) -> _Channel:
        channel = _Channel(self._spare, len(self._listeners))
        self._listeners.append(on_reply)
        self._spare.start(channel.number)
        return channel


def _file_to_detect(message: ToWorker) -> ReadFile | None:
    request = message.request if isinstance(message, Ask) else None
    return request if isinstance(request, ReadFile) and not request.encoding else None


def _in_utf_8(message: ToWorker) -> ToWorker:
    if isinstance(message, Ask) and (request := _file_to_detect(message)):
        return replace(message, request=replace(request, encoding="utf-8"))
    return message
