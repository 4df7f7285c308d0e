"""Reads Yixin-Board's `.sav`: the height, the width, a count, and each move's row and column."""

import re
from collections.abc import Iterator
from typing import Final

from inarow.game import PASS, Move, Rules
from inarow.messages.record import RecordError, RecordFault
from inarow.records.builder import Reader, RecordBuilder, Size, board, from_top
from inarow.records.caveats import Source

_PAIR: Final = r"(-1|[0-9]{1,2})[ \t]+(-1|[0-9]{1,2})(?!\S)"
START: Final = re.compile(
    rf"(?m)^[ \t]*([0-9]{{1,2}})\s+([0-9]{{1,2}})\s+([0-9]{{1,3}})"
    rf"(?:[ \t]*\n\s*+(?={_PAIR})|(?<=\s0)\Z)"
)
_LINE: Final = re.compile(r"\s*+([^\n]+)")


def read(source: Source, size: Size) -> Reader:
    while head := START.search(source.text, source.position):
        source.take(*head.span())
        builder = RecordBuilder(board(*size or (int(head[2]), int(head[1]))))
        builder.add_line(_moves(source, int(head[3]), builder.rules))
        yield builder.record()


def _moves(source: Source, count: int, rules: Rules) -> Iterator[Move]:
    for number in range(1, count + 1):
        if not (line := _LINE.match(source.text, source.position)):
            raise RecordError(RecordFault.CUT_SHORT, number)
        source.take(*line.span())
        if not (pair := re.fullmatch(_PAIR, line[1].strip())):
            raise RecordError(RecordFault.NOT_A_MOVE, number, line[1])
        row, column = int(pair[1]), int(pair[2])
        yield PASS if row == column == -1 else from_top(rules, column, row)
