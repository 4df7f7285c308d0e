"""The page's end of the conversation with the workers that run bots.

Each side of a game has a worker of its own, and no worker ever runs a second bot, so one bot can
neither read nor change another.
"""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from inarow.app.computer import START_PATIENCE
from inarow.app.documents.bot import Bot
from inarow.app.ports import World
from inarow.app.routes import Place
from inarow.app.screens.bots import running
from inarow.app.screens.bots.state import BotsState, Phase, Run
from inarow.app.state import Action, AnyState
from inarow.bots import protocol
from inarow.bots.exploration import Exploration
from inarow.bots.protocol import GRACE_SECONDS, MOVE_SECONDS, Answer, Fault, FaultKind
from inarow.game import Game

ISOLATED: Final = "isolated"
"""A worker's first message is this if it has found itself cut off. No bot has run by then."""


class Request(NamedTuple):
    run_id: str
    turn: int
    bot: Bot
    session: object
    """The bot is loaded afresh whenever this changes."""
    games: tuple[Game, ...]
    seconds: float


class Sandboxes:
    def __init__(self, world: World, do: Callable[[Action], None]) -> None:
        def on_answer(request: Request, answer: Answer, loaded: bool) -> None:
            do(partial(_take_answer, request=request, answer=answer, loaded=loaded))

        self._own, self._opponent = Sandbox(world, on_answer), Sandbox(world, on_answer)

    def follow(self, state: BotsState) -> None:
        run = state.own.run
        request, theirs = (_request(run), run.is_opponents_turn) if run else (None, False)
        self._own.want(None if theirs else request)
        self._opponent.want(request if theirs else None)
        self._own.warm_up(state.own.bot.id)
        if not (run and isinstance(run.opponent, Bot)):
            self._opponent.stop()

    def stop(self) -> None:
        self._own.stop()
        self._opponent.stop()


def _request(run: Run) -> Request | None:
    if run.phase is not Phase.GOING or not isinstance(bot := run.mover, Bot):
        return None
    session = run.id, isinstance(run.trial, Exploration) and bool(run.trial.earlier)
    return Request(run.id, run.turn, bot, session, run.trial.wanted, run.seconds)


def _take_answer(state: AnyState, request: Request, answer: Answer, loaded: bool) -> AnyState:
    """An answer is dropped if the state has moved on since it was asked for."""
    run = state.own.run if state.visit.screen == Place.BOTS else None
    if not run or _request(run) != request:
        return state
    return running.take_bot_answer(state, run, answer, loaded=loaded)


class Sandbox:
    """One worker. It answers each request once, and is ended if it says anything else."""

    def __init__(self, world: World, on_answer: Callable[[Request, Answer, bool], None]) -> None:
        self._worker = world.new_sandbox()
        self._watchdog = world.new_timer()
        self._on_answer = on_answer
        self._bot_id = ""
        """The bot that the worker is for. It is empty if there is no worker."""
        self._isolated: bool | None = None
        """It is None until the worker has started."""
        self._used = self._busy = self._failed_to_start = False
        self._session: object = None
        self._request: Request | None = None
        self._answered = True
        self._output = ""

    def warm_up(self, bot_id: str) -> None:
        """Have a worker ready for this bot, so that Run need not wait for one."""
        if self._used and self._bot_id != bot_id:
            self._end_worker()
        if not (self._bot_id or self._failed_to_start):
            self._watchdog.set(START_PATIENCE, self._on_death)
            self._worker.start(self._on_message, self._on_death)
        self._bot_id = "" if self._failed_to_start else bot_id

    def want(self, request: Request | None) -> None:
        if request == self._request:
            return
        if self._busy:  # A busy worker hears nothing, so it can only be ended.
            self._end_worker()
        self._request, self._answered, self._output = request, not request, ""
        if request:
            self._failed_to_start = False
            self.warm_up(request.bot.id)
            self._ask()

    def stop(self) -> None:
        self._end_worker()
        self._request, self._answered = None, True

    def _ask(self) -> None:
        if not (request := self._request) or self._answered or self._isolated is None:
            return
        if request.bot.foreign and not self._isolated:
            self._deliver(Answer(fault=Fault(FaultKind.NOT_ISOLATED)), loaded=False)
        elif self._session == request.session:
            self._send(protocol.move_request(request.games, request.seconds), request.seconds)
        else:
            self._session = None
            self._send(protocol.load_request(request.bot.source), MOVE_SECONDS)

    def _send(self, line: str, seconds: float) -> None:
        self._used = self._busy = True
        self._watchdog.set(seconds + GRACE_SECONDS, partial(self._on_death, FaultKind.TOO_SLOW))
        self._worker.send(line)

    def _on_message(self, line: str) -> None:
        self._watchdog.cancel()
        if self._isolated is None:
            self._isolated = line == ISOLATED
            self._ask()
        elif self._busy and self._request:
            self._busy = False
            self._on_reply(self._request, line)
        else:
            self._end_worker()

    def _on_reply(self, request: Request, line: str) -> None:
        loaded = self._session is not None
        answer = protocol.read_answer(line, request.games if loaded else ())
        if answer.fault and answer.fault.kind in protocol.FATAL:
            self._end_worker()
        if loaded or answer.fault:
            self._deliver(answer, loaded=loaded)
        else:
            self._session, self._output = request.session, answer.output
            self._ask()

    def _on_death(self, kind: FaultKind = FaultKind.STOPPED) -> None:
        self._failed_to_start, loaded = self._isolated is None, self._session is not None
        self._end_worker()
        fault = Fault(FaultKind.NOT_STARTED if self._failed_to_start else kind)
        self._deliver(Answer(fault=fault), loaded=loaded)

    def _deliver(self, answer: Answer, *, loaded: bool) -> None:
        if self._request and not self._answered:
            self._answered = True
            whole = Answer(answer.games, answer.fault, self._output + answer.output)
            self._on_answer(self._request, whole, loaded)

    def _end_worker(self) -> None:
        if self._bot_id:
            self._worker.stop()
        self._watchdog.cancel()
        self._bot_id, self._isolated, self._session = "", None, None
        self._used = self._busy = False
