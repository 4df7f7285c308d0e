from dataclasses import replace

import pytest

from inarow.app.documents.copies import Origin, copy_ids
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.files import exports, importing
from inarow.app.games import open_games
from inarow.app.routing.routes import Place
from inarow.app.storage.kinds import STUDIES
from inarow.app.waiting.computer import LARGE_FILE
from inarow.game import Rule
from inarow.messages.requests import File
from inarow.records.writing import Format
from inarow.screens.games import actions, view
from inarow.screens.games.state import PAGE
from inarow.screens.play.actions import rename
from tests.app.fakes import Tab
from tools.benchmarks.large_files import library
from tools.benchmarks.library import backup


def play_games(tab, *all_moves):
    for moves in all_moves:
        tab.press("new-game")
        tab.click(moves)


def test_every_game_played_is_kept_and_can_be_resumed(friends):
    play_games(friends, "b2 a1", "a1 b1 a2 b2 a3", "")
    later = Tab(friends.device)
    assert later.listed() == ["a1 b1 a2 b2 a3", "b2 a1"]
    assert view.detail(later.listing()[0]) == "Player 1 won · Tic-tac-toe"
    later.do(actions.open_game, later.listing()[1].id, Place.PLAY)
    later.click("c3")
    assert later.listed() == ["a1 b1 a2 b2 a3", "b2 a1 c3"]


def test_each_game_keeps_its_own_names(friends):
    friends.do(rename, Seat.HOME, "Ann")
    friends.click("b2")
    friends.do(open_games.switch_game, gomoku=True)
    friends.click("h8")
    friends.do(rename, Seat.HOME, "Bo")
    friends.do(actions.open_game, friends.listing()[1].id, Place.PLAY)
    friends.click("a1")
    assert list(map(view.title, friends.listing())) == ["Bo – Player 2", "Ann – Player 2"]


@pytest.mark.parametrize(
    "query", ["WON åsa 2027-01", "asa lacznik", "gomoku", "15x15", "Jan 15, 2027"]
)
def test_search_reaches_past_the_first_page(query):
    tab = Tab(link="#black=%C3%85sa&white=%C5%81%C4%85cznik")
    tab.click("a1 b1 a2 b2 a3 b3 a4 b4 a5")
    tab.advance(10 * 86_400)
    tab.do(open_games.switch_game, gomoku=False)
    play_games(tab, *["b2"] * 2 * PAGE)
    assert len(tab.listed()) == PAGE
    tab.do(actions.search, query)
    found = view.found(tab.state, view.Search(lambda day: f"Jan {day[-2:]}, 2027"))
    assert list(map(view.title, found.entries)) == ["Åsa – Łącznik"]


def test_a_search_of_many_games_shows_its_first_matches_while_it_reads_on():
    shown = []

    class Watched(Tab):
        def _show(self, state):
            super()._show(state)
            if state.visit.screen is Place.GAMES and state.own.query:
                shown.append(view.found(state, search))

    search, tab = view.Search(str), Watched()
    tab.import_data(backup(1_200).decode())
    tab.go("games")
    tab.do(actions.search, "owl")
    assert any(len(each.entries) == PAGE and not each.complete for each in shown)
    assert all(each.entries == shown[-1].entries[: len(each.entries)] for each in shown)
    assert (shown[-1].total, shown[-1].complete) == (150, True)


def test_a_search_finds_a_game_as_it_is_now(friends):
    search = view.Search(str)
    for name in ("Ann", "Bo"):
        friends.go("play")
        friends.click("b2")
        friends.do(rename, Seat.HOME, name)
        found = [len(search.matching(friends.listing(), each)) for each in ("ann", "bo")]
        assert found == [name == "Ann", name == "Bo"]


def test_the_worker_starts_while_a_file_is_being_chosen(friends):
    assert not friends.worker.running
    friends.do(importing.begin)
    assert friends.worker.running


def titles_found(tab, query):
    tab.go("games")
    tab.do(actions.search, query)
    return [view.title(entry) for entry in view.found(tab.state, view.Search(str)).entries]


def test_a_game_is_found_by_its_opening_rule_and_as_unfinished_while_it_waits_for_a_move():
    tab = Tab(link="#size=3&vs=1&you=black")
    tab.click("b2")
    tab.computer_plays("a1")
    tab.open("#opening=swap2&black=Ann&white=Bo")
    tab.click("h8")
    assert titles_found(tab, "swap2") == ["Ann – Bo"]
    assert len(titles_found(tab, "unfinished")) == 2


def test_a_winner_is_named_and_back_finds_the_search_as_it_was():
    tab = Tab(link="#size=3&black=Ann&white=Bo")
    tab.click("a1 b1 a2 b2 c3 b3")
    [entry] = tab.listing()
    assert view.detail(entry).startswith("Bo won")
    titles_found(tab, "ann")
    tab.do(actions.open_game, entry.id, Place.PLAY)
    tab.travel(-1)
    assert (tab.screen, tab.state.own.query) == ("games", "ann")


