"""Reads games from any bytes, or raises RecordError. The format is detected from the content."""

import unicodedata
from collections.abc import Generator, Iterable
from typing import Final, TypeAlias

from inarow.messages.record import Fault, Reading, Record, RecordError
from inarow.records import charsets, move_list, playok, psq, renlib, rif, sgf, sites
from inarow.records.limits import MAX_BYTES, MAX_GAMES

Size: TypeAlias = tuple[int, int] | None
_Found: TypeAlias = tuple[str, Iterable[Record | float]]

_HEAD: Final = 40_000  # A format shows itself within this many characters.
_GAMES_A_REPORT: Final = 200
_SIGNS: Final = {"sgf": sgf.START, "rif": rif.START, "playok": playok.TAG, "psq": psq.HEADER}


def read(data: bytes, name: str = "", size: Size = None) -> Reading:
    """Read the games in `data`. Raises RecordError.

    `name` is the file's name, if there is one. `size` overrides the size of the board.

    >>> [str(move) for move in read(b"1. H8, 2. j11").records[0].tree.main_line()]
    ['h8', 'j11']
    """
    work = read_in_steps(data, name, size)
    while True:
        try:
            next(work)
        except StopIteration as end:
            reading: Reading = end.value
            return reading


def read_in_steps(data: bytes, name: str, size: Size) -> Generator[float, None, Reading]:
    """Read as `read` does, yielding the share of the file that has been read so far."""
    if len(data) > MAX_BYTES:
        raise RecordError(Fault.TOO_BIG)
    if not data:
        raise RecordError(Fault.EMPTY)
    format_name, found = _binary(data, name) or _text(data, size)
    records: list[Record] = []
    progress = 0.0
    for item in found:
        if isinstance(item, Record):
            records.append(item)
            if len(records) > MAX_GAMES:
                raise RecordError(Fault.TOO_MANY_GAMES)
            if len(records) % _GAMES_A_REPORT == 0:
                yield progress
        elif item > progress + 0.002:
            yield (progress := item)
    if not records:
        raise RecordError(Fault.EMPTY)
    if len(records) == 1 and records[0].problem and not records[0].tree:
        raise records[0].problem
    return Reading(1, format_name, tuple(records))


def _binary(data: bytes, name: str) -> _Found | None:
    if data.startswith(renlib.MAGIC):
        return "RenLib", renlib.read_library(data)
    named = name.lower().endswith(".pos") and len(data) < 300
    if (named or renlib.is_position(data)) and not _is_clean_text(data):
        return "pos", [renlib.read_position(data)]
    return None


def _is_clean_text(data: bytes) -> bool:
    try:
        records = [item for item in _text(data, None)[1] if isinstance(item, Record)]
    except RecordError:
        return False
    # A few bytes of a .pos can happen to read as a title and one move.
    return any(not record.problem and len(record.tree) > 1 for record in records)


def _text(data: bytes, size: Size) -> _Found:
    text = charsets.decode(data).strip()
    if not text:
        raise RecordError(Fault.EMPTY)
    starts = {
        kind: found for kind, sign in _SIGNS.items() if (found := sign.search(text, 0, _HEAD))
    }
    # The earliest sign decides, since a comment in one format may quote another.
    match min(starts, key=lambda kind: starts[kind].start(), default=None):
        case "sgf":
            return "SGF", sgf.read(text, size)
        case "rif":
            return "RIF", rif.read(text, starts["rif"].start(), size)
        case "playok":
            return "PlayOK", playok.read(text, size)
        case "psq":
            return "psq", [psq.read(text, starts["psq"], size)]
    if len(text) < _HEAD and (plain := unicodedata.normalize("NFKC", text)) != text:
        return _text(plain.encode(), size)  # Typed with full-width characters.
    if linked := sites.read(text, size):
        return linked[0], [linked[1]]
    return "", [move_list.read(text, size)]
