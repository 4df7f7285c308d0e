import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.app.actions import open_games, page, play
from inarow.app.model.score import Score
from inarow.app.model.seat import Seat
from inarow.app.model.state import THINKING_TIMES, Settings, State
from inarow.app.model.table import Table
from inarow.app.save_format import DamagedSaveError, NewerSaveError, read_save, write_save
from inarow.app.saving import SAVE_KEY
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name
from inarow.words.notices import Topic
from tests.app.fakes import FakeStorage, Tab
from tests.support import RENJU, games, points

VERSION_1 = (
    '{"version":1,"tables":[{"id":2,"uid":"5f0c","begun":1800000000,"rules":[15,15,5,"renju"],'
    '"start":["","","black"],"moves":"h8 i9 j11","opening":["swap2","black",""],"opponent":"3",'
    '"undone":"pass a1","opener":0,"scored":true,"was_over":false,"guests":null,"help":[1,2],'
    '"sent":0,"offer":null,"clocks":[[300,3],[280.5,291],null,0]}],"last_id":2,"names":["Ann",""],'
    '"scores":[{"rules":[15,15,5,"renju"],"opponent":"3","score":[4,2,1]}],"solved":["0a1b2c3d"],'
    '"study":{"rules":[3,3,3,"freestyle"],"start":["b2","","white"],"moves":"a1",'
    '"tree":"1.a1 2.c3 1.a2","comments":{"1":"Best."},"names":["",""]},'
    '"settings":{"auto_next":true,"fouls_lose":false,"thinking_time":3}}'
)

names = st.tuples(st.text().map(tidy_name), st.text().map(tidy_name))
counts = st.integers(0, 999)


@st.composite
def tables(draw):
    game = draw(games())
    length = draw(st.integers(0, len(game.moves)))
    return Table(
        id=draw(counts),
        contest=Contest(game.rewind(length)),
        opponent=draw(st.sampled_from([o for o in Opponent if o.plays(game.rules)])),
        opener=draw(st.sampled_from(Seat)),
        undone=game.moves[length:],
        scored=draw(st.booleans()),
        guests=draw(st.none() | names),
    )


@given(
    st.lists(tables(), min_size=1, max_size=3),
    names,
    st.builds(Score, counts, counts, counts),
    st.builds(Settings, st.booleans(), st.booleans(), st.sampled_from(THINKING_TIMES)),
)
def test_a_save_round_trips(tables, names, score, settings):
    state = State(tables[0], tuple(tables[1:]), 999, names, {tables[0].pairing: score}, settings)
    assert read_save(write_save(state)) == state


def test_a_version_1_save_opens_whole():
    tab = Tab(FakeStorage({SAVE_KEY: VERSION_1}))
    assert (tab.moves, tab.status, tab.state.score) == ("h8 i9 j11", "Ann’s turn", Score(4, 2, 1))
    assert tab.state.table.pairing == (RENJU, Opponent.LEVEL_3)
    assert tab.state.settings == Settings(auto_next=True, thinking_time=3)
    assert (tab.state.table.hints, tab.state.table.undos, tab.state.solved) == (1, 2, {"0a1b2c3d"})
    study = tab.state.study
    assert (study.line, study.comment, len(study.tree)) == (tuple(points("a1 c3")), "Best.", 3)
    assert tab.state.table.clocks.left == (280.5, 291)
    tab.do(play.redo)
    assert tab.moves == "h8 i9 j11 pass a1"


def mutations(value):
    """The JSON value with each of its parts in turn replaced by something else."""
    yield from (None, -1, 1e400, "x", [], {}, True)
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for changed in mutations(value[key]):
                copy = value.copy()
                copy[key] = changed
                yield copy


def test_a_save_with_any_part_wrong_is_refused_or_still_playable():
    refused = 0
    for data in mutations(json.loads(VERSION_1)):
        try:
            read_save(json.dumps(data))
        except (DamagedSaveError, NewerSaveError):
            refused += 1
        else:
            assert Tab(FakeStorage({SAVE_KEY: json.dumps(data)})).reloaded().status
    assert refused > 200


@pytest.mark.parametrize(
    "text", ["", "{", "null", "[" * 100_000, VERSION_1.replace("i9", "h8")], ids=len
)
def test_a_damaged_save_is_set_aside_and_play_goes_on(text):
    tab = Tab(FakeStorage({SAVE_KEY: text, "inarow:unreadable:1": "older"}))
    assert tab.state.problem.topic is Topic.SAVE_SET_ASIDE
    tab.click("b2")
    assert tab.storage["inarow:unreadable:1"] == "older"
    assert tab.storage["inarow:unreadable:2"] == text
    assert Tab(tab.storage).moves == "b2"


def test_a_damaged_save_that_cannot_be_set_aside_is_not_overwritten():
    storage = FakeStorage({SAVE_KEY: "{"})
    storage.full = True
    tab = Tab(storage)
    storage.full = False
    tab.click("b2")
    assert (tab.state.problem.topic, storage) == (Topic.SAVE_UNREADABLE, {SAVE_KEY: "{"})


def test_a_newer_save_stays_where_it_is():
    tab = Tab(FakeStorage({SAVE_KEY: '{"version": 99}'}))
    tab.click("b2")
    assert (tab.moves, tab.state.problem.topic) == ("b2", Topic.SAVE_NEWER)
    assert tab.storage == {SAVE_KEY: '{"version": 99}'}


def test_with_storage_blocked_the_game_plays_and_says_so():
    storage = FakeStorage()
    storage.blocked = True
    tab = Tab(storage)
    tab.click("b2")
    assert (tab.moves, tab.state.problem.topic) == ("b2", Topic.STORAGE_BLOCKED)


def test_full_storage_is_reported_once_and_saving_resumes_when_it_can(friends):
    friends.storage.full = True
    friends.click("b2")
    assert friends.state.problem.topic is Topic.STORAGE_FULL
    friends.do(page.show_problem, None)
    friends.click("a1")
    assert friends.state.problem is None
    friends.storage.full = False
    friends.click("c3")
    assert Tab(friends.storage).moves == "b2 a1 c3"


def test_two_tabs_keep_each_others_games(friends):
    friends.click("b2")
    other = Tab(friends.storage, "#moves=h8")
    friends.app.follow_other_tab()
    other.click("h9")
    friends.app.follow_other_tab()
    friends.click("a1")
    third = Tab(friends.storage)
    assert third.moves == "b2 a1"
    third.do(open_games.go_back)
    assert third.moves == "h8 h9"


def test_a_second_tab_on_the_same_game_follows_it_and_leaves_the_thinking_to_the_first(tab):
    tab.click("b2")
    tab.computer_plays("a1")
    other = tab.reloaded()
    tab.click("c3")
    other.app.follow_other_tab()
    assert (other.moves, other.app.computer.questions) == ("b2 a1 c3", [])
