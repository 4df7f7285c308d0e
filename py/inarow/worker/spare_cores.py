"""Has further workers run the probes that the judge expects to need, and search the best lines.

They only save time. No job ever waits for one, so a worker that is slow or dies costs nothing.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, Final, Generic, Protocol, TypeVar, cast

from inarow.coach.lent_lines import LentLines, SearchLines
from inarow.coach.probes import AnyProbe, MapMoves, MappedMoves, Prober
from inarow.engine.analysis import Analysis
from inarow.messages.requests import Request
from inarow.messages.wire import Answered, Ask, Cancel, FromWorker, Ready, ToWorker

# These count the main worker too. Each takes some 60 MB, and a review has little work for more.
MOST_WORKERS: Final = 4
MOST_WORKERS_ON_A_PHONE: Final = 2  # Safari reports four or eight cores on any phone.

_Request = TypeVar("_Request", bound=Request[Any])


class Channel(Protocol):
    def send(self, message: ToWorker) -> None: ...

    def stop(self) -> None: ...


Connect = Callable[[Callable[[FromWorker], None]], Channel]
"""Starts a worker, whose replies go to the callback."""


class SpareCores:
    def __init__(self, connect: Connect, cores: int, *, is_phone: bool = False) -> None:
        self._connect = connect
        self.count = min(cores, MOST_WORKERS_ON_A_PHONE if is_phone else MOST_WORKERS) - 1
        self._workers: list[_SpareWorker] = []
        self._prober = Prober()
        self._lent_by: int | None = None
        self._lent = LentLines()

    def start(self, prober: Prober) -> None:
        self._prober = prober
        self._start_workers(self.count)

    def lend_lines(self, job_id: int) -> LentLines:
        """Take this job's lines in place of any other's. Workers start once it deals some."""
        self._lent_by, self._lent = job_id, LentLines(self.count)
        return self._lent

    def recall_lines(self, job_id: int) -> None:
        if job_id == self._lent_by:
            self._lent = LentLines()
            self.assign()

    def recall_probes(self) -> None:
        self._prober = Prober()
        self.assign()

    def stop(self) -> None:
        """End the workers, which is the only way to get their memory back."""
        while self._workers:
            self._workers.pop().channel.stop()

    def assign(self) -> None:
        """The judge takes the expected probes from the front, so these workers take the last."""
        self._start_workers(max(self._lent.requests, default=-1) + 1)
        wanted = [probe for probe in self._prober.expected if probe not in self._prober.results]
        for number, worker in enumerate(self._workers):
            if not worker.is_ready:
                continue
            worker.lines.run(self._lent.requests.get(number), self._take_lines)
            if worker.probe.request not in wanted:
                taken = [other.probe.request for other in self._workers]
                probe = next((p for p in reversed(wanted[1:]) if p not in taken), None)
                worker.probe.run(probe, self._take_result)

    def _start_workers(self, count: int) -> None:
        while len(self._workers) < count:
            self._workers.append(_SpareWorker(self._connect, self.assign))

    def _take_lines(self, request: SearchLines, reply: Answered) -> None:
        if request in self._lent.requests.values():
            self._lent.take(cast("Analysis", reply.answer))

    def _take_result(self, probe: AnyProbe, reply: Answered) -> None:
        if reply.final:
            self._prober.results[probe] = reply.answer
        elif isinstance(probe, MapMoves):
            self._prober.report(probe, cast("MappedMoves", reply.answer))
        self.assign()


class _SpareWorker:
    """It may have a probe and some lines at once, and then works on them in turns."""

    def __init__(self, connect: Connect, on_ready: Callable[[], None]) -> None:
        self.is_ready = False
        self._on_ready = on_ready
        self.channel, ids = connect(self._on_reply), count(1)
        self.probe = _Job[AnyProbe](self.channel, ids)
        self.lines = _Job[SearchLines](self.channel, ids)

    def _on_reply(self, reply: FromWorker) -> None:
        if isinstance(reply, Ready):
            self.is_ready = True
            self._on_ready()
        elif isinstance(reply, Answered):
            self.probe.receive(reply)
            self.lines.receive(reply)


class _Job(Generic[_Request]):
    """The latest request of one kind that a spare worker was given."""

    def __init__(self, channel: Channel, ids: Iterator[int]) -> None:
        self.request: _Request | None = None
        self._channel, self._ids, self._id = channel, ids, 0

    def run(
        self, request: _Request | None, on_answer: Callable[[_Request, Answered], None]
    ) -> None:
        if request == self.request:
            return
        if self.request:
            self._channel.send(Cancel(self._id))
        self.request, self._id, self._on_answer = request, next(self._ids), on_answer
        if request:
            self._channel.send(Ask(self._id, request, seed=0))

    def receive(self, reply: Answered) -> None:
        if self.request and reply.id == self._id:
            self._on_answer(self.request, reply)
