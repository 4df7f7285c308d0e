"""Measures the engine's speed natively and in Chromium, in one run."""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from inarow.engine.bench import DEPTH, bench
from tools import DIST, chromium
from tools.benchmarks.in_browser import BrowserEngine, bench_in_worker
from tools.server import SiteServer

ROUNDS = 3
STARTS = 7

# This measures from a click on the button until the new status line has been painted.
_INTERRUPT = """async (id) => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    const status = document.getElementById("status");
    const changed = new Promise((resolve) =>
        new MutationObserver(resolve).observe(status, { childList: true }));
    if (id === "start-game") document.getElementById("new-game").click();
    const started = performance.now();
    document.getElementById(id).click();
    await changed;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - started;
}"""


def interruption_ms(page: Page, url: str, button: str) -> float:
    page.goto(f"{url}#vs=8&you=black&moves=h8i9")
    page.click("#open-more")
    page.click("#open-settings")
    page.select_option("#thinking-time", "30")
    page.click("#close-settings")
    page.click("[data-point=j8]")
    return float(page.evaluate(_INTERRUPT, button))


def ready_ms(server: SiteServer, page: Page, *, first_visit: bool) -> float:
    times = []
    for _ in range(STARTS):
        engine = BrowserEngine(server, page, first_visit=first_visit)
        engine.close()
        times.append(engine.ready_ms)
    return median(times)


def main() -> None:
    with sync_playwright() as playwright, SiteServer(DIST) as server:
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.url}#size=3")
        page.wait_for_selector("html[data-offline=ready]")
        rounds = [(bench(), bench_in_worker(server, page, DEPTH)) for _ in range(ROUNDS)]
        native = median(result.speed for result, _ in rounds)
        wasm = median(result.speed for _, result in rounds)
        print(f"Signature: {rounds[0][0].nodes} native, {rounds[0][1].nodes} in Chromium")
        print(f"Nodes a second: {native:,} native, {wasm:,} in Chromium ({wasm / native:.2f})")
        first, later = (ready_ms(server, page, first_visit=each) for each in (True, False))
        print(f"Engine ready after Pyodide: {first:.0f} ms on a first visit, then {later:.0f} ms")
        memory = max(result.memory_mb for _, result in rounds)
        print(f"WebAssembly memory of the worker: {memory:.0f} MB")
        for button in ("move-now", "undo", "start-game"):
            worst = max(interruption_ms(page, server.url, button) for _ in range(ROUNDS))
            print(f"{button} while thinking: {worst:.0f} ms at worst")


if __name__ == "__main__":
    main()
