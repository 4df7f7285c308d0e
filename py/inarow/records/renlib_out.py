"""Writes a RenLib library, with its variations, comments, labels and marks."""

from collections.abc import Iterable
from typing import Final

from inarow.game import Move
from inarow.game.annotations import Annotation, Shape
from inarow.game.tree import ROOT
from inarow.messages.record import Fault, Record, RecordError
from inarow.records import renlib

_BYTES: Final = {move: byte for byte, move in enumerate(renlib.MOVES)}


class _Position:
    """A position whose next moves are being written."""

    def __init__(self, end: int, annotations: Iterable[Annotation]) -> None:
        self.end = end
        """The node after its last descendant."""
        self.unwritten: dict[Move, list[Annotation]] = {}
        for annotation in annotations:
            self.unwritten.setdefault(annotation.point, []).append(annotation)


def write(record: Record, encoding: str) -> bytes:
    """Raises RecordError unless the game is five in a row on an empty board of 15 by 15."""
    rules, tree = record.rules, record.tree
    if (rules.width, rules.height, rules.is_gomoku) != (15, 15, True):
        raise RecordError(Fault.CANNOT_HOLD_BOARD)
    if record.start.stones():
        raise RecordError(Fault.CANNOT_HOLD_SET_UP)
    output, path = bytearray(renlib.HEADER), list[_Position]()
    for node, size in enumerate(tree.sizes):
        move, annotations, flags = tree.move(node), list[Annotation](), 0
        if path:
            parent = path[-1]
            annotations = parent.unwritten.pop(move, annotations)
            flags |= renlib.HAS_SIBLING if node + size < parent.end or parent.unwritten else 0
        path.append(_Position(node + size, tree.annotations.get(node, ())))
        flags |= renlib.NO_CHILD if size == 1 and not path[-1].unwritten else 0
        byte = 0 if node == ROOT else _BYTES[move]
        output += _node(byte, flags, tree.comments.get(node, ""), annotations, encoding)
        while path and path[-1].end == node + 1:
            output += _empty_points(path.pop(), encoding)
    return bytes(output)


def _empty_points(position: _Position, encoding: str) -> bytes:
    """A label or a mark on a point that is not among the next moves is a node with no move."""
    output = b""
    for count, (point, annotations) in enumerate(position.unwritten.items(), 1):
        flags = renlib.NO_MOVE | renlib.NO_CHILD
        flags |= renlib.HAS_SIBLING if count < len(position.unwritten) else 0
        output += _node(_BYTES[point], flags, "", annotations, encoding)
    return output


def _node(
    byte: int, flags: int, comment: str, annotations: list[Annotation], encoding: str
) -> bytes:
    if not (comment or annotations):
        return bytes((byte, flags))
    label = " ".join(each.text for each in annotations if each.shape is Shape.LABEL)
    flags |= renlib.MARK if any(each.shape is not Shape.LABEL for each in annotations) else 0
    flags |= (renlib.COMMENT if comment else 0) | (renlib.EXTENSION if label else 0)
    # RenLib shows a comment's first line as its title, and the rest in a box.
    comment = comment.replace("\n", "\b", 1).replace("\n", "\r\n")
    strings = (_string(text, encoding) for text in (comment, label) if text)
    return bytes((byte, flags)) + (renlib.HAS_LABEL if label else b"") + b"".join(strings)


def _string(text: str, encoding: str) -> bytes:
    data = text.replace("\0", " ").encode(encoding, "replace")
    return data + bytes(2 - len(data) % 2)
