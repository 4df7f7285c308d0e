"""What a large library costs in Chromium: importing, reopening, stepping, editing and memory."""

import re
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import cast

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from inarow.game import Point
from inarow.records import renlib
from tools import DIST, chromium
from tools.benchmarks.page import NOTE_READY, start_ms
from tools.server import SiteServer

_ROUNDS = 5
_CASES = ((200_000, False), (2_000_000, False), (2_000_000, True))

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


def renderer_figures(context: BrowserContext) -> tuple[float, int]:
    """Return the CPU seconds of the busiest renderer, and its peak memory in MB. Needs Linux."""
    session = cast("Browser", context.browser).new_browser_cdp_session()
    every = session.send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max((p for p in every if p["type"] == "renderer"), key=lambda p: p["cpuTime"])
    status = Path(f"/proc/{busiest['id']}/status").read_text(encoding="ascii")
    return busiest["cpuTime"], int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024


def import_file(page: Page, path: Path, button: str, done: str) -> str:
    """Choose a file on the Games screen and press a button, and say what that took."""
    page.click("#open-import")
    before, started = renderer_figures(page.context)[0], time.perf_counter()
    page.set_input_files("#import-file", path)
    page.click(button, timeout=900_000)
    page.wait_for_selector(done, state="attached", timeout=900_000)
    page.evaluate(TIME_CLICK, "#status")
    seconds, (cpu, peak) = time.perf_counter() - started, renderer_figures(page.context)
    return f"{seconds:.1f} s ({cpu - before:.1f} s of CPU), at most {peak} MB"


def summary(milliseconds: list[float]) -> str:
    return f"median {median(milliseconds):.0f} ms, worst {max(milliseconds):.0f} ms"


def _edit(page: Page) -> list[float]:
    """Add a move, delete it, undo that, reorder the first fork's variations, and mark a point."""
    times = []
    for column in "abcde":
        page.click("#first")
        steps = ["#forward", "#forward", f"[data-point={column}1]", "#cut", "#undo-edit", "#back"]
        steps += ["#move-down", "#mark-points", f"[data-point={column}2]", "#finish-marking"]
        for step in steps:
            taken = page.evaluate(TIME_CLICK, step)
            if step not in ("#forward", "#back", "#mark-points", "#finish-marking"):
                times.append(taken)
    return times


def _measure(context: BrowserContext, url: str, path: Path) -> None:
    context.add_init_script(NOTE_READY)
    page = context.pages[0]
    page.goto(f"{url}#place=games")
    page.wait_for_selector("html[data-offline=ready]")
    empty = median(start_ms(context, url) for _ in range(_ROUNDS))
    page.reload()
    print("  import:", import_file(page, path, "#import-analyse", "#study-list li"))
    page.click("#first")
    steps = [page.evaluate(TIME_CLICK, step) for step in ["#forward"] * 15 + ["#back"] * 15]
    print("  step:", summary(steps))
    print("  edit:", summary(_edit(page)))
    page.wait_for_function(_SAVED)
    print(f"  peak memory after all that: {renderer_figures(context)[1]} MB")
    page.goto("about:blank")
    full, reopening = median(start_ms(context, url) for _ in range(_ROUNDS)), []
    print(f"  Play starts in {full:.0f} ms, against {empty:.0f} ms before")
    for _ in range(3):
        page.goto(url)
        page.wait_for_selector("html[data-state=ready]")
        started = time.perf_counter()
        page.evaluate("document.getElementById('go-analyse').click()")
        page.wait_for_selector(".drawing .note")
        reopening.append(1000 * (time.perf_counter() - started))
        page.goto("about:blank")
    print("  reopen:", summary(reopening), flush=True)


def main() -> None:
    with sync_playwright() as playwright, SiteServer(DIST) as site:
        for moves, labelled in _CASES:
            with tempfile.TemporaryDirectory() as scratch:
                path = Path(scratch) / "openings.lib"
                path.write_bytes(opening_library(moves, labelled=labelled))
                print(f"{moves:,} moves{', each with a label' * labelled}")
                context = playwright.chromium.launch_persistent_context(
                    Path(scratch) / "profile", executable_path=chromium.find(playwright)
                )
                _measure(context, site.url, path)
                context.close()


if __name__ == "__main__":
    main()
