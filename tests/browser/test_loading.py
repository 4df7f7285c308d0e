import pytest
from playwright.sync_api import expect

from tests.browser.driving import LOOK_FOR_UPDATE, Visitor
from tools import ROOT
from tools.site import archives
from tools.site.assemble import build_site


def drop(_body):
    raise ConnectionAbortedError


@pytest.fixture
def held_back(hold_back):
    return hold_back()


def test_the_board_is_there_before_python_and_a_tap_on_it_is_played(visitor, held_back):
    visitor.open("#size=15", state="loading").click("j11")
    expect(visitor.page.get_by_role("gridcell")).to_have_count(225)
    expect(visitor.page.locator("#progress")).not_to_have_attribute("value", "0")
    assert 0 < visitor.page.locator("#progress").evaluate("bar => bar.value") < 0.5
    held_back.set()
    expect(visitor.cell("j11")).to_have_attribute("data-stone", "black")


STONES_ON_SCREEN = """() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    const board = document.getElementById("board").getBoundingClientRect();
    const place = [x - board.x, y - board.y].map(Math.round);
    return [cell.dataset.point, cell.dataset.stone, ...place];
})"""


@pytest.mark.parametrize(
    "link",
    [
        "#rule=renju&moves=H8i9-j11passa15",
        pytest.param("#size=7x6&row=4&moves=a1g6d3", marks=pytest.mark.slow),
        pytest.param(
            "#size=19&turn=white&setblack=s19&setwhite=b2&moves=k9", marks=pytest.mark.slow
        ),
    ],
)
def test_a_links_stones_are_drawn_before_python_as_python_draws_them(visitor, held_back, link):
    early = visitor.open(link, state="loading").page.evaluate(STONES_ON_SCREEN)
    held_back.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert early == visitor.page.evaluate(STONES_ON_SCREEN)
    assert sum(bool(stone) for _, stone, *_ in early) >= 3


def test_the_picture_of_a_damaged_link_gives_way_to_its_message(visitor, held_back):
    visitor.open("#sum=0000&moves=h8i9", state="loading").expect_stones(2)
    held_back.set()
    expect(visitor.alert).to_contain_text("This link cannot be opened")
    visitor.expect_stones(0)


def test_the_switch_works_while_loading(visitor, held_back):
    visitor.open(state="loading").page.get_by_label("Gomoku").check()
    visitor.click("h8")
    held_back.set()
    expect(visitor.cell("h8")).to_have_attribute("data-stone", "black")


FRIENDS_LINK = "#v=2&vs=link&id=abc&you=white&moves=h8i9j8"


def test_a_tap_on_a_friends_link_shows_the_next_stone_and_is_played(visitor, held_back):
    visitor.open(FRIENDS_LINK, state="loading").click("a1 k8")
    expect(visitor.page.locator("[data-early]")).to_have_count(1)
    expect(visitor.cell("k8")).to_have_attribute("data-early", "white")
    expect(visitor.cell("k8").locator("i")).to_be_visible()
    held_back.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert visitor.stones() == {"h8": "black", "i9": "white", "j8": "black", "k8": "white"}
    expect(visitor.page.get_by_text("Your move will be played")).to_be_hidden()


def test_a_tap_beside_the_loading_board_takes_an_early_move_back(visitor, held_back):
    visitor.open(FRIENDS_LINK, state="loading").click("k8")
    note = visitor.page.get_by_text("Your move will be played")
    note.click()
    expect(note).to_be_hidden()
    expect(visitor.page.locator("[data-early]")).to_have_count(0)
    held_back.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert len(visitor.stones()) == 3


@pytest.mark.parametrize(
    ("link", "stones"),
    [("#sum=0000&size=3&moves=a1", 0), (FRIENDS_LINK.replace("white", "black"), 3)],
    ids=["another board", "the friend's turn"],
)
def test_an_early_tap_that_cannot_be_played_as_shown_is_dropped(visitor, held_back, link, stones):
    visitor.open(link, state="loading").click("b2")
    held_back.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert len(visitor.stones()) == stones
    expect(visitor.page.locator("[data-early]")).to_have_count(0)


