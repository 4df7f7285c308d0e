"""What goes out of the page with a game or a study, and what must not."""

import re

import pytest

from inarow.app.files import exports, importing
from inarow.app.frame import sharing
from inarow.game import GOMOKU, Rules
from inarow.game.comment_points import turned_comment
from inarow.game.symmetry import CLOCKWISE, MIRROR
from inarow.records.reading import read
from inarow.records.writing import Format
from inarow.screens.analysis import actions
from inarow.screens.analysis.state import study
from tests.app.fakes import Tab
from tests.app.test_study_editing import comment

CUP = "(;SZ[15]EV[Spring Cup];B[hh];W[ig];B[jf])"


def opened(record, action=importing.analyse):
    tab = Tab()
    tab.import_data(record)
    tab.do(action)
    return tab


def exported(tab):
    return read(exports.written(tab.state, Format.SGF).encode()).records[0]


def texts_in_picture(tab):
    return re.findall(">([^<]+)</text>", exports.written(tab.state, Format.SVG))


@pytest.mark.parametrize("action", [importing.analyse, importing.keep])
def test_the_event_is_stored_and_exported(action):
    tab = opened(CUP, action).reloaded()
    assert exported(tab).event == "Spring Cup"
    assert "Spring Cup" in texts_in_picture(tab)
    assert "Spring Cup" in exports.sheet(tab.state)
    assert "event" in exports.lost(tab.state, Format.PSQ)


def test_the_event_goes_through_a_backup_and_on_to_the_games_study():
    tab = Tab()
    tab.restore(opened(CUP, importing.keep).backup())
    tab.import_data(CUP.replace("EV[Spring Cup]", ""))
    tab.do(importing.keep)
    tab.go("analyse")
    assert exported(tab).event == "Spring Cup"


def test_a_game_that_was_kept_without_its_event_gets_it_from_the_file():
    tab = opened(CUP.replace("EV[Spring Cup]", ""), importing.keep)
    tab.import_data(CUP)
    tab.do(importing.keep)
    assert (tab.reloaded().game.event, len(tab.state.library.summaries.by_id)) == ("Spring Cup", 1)


def test_a_picture_has_the_labels_and_marks_of_the_board_and_says_that_it_lacks_others():
    tab = opened("(;SZ[15];B[hh];W[ig]LB[jf:<A>]TR[hh])")
    assert "&lt;A&gt;" in texts_in_picture(tab)
    assert exports.written(tab.state, Format.SVG).count("<g ") == 2
    assert exports.lost(tab.state, Format.SVG) == ""
    tab.press("back")
    assert "<g " not in exports.written(tab.state, Format.SVG)
    assert "labels" in exports.lost(tab.state, Format.SVG)


def test_a_shared_puzzle_is_exported_without_its_solution():
    tab = opened("(;SZ[15]RE[B+];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae]C[k8 wins]LB[kh:Win];B[kh])")
    tab.press("back")
    tab.do(actions.share_puzzle)
    record = exported(tab)
    assert record.start.stones() == tab.scene.game.stones
    assert not any((record.tree, record.tree.comments, record.tree.annotations, record.winner))
    assert "Win" not in texts_in_picture(tab)
    tab.do(sharing.share)
    assert len(exported(tab).tree) == 7


def test_rotating_a_study_renames_the_points_in_its_comments_but_not_its_opening():
    tab = opened("(;SZ[15];B[hh];W[ig];B[jf]C[I1 wins at j10, then I9])")
    tab.press("rotate")
    assert tab.board == "h8 i7 j6"
    assert study(tab.reloaded().state).comments == ["I1 wins at j6, then I7"]


def test_a_comment_is_read_and_written_as_the_mirrored_position_lies():
    tab = opened("(;SZ[15];B[hh];W[ig];B[jg]C[wins at j10])")
    tab.press("first")
    tab.click("h8 g9 f9")
    assert study(tab.state).comments == ["wins at f10"]
    comment(tab, "wins at f10 or a1")
    assert study(tab.state).comments == ["wins at f10 or a1"]
    assert list(exported(tab).tree.comments.values()) == ["wins at j10 or o1"]


@pytest.mark.parametrize(
    ("text", "turned"),
    [
        ("h8i9j10", "h8g9f10"),
        ("黑j10胜, (A1)", "黑f10胜, (O1)"),
        ("swap2, z9, a16, j100, mp3", "swap2, z9, a16, j100, mp3"),
        ("D4 L4", "D4 d4"),
        ("(j,10), (J, 10), plan a,10", "(f,10), (F, 10), plan a,10"),
        ("k-9, K-9", "e-9, E-9"),
        ("Ｊ１０に、ｊ10", "Ｆ１０に、ｆ１０"),  # noqa: RUF001
        ("Opening I9, then I9", "Opening I9, then G9"),
        ("D7开局, opening L7", "D7开局, opening d7"),
    ],
)
def test_only_points_of_the_board_are_renamed(text, turned):
    assert turned_comment(text, GOMOKU, MIRROR, {"D4"}) == turned


def test_a_point_of_an_oblong_board_is_renamed_for_the_turned_board():
    assert turned_comment("g1", Rules(7, 4, 4), CLOCKWISE) == "a1"
