import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.copies import Origin
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.profile import Settings
from inarow.app.documents.seat import Seat
from inarow.app.files import backups, importing, keeping
from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.app.state import State
from inarow.app.storage.connection import PATIENCE, TRIES
from inarow.app.storage.formats import game as game_format
from inarow.app.storage.profile_store import PROFILE_KEY
from inarow.app.storage.store import RETRY_SECONDS
from inarow.game import TIC_TAC_TOE
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name
from inarow.screens.analysis import studies
from inarow.screens.games import actions as games_actions
from inarow.screens.games import view
from inarow.screens.play import actions, terms
from inarow.words.notices import Offer, Topic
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
        kind=draw(st.sampled_from(GameKind)),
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
            unreadable = view.found(tab.state, view.Search(str)).unreadable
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
    assert (tab.reloaded().listed(), view.found(tab.state, view.Search(str)).unreadable) == (
        ["c1"],
        1,
    )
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
    assert {each.topic for each in tab.state.notices} == {
        Topic.STORAGE_BLOCKED,
        Topic.NOT_READ,
        Topic.NO_LIBRARY,
    }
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
    friends.advance(RETRY_SECONDS + 1)
    assert friends.problem is None
    assert not [key for key in friends.storage if key.startswith("inarow:journal")]
    assert Tab(friends.device).listed() == ["b2 a1"]


def test_a_move_is_drawn_before_it_is_saved_and_outlasts_a_dropped_tab(friends):
    stored = dict(friends.storage), dict(friends.device.rows)
    friends.app.do(navigation.choose_point, at("b2"))
    assert (friends.moves, (friends.storage, friends.device.rows)) == ("b2", stored)
    friends.app.do(navigation.choose_point, at("a1"))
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


