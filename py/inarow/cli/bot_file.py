"""A bot in a file, as a player. It runs in a process of its own, so that it can be ended."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, Self

from inarow.bots import protocol
from inarow.bots.protocol import GRACE_SECONDS, MOVE_SECONDS, BotAnswer, BotFault, FaultKind
from inarow.bots.source import read_source
from inarow.cli.duel import ForfeitError
from inarow.cli.process import LineProcess
from inarow.game import Game, Move
from inarow.records.names import printable
from inarow.words import bots

_START_SECONDS: Final = 60
# With -P, a file such as random.py in the working folder does not replace Python's own.
_COMMAND: Final = (sys.executable, "-P", "-m", "inarow.cli.bot_process")


class BotFile:
    def __init__(
        self, path: Path, show_output: Callable[[str], object], *, unaided: bool = False
    ) -> None:
        """Load the bot. Raises ForfeitError if it cannot be read or loaded."""
        self.name = path.stem
        self._path, self._show_output, self._unaided = path, show_output, unaided
        self._process: LineProcess | None = None
        try:
            source = read_source(path.read_bytes())
        except OSError as error:
            raise ForfeitError(f"{path}: {error.strerror}") from None
        if source is None:
            raise ForfeitError(f"{path}: {bots.not_python()}")
        self.source = source
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def move(self, game: Game, seconds: float) -> Move:
        """Return a legal move, or raise ForfeitError."""
        answer = self.answer([game], seconds)
        if answer.fault:
            raise self._forfeit(answer.fault, seconds)
        return answer.games[0].moves[-1]

    def answer(self, games: Sequence[Game], seconds: float) -> BotAnswer:
        """Return the moves in the first of these games. Raises ForfeitError if loading fails."""
        process = self._process or self._start()
        return self._ask(process, protocol.move_request(games, seconds), seconds, *games)

    def _start(self) -> LineProcess:
        process = self._process = LineProcess(_COMMAND)
        try:
            process.receive(time.monotonic() + _START_SECONDS)
            request = protocol.load_request(self.source, unaided=self._unaided)
            fault = self._ask(process, request, MOVE_SECONDS).fault
        except (EOFError, TimeoutError):
            fault = BotFault(FaultKind.STOPPED)
        if fault:
            self.close()
            raise self._forfeit(fault, MOVE_SECONDS)
        return process

    def close(self) -> None:
        """End the process. The bot is loaded afresh if it is asked again."""
        if self._process:
            self._process.close()
            self._process = None

    def _ask(self, process: LineProcess, request: str, seconds: float, *games: Game) -> BotAnswer:
        try:
            process.send(request)
            reply = process.receive(time.monotonic() + seconds + GRACE_SECONDS)
        except (EOFError, TimeoutError) as error:
            self.close()
            kind = FaultKind.STOPPED if isinstance(error, EOFError) else FaultKind.TOO_SLOW
            return BotAnswer(fault=BotFault(kind))
        answer = protocol.read_answer(reply, games)
        if answer.output:
            self._show_output(printable(answer.output))
        if answer.fault and answer.fault.kind in protocol.FATAL:
            self.close()
        return answer

    def _forfeit(self, fault: BotFault, seconds: float) -> ForfeitError:
        lines = bots.traceback(fault, self.source)
        message = f"{self._path}: {bots.fault(fault, seconds)}\n{lines}".rstrip()
        return ForfeitError(printable(message), fault)
