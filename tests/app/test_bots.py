import json

import pytest

from inarow.app.routing import navigation
from inarow.bots.path import PathStep
from inarow.bots.protocol import GRACE_SECONDS, MOVE_SECONDS
from inarow.bots.source import MAX_BYTES, make_bot_link
from inarow.game import GOMOKU, TIC_TAC_TOE
from inarow.screens.bots import documents, running, view
from inarow.screens.bots.state import RunPhase, change, kept_bots, open_bot
from tests.app.fakes import Tab

FIRST_FREE = "def move(game):\n    return game.legal_points()[0]\n"
LINK = make_bot_link("Stranger", FIRST_FREE, TIC_TAC_TOE)


@pytest.fixture
def tab():
    return Tab(link="#place=bots")


def write(tab, source):
    tab.do(documents.edit, open_bot(tab.state), source=source)


def run(tab, button=None):
    """Let the bots and the computer answer, until it is over or the person's turn."""
    if button:
        tab.press(button)
    while "bot-stop" in tab.scene.buttons:
        for worker in (*tab.sandboxes, tab.worker):
            worker.work()
        tab.advance(0.4)


def sources(tab):
    return [bot.source for bot in kept_bots(tab.state)]


def test_a_person_plays_the_starter_to_the_end_and_reviews_the_game(tab):
    run(tab, "bot-run")
    assert (tab.board, tab.status) == ("a3", "Your turn")
    for point in ("b3", "b2", "b1"):
        tab.click(point)
        run(tab)
    assert tab.status == "You win!"
    on_play = tab.game
    tab.press("bot-review")
    assert tab.game == on_play
    assert (tab.panel, tab.board, tab.state.own.reviewing.played.names) == (
        "coach",
        "a3 b3 c3 b2 a2 b1",
        ("My bot", "You"),
    )


def test_swapping_sides_lets_the_person_begin(tab):
    run(tab, "bot-run")
    run(tab, "bot-swap")
    assert (tab.board, tab.status) == ("", "Your turn")


def test_an_edit_is_run_in_the_same_worker(tab):
    run(tab, "bot-run")
    write(tab, "print('loaded')\ndef move(game):\n    print(game)\n    return 'b2'")
    run(tab, "bot-run")
    assert (tab.board, tab.sandboxes[0].starts) == ("b2", 1)
    assert tab.state.own.run.output.startswith("loaded\n3 . . .")


def test_an_error_shows_its_line_and_its_position_until_the_code_is_edited(tab):
    write(tab, "def move(game):\n    return ['a1'][len(game.moves)]")
    run(tab, "bot-run")
    tab.click("c3")
    run(tab)
    assert (tab.status, tab.board) == ("My bot forfeits the game", "a1 c3")
    assert "IndexError" in tab.remark
    assert view.traceback(tab.state) == "Line 2: return ['a1'][len(game.moves)]"
    assert view.marked_line(tab.state) == 2
    write(tab, FIRST_FREE)
    assert view.marked_line(tab.state) == 0


def test_a_match_goes_on_after_a_fault_and_is_still_there_after_a_review(tab):
    write(tab, "def move(game):\n    return game.legal_points()[0] if game.moves else 7")
    tab.do(change, opponent="classic", games=2)
    run(tab, "bot-test")
    rows = [(0, "1. My bot – Classic", "Lost by forfeit"), (1, "2. Classic – My bot", "Loss")]
    assert view.game_rows(tab.state) == rows
    ways = (lambda: tab.travel(-1), lambda: tab.accept(tab.news), lambda: tab.go("play", "bots"))
    for number, go_back in zip((0, 1, 0), ways, strict=True):
        tab.do(running.review, number)
        tab.wait()
        played = tab.state.own.reviewing.played
        assert (tab.panel, played.seat_of(played.outcome.winner).name) == (
            "coach",
            ("AWAY", "HOME")[number],
        )
        go_back()
        assert view.game_rows(tab.state) == rows
    assert tab.listed() == []


def test_code_that_does_not_load_ends_the_match_at_once(tab):
    write(tab, "def move(game)")
    run(tab, "bot-test")
    assert (tab.status, view.game_rows(tab.state)) == ("My bot could not go on", [])


def test_two_bots_play_in_two_workers_and_neither_gets_the_others_code(tab):
    write(tab, "# one\n" + FIRST_FREE)
    one = open_bot(tab.state)
    tab.press("bot-new")
    write(tab, "# two\n" + FIRST_FREE)
    tab.do(change, opponent=one.id)
    run(tab, "bot-run")
    assert tab.status == "My bot 2 wins!"
    own, other = ("".join(sandbox.received) for sandbox in tab.sandboxes)
    assert ("# one" in own, "# two" in other) == (False, False)
    tab.do(documents.choose_bot, one.id)
    assert (tab.sandboxes[0].starts, tab.sandboxes[1].running) == (2, False)


