"""Runs a site's engine in a browser worker, started just as the page starts its own."""

import time
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Page

from inarow.game import Game, Move, Point, parse_move
from tools.server import SiteServer
from tools.site.page import bundle

_SCRIPT = "bench-worker.js"
_SITE = """({
    ...JSON.parse(document.getElementById("site").textContent),
    base: new URL(".", location).href,
})"""
_ASK = """(worker, message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (error) => reject(new Error(error.message));
    worker.postMessage(message);
})"""

_LOAD_ENGINE = """
from pathlib import Path
from inarow.worker.startup import load_engine, load_weights
load_engine(archive.to_bytes(), Path("/engine"))
load_weights(weights.to_bytes(), Path("/weights"))

from inarow.engine.budget import finish
from inarow.game import Game, Rule, Rules, parse_move
from inarow.messages.opponent import Opponent
from inarow.players.turn import budget_for, choose_move

def move(rule, moves, seed, seconds):
    game, top = Game(Rules(rule=Rule(rule)), map(parse_move, moves.split())), Opponent.LEVEL_8
    return str(finish(choose_move(game, top, seed, budget_for(top, seconds))))
"""


class BrowserEngine:
    """An engine in a worker of `page`, which must be open at the server's site."""

    def __init__(self, server: SiteServer, page: Page, *, first_visit: bool = False) -> None:
        """On a first visit there is no snapshot of Python to start from."""
        server.extras[_SCRIPT] = bundle("tools/benchmarks/bench_worker.js").encode()
        self._worker = page.evaluate_handle("url => new Worker(url, { type: 'module' })", _SCRIPT)
        self._worker.evaluate(_ASK, page.evaluate(_SITE) | {"firstVisit": first_visit})
        started = time.perf_counter()
        self.run(_LOAD_ENGINE)
        self.move(Game(moves=[Point(7, 7)]), seed=0, seconds=0)
        self.ready_ms = 1000 * (time.perf_counter() - started)
        """This is the time from Pyodide's start until the first Gomoku position is set up."""

    def run(self, source: str) -> Any:
        """Run Python source in the worker, and return the value of its last line."""
        return self._worker.evaluate(_ASK, source)

    def move(self, game: Game, seed: int, seconds: float) -> Move:
        """Return the top level's move. The board must be 15×15."""
        arguments = (str(game.rules.rule), " ".join(map(str, game.moves)), seed, seconds)
        return parse_move(self.run(f"move{arguments!r}"))

    def close(self) -> None:
        self._worker.evaluate("worker => worker.terminate()")


@dataclass(frozen=True)
class WorkerBench:
    nodes: int
    speed: int
    memory_mb: float
    """This is the size of the worker's WebAssembly memory after a move at the top level."""


def bench_in_worker(server: SiteServer, page: Page, depth: int) -> WorkerBench:
    engine = BrowserEngine(server, page)
    engine.move(Game(moves=[Point(7, 7)]), seed=0, seconds=0.5)
    engine.run(f"from inarow.engine.bench import bench; result = bench({depth})")
    nodes, speed = map(engine.run, ("result.nodes", "result.speed"))
    megabytes = engine.run("memory()") / 1e6
    engine.close()
    return WorkerBench(nodes, speed, megabytes)
