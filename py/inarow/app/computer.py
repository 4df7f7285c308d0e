"""The page's end of the conversation with the worker."""

from collections.abc import Callable
from typing import Final

from inarow.app.ports import Timer, Worker
from inarow.app.state import Notice
from inarow.game import IllegalMoveError, Move
from inarow.messages.wire import Cancel, FindMove, Moved, MoveNow, Ready, Reply, Working
from inarow.words.notices import Offer, Topic

# Seconds. A worker that the browser kills says nothing, so silence has to count as death.
START_PATIENCE: Final = 60.0
WORK_PATIENCE: Final = 4.0
# An answer that comes before the player's own stone has landed feels like no answer at all.
SHORTEST_THOUGHT: Final = 0.35
MAX_DEATHS: Final = 3


class Computer:
    """Asks one question at a time, drops stale replies, and restarts a worker that dies."""

    def __init__(
        self,
        worker: Worker,
        new_timer: Callable[[], Timer],
        on_move: Callable[[Move], None],
        on_trouble: Callable[[Notice], None],
    ) -> None:
        self._worker = worker
        self._watchdog = new_timer()
        self._pause = new_timer()
        self._on_move = on_move
        self._on_trouble = on_trouble
        self._started = False
        self._ready = False
        self._deaths = 0
        self.question: FindMove | None = None
        self._answer: Move | None = None
        self._pausing = False
        self._hurried = False

    def warm_up(self) -> None:
        """Start the worker ahead of the first question."""
        if not self._started and self._deaths < MAX_DEATHS:
            self._started = True
            self._watchdog.set(START_PATIENCE, self._on_death)
            self._worker.start(self._on_reply, self._on_death)

    def retry(self) -> None:
        self._deaths = 0
        self.warm_up()

    def ask(self, question: FindMove) -> None:
        self.question, self._answer, self._hurried, self._pausing = question, None, False, True
        self._pause.set(SHORTEST_THOUGHT, self._end_pause)
        if not self._started:
            self.retry()
        self._send_question()

    def hurry(self) -> None:
        if self.question:
            self._hurried = True
            if self._ready:
                self._worker.send(MoveNow())
            self._end_pause()

    def cancel(self) -> None:
        if self.question:
            self.question = self._answer = None
            self._pause.cancel()
            if self._ready:
                self._watchdog.cancel()
                self._worker.send(Cancel())

    def _send_question(self) -> None:
        if self._ready and self.question and self._answer is None:
            self._watchdog.set(WORK_PATIENCE, self._on_death)
            self._worker.send(self.question)
            if self._hurried:
                self._worker.send(MoveNow())

    def _on_reply(self, reply: Reply) -> None:
        if isinstance(reply, Ready):
            self._ready = True
            self._watchdog.cancel()
            self._send_question()
            if not reply.compiled:
                self._on_trouble(Notice(Topic.COMPUTER_WEAKER))
        elif self.question and reply.id == self.question.id:
            match reply:
                case Working():
                    self._watchdog.set(WORK_PATIENCE, self._on_death)
                case Moved():
                    self._on_answer(self.question, reply.move)

    def _on_answer(self, question: FindMove, move: Move) -> None:
        try:
            question.game.play(move)
        except IllegalMoveError:
            self._on_death()
            return
        self._watchdog.cancel()
        self._answer, self._deaths = move, 0
        self._deliver()

    def _end_pause(self) -> None:
        self._pause.cancel()
        self._pausing = False
        self._deliver()

    def _deliver(self) -> None:
        if self._answer is not None and not self._pausing:
            move, self._answer, self.question = self._answer, None, None
            self._on_move(move)

    def _on_death(self) -> None:
        self._worker.stop()
        self._watchdog.cancel()
        self._started = self._ready = False
        self._deaths += 1
        self.warm_up()
        if not self._started:
            self._on_trouble(Notice(Topic.COMPUTER_STOPPED, Offer.RETRY))
