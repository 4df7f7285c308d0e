"""Notes, variations, transpositions, merging and drills, and how a study's edits are saved."""

import gc
import json
import weakref
from random import Random

import pytest

from inarow.app.files import exports, importing
from inarow.app.storage import journal
from inarow.app.storage.formats import tree as tree_format
from inarow.game.annotations import AnnotationShape
from inarow.game.tree import SMALL_TREE
from inarow.records.reading import read
from inarow.records.writing import Format
from inarow.screens.analysis import actions, studies
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.state import study
from inarow.words.notices import Topic
from tests.app.fakes import Tab
from tests.app.test_study import TREE, analysing, imported, listed, sgf
from tests.support import points
from tools.benchmarks.large_files import library

# h8 i9 j10 g9, with a comment and a label there, and then k11 or g7.
OPENING = "(;SZ[15];B[hh];W[ig];B[jf];W[gg]C[Known]LB[ke:A](;B[ke])(;B[gi]))"


def comment(tab, text):
    tab.do(notes.write_comment, tab.scene.game, "".join(study(tab.state).comments[:1]), text)


def mark(tab, names, shape=AnnotationShape.LABEL, text=""):
    tab.press("open-notes", "mark-points")
    tab.do(notes.choose_mark, shape, text)
    tab.click(names)
    tab.press("finish-marking")


def labels(tab):
    return {str(each.points[0]): each.text for each in tab.scene.marks if each.kind == "note"}


def merge(tab, record):
    tab.import_data(record)
    tab.do(importing.merge)


def test_the_stored_next_moves_are_marked_and_spoken(tab):
    imported(tab).press("first", "forward")
    assert (tab.marks("next"), tab.marks("variation")) == (["i9"], ["h9"])
    assert [cell.label for cell in tab.scene.cells().values() if cell.label] == ["stored move"] * 2


def test_labels_take_the_next_letter_and_a_second_choice_clears_a_point(tab):
    mark(imported(tab), "a1 b1 c1 b1 h8")
    mark(tab, "a1", text="win")
    mark(tab, "a1 a2", AnnotationShape.TRIANGLE)
    mark(tab, "a2", AnnotationShape.CIRCLE)
    assert labels(tab.reloaded()) == {"a1": "win", "c1": "C", "h8": "B"}
    assert (tab.marks("triangle"), tab.marks("circle"), tab.board) == (["a1"], ["a2"], "h8 i9 j10")


EDITS = [
    lambda tab: comment(tab, "New"),
    lambda tab: mark(tab, "a1"),
    lambda tab: tab.click("a1"),
    lambda tab: tab.press("open-notes", "move-down"),
    lambda tab: tab.press("cut"),
    lambda tab: tab.press("rotate"),
    lambda tab: merge(tab, OPENING),
    lambda tab: tab.do(studies.rename, "Mine"),
]


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_is_saved_undone_and_redone(tab, seed, monkeypatch):
    monkeypatch.setattr(tree_format, "MOST_EDITS", 3)

    def snapshot(tab):
        return sgf(tab), tab.board, study(tab.state).title

    imported(tab, TREE.replace("B[jf]", "B[jf];W[aa]"))
    steps = []
    for edit in [EDITS[3], *Random(seed).sample(EDITS[:3] + EDITS[4:], 7)]:
        before = snapshot(tab)
        edit(tab)
        steps.append((before, snapshot(tab)))
        assert before != snapshot(tab) == snapshot(Tab(tab.device, tab.address))
    for before, _ in reversed(steps):
        tab.press("undo-edit")
        assert snapshot(tab) == before == snapshot(Tab(tab.device, tab.address))
    assert not tab.scene.buttons["undo-edit"]
    for _, after in steps:
        tab.press("redo-edit")
        assert snapshot(tab) == after
    assert snapshot(tab.reloaded()) == steps[-1][1]


def test_an_edit_in_another_tab_ends_this_tabs_undo(tab):
    imported(tab).click("a1")
    Tab(tab.device, tab.address).click("b1")
    tab.app.wake()
    tab.settle()
    assert (tab.board, tab.scene.buttons["undo-edit"]) == ("h8 i9 j10 a1 b1", False)


