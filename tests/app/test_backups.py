import json

import pytest

from inarow.app import exports
from inarow.app.documents.profile import Settings
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.routes import Place
from inarow.app.screens.analyse import studies
from inarow.app.screens.games import actions as games
from inarow.app.screens.play import actions
from inarow.app.state import State
from inarow.records.writing import Format
from inarow.words.notices import Topic
from tests.app.fakes import Tab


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
    for told in ("2 games added. 1 study added.", "0 games added. 2 were here already."):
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
    used.take_in('{"format": "inarow-backup", ' + text)
    assert (used.backup(), used.problem.topic) == (before, topic)


def test_a_backup_is_not_called_restored_if_it_could_not_be_stored(used, elsewhere):
    elsewhere.device.broken = True
    elsewhere.restore(used.backup())
    assert (elsewhere.news, elsewhere.problem.topic) == (None, Topic.NO_LIBRARY)


def test_a_backup_whose_keys_have_been_put_in_another_order_is_restored(used, elsewhere):
    elsewhere.restore(dict(reversed(used.backup().items())))
    assert elsewhere.listing() == used.listing()


def test_an_older_version_of_a_study_is_restored_beside_it_and_says_where_it_is_from():
    tab = Tab(link="#place=analyse&moves=h8")
    tab.click("h9")
    backup = tab.backup()
    tab.press("cut")
    tab.click("i9")
    tab.go("games")
    tab.restore(backup)
    tab.go("analyse")
    assert tab.board == "h8 i9"
    titles = sorted(entry.title for entry in tab.state.library.study_entries().values())
    assert titles == ["", "Freestyle 15×15 (from a backup)"]
