import pytest
from playwright.sync_api import expect

from inarow.app.embed.snippet import snippet
from inarow.records.links.puzzle_book import book
from tests.browser.test_access import AXE, RUN_AXE, SPILLS

EVERYTHING_SAVED = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const saved = { local: { ...localStorage }, session: { ...sessionStorage } };
    for (const { name } of await indexedDB.databases()) {
        const database = await result(indexedDB.open(name));
        for (const store of database.objectStoreNames) {
            const rows = database.transaction(store).objectStore(store).getAll();
            saved[`${name}/${store}`] = await result(rows);
        }
        database.close();
    }
    return saved;
}"""
ALL_WRITTEN = "() => !Object.keys(localStorage).some((key) => key.startsWith('inarow:pending:'))"


def blog(server, *codes):
    server.extras["blog.html"] = (
        f'<!doctype html><link rel=icon href="data:,">{"".join(codes)}'.encode()
    )
    return server.url + "blog.html"


def wake(frame):
    frame.locator("#wake").click()
    expect(frame.locator("html")).to_have_attribute("data-state", "ready")


def test_the_copied_code_is_a_picture_until_it_is_touched(new_visitor, server):
    author = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    author.open("#place=analyse&moves=h8i9j8").button("Share").click()
    author.button("Copy code").click()
    expect(author.page.locator("#embed-result")).to_contain_text("Code copied.")
    address = blog(server, author.page.evaluate("navigator.clipboard.readText()"))

    reader, asked = new_visitor(), []
    reader.context.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    reader.page.goto(address, wait_until="networkidle")
    frame = reader.page.frame_locator("iframe")
    expect(frame.locator("[data-stone]")).to_have_count(3)
    assert {url.rpartition("/")[2] for url in asked} == {"blog.html", "embed.html", "icon.svg"}

    picture = frame.locator("#board").bounding_box()
    wake(frame)
    assert frame.locator("#board").bounding_box() == picture
    frame.get_by_role("button", name="Back").click()
    expect(frame.locator("[data-stone]")).to_have_count(2)
    expect(frame.get_by_role("button")).to_have_count(4)
    with reader.page.expect_popup() as opened:
        frame.get_by_role("link", name="Open in Inarow").click()
    expect(opened.value.locator("#move-list")).to_contain_text("j8")


def test_the_tap_that_wakes_an_embed_shows_at_once_and_is_played(visitor, hold_back):
    release = hold_back()
    visitor.open("embed.html#moves=h8", "loading").click("i9")
    expect(visitor.cell("i9")).to_have_attribute("data-early", "white")
    release.set()
    expect(visitor.cell("i9")).to_have_attribute("data-stone", "white")


def test_embeds_on_the_same_origin_change_nothing_that_the_visitor_has_saved(visitor, server):
    """In the whole page these links would keep a game, and record a solved puzzle and a rating."""
    page = visitor.open("#size=3&vs=friend").page
    visitor.click("a1 b1 a2 b2 a3")
    visitor.button("Games").click()
    expect(visitor.rows).to_have_count(1)
    page.wait_for_function(ALL_WRITTEN)
    puzzle = next(p for p in book() if p.solution and p.game.play(p.solution).outcome)
    game = '<iframe src="embed.html#vs=link&id=abc&moves=h8" width=420 height=540></iframe>'
    address = blog(server, game, snippet(server.url + puzzle.link))
    page.goto(address)
    before, entries = page.evaluate(EVERYTHING_SAVED), page.evaluate("history.length")
    assert before["inarow:documents/rows"]

    viewer, solver = (page.frame_locator("iframe").nth(index) for index in (0, 1))
    viewer.locator("[data-point=i9]").click()  # The tap that wakes it is played too.
    expect(viewer.locator("[data-stone]")).to_have_count(2)
    wake(solver)
    solver.locator(f"[data-point={puzzle.solution}]").click()
    expect(solver.locator("#status")).to_have_text("Solved!")
    expect(solver.get_by_role("button")).to_have_text(["Try again"])
    solver.get_by_role("button").click()  # A move is saved before the next click is answered.
    expect(solver.get_by_role("button")).to_have_text(["Hint"])

    assert page.evaluate("history.length") == entries
    page.reload()  # A page that closes saves whatever it still holds.
    assert page.evaluate(EVERYTHING_SAVED) == before


@pytest.mark.slow
def test_an_embed_on_another_site_starts_from_the_keyboard(visitor, server):
    """A private profile blocks the storage of such a frame, and the embed does not complain."""
    address = blog(server, snippet(server.url + "#size=3&moves=b2a1"))
    visitor.other_pages.append(address := address.replace("localhost", "127.0.0.1"))
    visitor.page.goto(address)
    frame = visitor.page.frame_locator("iframe")
    frame.get_by_role("button", name="Start").press("Enter")
    expect(frame.locator("html")).to_have_attribute("data-state", "ready")
    visitor.page.keyboard.press(",")
    expect(frame.locator("[data-stone]")).to_have_count(1)
    expect(frame.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
def test_the_smallest_frame_holds_everything_and_axe_finds_no_violation(new_visitor):
    reader = new_visitor(viewport={"width": 280, "height": 360})
    page = reader.open("embed.html?lang=pl#size=3&place=puzzle&moves=a1b1a2b2", "loading").page
    page.evaluate(AXE)
    assert page.evaluate(RUN_AXE) == []
    wake(page)
    reader.click("c1")
    expect(page.locator("#retry-puzzle")).to_be_in_viewport(ratio=1)
    assert page.evaluate(RUN_AXE) + page.evaluate(SPILLS) == []
