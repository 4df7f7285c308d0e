import json

import pytest

from inarow.app.documents.game import GameKind
from inarow.app.documents.profile import Settings
from inarow.app.documents.score import Baseline, Score
from inarow.app.files import exports
from inarow.app.games import open_games
from inarow.app.routing.routes import Place
from inarow.app.storage.first_release import SAVE_KEY
from inarow.messages.opponent import Opponent
from inarow.records.writing import Format
from inarow.screens.analysis import studies
from inarow.screens.analysis.state import study
from inarow.screens.games import actions as games
from inarow.screens.games import view
from inarow.words.notices import Topic
from tests.app.fakes import Device, Tab
from tests.support import RENJU, listed_now, mutations, points, released

PROFILE, EXPECTED = json.loads(released("profile")), json.loads(released("expected"))
ROWS = [row["text"] for row in PROFILE["games"]]
SAVE = (
    '{"version":1,"tables":[{"id":2,"uid":"5f0c","begun":1800000000,"rules":[15,15,5,"renju"],'
    '"start":["","","black"],"moves":"h8 i9 j11","opening":["swap2","black",""],"opponent":"3",'
    '"undone":"pass a1","opener":0,"scored":true,"was_over":false,"guests":null,"help":[1,2],'
    '"sent":0,"offer":null,"clocks":[[300,3],[280.5,291],null,0]}],"last_id":2,"names":["Ann",""],'
    '"scores":[{"rules":[15,15,5,"renju"],"opponent":"3","score":[4,2,1]}],"solved":["0a1b2c3d"],'
    '"study":{"rules":[3,3,3,"freestyle"],"start":["b2","","white"],"moves":"a1",'
    '"tree":"1.a1 2.c3 1.a2","comments":{"1":"Best."},"names":["",""]},'
    '"settings":{"auto_next":true,"fouls_lose":false,"thinking_time":3}}'
)


def upgraded(link=""):
    return Tab(Device(PROFILE["localStorage"], ROWS), link)


def restored(encoding="utf-8"):
    tab = Tab()
    tab.import_data(released("backup").decode().encode(encoding))
    return tab


def edited_save(edit):
    save = json.loads(PROFILE["localStorage"][SAVE_KEY])
    edit(save)
    return json.dumps(save)


@pytest.mark.parametrize("arrive", [upgraded, restored, lambda: restored("utf-16")])
def test_released_data_opens_whole(arrive):
    tab = arrive().reloaded()
    shown = [[view.title(entry), view.detail(entry)] for entry in tab.listing()]
    assert shown == [listed_now(row)[:2] for row in EXPECTED["games"]]
    assert tab.state.settings == Settings(show_threats=True, sound=False)
    assert (tab.state.profile.solved, tab.problem) == ({"3580be6f"}, None)
    scores = []
    for entry in tab.listing():
        tab.do(games.open_game, entry.id, Place.PLAY)
        scores.append(tab.score)
    assert scores == [Score(), Score(), Score(1, 0, 0), Score(1, 0, 1), Score(1, 0, 1)]
    tab.go("games", "analyse")
    assert list(study(tab.state).tree.comments.values()) == EXPECTED["study_comments"]


def test_the_address_of_a_released_tab_opens_its_own_game_or_study():
    for name, sample in EXPECTED["links"].items():
        tab = upgraded(sample["link"])
        assert {str(p): colour for p, colour in tab.scene.game.stones.items()} == sample["stones"]
        assert (tab.problem, len(tab.listed())) == (None, 5), name
    assert upgraded(EXPECTED["links"]["renju against level 3"]["link"]).scene.buttons["redo"]
    assert len(study(upgraded(EXPECTED["links"]["analysis"]["link"]).state).tree) == 7


def test_every_field_of_a_save_carries_over_and_its_score_becomes_a_baseline():
    tab = Tab(Device({SAVE_KEY: SAVE}))
    assert (tab.moves, tab.status, tab.score) == ("h8 i9 j11", "Ann’s turn", Score(4, 2, 1))
    assert tab.state.profile.baselines == {(RENJU, Opponent.LEVEL_3): Baseline(Score(4, 2, 1))}
    assert tab.state.settings == Settings(auto_next=True, thinking_time=3)
    assert (tab.game.hints, tab.game.undos, tab.game.clocks.left) == (1, 2, (280.5, 291))
    tab.press("redo")
    assert tab.moves == "h8 i9 j11 pass a1"
    tab.go("games", "analyse")
    assert (study(tab.state).line, tab.remark) == (tuple(points("a1 c3")), "Best.")


