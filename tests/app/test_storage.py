import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.app import navigation, notices
from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.game import GameDocument, Kind
from inarow.app.documents.profile import Settings
from inarow.app.documents.seat import Seat
from inarow.app.routes import Place
from inarow.app.screens.analyse import studies
from inarow.app.screens.games import actions as games_actions
from inarow.app.screens.games import view
from inarow.app.screens.play import actions, terms
from inarow.app.state import State
from inarow.app.storage import game_format
from inarow.app.storage.journal import PENDING
from inarow.app.storage.profile_store import PROFILE_KEY
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name
from inarow.words.notices import Topic
from tests.app.fakes import Device, Tab
from tests.support import at, games, mutations

names = st.tuples(st.text().map(tidy_name), st.text().map(tidy_name))


@st.composite
def documents(draw):
    game = draw(games())
    length = draw(st.integers(0, len(game.moves)))
    return GameDocument(
        id="a1",
        contest=Contest(game.rewind(length)),
        opponent=draw(st.sampled_from([o for o in Opponent if o.plays(game.rules)])),
        opener=draw(st.sampled_from(Seat)),
        names=draw(names),
        undone=game.moves[length:],
        kind=draw(st.sampled_from(Kind)),
        kept=True,
        final=draw(st.booleans()),
        offer=draw(st.none() | st.sampled_from(Seat)),
        clocks=draw(st.sampled_from([None, Clocks(Allowance(60, 2), (3.5, 7), Seat.HOME, 9)])),
    )


@given(documents())
def test_a_game_round_trips_and_its_entry_agrees_with_it(game):
    data = json.loads(json.dumps(game_format.write_game(game)))
    assert game_format.read_game(data) == game
    assert game_format.read_entry(data).summary == game.summary


def used_device():
    tab = Tab(link="#size=3")
    tab.do(terms.choose_clocks, Allowance(60, 2))
    tab.do(terms.reset_score)
    tab.click("b2 a1")
    tab.go("analyse")
    tab.click("c3")
    return tab.device


def test_stored_data_with_any_part_wrong_is_reported_or_still_usable():
    device, reported = used_device(), 0
    for key, text in [*device.rows.items(), (PROFILE_KEY, device.storage[PROFILE_KEY])]:
        for data in mutations(json.loads(text)):
            damaged = Device(device.storage, seed=1)
            damaged.rows = dict(device.rows)
            (damaged.storage if key == PROFILE_KEY else damaged.rows)[key] = json.dumps(data)
            tab = Tab(damaged)
            tab.click("a3")
            tab.go("games")
            unreadable = view.found(tab.state, str).unreadable
            tab.go("analyse")
            assert tab.status
            reported += bool(tab.problem or unreadable)
    assert reported > 200


def test_one_bad_setting_costs_only_itself_and_is_reported_once(friends):
    friends.do(State.with_settings, sound=False, lines=5)
    friends.storage[PROFILE_KEY] = friends.storage[PROFILE_KEY].replace('"lines":5', '"lines":99')
    assert friends.reloaded().state.settings == Settings(sound=False)
    assert "lines" in friends.problem.text
    assert friends.reloaded().problem is None


def test_a_damaged_game_or_study_is_reported_left_as_it_is_and_exported():
    device = used_device()
    tab = Tab(device)
    tab.press("new-game")
    tab.click("c1")
    game_id, study_id = tab.listing()[1].id, tab.state.profile.last_study
    for key in (f"game:{game_id}", f"tree:{study_id}"):
        device.rows[key] = "{"
    assert (tab.reloaded().listed(), view.found(tab.state, str).unreadable) == (["c1"], 1)
    tab.do(games_actions.open_game, game_id, Place.PLAY)
    assert tab.problem.topic is Topic.GAME_DAMAGED
    tab.go("analyse")
    tab.do(studies.open_listed, study_id)
    assert tab.problem.topic is Topic.STUDY_DAMAGED
    assert "{" in tab.backup()["games"]
    assert tab.backup()["studies"][0]["tree"] == "{"


