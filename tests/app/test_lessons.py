import pytest

from inarow.app.learning import path
from inarow.app.learning.themes import lesson_on
from inarow.game import GOMOKU
from inarow.lessons import course
from inarow.lessons.model import Quiz
from inarow.lessons.placement import PLACEMENT, START_BY_SCORE
from inarow.records.links.puzzles import Theme
from inarow.screens.lesson.actions import REPLY_SECONDS
from inarow.screens.lesson.state import CHOICE_BUTTONS
from tests.app.fakes import Tab


def begin(lesson_id, step=1):
    tab = Tab(link=f"#place=learn&lesson={lesson_id}")
    for _ in range(step - 1):
        follow_the_answers(tab)
    return tab


def follow_the_answers(tab):
    """Solve a step as a learner would who always asks to be shown, and go on."""
    step = tab.state.own.step
    if isinstance(step, Quiz):
        tab.press(CHOICE_BUTTONS[step.choices.index(step.right)])
    while "lesson-continue" not in tab.scene.buttons:
        tab.press("lesson-answer")
        play(tab, *tab.marks("target"))
    tab.press("lesson-continue")


def play(tab, point):
    tab.click(point)
    if tab.scene.busy:
        tab.wait()
    tab.advance(REPLY_SECONDS)


@pytest.mark.parametrize("lesson", course.lessons(), ids=lambda lesson: lesson.id)
def test_following_the_answers_finishes_a_lesson_without_the_worker(lesson):
    tab = begin(lesson.id, step=len(lesson.steps))
    assert tab.state.profile.lessons == set()
    follow_the_answers(tab)
    assert (tab.status, tab.state.profile.lessons) == ("Lesson complete!", {lesson.id})
    assert tab.worker.requests == []


def test_a_finished_lesson_is_kept_and_leads_to_the_next():
    tab = begin("win", step=5)
    tab.press("lesson-following")
    assert tab.address == "#place=learn&lesson=block"
    assert tab.reloaded().state.profile.lessons == {"win"}
    tab.press("lesson-close")
    assert tab.screen == "learn"


def test_a_lesson_keeps_its_step_through_a_reload_and_in_its_link():
    tab = begin("openthree", step=4)
    assert tab.address == "#place=learn&lesson=openthree&step=4"
    assert tab.reloaded().state.own.index == Tab(link=tab.address).state.own.index == 3
    tab.go("play")
    tab.travel(-1)
    assert tab.state.own.index == 3
    beyond = Tab(link="#place=learn&lesson=openthree&step=99").state.own
    assert beyond.step is beyond.lesson.steps[-1]


@pytest.mark.parametrize(
    ("lesson", "step", "plain"), [("openthree", 1, {"c5", "f5"}), ("shape", 2, {"d5", "f5"})]
)
def test_of_several_answers_the_one_shown_is_next_to_the_learners_stones(lesson, step, plain):
    tab = begin(lesson, step)
    tab.press("lesson-answer")
    assert set(tab.marks("target")) & plain


def test_the_last_lesson_leads_to_the_list():
    last = course.lessons()[-1]
    tab = begin(last.id, step=len(last.steps) + 1)
    tab.press("lesson-done")
    assert tab.screen == "learn"


def test_practice_is_offered_only_where_there_are_puzzles_for_it():
    assert "lesson-practise" not in begin("swap2", step=6).scene.buttons
    tab = begin("fork", step=5)
    tab.press("lesson-practise")
    assert (tab.screen, Theme.FORK in tab.state.own.puzzle.themes) == ("puzzle", True)


def test_the_lesson_of_each_theme_of_puzzles_exists():
    assert all(course.find(lesson_on(theme, GOMOKU)) for theme in Theme)


def test_a_link_to_an_unknown_lesson_opens_the_list_and_says_why():
    tab = begin("nosuchthing")
    assert (tab.screen, "nosuchthing" in tab.problem.text) == ("learn", True)


def test_a_missed_block_shows_the_winning_reply_at_once_and_a_tap_takes_it_back():
    tab = begin("block", step=2)
    tab.click("a1")
    assert (tab.status, tab.remark) == ("Oops! a1 loses.", "O wins at once at c3.")
    assert (tab.marks("mistake"), tab.marks("reply")) == (["a1"], ["c3"])
    tab.click("c3")
    assert (tab.board, tab.scene.to_place) == ("", "black")


def test_the_wrong_end_is_refuted_by_the_judge():
    tab = begin("whichend", step=2)
    play(tab, "c2")
    assert (tab.status, tab.remark) == ("Oops! c2 loses.", "White wins with a fork at c7.")


