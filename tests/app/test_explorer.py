"""Collections of games, and the explorer."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.app.files import importing
from inarow.app.routing import navigation
from inarow.app.storage.formats import collection as collection_format
from inarow.app.storage.kinds import STUDIES
from inarow.game import PASS, Game, Point, Rule, Rules
from inarow.game.symmetry import symmetries
from inarow.game.tree import Tree
from inarow.messages.record import Record, RecordFault, Winner
from inarow.messages.requests import File
from inarow.records.collecting import collect, record_at, row_of
from inarow.records.limits import MAX_MOVES
from inarow.records.reading import read
from inarow.screens.analysis.explorer import actions, collections, view
from inarow.screens.analysis.explorer.exploring import explore, search
from inarow.screens.analysis.explorer.state import ATLASES, OWN_GAMES
from inarow.screens.analysis.state import study
from inarow.words.notices import Topic
from inarow.worker import file_jobs
from tests.app.fakes import Device, Tab
from tests.support import mutations

DATABASE = """<database>
<player id="1" name="Ann" surname="Lee"/><player id="2" name="Łukasz" surname="&lt;b&gt;"/>
<tournament id="1" name="Spring Cup" start="2019-04-01"/>
<tournament id="2" name="World Championship" start="2021-08-10"/>
<game tournament="1" black="1" white="2" bresult="1"><move>h8 h9 i9 g7</move></game>
<game tournament="1" black="2" white="1" bresult="0"><move>h8 i9 j10 g9 k11</move></game>
<game tournament="2" black="1" white="2" bresult="0.5"><move>h8 g9 j10 i9 g7</move></game>
<game tournament="2" black="2" white="1" bresult="1"><move>h8 g7 f6 g9 e5</move></game>
</database>"""


def exploring(tab, data=DATABASE, name="Cups.rif"):
    tab.import_data(data, name)
    tab.do(importing.keep_collection)
    return tab


def choose_files(tab, files):
    importing.import_files(tab.app, [File(data, name) for name, data in files.items()])
    tab.settle()
    tab.wait()


def test_several_files_make_one_collection_and_those_with_no_game_are_named():
    tab = Tab(Device())
    backup = json.dumps(tab.backup()).encode()
    files = {"a.rif": DATABASE.encode(), "b.png": b"\x89PNG", "c.txt": b"h8 i9", "d.json": backup}
    choose_files(tab, files)
    notes = importing.notes(tab.state, importing.chosen(tab.state))
    assert len(importing.collection(tab.state)) == 5
    assert any("“b.png”, “d.json”" in note for note in notes)
    choose_files(tab, {"b.png": b"\x89PNG", "e.txt": b""})
    assert importing.reading(tab.state).error.fault is RecordFault.NO_FILE_READ


def test_each_of_several_files_has_its_own_encoding_sample_and_notes(tab):
    def names():
        return [record.names[0] for record in importing.reading(tab.state).records]

    def recode(encoding):
        tab.do(importing.choose_encoding, encoding)
        tab.wait()

    files = {
        "broken.sgf": b"",
        "spring.sgf": "(;PB[Łukasz]PC[Oslo];B[hh])".encode(),
        "autumn.sgf": "(;PB[Đăng]PC[Hue];B[hh])".encode("cp1258"),
    }
    choose_files(tab, files)
    assert "Łukasz" in importing.sample(tab.state)
    notes = importing.notes(tab.state, importing.chosen(tab.state))
    assert ["Oslo" in note for note in notes if "PC" in note] == [True, False]
    tab.do(importing.choose_game, 1)
    recode("utf-16")
    assert names() == ["Łukasz"]
    recode("cp1258")
    assert (names(), "Đăng" in importing.sample(tab.state)) == (["Łukasz", "Đăng"], True)
    tab.do(importing.keep_collection)
    assert "broken, spring, autumn" in titles(tab)[0]


def next_moves(tab):
    return {str(move): dict(results) for move, results in view.found(tab.state).next_moves}


def titles(tab):
    return [title for key, title in view.choices(tab.state) if key not in ATLASES]


def test_each_next_move_has_its_count_and_results_in_any_order_or_orientation(tab):
    exploring(tab).reloaded().click("h8")
    assert next_moves(tab) == {"i9": {"black": 1, "white": 1, "draw": 1}, "h9": {"black": 1}}
    tab.click("i9 j10 g9")
    assert (tab.status, tab.marks("next"), tab.marks("variation")) == ("3 games", ["k11"], ["g7"])
    assert next_moves(tab) == {"k11": {"white": 1, "black": 1}, "g7": {"draw": 1}}
    tab.press("first", "last")
    tab.click("k11")
    assert (tab.board, tab.status) == ("h8 i9 j10 g9 k11", "2 games")
    assert (tab.reloaded().board, tab.status) == ("h8 i9 j10 g9 k11", "2 games")


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("lukasz", 4),
        ("spring ANN", 2),
        ("2021", 2),
        ("2021-08", 2),
        ("202", 0),
        ("kagetsu", 1),
        ("I1", 2),
        ("world i1", 1),
        ("nobody", 0),
    ],
)
def test_games_are_searched_by_player_event_year_and_opening(tab, query, count):
    exploring(tab).do(actions.search, query)
    assert len(view.headings(tab.state)) == view.found(tab.state).total == count


def test_a_game_opens_in_analyse_and_back_finds_the_explorer_as_it_was(tab):
    exploring(tab).click("h8 i9")
    first = view.headings(tab.state)[0]
    assert view.describe(tab.state, first, str) == (
        "Ann Lee – Łukasz <b>",
        "Draw · I5 Ryūsei · World Championship · 2021-08-10",
    )
    known = len(tab.state.library.index(STUDIES).by_id)
    for _ in range(2):
        tab.do(actions.open_game, first.slot)
        assert (tab.board, len(study(tab.state).tree)) == ("h8 g9", 5)
        tab.travel(-1)
        assert (tab.panel, tab.board, tab.status) == ("explorer", "h8 i9", "3 games")
    assert len(tab.state.library.index(STUDIES).by_id) == known + 1


def test_a_game_that_runs_on_past_its_end_opens_up_to_there_and_says_so(tab):
    exploring(tab, "(;SZ[3];B[aa];W[ba];B[ab];W[bb];B[ac];W[cc])(;SZ[3];B[aa])")
    tab.do(actions.open_game, 0)
    assert (tab.board, tab.problem.topic) == ("a3 b3 a2 b2 a1", Topic.GAME_CUT)


def test_the_explorer_shares_the_position_of_a_study_whatever_its_rule(tab):
    exploring(tab).open("#place=analyse&moves=h8h9")
    tab.press("open-explorer")
    assert (tab.status, tab.scene.game.rules.rule) == ("1 game", Rule.FREESTYLE)
    tab.click("i9")
    tab.press("open-engine")
    assert (tab.board, study(tab.state).kept) == ("h8 h9 i9", False)


def test_your_own_games_are_a_collection(friends):
    friends.click("b2 a1 a2 c1 c2")
    friends.press("new-game")
    friends.click("b2 c3")
    friends.go("analyse")
    friends.press("first", "open-explorer")
    friends.click("b2")
    assert titles(friends) == ["Your own games"]
    assert next_moves(friends) == {"c3": {"black": 1, "": 1}}


def test_with_no_games_of_your_own_the_explorer_says_how_to_begin():
    tab = Tab(link="#place=explorer")
    tab.do(collections.choose, OWN_GAMES)
    tab.click("h8")
    assert (tab.status, tab.remark[:13]) == ("0 games", "Import a file")


def test_games_by_other_rules_are_counted_apart(tab):
    exploring(tab, "(;SZ[20];B[tt];W[aa])(;SZ[20];B[at])(;SZ[15];B[hh])")
    assert (tab.status, list(next_moves(tab))) == ("2 games", ["t20"])
    tab.do(actions.choose_rules, view.rules_in_use(tab.state)[1])
    assert (tab.status, list(next_moves(tab))) == ("1 game", ["h8"])


def test_a_collection_is_kept_once_renamed_and_deleted_with_an_undo(tab):
    exploring(tab).do(collections.rename, "Mine")
    assert titles(exploring(tab).reloaded()) == ["Mine", "Your own games"]
    other = Tab(tab.device, "#place=explorer")
    tab.press("delete-collection")
    other.click("a1")
    assert titles(other) == titles(tab) == ["Your own games"]
    assert not [key for key in tab.device.rows if key.startswith("collected")]
    tab.accept(tab.news)
    assert (titles(tab.reloaded())[0], tab.status) == ("Mine", "4 games")


def test_a_backup_has_the_collections_and_keeps_one_that_cannot_be_read(tab):
    backup, elsewhere = exploring(tab).backup(), Tab(seed=1)
    backup["collections"].append("torn")
    for told in ("Collections added: 1.", "All of it was here already."):
        elsewhere.restore(backup)
        assert elsewhere.news.text.endswith(told)
    assert elsewhere.problem.text.startswith("Collections that cannot be read: 1.")
    assert elsewhere.backup()["collections"] == backup["collections"]
    elsewhere.open("#place=explorer")
    assert elsewhere.status == "4 games"


def test_a_stored_collection_with_any_part_wrong_is_reported_or_still_usable(tab):
    rows, reported = exploring(tab).device.rows, 0
    for key in [key for key in rows if key.startswith("collect")]:
        for data in mutations(json.loads(rows[key])):
            device = Device()
            device.rows = rows | {key: json.dumps(data)}
            other = Tab(device, "#place=explorer&moves=h8")
            reported += bool(other.problem and other.problem.topic is Topic.COLLECTION_DAMAGED)
            for heading in view.headings(other.state)[:1]:
                other.do(actions.open_game, heading.slot)
            assert device.rows[key] == json.dumps(data)
    assert reported > 50


def test_the_dialog_tells_of_faults_and_skips_in_games_that_it_does_not_show(tab, monkeypatch):
    monkeypatch.setattr(file_jobs, "_RECORDS_SENT", 2)
    tab.import_data("(;B[hh])(;B[aa])(;B[bb]PC[Oslo])(;SZ[99];B[aa])(;B[cc])")
    notes = importing.notes(tab.state, importing.chosen(tab.state))
    assert notes[0].startswith("Game 4: ")
    assert notes[-2:] == [
        "In other games: Skipped: “PC[Oslo]”.",
        "You can look at the first 2 games here, and at all of them in a collection.",
    ]
    tab.do(importing.choose_rule, Rule.CARO)
    tab.do(importing.keep_collection)
    assert (tab.status, tab.scene.game.rules.rule) == ("4 games", Rule.CARO)


@pytest.mark.parametrize(
    "game",
    [
        "(;PB[A]PW[B]EV[Cup]DT[2001]RE[W+T]RU[renju];B[hh];W[tt];B[aa])",
        "(;C[Root]LB[aa:x];B[hh];W[ii])",
        "(;RU[renju]SW[yes]5A[aa];B[hh];W[hg];B[ig];W[ii];B[jj])",
        "(;B[hh]C[黑](;W[ii]TR[aa])(;W[aa]))",
        "(;SZ[19]AB[aa]AW[bb]PL[W];W[cc])",
        "(;SZ[7:6]AB[aa])",
        "(;GM[4]PB[Nobody came])",
    ],
)
def test_a_game_comes_out_of_a_stored_collection_as_it_went_in(game):
    records = read(f"{game}(;B[aa];W[bb];B[cc];W[dd];B[ee];W[ff])".encode()).records
    stored = collection_format.write_games(collect(list(map(row_of, records))))
    found = record_at(collection_format.read_games(json.loads(json.dumps(stored))), 1)
    assert replace(found, size_assumed=records[0].size_assumed) == records[0]


@given(st.data(), st.sampled_from([Rules(5, 5), Rules(6, 5), Rules(20, 20)]))
def test_the_explorer_agrees_with_replaying_every_game(data, rules):
    right, top = rules.width - 1, rules.height - 1
    places = [Point(0, 0), Point(right, 0), Point(0, top), Point(right, top), Point(1, 0), PASS]
    moves = st.permutations(places).flatmap(lambda m: st.integers(0, 5).map(lambda n: m[:n]))
    lines = data.draw(st.lists(moves, min_size=1, max_size=25))
    game = Game(rules, data.draw(st.sampled_from(lines))[: data.draw(st.integers(0, 4))])
    length, images = len(game.moves), [way.apply_to_game(game) for way in symmetries(rules)]

    def shape(line):
        stones = Game(rules, line).stones
        return min(
            sorted((w.apply(rules, p), stones[p]) for p in stones) for w in symmetries(rules)
        )

    reaching = [
        line
        for line in lines
        if len(line) >= length and Game(rules, line[:length]).stones in [i.stones for i in images]
    ]
    games = collect([row_of(Record(rules, Tree.of(line), winner=Winner.BLACK)) for line in lines])
    found = explore(games, search(games, rules, ""), game)
    assert [list(games.line(slot)) for slot in found.latest(games, 99)] == reaching
    assert {str(shape([*game.moves, move])): n.total() for move, n in found.next_moves} == Counter(
        str(shape(line[: length + 1])) for line in reaching if len(line) > length
    )


def test_two_deletions_in_a_row_are_both_undone(tab):
    exploring(exploring(tab), DATABASE.replace("Ann", "Bo"), "Other.rif")
    for _ in range(2):
        tab.app.do(navigation.press, "delete-collection")
    tab.settle()
    assert titles(tab) == ["Your own games"]
    for _ in range(2):
        tab.accept(tab.news)
    assert sorted(titles(tab.reloaded())) == ["Cups", "Other", "Your own games"]


NATIVE = """<database>
<player id="1" name="Wei" surname="Li" native_name="李伟"/>
<player id="2" name="Wei" surname="Li" native_name="李薇"/>
<player id="3" native_name="Иван"/><tournament id="1" name="Cup" year="1998" month="3"/>
<game tournament="1" black="1" white="3"><move>h8 h9</move></game>
<game black="3" white="2"><move>h8 i9</move></game>
</database>"""


@pytest.mark.parametrize(("query", "count"), [("李薇", 1), ("李", 2), ("иван", 2), ("1998-03", 1)])
def test_native_names_and_months_are_stored_and_searched(tab, query, count):
    games = exploring(tab, NATIVE).reloaded().state.own.exploring.finder.games
    rules = games.variants[0].rules
    assert explore(games, search(games, rules, query), Game(rules)).total == count


def test_a_collection_that_was_stored_with_no_native_names_can_be_searched_and_stored_again(tab):
    stored = collection_format.write_games(exploring(tab, NATIVE).state.own.exploring.finder.games)
    del stored["black_native"], stored["white_native"]
    games = collection_format.read_games(stored)
    games = collection_format.read_games(collection_format.write_games(games))
    rules = games.variants[0].rules
    assert explore(games, search(games, rules, "wei"), Game(rules)).total == 2
    assert record_at(games, 0).names == ("Wei Li", "Иван")


def test_a_collection_may_have_more_moves_than_one_tree():
    count, length = MAX_MOVES // 100 + 1, 100
    row = row_of(Record(tree=Tree.of(list(Rules().points())[:length])))
    stored = collection_format.write_games(collect([row] * count))
    assert len(collection_format.read_games(stored)) == count


def test_a_month_is_found_by_its_name(tab):
    def count(query):
        exploring(tab).do(actions.search, query)
        return view.found(tab.state).total

    assert count("Aug 2021") == count("august 2021") == count("2021-08") > 0 == count("Mar 2021")
