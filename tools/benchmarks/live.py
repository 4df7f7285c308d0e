"""What a live game costs, with a relay on loopback: time for a move to arrive, events and bytes."""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tools import chromium
from tools.local_relay import LocalRelay, Watcher
from tools.server import SiteServer
from tools.site.assemble import build_site

_GAME = "h8 i9 j8 i8 i7 g9 h6 g5 h7 h9 j9 f9 e9 g7 j7 k7 j6 j5 g8 f8 k6 i6 l6 m6 l5 m4 k8 l9 l7 m8"
_PAUSE_MS = 300

# The two pages share no clock but the computer's. A stone counts once its frame has been painted.
_NOTE_TIMES = """window.times = {};
addEventListener("click", ({ target }) => (times[target.dataset.point] = Date.now()), true);
new MutationObserver((changes) => changes.forEach(({ target }) =>
    requestAnimationFrame(() => setTimeout(() => (times[target.dataset.point] ??= Date.now())))
)).observe(document, { subtree: true, attributeFilter: ["data-stone"] })"""


def _open(browser: Browser, address: str, button: str) -> Page:
    page = browser.new_context().new_page()
    page.set_default_timeout(120_000)
    page.add_init_script(_NOTE_TIMES)
    page.goto(address)
    page.wait_for_selector("html[data-offline=ready]")
    page.click(button)
    return page


def _play(browser: Browser, site: str) -> list[int]:
    """Return the milliseconds from each click until its stone is on the friend's board."""
    host = _open(browser, f"{site}#vs=live", "#invite")
    guest = _open(
        browser, host.get_attribute("[data-invitation]", "data-invitation") or "", "#join"
    )
    host.wait_for_selector("#invitation-qr", state="hidden")
    delays = []
    for index, point in enumerate(_GAME.split()):
        mover, friend = (guest, host) if index % 2 else (host, guest)
        mover.wait_for_timeout(_PAUSE_MS)
        mover.click(f"[data-point={point}]")
        mover.wait_for_timeout(_PAUSE_MS)  # Polling the friend's page would slow it down.
        friend.wait_for_selector(f"[data-point={point}][data-stone]")
        friend.wait_for_timeout(50)
        delays.append(friend.evaluate(f"times.{point}") - mover.evaluate(f"times.{point}"))
    return delays


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, LocalRelay() as relay, sync_playwright() as tool:
        build_site(site := Path(folder) / "site", relays=[relay.url])
        with SiteServer(site) as server, closing(Watcher(relay)) as watcher:
            delays = _play(chromium.launch(tool), server.url)
            events = watcher.so_far()
        on_demand = dict(each for each in server.sent if each[0].startswith(("live-", "relays-")))
    size = sum(len(json.dumps(event, separators=(",", ":"))) for event in events)
    print(f"A move arrives in {median(delays):.0f} ms (median), and at worst in {max(delays)} ms.")
    print(f"{len(delays)} moves took {len(events)} events and {size / 1000:.0f} kB on each relay.")
    print(f"The first Invite or Join downloads {sum(on_demand.values()) / 1000:.0f} kB.")


if __name__ == "__main__":
    main()
