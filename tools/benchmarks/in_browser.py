"""Runs the engine's bench in a browser worker, started just as the page starts its own."""

from dataclasses import dataclass

from playwright.sync_api import Page

from tools.server import SiteServer
from tools.site.page import bundle

_RUN = """([url, depth, compiled]) => new Promise((resolve, reject) => {
    const site = JSON.parse(document.getElementById("site").textContent);
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }) => (worker.terminate(), resolve(data));
    worker.onerror = (error) => reject(new Error(error.message));
    worker.postMessage({ site: { ...site, base: new URL(".", location).href }, depth, compiled });
})"""


@dataclass(frozen=True)
class WorkerBench:
    nodes: int
    speed: int
    compiled: bool
    ready_ms: float
    """From Pyodide's start until the engine has set up its first Gomoku position."""
    memory_mb: float
    """The worker's WebAssembly memory, after a move at the top level."""


def bench_in_worker(server: SiteServer, page: Page, depth: int, *, compiled: bool) -> WorkerBench:
    """The page must be open at the server's site."""
    url = "bench-worker.js"
    server.extras[url] = bundle("tools/benchmarks/bench_worker.js").encode()
    return WorkerBench(*page.evaluate(_RUN, [url, depth, compiled]))