def test_the_switch_cannot_blank_a_links_picture_and_later_keeps_its_game(visitor, held_back):
    page = visitor.open(FRIENDS_LINK, state="loading").page
    expect(page.locator("#switch")).to_be_hidden()
    place = page.locator("#switch-marks").evaluate("radio => radio.getBoundingClientRect()")
    page.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    assert len(visitor.stones()) == 3
    held_back.set()
    page.locator("#switch-marks").check()
    visitor.expect_stones(0)
    page.locator("#switch-stones").check()
    visitor.expect_stones(3)


def test_a_stalled_download_is_reported(visitor, held_back):
    visitor.page.clock.install()
    visitor.open(state="loading").page.clock.fast_forward(20_000)
    expect(visitor.alert).to_contain_text("stalled")


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("pyodide.asm.wasm", lambda body: body[:1_000_000]),
        ("stdlib", lambda body: body[::-1]),
        ("app", lambda body: body[:9_000] + bytes(9) + body[9_009:]),
        ("app", lambda body: None),
    ],
    ids=["cut short", "not xz", "damaged", "missing"],
)
def test_a_broken_download_is_reported_and_retry_recovers(visitor, server, name, spoil):
    server.faults[name] = spoil
    visitor.open("#moves=h8", state="failed")
    expect(visitor.alert).to_contain_text("The download failed")
    server.faults.clear()
    visitor.button("Retry").click()
    visitor.expect_stones(1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "stdlib", "app"]
)
def test_a_connection_that_drops_at_any_stage_is_reported(visitor, server, name):
    server.faults[name] = drop
    expect(visitor.open("#moves=h8", state="failed").alert).to_contain_text("The download failed")
    server.faults.clear()
    visitor.button("Retry").click()
    visitor.expect_stones(1)


@pytest.mark.slow
def test_a_connection_that_drops_after_the_start_costs_only_the_computer(visitor, server):
    server.faults |= dict.fromkeys(("worker", "engine", "weights", "sw.js"), drop)
    visitor.open().click("b2")
    expect(visitor.alert).to_contain_text("The computer has stopped")
    server.faults.clear()
    visitor.button("Retry").click()
    visitor.expect_stones(2)


@pytest.mark.parametrize("from_snapshot", [False, True])
def test_the_rest_is_needed_only_for_a_screen_that_is_in_it(visitor, server, from_snapshot):
    if from_snapshot:
        visitor.open().wait_until_cached()
        assert visitor.spoil_cache("/rest-", evict=True) == 1
        visitor.page.goto("about:blank")
    server.faults["rest"] = drop
    visitor.open("#moves=h8").click("i9")
    visitor.expect_stones(2)
    visitor.button("Learn").click()
    expect(visitor.alert).to_contain_text("could not be downloaded")
    server.faults.clear()
    visitor.button("Retry").click()
    expect(visitor.page.locator("[data-lesson]").first).to_be_visible()


def test_only_the_language_in_use_is_needed_for_the_first_move(new_visitor, server):
    server.faults["sw.js"] = lambda body: None  # The service worker would fetch them all.
    visitor = new_visitor(locale="pl-PL").open("#size=3")
    expect(visitor.page.locator("#rule-name")).to_have_text("Kółko i krzyżyk")
    fetched = [name.rpartition("-")[0] for name, _ in server.sent if name.startswith("words")]
    assert fetched == ["words-pl"]


def test_a_language_that_cannot_be_downloaded_is_reported_and_costs_nothing(visitor, server):
    server.faults["words-it"] = lambda body: None
    visitor.open("?lang=it#size=3").click("b2")
    expect(visitor.alert).to_contain_text("could not be downloaded")
    expect(visitor.html).to_have_attribute("lang", "en")
    visitor.expect_stones(1)


@pytest.mark.slow
@pytest.mark.parametrize("evict", [True, False], ids=["evicted", "damaged"])
def test_cached_files_that_are_spoilt_are_fetched_again(visitor, server, evict):
    visitor.open("#vs=7&you=black").wait_until_cached()
    visitor.click("h8")
    visitor.expect_stones(2)
    assert visitor.spoil_cache(".", evict=evict) > 8
    visitor.reload()
    visitor.wait_until_cached()
    server.stop()
    visitor.reload()
    visitor.click("a1")
    visitor.expect_stones(4)
    expect(visitor.alert).to_have_count(0)


