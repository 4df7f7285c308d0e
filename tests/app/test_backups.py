import json
from array import array

import pytest

from inarow.app.documents.copies import origin_of
from inarow.app.documents.days import local_day
from inarow.app.documents.profile import Settings
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.files import exports, importing
from inarow.app.routing.routes import Place
from inarow.app.state import State
from inarow.app.storage.formats import packing
from inarow.records.limits import MAX_DEPTH, MAX_MOVES
from inarow.records.writing import Format
from inarow.screens.analysis import studies
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.state import study
from inarow.screens.bots import documents as bots
from inarow.screens.bots.state import labels, open_bot
from inarow.screens.games import actions as games
from inarow.screens.games import view as games_view
from inarow.screens.play import actions
from inarow.words.notices import Topic
from tests.app.fakes import Tab
from tests.support import released


@pytest.fixture
def used(friends):
    friends.do(actions.rename, Seat.HOME, "Ann")
    friends.do(State.with_settings, lines=5, language="pl")
    friends.click("a1 b1 a2 b2 a3")
    friends.press("new-game")
    friends.click("b2")
    friends.go("analyse")
    friends.click("c3")
    return friends


@pytest.fixture
def elsewhere():
    return Tab(link="#size=3", seed=1)


def test_a_backup_brings_everything_and_a_second_import_brings_nothing_more(used, elsewhere):
    for told in ("2 games added. 1 study added. Settings added.", "All of it was here already."):
        elsewhere.restore(used.backup())
        assert elsewhere.news.cause() == told
    assert elsewhere.score == Score(home=1)
    assert elsewhere.state.settings == used.state.settings
    assert elsewhere.state.profile.names == ("Ann", "")
    elsewhere.go("analyse")
    assert exports.written(elsewhere.state, Format.SGF) == exports.written(used.state, Format.SGF)
    assert elsewhere.listing() == used.listing()


def test_a_setting_that_was_changed_here_stays_and_the_others_are_restored(used, elsewhere):
    elsewhere.do(State.with_settings, lines=1)
    elsewhere.restore(used.backup())
    assert elsewhere.state.settings == Settings(lines=1, language="pl")


def test_a_game_that_went_on_elsewhere_is_updated_and_one_that_parted_is_kept_twice(
    friends, elsewhere
):
    friends.click("b2")
    elsewhere.restore(friends.backup())
    elsewhere.do(games.open_game, elsewhere.listing()[0].id, Place.PLAY)
    elsewhere.click("a1")
    friends.restore(elsewhere.backup())
    assert friends.moves == "b2 a1"
    friends.click("c3")
    for move in ("c1", "a3"):
        elsewhere.click(move)
        friends.restore(elsewhere.backup())
    assert sorted(friends.listed()) == ["b2 a1 c1 a3", "b2 a1 c3"]


def test_a_study_that_grew_is_updated_and_one_that_parted_is_kept_twice(used, elsewhere):
    older = used.backup()
    elsewhere.restore(older)
    elsewhere.go("analyse")
    elsewhere.click("a1")
    for backup in (elsewhere.backup(), older):
        used.restore(backup)
        assert [entry.size for entry in studies.listed(used.state)] == [3]
    used.click("a2")
    elsewhere.click("a3")
    used.restore(elsewhere.backup())
    assert [entry.size for entry in studies.listed(used.state)] == [4, 4]


def test_one_bad_setting_game_or_study_costs_only_itself_and_is_still_kept(used, elsewhere):
    backup = used.backup()
    backup["profile"]["settings"]["thinking_time"] = 7
    backup["games"].append({"version": 99})
    backup["studies"].append("torn")
    elsewhere.restore(backup)
    assert elsewhere.problem.text == (
        "1 game cannot be read. 1 study cannot be read. These settings cannot be read, and have "
        "their usual values: thinking_time. Everything else is here."
    )
    assert (elsewhere.state.settings, len(elsewhere.listed())) == (used.state.settings, 2)
    again = elsewhere.backup()
    assert (json.loads(again["games"][-1]), again["studies"][-1]) == ({"version": 99}, "torn")


@pytest.mark.parametrize(
    ("text", "topic"),
    [('"version": 3}', Topic.BACKUP_NEWER), ('"version": 2, "ga', Topic.BACKUP_DAMAGED)],
)
def test_a_backup_that_cannot_be_read_changes_nothing(used, text, topic):
    before = used.backup()
    used.import_data('{"format": "inarow-backup", ' + text)
    assert (used.backup(), used.problem.topic) == (before, topic)


def test_a_backup_is_not_called_restored_if_it_could_not_be_stored(used, elsewhere):
    elsewhere.device.broken = True
    elsewhere.restore(used.backup())
    assert (elsewhere.news, elsewhere.problem.topic) == (None, Topic.NOT_RESTORED)


