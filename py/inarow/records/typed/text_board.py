"""Reads positions that are drawn in text: with `●`, `○` and box lines, or `X`, `O` and dots."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Final, NamedTuple

from inarow.game import Colour, Point, Rule, Rules, Setup, SetupError
from inarow.game.runs import winning_runs
from inarow.game.setup import Impossible
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault
from inarow.records.builder import Reader, RecordBuilder, Size, board
from inarow.records.caveats import Source
from inarow.records.limits import MAX_LIST
from inarow.records.typed.ruled_board import with_dots

_STONES: Final = {**dict.fromkeys("●⚫xX", Colour.BLACK), **dict.fromkeys("○⚪◯oO", Colour.WHITE)}
_CELL: Final = re.compile(rf"[{''.join(_STONES)}.·・_+\uff0b\u250c-\u254b\u2554-\u256c]")
_FILLER: Final = re.compile(r"[\s|│─━═()\[\]\ufe0f]")
_ROW: Final = re.compile(r"\s*(\d{1,2})?(.*?)(\d{1,2})?\s*")
_LETTERS: Final = re.compile(
    r"(?im)^[^\S\n]*[a\uff41][^\S\n]*[b\uff42](?:[^\S\n]*[c-v\uff43-\uff56])+"
)
_NUMBERED_MOVE: Final = re.compile(r"(?im)^\s*1\W{1,3}[a-z][0-9]")
_LONGEST_ROW: Final = 120
_SMALL_BOARD: Final = 5


class _Row(NamedTuple):
    line: re.Match[str]
    number: int | None
    cells: str


def is_only_diagrams(text: str) -> bool:
    """RenLib lists the moves below its diagram, and they say more than the diagram does."""
    return any(_diagrams(with_dots(text))) and not _NUMBERED_MOVE.search(text)


def read(source: Source, size: Size) -> Reader:
    if len(source.text) > MAX_LIST:
        raise RecordError(RecordFault.LIST_TOO_LONG)
    source.text = with_dots(source.text)
    for rows in _diagrams(source.text):
        _take_letters(source, rows[0].line.start())
        source.take(rows[0].line.start(), rows[-1].line.end())
        try:
            yield _record(rows, size)
        except RecordError as error:
            yield Record(problem=error)
    _take_letters(source, len(source.text))


def _take_letters(source: Source, end: int) -> None:
    for letters in _LETTERS.finditer(source.text, source.position, end):
        source.take(*letters.span())


def _diagrams(text: str) -> Iterator[list[_Row]]:
    """A diagram is three or more rows in succession. An empty line ends it once it is square."""
    lines = re.finditer(r"(?m)^.*\S.*$", text)
    for is_row, group in groupby(map(_row, lines), key=bool):
        rows = [row for row in group if row]
        if is_row and len(rows) >= 3:
            parts = [[rows[0]]]
            for row in rows[1:]:
                apart = row.line.start() > parts[-1][-1].line.end() + 1 and len(parts[-1]) > 1
                if apart and len(parts[-1]) >= len(row.cells):
                    parts.append([])
                parts[-1].append(row)
            yield from (part for part in parts if _is_a_board(part))


def _is_a_board(rows: list[_Row]) -> bool:
    return len(rows) >= _SMALL_BOARD or any(cell in _STONES for row in rows for cell in row.cells)


def _row(line: re.Match[str]) -> _Row | None:
    """Most of a row's characters are cells. Any others are a fault, which is named later."""
    if len(line[0]) > _LONGEST_ROW or not (found := _ROW.fullmatch(line[0])):
        return None
    cells, number = _FILLER.sub("", found[2]), found[1] or found[3]
    known = len(_CELL.findall(cells))
    if known < 3 or 2 * known <= len(cells):
        return None
    return _Row(line, int(number) if number else None, cells)


def _record(rows: list[_Row], size: Size) -> Record:
    width, height = len(rows[0].cells), len(rows)
    first, last = rows[0].number, rows[-1].number
    counts_down = (first, last) == (1, height)
    stones = {}
    for index, row in enumerate(rows):
        # Row numbers that count from 0 are a program's own, and name no points.
        expected = index if first == 0 else index + 1 if counts_down else height - index
        known = len(_CELL.findall(row.cells))
        if not len(row.cells) == known == width or row.number not in (None, expected):
            raise RecordError(RecordFault.MALFORMED, text=row.line[0])
        for column, cell in enumerate(row.cells):
            if cell in _STONES:
                stones[Point(column, index if counts_down else height - 1 - index)] = _STONES[cell]
    return position_builder(stones, size or (width, height), Rule.FREESTYLE).record()


def position_builder(
    stones: dict[Point, Colour], size: tuple[int, int], rule: Rule
) -> RecordBuilder:
    """Begin a record from stones that come with no word of who is to move.

    A record cannot start from a finished game, so there one stone becomes the last move.
    """
    black = sum(colour is Colour.BLACK for colour in stones.values())
    rules, turn = board(*size, rule), Colour.WHITE if 2 * black > len(stones) else Colour.BLACK
    for point in _possible_last_moves(rules, Setup.of(stones, turn)):
        before = {each: colour for each, colour in stones.items() if each != point}
        with suppress(RecordError):
            builder = RecordBuilder(rules, Setup.of(before, stones[point]))
            builder.add(1, point)
            builder.caveats.add(RecordDoubt.LAST_MOVE, str(point))
            return builder
    builder = RecordBuilder(rules, Setup.of(stones, turn))
    builder.caveats.add(RecordDoubt.TURN)
    return builder


def _possible_last_moves(rules: Rules, position: Setup) -> list[Point]:
    """Return the stones that may have ended the game, or none if it is not over."""
    stones = position.stones()
    try:
        position.check(rules)
    except SetupError as error:
        if error.reason is Impossible.ALREADY_WON:
            run, *_ = winning_runs(rules, stones, error.point, stones[error.point])
            return list(reversed(run.stones))
        if error.reason is Impossible.FULL:
            return [point for point, colour in stones.items() if colour is not position.turn]
    return []
