"""Works out what a record loses when it is written in a format."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import Final

from inarow.game import PASS, Rule
from inarow.game.annotations import AnnotationShape
from inarow.game.notes import Annotations, Comments
from inarow.game.openings import Opening
from inarow.game.setup import EMPTY_BOARD
from inarow.game.tree import Tree
from inarow.messages.record import Record
from inarow.records.builder import size_for
from inarow.records.replay import main_game
from inarow.records.writing import Format


class Loss(Enum):
    START = auto()
    """The set-up stones, or that White moves first."""
    SIZE = auto()
    RULE = auto()
    OPENING = auto()
    """The opening rule, with its swaps and offers."""
    NAMES = auto()
    EVENT = auto()
    DATE = auto()
    RESULT = auto()
    VARIATIONS = auto()
    COMMENTS = auto()
    ANNOTATIONS = auto()
    SHAPES = auto()
    """Marks are kept, but all get one shape."""
    PASS = auto()
    LETTERS = auto()
    """The chosen encoding lacks some letters of the text."""
    CODE_PAGE = auto()
    """The text is in UTF-8, which RenLib itself does not expect."""


_FACTS: Final = {
    Loss.START,
    Loss.RULE,
    Loss.OPENING,
    Loss.NAMES,
    Loss.EVENT,
    Loss.DATE,
    Loss.RESULT,
}
_NOTES: Final = {Loss.VARIATIONS, Loss.COMMENTS, Loss.ANNOTATIONS}
_NOT_HELD: Final[dict[Format, set[Loss]]] = {
    Format.SGF: set(),
    Format.LIB: {*_FACTS, Loss.SHAPES, Loss.LETTERS, Loss.CODE_PAGE},
    Format.PSQ: {*_FACTS, *_NOTES, Loss.PASS},
    Format.MOVES: {*_FACTS, *_NOTES, Loss.SIZE},
    Format.LINK: {*_NOTES, Loss.EVENT, Loss.DATE},
    Format.SVG: _NOTES,
}


def losses(
    record: Record, wanted: Format, encoding: str = "utf-8", *, drawn: Collection[int] = ()
) -> list[Loss]:
    """Return what the settled record has and the format cannot hold.

    A picture has the labels and marks of the nodes `drawn`, or else of the main line's last.
    """
    if not _NOT_HELD[wanted]:
        return []
    rules, tree, line = record.rules, record.tree, record.tree.main_line()
    usual_side = size_for(index for move in line if move is not PASS for index in move)
    usual_rule = Rule.RENJU if wanted is Format.LIB else Rule.FREESTYLE
    shapes = set(Annotations.of(tree.annotations).tally())
    pictured = (drawn or [len(line)]) if wanted is Format.SVG else []
    text = text_of(tree)
    has = {
        Loss.START: record.start != EMPTY_BOARD,
        Loss.SIZE: (rules.width, rules.height) != (usual_side, usual_side),
        Loss.RULE: (rules.rule is not usual_rule and not record.rule_assumed)
        or rules.in_a_row != min(5, max(rules.width, rules.height)),
        Loss.OPENING: record.opening is not Opening.FREE,
        Loss.NAMES: any(record.names),
        Loss.EVENT: record.event,
        Loss.DATE: record.date,
        Loss.RESULT: record.ending and not main_game(record).outcome,
        Loss.VARIATIONS: len(tree) > len(line),
        Loss.COMMENTS: tree.comments,
        Loss.ANNOTATIONS: any(node not in pictured for node in tree.annotations),
        Loss.SHAPES: shapes - {AnnotationShape.LABEL, AnnotationShape.CROSS},
        Loss.PASS: PASS in line,
        Loss.LETTERS: text.encode(encoding, "replace").decode(encoding) != text,
        Loss.CODE_PAGE: encoding == "utf-8" and not text.isascii(),
    }
    return [loss for loss in Loss if has[loss] and loss in _NOT_HELD[wanted]]


def text_of(tree: Tree) -> str:
    """Return the comments and labels in one text, or nothing if they are all in ASCII."""
    return "" if is_ascii(tree) else "".join(_texts_of(tree))


def is_ascii(tree: Tree) -> bool:
    return Comments.of(tree.comments).is_ascii() and Annotations.of(tree.annotations).is_ascii()


def _texts_of(tree: Tree) -> Iterator[str]:
    """Yield each comment and label at least once."""
    yield from Comments.of(tree.comments).distinct()
    for annotations in Annotations.of(tree.annotations).distinct():
        yield from (each.text for each in annotations)
