import pytest

from inarow.app.documents.clocks import Allowance
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.routing import navigation
from inarow.app.state import State
from inarow.game import GOMOKU, Colour
from inarow.game.actions import FifthOffer
from inarow.game.openings import Opening, StepKind
from inarow.screens.play import actions, endings, terms, view
from inarow.screens.play.reactions import Reaction
from inarow.words.notices import Topic
from tests.app import choosing
from tests.app.fakes import Tab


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
    assert tab.status == tab.reloaded().status == Tab(link=tab.address).status
    assert (tab.status, tab.remark) == ("Ann’s turn", "Ann plays White.")
    tab.press("undo")
    assert tab.game.colour_of(Seat.HOME) is Colour.BLACK
    tab.do(actions.redo)
    tab.click("h9 a3 h10 a4 j1 a5")
    assert (tab.status, tab.score) == ("Bo wins!", Score(away=1))
    tab.press("rematch")
    assert (tab.status, tab.game.contest.step_kind) == ("Bo’s turn", StepKind.PLACE)


def test_the_computer_proposes_and_undo_returns_to_the_pick():
    tab = Tab(link="#opening=swap2&vs=2&you=white")
    tab.wait()
    tab.press("pick-black")
    tab.wait()
    assert (len(tab.game.game.moves), tab.status) == (4, "Your turn")
    tab.press("undo")
    assert (len(tab.game.game.moves), "pick-more" in tab.scene.buttons) == (3, True)


@pytest.mark.parametrize("opening", list(Opening))
def test_classic_follows_every_opening_from_either_seat(opening):
    for you in Colour:
        rule = "freestyle" if opening.suits(GOMOKU) else "renju"
        tab = Tab(link=f"#rule={rule}&opening={opening}&vs=classic&you={you}")
        assert tab.game.contest.opening is opening
        while len(tab.game.game.moves) < 7:
            tab.wait()
            contest = tab.game.contest
            if contest.choices:
                tab.press(f"pick-{contest.choices[0]}")
                continue
            free = contest.game.legal_points()
            allowed = (p for p in free if contest.allows(p) or contest.allows(FifthOffer(p)))
            tab.click(str(next(allowed)))
        assert tab.worker.starts == 1


def clocks(tab):
    return [view.clock(tab.state, seat) for seat in Seat]


@pytest.fixture
def timed(friends):
    friends.do(terms.choose_clocks, Allowance(60, 2))
    friends.advance(100)
    friends.click("b2")
    return friends


def test_clocks_start_with_the_first_move_tick_and_add_their_increment(timed):
    timed.advance(10.5)
    assert clocks(timed) == ["1:00", "0:50"]
    timed.click("a1")
    assert clocks(timed) == ["1:00", "0:52"]
    timed.advance(61)
    assert (timed.status, timed.remark) == ("Player 2 wins!", "Player 1 ran out of time.")
    timed.advance(1)
    assert (timed.score, timed.clock.alarms) == (Score(away=1), {})
    timed.press("undo")
    assert (timed.score, clocks(timed)) == (Score(), ["", ""])
    assert timed.news.text == "The loss on time is taken back, and the clocks are off."
    assert timed.game.helped


def test_the_friend_who_is_named_on_the_buttons_is_the_one_who_offers(friends):
    friends.click("a1")
    assert view.who_ends(friends.game) == "Player 2"
    friends.do(endings.offer_draw)
    assert friends.remark == "Player 2 offers a draw."
    assert view.who_ends(Tab().game) == ""


@pytest.mark.parametrize(("moves", "asked"), [("a1", Seat.HOME), ("a1 b1", Seat.AWAY)])
def test_a_draw_offer_asks_the_other_friend(friends, moves, asked):
    friends.click(moves)
    friends.do(endings.offer_draw)
    assert friends.status == f"A draw, Player {asked + 1}?"
    assert [seat for seat in Seat if view.is_active(friends.game, seat)] == [asked]
    friends.press("decline-draw")
    assert friends.status == f"Player {asked.other + 1}’s turn"


def test_a_player_who_resigns_is_spoken_to(tab):
    tab.click("a1")
    tab.do(endings.resign)
    assert tab.remark == "You resigned."