def test_a_browser_without_webassembly_is_told_so(visitor):
    visitor.context.add_init_script("delete window.WebAssembly")
    expect(visitor.open(state="failed").alert).to_contain_text("needs WebAssembly")


def test_the_unbuilt_page_says_what_to_run(browser):
    page = browser.new_page()
    page.goto((ROOT / "index.html").as_uri())
    assert page.inner_text("body").strip().endswith("python3 build.py serve")
    page.close()


def test_the_page_may_not_reach_another_origin(visitor):
    policy = visitor.open().page.locator("meta[http-equiv=Content-Security-Policy]")
    directives = policy.get_attribute("content").split("; ")
    assert "default-src 'self'" in directives
    sources = {source for directive in directives for source in directive.split()[1:]}
    assert {source for source in sources if source[0] != "'"} == {"blob:", "data:"}
    # Only a worker may come from a data: URL, which is how a bot gets an opaque origin.
    assert [part.split()[0] for part in directives if "data:" in part] == ["worker-src"]


@pytest.mark.smoke
def test_after_one_visit_everything_works_with_the_server_stopped(visitor, server):
    server.max_age = 600
    visitor.open("#size=3").wait_until_cached()
    fetched = [name for name, size in server.sent if size > 50_000]
    assert len(fetched) == len(set(fetched)) >= 5
    cdp = visitor.context.new_cdp_session(visitor.page)
    cdp.send("Network.clearBrowserCache")
    errors = cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    server.stop()

    visitor.page.goto("about:blank")
    visitor.open("?from=chat#vs=7&you=black&moves=h8i9").click("j8")
    visitor.expect_stones(4)
    expect(visitor.alert).to_have_count(0)


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    sources = archives.app_sources()
    words = "inarow/words/play.py"
    sources[words] = sources[words].replace(b"{name}\xe2\x80\x99s turn", b"Over to {name}")
    folder = tmp_path_factory.mktemp("next") / "site"
    build_site(folder, sources)
    return folder


def test_an_update_is_whole_small_and_only_offered(visitor, server, next_version):
    visitor.open("#size=3").wait_until_cached()
    visitor.page.evaluate("caches.open('another project')")
    visitor.click("b2")
    server.folder = next_version

    server.faults["app"] = lambda body: None
    visitor.page.evaluate(LOOK_FOR_UPDATE)
    expect(visitor.button("Update")).to_have_count(0)
    server.faults.clear()
    server.sent.clear()
    visitor.page.evaluate(LOOK_FOR_UPDATE)
    expect(visitor.button("Update")).to_be_visible()
    assert {name.partition("-")[0] for name, _ in server.sent} <= {"sw.js", "index.html", "app"}

    visitor.reload()
    expect(visitor.status).to_have_text("Player 2’s turn")
    visitor.button("Update").click()
    expect(visitor.status).to_have_text("Over to Player 2")
    visitor.expect_stones(1)
    visitor.wait_until_cached()
    caches = visitor.page.evaluate("caches.keys()")
    assert len(caches) == 3
    assert "another project" in caches


@pytest.mark.slow
def test_an_update_in_one_tab_leaves_the_game_in_another_playable(visitor, server, next_version):
    visitor.open("#size=3").wait_until_cached()
    other = Visitor(visitor.context, server.url).open("#moves=h8")
    other.click("i9")
    server.folder = next_version
    visitor.page.evaluate(LOOK_FOR_UPDATE)
    visitor.button("Update").click()
    expect(visitor.status).to_have_text("Over to Player 1")
    visitor.wait_until_cached()

    # Its worker starts only now, from files that the server no longer has.
    other.choose_opponent("Cat")
    other.click("j8")
    other.expect_stones(4)
    expect(other.alert).to_have_count(0)
    # Chromium can hang if a test ends while a page is about to reload.
    with other.page.expect_event("load"):
        other.button("Update").click()
    other.wait_until_cached()
    expect(other.button("Update")).to_have_count(0)
    other.expect_stones(4)
