"""Taraguchi-10 and Soosõrv-8 as people play them, up to move 6."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}}
FREE_POINTS = [f"{column}{row}" for row in (8, 9, 7, 10, 6) for column in "higjf"]
# This differs from one of the person's steps to the next, and is empty during the computer's.
STEP = """() => {
    const [status, remark, last] = ["#status", "#remark", "[data-last]"].map(
        (selector) => document.querySelector(selector));
    return status.textContent === "Your turn" ? `${remark.textContent} ${last?.dataset.point}` : "";
}"""


def begin(visitor, opponent, opening):
    visitor.open("#rule=renju").page.click("#opponent")
    visitor.page.click(f"#opponent-list [value='{opponent}']")
    visitor.new_game(opening=opening)


def take_turn(visitor, steps):
    """A step is a point, or a button's name. A key presses it, which no double tap can undo."""
    for step in steps.split(", "):
        if step[0].islower():
            visitor.click(step)
        else:
            visitor.button(step).press("Enter")


def fits_the_window(visitor):
    script = "e => e.scrollWidth <= innerWidth && e.scrollHeight <= innerHeight"
    return visitor.html.evaluate(script)


@pytest.mark.parametrize(
    ("opening", "turns", "fifth"),
    [
        (
            "Taraguchi-10",
            [
                "h8",
                "Swap to Black",
                "h9",
                "Keep Black, h10",
                "Keep White, h7",
                "Offer ten, j11 f11 i3 i4 i5 i6 i7 i8 i9 i10 i11",
                "f11 j11 a1",
            ],
            "j11",
        ),
        (
            "Soosõrv-8",
            ["h8 h9 i9", "Keep White, g8, 2", "Swap to White", "j11 i10", "i10 a1"],
            "i10",
        ),
    ],
)
def test_an_opening_is_played_by_link_to_move_six(new_visitor, opening, turns, fifth):
    mover, waiter = new_visitor(**PHONE), new_visitor(**PHONE)
    begin(mover, "link", opening)
    for turn in turns:
        take_turn(mover, turn)
        mover.button("Share").press("Enter")
        link = mover.page.locator("#share-link").input_value()
        mover.page.keyboard.press("Escape")
        waiter.open(link[link.index("#") :])
        expect(waiter.status).to_have_text("Your move")
        expect(waiter.alert).to_have_count(0)
        assert fits_the_window(waiter)
        mover, waiter = waiter, mover
    mover.expect_stones(6)
    stones = mover.stones()
    assert (stones, stones[fifth], stones["a1"]) == (waiter.stones(), "black", "white")


def next_step(visitor):
    """Take whichever step the page asks for, keeping the colour at each chance to swap."""
    page, remark = visitor.page, visitor.page.locator("#remark").inner_text()
    if "Declare" in remark:
        return take_turn(visitor, "2")
    if "Keep" in remark:
        return take_turn(visitor, "Keep Black" if "Keep Black" in remark else "Keep White")
    offered = page.locator("[data-point][aria-label$=' 1']")
    if "Select" in remark:
        return offered.click()
    if "Offer" in remark:  # No symmetry takes one point of this edge's end to another.
        return visitor.click(f"a{page.locator('.drawing .label').count() + 1}")
    return visitor.click(next(point for point in FREE_POINTS if point not in visitor.stones()))


@pytest.mark.parametrize("opening", ["Taraguchi-10", "Soosõrv-8"])
@pytest.mark.parametrize("opener", ["person", "computer"])
def test_an_opening_is_played_against_the_computer_to_move_six(new_visitor, opening, opener):
    visitor = new_visitor(**PHONE)
    begin(visitor, "3", opening)
    if opener == "computer":
        take_turn(visitor, "This game")
        visitor.button("Swap sides").press("Enter")
        expect(visitor.cell("h8")).to_have_attribute("data-stone", "black")
    expect(visitor.status).to_have_text("Your turn")
    while len(visitor.stones()) < 6:
        assert fits_the_window(visitor)
        before = visitor.page.evaluate(STEP)
        next_step(visitor)
        visitor.page.wait_for_function(f"before => ![before, ''].includes(({STEP})())", arg=before)
    stones = visitor.stones()
    visitor.reload()
    assert visitor.stones() == stones
    expect(visitor.page).to_have_url(re.compile("&picks=(black|white)-"))
    expect(visitor.button("Hint")).to_be_visible()


def test_the_first_screen_has_no_control_for_openings_and_new_game_offers_the_named_ones(visitor):
    controls = visitor.open().page.locator(":is(button, select):visible")
    assert not [
        name for name in controls.evaluate_all("all => all.map(e => e.id)") if "pick" in name
    ]
    expect(visitor.page.get_by_label("Start from")).to_be_hidden()
    visitor.open("#rule=renju").new_game(start_from="I7 Hogetsu")
    expect(visitor.page.locator("#open-rules")).to_contain_text("I7 Hogetsu")
    assert visitor.stones() == {"h8": "black", "i9": "white", "i7": "black"}
