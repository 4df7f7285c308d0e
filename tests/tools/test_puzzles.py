from dataclasses import replace
from itertools import islice

import pytest

from inarow.coach.judge import Judge
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Rules
from inarow.game.symmetry import CLOCKWISE
from inarow.messages.results import Verdict
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle, Theme, puzzle_link
from tests.support import RENJU, at, position
from tools.puzzles import __main__ as command
from tools.puzzles import writing
from tools.puzzles.finding import shape, tagged
from tools.puzzles.grading import TRIES, fit_rating, grade
from tools.puzzles.proving import is_fit_for_the_book, is_sound
from tools.puzzles.quotas import missing, slot_of

FAR = "a1 a15 o1 o15"
OPEN_THREE = position("g8 h8 i8", FAR)
FOUR_THREE = position("e8 f8 g8 h6 h7", f"d8 {FAR}")
TWO_IN_A_ROW = position("a1 b1", "b2", TIC_TAC_TOE, Colour.WHITE)


def puzzle(game, goal, solution):
    return Puzzle(puzzle_link(game, goal), at(solution))


@pytest.mark.parametrize(
    ("game", "solution", "themes"),
    [
        (position("e8 f8 g8 h8", f"d8 {FAR}"), "i8", "win_at_once"),
        (position("a1 c3", "b2 c1", TIC_TAC_TOE), "a3", "fork"),
        (position("b3 c3", "a1 f6", Rules(6, 6, 4)), "d3", "fork"),
        (OPEN_THREE, "j8", "open_four"),
        (position("f8 g8 i8", FAR), "h8", "open_four gapped_three"),
        (position("f8 g8 h6 h7", FAR), "h8", "double_three"),
        (FOUR_THREE, "h8", "four_three"),
        (position("e8 f8 g8 h5 h6 h7", f"d8 h4 {FAR}"), "h8", "double_four"),
        (position("e8 f8 g8 h5 h6 i7 j7", f"d8 h4 {FAR}"), "h8", "fours"),
        (position("f8 g8 h6 i7 j7", FAR), "h8", "threats"),
        (position("f8 g8 h6 h7 d12", "e11 f10 g9 d11", RENJU, Colour.WHITE), "i7", "foul"),
        (OPEN_THREE, "a8", ""),
    ],
)
def test_a_win_is_tagged_by_what_its_first_move_makes(game, solution, themes):
    assert tagged(game, PuzzleGoal.WIN, at(solution)).themes == tuple(map(Theme, themes.split()))


@pytest.mark.parametrize(
    ("mine", "theirs", "solution", "themes"),
    [
        ("d8", "e8 f8 g8 h8", "i8", "block"),
        ("a1", "g8 h8 i8", "j8", "right_end block_three"),
        ("a1", "f8 g8 i8", "h8", "gapped_three block_three"),
        ("a1", "f8 g8 i8", "e8", "gapped_three right_end block_three"),
        ("a1", "g8 h8 i8 j9 j10 j11", "j8", "block_three"),
        ("j6 j7", "g8 h8 i8", "j8", "counter_attack right_end block_three"),
        ("a1", "f8 g8 h6 h7", "h8", "stop_fork"),
        ("a1", "f8 g8 h6 h7", "e8", "defence"),
    ],
)
def test_a_defence_is_tagged_by_what_it_stops_and_makes(mine, theirs, solution, themes):
    found = tagged(position(mine, theirs), PuzzleGoal.DEFEND, at(solution)).themes
    assert found == tuple(map(Theme, themes.split()))


def test_a_win_is_sound_only_with_a_move_that_wins():
    assert is_sound(puzzle(OPEN_THREE, PuzzleGoal.WIN, "j8"))
    assert not is_sound(puzzle(OPEN_THREE, PuzzleGoal.WIN, "h8"))
    assert not is_sound(puzzle(position("g8 h8 i8", "c2 c3 c4"), PuzzleGoal.WIN, "o15"))


def test_a_defence_is_sound_only_if_it_holds_and_no_other_move_does():
    assert is_sound(puzzle(TWO_IN_A_ROW, PuzzleGoal.DEFEND, "c1"))
    assert not is_sound(puzzle(TWO_IN_A_ROW, PuzzleGoal.DEFEND, "c3"))
    four_hold = position("b2", "", TIC_TAC_TOE, Colour.WHITE)
    assert not is_sound(puzzle(four_hold, PuzzleGoal.DEFEND, "a1"))
    none_holds = position("a1", "e8 f8 g8 h8")
    assert not is_sound(puzzle(none_holds, PuzzleGoal.DEFEND, "i8"))


