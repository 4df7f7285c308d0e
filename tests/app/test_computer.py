from inarow.app.waiting.computer import MAX_DEATHS, WORK_PATIENCE
from inarow.messages.wire import Answered, Cancel, Hurry, Working
from inarow.screens.play import actions
from inarow.words.notices import Topic
from tests.support import at


def thinking(tab):
    tab.click("b2")
    tab.worker.become_ready()
    return tab.worker.latest()


def test_two_friends_never_start_a_worker(friends):
    friends.click("b2 a1")
    assert friends.worker.starts == 0


def test_undo_while_thinking_cancels_and_the_late_reply_is_dropped(tab):
    stale = thinking(tab)
    tab.do(actions.undo)
    assert tab.worker.requests[-1] == Cancel(stale.id)
    tab.click("b2")
    tab.worker.reply(Answered(stale.id, at("a1")))
    tab.advance(1)
    assert tab.moves == "b2"
    tab.computer_plays("c3")
    assert tab.moves == "b2 c3"


def test_an_instant_answer_waits_for_the_players_stone_to_land(tab):
    request = thinking(tab)
    tab.worker.reply(Answered(request.id, at("a1")))
    assert tab.moves == "b2"
    tab.advance(0.5)
    assert tab.moves == "b2 a1"


def test_move_now_is_remembered_until_the_worker_is_ready(tab):
    tab.click("b2")
    tab.app.computer.hurry()
    tab.worker.become_ready()
    assert tab.worker.requests[-1] == Hurry(tab.worker.latest().id)


def test_a_worker_that_falls_silent_is_restarted_and_asked_again(tab):
    thinking(tab)
    for _ in range(5):
        tab.advance(WORK_PATIENCE - 1)
        tab.worker.reply(Working())
    assert tab.worker.starts == 1
    tab.advance(WORK_PATIENCE)
    assert tab.worker.starts == 2
    tab.computer_plays("a1")
    assert (tab.moves, tab.problem) == ("b2 a1", None)


def test_an_illegal_answer_is_not_played(tab):
    thinking(tab)
    tab.computer_plays("b2")
    assert (tab.moves, tab.worker.starts) == ("b2", 2)


def test_a_worker_that_keeps_dying_is_reported_and_can_be_retried(tab):
    thinking(tab)
    for _ in range(MAX_DEATHS):
        tab.worker.die()
    tab.settle()
    assert (tab.problem.topic, tab.worker.starts) == (Topic.COMPUTER_STOPPED, MAX_DEATHS)
    tab.app.computer.retry()
    tab.computer_plays("a1")
    assert tab.moves == "b2 a1"


def test_no_timer_runs_while_nobody_thinks(tab):
    thinking(tab)
    tab.computer_plays("a1")
    assert not tab.clock.alarms