def test_a_bot_that_never_answers_is_ended_and_loses(tab):
    run(tab, "bot-run")
    tab.click("b2")
    tab.advance(MOVE_SECONDS + GRACE_SECONDS + 1)
    assert (tab.status, tab.board) == ("My bot forfeits the game", "a3 b2")
    assert "endless loop" in tab.remark
    run(tab, "bot-run")
    assert (tab.board, tab.sandboxes[0].starts) == ("a3", 2)


def test_stop_ends_a_busy_worker_and_leaving_ends_every_one(tab):
    tab.sandboxes[0].work()
    tab.press("bot-test", "bot-stop")
    assert (tab.status, tab.sandboxes[0].starts) == ("Stopped", 2)
    tab.go("play")
    assert not any(sandbox.running for sandbox in tab.sandboxes)


def test_a_worker_that_speaks_unasked_is_ended(tab):
    run(tab, "bot-run")
    tab.sandboxes[0].say(json.dumps({"moves": ["b2"], "fault": None, "output": ""}))
    assert (tab.board, tab.sandboxes[0].running) == ("a3", False)
    tab.click("b2")
    run(tab)
    assert tab.board == "a3 b2 b3"


def test_a_worker_that_cannot_start_is_tried_again_only_when_asked(tab):
    tab.sandboxes[0].die()
    tab.press("bot-run")
    tab.sandboxes[0].die()
    tab.advance(1000)
    assert (tab.state.own.run.phase, tab.sandboxes[0].starts) == (RunPhase.FAILED, 2)
    assert "did not start" in tab.remark
    run(tab, "bot-run")
    assert tab.board == "a3"


def test_a_missed_goal_shows_the_position_and_a_passed_one_is_remembered(tab):
    tab.do(documents.choose_step, PathStep.WIN)
    run(tab, "bot-check")
    assert (tab.status, len(tab.marks("mistake"))) == ("Not yet", 1)
    tab.press("bot-solution-open")
    run(tab, "bot-check")
    assert tab.status == "Step 2 is done!"
    tab.press("bot-next")
    assert tab.state.own.step is PathStep.BLOCK
    assert view.step_choices(tab.reloaded().state)[1] == ("win", "2. Take a win ✓")


def test_a_tick_belongs_to_the_bot_that_earned_it_as_its_code_then_was(tab):
    write(tab, PathStep.RANDOM.solution())
    run(tab, "bot-check")
    assert view.step_choices(tab.state)[0][1] == "1. Play at random ✓"
    write(tab, FIRST_FREE)
    assert view.step_choices(tab.state)[0][1].endswith("(✓ before the last edit)")
    tab.press("bot-new")
    tab.do(lambda state: state.with_profile(bot_steps=frozenset({"block"})))
    assert ["✓" in title for _, title in view.step_choices(tab.state)[:3]] == [False, False, True]


def test_the_engine_plays_in_a_run_but_not_in_a_check(tab):
    write(tab, "from inarow.api import best_move\ndef move(game): return best_move(game, level=1)")
    run(tab, "bot-check")
    assert "best_move() cannot be used" in tab.remark
    run(tab, "bot-run")
    assert tab.status == "Your turn"


def test_a_links_bot_can_be_checked_and_is_not_kept_by_that():
    tab = Tab(link=make_bot_link("Stranger", PathStep.RANDOM.solution(), TIC_TAC_TOE))
    run(tab, "bot-allow")
    run(tab, "bot-check")
    assert (tab.status, sources(tab)) == ("Step 1 is done!", [])


def test_the_gomoku_step_asks_for_a_new_bot_and_leaves_the_old_one(tab):
    write(tab, FIRST_FREE)
    tab.do(documents.choose_step, PathStep.WINDOWS)
    assert ("bot-check" in tab.scene.buttons, "new bot" in view.goal(tab.state)) == (False, True)
    tab.press("bot-new-for-step")
    assert (open_bot(tab.state).rules, kept_bots(tab.state)[0].rules) == (GOMOKU, TIC_TAC_TOE)
    assert "bot-check" in tab.scene.buttons


