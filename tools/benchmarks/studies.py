"""What a large library costs in Chromium: importing, reopening, stepping, editing and memory."""

import re
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median
from threading import Thread
from typing import Any, NamedTuple, cast

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from inarow.game import Point
from inarow.records.formats import renlib
from tools import DIST, chromium
from tools.benchmarks.page import NOTE_READY
from tools.server import SiteServer

_ROUNDS = 3

# From the click until the action has been drawn and saved, and the frame after that painted.
_TIME_CLICK = """async (selector) => {
    const started = performance.now();
    document.querySelector(selector).click();
    for (let frame = 0; frame < 2; frame++)
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - started;
}"""
_WAIT = """async (selector) => {
    while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 20));
}"""
_SAVED = "!Object.keys(localStorage).some((key) => key.includes('pending'))"


def opening_library(moves: int, *, labelled: bool) -> bytes:
    """Return a RenLib library like a real one: bushy near the root, and with long lines below."""
    random, output = Random(1), bytearray(renlib.HEADER)
    near = [
        renlib.MOVES.index(Point(column, row)) for column in range(3, 12) for row in range(3, 12)
    ]

    def write(line: list[int], size: int, flags: int) -> None:
        flags |= renlib.NO_CHILD * (size == 1) | renlib.EXTENSION * labelled
        output.extend((line[-1], flags))
        if labelled:
            output.extend(renlib.HAS_LABEL + bytes((random.choice(b"abcABC123"), 0)))
        forks = size > 12 and (len(line) < 6 or random.random() < 0.5)
        count = random.randint(2, min(size - 1, 24 if size > 1000 else 4)) if forks else 1
        cuts = [0, *sorted(random.sample(range(1, size - 1), count - 1)), size - 1]
        free = [
            point for point in random.sample(near, min(81, count + len(line))) if point not in line
        ]
        for index in range(count if size > 1 else 0):
            sibling = renlib.HAS_SIBLING * (index < count - 1)
            write([*line, free[index]], cuts[index + 1] - cuts[index], sibling)

    write([renlib.MOVES.index(Point(7, 7))], moves, 0)
    return bytes(output)


class Taken(NamedTuple):
    """Milliseconds by the clock, and of CPU on the page's own thread."""

    clock: float
    cpu: float


class Stopwatch:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script(self, script: str, argument: str) -> Taken:
        """Run a script that says how long it took."""
        before = self.cpu()
        return Taken(self._page.evaluate(script, argument), self.cpu() - before)

    def click(self, selector: str) -> Taken:
        return self.script(_TIME_CLICK, selector)

    def until(self, script: str, selector: str) -> Taken:
        """Run a script, and wait for an element."""
        before, started = self.cpu(), time.perf_counter()
        self._page.evaluate(script)
        self._page.evaluate(_WAIT, selector)
        return Taken(1000 * (time.perf_counter() - started), self.cpu() - before)

    def cpu(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


class Meter:
    """Watches the tab's process, which also holds its workers. It needs Linux."""

    def __init__(self, page: Page) -> None:
        self._session = cast("Browser", page.context.browser).new_browser_cdp_session()
        self._status = Path(f"/proc/{self._renderer()['id']}/status")
        self.at_first = self.peak = self.megabytes()
        Thread(target=self._watch, daemon=True).start()

    def cpu_seconds(self) -> float:
        return float(self._renderer()["cpuTime"])

    def megabytes(self) -> int:
        """Return the private memory, which is what the browser's task manager shows."""
        found = re.findall(r"RssAnon:\s*(\d+)", self._status.read_text(encoding="ascii"))
        return int(found[0]) // 1024

    def _renderer(self) -> dict[str, Any]:
        every = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        renderers: list[dict[str, Any]] = [each for each in every if each["type"] == "renderer"]
        return max(renderers, key=lambda each: each["cpuTime"])

    def _watch(self) -> None:
        with suppress(OSError, IndexError):  # The process has ended.
            while True:
                self.peak = max(self.peak, self.megabytes())
                time.sleep(0.05)


@contextmanager
def visit(playwright: Playwright, profile: Path, url: str) -> Iterator[Page]:
    """Open the page in a browser that has just been started, with what is stored in `profile`."""
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=chromium.find(playwright)) as context:
        context.add_init_script(NOTE_READY)
        context.set_default_timeout(900_000)
        context.pages[0].goto(url)
        context.pages[0].wait_for_selector("html[data-offline=ready][data-state=ready]")
        yield context.pages[0]


