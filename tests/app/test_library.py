import json

import pytest

from inarow.app import library_commands
from inarow.app.actions import games, imports, page, play
from inarow.app.controller import LARGE_FILE
from inarow.app.model.games import PAGE
from inarow.app.model.seat import Seat
from inarow.app.model.state import Settings
from inarow.app.ports import Row
from inarow.app.views import exports
from inarow.app.views import games as view
from inarow.app.views.study import move_list
from inarow.game import TIC_TAC_TOE, Rule
from inarow.messages.opponent import Opponent
from inarow.records.link import Place
from inarow.records.writing import Format, write
from inarow.words.notices import Topic
from tests.app.fakes import Tab
from tests.app.test_saving import VERSION_1
from tools.benchmarks.large_files import library

GAME_VERSION_1 = (
    '{"version":1,"changed":1800000060,"names":["Ann",""],"own":"black","actor":"white",'
    '"winner":"black","table":{"id":0,"uid":"c0ffee","begun":1800000000,"rules":[3,3,3,"freestyle"],'
    '"start":["","","black"],"moves":"a1 b1 a2 b2 a3","opening":["free","",""],"opponent":"1",'
    '"undone":"","opener":0,"scored":true,"was_over":true,"guests":null,"help":[0,0],"sent":0,'
    '"offer":null,"clocks":null}}'
)


def listed(tab):
    tab.go("play")
    tab.go("games")
    tab.clock.advance(1)
    assert tab.state.listing.complete
    return [entry.moves for entry in view.matching(tab.state.listing)]


def play_games(tab, *all_moves):
    for moves in all_moves:
        tab.press("new-game")
        tab.click(moves)
        tab.clock.advance(1)


def backup_of(tab):
    texts = []
    library_commands.export(tab.app, texts.append)
    return texts[0].encode()


def test_every_game_played_is_kept_and_can_be_resumed(friends):
    play_games(friends, "b2 a1", "a1 b1 a2 b2 a3", "")
    later = Tab(friends.storage)
    assert listed(later) == ["a1 b1 a2 b2 a3", "b2 a1"]
    assert view.detail(later.state.listing.entries[0]) == "X won · Tic-tac-toe"
    later.do(games.open_entry, later.state.listing.entries[1])
    later.click("c3")
    assert listed(later) == ["a1 b1 a2 b2 a3", "b2 a1 c3"]


def test_going_back_through_a_finished_game_and_playing_on_keeps_the_original(friends):
    play_games(friends, "a1 b1 a2 b2 a3")
    friends.press("undo")
    assert listed(friends) == ["a1 b1 a2 b2 a3"]
    friends.go("play")
    friends.click("c3")
    assert listed(friends) == ["a1 b1 a2 b2 c3", "a1 b1 a2 b2 a3"]


def test_search_reaches_past_the_first_page(friends):
    friends.do(play.rename, Seat.HOME, "Åsa")
    play_games(friends, "a1 b1 a2 b2 a3")
    friends.press("new-game")
    friends.do(play.rename, Seat.HOME, "Bo")
    play_games(friends, *["b2"] * 2 * PAGE)
    assert len(listed(friends)) == 2 * PAGE + 1
    friends.do(games.search, "WON åsa 2027-01")
    assert [entry.moves for entry in view.matching(friends.state.listing)] == ["a1 b1 a2 b2 a3"]


def test_a_deleted_game_stays_deleted_unless_that_is_undone(friends):
    play_games(friends, "b2 a1")
    listed(friends)
    library_commands.delete(friends.app, friends.state.listing.entries[0])
    stored = friends.state.news.subject
    assert listed(friends) == listed(friends.reloaded()) == []
    library_commands.undelete(friends.app, stored)
    assert listed(friends) == ["b2 a1"]


def test_two_tabs_never_lose_each_others_games(friends):
    other = Tab(friends.storage, "#size=15")
    for mine, theirs in (("a1", "h8"), ("b2", "i9")):
        play_games(friends, mine)
        play_games(other, theirs)
    assert sorted(listed(friends)) == ["a1", "b2", "h8", "i9"]


def test_three_wins_bring_a_suggestion_and_show_in_the_record(tab):
    for wins in (1, 2, 3):
        tab.go("play")
        tab.press("new-game")
        for mine, its in (("a1", "b1"), ("a2", "b2")):
            tab.click(mine)
            tab.computer_plays(its)
        tab.click("a3")
        listed(tab)
        entries = tab.state.listing.entries
        assert view.record(entries) == [("Tic-tac-toe: Easy", wins, 0, 0)]
        above = (Opponent.LEVEL_1, (TIC_TAC_TOE, Opponent.CLASSIC))
        assert view.step_up(entries) == (above if wins == 3 else None)


