"""The entry point of the worker that runs a bot, for js/sandbox-worker.js."""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from inarow.bots.runner import Runner
from inarow.worker.main import Buffer
from inarow.worker.startup import load_engine, load_weights


def start(
    library: Buffer, engine: Buffer, weights: Buffer, set_alarm: Callable[[float], object]
) -> Callable[[str], str]:
    """Return the function that answers a request. The engine is there for `inarow.api`."""
    Path("/bots.zip").write_bytes(library.to_bytes())
    sys.path.append("/bots.zip")
    load_engine(engine.to_bytes(), Path("/engine"))
    load_weights(weights.to_bytes(), Path("/weights"))
    sys.stdin = io.StringIO()
    # This is not what keeps a bot in. It keeps one from filling JavaScript's memory by mistake.
    for name in ("js", "pyodide", "pyodide_js"):
        sys.modules[name] = None  # type: ignore[assignment]
    return Runner(set_alarm).answer
