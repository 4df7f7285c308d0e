"""What 10,000 kept games cost: the time to open their list, and the time to start."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from inarow.app.documents.days import local_day
from inarow.app.documents.game import GameDocument
from inarow.app.documents.profile import Profile
from inarow.app.storage.backup import write_backup
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.versions import Version
from inarow.game import GOMOKU
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from tools import DIST, chromium
from tools.benchmarks.page import NOTE_READY, ROUNDS, start_ms
from tools.self_play import self_play
from tools.server import SiteServer

COUNT = 10_000

_TIME_LIST = """async () => {
    const started = performance.now();
    const until = async (test) => {
        while (!test()) await new Promise((resolve) => setTimeout(resolve, 2));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - started;
    };
    document.getElementById("go-games").click();
    const shown = await until(() => document.querySelector("#game-list li"));
    const search = document.getElementById("search");
    search.value = "owl";
    search.focus();
    search.dispatchEvent(new Event("input"));
    const count = document.getElementById("game-count");
    return [shown, (await until(() => count.innerText.includes("1,250"))) - shown];
}"""


def backup(count: int) -> bytes:
    games = [Contest(self_play(GOMOKU, range(1, 4), seed)) for seed in range(20)]
    rows: dict[str, str] = {}
    for number in range(count):
        game = GameDocument(f"{number:012x}", games[number % 20], Opponent(str(number % 8 + 1)))
        begun = 1.7e9 + 3600 * number
        game = replace(game, kept=True, final=True, begun=begun, ended=begun, date=local_day(begun))
        rows |= Version.of(GAMES, GAMES.write(game, None)).rows
    return write_backup(Profile(), rows).encode()


def restore(page: Page, url: str, count: int = COUNT) -> float:
    page.goto(f"{url}#place=games")
    page.click("#open-import")
    data, started = backup(count), time.perf_counter()
    page.set_input_files(
        "#import-file", {"name": "b.json", "mimeType": "text/plain", "buffer": data}
    )
    page.get_by_text(f"{count:,} games added").wait_for(timeout=300_000)
    return time.perf_counter() - started


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        sync_playwright() as playwright,
        SiteServer(DIST) as site,
    ):
        path = chromium.find(playwright)
        launch = playwright.chromium.launch_persistent_context
        empty, full = (launch(Path(scratch) / name, executable_path=path) for name in "ab")
        for profile in (empty, full):
            profile.add_init_script(NOTE_READY)
            profile.pages[0].goto(site.url)
            profile.pages[0].wait_for_selector("html[data-offline=ready]")
        print(f"Restoring {COUNT:,} games: {restore(full.pages[0], site.url):.1f} s")
        for profile in (empty, full):
            profile.pages[0].goto("about:blank")

        starts = [[start_ms(profile, site.url) for profile in (empty, full)] for _ in range(ROUNDS)]
        print(
            "Start: {:.0f} ms with no games, {:.0f} ms with them".format(
                *map(median, zip(*starts, strict=True))
            )
        )
        times = []
        for _ in range(ROUNDS):
            page = full.new_page()
            page.goto(site.url)
            page.click("html[data-state=ready] [data-point=b2]")
            page.wait_for_selector("[data-stone=white]")
            page.click("#undo")
            times.append(page.evaluate(_TIME_LIST))
            page.close()
        shown, whole = zip(*times, strict=True)
        print(f"List shown: median {median(shown):.0f} ms, worst {max(shown):.0f} ms")
        print(f"The first search takes {median(whole):.0f} ms")


if __name__ == "__main__":
    main()
