from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from inarow.coach.judge import LONG_LOOK, Judge
from inarow.engine.budget import finish
from inarow.game import Point
from inarow.records.links.puzzle_book import look_up

# X plays c1, though O is about to complete the middle row at c2.
LOST_GAME = "#size=3&vs=1&you=black&place=review&moves=a1b2b3a2c1c2"


def solve_by_keyboard(visitor):
    page = visitor.page
    page.wait_for_url("**place=puzzle**")
    puzzle = look_up(page.evaluate("location.hash"))
    game, move = puzzle.game, puzzle.solution
    while True:
        page.get_by_role("textbox", name="Type a move").fill(str(move))
        page.keyboard.press("Enter")
        game = game.play(move)
        if game.outcome or puzzle.goal == "defend":
            break
        visitor.expect_stones(len(game.stones) + 1)
        [reply] = set(map(Point.parse, visitor.stones())) - game.stones.keys()
        game = game.play(reply)
        move = finish(Judge().find_win(game, LONG_LOOK.quick)).line[0]
    expect(visitor.status).to_have_text("Solved!")


def test_a_puzzle_a_mistake_on_a_later_day_and_a_backup_all_with_no_network(new_visitor, server):
    visitor, elsewhere = new_visitor(), new_visitor()
    page = visitor.page
    for each in (visitor, elsewhere):
        each.open().wait_until_cached()
    server.stop()

    visitor.button("Learn").click()
    expect(page.locator("#next-step")).to_contain_text("Start here")
    assert page.locator("[data-lesson]").count() >= 20
    visitor.button("Puzzles").click()
    solve_by_keyboard(visitor)
    expect(page.locator("#puzzle-progress")).to_contain_text("(+")
    rating = page.locator("#puzzle-progress").inner_text().split()[-2]

    visitor.open(LOST_GAME)
    page.wait_for_function("() => localStorage['inarow:profile'].includes('quick_win')")
    visitor.button("Learn").click()
    expect(page.locator("#next-step")).to_contain_text("Start here")
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=25))
    visitor.reload()
    expect(page.locator("#today")).to_contain_text("Your mistakes")
    visitor.button("Start today’s practice").click()
    expect(visitor.status).to_have_text("Find a better move for X")
    visitor.click("c2")
    expect(page.locator("#puzzle-progress")).to_contain_text("It comes back in 3 days.")

    visitor.button("Games").click()
    backup = visitor.saved("Export everything")
    elsewhere.button("Games").click()
    elsewhere.choose_file("inarow-backup.json", backup)
    expect(elsewhere.page.locator("#news")).to_be_visible()
    elsewhere.button("Learn").click()
    elsewhere.button("Progress").click()
    expect(elsewhere.page.locator("#solving-rating")).to_have_text(rating)
    expect(elsewhere.page.locator("#missed-ideas li")).to_contain_text(["Block a win"])
    elsewhere.button("Practise").click()
    expect(elsewhere.page.get_by_label("Theme")).to_have_value("block")


def test_a_move_that_was_missed_in_a_drill_comes_back_on_the_next_day(visitor):
    page = visitor.open("#place=analyse&moves=h8i9j11").page
    for button in ("First", "Notes", "Drill", "Show the move", "Learn"):
        visitor.button(button).click()
    expect(page.locator("#today-parts li")).to_have_count(3)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=25))
    visitor.reload()
    visitor.button("Start today’s practice").click()
    expect(visitor.status).to_have_text("Play the study’s move for Black")
    visitor.reload()
    expect(page.locator("#move-list")).to_be_hidden()
    visitor.click("h8")
    expect(page.locator("#remark")).to_have_text("It comes back in 3 days.")
    visitor.button("Next").click()
    expect(page.locator("#puzzle-title")).to_have_text("Today: position 2 of 4")


def test_a_puzzle_prints_as_a_sheet_of_several(visitor):
    page = visitor.open("#place=puzzle").page
    expect(page.locator("#skip-puzzle")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator("#paper figure")).to_have_count(6)
