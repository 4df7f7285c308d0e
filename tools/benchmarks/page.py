"""What the page costs: bytes on a first visit, time on a return visit, and time for a click."""

import shutil
import tempfile
import threading
import time
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from inarow.cli.server import Handler
from inarow.game import Rule
from tools import DIST, PYODIDE, chromium
from tools.server import SiteServer

ROUNDS = 7
PAGES_MAX_AGE = 600
_TURN_BYTES = 16_384
_OURS = ("index", "sw.", "app", "rest")

_STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.state = "ready";
</script>"""

NOTE_READY = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""

# From the click's own time stamp until the frame that marks its stone as the last has been painted.
_NOTE_CLICKS = """window.clicks = [];
const watch = (click) => requestAnimationFrame(() => {
    if (!click.target.hasAttribute("data-last")) return watch(click);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => clicks.push(performance.now() - click.timeStamp);
    port2.postMessage(null);
});
addEventListener("click", (click) => {
    const aims = click.pointerType === "touch" && !click.target.hasAttribute("data-aim");
    if (!aims) watch(click);
}, true)"""

_NOTE_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value)))
    .observe({ type: "layout-shift", buffered: true })"""

# Lighthouse's slow 4G and the fast 4G of Chromium's tools, both for throttling request by request.
_NETWORKS: dict[str, dict[str, float]] = {
    "Slow 4G": {"latency": 562.5, "downloadThroughput": 188_743, "uploadThroughput": 86_400},
    "Fast 4G": {"latency": 165, "downloadThroughput": 1_012_500, "uploadThroughput": 168_750},
}

_NOTE_STONES = """new MutationObserver((_, observer) => {
    if (!document.querySelector("#board [data-stone]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.stonesAt = performance.now())));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-stone"] })"""

_NOTE_REPLY = """new MutationObserver(() => {
    if (document.querySelector("#board [data-stone=white]")) window.repliedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-stone"] })"""

_FIRST_GAMES = {"tic-tac-toe": ("", "b2"), "Gomoku": ("#size=15&vs=1&you=black", "h8")}

_GAME = "h8 i9 j8 i8 i7 g9 h6 g5 h7 h9 j9 f9 e9 g7 j7 k7 j6 j5 g8 f8 k6 i6 l6 m6 l5 m4 k8 l9 l7 m8"


class SlowServer(SiteServer):
    """All its answers share one network. Chromium's own throttling spares the service worker."""

    def __init__(self, network: str) -> None:
        super().__init__(DIST, max_age=PAGES_MAX_AGE)
        self.RequestHandlerClass = _SlowHandler
        self._network, self._line = _NETWORKS[network], threading.Lock()
        self._free_at = 0.0

    def on_sent(self, name: str, size: int) -> None:
        time.sleep(self._network["latency"] / 1000)

    def carry(self, size: int) -> None:
        """Wait for as long as so many bytes would take, in turns with the other files."""
        seconds = size / self._network["downloadThroughput"]
        with self._line:
            self._free_at = arrival = max(self._free_at, time.monotonic()) + seconds
        time.sleep(max(0, arrival - time.monotonic()))


class _SlowHandler(Handler):
    server: SlowServer

    def send_body(self, body: bytes) -> None:
        for start in range(0, len(body), _TURN_BYTES):
            part = body[start : start + _TURN_BYTES]
            self.server.carry(len(part))
            super().send_body(part)


def start_ms(context: BrowserContext, url: str) -> float:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]", state="attached")
    milliseconds = float(page.evaluate("window.readyAt"))
    page.close()
    return milliseconds


def click_ms(context: BrowserContext, url: str, *, touch: bool, held: int) -> list[float]:
    """The button or the finger stays down for `held` milliseconds."""
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-offline=ready]")
    page.click("#new-game")
    page.press("#start-game", "Enter")  # So quick a click in the same place is a double click.
    page.evaluate(_NOTE_CLICKS)
    cdp = context.new_cdp_session(page)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for point in _GAME.split():
        cell = page.locator(f"[data-point={point}]")
        if touch:
            cell.tap()  # This one aims.
            page.wait_for_timeout(300)
        if not touch:
            cell.click(delay=held)
        elif held and (box := cell.bounding_box()):
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            cdp.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
            page.wait_for_timeout(held)
            cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            cell.tap()
        page.wait_for_timeout(300)
    times: list[float] = page.evaluate("window.clicks")
    page.close()
    return times


