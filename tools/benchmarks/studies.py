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
from typing import Any, cast

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from inarow.game import Point
from inarow.records import renlib
from tools import DIST, chromium
from tools.benchmarks.page import NOTE_READY, start_ms
from tools.server import SiteServer

_ROUNDS = 3

# From the click until the action has been drawn and saved, and the frame after that painted.
TIME_CLICK = """async (selector) => {
    const started = performance.now();
    document.querySelector(selector).click();
    for (let frame = 0; frame < 2; frame++)
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - started;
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
    page.evaluate(TIME_CLICK, "#status")
    seconds, cpu = time.perf_counter() - started, meter.cpu_seconds() - before
    return f"{seconds:.1f} s ({cpu:.1f} s of CPU), from {meter.at_first} to {meter.peak} MB"


def summary(milliseconds: list[float]) -> str:
    return f"median {median(milliseconds):.0f} ms, worst {max(milliseconds):.0f} ms"


def _edit(page: Page) -> list[float]:
    """Add a move, delete it, undo that, reorder the first fork's variations, and mark a point."""
    times = []
    for column in "abcde":
        page.evaluate(TIME_CLICK, "#first")
        steps = ["#forward", "#forward", f"[data-point={column}1]", "#cut", "#undo-edit", "#back"]
        steps += ["#move-down", "#mark-points", f"[data-point={column}2]", "#finish-marking"]
        for step in steps:
            taken = page.evaluate(TIME_CLICK, step)
            if step not in ("#forward", "#back", "#mark-points", "#finish-marking"):
                times.append(taken)
    return times


def _measure(playwright: Playwright, url: str, path: Path) -> None:
    profile = path.with_name("profile")
    with visit(playwright, profile, f"{url}#place=games") as page:
        start_ms(page.context, url)  # Later starts have the snapshot.
        empty = median(start_ms(page.context, url) for _ in range(_ROUNDS))
    with visit(playwright, profile, f"{url}#place=games") as page:
        meter = Meter(page)
        print("  import:", import_file(page, meter, path, "#import-analyse", "#study-list li"))
        page.evaluate(TIME_CLICK, "#first")
        steps = [page.evaluate(TIME_CLICK, step) for step in ["#forward"] * 15 + ["#back"] * 15]
        print("  step:", summary(steps))
        before, edits = meter.cpu_seconds(), _edit(page)
        cpu = 1000 * (meter.cpu_seconds() - before) / (2 * len(edits))
        print(f"  edit: {summary(edits)}; {cpu:.0f} ms of CPU a click; at most {meter.peak} MB")
        page.wait_for_function(_SAVED)
    with visit(playwright, profile, f"{url}#place=games") as page:
        full = median(start_ms(page.context, url) for _ in range(_ROUNDS))
        print(f"  Play starts in {full:.0f} ms, against {empty:.0f} ms before")
        reopening = []
        for _ in range(3):
            page.goto("about:blank")
            page.goto(f"{url}#place=games")
            page.wait_for_selector("html[data-state=ready]")
            started = time.perf_counter()
            page.evaluate("document.getElementById('go-analyse').click()")
            page.wait_for_selector(".drawing .note")
            reopening.append(1000 * (time.perf_counter() - started))
        print("  reopen:", summary(reopening), flush=True)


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