def test_a_move_can_be_taken_back_before_the_judge_has_answered():
    tab = begin("doublethree", step=2)
    tab.click("a1")
    assert tab.scene.busy
    tab.press("lesson-answer")
    assert (tab.board, tab.marks("target"), tab.scene.busy) == ("", ["e5"], False)


def test_a_move_that_only_draws_is_answered_and_the_right_moves_before_it_stay():
    tab = begin("fork", step=3)
    play(tab, "a1")
    assert (tab.board, tab.remark) == ("a1 a3", "O answers at a3, and can hold the draw.")
    tab.press("lesson-retry")
    play(tab, "a3")
    play(tab, "b1")
    tab.press("lesson-retry")
    assert tab.board == "a3 a1"


def test_a_win_that_the_lesson_does_not_list_is_accepted_and_can_be_shown_to_its_end():
    tab = begin("openfour", step=4)
    play(tab, "e7")
    while "lesson-continue" not in tab.scene.buttons:
        tab.press("lesson-answer")
        tab.wait()
        play(tab, *tab.marks("target"))
    assert (tab.scene.game.outcome.winner, tab.remark) == ("black", "You found a way of your own.")


def test_every_point_that_fits_is_accepted_and_another_is_told_what_it_makes():
    for point in ("g5", "h5"):
        tab = begin("four")
        tab.click(point)
        assert "lesson-continue" in tab.scene.buttons
    tab = begin("four")
    tab.click("a1")
    assert (tab.status, tab.remark) == ("Not quite.", "That move makes no threat.")


def test_a_defence_with_a_four_goes_on_until_the_danger_is_over():
    tab = begin("defendwithfour", step=2)
    play(tab, "b4")
    assert (tab.status, tab.marks("three")) == ("White played b6. Your move.", ["d3 d4 d5"])


def test_a_foul_to_find_is_not_given_away_and_takes_no_stone():
    tab = begin("fouls", step=2)
    assert not any(cell.foul for cell in tab.scene.cells().values())
    tab.click("a1 g6")
    assert (tab.board, len(tab.marks("foul")), tab.marks("target")) == ("", 2, ["g6"])


def test_a_wrong_choice_gives_a_clue_and_can_be_put_right():
    tab = begin("exactlyfive")
    tab.press("lesson-first-choice")
    assert tab.status.endswith("Does e5 win?")
    assert tab.remark == "Not quite. Count the stones that would be in the row."
    tab.press("lesson-second-choice", "lesson-continue")


def test_a_screen_reader_is_told_the_stones_and_the_stars_but_not_the_block_to_find():
    stones = "X, 2 stones: a1, b2.", "O, 2 stones: a2, c3."
    assert begin("fork", step=2).scene.threats == (*stones, "X can make a fork at c1.")
    assert "c3" not in " ".join(begin("block", step=2).scene.threats)


def test_the_step_before_can_be_gone_back_to():
    tab = begin("openthree", step=3)
    tab.press("lesson-back", "lesson-back")
    assert (tab.state.own.index, "lesson-back" in tab.scene.buttons) == (0, False)


def test_a_guess_that_keeps_the_lead_is_accepted_and_told_the_move_of_the_game():
    tab = begin("wholegame", step=2)
    play(tab, "a1")
    assert "lesson-continue" not in tab.scene.buttons
    tab.press("lesson-retry")
    play(tab, "i7")
    assert ("lesson-continue" in tab.scene.buttons, "h6" in tab.remark) == (True, True)
    assert tab.board == "h6"


def test_twos_are_drawn_only_once_the_question_about_them_is_answered():
    tab = begin("countingtwos", step=2)
    assert tab.marks("two") == []
    tab.press("lesson-second-choice")
    assert {"f7 h7", "g6 h7"} <= set(tab.marks("two"))


@pytest.mark.parametrize("score", range(6))
def test_the_placement_starts_the_path_by_the_number_of_positions_solved(score):
    tab = begin(PLACEMENT.id)
    for step in PLACEMENT.steps[:score]:
        for point in step.solutions[0][::2]:
            play(tab, str(point))
        tab.press("lesson-continue")
    tab.press(*["lesson-skip"] * (len(PLACEMENT.steps) - score))
    tab.press("lesson-following")
    assert tab.state.own.lesson.id == START_BY_SCORE[score]
    assert path.next_lesson(tab.reloaded().state).id == START_BY_SCORE[score]
    assert tab.state.profile.lessons == set()


def test_the_placement_gives_no_help_and_no_second_try():
    tab = begin(PLACEMENT.id)
    assert set(tab.scene.buttons) == {"lesson-skip", "lesson-close"}
    play(tab, "a2")
    tab.click("c3")
    assert set(tab.scene.buttons) == {"lesson-continue", "lesson-close"}
    tab.press("lesson-continue")
    assert (tab.state.own.index, tab.state.own.score) == (1, 0)
