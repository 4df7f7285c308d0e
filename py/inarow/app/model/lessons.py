"""How far the player has got with a review, a puzzle, or a line that is being shown."""

from dataclasses import dataclass

from inarow.game import Game, Move, Point
from inarow.messages.findings import Moment, Verdict
from inarow.records.puzzles import Puzzle


@dataclass(frozen=True)
class Demo:
    """A line shown in numbered stones, which changes no game."""

    start: Game
    line: tuple[Move, ...]
    step: int

    @classmethod
    def whole(cls, start: Game, line: tuple[Move, ...]) -> "Demo":
        return cls(start, line, len(line))

    @property
    def game(self) -> Game:
        return self.start.extend(self.line[: self.step])


@dataclass(frozen=True)
class Reviewing:
    """Of the game at the table."""

    cancelled: bool = False
    position: int | None = None
    """The number of moves on the board, once the player has chosen a moment or a move."""
    moment: Moment | None = None
    trying: bool = False
    """Whether the player is back before the moment's mistake."""
    tried: Point | None = None


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    game: Game
    """The puzzle's position, and the moves accepted since."""
    tried: Point | None = None
    verdict: Verdict | None = None
    """On `tried`, if it was not accepted."""
    solved: bool = False
    given_up: bool = False
