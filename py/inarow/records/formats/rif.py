"""Reads RenjuNet's XML database: tables of players, rules and tournaments, and then the games.

RenjuOffline's XML is read too. It has no tables, and each fact of a game is an element.
"""

import pyexpat
import re
import sys
from dataclasses import replace
from itertools import chain, pairwise
from typing import Final, TypeVar

from inarow.game import Point, Rule
from inarow.game.actions import Reason
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records import openings
from inarow.records.builder import Reader, RecordBuilder, Size, board
from inarow.records.caveats import Source
from inarow.records.limits import MAX_DEPTH, count_games
from inarow.records.names import one_line
from inarow.records.typed import movetext, tokens

START: Final = re.compile(r"<(?:\?xml|!doctype|database|games?[\s>])", re.IGNORECASE)
_GAME: Final = re.compile(r"<game[\s>]", re.IGNORECASE)
_ROW: Final = re.compile(r"<(?:game|player|rule|tournament)[\s>]", re.IGNORECASE)
_PLAIN_MOVES: Final = re.compile(r"(?:\s*+[a-z][0-9]{1,2}+)*+\s*")
_RESULTS: Final = {"1": Winner.BLACK, "0": Winner.WHITE, "0.5": Winner.NEITHER}
_WINNERS: Final = {winner.value: winner for winner in Winner if winner}
_REASONS: Final = {"resign": Reason.RESIGNED, "time": Reason.TIME}
_SWAP_MARKS: Final = {"R": True, "-": False}
_OFFER: Final = re.compile("[a-z][1-9][0-9]?(?![0-9])")
_ROWS_A_REPORT: Final = 5_000

_Value = TypeVar("_Value")


def read(source: Source, size: Size) -> Reader:
    """The text is parsed a row at a time, so that damage costs only the row that it is in."""
    text, database = source.text, _RifDatabase(size or (15, 15))
    count_games(_GAME.finditer(text))
    first = found.start() if (found := START.search(text)) else 0
    starts = chain([first], (row.start() for row in _ROW.finditer(text, first + 1)), [len(text)])
    for count, (start, end) in enumerate(pairwise(starts), 1):
        source.take(start, end)
        try:
            database.parse(text[start:end], is_last=end == len(text))
        except pyexpat.ExpatError as error:
            if not _GAME.search(text):
                raise RecordError(RecordFault.UNKNOWN_FORMAT) from None
            if damage := database.recover(error, text[start:end]):
                source.caveats.add(RecordDoubt.DAMAGE, damage)
        yield from database.take_records()
        if count % _ROWS_A_REPORT == 0:
            yield source.progress
    if not (database.is_rif or _GAME.search(text)):
        raise RecordError(RecordFault.UNKNOWN_FORMAT)


