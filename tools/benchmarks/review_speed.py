"""Measures how long a review of a 40-move game takes in Chromium, from the click on Review."""

from collections.abc import Iterator
from itertools import count, islice
from statistics import median

from playwright.sync_api import sync_playwright

from inarow.game import GOMOKU, Game
from inarow.game.contest import Contest
from inarow.records.links.link import Link, make_link
from tools import DIST, chromium
from tools.self_play import self_play
from tools.server import SiteServer

GAMES = 8

_TIME_REVIEW = """async () => {
    const started = performance.now();
    document.getElementById("review").click();
    const until = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((r) => setTimeout(r, 10));
        return (performance.now() - started) / 1000;
    };
    const steps = ["#remark:not(:empty)", "#moments > *", "#cancel-review[hidden]"];
    const selectors = steps.map((selector) => `[data-screen=analyse] ${selector}`);
    return Promise.all(selectors.map(until));
}"""


def finished_games(lengths: range) -> Iterator[Game]:
    games = (self_play(GOMOKU, range(2, 6), seed) for seed in count())
    return (game for game in games if len(game.moves) in lengths)


def main() -> None:
    games = list(islice(finished_games(range(39, 43)), GAMES))
    with sync_playwright() as playwright, SiteServer(DIST) as server:
        page = chromium.launch(playwright).new_page()
        page.goto(server.url)
        page.click("[data-point=b2]")
        page.wait_for_selector("html[data-offline=ready] [data-stone=white]")
        times = []
        for game in games:
            page.goto(server.url + make_link(Link(Contest(game))))
            page.wait_for_selector("#review:not([hidden])")
            times.append(page.evaluate(_TIME_REVIEW))
    steps = ("First sentence", "Provisional advice", "Complete")
    for step, seconds in zip(steps, zip(*times, strict=True), strict=True):
        print(f"{step}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