def test_a_test_shows_a_loss_or_says_how_sure_it_is_and_names_a_level(tab):
    write(tab, PathStep.CLASSIC.solution())
    run(tab, "bot-test")
    assert tab.remark.startswith("It can be beaten")
    assert (bool(tab.scene.game.outcome.winner), "bot-review" in tab.scene.buttons) == (True, True)
    write(tab, PathStep.MINIMAX.solution())
    run(tab, "bot-test")
    assert tab.remark.startswith("It cannot be beaten")
    assert (tab.status, "stops at Tiger" in tab.remark) == ("My bot matches Tiger", True)
    write(tab, FIRST_FREE)
    assert tab.remark.endswith("The code has been changed since this run began.")


@pytest.mark.parametrize(
    "first_move",
    [
        # This one is steady within a run, and differs from one load to the next.
        "['a1', 'b2'][sys.loads % 2]",
        "'b2' if random.random() > 1e-12 else 'a1'",
    ],
)
def test_a_test_of_a_bot_that_varies_is_only_a_sample(tab, first_move):
    code = "\nimport random, sys\nsys.loads = getattr(sys, 'loads', 0) + 1\nbest = move\n"
    code += f"def move(game): return best(game) if game.moves else {first_move}"
    write(tab, PathStep.MINIMAX.solution() + code)
    run(tab, "bot-test")
    assert "only a sample" in tab.remark


def test_a_bot_that_holds_no_level_is_told_so(tab):
    write(tab, "def move(game): pass")
    tab.do(documents.choose_rules, GOMOKU)
    run(tab, "bot-test")
    assert (tab.status, "stops" in tab.remark) == ("My bot does not match Duckling yet", False)


def test_each_move_keeps_its_own_drawing_prints_and_count(tab):
    code = "from inarow.api import show\ndef move(game):\n    free = game.legal_points()\n"
    code += "    print(len([game.play(point) for point in free]), 'free')\n"
    code += "    show({free[0]: len(free) / 7, 'c1': -12345, 'z9': 0})\n    return free[0]"
    write(tab, code)

    def drawn():
        return [(str(mark.points[0]), mark.text, mark.tone) for mark in tab.scene.marks]

    run(tab, "bot-run")
    tab.click("b2")
    run(tab)
    assert drawn() == [("b3", "1", "best"), ("c1", "-12k", "")]
    assert view.console(tab.state) == "9 free\n7 free\n"
    tab.press("back")
    assert (drawn(), view.console(tab.state), tab.scene.to_place) == ([], "", None)
    tab.press("back")
    assert (tab.board, drawn()[0]) == ("a3", ("a3", "1.29", "best"))
    assert (view.console(tab.state), "played: 9." in tab.remark) == ("9 free\n", True)
    tab.press("last")
    assert tab.status == "Your turn"


def test_stop_keeps_what_was_printed_and_names_the_line(tab):
    tab.sandboxes[0].work()
    tab.press("bot-run")
    tab.sandboxes[0].say('heartbeat ["so far", 3]')
    tab.settle()
    tab.press("bot-stop")
    assert (tab.status, view.console(tab.state)) == ("Stopped", "so far")
    assert view.traceback(tab.state) == "Line 3: free = game.legal_points()"


@pytest.mark.parametrize("heartbeat", ['["", 1]', "[", '[1, "x"]', "null"])
def test_heartbeats_do_not_put_off_the_time_limit(tab, heartbeat):
    tab.sandboxes[0].work()
    tab.press("bot-run")
    for _ in range(MOVE_SECONDS + GRACE_SECONDS + 1):
        if tab.sandboxes[0].starts == 1:
            tab.sandboxes[0].say(f"heartbeat {heartbeat}")
        tab.advance(1)
    assert "endless loop" in tab.remark


def test_a_bot_is_saved_as_it_is_typed_and_an_untouched_one_is_not(tab):
    assert sources(tab.reloaded()) == []
    tab.app.do(documents.edit, open_bot(tab.state), source="# typed")
    assert open_bot(tab.reloaded().state).source == "# typed"


def test_another_tabs_edit_is_shown_and_not_written_over(tab):
    write(tab, "# first")
    stale, other = open_bot(tab.state), Tab(tab.device, "#place=bots")
    write(other, "# second")
    tab.do(documents.rename, stale, "Renamed")
    assert [(bot.name, bot.source) for bot in kept_bots(tab.state)] == [("Renamed", "# second")]


def test_deleting_can_be_undone(tab):
    write(tab, "# mine")
    tab.press("bot-delete")
    assert sources(Tab(tab.device, "#place=bots")) == []
    tab.accept(tab.news)
    assert sources(tab.reloaded()) == ["# mine"]


