"""Planning: what to do on the full board while nothing is forced."""

from functools import partial

from inarow.game import GOMOKU, Colour
from inarow.game.threats import ThreatKind
from inarow.lessons.common import BLACK, FIND_THE_WIN, NO, WHERE_LINES_MEET, WHITE, YES
from inarow.lessons.model import (
    Chapter,
    Find,
    Lesson,
    LessonGoal,
    Play,
    Quiz,
    Tell,
    Text,
    points,
    position,
)
from inarow.lessons.patterns import (
    is_their_fork,
    makes,
    makes_open_twos,
    prepares_two_forks,
    spoils_open_twos,
)

_black_to_play = partial(position, GOMOKU)
_white_to_play = partial(position, GOMOKU, turn=Colour.WHITE)

_THREE_TWOS = Text("Make three open twos with one stone.")
_LINE_UP = Text("Find a point that lines up with three of your stones.")
_PREPARE = Text("Make no threat yet. Prepare two forks with one stone.")
_CROSS_YOUR_LINES = Text("Make new twos that cross the lines you already have.")
_OTHER_FORK = Text("White has stopped one fork. Win with the other.")
_HOLD = Text("Black is ready to attack. Find a move that holds.")
_ATTACK_OR_DEFEND = Text("Attack or defend? Look at both sides before you choose.")
_EVERY_MOVE_A_THREAT = Text("Make a threat with every move.")

_COUNTING_TWOS = Lesson(
    "countingtwos",
    Text("Count your twos"),
    (
        Tell(
            _black_to_play("h8 i8 i9", "g9 h7 j8"),
            Text("Black has two open twos, and White has none."),
            note=Text("Each one is a threat in store, so Black is ahead."),
            twos=True,
        ),
        Quiz(
            _white_to_play("e8 f6 g8 h5 h9", "f7 g6 h7 h8"),
            Text("Who has more open twos?"),
            choices=(BLACK, WHITE),
            right=WHITE,
            miss=Text("A two with a gap counts. A two that is blocked does not."),
            praise=Text("White has fewer stones, but more ways to attack."),
            twos=True,
        ),
        Find(
            _black_to_play("g7 h8 i9", "g10 h9 j10"),
            _THREE_TWOS,
            pattern=makes_open_twos(3),
            miss=_LINE_UP,
            praise=Text("Even a blocked line has stones that can work in other directions."),
            twos=True,
        ),
        Find(
            _black_to_play("f7 f8 f9 g10 h8", "f10 g9 h11 i8 i9"),
            _THREE_TWOS,
            pattern=makes_open_twos(3),
            miss=_LINE_UP,
            praise=Text("White has one move, and you have three new lines."),
            twos=True,
        ),
    ),
    Text("When nothing is forced, play the move that leaves you the most twos."),
)

_CROSSING_LINES = Lesson(
    "crossinglines",
    Text("Where lines cross"),
    (
        Tell(
            _black_to_play("h8 i7 j6 j7 j8 k5 k7 l6", "g7 g9 h6 i8 i9 j5 l4 l7"),
            Text("Follow each of your twos beyond its stones."),
            note=Text("Two of them cross at k6, so one stone there makes two threats."),
            show="k6",
        ),
        Play(
            _black_to_play("e8 e9 f9 g9 h8", "f7 f8 g6 h7 h9"),
            Text("Find where your lines cross, and win."),
            goal=LessonGoal.WIN,
            lines="e11 e10 f10 d12 i7",
            praise=Text("A crossing can lie well away from the stones."),
        ),
        Find(
            _black_to_play("e9 f8 g7 g10 h6 h8 i7 j9", "d10 g9 h9 i5 i8 i9 j5 j7"),
            Text("White’s lines cross too. Where could White make a fork?"),
            pattern=is_their_fork,
            places=False,
            miss=WHERE_LINES_MEET,
            praise=Text("Find their crossings early, while one stone can still spoil them."),
        ),
        Play(
            _black_to_play("e11 g8 g9 h8 h11 i7 j8 k9 m6", "f10 h6 h9 i8 i10 j6 j9 k8 l7"),
            Text("Find where your lines cross, and win."),
            goal=LessonGoal.WIN,
            lines="g11 f11 g10 g7 g12",
            praise=Text("On a crowded board, follow the open lines and ignore the rest."),
        ),
    ),
    Text("Look at the empty points where lines cross: yours first, then theirs."),
)