def test_a_variation_moves_up_to_be_the_main_line_and_the_old_result_goes(tab):
    imported(tab).press("first")
    tab.click("h8 h9 i7")
    tab.press("open-notes", "move-up")
    assert listed(tab) == [("h8", 0), ("h9", 0), ("i9", 1), ("j10", 1), ("i7", 0)]
    assert ("RE[" in sgf(tab), "move-up" in tab.scene.buttons) == (False, False)


def test_a_mirrored_position_shows_its_notes_and_is_browsed_without_adding_to_the_study(tab):
    before = sgf(imported(tab, OPENING))
    tab.press("first")
    tab.click("h8 g9")
    assert tab.marks("next") == ["f10"]
    tab.press("forward")
    tab.click("i9")
    assert (labels(tab), tab.marks("variation")) == ({"e11": "A"}, ["i7"])
    assert tab.remark == "The study has this position in another order or orientation.\nKnown"
    assert sgf(tab.reloaded()) == before
    assert tab.board == "h8 g9 f10 i9"


def test_what_is_added_in_another_orientation_goes_to_the_stored_position(tab):
    imported(tab, OPENING).press("first")
    tab.click("h8 g9 f10 i9")
    comment(tab, "Better known")
    mark(tab, "e11 a1")
    tab.click("b1")
    assert "W[gg]C[Better known]LB[oo:A]" in sgf(tab)
    assert "(;B[no])" in sgf(tab)


def test_another_order_of_moves_finds_the_position(tab):
    imported(tab, OPENING).press("first")
    tab.click("j10 i9 h8 g9")
    assert (tab.remark.splitlines()[-1], labels(tab)) == ("Known", {"k11": "A"})
    tab.press("last")
    assert tab.board == "j10 i9 h8 g9 k11"


def test_a_move_that_a_file_gives_twice_offers_what_follows_both(tab):
    imported(tab, "(;SZ[15](;B[hh]C[One];W[ig])(;B[hh]C[Two];W[hg]))").press("back")
    assert (tab.remark, tab.marks("variation")) == ("One\nTwo", ["h9"])
    tab.click("h9")
    assert len(study(tab.state).tree) == 4


def test_writing_a_comment_never_replaces_one_that_the_writer_did_not_see(tab):
    imported(tab, "(;SZ[15](;B[hh]C[One])(;B[hh]C[Two]))")
    for old, text in (("One", ""), ("", "Three"), ("Gone", "Four")):
        tab.do(notes.write_comment, tab.scene.game, old, text)
    assert tab.remark == "Three\nFour\nTwo"


def test_a_study_is_named_after_its_file_and_a_duplicate_goes_its_own_way(tab):
    tab.import_data(OPENING, "My <lines>.sgf")
    tab.do(importing.analyse)
    tab.press("duplicate", "cut")
    found = {entry.title: entry.size for entry in studies.listed(tab.reloaded().state)}
    assert found == {"My <lines>": 6, "My <lines> (copy)": 5}
    assert exports.file_name(tab.state, "lib") == "My <lines> (copy).lib"
    tab.press("delete-study", "undo-edit")
    assert len(studies.listed(tab.state)) == 2


def test_merging_says_what_it_added_and_refuses_another_board(tab):
    merge(imported(tab), OPENING)
    assert (tab.news.text, len(studies.listed(tab.state))) == ("Merged. 3 moves added.", 1)
    before = sgf(tab)
    merge(tab, "(;SZ[19];B[jj];W[aa])")
    assert (tab.problem.topic, sgf(tab)) == (Topic.NOT_MERGED, before)


def test_a_game_is_merged_into_a_study_from_the_list():
    tab = Tab(link="#size=15")
    tab.click("h8 a1")
    target = study(imported(tab).state).id
    tab.go("play", "analyse")
    tab.do(studies.merge_into, target)
    assert (study(tab.state).id, tab.news.text) == (target, "Merged. 1 move added.")


@pytest.mark.parametrize("wanted", [Format.SGF, Format.LIB])
def test_an_edited_study_is_read_back_whole(tab, wanted):
    comment(imported(tab, OPENING), "黑棋必胜\nTwo lines")
    mark(tab, "a1")
    mark(tab, "a2", AnnotationShape.CROSS)
    tab.press("open-notes", "move-down")
    assert read(b"".join(exports.saved(tab.state, wanted))).records[0].tree == study(tab.state).tree


