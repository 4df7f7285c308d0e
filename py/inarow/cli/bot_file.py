"""A bot in a file, as a player. It runs in a process of its own, so that it can be ended."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final, Self

from inarow.bots import protocol
from inarow.bots.protocol import GRACE_SECONDS, MOVE_SECONDS, BotAnswer, BotFault, FaultKind
from inarow.bots.source import read_source
from inarow.cli.duel import ForfeitError
from inarow.cli.process import LineProcess
from inarow.game import Game, Move
from inarow.words import bots

_START_SECONDS: Final = 60
# With -P, a file such as random.py in the working folder does not replace Python's own.
_COMMAND: Final = (sys.executable, "-P", "-m", "inarow.cli.bot_process")


class BotFile:
    def __init__(self, path: Path, show_output: Callable[[str], object]) -> None:
        """Load the bot. Raises ForfeitError if it cannot be read or loaded."""
        self.name = path.stem
        self._path, self._show_output = path, show_output
        self._process: LineProcess | None = None
        try:
            source = read_source(path.read_bytes())
        except OSError as error:
            raise ForfeitError(f"{path}: {error.strerror}") from None
        if source is None:
            raise ForfeitError(f"{path}: {bots.not_python()}")
        self._source = source
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def move(self, game: Game, seconds: float) -> Move:
        """Return a legal move, or raise ForfeitError."""
        process = self._process or self._start()
        request = protocol.move_request([game], seconds)
        return self._ask(process, request, seconds, game).games[0].moves[-1]

    def _start(self) -> LineProcess:
        process = self._process = LineProcess(_COMMAND)
        try:
            process.receive(time.monotonic() + _START_SECONDS)
            self._ask(process, protocol.load_request(self._source), MOVE_SECONDS)
        except (EOFError, TimeoutError):
            self._stop()
            raise self._forfeit(BotFault(FaultKind.STOPPED), 0) from None
        except ForfeitError:
            self._stop()
            raise
        return process

    def _stop(self) -> None:
        if self._process:
            self._process.close()
            self._process = None

    def _ask(self, process: LineProcess, request: str, seconds: float, *games: Game) -> BotAnswer:
        try:
            process.send(request)
            reply = process.receive(time.monotonic() + seconds + GRACE_SECONDS)
        except (EOFError, TimeoutError) as error:
            self._stop()
            kind = FaultKind.STOPPED if isinstance(error, EOFError) else FaultKind.TOO_SLOW
            raise self._forfeit(BotFault(kind), seconds) from None
        answer = protocol.read_answer(reply, games)
        if answer.output:
            self._show_output(answer.output)
        if not answer.fault:
            return answer
        if answer.fault.kind in protocol.FATAL:
            self._stop()
        raise self._forfeit(answer.fault, seconds)

    def _forfeit(self, fault: BotFault, seconds: float) -> ForfeitError:
        lines = bots.traceback(fault, self._source)
        return ForfeitError(f"{self._path}: {bots.fault(fault, seconds)}\n{lines}".rstrip())