_QUIET_MOVE = Lesson(
    "quietmove",
    Text("The quiet move"),
    (
        Tell(
            _white_to_play("f7 f8 f9 f10 g8 g10", "f6 f11 h7 i7 i9"),
            Text("Black’s g10 makes no threat, but it prepares two forks."),
            note=Text("A threat tells White where to play. A quiet move leaves two problems."),
            show="e8 i10",
            you=Colour.BLACK,
        ),
        Find(
            _black_to_play("f12 g11 h8 h10 i9 i10", "e13 g7 g8 g10 h11 j8"),
            _PREPARE,
            pattern=prepares_two_forks,
            miss=_CROSS_YOUR_LINES,
            praise=Text("This stone prepares two forks, and it blocks White’s line too."),
            twos=True,
        ),
        Find(
            _black_to_play("e5 e7 e8 e9 e11 f7 f11 g6 g11 h8", "d9 d11 e6 e10 f8 g7 g9 g10 h9 i8"),
            _PREPARE,
            pattern=prepares_two_forks,
            miss=_CROSS_YOUR_LINES,
            praise=Text("Now there is a fork at d8 and another at h5."),
            twos=True,
        ),
        Play(
            _black_to_play(
                "e5 e7 e8 e9 e11 f7 f11 g5 g6 g11 h8", "d9 d11 e6 e10 f8 g7 g9 g10 h5 h9 i8"
            ),
            _OTHER_FORK,
            goal=LessonGoal.WIN,
            lines="d8 f6 f10 h12 c7",
            praise=Text("One stone could not guard both places."),
        ),
    ),
    Text("If your threats lead nowhere yet, keep them and add a stone first."),
)

_ROOM_TO_GROW = Lesson(
    "roomtogrow",
    Text("Room to grow"),
    (
        Quiz(
            _black_to_play("g8 h8 i8", "f8 h9 k8"),
            Text("Can Black’s three stones ever become five in this row?"),
            choices=(YES, NO),
            right=NO,
            miss=Text("Count the points between the white stones."),
            praise=Text("The line is dead, so neither side should spend a move on it."),
        ),
        Find(
            _black_to_play("f8 g8 h9 h10 i11 j11", "d8 f7 g9 i10 j8 k9"),
            Text("Two points look like a double three. Play the real one."),
            pattern=makes(ThreatKind.DOUBLE_THREE),
            miss=Text("An open three needs six points of room. Count them on each line."),
            praise=Text("Row 8 is too cramped, but these two lines have room."),
        ),
        Play(
            _black_to_play("g6 g7 g8 h7 i6", "g9 h10 i8 i9 j5"),
            Text("Build up to a four-three."),
            note=Text("Start at j7."),
            goal=LessonGoal.WIN,
            lines="j7 i7 g4 g5 h5 k8 f3",
            praise=Text("That plan needed the open space below your stones."),
        ),
        Play(
            _black_to_play("g3 g4 g5 h4 i3", "g6 h7 i5 i6 j2"),
            Text("The same stones stand near the edge. Find a plan that has room."),
            goal=LessonGoal.WIN,
            lines="h3 j3 f4 i4 e3 f3 h6 i7 d2",
            praise=Text("The edge blocks like a white stone, so you built sideways."),
        ),
    ),
    Text("Before you build a line, count its room. Grow towards open space."),
)

_DEFENDING_AS_WHITE = Lesson(
    "defendingaswhite",
    Text("Defending as White"),
    (
        Tell(
            _white_to_play("f8 g7 h8", "g10 h9"),
            Text("Black moves first, and so gets more twos first."),
            note=Text("White is behind in a race. Spoil Black’s twos before you build."),
            twos=True,
        ),
        Find(
            _white_to_play("g10 h8 h10 i7 i9", "g7 g9 h6 j8"),
            Text("Spoil two of Black’s open twos with one stone."),
            pattern=spoils_open_twos(2),
            miss=WHERE_LINES_MEET,
            praise=Text("A stone on the crossing does the work of two."),
            twos=True,
        ),
        Play(
            _white_to_play("g7 h7 h8 i7 j9 k8", "f7 g10 h6 i9 k7"),
            _HOLD,
            goal=LessonGoal.DEFEND,
            lines="i8",
            praise=Text("You took the point where Black wanted to make a fork."),
        ),
        Play(
            _white_to_play("h7 h8 i7 j6 j8 k5", "f6 g9 h6 i6 l4"),
            _HOLD,
            note=Text("The best block also makes twos of your own."),
            goal=LessonGoal.DEFEND,
            lines="g7",
            praise=Text("You blocked a line and began two. That is how White takes over."),
            twos=True,
        ),
    ),
    Text("As White, block early, and choose the block that builds something."),
)

_WHEN_TO_STOP = Lesson(
    "whentostop",
    Text("When to stop attacking"),
    (
        Quiz(
            _black_to_play("e6 e7 f8 f9 g6 h8", "f7 g7 g8 g9 i7 i8"),
            Text("You can make an open three at f6. Is there time for it?"),
            choices=(YES, NO),
            right=NO,
            miss=Text("Look at what White can do with fours and threes."),
            praise=Text("White’s attack is faster. Every threat that you can make loses."),
        ),
        Play(
            _black_to_play("e6 e7 f8 f9 g6 h8", "f7 g7 g8 g9 i7 i8"),
            Text("Keep your threats for later, and spoil White’s plan."),
            goal=LessonGoal.DEFEND,
            lines="h9",
            praise=Text("White needed that point, and your twos are still there."),
            twos=True,
        ),
        Play(
            _black_to_play("f8 f10 g7 h8 i6 k7 k9", "f11 h6 h10 i7 i8 i9 j8"),
            _ATTACK_OR_DEFEND,
            goal=LessonGoal.DEFEND,
            lines="g11",
            praise=Text("Your threats would have run out, with White’s attack still waiting."),
        ),
        Play(
            _white_to_play("g4 g7 h6 h7 h8 i9 j4 j10", "f6 f8 g6 h9 i7 j8 k11"),
            _ATTACK_OR_DEFEND,
            goal=LessonGoal.DEFEND,
            lines="h4",
            praise=Text("One calm block, and your own attack can come later."),
        ),
    ),
    Text("If you cannot see an attack through to the end, check your defence first."),
)

