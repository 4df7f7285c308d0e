"""Reads RenjuNet's XML database: tables of players, rules and tournaments, and then the games."""

import pyexpat
import re
from dataclasses import replace
from typing import Final

from inarow.game import Rule
from inarow.messages.record import Fault, Record, RecordError, Winner
from inarow.records.builder import Reader, RecordBuilder, board
from inarow.records.limits import MAX_DEPTH
from inarow.records.move_list import moves_in

START: Final = re.compile(r"<(?:\?xml|!doctype|database|games?[\s>])", re.IGNORECASE)
_CHUNK: Final = 200_000
_WINNERS: Final = {"1": Winner.BLACK, "0": Winner.WHITE, "0.5": Winner.NEITHER}


def read(text: str, start: int, size: tuple[int, int] | None) -> Reader:
    database = _Database(size or (15, 15))
    position = start
    while position < len(text):
        # Expat goes over an unfinished tag again for each chunk, so a chunk ends between tags.
        end = text.find("<", position + _CHUNK) % (len(text) + 1)
        try:
            database.parser.Parse(text[position:end], end == len(text))
        except pyexpat.ExpatError as error:
            yield from database.cut_off(RecordError(Fault.MALFORMED, text=str(error)))
            return
        yield from database.take_records()
        yield (position := end) / len(text)


class _Database:
    def __init__(self, size: tuple[int, int]) -> None:
        self.parser = pyexpat.ParserCreate()
        self.parser.StartElementHandler = self._on_start
        self.parser.EndElementHandler = self._on_end
        self.parser.CharacterDataHandler = self._on_text
        self.parser.EntityDeclHandler = _refuse_entities
        self._size = size
        self._open: list[str] = []
        self._tables: dict[tuple[str, str], dict[str, str]] = {}
        self._game: dict[str, str] = {}
        self._texts: dict[str, list[str]] = {}
        self._records: list[Record] = []

    def take_records(self) -> list[Record]:
        records, self._records = self._records, []
        return records

    def cut_off(self, error: RecordError) -> list[Record]:
        """Return the games before the damage, and as much of the damaged game as was read."""
        if "game" not in self._open:
            self._game, self._texts = {}, {}
        return [*self._records, replace(self._record(), problem=error)]

    def _on_start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag := tag.lower())
        if len(self._open) > MAX_DEPTH:
            raise RecordError(Fault.TOO_DEEP)
        if tag == "game":
            self._game, self._texts = attributes, {"move": [], "info": []}
        elif tag in ("player", "rule", "tournament"):
            self._tables[tag, attributes.get("id", "")] = attributes

    def _on_text(self, text: str) -> None:
        if self._open[-1] in self._texts:
            self._texts[self._open[-1]].append(text)

    def _on_end(self, _tag: str) -> None:
        if self._open.pop() == "game":
            self._records.append(self._record())
            self._texts = {}

    def _record(self) -> Record:
        rule = self._row("rule", "rule")
        gomoku = "gomoku" in rule.get("name", "").lower()
        builder = RecordBuilder(board(*self._size, Rule.STANDARD if gomoku else Rule.RENJU))
        builder.add_line(moves_in("".join(self._texts.get("move", ())).lower()))
        builder.comment(0, "".join(self._texts.get("info", ())))
        players = (self._row("player", colour) for colour in ("black", "white"))
        names = (f"{player.get('name', '')} {player.get('surname', '')}" for player in players)
        day = self._row("tournament", "tournament").get("start", "")
        return builder.record(
            names, day, _WINNERS.get(self._game.get("bresult", ""), Winner.UNKNOWN)
        )

    def _row(self, table: str, attribute: str) -> dict[str, str]:
        return self._tables.get((table, self._game.get(attribute, "")), {})


def _refuse_entities(*_declaration: object) -> None:
    raise RecordError(Fault.ENTITIES)