def test_a_backup_whose_keys_have_been_put_in_another_order_is_restored(used, elsewhere):
    elsewhere.restore(dict(reversed(used.backup().items())))
    assert elsewhere.listing() == used.listing()


def sgf(tab):
    return exports.written(tab.state, Format.SGF)


@pytest.fixture
def studying():
    tab = Tab(link="#place=analyse&moves=h8")
    tab.click("h9 i9")
    tab.press("back", "back")
    tab.click("g7")
    return tab


def tidy_up(tab):
    """Make only changes that add no move and no comment."""
    tab.do(studies.rename, "Mine")
    tab.press("open-notes", "move-up", "first", "open-engine")
    tab.click("h8 h9 i9")
    tab.press("cut")


def test_an_older_backup_undoes_no_name_deletion_or_order(studying):
    backup = studying.backup()
    tidy_up(studying)
    before = sgf(studying)
    studying.reloaded().restore(backup)
    assert [entry.title for entry in studies.listed(studying.state)] == ["Mine"]
    assert (sgf(studying), studying.news.cause()) == (before, "All of it was here already.")


def test_a_newer_backup_brings_a_name_a_deletion_and_an_order(studying, elsewhere):
    elsewhere.restore(studying.backup())
    tidy_up(studying)
    elsewhere.restore(studying.backup())
    assert elsewhere.news.cause() == "Newer versions taken: 1."
    elsewhere.go("analyse")
    assert (study(elsewhere.state).title, sgf(elsewhere)) == ("Mine", sgf(studying))


def test_looking_through_a_study_is_no_edit(studying, elsewhere):
    elsewhere.restore(studying.backup())
    elsewhere.go("analyse")
    elsewhere.press("first", "forward")
    studying.click("a1")
    elsewhere.restore(studying.backup())
    assert [entry.size for entry in studies.listed(elsewhere.state)] == [5]


def test_an_edit_of_a_restored_version_does_not_pass_for_the_one_that_was_deleted(studying):
    older = studying.backup()
    studying.click("a1")
    newer = studying.backup()
    studying.press("delete-study")
    studying.restore(older)
    studying.do(studies.open_listed, studies.listed(studying.state)[0].id)
    studying.click("o15 o14")
    studying.restore(newer)
    assert sorted(entry.size for entry in studies.listed(studying.state)) == [5, 6]


def test_a_released_backup_is_the_ancestor_of_what_has_been_made_of_it(tab):
    backup = json.loads(released("backup", "428d75c"))
    tab.restore(backup)
    tab.go("analyse")
    tab.press("cut")
    tab.go("bots")
    tab.do(bots.edit, open_bot(tab.state), source="# new")
    before = tab.backup()
    tab.restore(backup)
    assert tab.backup() == before


def test_released_studies_that_differ_are_both_kept_and_the_copy_says_where_it_is_from(studying):
    older = studying.backup()
    studying.click("a1")
    newer, tab = studying.backup(), Tab(link="#place=analyse", seed=1)
    for backup in (newer, older, newer, older):
        backup["studies"][0]["study"].pop("lineage", None)
        tab.restore(backup)
    sizes = {entry.id: entry.size for entry in studies.listed(tab.state)}
    assert {size: origin_of(key, sizes) for key, size in sizes.items()} == {5: None, 4: "backup"}


def test_two_devices_that_change_one_bot_both_get_both_versions_under_two_names(elsewhere):
    here = Tab(link="#place=bots")
    here.do(bots.edit, open_bot(here.state), source="# first")
    elsewhere.restore(here.backup())
    elsewhere.go("bots")
    for tab, source in ((here, "# here"), (elsewhere, "# elsewhere")):
        tab.do(bots.edit, open_bot(tab.state), source=source)
    for _ in range(2):
        here.restore(elsewhere.backup())
        elsewhere.restore(here.backup())
    for tab in (here, elsewhere):
        assert sorted(bot["source"] for bot in tab.backup()["bots"]) == ["# elsewhere", "# here"]
        assert sorted(labels(tab.state).values()) == ["My bot", "My bot (from a backup)"]


def test_a_game_that_ended_in_two_ways_counts_once_and_alike_on_both_devices(friends, elsewhere):
    friends.click("a1 b1 a2 b2")
    elsewhere.restore(friends.backup())
    elsewhere.do(games.open_game, friends.game.id, Place.PLAY)
    friends.click("a3")
    elsewhere.advance(60)
    elsewhere.click("c3 b3")
    friends.restore(elsewhere.backup())
    elsewhere.restore(friends.backup())
    for tab in (friends, elsewhere):
        assert tab.reloaded().score == Score(home=1)
        details = {entry.actions[-2:]: games_view.detail(entry) for entry in tab.listing()}
        assert ["Practice" in details[last] for last in ("a3", "b3")] == [False, True]