@pytest.mark.parametrize("text", ["", "{", "null", "[" * 100_000], ids=len)
def test_a_damaged_profile_is_set_aside_and_play_goes_on(text):
    tab = Tab(Device({PROFILE_KEY: text, "inarow:unreadable:1": "older"}))
    assert tab.problem.topic is Topic.SAVE_SET_ASIDE
    tab.click("b2")
    assert (tab.storage["inarow:unreadable:1"], tab.storage["inarow:unreadable:2"]) == (
        "older",
        text,
    )
    assert Tab(tab.device).moves == "b2"


def test_a_damaged_profile_that_cannot_be_set_aside_is_not_overwritten():
    device = Device({PROFILE_KEY: "{"})
    device.storage.full = True
    tab = Tab(device)
    device.storage.full = False
    tab.click("b2")
    assert (tab.problem.topic, device.storage[PROFILE_KEY]) == (Topic.SAVE_UNREADABLE, "{")


def test_a_newer_profile_stays_where_it_is():
    tab = Tab(Device({PROFILE_KEY: '{"version": 99}'}))
    tab.click("b2")
    assert (tab.moves, tab.problem.topic) == ("b2", Topic.SAVE_NEWER)
    assert tab.storage[PROFILE_KEY] == '{"version": 99}'


def test_with_all_storage_blocked_the_game_plays_says_so_and_reloads_from_its_address():
    device = Device()
    device.storage.blocked = device.broken = True
    tab = Tab(device, "#size=3")
    tab.click("b2")
    tab.advance(1)
    assert {each.topic for each in tab.state.notices} == {Topic.STORAGE_BLOCKED, Topic.NO_LIBRARY}
    assert tab.reloaded().moves == "b2"


def test_full_storage_is_reported_once_and_saving_resumes_when_it_can(friends):
    friends.storage.full = True
    friends.do(actions.rename, Seat.HOME, "Ann")
    assert friends.problem.topic is Topic.STORAGE_FULL
    friends.do(notices.close, friends.problem)
    friends.click("a1")
    assert friends.problem is None
    friends.storage.full = False
    friends.click("c3")
    assert Tab(friends.device).state.profile.names == ("Ann", "")


def test_a_failing_database_is_reported_once_and_gets_the_games_when_it_works_again(friends):
    friends.device.broken = True
    friends.click("b2")
    assert friends.problem.topic is Topic.NO_LIBRARY
    friends.do(notices.close, friends.problem)
    friends.click("a1")
    assert (friends.problem, friends.reloaded().listed()) == (None, ["b2 a1"])
    friends.device.broken = False
    friends.go("play")
    friends.press("new-game")
    assert not [key for key in friends.storage if key.startswith(PENDING)]
    assert Tab(friends.device).listed() == ["b2 a1"]


def test_a_move_is_drawn_before_it_is_saved_and_outlasts_a_dropped_tab(friends):
    stored = dict(friends.storage), dict(friends.device.rows)
    friends.app.do(navigation.choose_point, at("b2"))
    assert (friends.moves, (friends.storage, friends.device.rows)) == ("b2", stored)
    friends.app.do_after_frame(lambda state: navigation.choose_point(state, at("a1")))
    friends.close()
    assert Tab(friends.device).listed() == ["b2 a1"]


def test_two_tabs_keep_each_others_games(friends):
    other = Tab(friends.device, "#size=15")
    for mine, theirs in (("a1", "h8"), ("b2", "i9")):
        friends.click(mine)
        other.click(theirs)
    assert (friends.moves, other.moves) == ("a1 b2", "h8 i9")
    assert friends.listed() == ["h8 i9", "a1 b2"]
    assert other.reloaded().moves == "h8 i9"


def test_when_two_tabs_show_one_game_the_computer_moves_once(tab):
    tab.click("b2")
    other = Tab(tab.device, tab.address)
    tab.computer_plays("a1")
    other.computer_plays("c3")
    assert (tab.moves, other.moves, other.listed()) == ("b2 a1", "b2 a1", ["b2 a1"])


def test_a_game_that_is_deleted_in_another_tab_is_not_played_on(friends):
    friends.click("b2")
    other = Tab(friends.device)
    other.do(games_actions.delete, other.listing()[0].id)
    friends.do(lambda state: state)
    assert (friends.moves, friends.news.topic, friends.listed()) == ("", Topic.GAME_GONE, [])
