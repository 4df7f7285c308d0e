"""A game and the two seats at it."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TypeAlias

from inarow.game import Colour, Game, Move, Rules
from inarow.messages.opponent import Opponent

Names: TypeAlias = tuple[str, str]
"""By seat. An empty name stands for the default."""

Pairing: TypeAlias = tuple[Rules, Opponent]


class Seat(IntEnum):
    """A player keeps a seat, and a score, while the colours change."""

    HOME = 0
    AWAY = 1  # The computer's, when it plays.

    @property
    def other(self) -> "Seat":
        return Seat(1 - self)


@dataclass(frozen=True)
class Table:
    id: int
    """Tells this table from others when two tabs compare notes."""
    game: Game
    opponent: Opponent
    black: Seat = Seat.HOME
    undone: tuple[Move, ...] = ()
    """The moves that redo plays again, in order."""
    scored: bool = False
    """Whether the result counts: the last move was made here, and since the score was reset."""
    guests: Names | None = None
    """Names that came with a link. They last for this game only."""
    hints: int = 0
    undos: int = 0

    @property
    def pairing(self) -> Pairing:
        return self.game.rules, self.opponent

    @property
    def under_way(self) -> bool:
        return bool(self.game.stones or self.undone) and not self.game.outcome

    @property
    def computer_to_move(self) -> bool:
        return not self.game.outcome and not self._is_human(self.game.turn)

    @property
    def human_to_move(self) -> bool:
        return not self.game.outcome and self._is_human(self.game.turn)

    @property
    def can_undo(self) -> bool:
        return bool(self._human_turns())

    def seat_of(self, colour: Colour) -> Seat:
        return self.black if colour is Colour.BLACK else self.black.other

    def colour_of(self, seat: Seat) -> Colour:
        return Colour.BLACK if seat is self.black else Colour.WHITE

    def play(self, move: Move) -> "Table":
        return replace(self, game=self.game.play(move), undone=(), scored=True)

    def undo(self) -> "Table":
        """Go back to before the last move that a human made."""
        if not (turns := self._human_turns()):
            return self
        undone = self.game.moves[turns[-1] :] + self.undone
        return replace(self, game=self.game.rewind(turns[-1]), undone=undone, undos=self.undos + 1)

    def redo(self) -> "Table":
        """Go forward one move, and on through the computer's reply if it had made one."""
        if not self.undone:
            return self
        table = replace(self, game=self.game.play(self.undone[0]), undone=self.undone[1:])
        return table.redo() if table.computer_to_move else table

    def cleared(self) -> "Table":
        return Table(self.id, Game(self.game.rules), self.opponent, self.black)

    def swapped(self) -> "Table":
        return replace(self, black=self.black.other)

    def _is_human(self, colour: Colour) -> bool:
        return not self.opponent.is_computer or self.seat_of(colour) is Seat.HOME

    def _human_turns(self) -> list[int]:
        """Which of the last two moves were a human's. Colours alternate, so two is enough."""
        played = range(len(self.game.moves))
        return [index for index in played[-2:] if self._is_human(self.game.colour_of(index))]
