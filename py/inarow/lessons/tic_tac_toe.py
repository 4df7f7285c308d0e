"""Tic-tac-toe, from a first line to never losing."""

from functools import partial

from inarow.game import TIC_TAC_TOE, Colour, Rules
from inarow.lessons.common import BLOCK_THE_THREAT, WHERE_LINES_MEET
from inarow.lessons.model import Chapter, Find, Lesson, LessonGoal, Play, Tell, Text, position
from inarow.lessons.patterns import is_their_fork, wins_at_once

_x_to_play = partial(position, TIC_TAC_TOE)
_o_to_play = partial(position, TIC_TAC_TOE, turn=Colour.WHITE)
_four_in_a_row = partial(position, Rules(6, 6, 4))

_WIN = Lesson(
    "win",
    Text("Three in a row"),
    (
        Find(
            _x_to_play("a2 b2", "a3 c1"),
            Text("Put three X in a row to win."),
            note=Text("Choose the empty square that finishes your line."),
            show="a2",
            pattern=wins_at_once,
            praise=Text("Three across. You win!"),
        ),
        Find(
            _x_to_play("c3 c1", "b2 a3"),
            Text("A line can go up and down, too."),
            note=Text("Fill the gap."),
            pattern=wins_at_once,
            praise=Text("Three from top to bottom."),
        ),
        Find(
            _x_to_play("a1 b2", "a2 b1"),
            Text("Now win from corner to corner."),
            pattern=wins_at_once,
            praise=Text("A slanting line is called a diagonal."),
        ),
        Find(
            _o_to_play("a2 b3 c3", "a3 b2"),
            Text("This time you are O. Find the win."),
            pattern=wins_at_once,
            praise=Text("That completes the line."),
        ),
    ),
    Text("Before every move, ask: can I win right now?"),
)

_BLOCK = Lesson(
    "block",
    Text("Block"),
    (
        Tell(
            _x_to_play("b1 b2", "a3 b3"),
            Text("Look out! O has two in a row."),
            note=Text("O wants to win at c3. That is called a threat."),
            show="a3",
        ),
        Play(
            _x_to_play("b1 b2", "a3 b3"),
            Text("Block the line before O can finish it."),
            show="a3",
            goal=LessonGoal.DEFEND,
            lines="c3",
            praise=Text("That was the only safe square."),
        ),
        Play(
            _o_to_play("a1 a3", "b2"),
            Text("A threat can have a gap. Block it."),
            goal=LessonGoal.DEFEND,
            lines="a2",
            praise=Text("You closed the gap."),
        ),
        Play(
            _o_to_play("b2 c1 a2", "c2 b1"),
            BLOCK_THE_THREAT,
            goal=LessonGoal.DEFEND,
            lines="a3",
            praise=Text("Diagonals are the easiest to miss."),
        ),
        Find(
            _x_to_play("a1 b1", "a3 b3"),
            Text("Both of you have two in a row. What now?"),
            pattern=wins_at_once,
            praise=Text("If you can win, there is no need to block."),
        ),
    ),
    Text("Win if you can. If you cannot, look for a line to block."),
)

_FORK = Lesson(
    "fork",
    Text("The fork"),
    (
        Tell(
            _o_to_play("a1 b2 c1", "a2 c3"),
            Text("Two threats at once are called a fork."),
            note=Text("O can block one line, and then X wins with the other."),
            show="c1",
            you=Colour.BLACK,
        ),
        Play(
            _x_to_play("a1 b2", "a2 c3"),
            Text("Make a fork, and then win."),
            note=Text("A star marks a square where two of your lines meet."),
            show="c1",
            goal=LessonGoal.WIN,
            lines="c1 b1 a3, b1 c1 b3",
            praise=Text("O could not block both lines."),
        ),
        Play(
            _x_to_play("a2 b3", "b2 c2"),
            Text("Now find a fork with no star."),
            goal=LessonGoal.WIN,
            lines="a3 a1 c3",
            praise=Text("A corner joins a row and a column."),
        ),
        Play(
            _x_to_play("a3 c1", "b2 c3"),
            Text("Block and fork with one move."),
            goal=LessonGoal.WIN,
            lines="a1 a2 b1",
            praise=Text("Your block made two threats of its own."),
        ),
    ),
    Text("Look for a square where two of your lines meet."),
)

