from playwright.sync_api import expect

from inarow.bots.source import make_bot_link
from inarow.game import TIC_TAC_TOE

IMPORTS = """\
import random, math, itertools, functools, collections, heapq, copy, dataclasses, time
import __future__, bisect, enum, json, operator, pprint, re, statistics, string, typing
from inarow.api import best_move, read_game

@dataclasses.dataclass(order=True, frozen=True, slots=True)
class Plan:
    score: int

def move(game):
    random.seed("text")
    pprint.pprint([copy.deepcopy(Plan(1)), collections.Counter("aab").most_common(1)])
    print(statistics.mean([1, 2]), functools.singledispatch(abs)(-1), dataclasses.asdict(Plan(2)))
    assert len(read_game("h8 i9").moves) == 2
    return best_move(game, level=3)
"""


def write(visitor, source):
    visitor.page.click(".cm-content")
    for key in ("ControlOrMeta+a", "Backspace"):
        visitor.page.keyboard.press(key)
    visitor.page.keyboard.insert_text(source)


def test_a_student_writes_mends_and_keeps_a_bot_with_no_network(visitor, server):
    page, requested = visitor.page, []
    page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    visitor.open().wait_until_cached()
    assert [name for name in requested if name.startswith(("editor", "sandbox", "bots"))] == []
    server.stop()
    page.select_option("#opponent", label="Your own Python bot…")

    write(visitor, "def move(game):\n    return gane.rules.centre\n")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator("#remark")).to_contain_text("Did you mean: 'game'?")
    expect(page.locator(".cm-failed")).to_have_text("return gane.rules.centre")

    write(visitor, IMPORTS)
    visitor.button("Run").click()
    expect(visitor.status).to_have_text("Your turn")
    expect(page.locator("#bot-console")).to_contain_text("[Plan(score=1), [('a', 2)]]\n1.5 1")

    visitor.reload()
    expect(page.locator(".cm-content")).to_contain_text("best_move(game, level=3)")
    page.click("#bot-menu summary")
    assert visitor.saved("Download as .py").decode() == IMPORTS
    page.set_input_files(
        "#bot-file", {"name": "rival.py", "mimeType": "text/plain", "buffer": b"# rival\r\n"}
    )
    expect(page.locator(".cm-content")).to_have_text("# rival")
    page.click("#bot-solution summary")
    expect(page.locator("#bot-solution-text")).to_contain_text("random.choice")
    visitor.button("Play").click()
    expect(page.locator("#opponent")).to_have_value("1")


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
