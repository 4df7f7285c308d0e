"""The entry point of the worker that runs a bot, for js/sandbox-worker.js."""

import io
import sys
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path

from inarow import api
from inarow.bots.runner import Runner
from inarow.worker.main import Buffer
from inarow.worker.startup import load_engine, load_weights


def start(
    library: Buffer, engine: Buffer, weights: Buffer, set_alarm: Callable[[float], object]
) -> Callable[[str], str]:
    """Return the function that answers a request."""
    Path("/bots.zip").write_bytes(library.to_bytes())
    sys.path.append("/bots.zip")

    @cache
    def prepare_engine() -> None:
        load_engine(engine.to_bytes(), Path("/engine"))
        load_weights(weights.to_bytes(), Path("/weights"))

    # Linking the engine takes WebKit seconds, so it waits for a bot that asks for it.
    for function in (api.best_move, api.find_win, api.review):
        setattr(api, function.__name__, _preceded(function, prepare_engine))
    sys.stdin = io.StringIO()
    # This is not what keeps a bot in. It keeps one from filling JavaScript's memory by mistake.
    for name in ("js", "pyodide", "pyodide_js"):
        sys.modules[name] = None  # type: ignore[assignment]
    return Runner(set_alarm).answer


def _preceded(function: Callable[..., object], first: Callable[[], None]) -> Callable[..., object]:
    @wraps(function)
    def call(*args: object, **kwargs: object) -> object:
        first()
        return function(*args, **kwargs)

    return call
