"""Faces, the end of a game, the way up and the coach's question."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import AXE, PHONE, RUN_AXE

NOTE_SOUNDS = """
    window.played = [];
    Audio.prototype.play = async function () { played.push(this.src); };
"""
THROWN = """() => document.getElementById("confetti").getAnimations({ subtree: true }).length"""
FITS = "page => page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth"
THREE_TO_BLOCK = "#vs=4&you=black&moves=h8h9a1i9o1j9"


def test_a_win_leads_on_and_shows_in_the_picker_with_its_faces_offline(new_visitor, server):
    visitor = new_visitor(viewport=PHONE).open("#size=3&vs=classic&you=black")
    page = visitor.page
    visitor.wait_until_cached()
    server.stop()
    visitor.reload()
    for turn, point in enumerate(("a3", "c1", "a1"), start=1):  # Classic falls for a fork.
        visitor.click(point)
        visitor.expect_stones(2 * turn)
    visitor.click("b1" if "a2" in visitor.stones() else "a2")
    expect(visitor.status).to_have_text("You win!")
    assert visitor.html.evaluate(FITS)
    page.locator("#opponent").press("Enter")
    expect(page.get_by_role("button", name="Classic Beaten")).to_be_focused()
    expect(page.get_by_role("dialog").get_by_role("button", name="Next: 6×6")).to_be_visible()
    expect(page.get_by_role("button", name="Up next")).to_have_count(0)
    page.keyboard.press("Escape")
    visitor.button("Next: 6×6").click()
    expect(page.get_by_role("gridcell")).to_have_count(36)
    page.click("#opponent")
    faces = page.locator("#opponent-list img")
    assert len(faces.evaluate_all("faces => Promise.all(faces.map((f) => f.decode()))")) == 8


def test_the_first_screen_has_few_controls_and_an_animal_that_a_setting_silences(visitor):
    visitor.context.add_init_script("navigator.audioSession = { type: 'auto' }")
    page = visitor.open().page
    controls = page.locator("main :is(button, input, select, a, [tabindex='0']):visible")
    assert controls.and_(page.locator(":not(#board *, #ask)")).count() <= 13
    expect(page.locator("#speech")).to_contain_text("Quack!")
    share = visitor.button("Share").bounding_box()
    visitor.click("b2")
    expect(visitor.button("Undo")).to_be_visible()
    assert visitor.button("Share").bounding_box() == share
    page.wait_for_function("() => navigator.audioSession.type === 'ambient'")
    visitor.button("Undo").click()
    expect(page.locator("#speech")).to_be_visible()
    visitor.open_settings()
    page.get_by_label("The animals speak").uncheck()
    expect(page.locator("#speech")).to_be_hidden()


def test_a_win_a_loss_and_a_draw_look_and_sound_different(visitor):
    visitor.context.add_init_script(NOTE_SOUNDS)
    page, tunes = visitor.page, set()
    page.clock.install()
    for link, move, result, main in (
        ("#size=3&moves=a1b1a2b2", "a3", "win", "Play again"),
        ("#size=3&moves=b2a1a3c1b1b3a2c2", "c3", "draw", "Play again"),
        ("#size=3&vs=8&you=black&moves=a1b2c3b1", "a2", "loss", "Why did I lose?"),
    ):
        visitor.open(link).expect_stones(len(link.partition("moves=")[2]) // 2)
        visitor.click(move)
        expect(visitor.html).to_have_attribute("data-result", result)
        expect(page.locator("main [data-main]:visible")).to_have_text(main)
        page.clock.run_for(1_000)
        tunes.add(page.evaluate("played.at(-1)"))
    assert len(tunes) == 3


@pytest.mark.parametrize(("motion", "thrown"), [("no-preference", True), ("reduce", False)])
def test_confetti_is_thrown_once_and_never_with_reduced_motion(new_visitor, motion, thrown):
    visitor = new_visitor(reduced_motion=motion)
    page = visitor.page
    visitor.open("#size=3&moves=a1b1a2b2")
    page.evaluate(f"""() => new MutationObserver(() => window.thrown ??= ({THROWN})())
        .observe(document.getElementById("confetti"), {{ childList: true }})""")
    visitor.click("a3")
    expect(visitor.status).to_have_text("Player 1 wins!")
    assert bool(page.evaluate("thrown")) == thrown
    expect(page.locator("#confetti i")).to_have_count(0)


def test_the_coach_asks_by_keyboard_and_the_question_fits_a_phone(new_visitor):
    visitor = new_visitor(viewport=PHONE, reduced_motion="reduce")
    visitor.context.add_init_script(AXE)
    page = visitor.open(THREE_TO_BLOCK).page
    visitor.open_settings()
    page.get_by_role("checkbox", name="Coach").check()
    page.keyboard.press("Escape")
    expect(visitor.button("More")).to_be_focused()
    visitor.cell("c3").press("Enter")
    expect(visitor.status).to_have_text("Are you sure?")
    visitor.expect_stones(6)
    assert visitor.html.evaluate(FITS)
    assert page.evaluate(RUN_AXE) == []
    visitor.button("Play it anyway").press("Enter")
    expect(visitor.cell("c3")).to_have_attribute("data-stone", "black")
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_the_desktop_lists_the_moves_and_the_rule_leads_to_other_boards(visitor):
    page = visitor.open("#rule=renju&moves=h8i9").page
    visitor.click("j10")
    expect(page.get_by_role("group", name="Moves").locator("li")).to_have_text(["h8", "i9", "j10"])
    visitor.button("Analyse").click()
    page.click("#open-rules")
    expect(page.get_by_role("dialog", name="Renju 15×15")).to_contain_text("two open threes")
    visitor.button("Choose a game").click()
    page.get_by_role("button", name="9×9").click()
    visitor.button("Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(81)
    visitor.button("Play").click()
    visitor.expect_stones(3)


def test_back_closes_a_sheet_and_only_then_leaves_the_screen(visitor):
    page = visitor.open().page
    for tab in ("Games", "Play"):
        visitor.button(tab).click()
        expect(visitor.html).to_have_attribute("data-screen", tab.lower())
    visitor.button("New game").click()
    page.click("#new-opponent")
    expect(page.locator("dialog[open]")).to_have_count(2)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(visitor.html).to_have_attribute("data-screen", "play")
    page.go_back()
    expect(visitor.html).to_have_attribute("data-screen", "games")