_LONG_WIN = Lesson(
    "longwin",
    Text("Reading a long win"),
    (
        Tell(
            _black_to_play("h8 i7 j6 j7 j8 k7", "g7 g9 h6 i8 j5 l7").extend(points("l6 i9 k6 m6")),
            Text("Read backwards: choose a fork, and see which stone it lacks."),
            note=Text("The fork at k5 lacked k6. Moves 1 and 3 got it there with threats."),
            show="k5",
        ),
        Play(
            _black_to_play("g5 h5 h6 h7 h8 i7", "g10 h4 h9 i10 j8 j9"),
            Text("Two threats, and then a fork. See all three before you move."),
            goal=LessonGoal.WIN,
            lines="f5 i5 g7 j7 e5 d5 f6 i9 d4",
            praise=Text("A threat leaves few answers, so you can read a long way."),
        ),
        Play(
            _black_to_play("f10 g9 g10 h8 h10", "e11 f7 f8 g7 i10"),
            FIND_THE_WIN,
            note=_EVERY_MOVE_A_THREAT,
            goal=LessonGoal.WIN,
            lines="g11 g12 e9 d8 h12 i13 h9 h11 f9 d9 i9",
            praise=Text("Each threat prepared the next one."),
        ),
        Play(
            _black_to_play("e7 f8 g7 g9 h6 h7 h8", "f6 f9 g8 h9 h10 i5 i7"),
            FIND_THE_WIN,
            note=Text("Read the fours first: each has just one answer."),
            goal=LessonGoal.WIN,
            lines="d6 c5 e9 d10 f7 d7 e8 e10 h5 h4 g6 i4 d9",
            praise=Text("You kept the initiative to the very end."),
        ),
    ),
    Text("Find the last fork first, and then the threats that lead to it."),
)

_WHOLE_GAME = Lesson(
    "wholegame",
    Text("Guess the moves"),
    (
        Tell(
            _black_to_play().extend(points("h8 i9 j8 g7")),
            Text("A game has begun. Guess Black’s moves from here to the end."),
            note=Text("Black has an open two already. White has none."),
            twos=True,
        ),
        Play(
            _black_to_play("h8 j8", "g7 i9"),
            Text("Nothing is forced. What would you play?"),
            goal=LessonGoal.LEAD,
            lines="h6",
            praise=Text("The triangle gives Black three open twos."),
            twos=True,
        ),
        Play(
            _black_to_play("h6 h8 j8", "g7 g8 i9"),
            Text("White blocked a two at g8. What now?"),
            goal=LessonGoal.LEAD,
            lines="i7",
            praise=Text("This open three is worth playing, because it leaves a new two behind."),
            twos=True,
        ),
        Play(
            _black_to_play("h6 h8 i7 j8", "g5 g7 g8 i9"),
            Text("White blocked at g5. Look before you go on."),
            goal=LessonGoal.LEAD,
            lines="g6",
            praise=Text("White’s block made an open three. This answer also prepares a fork."),
        ),
        Play(
            _black_to_play("g6 h6 h8 i7 j8", "g5 g7 g8 i9 j6"),
            Text("White took the fork’s point at j6. Keep the initiative."),
            goal=LessonGoal.LEAD,
            lines="h7",
            praise=Text("An open three, and a stone where several of your lines cross."),
            twos=True,
        ),
        Play(
            _black_to_play("g6 h6 h7 h8 i7 j8", "g5 g7 g8 h5 i9 j6"),
            Text("White blocked at h5. Now read it out, and win."),
            note=_EVERY_MOVE_A_THREAT,
            goal=LessonGoal.WIN,
            lines="i8 f5 h9 h10 k10 j9 k8 l8 k9 l10 k7 k6 k11",
            praise=Text("The twos from the first moves became the threats at the end."),
        ),
    ),
    Text("Build twos, make them cross, and attack once you can see the end."),
)

CHAPTER = Chapter(
    Text("Planning"),
    (
        _COUNTING_TWOS,
        _CROSSING_LINES,
        _QUIET_MOVE,
        _ROOM_TO_GROW,
        _DEFENDING_AS_WHITE,
        _WHEN_TO_STOP,
        _LONG_WIN,
        _WHOLE_GAME,
    ),
)
