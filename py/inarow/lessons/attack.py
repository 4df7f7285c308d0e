"""Gomoku's forks, and the chains of threats that lead to them."""

from inarow.game import Colour
from inarow.game.threats import ThreatKind
from inarow.lessons.common import FIND_THE_WIN, NO, YES, black_to_play, white_to_play
from inarow.lessons.model import Chapter, Find, Lesson, LessonGoal, Play, Quiz, Tell, Text
from inarow.lessons.patterns import is_centre, makes, makes_open_twos

_DOUBLE_THREE = Lesson(
    "doublethree",
    Text("The double three"),
    (
        Tell(
            black_to_play("c5 d5 e3 e4", "c3 d7 f4 g6"),
            Text("A stone on the star makes two open threes at once."),
            note=Text("This fork is called a double three."),
            show="e5",
        ),
        Play(
            black_to_play("c5 d5 e3 e4", "c3 d7 f4 g6"),
            Text("Play the double three, and then win."),
            note=Text("White will block one three. Use the other."),
            show="e5",
            goal=LessonGoal.WIN,
            lines="e5 f5 e6 e7 e2",
            praise=Text("White could not block both lines."),
        ),
        Find(
            black_to_play("d4 e5 f4 f5", "c5 d6 e3 g4"),
            Text("Find the point that makes a double three."),
            pattern=makes(ThreatKind.DOUBLE_THREE),
            praise=Text("That is where two of your lines meet."),
        ),
        Play(
            black_to_play("c4 d4 f5 f7", "c6 d3 e6 g5"),
            Text("Threes with gaps count too. Find the win."),
            goal=LessonGoal.WIN,
            lines="f4 e4 f6 f8 f3",
            praise=Text("A double three with gaps is hard to see coming."),
        ),
    ),
    Text("Look for a point where two of your lines meet."),
)

_FOUR_THREE = Lesson(
    "fourthree",
    Text("The four-three"),
    (
        Tell(
            black_to_play("c5 d5 e5 f3 f4", "b5 c7 d4 e3 g7"),
            Text("A stone on the star makes a four and an open three."),
            note=Text("This fork is called a four-three."),
            show="f5",
        ),
        Play(
            black_to_play("c5 d5 e5 f3 f4", "b5 c7 d4 e3 g7"),
            Text("Play the four-three, and then win."),
            note=Text("White must block the four, so your three is left free."),
            show="f5",
            goal=LessonGoal.WIN,
            lines="f5 g5 f6 f7 f2",
            praise=Text("White never had a choice."),
        ),
        Play(
            black_to_play("c3 d4 e5 d6 e6", "b2 h3 h4 h5 d5"),
            Text("White has an open three, but you can be faster."),
            show="h4",
            goal=LessonGoal.WIN,
            lines="f6 g7 c6 b6 g6",
            praise=Text("Your four-three left White no time."),
        ),
        Play(
            black_to_play("d3 d4 d6 e6 g4", "c4 d2 e5 f3 g7"),
            Text("Threes with gaps count too. Find the win."),
            goal=LessonGoal.WIN,
            lines="d7 d5 f5 h3 c8",
            praise=Text("Even a four-three with gaps leaves White no time."),
        ),
    ),
    Text("A four-three is faster than a double three: its four must be blocked."),
)

_DOUBLE_FOUR = Lesson(
    "doublefour",
    Text("The double four"),
    (
        Play(
            black_to_play("c6 d6 e6 g3 g4 g5", "b6 g2 d4 e5 f7 c4"),
            Text("Make two fours at once, and then win."),
            note=Text("A star marks the point where your two lines meet."),
            show="g6",
            goal=LessonGoal.WIN,
            lines="g6 f6 g7",
            praise=Text("That fork is called a double four."),
        ),
        Play(
            black_to_play("c3 c7 d4 d7 f6 f7", "b2 b7 d5 e3 f4 g5"),
            Text("Now find a fork with no star."),
            goal=LessonGoal.WIN,
            lines="g7 e5 e7",
            praise=Text("White could not block both lines."),
        ),
        Play(
            black_to_play("b5 d5 f5 h5", "c4 d7 f6 g3"),
            Text("Can you make a double four on a single line?"),
            goal=LessonGoal.WIN,
            lines="e5 c5 g5",
            praise=Text("One line had two gaps, and White could fill just one."),
        ),
    ),
    Text("Even two blocked lines can win, if they meet."),
)

