"""The entry point of the worker that runs a bot, for js/sandbox-worker.js.

Once this has started, js/seal.js lets no JavaScript object be used and no file be opened to write.
The alarm, the heartbeats and the replies therefore go through devices that are opened here.
"""

import math
import os
import signal
import sys
import time
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from types import FrameType
from typing import Final

from inarow import api
from inarow.bots.protocol import BotFault, FaultKind, write_reply
from inarow.bots.runner import Runner
from inarow.worker.startup import link_engine, unpack

BROKEN_SEAL: Final = write_reply([], BotFault(FaultKind.BROKE_SEAL), "")
"""The reply that the worker sends in Python's place, if a bot reaches for JavaScript."""

_FIRST_HEARTBEAT: Final = 0.1
_HEARTBEAT_SECONDS: Final = 0.25


def start(library: bytes, engine: bytes, weights: bytes) -> Callable[[str], object]:
    """Return the function that answers a request."""
    Path("/bots.zip").write_bytes(library)
    sys.path.append("/bots.zip")
    unpack(engine, Path("/engine"))
    unpack(weights, Path("/weights"))
    # Linking the engine takes WebKit seconds, so it waits for a bot that asks for it.
    for function in (api.best_move, api.find_win, api.review):
        setattr(api, function.__name__, _preceded(function, _prepare_engine))
    # These would only end the bot, and an ImportError says more.
    for name in ("js", "pyodide", "pyodide_js"):
        sys.modules[name] = None  # type: ignore[assignment]
    return _Server().answer


class _Server:
    """A busy worker cannot be asked anything. So the alarm also rings early, for a heartbeat."""

    def __init__(self) -> None:
        self._alarm, self._heartbeat, self._reply = (
            os.open(f"/dev/{name}", os.O_WRONLY) for name in ("alarm", "heartbeat", "reply")
        )
        self._runner = Runner(self._set_alarm)
        self._deadline = math.inf

    def answer(self, line: str) -> None:
        signal.signal(signal.SIGINT, self._on_alarm)
        os.write(self._reply, self._runner.answer(line).encode())

    def _set_alarm(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds if seconds else math.inf
        self._ring_in(min(seconds, _FIRST_HEARTBEAT))

    def _on_alarm(self, _signal: int, frame: FrameType | None) -> None:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise KeyboardInterrupt
        if left < math.inf:
            os.write(self._heartbeat, self._runner.heartbeat(frame).encode())
            self._ring_in(min(left, _HEARTBEAT_SECONDS))

    def _ring_in(self, seconds: float) -> None:
        os.write(self._alarm, str(seconds).encode())


@cache
def _prepare_engine() -> None:
    link_engine(Path("/engine"))
    from inarow.engine import weights  # noqa: PLC0415 - only now is the engine chosen

    weights.folder = Path("/weights")


def _preceded(function: Callable[..., object], first: Callable[[], None]) -> Callable[..., object]:
    @wraps(function)
    def call(*args: object, **kwargs: object) -> object:
        first()
        return function(*args, **kwargs)

    return call
