"""Five positions, each harder than the last, which tell a newcomer where to begin."""

from typing import Final

from inarow.game import GOMOKU, TIC_TAC_TOE, Colour
from inarow.lessons.common import BLOCK_THE_THREAT, FIND_THE_WIN
from inarow.lessons.model import Lesson, LessonGoal, Play, Text, position

_NEXT_IS_HARDER: Final = Text("The next one is harder.")

PLACEMENT: Final = Lesson(
    "placement",
    Text("Find your level"),
    (
        Play(
            position(TIC_TAC_TOE, "a3 c1", "a1 b2"),
            FIND_THE_WIN,
            note=Text("You have one try at each of five positions."),
            goal=LessonGoal.WIN,
            lines="c3 b3 c2",
            praise=_NEXT_IS_HARDER,
        ),
        Play(
            position(GOMOKU, "h8 i7 i9 j10", "g7 g8 g10 k11"),
            BLOCK_THE_THREAT,
            goal=LessonGoal.DEFEND,
            lines="g9",
            praise=_NEXT_IS_HARDER,
        ),
        Play(
            position(GOMOKU, "g12 h8 h12 i9 i10 i11 j10 k9", "g9 g13 h10 h11 i8 j11 k11 l8"),
            FIND_THE_WIN,
            goal=LessonGoal.WIN,
            lines="i12 i13 f12 e12 j12",
            praise=_NEXT_IS_HARDER,
        ),
        Play(
            position(GOMOKU, "e10 e11 g7 g8 g9 h8 h10 i8", "f8 g6 g11 h9 i7 i9 j8", Colour.WHITE),
            Text("Black is ready to attack. Find a move that holds."),
            goal=LessonGoal.DEFEND,
            lines="f10",
            praise=_NEXT_IS_HARDER,
        ),
        Play(
            position(GOMOKU, "f9 g9 h8 h9 h10 h11", "e9 f6 f7 g6 h7 h12"),
            FIND_THE_WIN,
            goal=LessonGoal.WIN,
            lines="j9 i9 i10 g12 g10 f10 i12 e8 j13",
            praise=Text("Each threat prepared the next one."),
        ),
    ),
    Text("Your path starts here. Every lesson is open, if you want another."),
)

START_BY_SCORE: Final = ("win", "five", "doublethree", "fours", "forkpoint", "countingtwos")
"""The lesson to begin with, by the number of positions that were solved."""
