import pytest

from inarow.app.frame import typed
from tests.app.fakes import Tab


def ask(tab, text):
    tab.do(typed.enter, text)
    tab.wait()
    return tab.answer.strip()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Last move?", "White played a1."),
        ("my stones", "Black, 3 stones: h8, i8, j8."),
        ("theirs", "White, 3 stones: a1, h9, i9."),
        ("row 9", "Row 9: White h9, White i9."),
        ("3", "Row 3: empty."),
        ("column H", "Column h: Black h8, White h9."),
        ("p", "The board has no such row or column."),
        ("threats", "Black has an open three: h8, i8, j8. Block it at one of g8, k8."),
        (
            "lines j7",
            (
                "Through j7. Across: empty. Up: Black j8. Rising diagonal: empty. "
                "Falling diagonal: White h9, Black i8."
            ),
        ),
        ("h8", "h8 is already taken."),
        ("z30", "z30 is off the board."),
        ("pass", "That cannot be done now."),
    ],
)
def test_a_question_is_answered_and_changes_nothing(question, answer):
    tab = Tab(link="#moves=h8h9i8i9j8a1")
    assert (ask(tab, question), tab.moves) == (answer, "h8 h9 i8 i9 j8 a1")


def test_a_point_is_played_and_an_old_answer_goes(friends):
    assert ask(friends, "what?").startswith("Type a point")
    assert (ask(friends, " B2 "), friends.moves) == ("", "b2")
    assert (ask(friends, "undo"), friends.moves) == ("", "")
    assert (ask(friends, "redo"), friends.moves) == ("", "b2")


def test_the_same_question_twice_is_read_out_twice(friends):
    answers = set()
    for _ in range(2):
        friends.do(typed.enter, "last")
        answers.add(friends.answer)
    assert len(answers) == 2