FAULTS = {
    "one failure": lambda device: device.faults.append("fail"),
    "one silence": lambda device: device.faults.append("hang"),
    "a lost connection": Device.lose_connections,
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_passing_fault_is_never_seen(friends, fault):
    friends.click("b2")
    friends.close()
    fault(friends.device)
    tab = Tab(friends.device)
    tab.advance(PATIENCE + 1)
    assert (tab.moves, tab.problem) == ("b2", None)
    fault(tab.device)
    tab.click("a1")
    tab.advance(PATIENCE + 1)
    fault(tab.device)
    backups.export(tab.app, (texts := []).append)
    tab.advance(PATIENCE + 1)
    assert [game["actions"] for game in json.loads(texts[0])["games"]] == ["b2 a1"]
    assert (tab.listed(), tab.problem) == (["b2 a1"], None)


@pytest.mark.parametrize("fault", ["broken", "hung"])
@pytest.mark.parametrize("is_reload", [False, True])
def test_a_start_that_cannot_read_plays_on_and_then_finds_the_game_again(friends, fault, is_reload):
    friends.click("b2")
    friends.advance(1)
    game_id = friends.game.id
    setattr(friends.device, fault, True)
    tab = friends.reloaded() if is_reload else Tab(friends.device)
    tab.advance(2 * TRIES * PATIENCE)
    assert Topic.NOT_READ in [each.topic for each in tab.state.notices]
    tab.go("analyse", "play")
    assert tab.screen == "play"
    setattr(friends.device, fault, False)
    tab.advance(RETRY_SECONDS + TRIES * PATIENCE)
    assert (tab.game.id, tab.moves, tab.problem, tab.listed()) == (game_id, "b2", None, ["b2"])


def test_a_game_that_is_played_while_nothing_can_be_read_joins_the_others(friends):
    friends.click("b2")
    friends.device.broken = True
    tab = Tab(friends.device, "#size=15")
    tab.click("h8")
    tab.device.broken = False
    tab = Tab(tab.device)
    assert (tab.moves, tab.listed()) == ("h8", ["h8", "b2"])
    tab.do(open_games.choose_rules, TIC_TAC_TOE)
    assert tab.moves == "b2"


def test_there_is_no_backup_unless_everything_could_be_read(friends):
    friends.click("b2")
    friends.device.broken = True
    backups.export(friends.app, (texts := []).append)
    friends.settle()
    assert (texts, friends.problem.topic) == ([], Topic.NOT_EXPORTED)


@pytest.mark.parametrize("is_woken", [False, True])
def test_a_study_is_written_whole_if_the_database_is_cleared_under_it(is_woken):
    tab = Tab(link="#place=analyse&moves=h8")
    tab.click("h9")
    tab.device.rows.clear()
    if is_woken:
        Tab(tab.device, "#size=3").click("a1")
    tab.click("i9")
    assert (tab.reloaded().board, tab.problem) == ("h8 h9 i9", None)
    assert [entry.size for entry in studies.listed(tab.state)] == [3]


def test_an_import_is_not_shown_until_it_is_written(tab):
    tab.import_data("h8 i9 j10")
    tab.device.faults += [None, "hang"]  # The list of studies is read first.
    tab.app.do_and_write(importing.analyse)
    tab.settle()
    assert (tab.screen, bool(importing.current(tab.state))) == ("play", True)
    tab.advance(PATIENCE + 1)
    assert tab.screen == "analyse"
    assert f"tree:{tab.state.visit.document}" in tab.device.rows


def at_once(*steps):
    """Have each tab act before any has saved."""
    for tab, *action in steps:
        tab.app.do(*action)
    steps[0][0].settle()


def test_two_tabs_that_move_at_once_keep_both_games_and_say_so(friends):
    friends.click("b2")
    other = Tab(friends.device)
    at_once(
        (friends, navigation.choose_point, at("a1")), (other, navigation.choose_point, at("c3"))
    )
    assert other.news.topic is Topic.KEPT_BOTH
    assert {entry.actions: entry.origin for entry in friends.listing()} == {
        "b2 a1": None,
        "b2 c3": Origin.TAB,
    }


def test_two_tabs_that_make_the_same_move_at_once_keep_one_game(friends):
    friends.click("b2")
    other = Tab(friends.device)
    at_once(*((tab, navigation.choose_point, at("a1")) for tab in (friends, other)))
    assert (friends.listed(), other.news) == (["b2 a1"], None)


def test_two_tabs_that_are_closed_as_they_edit_one_study_keep_both_edits():
    one = Tab(link="#place=analyse&moves=h8")
    one.click("h9")
    other = Tab(one.device, one.address)
    one.app.do(navigation.choose_point, at("a1"))
    other.app.do(navigation.choose_point, at("o15"))
    one.close()
    other.close()
    tab = Tab(one.device, "#place=analyse")
    lines = set()
    for entry in studies.listed(tab.state):
        tab.do(studies.open_listed, entry.id)
        lines.add(tab.board)
    assert lines == {"h8 h9 a1", "h8 h9 o15"}


def test_an_edit_outlasts_a_deletion_that_another_tab_makes_at_once(friends):
    friends.click("b2")
    other = Tab(friends.device)
    at_once(
        (friends, navigation.choose_point, at("a1")), (other, games_actions.delete, other.game.id)
    )
    assert Tab(friends.device).listed() == ["b2 a1"]


@pytest.mark.parametrize("is_seen_late", [False, True])
def test_two_tabs_that_change_the_profile_at_once_keep_both_changes(friends, is_seen_late):
    """Another process may see a change of localStorage only after it has made its own."""
    other, before = Tab(friends.device), friends.storage[PROFILE_KEY]
    friends.app.do(State.with_settings, sound=False)
    other.app.do(State.with_profile, lessons=frozenset({"win"}))
    friends.app.save()
    if is_seen_late:
        friends.storage[PROFILE_KEY] = before
    other.settle()
    friends.do(lambda state: state)
    profile = Tab(friends.device).state.profile
    assert (profile.settings.sound, profile.lessons) == (False, {"win"})


def test_deleting_a_study_twice_still_offers_undo():
    tab = Tab(link="#place=analyse&moves=h8")
    tab.click("h9")
    study_id = tab.state.visit.document
    at_once((tab, studies.delete, study_id), (tab, studies.delete, study_id))
    tab.accept(tab.news)
    assert tab.reloaded().board == "h8 h9"


@pytest.mark.parametrize("jump", [-86_400, 86_400])
def test_a_reset_divides_the_games_before_it_from_those_after_whatever_the_clock_does(
    friends, jump
):
    for _ in range(2):
        friends.click("a1 b1 a2 b2 a3")
        assert friends.score.home == 1
        friends.clock.now += jump
        friends.do(terms.reset_score)
        assert friends.score.home == 0
        friends.clock.now += jump
        friends.press("new-game")


def test_any_document_or_progress_is_something_to_keep():
    assert not keeping.has_something_to_keep(Tab(link="#moves=h8i9&place=analyse").state)
    played, solver, writer = Tab(), Tab(), Tab(link="#place=bots")
    played.click("b2")
    solver.do(State.with_profile, solved=frozenset({"a"}))
    writer.press("bot-copy")
    assert all(keeping.has_something_to_keep(tab.state) for tab in (played, solver, writer))
    assert [keeping.is_between_games(tab.state) for tab in (played, solver)] == [False, True]


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(("move", "listed"), [("a1", ["b2 a1"]), ("", [])])
def test_a_deletion_that_is_written_late_gives_way_only_to_an_edit(
    friends, is_closed, move, listed
):
    friends.click("b2")
    other = Tab(friends.device)
    other.listing()
    friends.device.broken = True
    other.do(games_actions.delete, friends.game.id)
    friends.device.broken = False
    if is_closed:
        other.close()
    friends.click(move)
    friends.advance(RETRY_SECONDS + 1)
    assert Tab(friends.device).listed() == listed


def test_what_a_closed_tab_left_in_the_journal_does_not_undo_a_later_deletion(friends):
    other = Tab(friends.device, "#size=15")
    friends.do(lambda state: state)
    friends.app.do(navigation.choose_point, at("b2"))
    friends.app.save()
    journal = dict(friends.storage)
    friends.settle()
    friends.close()
    friends.storage.update(journal)  # The write was done, but the page did not live to hear so.
    other.do(games_actions.delete, other.listing()[0].id)
    assert Tab(friends.device).listed() == []


def test_the_profile_is_written_again_if_storage_is_cleared_under_it(friends):
    friends.do(State.with_profile, lessons=frozenset({"win"}))
    friends.storage.clear()
    friends.click("b2")
    assert Tab(friends.device).state.profile.lessons == {"win"}


def test_a_study_that_could_not_be_read_opens_once_the_database_is_back():
    tab = Tab(link="#place=analyse&moves=h8")
    tab.click("h9")
    first = tab.state.visit.document
    tab.press("new-study")
    tab.device.broken = True
    tab.do(studies.open_listed, first)
    assert (tab.problem.topic, tab.problem.offer) == (Topic.NOT_READ, Offer.RETRY)
    tab.device.broken = False
    tab.advance(1.1)
    assert tab.problem is None
    tab.do(studies.open_listed, first)
    assert tab.board == "h8 h9"
