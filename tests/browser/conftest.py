import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Visitor
from tools import DIST, chromium
from tools.local_relay import LocalRelay
from tools.server import SiteServer
from tools.site.assemble import build_site

expect.set_options(timeout=60_000)  # Only a failure waits this long.


class FaultyServer(SiteServer):
    """`faults` maps the start of a file's name to a function that spoils its content."""

    faults: dict

    def content(self, name):
        body = super().content(name)
        for start, spoil in self.faults.items():
            if name.rpartition("/")[2].startswith(start):
                return spoil(body)
        return body

    def handle_error(self, request, client_address):
        """A fault may drop the connection, which is no news."""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def server():
    with FaultyServer(DIST, prefix="/games/inarow/") as server:
        server.faults = {}
        yield server


@pytest.fixture(scope="session")
def live_site(tmp_path_factory):
    """The folder of a site with live games, and its two relays, which are on loopback."""
    folder, relays = tmp_path_factory.mktemp("live") / "site", (LocalRelay(), LocalRelay())
    build_site(folder, relays=[relay.url for relay in relays])
    return folder, relays


@pytest.fixture
def relays(live_site):
    first, second = live_site[1]
    with first, second:
        yield first, second


@pytest.fixture
def new_visitor(browser, server):
    """Each has a profile of its own. None may meet an error, an alert() or another origin."""
    visitors = []

    def make(**options):
        visitors.append(Visitor(browser.new_context(**options), server.url))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.context.close()
    mishaps = [mishap for visitor in visitors for mishap in visitor.mishaps]
    assert not mishaps, "\n".join(mishaps)


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def hold_back(server):
    """Once this is called, the runtime does not arrive until the event that it returns is set."""
    release = threading.Event()

    def hold():
        server.faults["pyodide.asm.wasm"] = lambda body: release.wait() and body
        return release

    yield hold
    release.set()
