import pytest

from inarow.app.files import exports, importing
from inarow.app.routing import navigation
from inarow.app.state import State
from inarow.game import Colour, Rules
from inarow.game.fifths import distinct
from inarow.records.writing import Format
from inarow.screens.analysis import editor, studies
from inarow.screens.analysis.engine.state import choices
from inarow.screens.analysis.move_list import move_list
from inarow.screens.analysis.state import study
from inarow.words.notices import Topic
from tests.app.fakes import Tab
from tests.support import at, points
from tools.benchmarks.large_files import library


def analysing(link=""):
    return Tab(link=f"#place=analyse&{link}")


def listed(tab):
    return [(str(entry.moves[-1]), entry.depth) for entry in move_list(study(tab.state))]


def test_a_new_move_makes_a_variation_and_the_main_line_stays():
    tab = analysing("moves=h8i9j8")
    tab.press("back", "back")
    tab.click("h9 g7")
    assert listed(tab) == [("h8", 0), ("i9", 0), ("h9", 1), ("g7", 1), ("j8", 0)]
    assert listed(tab.reloaded()) == listed(tab)
    tab.press("first", "last")
    assert tab.board == "h8 i9 j8"
    tab.press("back", "cut", "last")
    assert tab.board == "h8 h9 g7"


def test_analysing_leaves_the_game_alone(friends):
    friends.click("b2 a1")
    friends.go("analyse")
    friends.click("c3 c1")
    friends.go("play")
    assert friends.board == "b2 a1"
    friends.go("analyse")
    friends.press("last")
    assert friends.board == "b2 a1 c3 c1"


def test_rotating_and_mirroring_turn_every_line():
    tab = analysing("size=7x6&row=4&moves=a1b1")
    tab.press("rotate", "numbers")
    assert (tab.scene.game.rules, tab.marks("number")) == (Rules(6, 7, 4), ["a7", "a6"])
    tab.press("rotate", "rotate", "rotate", "mirror")
    assert tab.board == "g1 f1"


def test_live_analysis_marks_its_lines_pauses_when_hidden_and_stops():
    tab = analysing("moves=h8i9j8")
    tab.do(State.with_settings, lines=5)
    tab.press("start-live")
    while not choices(tab.state) or choices(tab.state).depth < 8:
        tab.wait(slices=1)
    assert len(tab.marks("label")) == 5
    depth = choices(tab.state).depth
    tab.do(navigation.set_hidden, hidden=True)
    assert not tab.worker.scheduler.work()
    tab.do(navigation.set_hidden, hidden=False)
    tab.wait(slices=5)  # The new search has reported its first depths.
    assert choices(tab.state).depth >= depth > 1
    tab.press("stop")
    assert not tab.worker.scheduler.work()
    assert len(tab.marks("label")) == 5


def test_the_search_counts_its_nodes_and_has_a_time_limit_only_if_one_is_set():
    tab = analysing("moves=h8i9j8")
    tab.press("start-live")
    while not choices(tab.state):
        tab.wait(slices=1)
    nodes = choices(tab.state).nodes
    tab.worker.stop = lambda: None  # A worker that is silent for this long would be replaced.
    tab.advance(130)
    assert (nodes > 0, tab.state.own.live) == (True, True)
    tab.do(State.with_settings, search_minutes=2)
    tab.advance(100)
    tab.click("g7")
    tab.advance(100)
    assert tab.state.own.live
    tab.advance(30)
    assert not tab.state.own.live


def test_fifth_moves_are_ranked_and_no_two_are_symmetric():
    tab = analysing("rule=renju&moves=h8h9h10h7")
    tab.press("fifth-moves")
    while not choices(tab.state):
        tab.wait(slices=1)
    ranked = [mark for mark in tab.scene.marks if mark.kind == "label"]
    assert [mark.text for mark in ranked] == [str(rank) for rank in range(1, 11)]
    assert len({(abs(mark.points[0].column - 7), mark.points[0].row) for mark in ranked}) == 10
    tab.click("i9")
    assert "fifth-moves" not in tab.scene.buttons


def test_fifth_moves_are_symmetric_by_the_rule_for_offers():
    tab = analysing("rule=renju&moves=h8h9i9i8")
    tab.press("fifth-moves")
    while not choices(tab.state):
        tab.wait(slices=1)
    ranked = [mark.points[0] for mark in tab.scene.marks if mark.kind == "label"]
    assert len(distinct(tab.scene.game, ranked)) == 10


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
    assert tab.board == "h8 h9 i8 i9 j8"


