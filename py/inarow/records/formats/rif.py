"""Reads RenjuNet's XML database: tables of players, rules and tournaments, and then the games."""

import pyexpat
import re
from dataclasses import replace
from itertools import chain, pairwise
from typing import Final

from inarow.game import Point, Rule
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records import openings
from inarow.records.builder import Reader, RecordBuilder, Size, board
from inarow.records.caveats import Source
from inarow.records.limits import MAX_DEPTH, count_games
from inarow.records.typed import movetext, tokens

START: Final = re.compile(r"<(?:\?xml|!doctype|database|games?[\s>])", re.IGNORECASE)
_GAME: Final = re.compile(r"<game[\s>]", re.IGNORECASE)
_ROW: Final = re.compile(r"<(?:game|player|rule|tournament)[\s>]", re.IGNORECASE)
_PLAIN_MOVES: Final = re.compile(r"(?:\s*+[a-z][0-9]{1,2}+)*+\s*")
_WINNERS: Final = {"1": Winner.BLACK, "0": Winner.WHITE, "0.5": Winner.NEITHER}
_SWAP_MARKS: Final = {"R": True, "-": False}
_OFFER: Final = re.compile("[a-z][1-9][0-9]?(?![0-9])")
_ROWS_A_REPORT: Final = 5_000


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
        fields = {tag: "".join(parts) for tag, parts in self._texts.items()} | (self._game or {})
        record = self._record(fields)
        if fault:
            record = replace(record, problem=RecordError(fault, len(record.tree) + 1, text))
        self._records.append(record)
        self._game, self._texts = None, {}

    def _record(self, fields: dict[str, str]) -> Record:
        def row(table: str, field: str) -> dict[str, str]:
            return self._tables.get((table, fields.pop(field, "")), {})

        rule = row("rule", "rule").get("name", "")
        gomoku = "gomoku" in rule.lower()
        builder = RecordBuilder(board(*self._size, Rule.STANDARD if gomoku else Rule.RENJU))
        builder.comment(0, fields.pop("info", ""))
        if _PLAIN_MOVES.fullmatch(moves := fields.pop("move", "")):  # This is much the quicker way.
            builder.add_line(map(tokens.move_of, re.findall("[a-z][0-9]+", moves)))
        else:
            movetext.play(builder, tokens.nested(moves))
        players = (row("player", colour) for colour in ("black", "white"))
        names = [f"{player.get('name', '')} {player.get('surname', '')}" for player in players]
        tournament = row("tournament", "tournament")
        day, builder.event = tournament.get("start", ""), tournament.get("name", "")
        winner = _WINNERS.get(fields.get("bresult", ""), Winner.UNKNOWN)
        builder.opening = openings.opening_named(rule)
        _take_decisions(builder, fields.pop("swap", "").strip(), fields.pop("alt", "").lower())
        read = ("id", "bresult") if winner else ("id",)
        builder.caveats.skip(name for name in fields if fields[name].strip() and name not in read)
        return builder.record(names, day, winner)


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
