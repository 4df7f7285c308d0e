"""Waiting for the workers that run bots.

Each side of a game has a worker of its own, and no worker ever runs a second bot, so one bot can
neither read nor change another.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, NamedTuple, cast

from inarow.app.documents.bot import Bot
from inarow.app.waiting.dispatcher import Answerer, Context, PageRequest
from inarow.app.waiting.supervisor import Death, Supervisor
from inarow.bots import protocol
from inarow.bots.protocol import (
    GRACE_SECONDS,
    MOVE_SECONDS,
    BotAnswer,
    BotFault,
    FaultKind,
    Heartbeat,
)
from inarow.game import Game
from inarow.messages.wire import Answered, Ask

ISOLATED: Final = "isolated"
"""A worker's first message is this if it has found itself cut off. No bot has run by then."""

_FAULTS: Final = {
    Death.NOT_STARTED: FaultKind.NOT_STARTED,
    Death.SILENT: FaultKind.TOO_SLOW,
    Death.CRASHED: FaultKind.STOPPED,
}


class SandboxAnswer(NamedTuple):
    answer: BotAnswer
    was_loaded: bool


class _Sandboxes(Answerer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sides = Sandbox(context), Sandbox(context)

    def want(self, asks: Sequence[Ask]) -> None:
        for is_opponent, sandbox in enumerate(self._sides):
            own = [a for a in asks if cast("KeepSandbox", a.request).is_opponent == is_opponent]
            moves = [ask for ask in own if isinstance(ask.request, FindBotMoves)]
            sandbox.want(next(iter(moves or own), None))


@dataclass(frozen=True)
class KeepSandbox(PageRequest[SandboxAnswer]):
    """Asks for a worker to stand ready for one side's bot. It is never answered."""

    is_opponent: bool
    bot_id: str

    answerer = _Sandboxes


@dataclass(frozen=True)
class FindBotMoves(KeepSandbox):
    """Asks for a bot's move in each of these positions."""

    bot: Bot
    session: object
    """The bot is loaded afresh whenever this changes."""
    turn: int
    games: tuple[Game, ...]
    seconds: float
    unaided: bool = False
    watched: bool = False
    megabytes: int | None = None


class Sandbox:
    """One worker. It answers each request once, and is ended if it speaks while none is open."""

    def __init__(self, context: Context) -> None:
        world, self._reply = context.world, context.reply
        self._worker = Supervisor(
            world.new_sandbox(), world.new_timer(), self._on_message, self._on_death
        )
        self._deadline = world.new_timer()
        """The supervisor's own watch would be put off by each heartbeat."""
        self._ask: Ask | None = None
        self._isolated: bool | None = None
        """It is None until the worker has started."""
        self._used_by = self._output = ""
        self._busy = self._failed_to_start = False
        self._session: object = None

    def want(self, ask: Ask | None) -> None:
        request = cast("KeepSandbox", ask.request) if ask else None
        is_new, self._ask = ask is not self._ask, ask
        # A busy worker hears nothing, so it can only be ended.
        if not request or (is_new and self._busy) or self._used_by not in ("", request.bot_id):
            self._end_worker()
        if is_new and self._request:
            self._failed_to_start, self._output = False, ""
            self._send_request()
        if request and not self._failed_to_start:
            self._worker.start()

    @property
    def _request(self) -> FindBotMoves | None:
        request = self._ask.request if self._ask else None
        return request if isinstance(request, FindBotMoves) else None

    def _send_request(self) -> None:
        if not (request := self._request) or self._isolated is None:
            return
        if request.bot.foreign and not self._isolated:
            self._deliver(BotAnswer(fault=BotFault(FaultKind.NOT_ISOLATED)), loaded=False)
            return
        if self._session == request.session:
            seconds = request.seconds
            line = protocol.move_request(request.games, seconds, watched=request.watched)
        else:
            line = protocol.load_request(
                request.bot.source, unaided=request.unaided, megabytes=request.megabytes
            )
            seconds, self._session = MOVE_SECONDS, None
        self._used_by, self._busy = request.bot_id, True
        self._deadline.set(seconds + GRACE_SECONDS, partial(self._on_death, Death.SILENT))
        self._worker.send(line)

    def _on_message(self, line: str) -> None:
        if self._isolated is None:
            self._isolated = line == ISOLATED
            self._send_request()
        elif self._busy and self._ask and line.startswith(protocol.HEARTBEAT):
            output, number = protocol.read_heartbeat(line)
            self._reply(
                Answered(self._ask.id, Heartbeat(self._output + output, number), final=False)
            )
        elif self._busy and self._request:
            self._busy = False
            self._deadline.cancel()
            self._on_reply(self._request, line)
        else:
            self._end_worker()

    def _on_reply(self, request: FindBotMoves, line: str) -> None:
        loaded = self._session is not None
        answer = protocol.read_answer(line, request.games if loaded else ())
        if answer.fault and answer.fault.kind in protocol.FATAL:
            self._end_worker()
        if loaded or answer.fault:
            self._deliver(answer, loaded=loaded)
        else:
            self._session, self._output = request.session, answer.output
            self._send_request()

    def _on_death(self, death: Death) -> None:
        self._failed_to_start, loaded = death is Death.NOT_STARTED, self._session is not None
        self._end_worker()
        self._deliver(BotAnswer(fault=BotFault(_FAULTS[death])), loaded=loaded)

    def _deliver(self, answer: BotAnswer, *, loaded: bool) -> None:
        if (ask := self._ask) and self._request:
            self._ask = None
            whole = replace(answer, output=self._output + answer.output)
            self._reply(Answered(ask.id, SandboxAnswer(whole, loaded)))

    def _end_worker(self) -> None:
        self._worker.stop()
        self._deadline.cancel()
        self._isolated = self._session = None
        self._used_by, self._busy = "", False
