"""The page's end of the conversation with the worker."""

from collections.abc import Callable, Collection
from itertools import count
from random import Random
from typing import Any, Final

from inarow.app.ports import Timer, Worker
from inarow.app.state import Notice
from inarow.game import IllegalMoveError
from inarow.game.actions import Action
from inarow.game.openings import OpeningError
from inarow.messages.questions import FindMove, JudgeMove, Question
from inarow.messages.wire import Answered, Ask, Cancel, Hurry, Ready, Reply, Request
from inarow.words.notices import Offer, Topic

# Seconds. A worker that the browser kills says nothing, so silence has to count as death.
START_PATIENCE: Final = 60.0
WORK_PATIENCE: Final = 4.0
# A move that comes before the player's own stone has landed feels like no answer at all.
SHORTEST_THOUGHT: Final = 0.35
MAX_DEATHS: Final = 3


class Computer:
    """Keeps the worker on the questions wanted, drops stale answers, and restarts it if it dies."""

    def __init__(
        self,
        worker: Worker,
        new_timer: Callable[[], Timer],
        random: Random,
        on_answer: Callable[[Question[Any], Answered], None],
        on_trouble: Callable[[Notice], None],
        patience: float = WORK_PATIENCE,
    ) -> None:
        self._patience = patience
        self._worker = worker
        self._watchdog = new_timer()
        self._pause = new_timer()
        self._random = random
        self._on_answer = on_answer
        self._on_trouble = on_trouble
        self._started = self._ready = self._pausing = False
        self._deaths = 0
        self._ids = count(1)
        self._asked: dict[int, Ask] = {}
        self._hurried: set[int] = set()
        self._held: Answered | None = None

    @property
    def questions(self) -> list[Question[Any]]:
        return [ask.question for ask in self._asked.values()]

    def warm_up(self) -> None:
        """Start the worker ahead of the first question."""
        if not self._started and self._deaths < MAX_DEATHS:
            self._started = True
            self._watchdog.set(START_PATIENCE, self._on_death)
            self._worker.start(self._on_reply, self._on_death)

    def dismiss(self) -> None:
        """End the worker, which is the only way to get its memory back."""
        if self._started:
            self._worker.stop()
            self._watchdog.cancel()
            self._started = self._ready = False

    def retry(self) -> None:
        self._deaths = 0
        self.warm_up()

    def want(self, questions: Collection[Question[Any]]) -> None:
        """Ask whichever of these are not being worked on, and cancel all others."""
        for ask in [ask for ask in self._asked.values() if ask.question not in questions]:
            del self._asked[ask.id]
            self._send(Cancel(ask.id))
        for question in [question for question in questions if question not in self.questions]:
            ask = Ask(next(self._ids), question, self._random.getrandbits(30))
            self._asked[ask.id] = ask
            if _is_paced(question):
                self._pausing = True
                self._pause.set(SHORTEST_THOUGHT, self._end_pause)
            if not self._started:
                self.retry()
            self._send(ask)

    def hurry(self) -> None:
        self._hurried = set(self._asked)
        for ask_id in self._asked:
            self._send(Hurry(ask_id))
        self._end_pause()

    def _send(self, request: Request) -> None:
        if self._ready:
            self._worker.send(request)
            self._watch()

    def _watch(self) -> None:
        if self._asked:
            self._watchdog.set(self._patience, self._on_death)
        else:
            self._watchdog.cancel()

    def _on_reply(self, reply: Reply) -> None:
        self._watch()
        if isinstance(reply, Ready):
            self._ready = True
            for ask in self._asked.values():
                self._send(ask)
                if ask.id in self._hurried:
                    self._send(Hurry(ask.id))
        elif isinstance(reply, Answered) and reply.id in self._asked:
            self._deliver(self._asked[reply.id].question, reply)

    def _deliver(self, question: Question[Any], reply: Answered) -> None:
        if isinstance(question, FindMove) and not _is_legal(question, reply.answer):
            self._on_death()
        elif _is_paced(question) and self._pausing:
            self._held = reply
        else:
            if reply.final:
                self._deaths = 0
                del self._asked[reply.id]
                self._watch()
            self._on_answer(question, reply)

    def _end_pause(self) -> None:
        self._pause.cancel()
        held, self._held, self._pausing = self._held, None, False
        if held and held.id in self._asked:
            self._deliver(self._asked[held.id].question, held)

    def _on_death(self) -> None:
        self.dismiss()
        self._deaths += 1
        self.warm_up()
        if not self._started:
            self._on_trouble(Notice(Topic.COMPUTER_STOPPED, offer=Offer.RETRY))


def _is_paced(question: Question[Any]) -> bool:
    return question.paced if isinstance(question, FindMove) else isinstance(question, JudgeMove)


def _is_legal(question: FindMove, action: object) -> bool:
    try:
        return isinstance(action, Action) and bool(question.contest.do(action))
    except (IllegalMoveError, OpeningError):
        return False
