from datetime import date, timedelta

import pytest

from inarow.coach.judge import Judge
from inarow.engine.budget import finish
from inarow.messages.findings import Verdict, Win
from inarow.messages.wire import Answered
from inarow.records.puzzles import FIRST_STEPS, Kind, book, daily
from tests.app.fakes import Tab
from tests.support import played, reference
from tools.proof_checker import check_proof
from tools.puzzles.finding import Candidate, is_sound, shape

OPEN_THREE = "#v=2&place=puzzle&setblack=g8h8i8&setwhite=a1a3a5"


def play(tab, moves):
    for move in moves.split():
        tab.click(move)
        tab.wait()


@pytest.mark.parametrize(("first", "ends"), [("f8", "e8 j8"), ("j8", "f8 k8")])
def test_any_proven_win_is_accepted(first, ends):
    tab = Tab(link=OPEN_THREE)
    play(tab, first)
    assert tab.remark.startswith("That works.")
    play(tab, ends)
    assert tab.status == "Solved!"


def test_a_wrong_try_is_refuted_on_the_board():
    tab = Tab(link="#v=2&place=puzzle&setblack=g8h8i8&setwhite=c2c3c4")
    play(tab, "o15")
    assert (tab.status, len(tab.marks("number"))) == ("o15 loses", 4)
    tab.press("retry-puzzle")
    assert (tab.status, len(tab.scene.game.stones)) == ("Black to play and win", 6)


def test_a_try_that_is_proven_neither_way_is_not_called_wrong():
    tab = Tab(link=OPEN_THREE)
    tab.click("o15")
    tab.worker.become_ready()
    tab.worker.reply(Answered(tab.worker.latest().id, Verdict(None)))
    tab.advance(1)
    assert tab.status == "I can’t tell about o15"


def test_progress_is_kept_and_the_next_unsolved_puzzle_comes_up(tab):
    tab.go("puzzle")
    tab.press("solution")
    tab.wait()
    assert tab.scene.game.outcome
    assert not tab.state.profile.solved
    tab.press("retry-puzzle")
    play(tab, str(book()[0].solution))
    game = tab.scene.game
    play(tab, next(str(point) for point in game.legal_points() if game.play(point).outcome))
    later = Tab(tab.device)
    later.go("puzzle")
    assert later.state.own.puzzle == book()[1]


def test_a_slow_try_at_a_win_in_two_is_told_so_and_shown_the_reply():
    tab = Tab(link=next(puzzle for puzzle in book() if puzzle.kind is Kind.WIN_IN_TWO).link)
    point, reply = tab.scene.game.legal_points()[:2]
    tab.click(str(point))
    tab.worker.become_ready()
    tab.worker.reply(Answered(tab.worker.latest().id, Verdict(None, line=(reply,))))
    tab.advance(1)
    assert tab.status == f"{point} does not win that fast"
    assert tab.marks("number") == [str(point), str(reply)]


def test_only_the_one_defence_solves_a_defence_puzzle():
    puzzle = next(puzzle for puzzle in book() if puzzle.kind is Kind.DEFENCE)
    tab = Tab(link=puzzle.link)
    play(tab, str(puzzle.game.legal_points()[0]))
    assert tab.status.endswith("loses")
    tab.press("retry-puzzle")
    play(tab, str(puzzle.solution))
    assert tab.state.profile.solved == {puzzle.id}


def test_the_daily_puzzle_goes_through_the_book_before_it_repeats():
    count = len(book()) - FIRST_STEPS
    days = (date(2030, 1, 1) + timedelta(days) for days in range(count))
    assert len({daily(day).number for day in days}) == count


def test_the_book_has_every_kind_no_twins_and_an_easy_start():
    assert len({shape(puzzle.game) for puzzle in book()}) == len({p.id for p in book()}) >= 300
    assert len({puzzle.id for puzzle in book()}) == len(book())
    assert {puzzle.kind for puzzle in book()} == set(Kind)
    assert {puzzle.kind for puzzle in book()[:FIRST_STEPS]} <= {Kind.FORK, Kind.WIN_IN_TWO}


def test_no_puzzle_comes_from_the_reference_positions():
    theirs = {shape(played(row["moves"]).as_position()) for row in reference("forced-wins")}
    assert theirs.isdisjoint(shape(puzzle.game) for puzzle in book())


@pytest.mark.slow
@pytest.mark.parametrize("part", range(8))
def test_every_puzzle_is_proven_again_and_the_checker_agrees(part):
    for puzzle in book()[part::8]:
        judge = Judge()
        assert is_sound(Candidate(puzzle.kind, puzzle.game, puzzle.solution, 0), judge), puzzle
        proven = [probe for probe, result in judge.evidence.items() if isinstance(result, Win)]
        probes = [probe for probe in proven if probe.nodes]
        # Of a win, the later proofs are of positions along the first one's line.
        for probe in probes[: None if puzzle.kind is Kind.DEFENCE else 1]:
            check_proof(probe.game, finish(probe.prove()))
