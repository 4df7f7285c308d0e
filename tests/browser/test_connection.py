"""A connection that drops and comes back."""

import threading
from collections import Counter
from http import HTTPStatus

import pytest
from playwright.sync_api import expect

from inarow.cli.server import Handler

WASM = "pyodide.asm.wasm.xz"
HALF = 930_000


@pytest.fixture
def cut():
    """The event that drops the connections which the server is holding."""
    yield (event := threading.Event())
    event.set()


def short(name):
    return name.rpartition("/")[2].partition("-")[0]


def fetched(server):
    return Counter(short(name) for name, _ in server.sent)


def fail_to_install(visitor, server, cut, name):
    """Open the page, stop its clock, and drop the connection that is fetching this file."""

    def drop(_body):
        cut.wait()
        raise ConnectionAbortedError

    server.faults[name] = drop
    visitor.page.clock.install(time=0)
    visitor.open("#size=3")
    visitor.page.clock.pause_at(3600)
    with visitor.page.expect_console_message(lambda message: "offline" in message.text):
        cut.set()
    server.faults.clear()


@pytest.mark.parametrize("name", ["sw.js", "weights"])
def test_the_offline_copy_is_made_when_the_connection_returns(visitor, server, cut, name):
    fail_to_install(visitor, server, cut, name)
    visitor.context.set_offline(True)
    visitor.context.set_offline(False)
    visitor.wait_until_cached()
    server.stop()
    visitor.page.clock.resume()
    visitor.page.goto("about:blank")
    visitor.open("#vs=7&you=black").click("h8")
    visitor.expect_stones(2)


def test_the_offline_copy_is_finished_after_a_wait_with_only_what_it_lacks(visitor, server, cut):
    fail_to_install(visitor, server, cut, "weights")
    server.sent.clear()
    visitor.page.clock.fast_forward(5_000)
    visitor.wait_until_cached()
    assert fetched(server).keys() - {"sw.js"} == {"weights"}


def test_a_file_that_the_offline_copy_has_lost_is_tried_again_too(visitor, server, cut):
    visitor.open("#size=3").wait_until_cached()
    assert visitor.spoil_cache("/weights-", evict=True) == 1
    visitor.page.goto("about:blank")
    fail_to_install(visitor, server, cut, "weights")
    visitor.page.clock.fast_forward(5_000)
    visitor.wait_until_cached()


class Ranges(Handler):
    """Answers a request for the end of a file, as GitHub Pages does."""

    def do_GET(self):  # noqa: N802 - the standard library's name
        if not (wanted := self.headers["Range"]):
            super().do_GET()
            return
        name, start = self.path.removeprefix(self.server.prefix), int(wanted[6:-1])
        body = self.server.content(name)
        self.send_response(HTTPStatus.PARTIAL_CONTENT)
        self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        self.server.on_sent(name, len(body) - start)
        self.wfile.write(body[start:])


def break_the_load(visitor, server, cut, spoil=bytes):
    """Open the page, and drop the connection once it has all else and half of the wasm."""

    class Halfway(Handler):
        def do_GET(self):  # noqa: N802 - the standard library's name
            if not self.path.endswith(WASM):
                super().do_GET()
                return
            body = server.content(self.path.removeprefix(server.prefix))
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(spoil(body[:HALF]))
            cut.wait()

    server.RequestHandlerClass, server.max_age = Halfway, 600
    server.faults["sw.js"] = lambda body: None  # What it fetches is not the page's doing.
    progress = visitor.open("#moves=h8", state="loading").page.locator("#progress")
    visitor.page.wait_for_function("bar => bar.value > 0.6", arg=progress.element_handle())
    cut.set()
    expect(visitor.alert).to_contain_text("The download failed")
    server.sent.clear()


def retry(visitor, server, handler):
    """Return how many bytes of the wasm it took to start."""
    server.RequestHandlerClass = handler
    visitor.button("Retry").click()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    return sum(size for name, size in server.sent if name.endswith(WASM))


def test_retry_fetches_only_what_has_not_arrived(visitor, server, cut):
    break_the_load(visitor, server, cut)
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    assert retry(visitor, server, Ranges) < 1.25 * HALF
    assert not fetched(server).keys() & {"app", "stdlib"}
    assert visitor.spoil_cache(r"\.part$", evict=True) == 0


def test_retry_works_with_a_server_that_sends_only_whole_files(visitor, server, cut):
    break_the_load(visitor, server, cut)
    retry(visitor, server, Handler)
    assert fetched(server)[WASM] == 1


def test_retry_works_if_the_half_that_arrived_is_damaged(visitor, server, cut):
    break_the_load(visitor, server, cut, spoil=lambda half: half[:9_000] + bytes(9) + half[9_009:])
    assert retry(visitor, server, Ranges) > 2 * HALF
