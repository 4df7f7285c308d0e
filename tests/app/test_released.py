"""What the release 428d75c stored opens whole. test_migration.py has the first release."""

import json

import pytest

from inarow.app.documents.score import Score
from inarow.app.routing.routes import Place
from inarow.screens.analysis.explorer import view as explorer
from inarow.screens.analysis.state import study
from inarow.screens.bots.state import open_bot
from inarow.screens.games import actions as games
from inarow.screens.games import view
from tests.app.fakes import Device, Tab
from tests.support import listed_now, released

PROFILE, BACKUP, EXPECTED = (
    json.loads(released(name, "428d75c")) for name in ("profile", "backup", "expected")
)
ROWS = PROFILE["database"]["rows"]


def upgraded(link=""):
    device = Device(PROFILE["localStorage"])
    device.rows = dict(ROWS)
    return Tab(device, link)


def closed_before_it_had_written():
    pending = {f"inarow:pending:{key}": text for key, text in ROWS.items()}
    return Tab(Device(PROFILE["localStorage"] | pending))


def restored():
    tab = Tab()
    tab.restore(BACKUP)
    return tab


def stones(tab):
    return {str(point): colour for point, colour in tab.scene.game.stones.items()}


@pytest.mark.parametrize("arrive", [upgraded, closed_before_it_had_written, restored])
def test_every_document_and_all_progress_is_there(arrive):
    tab = arrive().reloaded()
    shown = [[view.title(entry), view.detail(entry)] for entry in tab.listing()]
    assert sorted(shown) == sorted(listed_now(row)[:2] for row in EXPECTED["games"])
    tab.go("analyse")
    assert list(study(tab.state).tree.comments.values()) == EXPECTED["study_comments"]
    assert (len(study(tab.state).tree), tab.board) == (5, "h8 i9 j10 k12")
    tab.go("explorer")
    tab.press("first")
    events = [heading.event for heading in explorer.headings(tab.state)]
    assert events == [EXPECTED["collection"]["event"]] * EXPECTED["collection"]["games"]
    tab.go("bots")
    bot = open_bot(tab.state)
    assert {"name": bot.name, "source": bot.source} == EXPECTED["bot"]
    tab.do(games.open_game, "2c1419307bcf", Place.PLAY)
    assert (tab.score, tab.problem) == (Score(away=1), None)
    profile = tab.backup()["profile"]
    assert profile["settings"].pop("animals_speak")  # This setting is newer than the release.
    assert profile["settings"] | {"review_depth": ""} == BACKUP["profile"]["settings"]
    for part in ("lessons", "progress", "bot_steps"):
        assert profile[part] == BACKUP["profile"][part]


def test_the_open_game_and_each_address_open_as_they_were():
    assert stones(upgraded()) == EXPECTED["on_the_board"]
    for sample in EXPECTED["links"].values():
        tab = upgraded(sample["link"])
        assert (stones(tab), tab.problem, len(tab.listed())) == (sample["stones"], None, 3)


def test_its_own_backup_changes_nothing():
    tab = upgraded()
    before = tab.backup()
    tab.restore(BACKUP)
    assert tab.backup() == before