def test_the_defence_map_fills_in_keeps_what_it_found_and_explains_any_point():
    tab = analysing("moves=h8h7i8i10j8")
    tab.press("defence-map")
    while not tab.marks("lost"):
        tab.wait(slices=1)
    tab.press("stop")
    tab.wait()
    assert len(tab.marks("lost")) == 218
    assert set(tab.marks("label")) == {"g8", "k8"}
    assert tab.remark.startswith("A red dot is proven to lose.")
    assert "The map was stopped before it was finished." in tab.remark
    assert "stop" not in tab.scene.buttons
    assert tab.scene.cells()[at("a1")].label == "loss"
    tab.click("a1")
    assert tab.status == "a1 loses"  # The map's own proof is shown, with no further search.
    tab.press("close-answer")
    assert len(tab.marks("lost")) == 218
    tab.click("b1")
    assert tab.status == "b1 loses"
    tab.press("close-answer")
    tab.press("close-answer")
    assert (tab.board, len(tab.marks("lost"))) == ("h8 h7 i8 i10 j8", 0)


def test_the_most_level_move_is_marked_and_can_be_played():
    tab = analysing("moves=h8g8i8h9j8h10k8")
    tab.press("level-move")
    tab.wait()
    assert (tab.marks("label"), tab.scene.busy, "l8" in tab.remark) == (["l8"], False, True)
    tab.click("l8")
    assert (tab.board[-2:], tab.marks("label")) == ("l8", [])


def test_a_defence_map_that_is_still_at_work_says_so():
    tab = analysing("moves=h8h7i8i10j8")
    tab.press("defence-map")
    while not tab.marks("lost"):
        tab.wait(slices=1)
    assert "I am still checking" in tab.remark


def test_the_defence_map_stops_the_search_for_the_best_moves():
    tab = Tab(link="#size=3&moves=b2")
    tab.go("analyse")
    tab.press("start-live")
    tab.press("defence-map")
    tab.wait()
    tab.press("close-answer")
    assert "start-live" in tab.scene.buttons


def test_the_defence_map_shows_the_moves_that_win():
    tab = analysing("moves=h8h9i8i9j8j9")
    tab.press("defence-map")
    while not tab.remark.startswith("Black wins"):
        tab.wait(slices=1)
    assert {str(mark.points[0]) for mark in tab.scene.marks if mark.text == "win"} >= {"g8", "k8"}


def test_a_click_that_was_meant_for_a_larger_board_is_ignored():
    tab = analysing("size=3")
    tab.do(navigation.choose_point, at("h8"))
    assert tab.board == ""


def test_the_defence_map_of_a_small_board_is_exact():
    tab = analysing("size=3&moves=a1")
    tab.press("defence-map")
    tab.wait()
    results = {str(mark.points[0]): mark.text for mark in tab.scene.marks}
    assert results.pop("b2") == "draw"
    assert list(results.values()) == ["loss"] * 7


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

    friend = Tab(link=tab.address)
    assert (friend.status, friend.scene.game.stones[at("a3")]) == ("O to move", Colour.WHITE)
    friend.press("play-computer")
    friend.click("b2")
    friend.wait()
    assert (friend.screen, len(friend.scene.game.stones)) == ("play", 5)


def test_a_set_up_position_is_offered_as_a_puzzle_only_with_a_proven_win():
    for stones, offered in (("g8h8i8", True), ("h8", False)):
        tab = analysing(f"v=2&setblack={stones}")
        tab.press("find-win")
        tab.wait()
        assert ("share-puzzle" in tab.scene.buttons) == offered


TREE = "(;PB[Ann]PW[Bo]DT[2003-10-07]RE[W+T];B[hh]C[Start](;W[ig];B[jf])(;W[hg]C[Sharp];B[ii]))"


def imported(tab, record=TREE):
    tab.import_data(record)
    tab.do(importing.analyse)
    return tab


def sgf(tab):
    return exports.written(tab.state, Format.SGF)


@pytest.mark.parametrize(
    "detour",
    [
        lambda tab: tab.go("play", "analyse"),
        lambda tab: tab.go("puzzle", "analyse"),
        lambda tab: tab.go("games", "analyse"),
        lambda tab: tab.press("edit", "finish-edit"),
        lambda tab: tab.reloaded(),
        lambda tab: (tab.go("play"), tab.reloaded().travel(-1)),
    ],
)
def test_a_study_is_found_as_it_was_left(tab, detour):
    imported(tab).click("a1")
    before = sgf(tab)
    detour(tab)
    assert (sgf(tab), tab.board) == (before, "h8 i9 j10 a1")


