"""The opening rule, swaps and offers of the game that a study was made from."""

from typing import Final, NamedTuple

from inarow.game import Game, Rules
from inarow.game.actions import Decision, FifthOffer
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line
from inarow.messages.record import Record


class StudyOpening(NamedTuple):
    """It applies to a study's main line only while that begins with `moves`."""

    rule: Opening = Opening.FREE
    moves: Line = ()
    decisions: tuple[Decision, ...] = ()

    @classmethod
    def of(cls, record: Record) -> "StudyOpening":
        """The record has to be settled."""
        if record.opening is Opening.FREE:
            return FREE_OPENING
        game = Game(record.rules, record.tree.main_line(), record.start)
        length = Contest.checked(game, record.opening, record.decisions).opening_moves
        return cls(record.opening, game.moves[:length], record.decisions)

    def begins(self, line: Line) -> bool:
        return line[: len(self.moves)] == self.moves

    def turned(self, rules: Rules, symmetry: Symmetry) -> "StudyOpening":
        moves = tuple(symmetry.apply_to_move(rules, move) for move in self.moves)
        decisions = tuple(
            FifthOffer(symmetry.apply(rules, each.point)) if isinstance(each, FifthOffer) else each
            for each in self.decisions
        )
        return StudyOpening(self.rule, moves, decisions)


FREE_OPENING: Final = StudyOpening()
