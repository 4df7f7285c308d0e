"""What a lesson is made of. A lesson is a few *steps*, and each step has one position."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TypeAlias

from inarow.game import Colour, Game, Point, Rules, Setup
from inarow.messages.results import CLEAR_LEAD, ProvenResult, Verdict
from inarow.words.catalogue import gettext

Pattern: TypeAlias = Callable[[Game, Point], bool]
"""Says whether a free point is one that an exercise asks for."""


@dataclass(frozen=True)
class Text:
    """A message of the catalogue, which `str` translates into the language of the moment."""

    english: str

    def __str__(self) -> str:
        return gettext(self.english)


def points(names: str) -> tuple[Point, ...]:
    return tuple(map(Point.parse, names.split()))


def position(rules: Rules, black: str = "", white: str = "", turn: Colour = Colour.BLACK) -> Game:
    return Game(rules, start=Setup(frozenset(points(black)), frozenset(points(white)), turn))


@dataclass(frozen=True)
class LessonStep:
    game: Game
    headline: Text
    _: KW_ONLY
    note: Text | None = None
    """A second sentence, in smaller type."""
    show: str = ""
    """The points to draw on: a stone shows its threats, and a free point its fork or foul."""
    twos: bool = False
    """Whether the open twos are drawn. An exercise shows them once it is solved."""
    you: Colour | None = None
    """The learner's colour, if it is not the side to move."""


@dataclass(frozen=True)
class Tell(LessonStep):
    """A position to look at. If its game has moves, they are numbered."""


@dataclass(frozen=True, kw_only=True)
class Exercise(LessonStep):
    praise: Text
    """What the learner reads once it is solved."""


@dataclass(frozen=True, kw_only=True)
class Find(Exercise):
    """One point to find. The referee accepts every point that fits the pattern."""

    pattern: Pattern
    miss: Text | None = None
    """What a wrong point lacks. By default the learner is told what it makes instead."""
    places: bool = True
    """Whether a stone is played there. Otherwise the point is only pointed at."""

    @cached_property
    def answers(self) -> tuple[Point, ...]:
        free = (point for point in self.game.rules.points() if point not in self.game.stones)
        return tuple(point for point in free if self.pattern(self.game, point))

    @cached_property
    def plainest_answer(self) -> Point:
        """The answer that lies nearest to a stone of the side to move, and then to the centre."""
        game = self.game
        own = [point for point, colour in game.stones.items() if colour is game.turn]

        def remoteness(point: Point) -> tuple[float, float]:
            nearest = min((math.dist(point, stone) for stone in own), default=0)
            return nearest, math.dist(point, game.rules.centre)

        return min(self.answers, key=remoteness)


class LessonGoal(Enum):
    WIN = auto()
    """Play on until the game is won."""
    DEFEND = auto()
    """Play moves that hold, until the other side has no open three left."""
    DRAW = auto()
    """Play on to the end of the game without losing it."""
    LEAD = auto()
    """Guess one move of a game. Any move that keeps a clear lead is accepted."""


@dataclass(frozen=True, kw_only=True)
class Play(Exercise):
    """A position to play out. A move that is in none of its lines goes to the judge."""

    goal: LessonGoal
    lines: str
    """Model solutions with the replies, separated by commas. The first is the one to show."""

    @cached_property
    def solutions(self) -> tuple[tuple[Point, ...], ...]:
        return tuple(map(points, self.lines.split(",")))

    def continuation(self, game: Game) -> tuple[Point, ...] | None:
        """Return the rest of the first model solution that `game` follows, if it follows one."""
        length = len(game.moves)
        return next((line[length:] for line in self.solutions if line[:length] == game.moves), None)

    def accepts(self, verdict: Verdict) -> bool:
        if self.goal is LessonGoal.WIN:
            return verdict.result is ProvenResult.WIN
        return verdict.chance >= CLEAR_LEAD if self.goal is LessonGoal.LEAD else verdict.holds

    def is_solved_as_taught(self, game: Game) -> bool:
        """Whether the praise fits this solution. The last two moves of the learner may differ."""
        length = 1 if self.goal is LessonGoal.DRAW else max(1, len(game.moves) - 3)
        return self.continuation(game.rewind(length)) is not None


@dataclass(frozen=True, kw_only=True)
class Quiz(Exercise):
    """A question with two answers to choose from."""

    choices: tuple[Text, Text]
    right: Text
    miss: Text
    reveal: str = ""
    """The points to draw on once an answer has been chosen."""


@dataclass(frozen=True)
class Lesson:
    id: str
    """Links and profiles hold it, so it never changes."""
    name: Text
    steps: tuple[LessonStep, ...]
    summary: Text
    """The one sentence to remember."""

    @property
    def title(self) -> str:
        return str(self.name)

    @property
    def rules(self) -> Rules:
        return self.steps[-1].game.rules


@dataclass(frozen=True)
class Chapter:
    name: Text
    lessons: tuple[Lesson, ...]

    @property
    def title(self) -> str:
        return str(self.name)
