import pytest

from inarow.app.actions import endings, links, open_games, page, play
from inarow.app.model.clocks import Allowance
from inarow.app.model.score import Score
from inarow.app.model.seat import Seat
from inarow.app.views.play import player
from inarow.game import Colour
from inarow.game.contest import Opening, Step
from tests.app.fakes import Clock, Tab


def test_pro_guides_and_refuses_its_two_moves():
    tab = Tab(link="#opening=pro")
    tab.click("a1")
    assert (tab.moves, tab.remark) == ("", "The first stone goes in the centre.")
    tab.click("h8 h9 j10")
    assert (tab.moves, tab.marks("area")) == ("h8 h9", ["f6 j10"])
    assert tab.remark == "This stone must go outside the central 5×5 square."


def test_after_a_swap_the_score_undo_and_links_follow_the_players():
    tab = Tab(link="#opening=swap&black=Ann&white=Bo")
    tab.click("a1 h8 a2 a3")
    assert (tab.moves, tab.status) == ("a1 h8 a2", "Bo’s turn")
    tab.press("pick-black")
    assert tab.status == tab.reloaded().status == Tab(link=links.address(tab.state)).status
    assert (tab.status, tab.remark) == ("Ann’s turn", "Ann plays White.")
    tab.press("undo")
    assert player(tab.state, Seat.HOME).colour is Colour.BLACK
    tab.do(play.redo)
    tab.click("h9 a3 h10 a4 j1 a5")
    assert (tab.status, tab.state.score) == ("Bo wins!", Score(away=1))
    tab.press("swap")
    assert (tab.status, tab.state.table.contest.step) == ("Player 2’s turn", Step.PLACE)


def test_the_computer_proposes_and_undo_returns_to_the_pick():
    tab = Tab(link="#opening=swap2&vs=2&you=white")
    tab.wait()
    tab.press("pick-black")
    tab.wait()
    assert (len(tab.state.table.game.moves), tab.status) == (4, "Your turn")
    tab.press("undo")
    assert (len(tab.state.table.game.moves), "pick-more" in tab.scene.buttons) == (3, True)


@pytest.mark.parametrize("opening", list(Opening))
def test_classic_follows_every_opening_from_either_seat(opening):
    for you in Colour:
        tab = Tab(link=f"#opening={opening}&vs=classic&you={you}")
        while len(tab.state.table.game.moves) < 7:
            tab.wait()
            contest = tab.state.table.contest
            allowed = (str(point) for point in contest.game.legal_points() if contest.allows(point))
            tab.press("pick-white") if contest.choices else tab.click(next(allowed))
        assert tab.worker.starts == 1


def clocks(tab):
    return [player(tab.state, seat).clock for seat in Seat]


@pytest.fixture
def timed(friends):
    friends.do(play.choose_clocks, Allowance(60, 2))
    friends.clock.advance(100)
    friends.click("b2")
    return friends


def test_clocks_start_with_the_first_move_tick_and_add_their_increment(timed):
    timed.clock.advance(10.5)
    assert clocks(timed) == ["1:00", "0:50"]
    timed.click("a1")
    assert clocks(timed) == ["1:00", "0:52"]
    timed.clock.advance(61)
    assert (timed.status, timed.remark) == ("Player 2 wins!", "X ran out of time.")
    assert (timed.state.score, timed.clock.alarms) == (Score(away=1), {})
    timed.press("undo")
    assert (timed.state.score, clocks(timed)) == (Score(), ["", ""])


def test_clocks_are_right_after_a_hidden_tab_and_after_a_reload(timed):
    timed.do(page.set_hidden, hidden=True)
    assert not timed.clock.alarms
    timed.clock.advance(20)
    timed.do(page.set_hidden, hidden=False)
    assert clocks(timed) == ["1:00", "0:40"]
    for away, shown, status in ((30, "0:10", "Player 2’s turn"), (50, "0:00", "Player 1 wins!")):
        later = Clock()
        later.advance(120 + away)
        tab = Tab(timed.storage, links.address(timed.state), later)
        assert (clocks(tab)[1], tab.status) == (shown, status)


def test_clocks_wait_while_another_game_is_on_the_board(timed):
    timed.do(open_games.switch_game, gomoku=True)
    timed.clock.advance(500)
    timed.do(open_games.switch_game, gomoku=False)
    assert (clocks(timed), timed.state.table.outcome) == (["1:00", "1:00"], None)


def test_resigning_and_agreeing_count_once_and_can_be_undone(friends):
    friends.click("b2")
    friends.do(endings.resign)
    friends.click("a1")
    assert (friends.reloaded().remark, friends.moves) == ("O resigned.", "b2")
    friends.press("undo")
    friends.do(endings.offer_draw)
    assert friends.remark == "Player 2 offers a draw."
    friends.press("accept-draw")
    assert friends.state.score == Score(draws=1)


def test_the_computer_declines_a_draw_when_it_is_winning():
    tab = Tab(link="#size=3&vs=8&you=white&moves=b2a2a1")
    tab.do(endings.offer_draw)
    tab.wait()
    assert (tab.status, tab.state.table.offer, bool(tab.state.news)) == ("Your turn", None, True)
