"""Times Rank fifth moves and Best moves to a fixed depth in Chromium, on all cores and on one."""

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import geometric_mean
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

from inarow.game import Game, Rule, Rules
from inarow.game.named_openings import NAMED_OPENINGS
from tools import DIST, chromium
from tools.server import SiteServer

_RENJU = Rules(rule=Rule.RENJU)
_CORES = b"navigator.hardwareConcurrency"


class Tool(NamedTuple):
    button: str
    stones: int
    depth: int


_TOOLS = (Tool("fifth-moves", stones=4, depth=19), Tool("start-live", stones=5, depth=21))

_WATCH = """async ({button, depth}) => {
    const started = performance.now(), heading = document.getElementById("choices-heading");
    const elapsed = () => (performance.now() - started) / 1000;
    let [shown, changed] = ["", 0];
    document.getElementById(button).click();
    for (let reached = 0; reached < depth; ) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        reached = /Depth: (\\d+)/.exec(heading.textContent)?.[1] ?? 0;
        if (heading.textContent !== shown) [shown, changed] = [heading.textContent, elapsed()];
        if (elapsed() > 15 || elapsed() > changed + 3) return null;
    }
    const rows = [...document.querySelectorAll("#choices button")];
    const moves = rows.map((row) => row.lastElementChild.textContent.split(" ")[0]);
    return [elapsed(), moves];
}"""


class Timing(NamedTuple):
    seconds: float
    moves: list[str]


def positions(stones: int, seed: int) -> Iterator[Game]:
    """Yield Renju openings, each with a few random moves near the centre."""
    random = Random(seed)
    for opening in random.sample(NAMED_OPENINGS, len(NAMED_OPENINGS)):
        game = Game(_RENJU, opening.moves())
        while len(game.stones) < stones:
            near = (p for p in game.legal_points() if _RENJU.centre.distance(p) <= 2)
            game = game.play(random.choice(sorted(near)))
        yield game


class OneCoreServer(SiteServer):
    """Serves a site whose workers believe that there is only one core."""

    def content(self, name: str) -> bytes | None:
        body = super().content(name)
        return body.replace(_CORES, b"1") if body and name.startswith("worker") else body


def watch(page: Page, url: str, game: Game, tool: Tool) -> Timing | None:
    """Time the tool until it shows its depth. Return None if it ends first, or takes too long."""
    page.goto(f"{url}#rule=renju&moves={''.join(map(str, game.moves))}")
    expect(page.locator("[data-stone]")).to_have_count(len(game.stones))
    page.click("#go-analyse")
    page.wait_for_selector(f"#{tool.button}")
    found = page.evaluate(_WATCH, tool._asdict())
    page.click("#stop")
    return Timing(*found) if found else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with sync_playwright() as playwright, SiteServer(DIST) as site, OneCoreServer(DIST) as alone:
        browser = chromium.launch(playwright)
        pages = [(browser.new_page(service_workers="block"), each.url) for each in (alone, site)]
        for tool in _TOOLS:
            first, *games = islice(positions(tool.stones, arguments.seed), 1 + arguments.positions)
            for page, url in pages:  # This starts the workers, which is not timed.
                watch(page, url, first, tool)
            ratios = []
            for game in games:
                one, every = (watch(page, url, game, tool) for page, url in pages)
                if one and every:
                    ratios.append(every.seconds / one.seconds)
                    same = f"{len({*one.moves} & {*every.moves})} of {len(one.moves)} moves agree"
                    print(*game.moves, f"{every.seconds:.1f} s against {one.seconds:.1f}; {same}")
            ratio = geometric_mean(ratios)
            print(f"{tool.button}: {ratio:.2f} of one core's time, in {len(ratios)} positions")


if __name__ == "__main__":
    main()
