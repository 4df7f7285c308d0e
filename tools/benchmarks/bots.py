"""How long Bots keeps a student waiting: for a first move, after an edit, and for every line."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools import DIST, chromium
from tools.benchmarks.page import NOTE_READY, PAGES_MAX_AGE
from tools.server import SiteServer

ROUNDS = 5

# Presses a button, and gives the milliseconds until the frame in which the selector matches.
_PRESS = """([button, selector]) => new Promise((resolve) => {
    const pressed = performance.now();
    document.getElementById(button).click();
    const watch = () => requestAnimationFrame(() =>
        document.querySelector(selector) ? resolve(performance.now() - pressed) : watch());
    watch();
})"""


def press_ms(page: Page, button: str, until: str) -> float:
    return float(page.evaluate(_PRESS, [button, until]))


def one_visit(context: BrowserContext, url: str) -> dict[str, float]:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]")
    times = {"The page's start": float(page.evaluate("window.readyAt"))}
    page.wait_for_timeout(3_000)  # The engine's worker starts meanwhile.
    page.evaluate("document.getElementById('go-bots').click()")
    page.wait_for_selector("#bot-run")
    times["Run, as soon as Bots opens"] = press_ms(page, "bot-run", "[data-stone]")

    page.click(".cm-content")
    for key in ("ControlOrMeta+a", "Backspace"):
        page.keyboard.press(key)
    page.keyboard.insert_text("def move(game):\n    return 'b2'")
    times["Run, after an edit"] = press_ms(page, "bot-run", "[data-point=b2][data-stone]")
    press_ms(page, "bot-delete", "#news:not([hidden])")

    page.select_option("#bot-step", "minimax")
    press_ms(page, "bot-solution-open", "html")
    times["The check of the minimax step"] = press_ms(page, "bot-check", "#status[data-over]")
    press_ms(page, "bot-delete", "html")
    page.close()
    return times


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as profile,
        sync_playwright() as playwright,
        SiteServer(DIST, prefix="/inarow/", max_age=PAGES_MAX_AGE) as site,
    ):
        context = playwright.chromium.launch_persistent_context(
            Path(profile), executable_path=chromium.find(playwright)
        )
        context.add_init_script(NOTE_READY)
        first = context.new_page()
        first.goto(site.url)
        first.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        first.close()
        visits = [one_visit(context, site.url) for _ in range(ROUNDS)]
        context.close()
    for name in visits[0]:
        times = [visit[name] for visit in visits]
        print(f"{name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