_STOP_FORK = Lesson(
    "stopfork",
    Text("Stop a fork"),
    (
        Find(
            _o_to_play("a2 b3", "b2"),
            Text("Where could X make a fork?"),
            note=Text("Choose that square."),
            pattern=is_their_fork,
            places=False,
            miss=WHERE_LINES_MEET,
            praise=Text("From there, X would make two threats."),
        ),
        Play(
            _o_to_play("b1 c2", "b2"),
            Text("Stop the fork before X can make it."),
            note=Text("The simplest way is to take the square yourself."),
            goal=LessonGoal.DEFEND,
            lines="c1, a1, c3",
            praise=Text("Now X has no fork."),
        ),
        Tell(
            _o_to_play("a1 c3", "b2"),
            Text("Here X has two places for a fork."),
            note=Text("If you take one star, X takes the other and wins."),
            show="a3 c1",
        ),
        Play(
            _o_to_play("a1 c3", "b2"),
            Text("Keep X too busy to fork."),
            note=Text("Make a threat. Take care that X’s block is not on a star."),
            show="a3 c1",
            goal=LessonGoal.DRAW,
            lines="b1 b3 a3 c1 c2 a2, b3 b1 c1 a3 a2 c2, a2 c2 c1 a3 b3 b1, c2 a2 a3 c1 b1 b3",
            praise=Text("A draw! X never had time for the fork."),
        ),
    ),
    Text("Take the fork’s square first, or make a threat of your own."),
)

_NEVER_LOSE = Lesson(
    "neverlose",
    Text("Never lose"),
    (
        Play(
            _o_to_play("a3"),
            Text("X starts in a corner. Find the only safe reply."),
            goal=LessonGoal.DEFEND,
            lines="b2",
            praise=Text("Answer a corner with the centre."),
        ),
        Play(
            _o_to_play("b2"),
            Text("X starts in the centre. Find a safe reply."),
            goal=LessonGoal.DEFEND,
            lines="a3, c3, a1, c1",
            praise=Text("Answer the centre with a corner."),
        ),
        Play(
            _o_to_play("b2 c1", "a3"),
            Text("Look out for a fork, and play to a draw."),
            goal=LessonGoal.DRAW,
            lines="c3 b3 b1 a2 c2 a1, a1 a2 c2 b3 b1 c3",
            praise=Text("You did not fall into the trap."),
        ),
        Play(
            _o_to_play("c1"),
            Text("Now play a whole game without losing."),
            goal=LessonGoal.DRAW,
            lines="b2 a3 b3 b1 a1 c3 c2 a2",
            praise=Text("When nobody slips, tic-tac-toe is a draw."),
        ),
    ),
    Text("First win, then block, then look for forks."),
)

_FOUR_IN_A_ROW = Lesson(
    "fourinarow",
    Text("Four in a row"),
    (
        Find(
            _four_in_a_row("b2 c3 e5", "c4 d3 a1"),
            Text("On this bigger board, four in a row wins."),
            note=Text("Finish your line."),
            pattern=wins_at_once,
            praise=Text("A line of three is no longer enough."),
        ),
        Play(
            _four_in_a_row("c3 d3", "c4 e5"),
            Text("Make a line of three with both ends free. Then win."),
            goal=LessonGoal.WIN,
            lines="b3 e3 a3, e3 b3 f3",
            praise=Text("O could not block both ends."),
        ),
        Play(
            _four_in_a_row("b4 c4 e2 e3", "a4 b2 c5 e1"),
            Text("Both of your lines are blocked at one end. Find a fork."),
            goal=LessonGoal.WIN,
            lines="e4 d4 e5",
            praise=Text("O could not block both lines."),
        ),
    ),
    Text("A line with both ends free is twice as dangerous."),
)

CHAPTER = Chapter(
    Text("Tic-tac-toe"), (_WIN, _BLOCK, _FORK, _STOP_FORK, _NEVER_LOSE, _FOUR_IN_A_ROW)
)
