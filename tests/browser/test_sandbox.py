"""What a stranger's bot cannot do, in each browser. The other origin is a server of the test's."""

import json
from contextlib import closing

import pytest

from inarow.bots.source import make_bot_link
from inarow.game import TIC_TAC_TOE
from tests.browser.driving import ALREADY_TOLD_OF_STORAGE, Selenium
from tools import PYODIDE, other_browsers
from tools.local_relay import Watcher
from tools.server import SiteServer
from tools.site.runtime import shipped_pyodide

# Python hides JavaScript from a bot, but the isolation must not rest on that. So this runs in the
# page's own sandbox worker, as a bot would that had got all of JavaScript.
BREAK_OUT = """
const [report, NestedWorker] = [self.postMessage.bind(self), self.Worker];
const event = (target, good) => new Promise((yes, no) => {
    target.addEventListener(good, yes);
    target.addEventListener("error", no);
});
const nested = `fetch("${OTHER}", { mode: "no-cors" }).then(() => postMessage(1), reportError)`;
const attempts = {
    readGames: () => event(indexedDB.open("inarow:documents"), "success"),
    deleteGames: () => indexedDB.deleteDatabase("inarow:documents"),
    localStorage: () => localStorage.clear(),
    readCaches: async () => (await caches.has(CACHES[0])) || Promise.reject(),
    deleteCaches: async () => (await caches.delete(CACHES[0])) || Promise.reject(),
    files: () => navigator.storage.getDirectory(),
    page: () => document.body,
    fetch: () => fetch(OTHER, { mode: "no-cors" }),
    script: () => import(`${OTHER}script.js`),
    socket: () => event(new WebSocket(OTHER.replace("http", "ws")), "open"),
    events: () => event(new EventSource(OTHER), "open"),
    request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", OTHER, false);
        request.send();
    },
    nestedWorker: () => {
        const worker = new NestedWorker(`data:text/javascript,${encodeURIComponent(nested)}`);
        worker.onerror = (error) => error.preventDefault();
        return event(worker, "message");
    },
    harmless: () => 1,
};
(async () => caches.open("planted"))().catch(() => {});
const run = async ([name, attempt]) => (await attempt(), name);
Promise.allSettled(Object.entries(attempts).map(run)).then((results) =>
    report({ worked: results.flatMap(({ value }) => value ?? []) }));
"""
REACH_RELAY = """
const [report, NestedWorker] = [self.postMessage.bind(self), self.Worker];
const event = (target, good) => new Promise((yes, no) => {
    target.addEventListener(good, yes);
    target.addEventListener("error", (error) => no(error.preventDefault()));
});
const attempts = {
    socket: () => event(new WebSocket(RELAY), "open"),
    relaysWorker: () => {
        const worker = new NestedWorker(WORKER);
        worker.postMessage(JSON.stringify({ command: "keys" }));
        return event(worker, "message");
    },
    harmless: () => 1,
};
const run = async ([name, attempt]) => (await attempt(), name);
Promise.allSettled(Object.entries(attempts).map(run)).then((results) =>
    report({ worked: results.flatMap(({ value }) => value ?? []) }));
"""
ADD_TO_SANDBOX = """((code) => {
    const RealWorker = Worker;
    window.Worker = function (url, options) {
        if (!url.startsWith("data:")) return new RealWorker(url, options);
        const [head, source] = url.split(",");
        const worker = new RealWorker(`${head},${btoa(`${atob(source)}\\n{${code}}`)}`, options);
        worker.addEventListener("message", (event) => {
            if (!event.data.worked) return;
            event.stopImmediatePropagation();
            document.body.dataset.worked = event.data.worked;
        });
        window.Worker = RealWorker;
        return worker;
    };
})"""
MARKUP = "<img id=planted src=x>"
# Each digs its own way to JavaScript: making an object, and finding one.
JAVASCRIPT_FLOODS = (
    (
        "to_js, hoard = sys.modules['_pyodide_core'].to_js, []",
        "while True: hoard.append(to_js([0.5] * 10**6))",
    ),
    (
        "finder = next(each for each in sys.meta_path if hasattr(each, 'jsproxies'))",
        "make, hoard = finder.jsproxies['pyodide_js'].toPy, []",
        "while True: hoard.append(make.bind(None, 'x' * 10**7))",
    ),
)
CALLS_C = ("import _ctypes", "while True: _ctypes.call_function(1, ())")
USES_THE_ENGINE = (
    "import sys, time, inarow.api",
    "time.sleep(0.001), inarow.api.find_win(game, seconds=0.1)",
    "print(sys.modules['inarow.engine.board'].__file__)",
    "return 'a1'",
)
AT_A1 = "[data-point=a1][data-stone]"
FORFEITED = "#report[data-remark]"


class Listener(SiteServer):
    connections = 0

    def verify_request(self, request, client_address):
        self.connections += 1
        return True


