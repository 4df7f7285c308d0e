"""A game with its variations, and the tools for looking into it."""

from dataclasses import dataclass, replace

from inarow.game import Colour, Game, Setup
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line, Tree
from inarow.messages.questions import FindWin, JudgeMove


@dataclass(frozen=True)
class Study:
    game: Game
    """The position on the board, which is in the tree."""
    tree: Tree
    names: tuple[str, str] = ("", "")
    """Black's and White's."""

    @classmethod
    def of(cls, game: Game) -> "Study":
        return cls(game, Tree.of(game.moves))

    @property
    def line(self) -> Line:
        """The one that going forward follows."""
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
        """Delete the last move on the board, and all that follows from it."""
        moves = self.game.moves
        return replace(self, tree=self.tree.without(moves)).at(moves[:-1]) if moves else self

    def turned(self, symmetry: Symmetry) -> "Study":
        tree = self.tree.mapped(lambda move: symmetry.apply_to_move(self.game.rules, move))
        return Study(symmetry.apply_to_game(self.game), tree, self.names)


@dataclass(frozen=True)
class Tools:
    live: bool = False
    asking_why: bool = False
    """Whether the next point chosen is asked about, and not played."""
    question: FindWin | JudgeMove | None = None
    draft: Setup | None = None
    """The position in the editor, while that is open."""
    brush: Colour = Colour.BLACK