def test_a_proven_win_is_written_into_the_study():
    tab = analysing("moves=h8a1i8a3j8a5")
    tab.press("find-win")
    tab.wait()
    tab.press("write-win")
    assert tab.remark == "Proven: Black wins. One line of the proof follows."
    tab.reloaded().press("last")
    assert tab.scene.game.outcome.winner == "black"


def test_a_drill_hides_the_answers_tries_each_reply_and_changes_nothing(tab):
    before = sgf(imported(tab))
    tab.press("first", "open-notes", "drill")
    replies = set()
    for _ in range(2):
        assert (tab.scene.marks, tab.status) == ((), "Play the study’s move for Black")
        tab.click("h8")
        tab.advance(1)
        replies.add(reply := tab.board[3:])
        tab.click("a2")
        assert (tab.remark, tab.marks("mistake")) == ("a2 is not in the study. Try again.", ["a2"])
        tab.click({"i9": "j10", "h9": "g7"}[reply])  # g7 is the mirror image of the stored i7.
        assert tab.status == "That is the end of the line"
        tab.press("next-line")
    assert (replies, tab.remark) == ({"i9", "h9"}, "Right at the first try: 2 of 4.")
    tab.press("switch-sides")
    tab.advance(1)
    tab.press("show-move")
    assert tab.marks("target") == ["i9", "h9"]
    tab.press("close-answer")
    assert (tab.board, sgf(tab)) == ("", before)


def test_an_edit_of_a_library_writes_only_itself_and_goes_into_a_backup(tab):
    imported(tab, library(5_000))
    key = study(tab.state).id
    base = tab.device.rows[f"tree:{key}"]
    tab.click("h8")
    comment(tab, "Mine")
    assert tab.device.rows[f"tree:{key}"] is base
    assert len(tab.device.rows[f"edits:{key}"]) < 1_000
    elsewhere = Tab(seed=1)
    elsewhere.restore(tab.backup())
    elsewhere.go("analyse")
    assert (sgf(elsewhere), elsewhere.remark) == (sgf(tab), "Mine")


def test_edits_that_belong_to_another_base_do_not_damage_the_study(tab):
    before = sgf(imported(tab))
    tab.press("open-notes", "move-down")
    key = f"edits:{study(tab.state).id}"
    tab.device.rows[key] = json.dumps(json.loads(tab.device.rows[key]) | {"base": "other"})
    assert sgf(tab.reloaded()).partition("\n")[2] == before.partition("\n")[2]
    tab.click("a1")
    tab.press("undo-edit")
    assert len(study(tab.state).tree) == 5


@pytest.mark.parametrize("bring_in", [importing.analyse, importing.merge])
def test_when_storage_is_full_that_is_said_and_what_was_there_is_kept(tab, bring_in, monkeypatch):
    monkeypatch.setattr(journal, "_ROOM", 2_000)
    before = sgf(imported(tab))
    tab.device.quota = sum(map(len, tab.device.rows.values())) + 1_500
    tab.import_data(library(50_000))
    tab.do(bring_in)
    tab.press("first")
    tab.click("o15")
    assert "full" in tab.problem.text
    tab.reloaded().go("play", "analyse")
    assert [entry.size for entry in studies.listed(tab.state)] == [5]
    tab.do(studies.open_listed, studies.listed(tab.state)[0].id)
    assert (sgf(tab), tab.problem) == (before, None)


def test_a_late_click_on_the_moves_of_a_larger_board_does_nothing():
    tab = Tab(link="#size=3&place=analyse&moves=b2")
    tab.do(actions.go_to, tuple(points("h8 i9")))
    assert tab.board == "b2"


def test_each_edit_of_a_large_library_descends_from_the_last_and_frees_it(tab):
    imported(tab, library(SMALL_TREE + 1_000))
    older, elsewhere = tab.backup(), Tab(seed=1)
    elsewhere.restore(older)
    gc.disable()  # In a browser, the collector of cycles seldom runs.
    try:
        tab.click("h8")
        comment(tab, "Mine")
        tree = weakref.ref(study(tab.state).tree)
        comment(tab, "More")
        assert tree() is None
    finally:
        gc.enable()
    tab.restore(older)
    elsewhere.restore(tab.backup())
    assert len(tab.backup()["studies"]) == 1
    assert elsewhere.backup()["studies"] == tab.backup()["studies"]
