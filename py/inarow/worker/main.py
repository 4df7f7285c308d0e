"""The worker's entry point, for js/worker.js. Messages cross as bytes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from inarow.messages.questions import ReadFile
from inarow.messages.wire import Ask, Request, Working, pack, unpack_request
from inarow.worker.startup import load_chardet, load_engine, load_weights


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
        self._post = post
        self._has_chardet = False
        self._waiting: list[Request] = []

    def receive(self, data: Buffer) -> bool:
        """Returns whether chardet has to be downloaded. Requests then wait for `resume`."""
        request = unpack_request(data.to_bytes())
        if self._waiting or (_file_to_detect(request) and not self._has_chardet):
            self._waiting.append(request)
        else:
            self._scheduler.receive(request)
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
        for request in waiting:
            self._scheduler.receive(request if chardet else _in_utf_8(request))

    def work(self) -> bool:
        return self._scheduler.work()


def _file_to_detect(request: Request) -> ReadFile | None:
    question = request.question if isinstance(request, Ask) else None
    return question if isinstance(question, ReadFile) and not question.encoding else None


def _in_utf_8(request: Request) -> Request:
    if isinstance(request, Ask) and (question := _file_to_detect(request)):
        return replace(request, question=replace(question, encoding="utf-8"))
    return request
