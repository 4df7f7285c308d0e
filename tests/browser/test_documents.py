"""Studies, games, names, scores and the history, as a person meets them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.driving import Visitor
from tools.benchmarks.large_files import library

TREE = "(;PB[Ann]PW[Bo]DT[2003-10-07]RE[W+T];B[hh](;W[ig];B[jf])(;W[hg]C[Sharp]))"


def test_a_study_outlasts_other_screens_a_reload_a_second_tab_and_a_slip(visitor, server):
    page = visitor.open("#size=15&black=Cy").page
    visitor.click("a1")
    visitor.paste(TREE)
    page.click("#import-analyse")
    visitor.button("2. h9").click()
    visitor.click("g7")
    moves = page.locator("#move-list button")
    for button in ("Learn", "Analyse", "Tools", "Edit position", "Done", "Delete move"):
        visitor.button(button).click()
    page.click("#news-offer")
    # A move may have its grade by now.
    expect(moves).to_contain_text(["1. h8", "2. i9", "2. h9", "3. g7", "3. j10"])
    expect(moves).to_have_count(5)
    visitor.button("Share").click()
    assert visitor.saved("psq").decode().split()[4:] == ["8,8,0", "8,7,0", "7,9,0", "-1"]
    visitor.button("Done").click()

    visitor.button("Play").click()
    visitor.button("Analyse").click()
    expect(moves).to_have_text(["1. a1"])
    visitor.button("Notes").click()
    page.get_by_role("button", name="Ann – Bo").click()
    expect(page).to_have_url(re.compile("g7$"))
    other = Visitor(visitor.context, server.url).open(page.url.removeprefix(server.url))
    other.click("o15")
    expect(moves).to_have_count(6)
    visitor.reload()
    expect(moves).to_have_count(6)


def test_a_study_too_large_for_the_journal_is_whole_after_a_reload(visitor):
    page = visitor.open("#place=games").page
    visitor.choose_file("large.lib", library(200_000))
    page.click("#import-analyse")
    visitor.click("o15")
    visitor.button("Notes").click()
    expect(page.locator("#study-list")).to_contain_text("200001 moves")
    visitor.reload()
    expect(visitor.cell("o15")).to_have_attribute("data-stone", re.compile("."))
    expect(page.locator("#study-list")).to_contain_text("200001 moves")


def test_games_keep_their_names_dates_and_results_and_are_found_by_them(new_visitor):
    visitor = new_visitor(timezone_id="Pacific/Kiritimati")
    visitor.page.clock.set_fixed_time("2031-05-17T20:00:00Z")
    page = visitor.open("#size=3").page
    for name, move in (("Åsa", "b2"), ("Bo", "c3")):
        visitor.new_game()
        page.get_by_label("Name of the player with X").fill(name)
        visitor.click(move)
    visitor.paste(TREE)
    visitor.button("Keep in Games").click()
    expect(page.locator("#remark")).to_have_text("Ann ran out of time.")
    visitor.button("Share").click()
    assert "DT[2003-10-07]RE[W+T]" in visitor.saved("SGF").decode()
    visitor.button("Done").click()

    visitor.button("Games").click()
    for query, count in (("May 18, 2031", 2), ("gomoku", 1), ("2031-05-17", 0), ("asa", 1)):
        page.get_by_label("Search by name").fill(query)
        expect(visitor.rows).to_have_count(count)
    page.get_by_role("button", name="Åsa – Player 2").click()
    expect(page.get_by_label("Name of the player with X")).to_have_value("Åsa")


def test_a_backup_with_a_bad_setting_is_restored_and_its_language_applied(new_visitor):
    old, new = new_visitor().open("#size=3"), new_visitor().open("#place=games")
    old.click("b2")
    old.button("Games").click()
    backup = json.loads(old.saved("Export everything"))
    backup["profile"]["settings"] |= {"language": "it", "lines": 99}
    new.choose_file("backup.json", json.dumps(backup).encode())
    expect(new.page.locator("#go-analyse")).to_have_text("Analisi")
    expect(new.page.locator("#news-text")).to_contain_text("1 partita aggiunta")
    expect(new.alert).to_contain_text("lines")
    expect(new.rows).to_have_count(1)


def test_only_a_game_that_one_level_played_from_the_start_is_scored(visitor):
    page = visitor.open("#v=2&size=3&vs=8&setblack=a1a2&setwhite=b1b2").page
    visitor.click("a3")
    expect(visitor.status).to_have_text("You win!")
    expect(page.locator("#practice")).to_be_visible()
    visitor.new_game()
    visitor.click("b2")
    visitor.expect_stones(2)
    for button in ("This game", "Resign", "Undo", "This game", "Resign"):
        visitor.button(button).click()
    expect(visitor.status).to_have_text("Dragon wins!")
    expect(page.locator("#wins-0, #wins-1")).to_have_text(["0 wins", "1 win"])
    visitor.button("Learn").click()
    visitor.button("Progress").click()
    expect(page.locator("#tallies td")).to_have_text(["0", "0", "1"])
    visitor.button("Games").click()
    expect(visitor.rows.locator("small")).to_have_text(
        ["You lost · Tic-tac-toe", "You won · Tic-tac-toe · Practice"]
    )


def test_the_computer_does_not_lose_on_time_while_the_page_is_closed(visitor, server):
    visitor.page.clock.set_fixed_time("2031-05-17T20:00:00Z")
    server.faults["weights"] = lambda body: None  # So that it cannot move yet.
    visitor.open().button("This game").click()
    visitor.page.select_option("#clocks", "60 2")
    visitor.button("Done").click()
    visitor.click("b2")
    expect(visitor.status).to_have_text("Duckling is thinking")
    visitor.page.goto("about:blank")
    visitor.page.clock.set_fixed_time("2031-05-17T21:00:00Z")
    server.faults.clear()
    visitor.open().expect_stones(2)
    expect(visitor.page.locator("#clock-1")).to_have_text("1:02")
    visitor.mishaps = [mishap for mishap in visitor.mishaps if "download" not in mishap]


def test_back_moves_between_screens_and_never_rewinds_or_revives_a_game(visitor):
    page = visitor.open("#vs=link&id=a1&size=3&moves=b2").page
    visitor.button("Games").click()
    visitor.button("Play").click()
    visitor.click("a1")
    page.go_back()
    expect(visitor.rows).to_have_count(1)
    page.go_back()
    expect(visitor.status).to_have_text("Send your move")
    visitor.expect_stones(2)
    page.go_forward()
    visitor.button("Delete").click()
    page.go_back()
    expect(page.locator("#news-text")).to_have_text("That game has been deleted.")
    visitor.expect_stones(0)


def test_a_friends_link_can_be_pasted_into_the_page(visitor, server):
    visitor.open("#vs=link&id=a1&size=3&moves=b2").click("a1")
    visitor.button("Games").click()
    visitor.paste(f"Your go: {server.url}#vs=link&id=a1&size=3&moves=b2a1c3")
    expect(visitor.status).to_have_text("Your move")
    visitor.expect_stones(3)
    visitor.button("Games").click()
    expect(visitor.rows).to_have_count(1)


def test_a_move_outlasts_a_tab_that_is_closed_before_the_next_frame(visitor, server):
    page = visitor.page
    page.clock.install(time=0)
    visitor.open("#size=3")
    page.clock.pause_at(3600)  # From here on there is no frame and no timer.
    visitor.click("b2")
    page.goto("about:blank")
    page.clock.resume()
    assert Visitor(visitor.context, server.url).open().stones() == {"b2": "black"}


def test_a_reload_that_loses_its_entrys_route_still_finds_the_game(visitor):
    page = visitor.open("#size=3").page
    visitor.click("b2")
    expect(page).to_have_url(re.compile("b2$"))
    page.evaluate("history.replaceState(null, '', '#size=3')")
    visitor.reload()
    assert visitor.stones() == {"b2": "black"}
