"""A game with its variations, and the tools for looking into it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from inarow.game import Colour, Game, Move, Setup
from inarow.game.symmetry import Symmetry
from inarow.messages.questions import FindWin, JudgeMove

Line: TypeAlias = tuple[Move, ...]


@dataclass(frozen=True)
class Study:
    game: Game
    """The position on the board, which lies on at least one of the lines."""
    lines: tuple[Line, ...]
    """Each from the start to an end. Where they part, the earliest is the main line."""

    @classmethod
    def of(cls, game: Game) -> "Study":
        return cls(game, (game.moves,))

    @property
    def line(self) -> Line:
        """The one that going forward follows."""
        return next(self.lines_through(self.game.moves))

    def lines_through(self, moves: Line) -> Iterator[Line]:
        return (line for line in self.lines if line[: len(moves)] == moves)

    def branches(self, moves: Line) -> list[Move]:
        """The moves that have been tried after these, the main one first."""
        longer = (line for line in self.lines_through(moves) if len(line) > len(moves))
        return list(dict.fromkeys(line[len(moves)] for line in longer))

    def at(self, moves: Line) -> "Study":
        """Go to these moves, which lengthen a line or begin a variation if they are new."""
        lines = self.lines
        if next(self.lines_through(moves), None) is None:
            lines = tuple(moves if moves[: len(line)] == line else line for line in lines)
            lines += () if moves in lines else (moves,)
        return Study(self.game.rewind(0).extend(moves), lines)

    def cut(self) -> "Study":
        """Delete the last move on the board, and all that follows from it."""
        doomed = list(self.lines_through(self.game.moves))
        rest = tuple(line for line in self.lines if line not in doomed)
        return replace(self, lines=rest).at(self.game.moves[:-1])

    def turned(self, symmetry: Symmetry) -> "Study":
        rules = self.game.rules
        lines = (tuple(symmetry.apply_to_move(rules, move) for move in line) for line in self.lines)
        return Study(symmetry.apply_to_game(self.game), tuple(lines))


@dataclass(frozen=True)
class Tools:
    live: bool = False
    asking_why: bool = False
    """Whether the next point chosen is asked about, and not played."""
    question: FindWin | JudgeMove | None = None
    draft: Setup | None = None
    """The position in the editor, while that is open."""
    brush: Colour = Colour.BLACK
