"""Reads and writes moves as people type them: `h8 i9`, `1. H8, 2. I9`, `h8i9` and the like."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Final

from inarow.game import PASS, Move, Point, Rule
from inarow.messages.record import Fault, Record, RecordError
from inarow.records.builder import RecordBuilder, board, size_for
from inarow.records.limits import MAX_DEPTH

_LONGEST: Final = 100_000
_POINT: Final = r"[a-z][0-9]{1,3}(?![0-9])"
_WORD: Final = re.compile(rf"(?P<move>pass|{_POINT})|(?P<number>[0-9]+)|[^\W_]+")
_RESULT: Final = re.compile(r"(?<![a-z0-9])(?:1-0|0-1|1/2-1/2|1\u20442-1\u20442|resigns?)\W*\Z")
_ANY_POINT: Final = re.compile(rf"(?<![a-z]){_POINT}")


def read(text: str, size: tuple[int, int] | None, rule: Rule = Rule.FREESTYLE) -> Record:
    if len(text := text.strip()) > _LONGEST:
        raise RecordError(Fault.UNKNOWN_FORMAT)
    title, body = _split(unicodedata.normalize("NFKC", text).splitlines())
    body = _RESULT.sub("", body.lower())
    builder = RecordBuilder(board(*size or (size_needed(body),) * 2, rule))
    builder.comment(0, title)
    builder.add_line(moves_in(body))
    return replace(builder.record(), size_assumed=True)


def write(record: Record) -> str:
    return " ".join(map(str, record.tree.main_line()))


def moves_in(text: str) -> Iterator[Move]:
    """Yield the moves in `text`.

    A number in the text may count moves or pairs of moves. Any other shows that a move is missing.
    """
    count, numbered = 0, ""
    for word in _WORD.finditer(text):
        if word["move"]:
            count, numbered = count + 1, ""
            yield (
                PASS if word[0] == PASS else Point(ord(word[0][0]) - ord("a"), int(word[0][1:]) - 1)
            )
        elif not word["number"] or numbered:
            raise RecordError(Fault.NOT_A_MOVE, count + 1, word[0])
        elif len(word[0]) < 5 and int(word[0]) in (count + 1, count / 2 + 1):
            numbered = word[0]
        else:
            raise RecordError(Fault.WRONG_NUMBER, count + 1, word[0])
    if numbered:
        raise RecordError(Fault.CUT_SHORT, count + 1)


def _split(lines: list[str]) -> tuple[str, str]:
    """Return the text above and below the moves, and then the moves themselves."""
    lines = [line for line in lines if line.strip()]
    kept = [index for index, line in enumerate(lines) if _holds_moves(line.lower())]
    if not kept:
        kept = [index for index, line in enumerate(lines) if _ANY_POINT.match(line.lower())]
    if not kept:
        raise RecordError(Fault.UNKNOWN_FORMAT)
    first, last = kept[0], kept[-1]
    # A short line next to the moves is more likely a mistyped move than a title.
    while first and _could_be_a_move(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and _could_be_a_move(lines[last + 1]):
        last += 1
    label, colon, rest = lines[first].partition(":")
    if colon and re.search(r"[^\W\d_]{2}", label) and not _holds_moves(label.lower()):
        lines[first : first + 1] = label, rest
        first, last = first + 1, last + 1
    return "\n".join(lines[:first] + lines[last + 1 :]), "\n".join(lines[first : last + 1])


def _holds_moves(line: str) -> bool:
    """Whether the line has only moves and numbers, or has two moves in a row."""
    kinds = "".join((word.lastgroup or "?")[0] for word in _WORD.finditer(_RESULT.sub("", line)))
    return ("m" in kinds and "?" not in kinds) or "mm" in kinds or "mnm" in kinds


def _could_be_a_move(line: str) -> bool:
    return bool(re.fullmatch(r"\W*(?:[0-9]+\W+)?[^\W_]{1,3}\W*", line))


def size_needed(body: str) -> int:
    reach: list[int] = []
    with suppress(RecordError):
        for move in islice(moves_in(body), MAX_DEPTH):
            reach += () if move is PASS else move
    return size_for(reach)