def test_clocks_are_right_after_a_hidden_tab_and_after_a_reload(timed):
    timed.do(navigation.set_hidden, hidden=True)
    timed.advance(0.1)
    assert not timed.clock.alarms
    timed.advance(20)
    timed.do(navigation.set_hidden, hidden=False)
    assert clocks(timed) == ["1:00", "0:40"]
    for away, shown, status in ((30, "0:10", "Player 2’s turn"), (20, "0:00", "Player 1 wins!")):
        tab = timed.reloaded(after=away)
        assert (clocks(tab)[1], tab.status) == (shown, status)


def test_clocks_wait_while_another_game_is_on_the_board(timed):
    timed.do(open_games.switch_game, gomoku=True)
    timed.advance(500)
    timed.do(open_games.switch_game, gomoku=False)
    assert (clocks(timed), timed.game.outcome) == (["1:00", "1:00"], None)


def test_resigning_and_agreeing_count_once_and_can_be_undone(friends):
    friends.click("b2")
    friends.do(endings.resign)
    friends.click("a1")
    assert (friends.reloaded().remark, friends.moves) == ("Player 2 resigned.", "b2")
    friends.press("undo")
    friends.do(endings.offer_draw)
    assert friends.remark == "Player 2 offers a draw."
    friends.press("accept-draw")
    assert friends.score == Score(draws=1)


def test_the_computer_declines_a_draw_when_it_is_winning():
    tab = Tab(link="#size=3&vs=8&you=white&moves=b2a2a1")
    tab.do(endings.offer_draw)
    tab.wait()
    assert (tab.status, tab.game.offer) == ("Your turn", None)
    assert (view.reaction(tab.state), tab.remark, tab.news) == (Reaction.DECLINES_DRAW, "", None)
    tab.do(State.with_settings, animals_speak=False)
    assert tab.remark == "The computer declines the draw."
    tab.click("c3")
    assert (view.reaction(tab.state), tab.remark) == (Reaction.NONE, "")


@pytest.mark.parametrize("link", ["#vs=8&you=black", "#size=3&vs=8&you=black"])
def test_the_computer_does_not_agree_to_a_draw_after_one_move_each(link):
    tab = Tab(link=link)
    tab.click("b2" if "size" in link else "h8")
    tab.computer_plays("a1")
    tab.do(endings.offer_draw)
    tab.wait()
    assert (tab.game.outcome, view.reaction(tab.state)) == (None, Reaction.DECLINES_DRAW)


def test_the_computer_agrees_to_a_draw_late_in_a_level_game():
    tab = Tab(link="#size=3&vs=8&you=black&moves=b2a3c3a1a2c2")
    tab.do(endings.offer_draw)
    tab.wait()
    assert tab.status == "It’s a draw"


def test_undo_ends_an_offer_of_a_draw(friends):
    friends.click("b2 a1")
    friends.do(endings.offer_draw)
    friends.press("undo")
    assert (friends.remark, "accept-draw" in friends.scene.buttons) == ("", False)


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.reloaded(after=600),
        lambda tab: (tab.go("games"), tab.advance(600), tab.go("play")),
        lambda tab: (setattr(tab.clock, "now", tab.clock.now + 600), tab.app.wake()),
    ],
    ids=["closed", "on another screen", "frozen"],
)
def test_the_computers_clock_runs_only_while_it_can_think(tab, leave):
    tab.do(terms.choose_clocks, Allowance(60, 2))
    tab.click("b2")
    leave(tab)
    assert tab.status == "Duckling is thinking"
    assert clocks(tab)[1] in ("0:59", "1:00")


def test_changing_the_opening_says_so_and_offers_the_way_back():
    tab = Tab(link="#size=15")
    tab.click("h8 i9")
    tab.do(choosing.choose_opening, Opening.PRO)
    tab.do(choosing.choose_opening, Opening.SWAP2)
    assert (tab.moves, tab.news.topic) == ("", Topic.GAME_REPLACED)
    tab.accept(tab.news)
    assert (tab.moves, tab.news) == ("h8 i9", None)


def test_a_game_can_be_started_again_at_the_pick():
    tab = Tab(link="#opening=swap2&moves=h8h9a1")
    tab.press("new-game")
    assert (tab.moves, tab.game.contest.opening) == ("", Opening.SWAP2)
