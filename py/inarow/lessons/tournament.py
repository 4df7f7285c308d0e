"""The rules that tournaments use to make the game fair: Swap2, exactly five, and Renju."""

from functools import partial

from inarow.game import Colour, Rule, Rules
from inarow.lessons.common import BLACK, FIND_THE_WIN, NO, WHITE, YES, black_to_play, white_to_play
from inarow.lessons.model import Chapter, Find, Lesson, LessonGoal, Play, Quiz, Tell, Text, position
from inarow.lessons.patterns import is_foul, wins_at_once

_standard = partial(position, Rules(9, 9, 5, Rule.STANDARD))
_renju = partial(position, Rules(9, 9, 5, Rule.RENJU))
_renju_as_white = partial(_renju, turn=Colour.WHITE)

_WHICH_COLOUR = Text("White moves next. Which colour would you take?")
_FIND_THE_FOUL = Text("Find the point that is forbidden for Black.")
_MAY_BLACK_PLAY = Text("May Black play at e5?")

_SWAP2 = Lesson(
    "swap2",
    Text("A fair start: Swap2"),
    (
        Play(
            black_to_play("c3 c4 d5 e5", "g7 g6 f8 e8"),
            Text("Both sides have the same shape, but Black moves first."),
            note=FIND_THE_WIN,
            goal=LessonGoal.WIN,
            lines="c5 c6 f5 g5 b5",
            praise=Text("Being one move ahead is a big advantage."),
        ),
        Tell(
            white_to_play("e5 f4", "b8"),
            Text("Swap2 makes it fair. One player places three stones."),
            note=Text("Two are black and one is white. The other player picks a colour."),
        ),
        Quiz(
            white_to_play("e5 f4", "a9"),
            _WHICH_COLOUR,
            choices=(BLACK, WHITE),
            right=BLACK,
            miss=Text("Whose stones have more room to make lines?"),
            praise=Text("Black has the centre, and White is stuck in a corner."),
        ),
        Quiz(
            white_to_play("a1 i8", "e5"),
            _WHICH_COLOUR,
            choices=(BLACK, WHITE),
            right=WHITE,
            miss=Text("Whose stones have more room to make lines?"),
            praise=Text("So whoever places the stones had better make them even."),
        ),
        Tell(
            white_to_play("c7 f4 g7", "e5 d3"),
            Text("Not sure which colour to take? Add two more stones."),
            note=Text("Add one of each colour, and the first player has to choose."),
        ),
    ),
    Text("One player sets up and the other chooses, so an unfair start does not pay."),
)

_EXACTLY_FIVE = Lesson(
    "exactlyfive",
    Text("Exactly five"),
    (
        Quiz(
            _standard("b5 c5 d5 f5 g5", "c4 d6 e3 f6 g3"),
            Text("The Standard rule asks for exactly five. Does e5 win?"),
            choices=(YES, NO),
            right=NO,
            miss=Text("Count the stones that would be in the row."),
            praise=Text("That would be six. It is allowed, but it does not win."),
        ),
        Find(
            _standard("b7 c7 d7 f7 g7 c3 c4 c5", "c2 d5 e6 f4 g6 e3 b5 h4"),
            Text("Make exactly five."),
            pattern=wins_at_once,
            praise=Text("Five, and not one more."),
        ),
        Play(
            _standard("c5 d5 e5 h5", "d4 e6 f3 g7"),
            Text("Make an open four that cannot turn into six."),
            goal=LessonGoal.WIN,
            lines="b5 f5 a5",
            praise=Text("You kept away from your stone at h5."),
        ),
        Play(
            _standard("b2 c6 d3 e5 f7 g6 h3 f2 h6", "b8 c8 d8 f8 g8 c4 d4 e4 g4"),
            Text("Only one of White’s lines can make five. Block it."),
            goal=LessonGoal.DEFEND,
            lines="f4",
            praise=Text("The other line would be six."),
        ),
    ),
    Text("Under the Standard rule, six in a row wins for nobody."),
)

