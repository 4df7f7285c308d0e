"""A study: a tree of moves with its comments, and the position in it that is on the board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from inarow.app.documents.seat import Names
from inarow.app.documents.study_opening import FREE_OPENING, StudyOpening
from inarow.game import Game, Move, Point, Rules, Setup
from inarow.game.actions import Reason
from inarow.game.annotations import Annotation
from inarow.game.comment_points import opening_codes, turned_comment
from inarow.game.notes import Comments, in_order
from inarow.game.symmetry import Symmetry
from inarow.game.transpositions import Occurrence, next_moves, occurrences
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
    title: str
    start: Setup
    line: Line
    """The main line, for a picture."""


@dataclass(frozen=True)
class Study:
    id: str
    game: Game
    """The position on the board. The tree has it, though perhaps in another order or turned."""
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
    title: str = ""
    opening: StudyOpening = FREE_OPENING
    event: str = ""

    @classmethod
    def of(cls, record: Record, shown: Game, source: str = "") -> "Study":
        """Make a study that has no id yet. `shown` has to be a position in the record."""
        facts = record.names, record.date, record.winner, record.reason
        study = cls("", shown, record.tree, *facts, source=source, event=record.event)
        return replace(study, opening=StudyOpening.of(record))

    @classmethod
    def of_game(cls, game: Game, source: str = "") -> "Study":
        return cls("", game, Tree.of(game.moves), source=source)

    @property
    def record(self) -> Record:
        facts = self.names, self.date, self.winner, self.reason
        record = Record(self.game.rules, self.tree, self.game.start, *facts, event=self.event)
        if not self.opening.begins(self.tree.main_line()):
            return record
        return replace(record, opening=self.opening.rule, decisions=self.opening.decisions)

    @property
    def entry(self) -> StudyEntry:
        facts = self.names, self.date, len(self.tree), self.changed, self.kept, self.source
        return StudyEntry(
            self.id, self.game.rules, *facts, self.title, self.game.start, self.tree.main_line()
        )

    @property
    def version(self) -> tuple[str, int, float]:
        """This changes whenever the tree does, and is far quicker to compare."""
        return self.tree.base, len(self.tree.edits), self.changed

    @cached_property
    def occurrences(self) -> list[Occurrence]:
        """Each place where the tree has the position. New moves and notes go to the first."""
        return occurrences(self.tree, self.game)

    @property
    def is_transposed(self) -> bool:
        """Whether the tree has the position only in another order of moves, or turned."""
        return tuple(map(self.tree.move, self.occurrences[0].path[1:])) != self.game.moves

    @cached_property
    def next_moves(self) -> list[Move]:
        return [] if self.game.outcome else next_moves(self.tree, self.game, self.occurrences)

    @property
    def line(self) -> Line:
        """The moves on the board, and those that going forward would play."""
        for found in () if self.game.outcome else self.occurrences:
            if ahead := self.tree.main_line(found.node):
                back = found.symmetry.inverse
                return (*self.game.moves, *(back.apply_to_move(self.game.rules, m) for m in ahead))
        return self.game.moves

    @property
    def comments(self) -> list[str]:
        """The different comments on the position, with their points as they lie on the board."""
        return list(dict.fromkeys(filter(None, map(self._comment_at, self.occurrences))))

    @property
    def annotations(self) -> tuple[Annotation, ...]:
        return in_order(
            each._replace(point=found.symmetry.inverse.apply(self.game.rules, each.point))
            for found in self.occurrences
            for each in self.tree.annotations.get(found.node, ())
            if self.game.rules.on_board(each.point)
        )

    def at(self, moves: Line) -> "Study":
        """Go to these moves. If the tree lacks their position, they become a line of it.

        A variation from a file may run on past the end of its game, which is as far as this goes.
        """
        game = self.game.rewind(0)
        for move in moves:
            game = game if game.outcome else game.play(move)
        study = replace(self, game=game)
        return study if study.occurrences else replace(study, tree=self.tree.with_line(game.moves))

    def has_next(self, move: Move) -> bool:
        """Whether the move reaches the position that a stored one does, or its mirror image."""
        if move in self.next_moves:
            return True
        parents = {found.node for found in self.occurrences}
        after = occurrences(self.tree, self.game.play(move)) if self.next_moves else ()
        return any(found.path[-2] in parents for found in after)

    def play(self, moves: Line) -> "Study":
        """Play on from the board. The tree gets the first move that it lacks, and all after it."""
        study = self
        while moves and study.has_next(moves[0]):
            study, moves = replace(study, game=study.game.play(moves[0])), moves[1:]
        if not moves:
            return study
        path, symmetry = study.occurrences[0]
        line = tuple(symmetry.apply_to_move(self.game.rules, move) for move in moves)
        return replace(study, game=study.game.extend(moves), tree=self.tree.with_line(line, path))

    def cut(self) -> "Study":
        """Delete the last move on the board, and all that follows from it."""
        tree = self.tree.without(self.occurrences[0].path)
        return self.with_tree(tree).at(self.game.moves[:-1])

    def fork(self) -> tuple[list[int], int]:
        """Return the variations at the last fork of the board's line, and that line's rank."""
        path = self.occurrences[0].path
        for parent, node in zip(path[-2::-1], path[::-1], strict=False):
            if len(variations := list(self.tree.children(parent))) > 1:
                return variations, variations.index(node)
        return [], 0

    def reordered(self, *, up: bool) -> "Study":
        """Move the board's variation up or down by one place."""
        variations, rank = self.fork()
        return self.with_tree(self.tree.with_next_first(variations[rank - up]))

    def with_tree(self, tree: Tree) -> "Study":
        """The result belongs to the main line, so it goes if a part of that line does."""
        line = self.tree.main_line()
        if tree.main_line()[: len(line)] == line:
            return replace(self, tree=tree)
        return replace(self, tree=tree, winner=Winner.UNKNOWN, reason=Reason.RECORDED)

    def with_comment(self, text: str, old: str = "") -> "Study":
        """Replace the position's comment `old`. If it has no such comment, add to what it has."""
        tree, first = self.tree, self.occurrences[0]
        # Points may come back from the tree in another letter case than they were typed in.
        places = [
            found
            for found in self.occurrences
            if self._comment_at(found) == old
            or tree.comments.get(found.node) == self._turned(old, found.symmetry)
        ]
        if not places:
            places, text = [first], f"{self._comment_at(first)}\n{text}".strip()
        for found in places if old else places[:1]:
            tree = tree.with_notes(found.node, comment=self._turned(text, found.symmetry))
        return replace(self, tree=tree)

    def with_annotations(self, point: Point, annotations: Iterable[Annotation]) -> "Study":
        """Replace the labels and marks on one point."""
        tree = self.tree
        for found in self.occurrences:
            stored = found.symmetry.apply(self.game.rules, point)
            others = [each for each in tree.annotations.get(found.node, ()) if each.point != stored]
            new = [each._replace(point=stored) for each in annotations]
            tree, annotations = tree.with_notes(found.node, annotations=others + new), ()
        return replace(self, tree=tree)

    def turned(self, symmetry: Symmetry) -> "Study":
        """Rotate or mirror every line and note. They then no longer match those of the source."""
        comments = Comments.of(self.tree.comments).mapped(lambda text: self._turned(text, symmetry))
        tree = self.tree.mapped(lambda move: symmetry.apply_to_move(self.game.rules, move))
        tree = replace(tree, comments=comments)
        game, opening = (
            symmetry.apply_to_game(self.game),
            self.opening.turned(self.game.rules, symmetry),
        )
        return replace(self, game=game, tree=tree, opening=opening, source="")

    def _comment_at(self, found: Occurrence) -> str:
        return self._turned(self.tree.comments.get(found.node, ""), found.symmetry.inverse)

    def _turned(self, comment: str, symmetry: Symmetry) -> str:
        if not (comment and any(symmetry)):
            return comment
        return turned_comment(comment, self.game.rules, symmetry, self._opening_codes)

    @cached_property
    def _opening_codes(self) -> set[str]:
        return opening_codes(self.tree, self.game.rules)
