"""Waiting for the engine's worker, which is restarted and asked again if it dies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from inarow.app.state import Notice
from inarow.app.waiting.dispatcher import Answerer, Context
from inarow.app.waiting.supervisor import START_PATIENCE, Death, Supervisor
from inarow.game import IllegalMoveError
from inarow.game.actions import GameAction
from inarow.game.openings import OpeningError
from inarow.messages.requests import FindMove, JudgeMove, ReadFiles, Request
from inarow.messages.wire import Answered, Ask, Cancel, FromWorker, Hurry, Ready, ToWorker
from inarow.words.notices import Offer, Topic

WORK_PATIENCE: Final = 4.0
# A move that comes before the player's own stone has landed feels like no answer at all.
SHORTEST_THOUGHT: Final = 0.35
MAX_DEATHS: Final = 3
LARGE_FILE: Final = 200_000
"""A worker's memory never shrinks, so it is ended after a file of more bytes than this."""


@dataclass(frozen=True)
class Standby(Request[None]):
    """Says whether the worker should run while it has nothing to do. It is never answered."""

    is_wanted: bool


WARM_UP: Final = Standby(is_wanted=True)
SHUT_DOWN: Final = Standby(is_wanted=False)


class Computer(Answerer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        world = context.world
        self._worker = Supervisor(
            world.new_worker(), world.new_timer(), self._on_reply, self._on_death
        )
        self._pause = world.new_timer()
        self._pausing = False
        self._deaths = 0
        self._asked: dict[int, Ask] = {}
        self._hurried: set[int] = set()
        self._held: Answered | None = None

    @property
    def requests(self) -> list[Request[Any]]:
        return [ask.request for ask in self._asked.values()]

    def want(self, asks: Sequence[Ask]) -> None:
        wishes = [ask.request for ask in asks if isinstance(ask.request, Standby)]
        wanted = {ask.id: ask for ask in asks if not isinstance(ask.request, Standby)}
        for ask_id in sorted(self._asked.keys() - wanted.keys()):
            self._send(Cancel(ask_id))
            self._forget(ask_id)
        for ask in [ask for ask in wanted.values() if ask.id not in self._asked]:
            self._asked[ask.id] = ask
            if _is_paced(ask.request):
                self._pausing = True
                self._pause.set(SHORTEST_THOUGHT, self._end_pause)
            if not self._worker.is_running:
                self.retry()
            self._send(ask)
        if WARM_UP in wishes:
            self._start()
        elif SHUT_DOWN in wishes and not self._asked:
            self._worker.stop()

    def retry(self) -> None:
        self._deaths = 0
        if self._asked:
            self._start()

    def hurry(self) -> None:
        self._hurried = set(self._asked)
        for ask_id in self._asked:
            self._send(Hurry(ask_id))
        self._end_pause()

    def _start(self) -> None:
        if self._deaths < MAX_DEATHS:
            self._worker.start()

    def _send(self, message: ToWorker) -> None:
        if self._worker.is_ready:
            self._worker.send(message)
            self._watch()

    def _watch(self) -> None:
        """The worker reports after each slice of work, and a large file has long slices."""
        patience = START_PATIENCE if any(map(_is_large, self.requests)) else WORK_PATIENCE
        if self._worker.is_ready:
            self._worker.expect_within(patience if self._asked else None)

    def _forget(self, ask_id: int) -> None:
        if _is_large(self._asked.pop(ask_id).request):
            self._worker.stop()
            self.retry()
        self._watch()

    def _on_reply(self, reply: FromWorker) -> None:
        self._watch()
        if isinstance(reply, Ready):
            for ask in self._asked.values():
                self._send(ask)
                if ask.id in self._hurried:
                    self._send(Hurry(ask.id))
        elif isinstance(reply, Answered):
            self._deliver(reply)

    def _deliver(self, reply: Answered) -> None:
        if not (ask := self._asked.get(reply.id)):
            return
        if isinstance(ask.request, FindMove) and not _is_legal(ask.request, reply.answer):
            self._worker.stop()
            self._on_death(Death.CRASHED)
        elif _is_paced(ask.request) and self._pausing:
            self._held = reply
        else:
            if reply.final:
                self._deaths = 0
                self._forget(reply.id)
            self.context.reply(reply)

    def _end_pause(self) -> None:
        self._pause.cancel()
        held, self._held, self._pausing = self._held, None, False
        if held:
            self._deliver(held)

    def _on_death(self, _death: Death) -> None:
        self._deaths += 1
        self._start()
        if not self._worker.is_running:
            self.context.report(Notice(Topic.COMPUTER_STOPPED, offer=Offer.RETRY))


def _is_large(request: Request[Any]) -> bool:
    return isinstance(request, ReadFiles) and request.length > LARGE_FILE


def _is_paced(request: Request[Any]) -> bool:
    return request.paced if isinstance(request, FindMove) else isinstance(request, JudgeMove)


def _is_legal(request: FindMove, action: object) -> bool:
    try:
        return isinstance(action, GameAction) and bool(request.contest.do(action))
    except (IllegalMoveError, OpeningError):
        return False
