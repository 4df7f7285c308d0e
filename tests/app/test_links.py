import pytest

from inarow.app.actions import links, open_games, play
from inarow.app.address_bar import AddressBar
from inarow.app.model.seat import Seat
from inarow.words.notices import Offer
from tests.app.fakes import Clock, FakeStorage, Tab


def test_a_link_restores_the_game_the_opponent_the_side_and_the_name(tab):
    tab.do(play.rename, Seat.HOME, "Ann & <Bo>")
    tab.do(play.swap_sides)
    tab.computer_plays("b2")
    other = Tab(link=links.address(tab.state))
    assert (other.moves, other.status) == ("b2", "Ann & <Bo>’s turn")
    assert links.address(other.state) == links.address(tab.state)


def test_opening_links_keeps_the_unfinished_game_even_over_a_reload(friends):
    friends.click("b2 a1")
    friends.open("#moves=h8")
    assert friends.state.news.offer is Offer.GO_BACK
    friends.open("#size=3&moves=c3")
    tab = friends.reloaded()
    assert tab.moves == "c3"
    tab.do(open_games.play_at, tab.state.shelf[-1])
    assert tab.moves == "b2 a1"


def test_going_back_keeps_the_game_from_the_link_too(friends):
    friends.click("b2")
    friends.open("#moves=h8")
    friends.do(open_games.go_back)
    assert (friends.moves, friends.state.news) == ("b2", None)
    assert [len(table.game.moves) for table in friends.state.shelf if table.under_way] == [1]


def test_the_games_own_address_is_not_a_new_game(friends):
    friends.click("b2 a1 c3")
    friends.do(play.undo)
    address, table = links.address(friends.state), friends.state.table
    friends.open("#moves=h8")
    friends.open(address)
    assert friends.state.table == table


def test_a_bad_link_leaves_the_game_alone(friends):
    friends.click("b2")
    before = friends.state
    friends.open("#moves=h8h8")
    assert friends.state == before
    assert friends.state.problem.cause == "Move 2, h8, is already taken."


def test_a_link_from_a_newer_version_offers_an_update(tab):
    tab.open("#v=99")
    assert tab.state.problem.offer is Offer.UPDATE


def test_names_from_a_link_do_not_replace_the_players_own(friends):
    friends.do(play.rename, Seat.HOME, "Ann")
    friends.open("#black=Zed&moves=h8h9")
    assert friends.status == "Zed’s turn"
    friends.do(play.new_game)
    assert friends.status == "Ann’s turn"


def test_the_address_bar_stays_under_safaris_limit_and_ends_up_right():
    clock, written = Clock(), []
    bar = AddressBar(
        lambda link, _: written.append(link), FakeStorage(), lambda: clock.now, clock.new_timer()
    )
    for number in range(290):
        bar.follow(f"#{number}")
        clock.advance(0.1)
    assert written[:3] == ["#0", "#1", "#2"]
    assert len(written) < 100
    clock.advance(30)
    assert written[-1] == "#289"


def test_a_reload_before_the_address_has_caught_up_still_finds_the_game():
    clock, notes = Clock(), FakeStorage()
    bar = AddressBar(lambda *_: None, notes, lambda: clock.now, clock.new_timer())
    bar.leave("#old", "#old")
    bar.follow("#new")
    assert (bar.meant_by("#old"), bar.meant_by("#pasted")) == ("#new", "#pasted")
    clock.advance(1)
    assert bar.meant_by("#old") == "#old"


@pytest.mark.parametrize("written_too_late", [False, True])
def test_back_to_an_address_that_had_not_caught_up_finds_the_game_once(written_too_late):
    clock = Clock()
    bar = AddressBar(lambda *_: None, FakeStorage(), lambda: clock.now, clock.new_timer())
    bar.leave("#old", "#old")
    bar.follow("#new")
    if written_too_late:
        clock.advance(1)
    visits = []
    for old, new, returning in (
        ("#old", "#other", False),
        ("#other", "#old", False),
        ("#old", "#other", True),
        ("#other", "#old", True),
        ("#old", "#other", True),
        ("#other", "#old", True),
    ):
        visits.append(bar.navigate(old, new, returning=returning))
        bar.leave(new, new)
    assert visits == ["#other", "#old", "#other", "#new", "#other", "#old"]
