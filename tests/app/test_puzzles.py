import pytest

from inarow.app.learning import ratings
from inarow.game import TIC_TAC_TOE
from inarow.messages.results import ProvenResult, Verdict
from inarow.messages.wire import Answered
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzle_book import book
from inarow.records.links.puzzles import Theme
from inarow.screens.puzzle import view
from tests.app.fakes import Tab
from tests.app.solving import play, solve
from tests.support import points

OPEN_THREE = "#v=2&place=puzzle&setblack=g8h8i8&setwhite=a1a3a5"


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


def first_about(theme):
    return next(puzzle for puzzle in book() if puzzle.themes[0] is theme)


def try_with(tab, point, verdict):
    tab.click(str(point))
    tab.worker.become_ready()
    tab.worker.reply(Answered(tab.worker.latest().id, verdict))
    tab.advance(1)


def rating(tab):
    return ratings.latest(ratings.of_puzzles(tab.state.profile.progress))


@pytest.mark.parametrize(
    ("chance", "status", "rated"),
    [(0.95, "I can’t tell about {}", False), (0.5, "I find no win after {}", True)],
)
def test_an_unproven_try_is_not_called_wrong_and_is_a_miss_only_if_it_looks_one(
    chance, status, rated
):
    tab = Tab(link=first_about(Theme.THREATS).link)
    point = tab.scene.game.legal_points()[0]
    try_with(tab, point, Verdict(None, chance=chance))
    assert tab.status == status.format(point)
    assert (rating(tab) < ratings.START) is rated


def test_a_solved_puzzle_raises_the_rating_once_and_stays_solved(tab):
    tab.go("puzzle")
    puzzle = tab.state.own.puzzle
    assert puzzle.rules == TIC_TAC_TOE
    solve(tab)
    gain = rating(tab) - ratings.START
    assert gain > 0
    assert view.standing(tab.state) == f"Your puzzle rating: {rating(tab)} (+{gain})"
    tab.press("retry-puzzle")
    solve(tab)
    later = Tab(tab.device)
    later.go("puzzle")
    assert later.state.own.puzzle != puzzle
    assert (later.state.profile.solved, rating(later)) == ({puzzle.id}, ratings.START + gain)


def test_the_solution_counts_as_a_miss_and_leads_on_to_the_next_puzzle():
    puzzle = first_about(Theme.FOURS)
    tab = Tab(link=puzzle.link)
    tab.press("puzzle-hint", "solution")
    tab.wait()
    assert tab.scene.game.outcome
    assert tab.scene.game.moves[0] == puzzle.solution
    assert not tab.state.profile.solved
    missed = rating(tab)
    assert missed < ratings.START
    assert tab.scene.buttons["next-puzzle"]
    tab.press("retry-puzzle")
    solve(tab)
    assert (tab.state.profile.solved, rating(tab)) == ({puzzle.id}, missed)


def test_a_hint_marks_where_to_look_and_counts_as_a_miss_though_the_puzzle_is_then_solved():
    puzzle = first_about(Theme.FOUR_THREE)
    tab = Tab(link=puzzle.link)
    tab.press("puzzle-hint")
    low, high = points(*tab.marks("area"))
    assert low.column <= puzzle.solution.column <= high.column == low.column + 2
    assert low.row <= puzzle.solution.row <= high.row
    missed = rating(tab)
    solve(tab)
    assert (tab.state.profile.solved, rating(tab)) == ({puzzle.id}, missed)
    assert missed < ratings.START


def test_skipping_costs_nothing_and_a_puzzle_that_was_left_is_found_again(tab):
    tab.go("puzzle")
    first = tab.state.own.puzzle
    tab.press("skip-puzzle")
    second = tab.state.own.puzzle
    tab.go("play", "puzzle")
    assert first != second == tab.state.own.puzzle
    assert not tab.state.profile.progress.first_tries


def test_a_slow_try_at_a_win_in_two_is_told_so_and_shown_the_reply():
    tab = Tab(link=first_about(Theme.OPEN_FOUR).link)
    point, reply = tab.scene.game.legal_points()[:2]
    try_with(tab, point, Verdict(None, line=(reply,)))
    assert tab.status == f"{point} does not win that fast"
    assert tab.marks("number") == [str(point), str(reply)]


def test_only_the_one_defence_solves_a_defence_puzzle_and_its_solution_shows_that_move():
    puzzle = next(p for p in book() if p.goal is PuzzleGoal.DEFEND and p.rules.area == 225)
    tab = Tab(link=puzzle.link)
    play(tab, str(puzzle.game.legal_points()[0]))
    assert tab.status.endswith("loses")
    tab.press("solution")
    assert tab.status == f"Only {puzzle.solution} holds"
    assert (tab.marks("target"), tab.marks("number")) == ([str(puzzle.solution)], [])
    tab.press("retry-puzzle")
    play(tab, str(puzzle.solution))
    assert tab.state.profile.solved == {puzzle.id}


@pytest.mark.parametrize(("result", "solved"), [(None, True), (ProvenResult.LOSS, False)])
def test_only_a_proof_can_overrule_the_solution_of_a_defence(result, solved):
    puzzle = first_about(Theme.DEFENCE)
    tab = Tab(link=puzzle.link)
    try_with(tab, puzzle.solution, Verdict(result, chance=0.01))
    assert (puzzle.id in tab.state.profile.solved) is solved


def test_a_shared_puzzle_has_a_solution_and_no_rating():
    tab = Tab(link=OPEN_THREE)
    tab.press("puzzle-hint")
    tab.wait()
    assert len(tab.marks("area")) == 1
    tab.press("solution")
    tab.wait()
    assert (view.title(tab.state), len(tab.marks("number"))) == ("Shared puzzle", 3)
    assert not tab.state.profile.progress.first_tries


def test_a_printed_sheet_has_six_puzzles_and_their_solutions():
    puzzle = first_about(Theme.FOURS)
    sheet = view.sheet(Tab(link=puzzle.link).state)
    assert sheet.count("<figure>") == 6
    assert f"1.\xa0{puzzle.solution}, 2." in sheet
