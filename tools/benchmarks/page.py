"""What the page costs: bytes on a first visit, time on a return visit, and time for a click."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, sync_playwright

from tools import DIST, PYODIDE, chromium
from tools.server import SiteServer

ROUNDS = 7
PAGES_MAX_AGE = 600

_STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.state = "ready";
</script>"""

NOTE_READY = """new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] })"""

# From the click's own time stamp until after the frame that follows it has been painted.
_NOTE_CLICKS = """window.clicks = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => clicks.push(performance.now() - timeStamp);
    port2.postMessage(null);
}), true)"""

_GAME = "h8 i9 j8 i8 i7 g9 h6 g5 h7 h9 j9 f9 e9 g7 j7 k7 j6 j5 g8 f8 k6 i6 l6 m6 l5 m4 k8 l9 l7 m8"


def start_ms(context: BrowserContext, url: str) -> float:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]", state="attached")
    milliseconds = float(page.evaluate("window.readyAt"))
    page.close()
    return milliseconds


def click_ms(context: BrowserContext, url: str, *, touch: bool) -> list[float]:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-offline=ready]")
    page.click("#new-game")
    page.evaluate(_NOTE_CLICKS)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for point in _GAME.split():
        cell = page.locator(f"[data-point={point}]")
        if touch:
            cell.tap()
        else:
            cell.click(delay=60)
        page.wait_for_timeout(300)
    times: list[float] = page.evaluate("window.clicks")
    page.close()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        stock = Path(shutil.copytree(PYODIDE, Path(scratch) / "stock"))
        (stock / "index.html").write_text(_STOCK_PAGE)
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
            first.tap("[data-point=b2]")
            first.wait_for_selector("html[data-offline=ready] [data-stone=white]")
            first.close()
            start_ms(context, bare.url)
            ours, theirs = (sum(size for _, size in s.sent) / 1e6 for s in (site, bare))
            print(f"First visit, with the offline cache: {ours:.2f} MB (stock: {theirs:.2f} MB)")

            starts = [[start_ms(context, s.url) for s in (site, bare)] for _ in range(ROUNDS)]
            ours, theirs = map(median, zip(*starts, strict=True))
            print(f"Return visit: {ours:.0f} ms, stock {theirs:.0f} ms, ratio {ours / theirs:.2f}")

            for rule, touch in (("freestyle", False), ("renju", False), ("freestyle", True)):
                times = click_ms(context, f"{site.url}#rule={rule}", touch=touch)
                spread = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
                print(f"{'Tap' if touch else 'Click'} to stone, {rule}: {spread}")
        context.close()


if __name__ == "__main__":
    main()