def test_a_move_that_was_taken_back_and_replaced_does_not_return(friends):
    friends.click("b2 a1")
    backup = friends.backup()
    friends.press("undo")
    friends.click("c3")
    friends.restore(backup)
    assert friends.listed() == ["b2 c3"]


def test_a_setting_that_was_put_back_to_its_default_stays_there(tab):
    tab.do(State.with_settings, sound=False)
    backup = tab.backup()
    tab.do(State.with_settings, sound=True)
    tab.reloaded().restore(backup)
    assert tab.state.settings.sound


def test_a_restore_says_that_it_has_brought_progress(tab, elsewhere):
    tab.do(State.with_profile, lessons=frozenset({"win"}))
    elsewhere.restore(tab.backup())
    assert elsewhere.news.cause() == "Progress added."


@pytest.mark.parametrize("time", [253_402_400_000, 1e300, float("inf"), float("nan"), -1e300])
def test_a_time_that_no_date_can_have_costs_nothing(studying, elsewhere, time):
    backup = studying.backup()
    backup["studies"][0]["study"]["changed"] = time
    elsewhere.restore(backup)
    elsewhere.go("analyse")
    assert len(local_day(studies.listed(elsewhere.state)[0].changed)) == len("9999-12-30")


@pytest.mark.parametrize(
    "sizes",
    [
        lambda: array("i", [MAX_MOVES + 2]) + array("i", [1]) * (MAX_MOVES + 1),
        lambda: array("i", range(3 * MAX_DEPTH, 0, -1)),
    ],
    ids=["wide", "deep"],
)
def test_a_backup_is_held_to_the_limits_of_a_file(studying, elsewhere, sizes):
    backup, sizes = studying.backup(), sizes()
    stored = backup["studies"][0]
    stored["tree"]["sizes"] = packing.write_array(sizes)
    stored["tree"]["moves"] = packing.write_array(array("H", [0]) * len(sizes))
    stored["edits"]["edits"] = []
    elsewhere.restore(backup)
    assert "larger than any file" in elsewhere.problem.text
    elsewhere.go("analyse")
    assert studies.listed(elsewhere.state) == []


def test_a_second_annotated_copy_of_a_game_adds_to_its_study(tab):
    for text in ("(;SZ[15];B[hh]C[First];W[ii])", "(;SZ[15];B[hh](;W[ii]C[Second])(;W[aa]))"):
        tab.import_data(text)
        tab.do(importing.keep)
    assert tab.news.topic is Topic.STUDY_EXTENDED
    tab.go("analyse")
    tree = study(tab.state).tree
    assert (len(tree), sorted(tree.comments.values())) == (3, ["First", "Second"])
    assert (len(studies.listed(tab.state)), len(tab.listed())) == (1, 1)


def test_each_keystroke_is_saved_and_one_undo_takes_back_the_whole_text(studying):
    game, typing = study(studying.state).game, object()
    for old, new in (("", "G"), ("G", "Go"), ("Go", "Good")):
        studying.do(notes.write_comment, game, old, new, typing)
        assert Tab(studying.device, studying.address).remark == new
    for title in ("M", "Mi"):
        studying.do(studies.rename, title)
    studying.press("undo")
    assert (study(studying.state).title, studying.remark) == ("", "Good")
    studying.press("undo")
    assert (studying.board, studying.remark) == ("h8 g7", "")


def test_each_version_of_a_game_opens_its_own_study_on_both_devices(friends, elsewhere):
    friends.click("a1 b1 a2 b2")
    elsewhere.restore(friends.backup())
    elsewhere.do(games.open_game, friends.game.id, Place.PLAY)
    for tab, moves in ((friends, "a3"), (elsewhere, "c3 b3")):
        tab.click(moves)
        tab.go("analyse")
        tab.do(notes.write_comment, study(tab.state).game, "", moves[-2:])
    friends.restore(elsewhere.backup())
    elsewhere.restore(friends.backup())
    for tab in (friends, elsewhere):
        before = tab.backup()["studies"]
        for entry in tab.listing():
            tab.do(games.open_game, entry.id, Place.PLAY)
            tab.go("analyse")
            assert list(study(tab.state).tree.comments.values()) == [entry.actions[-2:]]
        assert [each["edits"] for each in tab.backup()["studies"]] == [e["edits"] for e in before]
    fresh = Tab(seed=2)
    fresh.restore(friends.backup())
    assert fresh.news.cause() == "2 games added. 2 studies added."
