"""What can be measured of the layout. One page is resized, since loading Python is slow."""

import pytest
from playwright.sync_api import expect

PHONE = (360, 640)
UPRIGHT = ((320, 568), PHONE, (390, 844), (768, 1024))
DESKTOP = (1280, 800)
WON = "moves=h8h9i8i9j8j10k8g8l8"
MEASURE = """() => {
    scrollTo(0, 0);
    const box = (element) => element.getBoundingClientRect();
    const [board, status] = ["board", "status"].map((id) => box(document.getElementById(id)));
    const buttons = document.querySelectorAll("main :is([data-main], .actions button)");
    return {
        board: [board.x, board.y, board.width, board.height].map(Math.round),
        to_status: status.top - board.bottom,
        lowest: Math.max(status.bottom, ...[...buttons].map((button) => box(button).bottom)),
        bar: box(document.querySelector("nav")).top,
        overflow: document.querySelector("main").scrollWidth - innerWidth,
    };
}"""
WATCH_SHIFTS = """() => {
    window.shifts = [];
    window.watcher = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    watcher.observe({ type: "layout-shift", buffered: true });
}"""
SHIFTS = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...shifts, ...watcher.takeRecords()].map((shift) => shift.value);
}"""


def measure(page):
    """Return the measurements for each size of window."""
    found = {}
    for width, height in (*UPRIGHT, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(MEASURE)
    return found


def boards(measured):
    return {size: found["board"] for size, found in measured.items()}


def screens_with_a_board(visitor):
    visitor.page.clock.set_system_time("2031-05-17T12:00:00Z")  # The date picks the daily puzzle.
    page = visitor.open(f"#{WON}").page
    for screen, *controls in (
        ("play",),
        ("analyse coach", "#review"),
        ("analyse engine", "#open-engine"),
        ("analyse notes", "#open-notes"),
        ("analyse explorer", "#open-explorer"),
        ("puzzle", "#go-learn", "#daily-hard"),
        ("lesson", "#go-learn", "[data-lesson] >> nth=-1"),
    ):
        for control in controls:
            page.locator(control).wait_for()  # A key, unlike a click, waits for nothing to show.
            page.locator(control).press("Enter")
        expect(visitor.html).to_have_attribute("data-screen", screen.split()[0])
        yield screen


def test_the_board_keeps_its_place_with_the_status_close_below_and_nothing_spills(new_visitor):
    visitor, places = new_visitor(reduced_motion="reduce"), {}
    for screen in screens_with_a_board(visitor):
        measured = measure(visitor.page)
        places[screen] = boards(measured)
        assert places[screen] == places["play"], screen
        assert all(found["overflow"] <= 0 for found in measured.values()), screen
        assert all(0 <= measured[size]["to_status"] <= 80 for size in UPRIGHT), screen
        assert measured[PHONE]["lowest"] <= measured[PHONE]["bar"], screen


def test_a_notice_does_not_move_the_board_and_tic_tac_toe_stays_modest(new_visitor):
    visitor = new_visitor(reduced_motion="reduce").open("#moves=h8h8")
    expect(visitor.page.locator("#problem")).to_be_visible()
    with_notice = boards(measure(visitor.page))
    visitor.page.click("#problem-close")
    expect(visitor.page.locator("#problem")).to_be_hidden()
    assert boards(measure(visitor.page)) == with_notice
    assert with_notice[DESKTOP][-1] <= 500


@pytest.mark.parametrize(("width", "height"), [(390, 844), DESKTOP])
def test_nothing_shifts_while_the_page_loads(new_visitor, hold_back, width, height):
    visitor, release = new_visitor(viewport={"width": width, "height": height}), hold_back()
    page = visitor.open(state="loading").page
    page.evaluate(WATCH_SHIFTS)
    assert page.evaluate(SHIFTS) == []
    release.set()
    expect(visitor.html).to_have_attribute("data-state", "ready")
    assert page.evaluate(SHIFTS) == []


def test_a_small_phone_shows_the_boards_of_a_new_game_and_the_buttons_after_a_result(new_visitor):
    visitor = new_visitor(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    page = visitor.open("?lang=pl#size=9&vs=2&you=black").page
    page.click("#new-game")
    expect(page.locator("#presets")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    page.click("#hint")
    visitor.cell("e5").press("Enter")
    visitor.expect_stones(2)
    page.click("#open-this-game")
    page.click("#resign")
    expect(visitor.html).to_have_attribute("data-result", "loss")
    expect(page.locator(".actions")).to_be_in_viewport(ratio=1)
    expect(page.locator("#rival-face")).to_be_in_viewport(ratio=1)
    page.locator("#remark").evaluate("remark => remark.append('\\nThe coach’s warnings')")
    expect(page.locator(".actions")).to_be_in_viewport(ratio=1)


def test_a_low_window_shows_all_of_a_new_game_and_a_choice_is_under_its_question(new_visitor):
    visitor = new_visitor(viewport={"width": 740, "height": 330}, reduced_motion="reduce")
    page = visitor.open("#rule=renju&opening=taraguchi-10&vs=3&you=white&moves=h8").page
    for width, height in (*UPRIGHT, DESKTOP, (740, 330)):
        page.set_viewport_size({"width": width, "height": height})
        question = page.locator("#remark").bounding_box()
        answer = visitor.button("Keep White").bounding_box()
        assert 0 <= answer["y"] - question["y"] - question["height"] <= 24
    visitor.open("#rule=renju&vs=3&you=black").page.click("#new-game")
    expect(page.locator("#presets button").last).to_be_visible()
    assert page.locator("#new-game-sheet").evaluate("it => it.scrollHeight <= it.clientHeight")


def test_a_dotted_line_shows_on_a_small_board_and_a_winning_band_spares_its_neighbours(new_visitor):
    visitor = new_visitor(viewport={"width": 320, "height": 568})
    width = "path => parseFloat(getComputedStyle(path).strokeWidth)"
    page = visitor.open("#size=6&row=4&moves=c3a1d3").page
    visitor.open_settings()
    page.check("#show-threats")
    assert page.locator("#board .three path").evaluate(width) >= 6
    band = visitor.open(f"#{WON}").page.locator("#board .win")
    band.evaluate("band => band.dataset.tone = 'faint'")
    stone_radius, to_neighbour = 0.46, 0.5**0.5
    assert band.evaluate(width) / 2 + stone_radius <= to_neighbour