def test_a_score_that_was_reset_stays_reset_and_then_counts_on():
    tab = Tab(Device({SAVE_KEY: edited_save(lambda save: save["scores"].clear())}, ROWS))
    tab.do(open_games.switch_game, gomoku=False)
    assert tab.score == Score()
    tab.press("new-game")
    tab.click("a1 b1 a2 b2 a3")
    assert tab.score == Score(home=1)


def test_a_finished_game_that_was_being_looked_through_stays_whole():
    def step_back(save):
        save["tables"] = [save["tables"][-1] | {"moves": "b2 a3 c3 a1 a2 c2 b3 b1", "undone": "c1"}]
        save["scores"][0]["score"] = [1, 0, 0]

    tab = Tab(Device({SAVE_KEY: edited_save(step_back)}, ROWS))
    assert (len(tab.game.game.moves), tab.score) == (8, Score(home=1))
    assert view.detail(tab.listing()[3]) == "Draw · Tic-tac-toe"


def test_an_imported_record_keeps_its_date_and_does_not_count():
    row = json.loads(ROWS[-1])
    row["table"] |= {"uid": "0123456789abcdef", "scored": False, "begun": 1065528000.0}
    tab = Tab(Device({}, [json.dumps(row)]))
    tab.do(games.open_game, "0123456789abcdef", Place.PLAY)
    assert (tab.game.kind, tab.score) == (GameKind.RECORD, Score())
    assert "DT[2003-10-0" in exports.written(tab.state, Format.SGF)


def test_the_next_start_takes_in_what_a_released_tab_adds_and_revives_nothing():
    def play_on(save):
        save["tables"][0] |= {"moves": "h8 g9 c12 f8 n3 e9 a1", "undone": ""}
        save["study"]["tree"] += " 5.a1"

    tab = upgraded()
    tab.do(games.delete, tab.listing()[-1].id)
    tab.storage[SAVE_KEY] = text = edited_save(play_on)
    tab.reloaded().go("play")
    assert (tab.moves, len(tab.listed())) == ("h8 g9 c12 f8 n3 e9 a1", 4)
    tab.go("analyse")
    assert sorted(entry.size for entry in studies.listed(tab.state)) == [7, 8]
    assert (tab.storage[SAVE_KEY], tab.device.version_1_games) == (text, ROWS)


def test_a_move_in_a_released_tab_does_not_undo_what_was_made_of_its_study():
    tab = upgraded("#place=analyse")
    tab.do(studies.open_listed, studies.listed(tab.state)[0].id)
    tab.do(studies.rename, "Mine")
    tab.press("cut")
    before = studies.listed(tab.state)
    tab.storage[SAVE_KEY] = edited_save(
        lambda save: save["tables"][0].update(moves="h8 g9 c12 f8 n3 e9 a1", undone="")
    )
    assert studies.listed(tab.reloaded().state) == before
    assert "h8 g9 c12 f8 n3 e9 a1" in tab.listed()


def test_a_migration_that_could_not_read_the_games_is_done_again():
    device = Device(PROFILE["localStorage"], ROWS)
    device.broken = True
    tab = Tab(device)
    assert (tab.moves, tab.problem.topic) == ("h8 g9 c12 f8", Topic.NOT_READ)
    device.broken = False
    assert len(tab.reloaded().listed()) == 5
    tab.do(open_games.switch_game, gomoku=False)
    assert tab.score == Score(1, 0, 1)


def test_a_released_backup_with_one_setting_out_of_range_loses_only_that():
    backup, tab = json.loads(released("backup")), Tab()
    tab.restore(backup | {"save": edited_save(lambda save: save["settings"].update(lines=9))})
    assert (tab.state.settings.lines, tab.state.settings.sound) == (3, False)
    assert ("lines" in tab.problem.text, len(tab.listed())) == (True, 5)


def test_a_save_with_any_part_wrong_is_reported_or_still_playable():
    reported = 0
    for data in mutations(json.loads(SAVE)):
        tab = Tab(Device({SAVE_KEY: json.dumps(data)}, ROWS[-1:]))
        reported += bool(tab.problem)
        assert tab.reloaded().status
        assert "a1 b1 a2 b2 a3" in tab.listed()
    assert reported > 200


def test_a_kept_game_with_any_part_wrong_costs_only_itself():
    for data in mutations(json.loads(ROWS[2])):
        tab = Tab(Device({}, [json.dumps(data), ROWS[-1]]))
        assert "a1 b1 a2 b2 a3" in tab.listed()
        assert len(tab.backup()["games"]) == 2
