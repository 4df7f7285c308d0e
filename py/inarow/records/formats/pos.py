"""Reads a `.pos` game: a count, and then a byte for each move on a board of 15 by 15."""

from collections.abc import Iterator

from inarow.game import PASS, Move
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault
from inarow.records.builder import RecordBuilder, from_top
from inarow.records.formats.renlib import RULES


def is_position(data: bytes) -> bool:
    """The format has no signature, only a count and distinct points."""
    points = [byte for byte in data[1:256] if byte < RULES.area]
    return len(data) == data[0] + 1 and len(set(points)) == len(points)


def read(data: bytes) -> Record:
    builder = RecordBuilder(RULES)
    builder.add_line(_moves(data))
    if len(data) > data[0] + 1:
        builder.caveats.add(RecordDoubt.AFTER_THE_END)
    return builder.record()


def _moves(data: bytes) -> Iterator[Move]:
    """Programs differ in which byte beyond the board they write for a pass."""
    for byte in data[1 : data[0] + 1]:
        yield PASS if byte >= RULES.area else from_top(RULES, byte % 15, byte // 15)
    if len(data) <= data[0]:
        raise RecordError(RecordFault.CUT_SHORT, len(data))
