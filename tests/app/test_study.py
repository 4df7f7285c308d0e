from inarow.app.actions import editor, links, page, study
from inarow.app.model.state import Settings
from inarow.app.views.study import choices, move_list
from inarow.game import Colour, Rules
from inarow.records.link import Place
from tests.app.fakes import Tab
from tests.support import at


def analysing(link=""):
    return Tab(link=f"#place=analyse&{link}")


def on_board(tab):
    return " ".join(map(str, tab.scene.game.moves))


def listed(tab):
    return [(str(entry.moves[-1]), entry.depth) for entry in move_list(tab.state.study)]


def test_a_new_move_makes_a_variation_and_the_main_line_stays():
    tab = analysing("moves=h8i9j8")
    tab.press("back", "back")
    tab.click("h9 g7")
    assert listed(tab) == [("h8", 0), ("i9", 0), ("h9", 1), ("g7", 1), ("j8", 0)]
    assert listed(tab.reloaded()) == listed(tab)
    tab.press("first", "last")
    assert on_board(tab) == "h8 i9 j8"
    tab.press("back", "cut", "last")
    assert on_board(tab) == "h8 h9 g7"


def test_analysing_leaves_the_game_alone(friends):
    friends.click("b2 a1")
    friends.go("analyse")
    friends.click("c3 c1")
    friends.go("play")
    assert on_board(friends) == "b2 a1"
    friends.go("analyse")
    friends.press("last")
    assert on_board(friends) == "b2 a1 c3 c1"


def test_rotating_and_mirroring_turn_every_line():
    tab = analysing("size=7x6&row=4&moves=a1b1")
    tab.press("rotate", "numbers")
    assert (tab.scene.game.rules, tab.marks("number")) == (Rules(6, 7, 4), ["a7", "a6"])
    tab.press("rotate", "rotate", "rotate", "mirror")
    assert on_board(tab) == "g1 f1"


def test_live_analysis_marks_its_lines_pauses_when_hidden_and_stops():
    tab = analysing("moves=h8i9j8")
    tab.do(page.change_settings, Settings(lines=5))
    tab.press("start-live")
    tab.wait(slices=3)
    assert len(tab.marks("label")) == 5
    depth = choices(tab.state).depth
    tab.do(page.set_hidden, hidden=True)
    assert not tab.worker.scheduler.work()
    tab.do(page.set_hidden, hidden=False)
    tab.wait(slices=1)
    assert choices(tab.state).depth >= depth > 1
    tab.press("stop")
    assert not tab.worker.scheduler.work()
    assert len(tab.marks("label")) == 5


def test_find_a_forced_win_shows_it_or_admits_that_there_may_be_one():
    tab = analysing("moves=h8a1i8a3j8a5")
    tab.press("find-win")
    tab.wait()
    assert (tab.status, len(tab.marks("number"))) == ("Black has a forced win", 3)
    tab.open("#place=analyse&moves=h8")
    tab.press("find-win")
    tab.wait()
    assert tab.remark == "I find no forced win for White. There may still be one."


def test_why_not_here_shows_the_refutation_and_plays_nothing():
    tab = analysing("moves=h8h9i8i9j8")
    tab.press("why-not")
    tab.click("a1")
    tab.wait()
    assert (tab.status, tab.scene.game.outcome.winner) == ("a1 loses", Colour.BLACK)
    tab.press("close-answer")
    assert on_board(tab) == "h8 h9 i8 i9 j8"


def test_the_editor_names_an_impossible_position_and_a_possible_one_is_a_link():
    tab = analysing("size=3")
    tab.press("edit")
    tab.click("a1 a2 a3")
    assert "already won" in tab.remark
    assert not tab.scene.buttons["finish-edit"]
    tab.do(editor.choose_brush, Colour.WHITE)
    tab.click("a3")
    tab.do(editor.choose_turn, Colour.WHITE)
    tab.press("finish-edit")

    friend = Tab(link=links.address(tab.state))
    assert (friend.status, friend.scene.game.stones[at("a3")]) == ("O to move", Colour.WHITE)
    friend.do(study.play_computer)
    friend.click("b2")
    friend.wait()
    assert (friend.state.place, len(friend.scene.game.stones)) == (Place.PLAY, 5)


def test_a_set_up_position_is_offered_as_a_puzzle_only_with_a_proven_win():
    for stones, offered in (("g8h8i8", True), ("h8", False)):
        tab = analysing(f"v=2&setblack={stones}")
        tab.press("make-puzzle")
        tab.wait()
        assert ("share-puzzle" in tab.scene.buttons) == offered
