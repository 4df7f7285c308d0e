"""Reads RenLib's two binary formats, both for 15 by 15: a `.lib` library and a `.pos` game."""

from collections.abc import Iterator
from typing import Final

from inarow.game import PASS, Move, Rule, Rules
from inarow.messages.record import Fault, Record, RecordError
from inarow.records.builder import Reader, RecordBuilder, from_top
from inarow.records.charsets import encoding_of
from inarow.records.limits import MAX_DEPTH, MAX_MOVES

MAGIC: Final = b"\xffRenLib\xff"

_RULES: Final = Rules(rule=Rule.RENJU)
_HEADER: Final = 20
_HAS_SIBLING, _NO_CHILD, _OLD_COMMENT, _COMMENT, _BOARD_TEXT = 0x80, 0x40, 0x20, 0x08, 0x01
_REPORT_EVERY: Final = 20_000
_MOVES: Final[list[Move]] = [PASS, *(from_top(_RULES, n % 16, n // 16) for n in range(255))]


def read_library(data: bytes) -> Reader:
    # Comments are decoded together, since one alone is too short to tell its encoding by.
    comments = []
    for count, (position, _, _, comment) in enumerate(_nodes(data)):
        if count > MAX_MOVES:
            raise RecordError(Fault.TOO_MANY_MOVES)
        if count % _REPORT_EVERY == 0:
            yield 0.25 * position / len(data)
        comments.append(comment)
    encoding = encoding_of(b"  " * 2 + b" ".join(filter(None, comments)))

    builder, forks, number, ended = RecordBuilder(_RULES), [], 0, False
    for count, (position, move, flags, comment) in enumerate(_nodes(data)):
        if count % _REPORT_EVERY == 0:
            yield 0.25 + 0.75 * position / len(data)
        if flags & _HAS_SIBLING:
            forks.append(number)
            if len(forks) > MAX_DEPTH:
                raise RecordError(Fault.TOO_DEEP)
        if number or move is not PASS:  # Move 0 is a pass, except as the root.
            number += 1
            builder.add(number, move)
        if comment:
            builder.comment(number, comment.decode(encoding, "replace").replace("\b", "\n"))
        if flags & _NO_CHILD:
            if ended := not forks:
                break
            number = forks.pop()
    if not ended:
        builder.note(RecordError(Fault.CUT_SHORT, number + 1))
    yield builder.record()


def is_position(data: bytes) -> bool:
    """Whether this is a `.pos` file. It has no signature, only a count and distinct points."""
    points = [byte for byte in data[1:256] if byte < _RULES.area]
    return len(data) == data[0] + 1 and len(set(points)) == len(points)


def read_position(data: bytes) -> Record:
    builder, moves = RecordBuilder(_RULES), data[1 : data[0] + 1]
    builder.add_line(PASS if b >= _RULES.area else from_top(_RULES, b % 15, b // 15) for b in moves)
    if len(moves) < data[0]:
        builder.note(RecordError(Fault.CUT_SHORT, len(moves) + 1))
    return builder.record()


def _nodes(data: bytes) -> Iterator[tuple[int, Move, int, bytes]]:
    """Yield each node's offset in the file, its move, its flags and its comment."""
    position = _HEADER
    while position + 2 <= len(data):
        move, flags, comment = _MOVES[data[position]], data[position + 1], b""
        position += 4 if flags & _BOARD_TEXT else 2
        if flags & (_COMMENT | _OLD_COMMENT):
            comment, position = _string(data, position)
        if flags & _BOARD_TEXT:
            _, position = _string(data, position)
        yield position, move, flags, comment


def _string(data: bytes, start: int) -> tuple[bytes, int]:
    """Return the string at `start`, and the offset after it.

    A string ends with a zero byte, and is padded to an even length.
    """
    end = data.find(0, start) % (len(data) + 1)
    return data[start:end], end + 2 - (end - start) % 2
