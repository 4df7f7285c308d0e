"""Runs the checks or the tournament of a class, with each bot in a sandbox of its own.

One bot thinks at a time, so none takes the processor from another. There are thousands of moves,
so the state hears only how far the job has come.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias, cast

from inarow.app.documents.bot import Bot
from inarow.app.documents.classroom import Student
from inarow.app.waiting.dispatcher import Answerer, Context, PageRequest
from inarow.bots.grading import Grading
from inarow.bots.protocol import BotFault, FaultKind
from inarow.bots.tournament import Tournament
from inarow.messages.wire import Answered, Ask
from inarow.screens.bots.sandboxes import FindBotMoves, Sandbox, SandboxAnswer

Job: TypeAlias = Grading | Tournament

_MEGABYTES: Final = 192
"""Five bots are loaded at once, so each gets less memory than one that is tried by itself."""
_REPORT_SECONDS: Final = 0.3
_NOT_THE_BOTS_FAULT: Final = (FaultKind.NOT_STARTED, FaultKind.NOT_ISOLATED)


class Progress(NamedTuple):
    job: Job
    obstacle: BotFault | None = None
    """Why no bot can be run, if none can."""


class _Arena(Answerer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ask: Ask | None = None
        self._job: Job = Grading(())
        self._sandboxes: dict[str, Sandbox] = {}
        self._spare: list[Sandbox] = []
        self._reported, self._reported_at = 0, 0.0

    def want(self, asks: Sequence[Ask]) -> None:
        if (ask := next(iter(asks), None)) is self._ask:
            return
        self._ask, self._reported = ask, 0
        self._keep_only(frozenset())
        if ask:
            self._job = cast("RunClass", ask.request).job
            self._go_on(ask)

    def _go_on(self, ask: Ask) -> None:
        if not (question := self._job.question):
            self._finish(ask)
            return
        request, name = cast("RunClass", ask.request), question.name
        self._keep_only(question.keep | {name})
        if name not in self._sandboxes:
            context = self.context._replace(reply=self._on_answer)
            self._sandboxes[name] = self._spare.pop() if self._spare else Sandbox(context)
        bot = Bot(name, name, dict(request.students)[name], foreign=True)
        asked = question.session, 0, question.games, request.seconds
        moves = FindBotMoves(False, name, bot, *asked, unaided=True, megabytes=_MEGABYTES)
        self._sandboxes[name].want(Ask(ask.id, moves, ask.seed))

    def _on_answer(self, reply: Answered) -> None:
        if not ((ask := self._ask) and reply.final):
            return
        answer, loaded = cast("SandboxAnswer", reply.answer)
        if answer.fault and answer.fault.kind in _NOT_THE_BOTS_FAULT:
            self._finish(ask, answer.fault)
            return
        self._job = self._job.take(answer, loaded=loaded)
        self._go_on(ask)
        (done, _), now = self._job.progress, self.context.world.time()
        if self._ask and done > self._reported and abs(now - self._reported_at) > _REPORT_SECONDS:
            self._reported, self._reported_at = done, now
            self.context.reply(Answered(ask.id, Progress(self._job), final=False))

    def _finish(self, ask: Ask, obstacle: BotFault | None = None) -> None:
        self._ask = None
        self._keep_only(frozenset())
        self.context.reply(Answered(ask.id, Progress(self._job, obstacle)))

    def _keep_only(self, names: frozenset[str]) -> None:
        """End the worker of every other bot."""
        for name in self._sandboxes.keys() - names:
            self._spare.append(self._sandboxes.pop(name))
            self._spare[-1].want(None)


@dataclass(frozen=True)
class RunClass(PageRequest[Progress]):
    job: Job
    students: tuple[Student, ...]
    seconds: float

    answerer = _Arena