def import_file(page: Page, meter: Meter, path: Path, button: str, done: str) -> str:
    """Choose a file on the Games screen and press a button, and say what that took."""
    page.click("#open-import")
    before, started = meter.cpu_seconds(), time.perf_counter()
    page.set_input_files("#import-file", path)
    page.click(button)
    page.wait_for_selector(done, state="attached")
    page.evaluate(_TIME_CLICK, "#status")
    seconds, cpu = time.perf_counter() - started, meter.cpu_seconds() - before
    return f"{seconds:.1f} s ({cpu:.1f} s of CPU), from {meter.at_first} to {meter.peak} MB"


def summary(times: list[Taken]) -> str:
    clock, cpu = (
        f"{median(each):.0f} ms (worst {max(each):.0f})" for each in zip(*times, strict=True)
    )
    return f"{clock}; CPU {cpu}"


def _edit(watch: Stopwatch) -> list[Taken]:
    """Add a move, delete it, undo that, reorder the first fork's variations, and mark a point."""
    times: list[Taken] = []
    for column in "abcde":
        for step in ("#first", "#forward", "#forward"):
            watch.click(step)
        times += map(watch.click, (f"[data-point={column}1]", "#cut", "#undo-edit"))
        watch.click("#back")
        times.append(watch.click("#move-down"))
        watch.click("#mark-points")
        times.append(watch.click(f"[data-point={column}2]"))
        watch.click("#finish-marking")
    return times


def _start_play(page: Page, url: str) -> Taken:
    with page.context.new_page() as new:
        watch = Stopwatch(new)
        new.goto(url)
        new.evaluate(_WAIT, "html[data-state=ready]")
        return Taken(new.evaluate("window.readyAt"), watch.cpu())


def _measure(playwright: Playwright, url: str, path: Path) -> None:
    profile, games = path.with_name("profile"), f"{url}#place=games"
    with visit(playwright, profile, games) as page:
        starts = [_start_play(page, url) for _ in range(_ROUNDS + 1)]
        print("  Play's start before:", summary(starts[1:]))
    with visit(playwright, profile, games) as page:
        meter, watch = Meter(page), Stopwatch(page)
        print("  import:", import_file(page, meter, path, "#import-analyse", "#move-list button"))
        watch.click("#open-notes")
        watch.click("#first")
        print("  step:", summary(list(map(watch.click, ["#forward"] * 12 + ["#back"] * 12))))
        print("  edit:", summary(_edit(watch)))
        print(f"  at most {meter.peak} MB")
        page.wait_for_function(_SAVED)
    with visit(playwright, profile, games) as page:
        print("  Play's start after:", summary([_start_play(page, url) for _ in range(_ROUNDS)]))
        watch, reopening = Stopwatch(page), []
        for _ in range(_ROUNDS):
            page.goto("about:blank")
            page.goto(games)
            page.evaluate(_WAIT, "html[data-state=ready]")
            reopening.append(watch.until("document.getElementById('go-analyse').click()", ".note"))
        print("  reopen:", summary(reopening))
        print("  rotate, which writes a new base:", summary([watch.click("#rotate")]), flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("moves", type=int, nargs="*", default=[200_000, 2_000_000])
    parser.add_argument("--labelled", action="store_true", help="give every move a label")
    options = parser.parse_args()
    with sync_playwright() as playwright, SiteServer(DIST) as site:
        for moves in options.moves:
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch) / "openings.lib"
                path.write_bytes(opening_library(moves, labelled=options.labelled))
                print(f"{moves:,} moves")
                _measure(playwright, site.url, path)


if __name__ == "__main__":
    main()
