import csv
import io

import pytest
from playwright.sync_api import expect

from inarow.bots.handing_in import make_assignment_link
from inarow.bots.path import PathStep
from inarow.bots.source import make_bot_link
from inarow.game import TIC_TAC_TOE
from inarow.records.links.assignment import Assignment

IMPORTS = """\
import random, math, itertools, functools, collections, heapq, copy, dataclasses, time
import __future__, bisect, enum, json, operator, pprint, re, statistics, string, typing
from inarow.api import best_move, find_win, read_game, review

@dataclasses.dataclass(order=True, frozen=True, slots=True)
class Plan:
    score: int

def move(game):
    assert "inarow.app.frame.typed" in __import__("sys").modules, "the snapshot was not used"
    random.seed("text")
    pprint.pprint([copy.deepcopy(Plan(1)), collections.Counter("aab").most_common(1)])
    print(statistics.mean([1, 2]), functools.singledispatch(abs)(-1), dataclasses.asdict(Plan(2)))
    assert len(read_game("h8 i9").moves) == 2
    time.sleep(0.001), time.strftime("%c"), time.process_time(), random.SystemRandom().random()
    assert find_win(game, seconds=0.1) is None and review(game) == []
    return best_move(game, level=3)
"""


def write(visitor, source):
    visitor.page.click(".cm-content")
    for key in ("ControlOrMeta+a", "Backspace"):
        visitor.page.keyboard.press(key)
    visitor.page.keyboard.insert_text(source)


@pytest.mark.smoke
def test_a_student_writes_mends_and_keeps_a_bot_with_no_network(visitor, server):
    page, requested = visitor.page, []
    page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    visitor.open().wait_until_cached()
    of_bots = ("editor", "sandbox", "bots")
    assert [name for name in requested if name.startswith(of_bots)] == []
    server.stop()
    visitor.choose_opponent("Your own Python bot…")

    write(visitor, "def move(game):\n    return gane.rules.centre\n")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("#remark")).to_contain_text("Did you mean: 'game'?")
    expect(page.locator(".cm-failed")).to_have_text("return gane.rules.centre")

    write(visitor, IMPORTS)
    visitor.button("Run").click()
    expect(visitor.status).to_have_text("Your turn")
    expect(page.locator("#bot-console")).to_contain_text("[Plan(score=1), [('a', 2)]]\n1.5 1")

    visitor.reload()
    expect(page.locator(".cm-content")).to_contain_text("import best_move")
    page.click("#bot-menu summary")
    assert visitor.saved("Download as .py").decode() == IMPORTS
    page.set_input_files(
        "#bot-file", {"name": "rival.py", "mimeType": "text/plain", "buffer": b"# rival\r\n"}
    )
    expect(page.locator(".cm-content")).to_have_text("# rival")
    page.click("#bot-solution summary")
    expect(page.locator("#bot-solution-text")).to_contain_text("random.choice")
    visitor.button("Play").click()
    expect(page.locator("#opponent-name")).to_have_text("Duckling")


def test_a_failed_download_is_told_and_can_be_tried_again(new_visitor, server):
    visitor = new_visitor(service_workers="block")
    server.faults["rest"] = lambda body: body[:-1]
    page = visitor.open(make_bot_link("Stranger", "# sent by a friend", TIC_TAC_TOE)).page
    expect(visitor.alert).to_contain_text("could not be downloaded")
    visitor.reload()
    expect(visitor.alert).to_contain_text("could not be downloaded")
    server.faults.clear()
    visitor.button("Retry").click()
    expect(page.locator(".cm-content")).to_have_text("# sent by a friend")
    expect(visitor.alert).to_have_count(0)


def test_bots_comes_in_the_players_language_and_follows_a_change(visitor):
    page = visitor.open("?lang=it#place=bots").page
    expect(page.locator("#bot-run")).to_have_text("Esegui")
    page.click("#open-more")
    page.select_option("#language", "en")
    expect(page.locator("#bot-run")).to_have_text("Run")
    page.select_option("#language", "pl")
    expect(page.locator("#bot-run")).to_have_text("Uruchom")