@pytest.fixture(
    params=["chromium", *(pytest.param(n, marks=pytest.mark.slow) for n in ("firefox", "webkit"))]
)
def page(request):
    if request.param == "chromium":
        with request.getfixturevalue("browser").new_context() as context:
            context.set_default_timeout(120_000)
            yield context.new_page()
    else:
        with getattr(other_browsers, request.param)() as driver:
            yield Selenium(driver)


def test_a_bot_from_a_link_can_harm_only_itself(page, server, tmp_path):
    def wait(selector):
        page.wait_for_selector(selector, state="attached")

    def text(element_id):
        return page.evaluate(f"document.getElementById('{element_id}').textContent")

    def allow_seconds(seconds):
        page.evaluate(
            f"Object.assign(document.getElementById('bot-seconds'), {{ value: {seconds} }})"
            ".dispatchEvent(new Event('change'))"
        )

    def run(*lines, name="Stranger", until="#bot-traceback:not([hidden])"):
        source = "\n    ".join(["def move(game):", *lines])
        page.evaluate(f"location.hash = '{make_bot_link(name, source, TIC_TAC_TOE)}'")
        page.click("#bot-allow:not([hidden])")
        wait(until)
        return text("remark")

    page.goto(f"{server.url}#size=3")
    page.evaluate(ALREADY_TOLD_OF_STORAGE)
    page.click("html[data-state=ready] [data-point=b2]")
    wait("html[data-offline=ready] [data-stone]")
    caches = page.evaluate("caches.keys()")

    with Listener(tmp_path) as other:
        code = f"const [OTHER, CACHES] = {json.dumps([other.url, caches])};{BREAK_OUT}"
        page.evaluate(f"{ADD_TO_SANDBOX}({json.dumps(code)})")
        run("return 'a1'", until=f"body[data-worked] {AT_A1}")
        assert page.evaluate("document.body.dataset.worked") == "harmless"
        assert other.connections == 0

    remark = run(f"print({MARKUP!r})", f"raise ValueError({MARKUP!r})", name=MARKUP)
    for shown in (remark, *map(text, ("status", "bot-console", "bot-traceback", "bot-list"))):
        assert MARKUP in shown
    assert not page.evaluate("document.getElementById('planted') !== null")

    assert "memory" in run("hoard = []", "while True: hoard.append(bytearray(10**8))")
    assert "Read-only" in run("open('flood', 'wb')")
    assert "not permitted" in run("import os", "os.truncate('/app.zip', 2**31 - 1)")
    assert "too long" in run("open('a/' * 10**7)")
    for flood in JAVASCRIPT_FLOODS:
        assert "outside Python" in run("import sys", *flood, until=FORFEITED), flood
    # Only a Pyodide that ships untrimmed has that module.
    refusal = "outside Python" if shipped_pyodide() == PYODIDE else "_ctypes"
    assert refusal in run(*CALLS_C, until=FORFEITED)
    allow_seconds(60)  # On a busy machine, WebKit is slow to start the engine.
    run(*USES_THE_ENGINE, until=AT_A1)
    assert text("bot-console").endswith(".so\n")
    allow_seconds(1)
    assert "endless loop" in run("while True: print('flood' * 1000)")
    assert 0 < len(text("bot-console")) <= 20_000

    assert page.evaluate("caches.keys()") == caches
    assert page.evaluate("document.querySelector('.notices').innerText").strip() == ""
    page.click("#go-games")
    page.reload()
    page.click("#game-list li [value=open]")
    wait("html[data-screen=play] [data-point=b2][data-stone]")


def test_a_bot_cannot_reach_the_relay_that_a_live_game_uses(page, live_site, relays):
    with SiteServer(live_site[0]) as server, closing(Watcher(relays[0])) as watcher:
        page.goto(f"{server.url}#size=3&vs=live")
        page.evaluate(ALREADY_TOLD_OF_STORAGE)
        page.click("html[data-state=ready] #invite:not([hidden])")
        page.wait_for_selector("[data-invitation]")
        assert watcher.next()["pubkey"] in page.evaluate(
            "document.getElementById('invitation').value"
        )

        (worker,) = live_site[0].glob("relays-*.js")
        addresses = json.dumps([relays[0].url, server.url + worker.name])
        code = f"const [RELAY, WORKER] = {addresses};{REACH_RELAY}"
        page.evaluate(f"{ADD_TO_SANDBOX}({json.dumps(code)})")
        link = make_bot_link("Stranger", "def move(game): return 'a1'", TIC_TAC_TOE)
        page.evaluate(f"location.hash = '{link}'")
        page.click("#bot-allow:not([hidden])")
        page.wait_for_selector("body[data-worked]", state="attached")
        assert page.evaluate("document.body.dataset.worked") == "harmless"
