"""A slip of the finger does no harm."""

import threading

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
COVERED = """() => [...document.querySelectorAll("main :is(button, select, .player, [data-point])")]
    .filter((part) => part.checkVisibility({ checkVisibilityCSS: true }))
    .filter((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return !part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((part) => part.id || part.dataset.point)"""


def test_a_tap_on_the_loading_board_is_not_played_into_a_saved_game(new_visitor, hold_back):
    visitor = new_visitor(service_workers="block")
    visitor.context.add_init_script("delete window.caches")  # The second visit downloads too.
    visitor.open("#size=3").click("b2")
    visitor.page.goto("about:blank")
    release = hold_back()
    visitor.open(state="loading").click("a1")
    release.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert visitor.stones() == {"b2": "black"}


def test_a_double_click_does_not_land_on_what_replaced_the_button(visitor):
    page = visitor.open("#opening=swap2&moves=h8h9a1").page
    expect(visitor.button("New game")).to_be_visible()
    visitor.button("Play White").dblclick()
    expect(page.locator("#remark")).to_have_text("Player 1 plays Black.")
    visitor.expect_stones(3)

    visitor.open("#size=3").click("a1 b1 a2 b2 a3")
    visitor.button("Play again").dblclick()
    visitor.click("b2")
    expect(page.locator("#player-1")).to_have_attribute("data-colour", "black")
    visitor.button("Games").click()
    expect(visitor.rows).to_have_count(3)
    visitor.button("Delete").first.dblclick()
    visitor.button("Undo").click()
    expect(page.locator("#news")).to_be_hidden()
    expect(visitor.rows).to_have_count(3)


def test_a_double_click_on_undo_is_two_undos_and_an_enter_too_many_plays_nothing(visitor):
    visitor.page.clock.set_fixed_time("2031-05-17T20:00:00Z")
    visitor.open("#size=3").click("a1 b1 a2")
    visitor.button("Undo").dblclick()
    visitor.expect_stones(1)
    visitor.button("Undo").focus()
    for _ in range(3):
        visitor.page.keyboard.press("Enter")
    expect(visitor.button("Undo")).to_be_hidden()
    expect(visitor.page.locator("[role=gridcell]:focus")).to_have_count(1)
    visitor.expect_stones(0)


def test_the_focus_goes_to_the_board_after_resigning_and_no_round_starts_behind_a_sheet(visitor):
    page = visitor.open("#size=3&moves=a1").page
    visitor.open_settings()
    page.check("#auto-next")
    page.keyboard.press("Escape")
    page.clock.install()
    page.clock.pause_at("2040-01-01")
    visitor.button("This game").press("Enter")
    page.locator("#resign").press("Enter")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    expect(page.locator("#remark")).to_contain_text("next round")
    visitor.button("More").press("Enter")
    expect(page.locator("#remark")).not_to_contain_text("next round")
    page.keyboard.press("Escape")
    expect(page.locator("#remark")).to_contain_text("next round")


def test_a_place_or_a_language_that_is_on_its_way_shows_a_sign(new_visitor, server):
    release = threading.Event()
    for name in ("rest", "words-it"):
        server.faults[name] = lambda body: release.wait(60) and body
    page = new_visitor(service_workers="block").open("#size=3").page

    def expect_a_sign_until(arrived):
        expect(page.locator("#downloading")).to_be_visible()
        release.set()
        page.wait_for_selector(arrived)
        expect(page.locator("#downloading")).to_be_hidden()
        release.clear()

    page.click("#go-learn")
    expect_a_sign_until("html[data-screen=learn]")
    page.click("#open-more")
    page.select_option("#language", "it")
    expect_a_sign_until("html:lang(it)")


def test_an_enter_too_many_on_a_button_that_has_gone_plays_nothing(visitor):
    visitor.page.clock.set_fixed_time("2031-05-17T20:00:00Z")
    visitor.open("#opening=swap&moves=a1a2a3").button("Play White").focus()
    for key in ("Enter", "Enter", "Enter", "ArrowUp", "Enter"):
        visitor.page.keyboard.press(key)
    expect(visitor.cell("h9")).to_have_attribute("data-stone", "white")
    visitor.expect_stones(4)


def test_a_touch_on_a_foul_that_would_lose_only_aims(new_visitor):
    visitor = new_visitor(**PHONE).open("#rule=renju&moves=f8a1g8a3h6a5h7a7")
    visitor.open_settings()
    visitor.page.get_by_label("a foul loses").check()
    visitor.page.keyboard.press("Escape")
    visitor.cell("h8").tap()
    expect(visitor.page.locator("[data-aim]")).to_have_attribute("data-point", "h8")
    visitor.expect_stones(8)


@pytest.mark.parametrize("options", [PHONE, {}], ids=["phone", "desktop"])
def test_a_new_opening_offers_the_way_back_in_a_notice_that_covers_nothing(new_visitor, options):
    visitor = new_visitor(reduced_motion="reduce", **options).open("#size=15")
    visitor.click("h8")
    visitor.new_game(opening="Swap2")
    expect(visitor.button("Go back")).to_be_visible()
    assert visitor.page.evaluate(COVERED) == []
    visitor.button("Go back").click()
    visitor.expect_stones(1)
    expect(visitor.page.locator("#news")).to_be_hidden()