def test_a_failing_library_is_reported_once_and_the_game_goes_on(friends):
    friends.archive.broken = True
    play_games(friends, "b2")
    assert friends.state.problem.topic is Topic.NO_LIBRARY
    friends.do(page.show_problem, None)
    friends.click("a1")
    friends.clock.advance(1)
    assert (friends.state.problem, friends.reloaded().moves) == (None, "b2 a1")


def test_a_game_that_cannot_be_read_is_counted_kept_and_exported(friends):
    friends.archive["x"] = Row("x", 0, '{"version": 99}')
    assert (listed(friends), friends.state.listing.unreadable) == ([], 1)
    assert json.loads(backup_of(friends))["games"] == ['{"version": 99}']


def test_a_backup_brings_everything_and_a_second_import_brings_nothing_more(friends):
    friends.do(play.rename, Seat.HOME, "Ann")
    friends.do(page.change_settings, Settings(lines=5))
    play_games(friends, "a1 b1 a2 b2 a3", "b2")
    elsewhere = Tab(seed=1)
    for _ in range(2):
        library_commands.take_in(elsewhere.app, backup_of(friends))
    assert elsewhere.state.news.cause == "0 games added. 2 were here already."
    assert listed(elsewhere) == listed(friends)
    for field in ("own_names", "scores", "settings"):
        assert getattr(elsewhere.state, field) == getattr(friends.state, field)


def test_a_game_that_went_on_elsewhere_is_updated_and_one_that_parted_is_kept_twice(friends):
    play_games(friends, "b2")
    elsewhere = Tab(seed=1)
    library_commands.take_in(elsewhere.app, backup_of(friends))
    listed(elsewhere)
    elsewhere.do(games.open_entry, elsewhere.state.listing.entries[0])
    elsewhere.click("a1")
    library_commands.take_in(friends.app, backup_of(elsewhere))
    assert friends.moves == "b2 a1"
    friends.click("c3")
    elsewhere.click("c1")
    for _ in range(2):
        library_commands.take_in(friends.app, backup_of(elsewhere))
    assert sorted(listed(friends)) == ["b2 a1 c1", "b2 a1 c3"]


def test_a_version_1_backup_opens_whole(tab):
    data = {"format": "inarow-backup", "version": 1, "save": VERSION_1, "games": [GAME_VERSION_1]}
    library_commands.take_in(tab.app, json.dumps(data).encode("utf-16"))
    assert (listed(tab), tab.state.solved) == (["a1 b1 a2 b2 a3"], {"0a1b2c3d"})
    tab.do(games.open_entry, tab.state.listing.entries[0])
    assert tab.status == "Ann wins!"


@pytest.mark.parametrize(
    ("text", "topic"),
    [('"version": 2}', Topic.BACKUP_NEWER), ('"version": 1, "ga', Topic.BACKUP_DAMAGED)],
)
def test_a_bad_backup_changes_nothing(tab, text, topic):
    before = tab.state
    library_commands.take_in(tab.app, b'{"format": "inarow-backup", ' + text.encode())
    assert (tab.state, tab.state.problem.topic) == (before, topic)


def imported(tab, data):
    library_commands.take_in(tab.app, data)
    tab.wait()


def test_variations_and_comments_come_in_are_saved_and_go_out_again(friends):
    imported(friends, b"(;PB[<Ann>];B[hh](;W[ig]C[<b>Sharp</b>])(;W[hg]))")
    friends.do(imports.choose_rule, Rule.CARO)
    friends.do(imports.choose_size, (19, 19))
    friends.wait()
    friends.do(imports.analyse)
    later = friends.reloaded()
    assert later.remark == "<b>Sharp</b>"
    assert write(exports.record(later.state), Format.SGF) == (
        "(;GM[4]FF[4]CA[UTF-8]SZ[19]RU[caro]PB[<Ann>]\n;B[hh]\n(;W[ig]C[<b>Sharp</b>])\n(;W[hg]))"
    )
    assert "<Ann>" not in exports.sheet(later.state)


def test_a_record_that_is_kept_twice_is_one_game(friends):
    for _ in range(2):
        imported(friends, b"(;PB[Ann]PW[Bo]RE[W+R]DT[2003-10-07];B[hh];W[ig])")
        friends.do(imports.keep)
        assert (friends.status, friends.state.score.away) == ("Bo wins!", 0)
        friends.press("new-game")
    assert listed(friends) == ["h8 i9"]


def test_a_large_file_gets_a_worker_of_its_own_which_is_then_ended(friends):
    library_commands.take_in(friends.app, library(LARGE_FILE // 2))
    friends.wait(slices=8)
    assert 0 < imports.reading(friends.state).progress < 1
    friends.wait()
    assert (friends.file_worker.starts, friends.file_worker.running, friends.worker.starts) == (
        1,
        False,
        0,
    )
    friends.do(imports.analyse)
    friends.press("back")
    assert (friends.state.place, len(list(move_list(friends.state.study)))) == (Place.ANALYSE, 225)
    assert friends.reloaded().scene.game == friends.scene.game