_FOURS = Lesson(
    "fours",
    Text("A chain of fours"),
    (
        Tell(
            white_to_play("c6 e3 e6 f4 f6 g6", "b8 d4 e7 f5 g7"),
            Text("When you make a four, you know what the reply will be."),
            note=Text("So you get a free stone, which can help to build a fork."),
            show="e6",
            you=Colour.BLACK,
        ),
        Play(
            black_to_play("c6 e3 f4 f6 g6", "b8 d4 e7 f5 g7"),
            Text("Win with one four after another."),
            note=Text("Start along row 6, and keep an eye on e3 and f4."),
            goal=LessonGoal.WIN,
            lines="e6 d6 h6 i6 g5 i7 d2",
            praise=Text("White had time for nothing but blocking."),
        ),
        Play(
            black_to_play("d4 e5 e7 f6 g3 g4", "b3 b4 c3 c5 c6 f4"),
            Text("White has an open three, but you can be faster."),
            note=Text("Make a four with every move."),
            show="c5",
            goal=LessonGoal.WIN,
            lines="g7 h8 g5 g6 h4 i3 d8",
            praise=Text("The first four set up a four-three."),
        ),
        Play(
            black_to_play("c3 e4 e5 e6 f5 g3 g8", "c2 c6 d5 e7 f4 f7 h5"),
            Text("Here is a longer chain. Start with a four."),
            goal=LessonGoal.WIN,
            lines="e3 e2 f3 d3 h3 i3 g4 i2 d7",
            praise=Text("Club players call this VCF: victory by continuous fours."),
        ),
    ),
    Text("Before a quiet move, see where your fours would lead."),
)

_THREATS = Lesson(
    "threats",
    Text("Threes and fours"),
    (
        Tell(
            white_to_play("d5 d6 e6 f5 f6", "c5 d4 d8 h7"),
            Text("An open three needs an answer, just as a four does."),
            note=Text("This one has a stone at e6, which also prepares a fork."),
            show="e6",
            you=Colour.BLACK,
        ),
        Play(
            black_to_play("d5 d6 f5 f6", "c5 d4 d8 h7"),
            Text("First an open three, then a fork."),
            note=Text("Try the gap in row 6."),
            goal=LessonGoal.WIN,
            lines="e6 c6 f7 f4 g8 c4 h9",
            praise=Text("Your first stone worked in several directions."),
        ),
        Play(
            black_to_play("c4 d5 f3 f6 g4", "b7 d8 e3 e5 g7"),
            Text("Build up to a four-three."),
            goal=LessonGoal.WIN,
            lines="e4 g2 f4 d4 f5 f7 f2",
            praise=Text("Each threat prepared the next one."),
        ),
        Play(
            black_to_play("c3 d7 f4 f6 g5", "b7 c2 d6 g4 h7"),
            FIND_THE_WIN,
            note=Text("Make a threat with every move."),
            goal=LessonGoal.WIN,
            lines="f5 f3 e5 h5 d4 b2 g7",
            praise=Text("Club players call this VCT: victory by continuous threats."),
        ),
    ),
    Text("Choose threats that leave a useful stone behind."),
)

_SAVE_FOURS = Lesson(
    "savefours",
    Text("Save your fours"),
    (
        Quiz(
            black_to_play("d5 e5 f5", "c5 d4 e6"),
            Text("You can make a four at g5. Could White block it?"),
            choices=(YES, NO),
            right=YES,
            miss=Text("Look at both ends of the line."),
            praise=Text("White blocks, and the line is used up. Keep it for a fork."),
        ),
        Play(
            black_to_play("d5 e3 e5 e7 h4 h6", "d6 d7 f3 f6 g3 h5"),
            Text("Do not play your four yet. Prepare it with an open three."),
            goal=LessonGoal.WIN,
            lines="f4 g5 e4 e6 g4 d4 i4",
            praise=Text("The four that you saved became half of a four-three."),
        ),
        Play(
            black_to_play("c5 d7 f2 f5 f6 g4", "c7 d3 d5 e6 g2 g7"),
            Text("First an open three, then a fork."),
            goal=LessonGoal.WIN,
            lines="d4 e3 f4 f3 e4 c4 h4",
            praise=Text("You played your four at just the right moment."),
        ),
    ),
    Text("Each four can be played just once. Wait until it helps."),
)

_SHAPE = Lesson(
    "shape",
    Text("A good start"),
    (
        Find(
            black_to_play(),
            Text("Start where your lines have the most room."),
            pattern=is_centre,
            miss=Text("Some of the lines from there run into the edge too soon."),
            praise=Text("No point has more room for lines than the centre."),
        ),
        Find(
            black_to_play("e5", "e6"),
            Text("Make an open two: two stones in a line, with room to grow."),
            pattern=makes_open_twos(1),
            miss=Text("Stay close to your stone, on a line that White does not block."),
            praise=Text("Every attack starts from an open two."),
        ),
        Find(
            black_to_play("e5 f6", "e6 d4"),
            Text("Now make two open twos with one stone."),
            pattern=makes_open_twos(2),
            miss=Text("Find a point that lines up with both stones, each in its own direction."),
            praise=Text("Small triangles give you many lines to build on."),
        ),
        Find(
            black_to_play("e5 f6 f4", "e6 d4 g3"),
            Text("Can you make three open twos at once?"),
            pattern=makes_open_twos(3),
            miss=Text("Find a point that lines up with all three of your stones."),
            praise=Text("The more your lines cross, the harder they are to block."),
        ),
    ),
    Text("Stay near the centre, and make each stone work in several lines."),
)

CHAPTER = Chapter(
    Text("Attack"),
    (_DOUBLE_THREE, _FOUR_THREE, _DOUBLE_FOUR, _SHAPE, _FOURS, _THREATS, _SAVE_FOURS),
)