_FOULS = Lesson(
    "fouls",
    Text("Renju’s fouls"),
    (
        Tell(
            _renju("c5 d5 e3 e4", "c3 d7 f4 g6"),
            Text("In Renju, Black may not make a double three."),
            note=Text("A stone at e5 would be a foul, and a foul loses. White has no such limits."),
            show="e5",
        ),
        Find(
            _renju("c6 d6 e6 g3 g4 g5", "b6 g2 d4 e5 f7 c4"),
            Text("Two fours at once are a foul too."),
            note=_FIND_THE_FOUL,
            pattern=is_foul,
            places=False,
            miss=Text("Look for the point where Black’s two lines meet."),
            praise=Text("That would be a double four."),
        ),
        Find(
            _renju("b5 c5 d5 f5 g5", "c4 d6 e3 f6 g3"),
            Text("A line of six or more is a foul too."),
            note=_FIND_THE_FOUL,
            pattern=is_foul,
            places=False,
            miss=Text("Count the stones that would be in the row."),
            praise=Text("Such a line is called an overline."),
        ),
        Play(
            _renju("c5 d5 e5 f3 f4", "b5 c7 d4 e3 g7"),
            Text("The four-three is the one fork that Black may make."),
            note=FIND_THE_WIN,
            goal=LessonGoal.WIN,
            lines="f5 g5 f6 f7 f2",
            praise=Text("That is how Black attacks in Renju."),
        ),
        Quiz(
            _renju("a5 b5 c5 d5 e3 e4 f6 g7", "b3 c7 d2 d7 f3 g5 h4 h6"),
            _MAY_BLACK_PLAY,
            note=Text("It makes two open threes, and something more."),
            choices=(YES, NO),
            right=YES,
            reveal="d5",
            miss=Text("Count the stones that would be in the row."),
            praise=Text("Exactly five wins, whatever else the move makes."),
        ),
    ),
    Text("Black may not make a double three, a double four or an overline."),
)

_FALSE_THREE = Lesson(
    "falsethree",
    Text("False threes"),
    (
        Tell(
            _renju("c5 d5 e3 e4", "a5 g5 d7 f2"),
            Text("A three that cannot become an open four is false."),
            note=Text("Row 5 has no room for one, so e5 is no foul."),
            show="e5",
        ),
        Quiz(
            _renju("e6 e7 c3 d4", "e3 c6 g4 f8"),
            _MAY_BLACK_PLAY,
            choices=(YES, NO),
            right=NO,
            reveal="e5",
            miss=Text("See whether each three could become an open four."),
            praise=Text("Both threes are real, so it is a foul."),
        ),
        Quiz(
            _renju("d4 f6 d5 f5", "b2 h8 e7 f3"),
            _MAY_BLACK_PLAY,
            choices=(YES, NO),
            right=YES,
            reveal="e5",
            miss=Text("See whether each three could become an open four."),
            praise=Text("The three on the diagonal is false: it has no room."),
        ),
        Quiz(
            _renju("a5 d5 f5 i5 e3 e4", "c3 c7 d6 f7 g3 g6"),
            _MAY_BLACK_PLAY,
            note=Text("Look at the stones on the edges."),
            choices=(YES, NO),
            right=YES,
            reveal="e5",
            miss=Text("See whether each three could become an open four."),
            praise=Text("The three in row 5 is false: one end of its four would make six."),
        ),
    ),
    Text("A double three is a foul if both threes are real."),
)

_FORCING_A_FOUL = Lesson(
    "forcingafoul",
    Text("Force a foul"),
    (
        Tell(
            _renju_as_white("b2 c5 d5 e3 e4", "c3 d4 f6 g4"),
            Text("You are White. For Black, e5 is a foul."),
            note=Text("Black may not play there, not even to block."),
            show="e5",
        ),
        Play(
            _renju_as_white("b2 c5 d5 e3 e4", "c3 d4 f6 g4"),
            Text("Make a four that can only be blocked at e5."),
            show="e5",
            goal=LessonGoal.WIN,
            lines="g7 e5",
            praise=Text("Black had to block, and the block was a foul."),
        ),
        Play(
            _renju_as_white("c3 e4 e6 e7 f5 f6", "c6 f4 g3 g4 g7"),
            Text("Find Black’s forbidden point, and aim a four at it."),
            goal=LessonGoal.WIN,
            lines="g5 g6",
            praise=Text("You turned Black’s own stones into a trap."),
        ),
        Play(
            _renju_as_white("c5 d4 e4 e6 h8", "b4 f3 g3 g8"),
            Text("First an open three, then the trap."),
            show="e3",
            goal=LessonGoal.WIN,
            lines="d3 c3 h3 e3",
            praise=Text("That is how White attacks in Renju."),
        ),
    ),
    Text("As White, look for Black’s forbidden points, and aim your lines at them."),
)

CHAPTER = Chapter(
    Text("Tournament rules"), (_SWAP2, _EXACTLY_FIVE, _FOULS, _FALSE_THREE, _FORCING_A_FOUL)
)