@pytest.mark.parametrize(("chance", "is_fit"), [(0.01, False), (0.5, True)])
def test_only_a_new_defence_needs_a_fighting_chance(monkeypatch, chance, is_fit):
    def estimate(judge, game, move):
        yield
        return Verdict(None, chance=chance)

    monkeypatch.setattr(Judge, "safety", estimate)
    block = puzzle(TWO_IN_A_ROW, PuzzleGoal.DEFEND, "c1")
    assert is_sound(block)
    assert is_fit_for_the_book(block) is is_fit


def test_a_turned_position_is_a_twin_but_one_with_other_colours_is_not():
    assert shape(CLOCKWISE.apply_to_game(FOUR_THREE)) == shape(FOUR_THREE)
    assert shape(position("a1 a2", "a3", GOMOKU)) != shape(position("a1", "a2 a3", GOMOKU))


def test_the_rating_is_near_the_level_that_solves_half_its_tries():
    def solved_from(weakest):
        shares = {level: (1 + (level > weakest) - (level < weakest)) / 2 for level in TRIES}
        return {level: round(share * TRIES[level]) for level, share in shares.items()}

    ratings = [fit_rating(solved_from(level)) for level in (2, 4, 6)]
    assert ratings == pytest.approx([630, 1040, 1580], abs=60)


def test_a_grade_repeats_with_its_seed_and_a_longer_win_is_rated_higher():
    short, longer = (
        puzzle(OPEN_THREE, PuzzleGoal.WIN, "j8"),
        puzzle(FOUR_THREE, PuzzleGoal.WIN, "h8"),
    )
    assert grade(longer, seed=3) == grade(longer, seed=3)
    assert len({grade(longer, seed).measured for seed in range(4)}) > 1
    assert grade(short).rating < grade(longer).rating


def test_a_quota_is_used_up_by_the_main_theme():
    one = tagged(position("f8 g8 i8", FAR), PuzzleGoal.WIN, at("h8"))
    assert missing([]) - missing([one]) == {slot_of(one): 1}


def test_a_run_that_is_interrupted_keeps_its_puzzles_and_the_next_adds_others(
    tmp_path, monkeypatch
):
    def interrupted(book, should_stop):
        yield from islice(writing.new_puzzles(book, should_stop), 2)
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "new_puzzles", interrupted)
    monkeypatch.setattr(writing, "missing", lambda book: only_on(TIC_TAC_TOE, missing(book)))
    path, lines = tmp_path / "book.txt", []
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            command.fill(path, minutes=1)
        lines.append(set(path.read_text(encoding="utf-8").splitlines()))
    assert lines[0] < lines[1]
    assert len({shape(one.game) for one in writing.read(path)}) == 4
    assert all(one.rating and is_sound(one) for one in writing.read(path))


def only_on(rules, slots):
    return type(slots)({slot: count for slot, count in slots.items() if slot.rules == rules})


def test_a_puzzle_that_the_judge_refuses_is_not_written(monkeypatch):
    checked = []
    monkeypatch.setattr(writing, "is_fit_for_the_book", checked.append)
    assert list(writing.new_puzzles([], should_stop=lambda: bool(checked))) == []


def test_regrading_corrects_the_tags_but_leaves_an_unsound_book_alone(tmp_path):
    path = tmp_path / "book.txt"
    good = replace(puzzle(TWO_IN_A_ROW, PuzzleGoal.DEFEND, "c1"), themes=(Theme.FOUL,), rating=2000)
    writing.write(path, [good])
    command.regrade(path)
    (regraded,) = writing.read(path)
    assert (regraded.id, regraded.themes[0]) == (good.id, Theme.BLOCK)
    assert regraded.rating < 1000

    writing.write(path, [good, replace(good, solution=at("c3"))])
    before = path.read_text(encoding="utf-8")
    with pytest.raises(SystemExit, match="not sound"):
        command.regrade(path)
    assert path.read_text(encoding="utf-8") == before