class _RifDatabase:
    def __init__(self, size: tuple[int, int]) -> None:
        self.is_rif = False
        self._size = size
        self._open: list[str] = []
        self._tables: dict[tuple[str, str], dict[str, str]] = {}
        self._game: dict[str, str] | None = None
        self._texts: dict[str, list[str]] = {}
        self._records: list[Record] = []
        self._recovered = self._row_is_whole = False
        self._parser = self._new_parser()

    def parse(self, row: str, *, is_last: bool) -> None:
        """Parse a row, and whatever lies between it and the next. Raises ExpatError."""
        self._row_is_whole = False
        self._parser.Parse(row, is_last)

    def take_records(self) -> list[Record]:
        records, self._records = self._records, []
        return records

    def recover(self, error: pyexpat.ExpatError, row: str) -> str:
        """Keep what was read of a damaged game, and go on. Returns any other text that is lost."""
        lost = ""
        if self._game is not None or (_GAME.match(row) and not self._row_is_whole):
            cut_short = "</game" not in row.lower()
            self._end_game(RecordFault.CUT_SHORT if cut_short else RecordFault.MALFORMED, row)
        elif not self._row_is_whole:
            lost = row
        elif not self._recovered:  # A new parser meets the ends of elements that it did not begin.
            lost = pyexpat.ErrorString(error.code)
        self._open, self._recovered, self._parser = [], True, self._new_parser()
        self._parser.Parse("<database>")
        return lost

    def _new_parser(self) -> pyexpat.XMLParserType:
        parser = pyexpat.ParserCreate()
        parser.StartElementHandler = self._on_start
        parser.EndElementHandler = self._on_end
        parser.CharacterDataHandler = self._on_text
        parser.EntityDeclHandler = _refuse_entities
        return parser

    def _on_start(self, tag: str, attributes: dict[str, str]) -> None:
        if (tag := tag.lower()) == "game":
            if self._game is not None:
                self._end_game(RecordFault.CUT_SHORT)
                del self._open[self._open.index("game") :]
            self._game = attributes
        elif tag in ("player", "rule", "tournament") and self._game is None:
            self._tables[tag, attributes.get("id", "")] = attributes
        elif self._game is not None:
            self._texts.setdefault(tag, []).append(" ")
            self._texts |= {f"{tag} {name}": [value] for name, value in attributes.items()}
        self.is_rif = self.is_rif or tag == "database"
        self._open.append(tag)
        if len(self._open) > MAX_DEPTH:
            raise RecordError(RecordFault.TOO_DEEP)

    def _on_text(self, text: str) -> None:
        if self._game is not None:
            self._texts.setdefault(self._open[-1], []).append(text)

    def _on_end(self, _tag: str) -> None:
        tag = self._open.pop()
        if tag == "game":
            self._end_game()
        if tag in ("game", "player", "rule", "tournament"):
            self._row_is_whole = True

    def _end_game(self, fault: RecordFault | None = None, text: str = "") -> None:
        elements = {tag: "".join(parts).strip() for tag, parts in self._texts.items()}
        record = self._record(elements | (self._game or {}))
        if not (fault or record.tree or record.problem or _is_unplayed(elements)):
            fault = RecordFault.XML_LAYOUT
        if fault:
            record = replace(record, problem=RecordError(fault, len(record.tree) + 1, text))
        self._records.append(record)
        self._game, self._texts = None, {}

    def _record(self, fields: dict[str, str]) -> Record:
        def row(table: str, field: str) -> dict[str, str]:
            """Return the row that a field refers to. With no such row, the field may be a name."""
            key = fields.pop(field, "")
            return self._tables.get((table, key)) or {"name": "" if key.isdecimal() else key}

        rule = row("rule", "rule").get("name", "")
        gomoku = "gomoku" in rule.lower()
        builder = RecordBuilder(board(*self._size, Rule.STANDARD if gomoku else Rule.RENJU))
        builder.comment(0, fields.pop("info", ""))
        moves = fields.pop("move", "") or fields.pop("moves", "")
        if _PLAIN_MOVES.fullmatch(moves):  # This is much the quicker way.
            builder.add_line(map(tokens.move_of, re.findall("[a-z][0-9]+", moves)))
        else:
            movetext.play(builder, tokens.nested(moves))
        black, white = row("player", "black"), row("player", "white")
        tournament = row("tournament", "tournament")
        builder.event = tournament.get("name", "")
        winner = _take(fields, "bresult", _RESULTS) or _take(fields, "winner", _WINNERS)
        reason = winner and _take(fields, "winby", _REASONS)
        builder.opening = openings.opening_named(rule)
        offers = fields.pop("alt", "") or fields.pop("alt5", "")
        _take_decisions(builder, fields.pop("swap", "").strip(), offers.lower())
        builder.caveats.skip(name for name in fields if fields[name].strip() and name != "id")
        names = _name(black), _name(white)
        record = builder.record(names, _date(tournament), winner or Winner.UNKNOWN)
        native_names = _native_name(black), _native_name(white)
        return replace(record, reason=reason or Reason.RECORDED, native_names=native_names)


def _is_unplayed(elements: dict[str, str]) -> bool:
    """Whether a game with no moves says so as RIF does, and has no other place for them."""
    filled = {tag for tag, text in elements.items() if text}
    return "move" in elements and filled <= {"info"}


def _take(fields: dict[str, str], name: str, meanings: dict[str, _Value]) -> _Value | None:
    """Remove a field and return what it means, if that is known. Otherwise leave it there."""
    return meanings[fields.pop(name)] if fields.get(name) in meanings else None


def _name(player: dict[str, str]) -> str:
    return f"{player.get('name', '')} {player.get('surname', '')}".strip() or _native_name(player)


def _native_name(player: dict[str, str]) -> str:
    return sys.intern(one_line(player.get("native_name", "")))


def _date(tournament: dict[str, str]) -> str:
    """Return the first day, or else the year and any month. A part that is unknown may be 0."""
    year_and_month = f"{tournament.get('year', '')}-{tournament.get('month', '')}"
    return _known(tournament.get("start", "")) or _known(year_and_month)


def _known(date: str) -> str:
    return re.sub(r"(?:^|-)0*(?:-.*)?$", "", date)


def _take_decisions(builder: RecordBuilder, marks: str, alternatives: str) -> None:
    """`marks` has one for each chance to swap. `alternatives` are the offers not played."""
    answers = [_SWAP_MARKS[mark] for mark in marks] if set(marks) <= _SWAP_MARKS.keys() else []
    is_known = builder.rules.rule is Rule.RENJU or len(answers) == 1
    swaps = openings.swaps_of(answers) if is_known else []
    if marks and not swaps:
        builder.caveats.add(RecordDoubt.SWAPS)
    offers = [Point.parse(name) for name in _OFFER.findall(alternatives)]
    if re.search(r"\w", rest := _OFFER.sub("", alternatives)):
        builder.caveats.add(RecordDoubt.OFFERS, rest.strip())
    builder.decisions = openings.in_order(swaps, offers)


def _refuse_entities(*_declaration: object) -> None:
    raise RecordError(RecordFault.ENTITIES)
