"""Runs a bot's code and answers requests, in the page's sandbox or in a process of its own."""

import io
import json
import random
import reprlib
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from functools import partial
from itertools import groupby
from types import FrameType, ModuleType
from typing import Any, Final, NoReturn, TypeVar

from inarow.bots.protocol import (
    MAX_FRAMES,
    MAX_OUTPUT,
    MAX_QUOTE,
    BotFault,
    FaultKind,
    read_game,
    write_reply,
)
from inarow.bots.thinking import watching
from inarow.bots.withholding import WithheldError, Withholding
from inarow.game import Game, Point

_MODULE: Final = "bot"
_FILE: Final = "<bot>"
_HANDOUT_NAMES: Final = ("Point", "lines_through", "parse_move", "show", "threats")
_BATCH_SECONDS: Final = 0.25
"""No further game of a request is begun after this long, so that a reply never waits on many."""

_Result = TypeVar("_Result")


class _Output(io.TextIOBase):
    """A stream that keeps only the end of what is written to it."""

    def __init__(self) -> None:
        self._text = ""

    def write(self, text: str) -> int:
        self._text += text[-MAX_OUTPUT:]
        if len(self._text) > 2 * MAX_OUTPUT:
            self._text = self._text[-MAX_OUTPUT:]
        return len(text)

    @property
    def text(self) -> str:
        return self._text[-MAX_OUTPUT:]

    def take(self) -> str:
        text, self._text = self.text, ""
        return text


class _NoInputError(EOFError):
    pass


class _NoInput(io.StringIO):
    def readline(self, _size: int = -1, /) -> NoReturn:  # type: ignore[override]
        raise _NoInputError

    def close(self) -> None:
        """`exit()` closes the input, and a later game would then get another error."""


@contextmanager
def _no_input() -> Iterator[None]:
    real, sys.stdin = sys.stdin, _NoInput()
    try:
        yield
    finally:
        sys.stdin = real


class Runner:
    def __init__(self, set_alarm: Callable[[float], object]) -> None:
        """`set_alarm` has KeyboardInterrupt raised after some seconds, or never if given 0."""
        self._set_alarm = set_alarm
        self._module = ModuleType(_MODULE)
        self._output = _Output()
        self._withholding: Withholding | None = None

    def answer(self, line: str) -> str:
        request, moves, thought = json.loads(line), list[str](), None
        if "source" in request:
            self._withholding = Withholding() if request["unaided"] else None
        with (
            redirect_stdout(self._output),
            redirect_stderr(self._output),
            _no_input(),
            self._withholding or nullcontext(),
        ):
            if "source" in request:
                fault = self._timed(partial(self._load, request["source"]), request["seconds"])
            elif request["watched"]:
                started = time.monotonic()
                with watching() as watch:
                    fault = self._play(request["games"], request["seconds"], moves)
                thought = vars(watch) | {"milliseconds": 1000 * (time.monotonic() - started)}
            else:
                fault = self._play(request["games"], request["seconds"], moves)
        return write_reply(moves, fault, self._output.take(), thought)

    def heartbeat(self, frame: FrameType | None) -> str:
        """Return what the bot has printed so far, and its innermost line under this frame."""
        while frame and frame.f_code.co_filename != _FILE:
            frame = frame.f_back
        return json.dumps([self._output.text, (frame and frame.f_lineno) or 0])

    def _load(self, source: str) -> BotFault | None:
        random.seed()  # An earlier run may have seeded it, and a snapshot freezes it.
        self._module = sys.modules[_MODULE] = ModuleType(_MODULE)
        exec(compile(source, _FILE, "exec", dont_inherit=True), vars(self._module))
        return None if callable(vars(self._module).get("move")) else BotFault(FaultKind.NO_FUNCTION)

    def _play(self, games: list[Any], seconds: float, moves: list[str]) -> BotFault | None:
        started = time.monotonic()
        for game in map(read_game, games):
            if isinstance(move := self._timed(partial(self._move, game), seconds), BotFault):
                return move
            moves.append(move)
            if time.monotonic() - started > _BATCH_SECONDS:
                break
        return None

    def _move(self, game: Game) -> str | BotFault:
        move = self._module.move(game)
        if move is None:
            return BotFault(FaultKind.NO_MOVE)
        if isinstance(move, str):
            return move[:MAX_QUOTE]
        if isinstance(move, Point) and move in game.rules.points():
            return str(Point(*map(int, move)))
        text = "<Game>" if isinstance(move, Game) else reprlib.repr(move)
        return BotFault(FaultKind.NOT_A_MOVE, text[:MAX_QUOTE])

    def _timed(self, work: Callable[[], _Result], seconds: float) -> _Result | BotFault:
        started = time.monotonic()
        try:
            try:
                self._set_alarm(seconds)
                result = work()
            finally:
                self._set_alarm(0)
        except MemoryError as error:
            # Nothing can be reported until what filled the memory has been let go.
            vars(self._module).clear()
            traceback.clear_frames(error.__traceback__)
            return BotFault(FaultKind.OUT_OF_MEMORY, lines=_own_lines(error))
        except KeyboardInterrupt as error:
            return BotFault(FaultKind.TOO_SLOW, lines=_own_lines(error))
        except WithheldError as error:
            return BotFault(FaultKind.WITHHELD, str(error.name)[:MAX_QUOTE], _own_lines(error))
        except (_NoInputError, SystemExit) as error:
            kind = FaultKind.EXIT if isinstance(error, SystemExit) else FaultKind.INPUT
            return BotFault(kind, lines=_own_lines(error))
        except BaseException as error:  # noqa: BLE001 - whatever it is, it only loses the game
            return BotFault(FaultKind.ERROR, _message(error)[:MAX_QUOTE], _own_lines(error))
        return BotFault(FaultKind.TOO_SLOW) if time.monotonic() - started > seconds else result


def _own_lines(error: BaseException) -> tuple[int, ...]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == _FILE and line]
    if isinstance(error, SyntaxError) and error.filename == _FILE and error.lineno:
        lines.append(error.lineno)
    return tuple(line for line, _ in groupby(lines))[-MAX_FRAMES:]


def _message(error: BaseException) -> str:
    """Return the last line of a traceback, with Python's suggestion for a mistyped name."""
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    if isinstance(error, NameError) and error.name in _HANDOUT_NAMES:
        return f"NameError: {error}. Did you forget 'from inarow.api import {error.name}'?"
    summary = traceback.TracebackException.from_exception(error, limit=0)
    return "".join(summary.format_exception_only()).strip()
