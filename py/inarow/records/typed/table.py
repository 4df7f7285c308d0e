"""Reads a table that has a game in each row, as a spreadsheet saves it."""

import re
from itertools import takewhile
from typing import Final

from inarow.records.typed import tokens
from inarow.records.typed.prose import count_moves
from inarow.records.typed.results import LABEL
from inarow.records.typed.tokens import COLOURS

_A_GAME: Final = 3  # A cell with this many moves is a game.
_ROWS_TRIED: Final = 20


def games(text: str) -> list[str]:
    """Return each row as a typed game, or nothing if the text is not such a table.

    A table has one column of moves, and either a header that names a colour or the result, or a
    later column of numbers. Any title above it stands above the first game.

    >>> games("Black;Moves;No\\nAnn;h8 i9 j10;1")
    ['{Black: Ann}\\n{No: 1}\\nh8 i9 j10']
    """
    lines = list(filter(str.strip, text.split("\n")))
    for separator in "\t;,":
        title = _title(lines, separator)
        body = lines[len(title) :]
        if len(body) < 2 or not all(separator in line for line in body[:_ROWS_TRIED]):
            continue
        rows = [_cells(line, separator) for line in body]
        header = [] if _count_moves(body[0]) else rows.pop(0)
        if (column := _column_of_moves(header, rows)) is not None:
            first, *others = (_game(header, row, column) for row in rows)
            return ["\n".join([*title, first]), *others]
    return []


def _title(lines: list[str], separator: str) -> list[str]:
    """Return the text of the first lines that fill at most one cell, and have no moves."""
    filled = (list(filter(None, _cells(line, separator))) for line in lines[:_ROWS_TRIED])
    above = takewhile(lambda cells: len(cells) < 2 and not any(map(_count_moves, cells)), filled)
    return list(map("".join, above))


def _cells(line: str, separator: str) -> list[str]:
    cell = rf'{separator} *(?:"((?:[^"]|"")*+)" *(?={separator}|$)|([^{separator}]*))'
    found = re.findall(cell, separator + line)
    return [(quoted.replace('""', '"') or bare).strip() for quoted, bare in found]


def _column_of_moves(header: list[str], rows: list[list[str]]) -> int | None:
    width = len(header or rows[0])
    if any(len(row) != width for row in rows):
        return None
    columns = list(zip(*rows[:_ROWS_TRIED], strict=True))
    counts = [max(map(_count_moves, cells)) for cells in columns]
    column = counts.index(max(counts))
    if counts[column] < _A_GAME or sum(count > 1 for count in counts) > 1:
        return None
    if header and header[column].casefold() in COLOURS:
        return None  # Each side has a column of its own moves.
    is_headed = any(name.casefold() in COLOURS or LABEL.fullmatch(name) for name in header)
    is_numbered = any(all(map(str.isdigit, cells)) for cells in columns[column + 1 :])
    return column if is_headed or is_numbered else None


def _game(header: list[str], row: list[str], column: int) -> str:
    lines = []
    for index, cell in enumerate(row):
        if cell and index != column:
            is_score = [token.kind for token in tokens.flat(cell)] == [tokens.TokenKind.RESULT]
            words = f"{header[index]}: {cell}" if header and not is_score else cell
            lines.append("{" + re.sub("[{}]", "", words) + "}")
    return "\n".join([*lines, row[column]])


def _count_moves(text: str) -> int:
    return count_moves(list(tokens.flat(text)))
