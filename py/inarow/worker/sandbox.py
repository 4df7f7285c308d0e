"""The entry point of the worker that runs a bot, for js/sandbox-worker.js.

Once this has started, js/seal.js lets no JavaScript object be used and no file be opened to write.
The alarm and the replies therefore go through two devices that are opened here.
"""

import os
import sys
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Final

from inarow import api
from inarow.bots.protocol import BotFault, FaultKind, write_reply
from inarow.bots.runner import Runner
from inarow.worker.startup import link_engine, unpack

BROKEN_SEAL: Final = write_reply([], BotFault(FaultKind.BROKE_SEAL), "")
"""The reply that the worker sends in Python's place, if a bot reaches for JavaScript."""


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
    alarm, reply = (os.open(f"/dev/{name}", os.O_WRONLY) for name in ("alarm", "reply"))
    runner = Runner(lambda seconds: os.write(alarm, str(seconds).encode()))
    return lambda line: os.write(reply, runner.answer(line).encode())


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