def test_a_game_a_puzzle_and_an_edited_position_each_get_a_study_of_their_own():
    tab = Tab(link="#size=15&black=Cy")
    tab.click("h8 a1")
    first, before = study(imported(tab).state).id, sgf(tab)
    tab.press("edit")
    tab.click("o15")
    tab.press("finish-edit")
    tab.go("puzzle")
    tab.press("puzzle-hint", "solution")
    tab.go("analyse", "play", "analyse")
    assert (listed(tab), study(tab.state).names) == ([("h8", 0), ("a1", 0)], ("Cy", ""))
    assert [entry.size for entry in studies.listed(tab.state)] == [0, 5]
    tab.do(studies.open_listed, first)
    assert sgf(tab) == before


def test_a_study_of_any_size_outlasts_a_reload(tab):
    imported(tab, library(5_000)).press("first")
    before = study(tab.state)
    assert (study(tab.reloaded().state), len(before.tree)) == (before, 5_000)
    comment = "活" * 70_000
    assert imported(tab, f"(;CA[UTF-8];B[hh]C[{comment}])").reloaded().remark == comment


def test_edits_in_two_tabs_are_both_kept(tab):
    other = Tab(imported(tab).device, tab.address)
    tab.click("a1")
    other.press("first")
    other.click("b2")
    tab.click("c3")
    lines = [points("h8 i9 j10 a1"), points("b2 c3"), points("h8 h9 i7")]
    tree = study(tab.reloaded().state).tree
    assert all(len(tree.path(line)) > len(line) for line in lines)


def test_deleted_moves_come_back_one_by_one_with_their_comments_their_rank_and_the_result(tab):
    before = sgf(imported(tab))
    tab.press("back", "cut", "cut")
    assert (sgf(tab).count(";"), tab.news.text) == (1, "Deleted 1.\xa0h8 and all that followed it.")
    tab.accept(tab.news)
    tab.do(navigation.press, "undo")
    assert (sgf(tab), tab.news) == (before, None)


def test_an_offer_to_undo_a_deletion_ends_at_the_next_edit_and_undo_takes_both_back(tab):
    before = sgf(imported(tab))
    tab.press("first", "forward", "cut")
    tab.click("a1")
    assert tab.news is None
    tab.press("undo-edit", "undo-edit")
    assert (sgf(tab), tab.board) == (before, "h8")


def test_a_deleted_study_stays_deleted_unless_that_is_undone(tab):
    before = sgf(imported(tab))
    tab.do(studies.delete, study(tab.state).id)
    assert (studies.listed(tab.state), tab.board) == ([], "")
    tab.accept(tab.news)
    assert sgf(tab.reloaded()) == before
    tab.do(studies.delete, study(tab.state).id)
    tab.travel(-1)
    assert (studies.listed(tab.state), tab.news.topic) == ([], Topic.STUDY_GONE)


def test_an_export_has_the_variation_on_the_board_and_sgf_has_the_whole_study(tab):
    imported(tab).press("first")
    tab.click("h8 h9")
    assert exports.written(tab.state, Format.MOVES) == "h8 h9"
    assert exports.written(tab.state, Format.PSQ).splitlines()[1:] == ["8,8,0", "8,7,0", "-1"]
    for picture in (exports.written(tab.state, Format.SVG), exports.sheet(tab.state)):
        assert (picture.count("<circle"), "won" in picture) == (2, False)
    assert "DT[2003-10-07]RE[W+T]" in sgf(tab)
    assert sgf(tab).count(";") == 6


def test_a_record_that_is_kept_in_games_keeps_its_variations_and_comments_once(tab):
    whole = sgf(imported(Tab()))
    for _ in range(2):
        tab.import_data(TREE)
        tab.do(importing.keep)
    tab.go("analyse")
    assert (sgf(tab), len(studies.listed(tab.state))) == (whole, 1)


def test_a_position_that_is_still_being_set_up_is_not_lost(tab):
    tab.go("analyse")
    tab.press("edit")
    tab.click("a1 a2")
    tab.go("play", "analyse")
    assert (len(tab.reloaded().scene.game.stones), tab.scene.editable) == (2, True)
    tab.press("cancel-edit")
    assert (tab.reloaded().scene.game.stones, tab.scene.editable) == ({}, False)


def test_a_deleted_move_can_still_be_restored_after_a_visit_elsewhere(tab):
    before = sgf(imported(tab))
    tab.press("cut")
    tab.go("games")
    assert tab.news is None
    tab.go("analyse")
    tab.press("undo-edit")
    assert sgf(tab) == before


def test_a_new_study_has_the_board_of_the_one_before(tab):
    imported(tab).press("new-study")
    assert (tab.scene.game.rules, tab.board) == (Rules(), "")
