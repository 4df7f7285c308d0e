"""Writes a RenLib library, with its variations, comments, labels and marks."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from inarow.game import Move
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.formats import renlib

_BYTES: Final = {move: byte for byte, move in enumerate(renlib.MOVES)}
_PIECE: Final = 4096

_Points: TypeAlias = dict[Move, list[Annotation]]
"""The labels and marks of a position that have yet to be written, by point."""


def write(record: Record, encoding: str) -> bytes:
    return b"".join(pieces(record, encoding))


def pieces(record: Record, encoding: str) -> Iterator[bytes]:
    """Raises RecordError unless the game is five in a row on an empty board of 15 by 15."""
    rules, tree = record.rules, record.tree
    if (rules.width, rules.height, rules.is_five_in_a_row) != (15, 15, True):
        raise RecordError(RecordFault.CANNOT_HOLD_BOARD)
    if record.start.stones():
        raise RecordError(RecordFault.CANNOT_HOLD_SET_UP)
    output, comments, marked = bytearray(renlib.HEADER), set(tree.comments), set(tree.annotations)
    # For each position on the way to a node, this has the node after its last descendant.
    path: list[tuple[int, _Points]] = []
    for node, size in enumerate(tree.sizes):
        end, byte, flags, annotations = node + size, 0, 0, None
        if path:
            move, (parent_end, unwritten) = tree.move(node), path[-1]
            byte, annotations = _BYTES[move], unwritten.pop(move, None)
            flags = renlib.HAS_SIBLING if end < parent_end or unwritten else 0
        if size == 1 and node not in marked:
            flags |= renlib.NO_CHILD
        else:
            path.append((end, _by_point(tree.annotations[node] if node in marked else ())))
        if annotations or node in comments:
            output += _node(
                byte,
                flags,
                tree.comments[node] if node in comments else "",
                annotations or [],
                encoding,
            )
        else:
            output.extend((byte, flags))
        while path and path[-1][0] == node + 1:
            output += _empty_points(path.pop()[1], encoding)
        if len(output) > _PIECE:
            yield bytes(output)
            output.clear()
    yield bytes(output)


def _by_point(annotations: Iterable[Annotation]) -> _Points:
    points: _Points = {}
    for annotation in annotations:
        points.setdefault(annotation.point, []).append(annotation)
    return points


def _empty_points(points: _Points, encoding: str) -> bytes:
    """A label or a mark on a point that is not among the next moves is a node with no move."""
    output = b""
    for count, (point, annotations) in enumerate(points.items(), 1):
        flags = renlib.NO_MOVE | renlib.NO_CHILD | renlib.HAS_SIBLING * (count < len(points))
        output += _node(_BYTES[point], flags, "", annotations, encoding)
    return output


def _node(
    byte: int, flags: int, comment: str, annotations: list[Annotation], encoding: str
) -> bytes:
    label = " ".join(each.text for each in annotations if each.shape is AnnotationShape.LABEL)
    flags |= (
        renlib.MARK if any(each.shape is not AnnotationShape.LABEL for each in annotations) else 0
    )
    flags |= (renlib.COMMENT if comment else 0) | (renlib.EXTENSION if label else 0)
    # RenLib shows a comment's first line as its title, and the rest in a box.
    comment = comment.replace("\n", "\b", 1).replace("\n", "\r\n")
    strings = (_string(text, encoding) for text in (comment, label) if text)
    return bytes((byte, flags)) + (renlib.HAS_LABEL if label else b"") + b"".join(strings)


def _string(text: str, encoding: str) -> bytes:
    data = text.replace("\0", " ").encode(encoding, "replace")
    return data + bytes(2 - len(data) % 2)
