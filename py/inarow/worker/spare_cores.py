"""Has further workers run the probes that the judge expects to need.

They only save time. The judge never waits for one, so a worker that is slow or dies costs nothing.
"""

from collections.abc import Callable
from itertools import count
from typing import Final, Protocol, cast

from inarow.coach.probes import AnyProbe, MapMoves, MappedMoves, Prober
from inarow.messages.wire import Answered, Ask, Cancel, FromWorker, Ready, ToWorker

# These count the main worker too. Each takes some 60 MB, and a review has little work for more.
MOST_WORKERS: Final = 4
MOST_WORKERS_ON_A_PHONE: Final = 2  # Safari reports four or eight cores on any phone.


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

    def start(self, prober: Prober) -> None:
        self._prober = prober
        while len(self._workers) < self.count:
            self._workers.append(_SpareWorker(self._connect, self.assign, self._take_result))

    def stop(self) -> None:
        """End the workers, which is the only way to get their memory back."""
        while self._workers:
            self._workers.pop().channel.stop()

    def assign(self) -> None:
        """The judge takes the expected probes from the front, so these workers take the last."""
        wanted = [probe for probe in self._prober.expected if probe not in self._prober.results]
        for worker in self._workers:
            if worker.is_ready and worker.probe not in wanted:
                taken = [other.probe for other in self._workers]
                worker.run(next((p for p in reversed(wanted[1:]) if p not in taken), None))

    def _take_result(self, probe: AnyProbe, reply: Answered) -> None:
        if reply.final:
            self._prober.results[probe] = reply.answer
        elif isinstance(probe, MapMoves):
            self._prober.report(probe, cast("MappedMoves", reply.answer))
        self.assign()


class _SpareWorker:
    def __init__(
        self,
        connect: Connect,
        on_ready: Callable[[], None],
        on_answer: Callable[[AnyProbe, Answered], None],
    ) -> None:
        self.is_ready = False
        self.probe: AnyProbe | None = None
        self._on_ready, self._on_answer = on_ready, on_answer
        self._ids, self._id = count(1), 0
        self.channel = connect(self._on_reply)

    def run(self, probe: AnyProbe | None) -> None:
        if self.probe:
            self.channel.send(Cancel(self._id))
        self.probe, self._id = probe, next(self._ids)
        if probe:
            self.channel.send(Ask(self._id, probe, seed=0))

    def _on_reply(self, reply: FromWorker) -> None:
        if isinstance(reply, Ready):
            self.is_ready = True
            self._on_ready()
        elif isinstance(reply, Answered) and reply.id == self._id and (probe := self.probe):
            if reply.final:
                self.probe = None
            self._on_answer(probe, reply)
