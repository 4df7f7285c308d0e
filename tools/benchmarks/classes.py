"""How long a class of 25 bots takes in the page, and how much memory. It needs Linux."""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from inarow.bots.path import PathStep
from inarow.bots.source import make_bot_link
from inarow.game import GOMOKU
from tools import DIST
from tools.benchmarks.page import PAGES_MAX_AGE
from tools.benchmarks.studies import Meter, visit
from tools.server import SiteServer

STUDENTS = 25
ENDLESS = "def move(game):\n    while True:\n        pass\n"
HOG = "def move(game):\n    kept = []\n    while True:\n        kept.append(b'x' * 1_000_000)\n"
PLAYOUTS = """\
import random, time

def move(game):
    started, count = time.perf_counter(), 0
    while time.perf_counter() - started < 3:
        playout, count = game, count + 1
        while not playout.outcome:
            playout = playout.play(random.choice(playout.legal_points()))
    print(f"Random playouts a second on 15x15: {count / 3:.0f}")
    return "h8"
"""


def playouts(page: Page, url: str) -> None:
    page.goto(url + make_bot_link("Playouts", PLAYOUTS, GOMOKU))
    page.click("#bot-allow")
    print(page.locator("#bot-console", has_text="second").inner_text().strip())


def hand_in(page: Page) -> None:
    """The two faulty bots come late in the list, so that they run with the most others loaded."""
    kinds = cycle(step.solution() for step in list(PathStep)[:6])
    sources = [*islice(kinds, STUDENTS - 2), ENDLESS, HOG]
    links = (make_bot_link(f"Bot {n:02}", source, GOMOKU) for n, source in enumerate(sources, 1))
    page.click("#bot-class")
    page.fill("#class-links", "\n".join(links))
    page.keyboard.press("Tab")
    page.click("#class-allow")


def run(page: Page, name: str, button: str) -> None:
    meter, started = Meter(page), time.perf_counter()
    before = meter.cpu_seconds()
    page.click(button)
    page.wait_for_selector("#class-stop")
    page.wait_for_selector("#class-stop", state="hidden")
    seconds, cpu = time.perf_counter() - started, meter.cpu_seconds() - before
    print(f"{name}: {seconds:.0f} s, {cpu:.0f} s of processor time, at most {meter.peak} MB")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
        SiteServer(DIST, prefix="/inarow/", max_age=PAGES_MAX_AGE) as site,
        visit(playwright, Path(profile), site.url) as page,
    ):
        playouts(page, site.url)
        hand_in(page)
        run(page, "A round robin of two games a pair", "#class-play")
        run(page, "Check all, at five steps", "#class-check")


if __name__ == "__main__":
    main()
