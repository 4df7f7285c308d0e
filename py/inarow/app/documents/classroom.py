"""A class: its assignment, the bots that were handed in, and their results."""

from dataclasses import dataclass
from typing import NamedTuple

from inarow.game import Game, Point
from inarow.game.standings import PairedGame
from inarow.records.links.assignment import Assignment


class Student(NamedTuple):
    name: str
    """No two in a class have the same."""
    source: str


class Grade(NamedTuple):
    """How one student's bot did at one step."""

    name: str
    step: int
    passed: bool
    game: Game
    """The position that shows a failure."""
    right: tuple[Point, ...] = ()
    """If its last move was wrong, the moves that the goal allows."""
    reason: str = ""


class ClassEntry(NamedTuple):
    id: str
    title: str
    changed: float


@dataclass(frozen=True)
class Classroom:
    id: str
    assignment: Assignment
    students: tuple[Student, ...] = ()
    grades: tuple[Grade, ...] = ()
    games: tuple[PairedGame, ...] = ()
    """The games of the latest tournament."""
    changed: float = 0

    @property
    def entry(self) -> ClassEntry:
        return ClassEntry(self.id, self.assignment.title, self.changed)

    @property
    def names(self) -> list[str]:
        return [student.name for student in self.students]
