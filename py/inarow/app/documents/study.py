"""A study: a tree of moves with its comments, and the position in it that is on the board."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from inarow.app.documents.seat import Names
from inarow.game import Game, Rules, Setup
from inarow.game.actions import Reason
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line, Tree
from inarow.messages.record import Record, Winner


class StudyEntry(NamedTuple):
    """What the list shows of a study, which can be read without its tree."""

    id: str
    rules: Rules
    names: Names
    date: str
    size: int
    changed: float
    kept: bool
    source: str


@dataclass(frozen=True)
class Study:
    id: str
    game: Game
    """The position on the board, which is in the tree."""
    tree: Tree
    names: Names = ("", "")
    """The names of Black and White."""
    date: str = ""
    winner: Winner = Winner.UNKNOWN
    reason: Reason = Reason.RECORDED
    kept: bool = False
    """Whether the list shows it. A study is listed once it has been imported or edited."""
    changed: float = 0
    source: str = ""
    """The id of the game or puzzle that it analyses, if there is one."""
    draft: Setup | None = None
    """The position that is being set up in the editor."""

    @classmethod
    def of(cls, record: Record, shown: Game, source: str = "") -> "Study":
        """Make a study that has no id yet. `shown` has to be a position in the record."""
        facts = record.names, record.date, record.winner, record.reason
        return cls("", shown, record.tree, *facts, source=source)

    @classmethod
    def of_game(cls, game: Game, source: str = "") -> "Study":
        return cls("", game, Tree.of(game.moves), source=source)

    @property
    def record(self) -> Record:
        facts = self.names, self.date, self.winner, self.reason
        return Record(self.game.rules, self.tree, self.game.start, *facts)

    @property
    def entry(self) -> StudyEntry:
        facts = self.names, self.date, len(self.tree), self.changed, self.kept, self.source
        return StudyEntry(self.id, self.game.rules, *facts)

    @property
    def line(self) -> Line:
        """The moves on the board, and those that going forward would play."""
        ahead = () if self.game.outcome else self.tree.main_line(self.tree.find(self.game.moves))
        return self.game.moves + ahead

    @property
    def comment(self) -> str:
        return self.tree.comments.get(self.tree.find(self.game.moves), "")

    def at(self, moves: Line) -> "Study":
        """Go to these moves, which lengthen a line or begin a variation if they are new.

        A variation from a file may run on past the end of its game, which is as far as this goes.
        """
        game = self.game.rewind(0)
        for move in moves:
            game = game if game.outcome else game.play(move)
        return replace(self, game=game, tree=self.tree.with_line(game.moves))

    def cut(self) -> "Study":
        """Delete the last move on the board, and all that follows from it.

        The result belongs to the main line, so it goes if a part of that line does.
        """
        moves = self.game.moves
        study = replace(self, tree=self.tree.without(moves)).at(moves[:-1])
        if self.tree.main_line()[: len(moves)] == moves:
            return replace(study, winner=Winner.UNKNOWN, reason=Reason.RECORDED)
        return study

    def turned(self, symmetry: Symmetry) -> "Study":
        """Rotate or mirror every line. The moves then no longer match those of the source."""
        tree = self.tree.mapped(lambda move: symmetry.apply_to_move(self.game.rules, move))
        return replace(self, game=symmetry.apply_to_game(self.game), tree=tree, source="")
