"""Reads games from any bytes, or raises RecordError. The format is detected from the content."""

import re
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from typing import Final, TypeAlias

from inarow.messages.reading import Reading
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.builder import Reader, Size
from inarow.records.caveats import Caveats, Source
from inarow.records.decoding import Decoder, rival_code_pages
from inarow.records.formats import c5, foreign, playok, pos, psq, renlib, rif, sgf, sites, yixin
from inarow.records.limits import MAX_BYTES
from inarow.records.typed import move_list, text_board

_Found: TypeAlias = tuple[str, Iterable[Record | float]]

_HEAD: Final = 40_000  # A format shows itself within this many characters.
_GAMES_A_REPORT: Final = 200
_FORMATS: Final[dict[str, tuple[re.Pattern[str], Callable[[Source, Size], Reader]]]] = {
    "SGF": (sgf.START, sgf.read),
    "RIF": (rif.START, rif.read),
    "PlayOK": (playok.START, playok.read),
    "psq": (psq.START, psq.read),
    "C5": (c5.START, c5.read),
    "Yixin": (yixin.START, yixin.read),
}


def read(data: bytes, name: str = "", size: Size = None, encoding: str = "") -> Reading:
    """Read the games in `data`. Raises RecordError.

    `name` is the file's name, if there is one. `size` overrides the size of the board, and
    `encoding` the encoding of the text.

    >>> [str(move) for move in read(b"1. H8, 2. j11").records[0].tree.main_line()]
    ['h8', 'j11']
    """
    work = read_in_steps(data, name, size, encoding)
    while True:
        try:
            next(work)
        except StopIteration as end:
            reading: Reading = end.value
            return reading


def read_in_steps(
    data: bytes, name: str, size: Size, encoding: str
) -> Generator[float, None, Reading]:
    """Read as `read` does, yielding the share of the file that has been read so far."""
    if len(data) > MAX_BYTES:
        raise RecordError(RecordFault.TOO_BIG)
    if not data:
        raise RecordError(RecordFault.EMPTY)
    foreign.refuse(data)
    caveats = Caveats()
    decoder = Decoder(encoding, caveats)
    try:
        reading = yield from _read_once(data, name, size, decoder, caveats)
        # No letter's second byte can be taken for the syntax of these two formats.
        if decoder.doubted and reading.format not in ("RenLib", "RIF"):
            if not encoding:
                yield from _check_for_lost_moves(data, size, reading, decoder.doubted)
            for problem in filter(None, (record.problem for record in reading.records)):
                problem.encoding = decoder.doubted
    except RecordError as error:
        error.encoding = decoder.doubted
        raise
    return reading


def _check_for_lost_moves(
    data: bytes, size: Size, reading: Reading, guess: str
) -> Generator[float, None, None]:
    """Raise RecordError if another code page gives more moves than the guess did."""
    for code_page in rival_code_pages(data, guess):
        caveats, rival = Caveats(), Reading()
        with suppress(RecordError):
            rival = yield from _read_once(data, "", size, Decoder(code_page, caveats), caveats)
        if _count_stones(rival) > _count_stones(reading):
            raise RecordError(RecordFault.MOVES_LOST, text=reading.sample)


def _count_stones(reading: Reading) -> int:
    return sum(len(record.tree) + len(record.start.stones()) for record in reading.records)


def _read_once(
    data: bytes, name: str, size: Size, decoder: Decoder, caveats: Caveats
) -> Generator[float, None, Reading]:
    format_name, found = _binary(data, name, decoder) or _text(data, size, decoder, caveats)
    records: list[Record] = []
    for item in found:
        if isinstance(item, Record):
            records.append(item)
        else:
            yield item
    if not records:
        raise RecordError(RecordFault.EMPTY)
    if len(records) == 1 and records[0].problem and records[0].is_unreadable:
        raise records[0].problem
    faulty = tuple(index for index, record in enumerate(records) if record.problem)
    return Reading(1, format_name, tuple(records), None, caveats.all(), faulty, decoder.sample)


def _binary(data: bytes, name: str, decoder: Decoder) -> _Found | None:
    if renlib.is_library(data):
        return "RenLib", renlib.read(data, decoder)
    named = name.lower().endswith(".pos") and len(data) < 300
    # A list of moves is never this long without repeating a character.
    certain = pos.is_position(data) and len(set(data)) > 32
    if certain or ((named or pos.is_position(data)) and not _is_clean_text(data, decoder.chosen)):
        return "pos", [pos.read(data)]
    return None


def _is_clean_text(data: bytes, encoding: str) -> bool:
    try:
        found = list(_text(data, None, Decoder(encoding, Caveats()), Caveats())[1])
    except RecordError:
        return False
    # A few bytes of a .pos can happen to read as a title and one move.
    return any(
        isinstance(item, Record) and not item.problem and len(item.tree) > 1 for item in found
    )


def _text(data: bytes, size: Size, decoder: Decoder, caveats: Caveats) -> _Found:
    source = Source(decoder.decode_file(data), caveats)
    if not source.text:
        raise RecordError(RecordFault.EMPTY)
    name, reader = _format_of(source.text[:_HEAD])
    return name, _accounted_for(source, reader(source, size))


def _format_of(head: str) -> tuple[str, Callable[[Source, Size], Reader]]:
    starts = {
        name: found.start() for name, (sign, _) in _FORMATS.items() if (found := sign.search(head))
    }
    if starts:  # The earliest sign decides, since a comment in one format may quote another.
        name = min(starts, key=starts.__getitem__)
        return name, _FORMATS[name][1]
    if head[:5].lower() == "<html":
        raise RecordError(RecordFault.OTHER_FORMAT, text="HTML")
    if site := sites.site_of(head):
        return site, sites.read
    return "", text_board.read if text_board.is_only_diagrams(head) else move_list.read


def _accounted_for(source: Source, reader: Reader) -> Reader:
    """Pass the games on with reports of progress, and then report what the reader did not take."""
    for count, item in enumerate(reader, 1):
        yield item
        if count % _GAMES_A_REPORT == 0 and isinstance(item, Record):
            yield source.progress
    source.finish()