def test_each_deletion_can_be_undone_after_other_bots_were_opened_and_run(tab):
    for source in ("# first", FIRST_FREE):
        tab.press("bot-new")
        write(tab, source)
        run(tab, "bot-run")
        tab.press("bot-delete")
    for _ in range(2):
        tab.accept(tab.news)
    assert sorted(sources(tab.reloaded())) == ["# first", FIRST_FREE]


def test_a_backup_holds_bots_and_an_older_version_does_not_come_back(tab):
    write(tab, "# old")
    tab.device.rows["bot:broken"] = "{"
    backup = tab.backup()
    write(tab, "# new")
    for _ in range(2):
        tab.restore(backup)
    assert sources(tab) == ["# new"]
    fresh = Tab(link="#place=bots")
    fresh.restore(backup)
    assert (sources(fresh), view.damaged(fresh.state)) == (["# old"], 1)
    assert sorted(map(str, fresh.backup()["bots"])) == sorted(map(str, backup["bots"]))
    del backup["bots"]
    fresh.restore(backup)
    assert "restored" in fresh.news.text


def test_bots_of_one_name_can_be_told_apart_in_the_lists_and_in_a_match(tab):
    write(tab, "# old\n" + FIRST_FREE)
    elsewhere = Tab(link="#place=bots", seed=1)
    write(elsewhere, FIRST_FREE)
    tab.restore(elsewhere.backup())
    tab.open(make_bot_link("My bot", FIRST_FREE, TIC_TAC_TOE))
    listed = view.bot_choices(tab.state)
    assert [name for _, name in listed] == ["My bot", "My bot (2)", "My bot (link)"]
    assert view.opponent_choices(tab.state)[-2:] == listed[:2]
    tab.do(change, opponent=listed[1][0], games=2, allowed=True)
    run(tab, "bot-test")
    assert view.game_rows(tab.state)[0][1] == "1. My bot (link) – My bot (2)"


def test_a_shared_bot_can_be_read_at_once_but_runs_only_when_allowed(tab):
    write(tab, "# shared\n" + FIRST_FREE)
    tab.press("bot-share")
    friend = Tab(link=tab.state.visit.dialog.address)
    friend.sandboxes[0].work()
    for button in ("bot-run", "bot-test", "bot-check"):
        friend.do(navigation.press, button)
    assert open_bot(friend.state).source == open_bot(tab.state).source
    assert (friend.sandboxes[0].received, sources(friend)) == ([], [])
    run(friend, "bot-allow")
    assert friend.board == "a3"
    assert "bot-allow" in friend.reloaded().scene.buttons


@pytest.mark.parametrize("buttons", [["bot-allow"], ["bot-keep", "bot-copy", "bot-run"]])
def test_without_isolation_neither_a_links_bot_nor_its_copy_runs(buttons):
    tab = Tab(link=LINK)
    tab.sandboxes[0].greeting = "exposed"
    tab.press(*buttons)
    run(tab)
    assert "cannot seal off" in tab.remark
    assert tab.sandboxes[0].received == []
    tab.press("bot-new")
    run(tab, "bot-run")
    assert tab.board == "a3"


def test_a_pasted_link_opens_its_bot():
    tab = Tab()
    tab.import_data(f"Try mine: https://example.org/inarow/{LINK}.")
    assert open_bot(tab.state).name == "Stranger"


@pytest.mark.parametrize(
    ("link", "sentence"),
    [(LINK[:-9], "cut short"), (make_bot_link("a", "#" * 10**7, GOMOKU), "limit of 100 kB")],
    ids=["cut", "bomb"],
)
def test_a_bad_link_is_refused(link, sentence):
    tab = Tab(link=link)
    assert tab.screen == "play"
    assert sentence in tab.problem.text


@pytest.mark.parametrize("button", ["bot-run", "bot-share"])
def test_a_bot_past_the_limit_is_kept_whole_and_told_of_it(tab, button):
    write(tab, source := "#" * (MAX_BYTES + 1))
    tab.press(button)
    assert "100 kB" in tab.problem.text
    assert sources(tab.reloaded()) == [source]


def test_a_file_opens_as_a_new_bot_or_is_refused(tab):
    write(tab, "# mine")
    tab.do(documents.open_file, "rival.py", b"\xef\xbb\xbfx = 1\r\n")
    tab.do(documents.open_file, "photo.png", b"\x89PNG\r\n\x1a\n\0")
    assert "not a Python file" in tab.problem.text
    assert [(bot.name, bot.source) for bot in kept_bots(tab.state)] == [
        ("My bot", "# mine"),
        ("rival", "x = 1\n"),
    ]
