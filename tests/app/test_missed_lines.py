"""A position that was missed in a drill comes back, on the schedule of the learner's mistakes."""

import json

import pytest

from inarow.app.games import today
from inarow.app.learning import own_mistakes
from inarow.app.learning.own_mistakes import INTERVALS
from inarow.app.routing import table
from inarow.app.routing.routes import Place, PuzzleSource, Route
from inarow.screens.analysis.state import study
from inarow.screens.learn import view
from tests.app.fakes import Tab
from tests.app.solving import solve, with_mistakes

DAY = 24 * 3600
LINE = "#place=analyse&moves=h8i9j11g9k7"


def miss(tab):
    """Drill Black's moves of the line, and miss j11."""
    tab.press("first", "open-notes", "drill")
    tab.click("h8")
    tab.advance(1)
    tab.click("a2 a3 j11")
    return tab


@pytest.fixture
def missed():
    return miss(Tab(link=LINE))


def due_after(tab, days):
    tab.reloaded(after=days * DAY).go("learn")
    return list(own_mistakes.due(tab.state))


def open_mistakes(tab):
    tab.do(table.go_to, Route(Place.PUZZLE, series=PuzzleSource.MISTAKES))


def test_a_missed_line_comes_back_in_today_at_growing_intervals_until_it_is_learned(missed):
    for days in INTERVALS:
        assert not due_after(missed, days - 1)
        assert len(due_after(missed, 1)) == 1
        missed.press("do-today")
        assert (missed.screen, missed.board, missed.scene.marks) == ("analyse", "h8 i9", ())
        missed.click("j11")
        missed.advance(5)
        assert missed.board == "h8 i9 j11"
        missed.press("next-mistake")
        assert missed.screen == "puzzle"
        missed.go("learn")
        assert view.today_rows(missed.state)[0].detail == "1 of 1 solved"
    assert not due_after(missed, 100)


@pytest.mark.parametrize("fail", [lambda tab: tab.click("a1"), lambda tab: tab.press("show-move")])
def test_a_wrong_move_or_a_look_at_the_answer_starts_the_intervals_again(missed, fail):
    due_after(missed, 1)
    missed.press("do-today")
    missed.click("j11")
    due_after(missed, INTERVALS[1])
    missed.press("do-today")
    fail(missed)
    missed.reloaded().click("j11")
    assert "next-mistake" in missed.scene.buttons
    assert [line.successes for line in due_after(missed, 1)] == [0]


def test_a_drill_with_no_miss_leaves_nothing_behind():
    tab = Tab(link=LINE)
    tab.press("first", "open-notes", "drill")
    tab.click("h8")
    assert not (tab.state.profile.progress.mistakes)
    assert not (study(tab.state).kept)


def test_a_position_is_one_line_from_any_orientation_and_counts_in_any_drill(missed):
    missed.press("close-answer")
    missed.click("h8 g7")  # This is i9, turned.
    missed.press("drill", "show-move")
    assert len(due_after(missed, 1)) == 1
    missed.go("analyse")
    missed.press("open-notes", "drill")
    missed.click("f5")
    assert not due_after(missed, INTERVALS[1] - 1)
    assert [line.successes for line in due_after(missed, 1)] == [1]


def test_a_copy_of_the_atlas_accepts_its_best_fifth_move_when_the_line_comes_back():
    tab = Tab(link="#place=explorer&rule=renju&moves=h8g8g9i7")
    tab.press("copy-atlas", "drill")
    tab.click("a1")
    due_after(tab, 1)
    tab.press("do-today")
    assert len(tab.scene.game.moves) == 4
    tab.click(str(study(tab.state).next_moves[0]))
    assert not due_after(tab, 1)


def test_lines_and_mistakes_from_games_are_one_series():
    tab = Tab(link=LINE)
    tab.do(with_mistakes, 1)
    miss(tab).advance(1)
    tab.press("show-move")
    due_after(tab, 1)
    open_mistakes(tab)
    solve(tab)
    tab.press("next-puzzle")
    assert tab.board == "h8 i9"
    tab.press("skip-line")
    assert tab.board == "h8 i9 j11 g9"
    tab.press("retire-line")
    assert (tab.screen, len([*own_mistakes.due(tab.state)])) == ("learn", 1)
    tab.accept(tab.news)
    assert (tab.board, len([*own_mistakes.due(tab.state)])) == ("h8 i9 j11 g9", 2)


def test_a_backup_brings_the_line_with_its_study_and_an_older_one_does_not_set_it_back(missed):
    old, elsewhere = missed.backup(), Tab(seed=1, link="#place=learn")
    elsewhere.restore(old)
    due_after(elsewhere, 1)
    elsewhere.press("do-today")
    elsewhere.click("j11")
    elsewhere.restore(old)
    assert not due_after(elsewhere, INTERVALS[1] - 1)
    assert len(due_after(elsewhere, 1)) == 1


def test_the_lines_of_a_deleted_study_wait_until_it_is_restored(missed):
    backup = missed.backup()
    missed.press("close-answer", "delete-study")
    assert not due_after(missed, 1)
    assert view.today_rows(missed.state)[0].part == "puzzles"
    missed.restore(backup)
    assert len(due_after(missed, 0)) == 1


def test_today_passes_over_a_line_whose_study_has_gone_since_it_began(missed):
    due_after(missed, 1)
    missed.press("do-today")
    missed.press("open-engine", "delete-study")
    missed.reloaded().go("learn")
    missed.press("do-today")
    assert (missed.screen, today.plan_of(missed.state).passed) == ("puzzle", 1)


def test_the_answer_is_whatever_the_study_has_now(missed):
    missed.press("close-answer", "forward", "forward", "forward", "cut")
    missed.click("f7")
    due_after(missed, 1)
    missed.press("do-today")
    missed.click("j11")
    assert missed.marks("mistake") == ["j11"]
    missed.click("f7")
    assert missed.board == "h8 i9 f7"


@pytest.mark.parametrize("depth", [2, 3])
def test_a_line_that_is_edited_out_of_its_study_does_not_come_back(missed, depth):
    missed.press("close-answer", *["forward"] * depth, "cut")
    assert not due_after(missed, 1)


@pytest.mark.parametrize("start", ["", "&size=9x7&setblack=a2&setwhite=c1"])
def test_a_line_turns_with_its_study(start):
    tab = Tab(link=f"#place=analyse{start}&moves=d4e6b3")
    tab.press("back", "open-notes", "drill", "show-move", "close-answer", "rotate")
    turned = study(tab.state).game
    due_after(tab, 1)
    tab.press("do-today", "show-move")
    tab.click(tab.marks("target")[0])
    assert "next-mistake" in tab.scene.buttons
    assert tab.scene.game.start == turned.start


def test_a_position_that_is_being_set_up_is_not_lost_to_a_line(missed):
    missed.press("close-answer", "edit")
    missed.click("a1")
    draft = study(missed.state).draft
    due_after(missed, 1)
    missed.press("do-today")
    missed.go("analyse")
    assert study(missed.state).draft == draft


@pytest.mark.parametrize("damage", [{"link": "#moves=?"}, {"study": 7}, {"due": "soon"}])
def test_a_damaged_line_costs_only_itself(missed, damage):
    missed.advance(1)
    missed.press("show-move")
    missed.close()
    stored = json.loads(missed.storage["inarow:profile"])
    next(iter(stored["progress"]["lines"].values())).update(damage)
    missed.storage["inarow:profile"] = json.dumps(stored)
    assert len(due_after(missed, 1)) == 1
