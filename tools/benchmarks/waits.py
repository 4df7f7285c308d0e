"""How long a player waits after the start, with little and with much to work on.

Each wait is the first of its kind in a return visit, on a phone's screen. The page's thread is
slowed 4 times. Chromium cannot slow a worker, so hints, reviews and readers run at full speed.
"""

import tempfile
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, sync_playwright

from inarow.game import Game
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.links.link import Link, make_link
from tools import DIST
from tools.benchmarks import library
from tools.benchmarks.review_speed import finished_games
from tools.benchmarks.studies import opening_library, visit
from tools.server import SiteServer

_SLOWDOWN = 4
_SETTLING_MS = 2_000  # A person looks first, and meanwhile the worker starts.

# From the last click or typing until the frame in which the selector matches has been painted.
_NOTE_SHOWN = """([selector, text]) => {
    let started;
    for (const type of ["click", "input"])
        addEventListener(type, (event) => (started = event.timeStamp), true);
    const isThere = () =>
        [document, document.getElementById("bot-editor").shadowRoot].some((root) =>
            root?.querySelector(selector)?.textContent.includes(text));
    window.shown = new Promise((resolve) => {
        const done = () => resolve(performance.now() - started);
        const look = () =>
            started && isThere()
                ? requestAnimationFrame(() => setTimeout(done))
                : setTimeout(look, 10);
        look();
    });
}"""


class Size(NamedTuple):
    kept_games: int
    moves_of_a_game: range
    moves_of_a_library: int


SIZES = {"small": Size(16, range(9, 21), 200), "large": Size(10_000, range(39, 43), 200_000)}


class Wait(NamedTuple):
    name: str
    link: str
    controls: str
    """The ids of the controls to use, in order. The last one begins the wait."""
    until: str
    given: str | Path = ""
    """What is given to a control that is no button."""
    saying: str = ""
    """A text that the element has to have."""


def waits(game: Game, file: Path, kept_games: int) -> Iterator[Wait]:
    ended, middle = make_link(Link(Contest(game))), game.rewind(len(game.moves) // 2)
    playing = make_link(Link(Contest(middle), Opponent.LEVEL_5, you=middle.turn))
    yield Wait("Learn", playing, "go-learn", "[data-lesson]")
    yield Wait("A lesson", "#place=learn", "next-step", "[data-screen=lesson]")
    yield Wait("Puzzles", "#place=learn", "open-puzzles", "[data-screen=puzzle]")
    yield Wait("Progress", "#place=learn", "open-progress", "#animals li")
    yield Wait("Analyse", playing, "go-analyse", "#move-list button")
    yield Wait("Bots", playing, "go-bots", ".cm-content")
    yield Wait("Games", playing, "go-games", "#game-list li")
    owls = f"{kept_games // 8:,} games"
    yield Wait("A search of Games", "#place=games", "search", "#game-count", "owl", owls)
    yield Wait("A hint", playing, "hint", "#status:not([data-thinking]) + #remark:not(:empty)")
    yield Wait("A review", ended, "review", "[data-screen=analyse] #cancel-review[hidden]")
    read, opened = "#import-found:not([hidden])", "#move-list button"
    yield Wait("Reading a file", "#place=games", "open-import import-file", read, file)
    yield Wait("Opening it", "#place=games", "open-import import-file import-analyse", opened, file)


def _use(page: Page, control: str, given: str | Path) -> None:
    element = page.locator(f"#{control}")
    match element.get_attribute("type"):
        case "file":
            element.set_input_files(given)
        case "search":
            element.fill(str(given))
        case _:
            element.click()


def time_wait(page: Page, url: str, wait: Wait) -> float:
    page.goto("about:blank")
    page.goto(url + wait.link)
    page.wait_for_selector("html[data-state=ready][data-offline=ready]")
    *before, last = wait.controls.split()
    for control in before:
        _use(page, control, wait.given)
    page.wait_for_selector(f"#{last}", state="attached" if last == "import-file" else "visible")
    page.wait_for_timeout(_SETTLING_MS)
    session = page.context.new_cdp_session(page)
    page.evaluate(_NOTE_SHOWN, [wait.until, wait.saying])
    session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    _use(page, last, wait.given)
    milliseconds = float(page.evaluate("shown"))
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return milliseconds


def measure(playwright: Playwright, url: str, size: Size, rounds: int) -> dict[str, list[float]]:
    """Each round has another game, since a review is kept."""
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, visit(playwright, Path(scratch), url) as page:
        page.set_viewport_size({"width": 360, "height": 640})
        file = Path(scratch) / "openings.lib"
        file.write_bytes(opening_library(size.moves_of_a_library, labelled=False))
        library.restore(page, url, size.kept_games)
        for game in islice(finished_games(size.moves_of_a_game), rounds):
            for wait in waits(game, file, size.kept_games):
                times[wait.name].append(time_wait(page, url, wait))
    return times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with sync_playwright() as playwright, SiteServer(DIST) as site:
        for name, size in SIZES.items():
            for wait, times in measure(playwright, site.url, size, rounds).items():
                print(f"{wait}, {name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
