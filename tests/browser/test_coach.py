import re

import pytest
from playwright.sync_api import expect

from inarow.coach.judge import Judge
from inarow.coach.review import review_game
from inarow.engine.budget import finish
from inarow.messages.requests import ReviewGame
from inarow.messages.review import Depth
from inarow.records.links.link import parse_link
from inarow.words.moments import explanation
from inarow.words.voice import Voice


@pytest.mark.smoke
def test_a_lost_game_is_reviewed_and_its_mistake_tried_again(visitor):
    page = visitor.open("#size=3&vs=8&you=white&moves=a1b2c3").page
    visitor.click("a3")
    visitor.expect_stones(5)
    visitor.click("b1")
    expect(visitor.status).to_have_text("Dragon wins!")
    visitor.button("Why did I lose?").click()
    expect(visitor.status).to_have_text("Move 4, a3, lost the game.")
    expect(page.locator("#board .reply")).to_have_count(1)

    visitor.button("Show me").click()
    visitor.button("Forward").click()
    expect(page.locator(".drawing .number")).to_have_text(["1", "2"])
    visitor.button("Back to review").click()
    visitor.button("Back").click()
    expect(visitor.status).to_have_text("Move 3: X, c3")
    page.get_by_role("button", name="To learn").click()

    visitor.button("Try again").click()
    visitor.click("b1")
    expect(visitor.status).to_have_text("b1 draws")
    visitor.button("Play on").click()
    expect(visitor.cell("b3")).to_have_attribute("data-stone", "black")
    page.go_back()
    expect(visitor.status).to_have_text("Move 4, a3, lost the game.")


def test_a_review_on_spare_cores_says_what_the_command_line_says(visitor):
    link = "#vs=2&you=black&moves=h8j6g7f6h6j7g9j4e9j5j3j8"
    page = visitor.open(link).page
    page.click("#review")
    expect(visitor.status).to_have_text("The story of the game", timeout=120_000)
    game = parse_link(link).game
    request = ReviewGame(game, Depth.BASICS, levels=(None, 2))
    lesson = finish(review_game(Judge(), request)).advice[game.turn].to_learn
    voice = Voice(game.rules, game.turn, {game.turn.other: "Rabbit"})
    expect(page.locator("#moments")).to_contain_text(explanation(voice, game, lesson))
    expect(page.locator("#move-list [data-grade]")).not_to_have_count(0)
    expect(page.locator("#accuracy")).to_contain_text(re.compile(r"You \d+%\s+Rabbit \d+%"))
    page.get_by_label("Winning chances by move").click(position={"x": 1, "y": 9})
    expect(visitor.status).to_have_text("The start")


def test_a_puzzle_is_solved_by_a_second_solution(visitor):
    page = visitor.open("#v=2&place=puzzle&setblack=g8h8i8&setwhite=a1a3a5").page
    visitor.button("Hint").click()
    expect(visitor.page.locator(".drawing .area")).to_have_count(1)
    visitor.button("Solution").click()
    expect(visitor.status).to_have_text("One solution")
    shown = page.locator(".drawing .number g").first.get_attribute("transform")
    first, ends = ("j8", "f8 k8") if shown == "translate(5.5 7.5)" else ("f8", "e8 j8")
    visitor.button("Try again").click()
    visitor.click(first)
    expect(page.locator("#remark")).to_contain_text("That works.")
    visitor.click(next(end for end in ends.split() if end not in visitor.stones()))
    expect(visitor.status).to_have_text("Solved!")

    visitor.button("Next").click()
    expect(page.locator("#puzzle-progress")).to_contain_text("Your puzzle rating: 400 ·")


def test_stop_ends_the_live_analysis_and_keeps_its_lines(visitor):
    visitor.page.add_init_script("""window.Worker = class extends Worker {
        constructor(...values) {
            super(...values);
            this.addEventListener("message", () => (window.lastHeard = performance.now()));
        }
    }""")
    page = visitor.open("#moves=h8i9j8").page
    visitor.button("Analyse").click()
    visitor.button("Best moves").click()
    expect(page.locator(".drawing .label")).to_have_count(3)
    visitor.button("Stop").click()
    expect(visitor.status).not_to_have_attribute("data-thinking", "")
    expect(page.locator("#choices button")).to_have_count(3)

    # A worker that is searching reports after every slice, and one that has stopped falls silent.
    page.wait_for_function("() => performance.now() - window.lastHeard > 500")
    page.hover("#choices button >> nth=1")
    expect(page.locator(".drawing .number").first).to_have_text("1")
    visitor.status.hover()
    visitor.expect_stones(3)
    visitor.button("Find a forced win").click()
    expect(page.locator("#remark")).to_contain_text("I find no forced win")


def test_analyse_steps_by_key_edits_a_position_and_obeys_the_back_button(visitor):
    page = visitor.open().page
    visitor.button("Analyse").click()
    visitor.click("b2 a1 c3")
    page.keyboard.press(",")
    visitor.click("c1")
    expect(page.locator("#move-list button")).to_have_text(["1. b2", "2. a1", "3. c3", "3. c1"])
    visitor.button("2. a1").click()
    page.keyboard.press("ArrowLeft")
    visitor.expect_stones(1)

    visitor.tool("Edit position")
    page.get_by_role("radiogroup", name="Place").get_by_label("O").check()
    visitor.click("a3")
    visitor.button("Done").click()
    expect(page).to_have_url(re.compile("setblack=b2&setwhite=a3$"))
    page.go_back()
    expect(page.locator("#move-list button")).to_have_count(4)
    page.go_back()
    expect(visitor.status).to_have_text("Your turn")
