"""Links, ours and other sites'. Nothing is ever fetched, so a link has to hold its moves."""

import binascii
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Final
from urllib.parse import unquote

from inarow.game import Colour, Move, Rule, Rules
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.builder import Reader, RecordBuilder, Size, board, from_top
from inarow.records.caveats import Source
from inarow.records.formats import playok, renju_note
from inarow.records.limits import count_games
from inarow.records.links.link import MAX_LENGTH, REFUSALS, find_link, parse_link
from inarow.records.typed import move_list

_WORD: Final = re.compile(
    r"(?<!\S)\S*?(?:[#=]|%3D|://|www\.|playok\.|renju\.net)\S*", re.IGNORECASE
)
_ADDRESS: Final = re.compile(r"(?:https?://|www\.|playok\.|renju\.net)", re.IGNORECASE)
_ANY_SITE: Final = "URL"
_RENJU_NOTE: Final = "Renju Note"
_MOVES: Final = {
    "RenjuPortal": r"[?&]mvs?=([^&#\s]*)",
    "PlayOK": r"[?&]g=gm(?:[+ ](?=[a-z])|\.)([^&#]*)",
    "Gomocalc": r"#/([a-z][0-9][^&?]*)",
    _RENJU_NOTE: r"#((?:[a-z]{1,3}:[^,#]*+,)*?[gbw]:[a-z][0-9].*)",
    _ANY_SITE: r"(?:://|www\.).*?(?:[=#]|/(?=h8))((?:[a-v][0-9]{1,2}[-_,;+ ]?){2,}+)(?![^&#/.)])",
}
_OTHER_VALUE: Final = re.compile(r"[^?&#=]{1,30}=[^&#]+")


def site_of(text: str) -> str:
    """Return the name of the site whose link the text holds, or an empty string."""
    sites = (_site_and_moves(word[0])[0] for word in _WORD.finditer(text))
    if (
        not (site := next(filter(None, sites), ""))
        and _ADDRESS.match(text)
        and len(text.split()) == 1
    ):
        raise RecordError(RecordFault.ONLY_AN_ID)
    return site


def read(source: Source, size: Size) -> Reader:
    """Each link is a game."""
    count_games(_WORD.finditer(source.text))
    for word in _WORD.finditer(source.text):
        site, found = _site_and_moves(word[0])
        if site:
            source.take(*word.span())
            try:
                yield from _theirs(site, found, source, size) if found else [_ours(word[0])]
            except RecordError as error:
                yield Record(problem=error)


def _site_and_moves(word: str) -> tuple[str, re.Match[str] | None]:
    if find_link(word := word[: 2 * MAX_LENGTH]):
        return "Inarow", None
    for site, pattern in _MOVES.items():
        if found := re.search(pattern, unquote(word), re.IGNORECASE):
            return site, found
    return "", None


def _ours(word: str) -> Record:
    try:
        link = parse_link(find_link(word))
    except REFUSALS as error:
        raise RecordError(RecordFault.REFUSED, refusal=error) from None
    record = Record.of(link.contest, (link.black_name, link.white_name))
    level = link.opponent.level
    return replace(record, levels=(None, level) if link.you is Colour.BLACK else (level, None))


def _theirs(site: str, found: re.Match[str], source: Source, size: Size) -> Reader:
    moves = found[1].rstrip(".,)")
    values = _OTHER_VALUE.findall(found.string)
    source.caveats.skip(value for value in values if found[1] not in value)
    if site == "RenjuPortal":
        builder = RecordBuilder(board(*size or (15, 15), Rule.RENJU))
        builder.add_line(_hexadecimal(moves.lower(), builder.rules))
        yield replace(builder.record(), size_assumed=True)
    elif site == _RENJU_NOTE:
        yield renju_note.read(moves, size)
    elif site == "PlayOK" and (text := _from_base64(moves)):
        whole = Source(text, source.caveats)
        yield from (playok.read if playok.START.search(text) else move_list.read)(whole, size)
        whole.finish()
    else:
        yield move_list.read_line(
            moves, size, Rule.STANDARD if site == "PlayOK" else Rule.FREESTYLE
        )


def _from_base64(digits: str) -> str:
    """Return the game's text, or an empty string if these are bare moves."""
    try:
        text = binascii.a2b_base64(digits.translate(str.maketrans("-_", "+/")) + "==").decode()
    except ValueError:
        return ""
    return text if text.startswith(("[", "1.")) and "".join(text.split()).isprintable() else ""


def _hexadecimal(digits: str, rules: Rules) -> Iterator[Move]:
    for number, pair in enumerate(re.findall("..?", digits), 1):
        if not re.fullmatch("[0-9a-f]{2}", pair):
            raise RecordError(RecordFault.NOT_A_MOVE, number, pair)
        yield from_top(rules, int(pair[0], 16), int(pair[1], 16))
