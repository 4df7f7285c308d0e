import subprocess
import sys
from itertools import count

from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.preparation import prepare
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindMove, FindThreats
from inarow.messages.wire import (
    Answered,
    Ask,
    Cancel,
    Hurry,
    Ready,
    Working,
    pack,
    unpack_to_worker,
)
from inarow.players.turn import KeptTable, choose_action
from inarow.worker.scheduler import Scheduler
from tests.support import RENJU, played

GAME = played("h8 i9")


def long_thought():
    finish(prepare(GAME.rules))
    replies = []
    scheduler = Scheduler(replies.append)
    scheduler.receive(
        unpack_to_worker(pack(Ask(1, FindMove(Contest(GAME), Opponent.LEVEL_8, 3600), seed=0)))
    )
    assert all(scheduler.work() for _ in range(3))
    return scheduler, replies


def test_it_reports_that_it_is_ready_and_then_that_it_is_working():
    assert long_thought()[1] == [Ready(), Working(), Working(), Working()]


def test_move_now_brings_a_move_in_the_next_slice():
    scheduler, replies = long_thought()
    scheduler.receive(Hurry(1))
    assert not scheduler.work()
    assert replies[-1].answer in GAME.legal_points()


def test_cancel_ends_the_work_with_no_reply():
    scheduler, replies = long_thought()
    scheduler.receive(Cancel(1))
    assert not scheduler.work()
    assert not any(isinstance(reply, Answered) for reply in replies)


def test_a_short_question_does_not_wait_for_a_long_one():
    scheduler, replies = long_thought()
    scheduler.receive(Ask(2, FindMove(Contest(GAME), Opponent.CLASSIC, 1), seed=0))
    assert scheduler.work()
    assert [reply.id for reply in replies if isinstance(reply, Answered)] == [2]


def test_a_job_with_short_slices_takes_many_in_one_turn_and_sends_one_heartbeat():
    def turns(turn_seconds):
        replies, ticks = [], count()
        scheduler = Scheduler(replies.append, turn_seconds=turn_seconds, clock=lambda: next(ticks))
        scheduler.receive(Ask(1, FindThreats(GAME), seed=0))
        while scheduler.work():
            pass
        return replies.count(Working())

    assert turns(100) == turns(0) // 100 > 0


def test_the_top_level_keeps_its_table_between_moves_but_not_between_rules():
    kept = KeptTable()

    def nodes(game):
        budget = Budget(Limits(depth=12))
        finish(choose_action(Contest(game), Opponent.LEVEL_8, 0, budget, kept))
        return budget.nodes

    moves = "h8 i9 j8 i8 i7 g9 h6 g5 h7 h9"
    first = nodes(played(moves))
    assert nodes(played(moves)) < first / 2
    nodes(played(moves, RENJU))
    assert nodes(played(moves)) == first


def test_an_engine_that_will_not_link_gives_a_plain_error_each_time(tmp_path):
    (tmp_path / "CONTENTS").write_bytes(b"engine.abi3.so search")
    (tmp_path / "engine.abi3.so").write_bytes(b"not an extension")
    script = f"""
from pathlib import Path
from inarow.worker.startup import link_engine
for _ in range(2):
    try:
        link_engine(Path({str(tmp_path)!r}))
    except RuntimeError as error:
        print(error)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed == "this browser could not load the engine\n" * 2