def test_deleted_games_stay_deleted_unless_each_deletion_is_undone(friends):
    play_games(friends, "b2 a1", "c3", "a1")
    for _ in range(2):
        friends.do(actions.delete, friends.listing()[0].id)
    assert friends.listed() == Tab(friends.device).listed() == ["b2 a1"]
    for _ in range(2):
        friends.accept(friends.news)
    assert (friends.news, friends.reloaded().listed()) == (None, ["a1", "c3", "b2 a1"])


def test_variations_and_comments_come_in_are_saved_and_go_out_again(friends):
    friends.import_data("(;PB[<Ann>];B[hh](;W[ig]C[<b>Sharp</b>])(;W[hg]))")
    friends.do(importing.choose_rule, Rule.CARO)
    friends.do(importing.choose_size, (19, 19))
    friends.wait()
    friends.do(importing.analyse)
    assert friends.reloaded().remark == "<b>Sharp</b>"
    assert exports.written(friends.state, Format.SGF) == (
        "(;GM[4]FF[4]CA[UTF-8]SZ[19]RU[caro]PB[<Ann>]\n;B[hh]\n(;W[ig]C[<b>Sharp</b>])\n(;W[hg]))"
    )
    assert "<Ann>" not in exports.sheet(friends.state)


def test_a_games_notes_join_the_study_that_a_copy_of_it_had(friends):
    def studies():
        return list(friends.state.library.index(STUDIES).by_id)

    friends.import_data("(;SZ[15];B[hh]C[First];W[ig])")
    friends.do(importing.keep)
    study = friends.state.library.get(STUDIES, studies()[0])
    of_copy = replace(study, source=next(copy_ids(study.source, Origin.BACKUP)))
    friends.do(lambda state: state.with_document(STUDIES, of_copy))
    friends.import_data("(;SZ[15];B[hh];W[ig]C[Second])")
    friends.do(importing.keep)
    assert studies() == [study.id]
    assert friends.state.library.get(STUDIES, study.id).tree.comments == {1: "First", 2: "Second"}


def test_labels_and_marks_are_kept_and_turn_with_the_board(friends):
    friends.import_data("(;SZ[15];B[hh]LB[ig:A]TR[aa];W[ig]CR[hh])")
    friends.do(importing.keep)
    friends.go("analyse")
    assert exports.written(friends.reloaded().state, Format.SGF).endswith(
        ";B[hh]LB[ig:A]TR[aa];W[ig]CR[hh])"
    )
    friends.press("mirror")
    assert exports.written(friends.state, Format.SGF).endswith(";B[hh]LB[gg:A]TR[oa];W[gg]CR[hh])")
    assert (
        exports.lost(friends.state, Format.PSQ)
        == "This format cannot hold: labels and marks. SGF can."
    )


def test_importing_a_record_again_neither_doubles_it_nor_harms_the_game_played_on_from_it(friends):
    for moves in ("a3", ""):
        friends.import_data("(;SZ[3];B[ac];W[bc];B[ab];W[bb])")
        friends.do(importing.keep)
        assert friends.moves == "a1 b1 a2 b2"
        friends.click(moves)
    assert (friends.listed(), friends.score) == (["a1 b1 a2 b2 a3", "a1 b1 a2 b2"], Score())


@pytest.mark.parametrize(
    ("facts", "remark"),
    [
        ("DT[2003-10-07]RE[W+T]", "Ann ran out of time."),
        ("DT[1956]RE[B+R]", "Bo resigned."),
        ("DT[0990-04]RE[W+]", "That is the result in the game’s record."),
        ("RE[0]", "That is the result in the game’s record."),
        ("", ""),
    ],
)
def test_a_records_date_and_result_go_out_as_they_came_in(friends, facts, remark):
    friends.import_data(f"(;PB[Ann]PW[Bo]{facts};B[hh];W[ig])")
    friends.do(importing.keep)
    assert friends.reloaded().remark == Tab(link=friends.address).remark == remark
    friends.press("undo", "redo")
    for screen in ("play", "analyse"):
        friends.go(screen)
        assert f"PW[Bo]{facts}\n" in exports.written(friends.state, Format.SGF)


def test_the_worker_is_ended_after_a_large_file_to_free_its_memory(friends):
    importing.import_files(friends.app, [File(library(LARGE_FILE // 2), "a.lib")])
    friends.settle()
    friends.wait(slices=8)
    assert 0 < importing.reading(friends.state).progress < 1
    friends.wait()
    assert (friends.worker.starts, friends.worker.running) == (1, False)
    friends.do(importing.analyse)
    friends.press("back")
    board = friends.board
    assert (friends.reloaded().screen, friends.board) == ("analyse", board)
