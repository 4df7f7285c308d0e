"""Seeing an attack coming, stopping it, and taking over."""

from inarow.game import Colour
from inarow.lessons.common import (
    BLACK,
    NO,
    WHERE_LINES_MEET,
    WHITE,
    YES,
    black_to_play,
    white_to_play,
)
from inarow.lessons.model import Chapter, Find, Lesson, LessonGoal, Play, Quiz, Tell, Text
from inarow.lessons.patterns import is_their_fork

_WHERE_IS_THE_FORK = Text("Where could White make a fork?")
_STOP_THE_FORK = Text("Stop the fork before White can make it.")

_FORK_POINT = Lesson(
    "forkpoint",
    Text("See the fork coming"),
    (
        Find(
            black_to_play("c3 d7 f4 g6", "c5 d5 e3 e4"),
            _WHERE_IS_THE_FORK,
            note=Text("There is no threat yet, but there is danger."),
            pattern=is_their_fork,
            places=False,
            miss=WHERE_LINES_MEET,
            praise=Text("White would have a double three."),
        ),
        Play(
            black_to_play("c3 d7 f4 g6", "c5 d5 e3 e4"),
            _STOP_THE_FORK,
            note=Text("The simplest way is to take the point yourself."),
            show="e5",
            goal=LessonGoal.DEFEND,
            lines="e5",
            praise=Text("One stone blocked two lines."),
        ),
        Find(
            black_to_play("b2 d5 f4 g3 c7", "c3 d4 e5 d6 e6"),
            _WHERE_IS_THE_FORK,
            pattern=is_their_fork,
            places=False,
            miss=WHERE_LINES_MEET,
            praise=Text("White would have a four-three."),
        ),
        Play(
            black_to_play("b4 c7 e5 e6 h3", "c4 d4 e4 f5 f6"),
            _STOP_THE_FORK,
            goal=LessonGoal.DEFEND,
            lines="f4",
            praise=Text("You saw it coming."),
        ),
    ),
    Text("Before a quiet move, ask where the other player could fork."),
)

_COUNTER_ATTACK = Lesson(
    "counterattack",
    Text("Block and strike back"),
    (
        Play(
            black_to_play("c2 c6 d3 f6 f7", "c5 d5 e5 g6 g7"),
            Text("Block the open three with a stone that makes one for you."),
            show="d5",
            goal=LessonGoal.DEFEND,
            lines="f5",
            praise=Text("Now it is White who has to answer."),
        ),
        Play(
            black_to_play("c4 d5 d7 f4 g5", "d4 d6 e4 e5 e6"),
            Text("Which block also makes a threat?"),
            show="e5",
            goal=LessonGoal.DEFEND,
            lines="e3",
            praise=Text("That was the only safe move, too."),
        ),
        Play(
            black_to_play("c2 c6 e3 f6 f7 g3", "b3 c5 d3 d4 d5 e2"),
            Text("Find the block that strikes back."),
            goal=LessonGoal.DEFEND,
            lines="d6",
            praise=Text("One stone defended and attacked."),
        ),
    ),
    Text("The best block makes a threat of its own."),
)

_STOP_FOURS = Lesson(
    "stopfours",
    Text("Break the chain"),
    (
        Play(
            white_to_play("b8 d4 e7 f5 g7 b2", "c6 e3 f4 f6 g6"),
            Text("First see it from White’s side. Win by fours."),
            goal=LessonGoal.WIN,
            lines="e6 d6 h6 i6 g5 i7 d2",
            praise=Text("That chain needed every one of its points."),
        ),
        Play(
            black_to_play("b8 d4 e7 f5 g7", "c6 e3 f4 f6 g6"),
            Text("Now defend. Take a point that the chain needs."),
            goal=LessonGoal.DEFEND,
            lines="e6, d6, h6, g5, i6, i7, d2",
            praise=Text("The chain is broken."),
        ),
        Play(
            black_to_play("c4 c8 d7 f3 f6 g7", "d5 d6 e7 f5 g6 h5"),
            Text("White is ready to win by fours. Only one move saves you."),
            note=Text("Where would White’s first four be?"),
            goal=LessonGoal.DEFEND,
            lines="e5",
            praise=Text("You stopped the chain before it began."),
        ),
    ),
    Text("Play the other side’s fours in your head, then take a point that they need."),
)

_DEFEND_WITH_FOUR = Lesson(
    "defendwithfour",
    Text("Defend with a four"),
    (
        Tell(
            black_to_play("b2 b3 b5 c6 e3 e5", "b1 c4 d3 d4 d5 e4"),
            Text("White has two open threes. Is it all over?"),
            note=Text("Not yet! A four must be answered, so it gains you a move."),
            show="d4",
        ),
        Play(
            black_to_play("b2 b3 b5 c6 e3 e5", "b1 c4 d3 d4 d5 e4"),
            Text("Block one three with a four. Then block the other."),
            show="d4",
            goal=LessonGoal.DEFEND,
            lines="b4 b6 d6",
            praise=Text("You blocked twice before White could attack."),
        ),
        Play(
            black_to_play("b5 c7 d3 f3 g3", "b2 b6 c3 c5 d4"),
            Text("Escape from the double three."),
            show="d4",
            goal=LessonGoal.DEFEND,
            lines="e3 h3 e5, e3 h3 f6",
            praise=Text("Your four bought the time that you needed."),
        ),
        Play(
            black_to_play("b5 d2 d3 e3 f5 g5", "c1 c3 c4 d4 e4 e5"),
            Text("Find the only way out."),
            goal=LessonGoal.DEFEND,
            lines="f4 h6 f6",
            praise=Text("Never give up before you have looked at your fours."),
        ),
    ),
    Text("A four that also blocks gives you two moves in a row."),
)

_INITIATIVE = Lesson(
    "initiative",
    Text("Keep the initiative"),
    (
        Quiz(
            white_to_play("d5 e5 f5 f3", "d4 e6 g7"),
            Text("Whoever makes the threats has the initiative. Who has it here?"),
            choices=(BLACK, WHITE),
            right=BLACK,
            reveal="e5",
            you=Colour.BLACK,
            miss=Text("Look for a line that has to be blocked."),
            praise=Text("White has to answer the open three."),
        ),
        Quiz(
            black_to_play("b5 c5 d3 d4", "g4 g5 g6 e7"),
            Text("Do you have time for a double three at d5?"),
            choices=(YES, NO),
            right=NO,
            reveal="g5",
            miss=Text("Look for a line that has to be blocked."),
            praise=Text("White would make an open four first, and win."),
        ),
        Play(
            black_to_play("c5 d5 e3 e4", "g7 f7 h5 h6"),
            Text("You both have a fork ready. It is your move!"),
            show="e5 h7",
            goal=LessonGoal.WIN,
            lines="e5 f5 e6 e7 e2",
            praise=Text("White was too busy to use that fork."),
        ),
        Play(
            black_to_play("d3 d5 e3 g4 g6", "c3 c8 e6 g5 h3"),
            Text("Do not give White a single free move."),
            note=Text("Make a threat with every move."),
            goal=LessonGoal.WIN,
            lines="d4 d6 e4 f4 f5 c2 h7",
            praise=Text("You kept the initiative to the very end."),
        ),
    ),
    Text("While the other player is blocking, you choose where the game goes."),
)

CHAPTER = Chapter(
    Text("Defence and initiative"),
    (_FORK_POINT, _COUNTER_ATTACK, _STOP_FOURS, _DEFEND_WITH_FOUR, _INITIATIVE),
)
