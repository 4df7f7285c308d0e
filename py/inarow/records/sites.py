"""Links, ours and other sites'. Nothing is ever fetched, so a link has to hold its moves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from inarow.game import Move, Rule, Rules
from inarow.messages.record import Fault, Record, RecordError
from inarow.records import move_list
from inarow.records.builder import RecordBuilder, board, from_top
from inarow.records.link import MAX_LENGTH, REFUSALS, find_link, parse_link


def read(text: str, size: tuple[int, int] | None) -> tuple[str, Record] | None:
    """The site's name and the game, or None if the text holds no link."""
    text = text.strip()[: 2 * MAX_LENGTH]
    if link := find_link(text):
        return "Inarow", _ours(link)
    text = unquote(text).lower()
    if found := re.search(r"[?&]mvs?=([^&#\s]*)", text):
        builder = RecordBuilder(board(*size or (15, 15), Rule.RENJU))
        builder.add_line(_hexadecimal(found[1].rstrip(".,)"), builder.rules))
        return "RenjuPortal", replace(builder.record(), size_assumed=True)
    if found := re.search(r"[?&]g=gm[+ .]([a-z][^&#\s]*)", text):
        return "PlayOK", move_list.read(found[1], size, Rule.STANDARD)
    if found := re.search(r"#/([a-z][0-9][^&?\s]*)", text):
        return "Gomocalc", move_list.read(found[1], size)
    if re.fullmatch(r"(?:https?://|www\.|playok\.|renju\.net)\S*", text):
        raise RecordError(Fault.ONLY_AN_ID)
    return None


def _ours(text: str) -> Record:
    try:
        link = parse_link(text)
    except REFUSALS as error:
        raise RecordError(Fault.REFUSED, refusal=error) from None
    return Record.of(link.contest, (link.black_name, link.white_name))


def _hexadecimal(digits: str, rules: Rules) -> Iterator[Move]:
    for number, pair in enumerate(re.findall("..?", digits), 1):
        if not re.fullmatch("[0-9a-f]{2}", pair):
            raise RecordError(Fault.NOT_A_MOVE, number, pair)
        yield from_top(rules, int(pair[0], 16), int(pair[1], 16))
