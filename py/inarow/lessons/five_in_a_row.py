"""Gomoku's single threats: fives, fours and open threes."""

from inarow.game import Colour
from inarow.game.threats import ThreatKind
from inarow.lessons.common import BLOCK_THE_THREAT, NO, YES, black_to_play, white_to_play
from inarow.lessons.model import Chapter, Find, Lesson, LessonGoal, Play, Quiz, Tell, Text
from inarow.lessons.patterns import makes, wins_at_once

_FIVE = Lesson(
    "five",
    Text("Five in a row"),
    (
        Find(
            black_to_play("c5 d5 e5 f5", "b5 d4 e6 f3"),
            Text("In Gomoku, five stones in a row win."),
            note=Text("Stones go where the lines cross. Finish your row."),
            show="c5",
            pattern=wins_at_once,
            praise=Text("Five in a row. You win!"),
        ),
        Find(
            black_to_play("e3 e4 e6 e7", "d5 d6 e8 f4"),
            Text("The last stone can go in the middle."),
            pattern=wins_at_once,
            praise=Text("You closed the gap."),
        ),
        Find(
            black_to_play("c3 d4 e5 f6 e6", "b2 d5 e4 f5 d6"),
            Text("Diagonals count too. Make five."),
            pattern=wins_at_once,
            praise=Text("Diagonals are the easiest to miss."),
        ),
        Find(
            white_to_play("b8 c5 d4 e4 f5 f6", "c7 d5 d6 f4 g3"),
            Text("This time you are White. Find the win."),
            pattern=wins_at_once,
            praise=Text("That completes the line."),
        ),
    ),
    Text("Before every move, ask: can I win right now?"),
)

_FOUR = Lesson(
    "four",
    Text("The four"),
    (
        Find(
            black_to_play("d5 e5 f5", "c5 d4 e6"),
            Text("Make a four: a line that is one stone short of five."),
            pattern=makes(ThreatKind.FOUR),
            praise=Text("A solid line marks a four. White must block it at once."),
        ),
        Tell(
            black_to_play("b5 d6 e4 f7", "c5 d5 e5 f5"),
            Text("Now White has a four."),
            note=Text("The square shows the only point that stops it."),
            show="c5",
        ),
        Play(
            black_to_play("b5 d6 e4 f7", "c5 d5 e5 f5"),
            Text("Block the four."),
            show="c5",
            goal=LessonGoal.DEFEND,
            lines="g5",
            praise=Text("Every other move loses."),
        ),
        Play(
            black_to_play("c4 e5 f7 g4", "d3 d4 d6 d7"),
            Text("A threat can have a gap. Block it."),
            goal=LessonGoal.DEFEND,
            lines="d5",
            praise=Text("A four with a gap is just as dangerous."),
        ),
        Find(
            black_to_play("b3 c4 d5 f7 h3", "d3 e3 f3 g3 a2"),
            Text("Both of you have a four. What now?"),
            pattern=wins_at_once,
            praise=Text("If you can win, there is no need to block."),
        ),
    ),
    Text("A four must be blocked at once, unless you can make five."),
)

_OPEN_FOUR = Lesson(
    "openfour",
    Text("The open four"),
    (
        Tell(
            white_to_play("c5 d5 e5 f5", "d4 e6 f3"),
            Text("A four with both ends free is an open four."),
            note=Text("White can block one end, and then you win at the other."),
            show="c5",
            you=Colour.BLACK,
        ),
        Play(
            black_to_play("d5 e5 f5", "d4 e6 f3"),
            Text("Make an open four, and then win."),
            goal=LessonGoal.WIN,
            lines="g5 h5 c5, c5 b5 g5",
            praise=Text("White could not block both ends."),
        ),
        Play(
            black_to_play("d4 e5 f6", "b2 d5 f4"),
            Text("Careful! Just one side has room for an open four."),
            goal=LessonGoal.WIN,
            lines="g7 h8 c3",
            praise=Text("You grew your line away from White’s stone."),
        ),
        Play(
            black_to_play("b7 c7 d7 g3 g4 g5", "a7 c6 d4 e5 f3 h6"),
            Text("You have two lines. Which can become an open four?"),
            goal=LessonGoal.WIN,
            lines="g6 g7 g2, g2 g1 g6",
            praise=Text("The other line was blocked at one end."),
        ),
    ),
    Text("An open four cannot be blocked. Make one if you can."),
)

