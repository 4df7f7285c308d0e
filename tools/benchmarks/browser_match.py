"""This site's top level against another build's, at equal time in Chromium.

A larger network can win natively and lose here, where each node costs more.
"""

import argparse
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tools import DIST, chromium
from tools.benchmarks.duel import Player, duel
from tools.benchmarks.in_browser import BrowserEngine
from tools.server import SiteServer


def _player(browser: Browser, site: Path, seconds: float) -> Player:
    with SiteServer(site) as server:
        page = browser.new_page()
        page.goto(server.url)
        page.wait_for_selector("html[data-state=ready]")
        return partial(BrowserEngine(server, page).move, seconds=seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the dist/ of a second checkout")
    parser.add_argument("--games", type=int, default=180)
    parser.add_argument("--ms", type=int, default=50, help="time for a move")
    arguments = parser.parse_args()
    if not (arguments.other / "index.html").is_file():
        parser.error(f"{arguments.other} has no index.html")

    with sync_playwright() as playwright:
        browser, seconds = chromium.launch(playwright), arguments.ms / 1000
        ours, theirs = (_player(browser, site, seconds) for site in (DIST, arguments.other))
        duel(f"Against {arguments.other}", ours, theirs, arguments.games)


if __name__ == "__main__":
    main()
