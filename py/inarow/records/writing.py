"""A record in each format that Inarow writes."""

from enum import StrEnum, auto

from inarow.messages.record import Record
from inarow.records import move_list, psq, sgf_out
from inarow.records.diagram import diagram
from inarow.records.link import Link, make_link
from inarow.records.replay import main_contest, main_game


class Format(StrEnum):
    MOVES = auto()
    SGF = auto()
    PSQ = auto()
    LINK = auto()
    SVG = auto()


def write(record: Record, wanted: Format) -> str:
    """Write a settled record. Raises RecordError if the format cannot hold its set-up stones."""
    black, white = record.names
    match wanted:
        case Format.MOVES:
            return move_list.write(record)
        case Format.SGF:
            return sgf_out.write(record)
        case Format.PSQ:
            return psq.write(record)
        case Format.LINK:
            return make_link(Link(main_contest(record), black_name=black, white_name=white))
        case Format.SVG:
            return diagram(main_game(record), " – ".join(filter(None, record.names)))
