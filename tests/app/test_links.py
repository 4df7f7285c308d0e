import pytest

from inarow.app.documents.clocks import Allowance
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.routing import navigation
from inarow.screens.games import actions as games
from inarow.screens.play import actions, terms
from inarow.words.notices import Offer, Topic
from tests.app.fakes import Tab
from tests.support import at


def test_a_link_restores_the_game_the_opponent_the_side_and_the_name(tab):
    tab.do(actions.rename, Seat.HOME, "Ann & <Bo>")
    tab.do(terms.swap_sides)
    tab.computer_plays("b2")
    other = Tab(link=tab.address)
    assert (other.moves, other.status) == ("b2", "Ann & <Bo>’s turn")
    assert other.address == tab.address


@pytest.mark.parametrize("first", ["#moves=h8", "#size=9", "#vs=link&id=a1&moves=h8"])
def test_go_back_after_two_links_in_a_row_opens_the_players_own_game(friends, first):
    friends.click("b2 a1")
    friends.open(first)
    friends.open("#size=3&moves=c3")
    assert friends.news.offer is Offer.GO_BACK
    friends.accept(friends.news)
    assert (friends.moves, friends.news) == ("b2 a1", None)


def test_a_notice_ends_with_its_game_or_the_next_move(friends):
    friends.click("b2")
    for move_on in (lambda: friends.click("a1"), lambda: friends.press("new-game")):
        friends.open("#moves=h8")
        friends.open("#moves=h8h8")
        assert friends.news
        assert friends.problem
        move_on()
        assert (friends.news, friends.problem) == (None, None)


def test_the_games_own_address_is_not_a_new_game(friends):
    friends.click("b2 a1 c3")
    friends.do(actions.undo)
    address, game = friends.address, friends.game
    friends.open("#moves=h8")
    friends.open(address)
    assert friends.game == game


def test_a_bad_link_leaves_the_game_alone(friends):
    friends.click("b2")
    before = friends.game
    friends.open("#moves=h8h8")
    assert (friends.game, friends.entries[-1][0]) == (before, "#moves=h8h8")
    assert friends.problem.cause() == "Move 2, h8, is already taken."


def test_a_link_from_a_newer_version_offers_an_update(tab):
    tab.open("#v=99")
    assert tab.problem.offer is Offer.UPDATE


def test_names_from_a_link_do_not_replace_the_players_own(friends):
    friends.do(actions.rename, Seat.HOME, "Ann")
    friends.open("#black=Zed&moves=h8h9")
    assert friends.status == "Zed’s turn"
    friends.do(terms.new_game)
    assert friends.status == "Ann’s turn"


def test_a_link_to_no_screen_is_refused(tab):
    tab.open("#place=attic")
    assert tab.problem.cause() == "“attic” is not a possible value for “place”."


def test_back_and_forward_never_rewind_or_copy_a_game(friends):
    friends.do(terms.choose_clocks, Allowance(300, 3))
    friends.click("a1 b1 a2")
    friends.go("games", "play")
    friends.click("b2 a3")
    game = friends.game
    for steps, screen in ((-1, "games"), (-1, "play"), (2, "play")):
        friends.travel(steps)
        assert (friends.screen, friends.game, friends.score) == (screen, game, Score(home=1))
    assert friends.listed() == ["a1 b1 a2 b2 a3"]


def test_back_does_not_revive_a_deleted_game():
    tab = Tab(link="#vs=link&id=a1&moves=h8")
    tab.click("i9")
    tab.do(games.delete, tab.listing()[0].id)
    tab.reloaded().travel(-1)
    assert (tab.moves, tab.news.topic, tab.listed()) == ("", Topic.GAME_GONE, [])


def test_a_reload_before_the_address_has_caught_up_finds_the_game(friends):
    friends.app.do(navigation.choose_point, at("b2"))
    assert "b2" not in friends.entries[0][0]
    assert friends.reloaded().moves == "b2"


def test_the_address_stays_under_safaris_limit_and_ends_up_right(friends):
    friends.click("b2")
    for button in ["undo", "redo"] * 120:
        friends.press(button)
        friends.advance(0.1)
    assert 50 < friends.writes < 100
    friends.advance(30)
    assert friends.entries[-1][0].endswith("moves=b2")
