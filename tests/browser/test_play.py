import pytest
from playwright.sync_api import expect

from tests.support import played


def test_two_friends_play_tic_tac_toe_by_mouse(visitor):
    page = visitor.open().page
    visitor.choose_opponent("A friend")
    page.get_by_label("Name of the player with X").fill("<i>Ann</i>")
    expect(visitor.button("Undo")).to_be_hidden()
    visitor.cell("a1").dblclick()
    visitor.expect_stones(1)
    visitor.click("b1 a2 b2 a3")
    expect(visitor.status).to_have_text("<i>Ann</i> wins!")
    expect(page.locator("#wins-0")).to_have_text("1 win")
    expect(page.locator("[data-last]")).to_have_attribute("data-point", "a3")
    expect(page.locator(".drawing .win")).to_have_count(1)
    visitor.click("c3")
    visitor.expect_stones(5)

    visitor.button("Undo").click()
    expect(page.locator("#wins-0")).to_have_text("0 wins")
    visitor.button("Redo").click()
    visitor.button("Play again").click()
    expect(visitor.status).to_have_text("Player 2’s turn")
    visitor.button("This game").click()
    visitor.button("Reset score").click()
    expect(page.locator("#wins-0")).to_have_text("0 wins")


def test_a_whole_gomoku_game_by_keyboard(visitor):
    page = visitor.open("#size=15").page
    focused = page.locator(":focus")
    page.locator("#opponent").focus()
    page.keyboard.press("Tab")
    for key, point in (
        ("Home", "a8"), ("ArrowLeft", "a8"), ("End", "o8"), ("Control+End", "o1"),
        ("Control+Home", "a15"), ("ArrowUp", "a15"),
    ):  # fmt: skip
        page.keyboard.press(key)
        expect(focused).to_have_attribute("data-point", point)
    for key in [*["Enter", "ArrowDown", "Space", "ArrowUp", "ArrowRight"] * 4, "Enter"]:
        page.keyboard.press(key)
    expect(visitor.status).to_have_text("Player 1 wins!")
    expect(focused).to_have_accessible_name("e15, Black, last move")
    expect(page.locator("[role=gridcell][tabindex='0']")).to_have_count(1)
    page.keyboard.press("Control+z")
    visitor.expect_stones(8)


def test_classic_beats_a_player_who_ignores_it(visitor):
    page = visitor.open().page
    page.get_by_label("Gomoku").check()
    visitor.choose_opponent("Classic")
    for turn, point in enumerate(("h8", "a1", "o1", "a15", "o15", "a8"), start=1):
        visitor.click(point)
        visitor.expect_stones(2 * turn)
    expect(visitor.status).to_have_text("Classic wins!")
    assert visitor.stones()["g9"] == "white"


def test_hovering_shows_a_ghost_and_the_points_name(visitor):
    visitor.open("#moves=h8").cell("j11").hover()
    script = """cell => [
        getComputedStyle(cell, '::after').content,
        getComputedStyle(cell.firstChild).display,
    ]"""
    assert visitor.cell("j11").evaluate(script) == ['"j11"', "block"]
    assert visitor.cell("j10").evaluate(script) == ["none", "none"]


@pytest.mark.parametrize("size", [(360, 640), (1280, 800)])
def test_everything_fits_with_no_scrolling(new_visitor, size):
    width, height = size
    visitor = new_visitor(viewport={"width": width, "height": height}).open()
    for link, cells in (
        ("#size=3", 9),
        ("#size=15", 225),
        ("#size=22x9", 198),
        ("#size=5x22", 110),
    ):
        visitor.open(link)
        expect(visitor.page.get_by_role("gridcell")).to_have_count(cells)
        assert visitor.html.evaluate("page => [page.scrollWidth, page.scrollHeight]") == [*size]
        for part in (visitor.page.get_by_role("grid"), visitor.status, visitor.button("Share")):
            expect(part).to_be_in_viewport(ratio=1)
        box = visitor.cell("a1").bounding_box()
        assert box["width"] == pytest.approx(box["height"], abs=0.1)


def test_renju_is_chosen_for_a_new_game_and_shows_its_fouls(visitor):
    page = visitor.open("#size=3").page
    visitor.button("New game").click()
    visitor.button("Renju").click()
    visitor.button("Start").click()
    visitor.click("f8 a1 g8 a3 h6 a5 h7 a7 h8")
    expect(visitor.cell("h8")).to_have_accessible_name("h8, forbidden")
    expect(page.locator("#remark")).to_contain_text("double three")
    visitor.button("Pass").click()
    expect(visitor.status).to_have_text("Player 2’s turn")
    visitor.expect_stones(8)


def test_a_custom_board_is_checked_and_then_played(visitor):
    page = visitor.open().page
    visitor.button("New game").click()
    page.get_by_text("More options").click()
    page.get_by_label("In a row").select_option("4")
    expect(visitor.button("Start")).to_be_disabled()
    expect(page.locator("#custom-problem")).to_contain_text("too small")
    page.get_by_label("Width").select_option("7")
    visitor.button("Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(21)


@pytest.mark.smoke
def test_a_reload_resumes_and_a_shared_link_opens_in_another_profile(new_visitor):
    first = new_visitor(permissions=["clipboard-read", "clipboard-write"]).open("#size=15")
    first.page.get_by_label("Name of the player with White").fill("<img src=x> & Bo")
    first.click("h8 i9 j11")
    first.button("Share").click()
    expect(first.page.locator("#share-result")).to_have_text("Link copied.")
    expect(first.page.locator("#qr svg")).to_be_visible()
    link = first.page.evaluate("navigator.clipboard.readText()")
    expect(first.page).to_have_url(link)
    assert link.endswith("&sum=b355&moves=h8i9j11")

    first.page.goto("about:blank")
    second = new_visitor().open(link.removeprefix(first.url))
    for visitor in (first.open(), second):
        assert visitor.stones() == {str(p): c for p, c in played("h8 i9 j11").stones.items()}
        expect(visitor.status).to_have_text("<img src=x> & Bo’s turn")


def test_links_pasted_into_an_open_tab_never_cost_the_game(visitor):
    visitor.open("#size=3").click("b2 a1")
    visitor.open("#moves=h8h8")
    expect(visitor.alert).to_contain_text("Move 2, h8, is already taken")
    visitor.expect_stones(2)
    visitor.open("#moves=h8")
    visitor.expect_stones(1)
    visitor.button("Go back").click()
    assert visitor.stones() == {"a1": "white", "b2": "black"}
    visitor.open("#moves=j11j12j13")
    visitor.expect_stones(3)
    visitor.page.go_back()
    visitor.expect_stones(2)


def test_back_and_forward_find_moves_that_the_address_had_yet_to_show(visitor):
    page = visitor.page
    page.clock.install(time=0)
    visitor.open("#size=3")
    page.clock.pause_at(3600)  # From here on the address is never written.
    visitor.click("b2 a1")
    visitor.open("#moves=h8i9j8").expect_stones(3)
    visitor.click("a1")
    page.go_back()
    visitor.expect_stones(2)
    page.go_forward()
    visitor.expect_stones(4)
    visitor.open("#size=3").expect_stones(0)  # A pasted link means what it says.


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException(); }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_and_says_that_it_cannot_save(visitor, sabotage):
    visitor.context.add_init_script(sabotage)
    visitor.open().click("b2")
    visitor.expect_stones(2)
    expect(visitor.alert).to_contain_text("cannot save")