_OPEN_THREE = Lesson(
    "openthree",
    Text("The open three"),
    (
        Find(
            black_to_play("d5 e5", "d4 f6"),
            Text("Make an open three: three in a line, with room at both ends."),
            pattern=makes(ThreatKind.OPEN_THREE),
            praise=Text("A dotted line marks an open three. Next it can become an open four."),
        ),
        Tell(
            black_to_play("d4 e6 g7", "d5 e5 f5"),
            Text("White’s open three must be blocked now."),
            note=Text("The triangles show the blocks. Once it is an open four, it is too late."),
            show="d5",
        ),
        Play(
            black_to_play("d4 e6 g7", "d5 e5 f5"),
            Text("Block the open three."),
            show="d5",
            goal=LessonGoal.DEFEND,
            lines="c5, g5",
            praise=Text("Blocked just in time."),
        ),
        Quiz(
            black_to_play("d4 e3 f6", "e4 e5 e6"),
            Text("Is White’s line an open three?"),
            choices=(YES, NO),
            right=NO,
            miss=Text("Look at both ends of the line."),
            praise=Text("Your stone at e3 closes it, so it can wait."),
        ),
        Play(
            black_to_play("d5 e4 f5 c7", "d4 e5 f6 g3"),
            BLOCK_THE_THREAT,
            goal=LessonGoal.DEFEND,
            lines="g7, c3",
            praise=Text("You spotted the open three."),
        ),
    ),
    Text("Block an open three before it becomes an open four."),
)

_GAPPED_THREE = Lesson(
    "gappedthree",
    Text("The three with a gap"),
    (
        Play(
            black_to_play("c5 d5 f5", "d4 e7 f6"),
            Text("An open three can have a gap. Fill it, and win."),
            show="c5",
            goal=LessonGoal.WIN,
            lines="e5 g5 b5",
            praise=Text("The gap turned it into an open four."),
        ),
        Tell(
            black_to_play("d4 f6 g3", "e3 e5 e6"),
            Text("White has an open three with a gap."),
            note=Text("You can block in the gap, or at either end."),
            show="e5",
        ),
        Play(
            black_to_play("d4 f6 g3", "e3 e5 e6"),
            Text("Block the open three."),
            show="e5",
            goal=LessonGoal.DEFEND,
            lines="e4, e2, e7",
            praise=Text("Now that line cannot become an open four."),
        ),
        Play(
            black_to_play("c5 d3 e7 h5", "c7 d6 f4 g6"),
            BLOCK_THE_THREAT,
            goal=LessonGoal.DEFEND,
            lines="e5, b8, g3",
            praise=Text("A gap on a diagonal is very easy to miss."),
        ),
    ),
    Text("A three with a gap is just as dangerous as a solid one."),
)

_WHICH_END = Lesson(
    "whichend",
    Text("Which end to block"),
    (
        Tell(
            black_to_play("d2 d4 f6 g6 h5", "c3 c4 c5 d7 e7"),
            Text("An open three has two ends. Which should you block?"),
            note=Text("The other end stays free, so look at the white stones near it."),
            show="c4",
        ),
        Play(
            black_to_play("d2 d4 f6 g6 h5", "c3 c4 c5 d7 e7"),
            Text("Block the end that points at White’s other stones."),
            show="c4",
            goal=LessonGoal.DEFEND,
            lines="c6",
            praise=Text("You cut the three off from its friends."),
        ),
        Play(
            black_to_play("d5 f3 f6 g5 g6", "c6 c7 d4 e4 f4"),
            Text("Only one end is safe to block. Which?"),
            show="e4",
            goal=LessonGoal.DEFEND,
            lines="c4",
            praise=Text("White wanted that point for a fork."),
        ),
        Play(
            black_to_play("c6 c7 d3 e5 e7 g7", "d7 e6 f5 f8 g2 g3"),
            Text("Find the open three, and block it at the safe end."),
            goal=LessonGoal.DEFEND,
            lines="g4",
            praise=Text("One stone blocked two lines."),
        ),
    ),
    Text("Block on the side where the other player has more stones."),
)

CHAPTER = Chapter(
    Text("Five in a row"), (_FIVE, _FOUR, _OPEN_FOUR, _OPEN_THREE, _GAPPED_THREE, _WHICH_END)
)