def test_on_a_phone_a_run_shows_the_code_and_a_board_of_the_usual_size(new_visitor):
    visitor = new_visitor(viewport={"width": 360, "height": 640})
    page = visitor.open().page
    usual = page.locator("#board").bounding_box()["width"]
    visitor.open("#place=bots").button("Run").click()
    expect(visitor.status).to_have_text("Your turn")
    for part in ("#bot-editor", "#board", "#status"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#board").bounding_box()["width"] >= usual


def test_a_long_line_is_wrapped(visitor):
    write(visitor.open("#place=bots"), f"    # {'word ' * 60}")
    overflow = "element => element.scrollWidth - element.clientWidth"
    assert visitor.page.locator(".cm-scroller").evaluate(overflow) == 0


def test_the_editor_takes_its_own_keys_and_lets_the_focus_go(visitor):
    page = visitor.open("#place=bots").page
    code, after = page.locator(".cm-content"), page.locator("#bot-board")
    write(visitor, "")
    page.keyboard.press("Tab")
    page.keyboard.type("h?/l")
    assert code.text_content() == "    h?/l"
    for keys in (["Escape", "Tab"], ["Shift+Tab", "Tab"]):
        for key in keys:
            page.keyboard.press(key)
        expect(after).to_be_focused()
    assert code.text_content() == "    h?/l"


def test_a_links_bot_does_not_run_where_the_policy_does_not_reach_the_worker(new_visitor):
    visitor = new_visitor(bypass_csp=True)
    visitor.open(make_bot_link("Stranger", "def move(game): return 'a1'", TIC_TAC_TOE))
    visitor.button("Allow and run").click()
    expect(visitor.page.locator("#remark")).to_contain_text("cannot seal off")
    visitor.expect_stones(0)


def test_each_of_several_dropped_files_becomes_a_bot(visitor):
    page = visitor.open("#place=bots").page
    expect(page.locator(".cm-content")).to_be_visible()
    drop = """(target) => {
        const dataTransfer = new DataTransfer();
        for (const name of ["ann.py", "bo.py"]) dataTransfer.items.add(new File([name], name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.locator("#bot-work").evaluate(drop)
    for name in ("ann", "bo"):
        expect(page.locator("#bot-list option").get_by_text(name, exact=True)).to_have_count(1)


def test_a_class_goes_from_the_assignment_link_to_the_csv_with_no_network(new_visitor, server):
    teacher, student = new_visitor(), new_visitor()
    for each in (teacher, student):
        each.open().wait_until_cached()
    server.stop()

    def shared(visitor, button):
        visitor.button(button).click()
        link = visitor.page.get_by_role("dialog").get_by_role("textbox").first.input_value()
        visitor.page.keyboard.press("Escape")
        return link

    page = teacher.open("#place=bots").page
    teacher.button("Class").click()
    for step in ("1. Play at random", "3. Block", "4. Centre, corner, side"):
        page.get_by_role("checkbox", name=step).uncheck()
    page.get_by_label("Hide the solutions").check()
    student.open(shared(teacher, "Assignment link").removeprefix(teacher.url))
    expect(student.page.locator("#bot-step option")).to_have_count(2)
    expect(student.page.locator("#bot-solution")).to_be_hidden()

    write(student, PathStep.MINIMAX.solution())
    student.page.get_by_label("Your name").fill("=Ann <b>")
    teacher.paste(f"From Ann: {shared(student, 'Hand in a link')}")
    write(student, "def move(game): return game.legal_points()[0]")
    student.page.get_by_label("Your name").fill("Bo")
    cheat = b"from inarow.api import best_move as move"
    files = {"my_bot.py": student.saved("Hand in a file"), "Cy.py": cheat}
    page.set_input_files(
        "#class-files",
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()],
    )
    expect(page.locator("#class-grid tbody th")).to_have_text(["=Ann <b>", "Bo", "Cy"])

    teacher.button("Allow these bots").click()
    teacher.button("Check all").click()
    teacher.button("Tournament").click(timeout=120_000)
    teacher.button("Show the final").click(timeout=120_000)
    expect(page.locator("#class-stage")).to_contain_text("=Ann <b>")
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#class-score")).to_contain_text("1")
    teacher.button("Close").click()
    teacher.button("Bo fails step 2").click()
    expect(page.locator("#remark")).to_contain_text("The goal allows only")
    teacher.button("Cy fails step 2").click()
    expect(page.locator("#remark")).to_contain_text("best_move() cannot be used")
    expect(page.locator("#class-work [aria-current]")).to_have_accessible_name("Cy fails step 2")
    page.locator("#class-grid").get_by_role("button", name="Cy", exact=True).click()
    expect(page.locator(".cm-content")).to_have_text(cheat.decode())
    page.go_back()
    expect(teacher.status).to_have_text("First place: =Ann <b>")

    teacher.reload()
    teacher.button("=Ann <b> – Bo 1–0").first.click()
    expect(teacher.status).to_have_text("=Ann <b> – Bo 1–0")
    rows = csv.reader(io.StringIO(teacher.saved("Download as CSV").decode("utf-8-sig")))
    assert [row[:5] for row in rows] == [
        ["name", "step 2", "step 5", "rank", "points"],
        ["'=Ann <b>", "1", "1", "1", "4"],
        ["Bo", "0", "0", "2", "2"],
        ["Cy", "0", "0", "3", "0"],
    ]


def test_a_bot_draws_its_scores_and_stop_says_where_it_was(visitor):
    page = visitor.open("#place=bots").page
    code = "from inarow.api import show\ndef move(game):\n    print('move', len(game.moves))\n"
    code += "    while game.moves: pass\n    show({'a1': 0.25, 'b2': '<b>'})\n    return 'a1'"
    write(visitor, code)
    visitor.button("Run").click()
    expect(page.locator(".drawing .label")).to_have_text(["0.25", "<b>"])
    expect(visitor.status).to_have_text("Your turn")
    visitor.click("c3")
    expect(page.locator("#bot-console")).to_contain_text("move 2")
    visitor.button("Stop").click()
    expect(page.locator("#bot-traceback")).to_have_text("Line 4: while game.moves: pass")
    expect(page.locator("#bot-console")).to_contain_text("move 0\nmove 2")


def test_a_printed_board_is_in_view_on_a_low_laptop(visitor):
    visitor.page.set_viewport_size({"width": 1366, "height": 650})
    page = visitor.open(make_assignment_link(Assignment("9B", TIC_TAC_TOE, (1,)))).page
    write(visitor, "def move(game):\n    for _ in range(5): print(game)\n    return 'a1'")
    visitor.button("Run").click()
    console = page.locator("#bot-console")
    expect(console).to_be_in_viewport(ratio=1)
    line = console.evaluate("(pre) => parseFloat(getComputedStyle(pre).lineHeight)")
    assert console.bounding_box()["height"] >= 4 * line
