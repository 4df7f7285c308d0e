"""What a click on a taken point or on a foul does, on each screen that has a board."""

import pytest

from inarow.app.state import State
from inarow.game import Colour
from tests.app.fakes import Tab

DOUBLE_THREE_AT_J8 = "#rule=renju&moves=h8a1i8a3j9a5j10a7"


def assert_refused(tab):
    game = tab.scene.game
    tab.click("j8")
    assert (tab.scene.game, len(tab.marks("foul"))) == (game, 2)


@pytest.mark.parametrize("place", ["play", "analyse", "puzzle", "viewer"])
def test_a_taken_point_does_nothing_and_a_foul_is_refused_and_outlined(place):
    tab = Tab(link=f"{DOUBLE_THREE_AT_J8}&place={place}")
    before = tab.scene
    tab.click("h8 a1")
    assert tab.scene == before
    assert_refused(tab)


@pytest.mark.parametrize("place", ["play", "analyse"])
def test_a_foul_loses_where_the_setting_allows_it_and_then_the_board_is_closed(place):
    tab = Tab(link=f"{DOUBLE_THREE_AT_J8}&place={place}")
    tab.do(State.with_settings, fouls_lose=True)
    tab.click("h8 j8 o15")
    assert (tab.board.split()[8:], tab.scene.game.outcome.winner) == (["j8"], Colour.WHITE)


def test_a_foul_is_never_put_to_the_judge():
    tab = Tab(link=f"{DOUBLE_THREE_AT_J8}&place=analyse")
    tab.do(State.with_settings, fouls_lose=True)
    tab.press("why-not")
    assert_refused(tab)
