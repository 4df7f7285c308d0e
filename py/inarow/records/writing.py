"""A record in each format that Inarow writes."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Literal, TypeAlias

from inarow.messages.record import Record
from inarow.records.formats import psq, renlib_out, sgf_out
from inarow.records.formats.diagram import diagram
from inarow.records.links.link import Link, make_link
from inarow.records.replay import main_contest, main_game


class Format(StrEnum):
    MOVES = auto()
    SGF = auto()
    PSQ = auto()
    LINK = auto()
    SVG = auto()
    LIB = auto()


TextFormat: TypeAlias = Literal[Format.MOVES, Format.SGF, Format.PSQ, Format.LINK, Format.SVG]


def as_file(record: Record, wanted: Format, lib_encoding: str = "utf-8") -> bytes:
    """Return a file's content. Raises RecordError if the format cannot hold the position."""
    return b"".join(in_pieces(record, wanted, lib_encoding))


def in_pieces(record: Record, wanted: Format, lib_encoding: str = "utf-8") -> Iterator[bytes]:
    """Yield a file's content a little at a time, since a large library takes seconds to write."""
    if wanted is Format.LIB:
        yield from renlib_out.pieces(record, lib_encoding)
        return
    texts = sgf_out.pieces(record) if wanted is Format.SGF else [write(record, wanted)]
    yield from (text.encode(errors="replace") for text in texts)
    yield b"\n"


def write(record: Record, wanted: TextFormat) -> str:
    """Write a settled record. Raises RecordError if the format cannot hold its set-up stones."""
    black, white = record.names
    match wanted:
        case Format.MOVES:
            return " ".join(map(str, record.tree.main_line()))
        case Format.SGF:
            return sgf_out.write(record)
        case Format.PSQ:
            return psq.write(record)
        case Format.LINK:
            return make_link(Link(main_contest(record), black_name=black, white_name=white))
        case Format.SVG:
            game, players = main_game(record), " – ".join(filter(None, record.names))
            caption = " · ".join(filter(None, (players, record.event)))
            return diagram(game, caption, record.tree.annotations.get(len(game.moves), ()))
