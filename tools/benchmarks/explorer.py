"""What a large collection costs in Chromium: importing, reopening, exploring and searching."""

import tempfile
from argparse import ArgumentParser
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from inarow.game import GOMOKU
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.symmetry import symmetries
from tools import DIST
from tools.benchmarks.studies import Meter, Stopwatch, import_file, summary, visit
from tools.server import SiteServer

_PLAYERS = 6_000
_EVENTS = 3_000

# The page waits for a pause in the typing. This time begins after that pause.
_TIME_SEARCH = """(query) => new Promise((resolve) => {
    const later = window.setTimeout;
    window.setTimeout = (search) => {
        window.setTimeout = later;
        return later(() => {
            const started = performance.now();
            search();
            requestAnimationFrame(() => later(() => resolve(performance.now() - started)));
        });
    };
    const box = document.getElementById("game-query");
    box.focus();
    box.value = query;
    box.dispatchEvent(new Event("input"));
})"""


def database(games: int) -> bytes:
    """Return a RIF file of games that share their openings, in every orientation.

    Its native names make Python use two bytes for every character of a text that has one of them.
    """
    random = Random(1)
    near = sorted(GOMOKU.points(), key=GOMOKU.centre.distance)[:121]
    names = [{point: str(way.apply(GOMOKU, point)) for point in near} for way in symmetries(GOMOKU)]
    rows = ["<database>"]
    rows += (
        f'<player id="{n}" name="Name{n % 97}" surname="Player{n}" native_name="棋手{n}"/>'
        for n in range(_PLAYERS)
    )
    rows += (
        f'<tournament id="{n}" name="Cup {n}" start="{1990 + n % 35}-05-{n % 28 + 1:02}"/>'
        for n in range(_EVENTS)
    )
    for number in range(games):
        line = list(random.choice(NAMED_OPENINGS).moves())
        free = [point for point in near if point not in line]
        line += (free.pop(min(int(random.expovariate(0.7)), 20)) for _ in range(9))
        line += random.sample(free, random.randint(5, 60))
        rows.append(
            f'<game id="{number}" tournament="{random.randrange(_EVENTS)}" '
            f'black="{random.randrange(_PLAYERS)}" white="{random.randrange(_PLAYERS)}" '
            f'bresult="{random.choice(("1", "1", "0", "0", "0.5"))}">'
            f"<move>{' '.join(map(random.choice(names).__getitem__, line))}</move></game>"
        )
    return "\r\n".join([*rows, "</database>", ""]).encode()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=150_000)
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        SiteServer(DIST) as site,
    ):
        path, profile = Path(scratch) / "games.rif", Path(scratch) / "profile"
        path.write_bytes(database(games))
        print(f"{games:,} games, {path.stat().st_size / 1e6:.0f} MB")
        with visit(playwright, profile, f"{site.url}#place=games") as page:
            meter = Meter(page)
            print("import:", import_file(page, meter, path, "#import-collection", "#next-moves li"))
            page.reload()
            page.wait_for_selector("#next-moves li")
        with visit(playwright, profile, f"{site.url}#place=games") as page:
            meter, watch = Meter(page), Stopwatch(page)
            reopening = watch.until("location.hash = 'place=explorer'", "#next-moves li")
            print("reopen:", summary([reopening]))
            steps = ["#next-moves button"] * 20 + ["#back"] * 20
            print("a position:", summary(list(map(watch.click, steps))))
            queries = ("player12", "2019", "kagetsu", "cup 77", "name5 d4", "棋手12")
            print("a search:", summary([watch.script(_TIME_SEARCH, query) for query in queries]))
            print(f"at most {meter.peak} MB")


if __name__ == "__main__":
    main()