def first_visit(browser: Browser, url: str, network: str) -> str:
    """Report when the board, a link's stones and Python arrive, with the CPU throttled 4 times."""
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.add_init_script(";".join((_NOTE_SHIFTS, _NOTE_STONES, NOTE_READY)))
    cdp = page.context.new_cdp_session(page)
    cdp.send("Network.enable")
    cdp.send("Network.emulateNetworkConditions", {"offline": False, **_NETWORKS[network]})
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.goto(f"{url}#moves={_GAME.replace(' ', '')}")
    page.wait_for_selector("html[data-state=ready]", timeout=180_000)
    page.wait_for_timeout(500)
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    stones, ready, shift = page.evaluate("[stonesAt, readyAt, shift]")
    page.close()
    return (
        f"{network}: board at {painted:.0f} ms, stones at {max(stones, painted):.0f} ms, "
        f"first move at {ready:.0f} ms, layout shift {shift:.4f}"
    )


def first_reply_ms(browser: Browser, network: str, fragment: str, point: str) -> float:
    """From a first visit's being ready, with a move made at once, until the computer's stone."""
    with SlowServer(network) as server, browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(f"{NOTE_READY};{_NOTE_REPLY}")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(server.url + fragment)
        page.wait_for_selector("html[data-state=ready]", timeout=180_000)
        page.locator(f"[data-point={point}]").dispatch_event("click")
        page.wait_for_selector("[data-stone=white]", timeout=180_000)
        return float(page.evaluate("repliedAt - readyAt"))


def idle_cpu_ms(context: BrowserContext, url: str) -> float:
    """Of the page's own thread, in ten seconds after the computer has moved."""
    page = context.new_page()
    page.goto(f"{url}#vs=7&you=white")
    page.wait_for_selector("[data-stone]")
    page.wait_for_timeout(2_000)
    cdp = context.new_cdp_session(page)
    cdp.send("Performance.enable")

    def busy() -> float:
        metrics = cdp.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    before = busy()
    page.wait_for_timeout(10_000)
    spent = busy() - before
    page.close()
    return 1000 * spent


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock = Path(shutil.copytree(PYODIDE, Path(scratch) / "stock"))
        (stock / "index.html").write_text(_STOCK_PAGE, encoding="utf-8")
        # A profile on disk, since only that has the caches of a real return visit.
        context = playwright.chromium.launch_persistent_context(
            Path(scratch) / "profile",
            executable_path=chromium.find(playwright),
            viewport={"width": 360, "height": 640},
            has_touch=True,
        )
        context.add_init_script(NOTE_READY)
        with (
            SiteServer(DIST, prefix="/inarow/", max_age=PAGES_MAX_AGE) as site,
            SiteServer(stock, max_age=PAGES_MAX_AGE) as bare,
        ):
            first = context.new_page()
            first.goto(site.url)
            first.wait_for_selector("html[data-state=ready]")
            needed = ("index", "pyodide", "stdlib", "app")
            playable = sum(size for name, size in site.sent if name.startswith(needed)) / 1e6
            first.tap("[data-point=b2]")
            first.wait_for_selector("html[data-offline=ready] [data-stone=white]")
            first.close()
            start_ms(context, bare.url)
            ours, theirs = (sum(size for _, size in s.sent) / 1e6 for s in (site, bare))
            print(f"First visit: {playable:.2f} MB until playable, {ours:.2f} MB in all")
            print(f"Stock Pyodide: {theirs:.2f} MB")
            changing = {name: size for name, size in site.sent if name.startswith(_OURS)}
            print(f"An update of our code: {sum(changing.values()) / 1e3:.0f} kB")

            starts = [[start_ms(context, s.url) for s in (site, bare)] for _ in range(ROUNDS)]
            ours, theirs = map(median, zip(*starts, strict=True))
            print(f"Return visit: {ours:.0f} ms, stock {theirs:.0f} ms, ratio {ours / theirs:.2f}")

            for rule, (touch, held) in product(Rule, ((False, 60), (True, 60), (True, 0))):
                times = click_ms(context, f"{site.url}#rule={rule}", touch=touch, held=held)
                print(
                    f"{'Tap' if touch else 'Click'} of {held} ms, {rule}:",
                    f"median {median(times):.0f} ms, worst {max(times):.0f} ms",
                )
            print(f"Idle for 10 s: {idle_cpu_ms(context, site.url):.1f} ms of work")
            browser = chromium.launch(playwright)
            for network in _NETWORKS:
                print(first_visit(browser, site.url, network))
            for network, (game, opening) in product(_NETWORKS, _FIRST_GAMES.items()):
                reply = first_reply_ms(browser, network, *opening)
                print(f"{network}: the computer's first reply in {game} after {reply:.0f} ms")
        context.close()


if __name__ == "__main__":
    main()
