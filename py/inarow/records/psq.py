"""Piskvork's psq: a header, then `x,y,milliseconds` for each move, from 1 at the top left."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Final

from inarow.game import PASS, Move, Rules
from inarow.messages.record import Fault, Record, RecordError
from inarow.records.builder import RecordBuilder, board, from_top
from inarow.records.limits import MAX_DEPTH

HEADER: Final = re.compile(r"piskvorky\s{0,9}([0-9]{1,4})x([0-9]{1,4})[^\r\n]*", re.IGNORECASE)
_MOVE: Final = re.compile(r"([0-9]{1,4})\s?[,;\t]\s?([0-9]{1,4})(?:\s?[,;\t]\s?-?[0-9]+)?")
_LIKE_A_MOVE: Final = re.compile(r"[0-9]+(?:\s?[,;\t]\s?[0-9]|,$)")


def read(text: str, header: re.Match[str], size: tuple[int, int] | None) -> Record:
    found = re.compile(r"\S[^\r\n]{0,200}").finditer(text, header.end())
    lines = [line[0].strip() for line in islice(found, MAX_DEPTH + 1)]
    # The moves end where the names begin, or at the -1 that stands for the result.
    lines = list(takewhile(lambda line: line != "-1", lines))
    count = max((i + 1 for i, line in enumerate(lines) if _LIKE_A_MOVE.match(line)), default=0)
    names = [line for line in lines[count : count + 2] if not line[0].isdigit()]
    builder = RecordBuilder(board(*size or (int(header[1]), int(header[2]))))
    builder.add_line(_moves(lines[:count], builder.rules))
    return builder.record(names if len(names) == 2 else ("", ""))


def write(record: Record) -> str:
    """The format has no pass, so that is written as 0,0."""
    if record.start.black or record.start.white:
        raise RecordError(Fault.CANNOT_HOLD_SET_UP)
    rules = record.rules
    moves = (
        "0,0,0" if move is PASS else f"{move.column + 1},{rules.height - move.row},0"
        for move in record.tree.main_line()
    )
    return "\n".join([f"Piskvorky {rules.width}x{rules.height}, 11:11, 0", *moves, "-1"])


def _moves(lines: Iterable[str], rules: Rules) -> Iterator[Move]:
    for number, line in enumerate(lines, 1):
        if not (found := _MOVE.fullmatch(line)):
            raise RecordError(Fault.NOT_A_MOVE, number, line)
        x, y = int(found[1]), int(found[2])
        yield PASS if x == y == 0 else from_top(rules, x - 1, y - 1)
