"""Redraws a board of bars and blank cells, as tic-tac-toe programs print it, with dots.

>>> print(with_dots(" X |   | O\\n---+---+---\\n   | X |\\n---+---+---\\n   |   |"))
X.O
.X.
...
"""

import re
from itertools import groupby
from typing import Final

_BAR: Final = re.compile("[|│┃║]")
_RULING: Final = re.compile(r"(?=.*(?:[-_=─━═]{2}|[-─] ?[+┼]))[-_=+|\s\u2500-\u256c]+")
_CELL: Final = r"(?:[xXoO●○.·_-]|[0-9]{1,2})?"
_ROW: Final = re.compile(rf"(?:[0-9]{{1,2}} )?{_CELL}(?: ?{_BAR.pattern} ?{_CELL}){{2,}}")
_NUMBER: Final = re.compile(r"([0-9]{1,2})? ?(.*)")
_STONE: Final = re.compile("[xXoO●○]")
_LONGEST_LINE: Final = 120


def with_dots(text: str) -> str:
    """Return the text with each such board redrawn. Only a square board is recognised."""
    lines: list[str] = []
    for is_drawing, group in groupby(text.split("\n"), key=_is_drawn):
        block = list(group)
        lines += (is_drawing and _redrawn(_rows(block))) or block
    return "\n".join(lines)


def _is_drawn(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and bool(
        _RULING.fullmatch(line) or _ROW.fullmatch(" ".join(line.split()))
    )


def _rows(block: list[str]) -> list[str]:
    """Return a line for each row. Between two rulings, a tall row is padded with empty lines."""
    groups = groupby(block, key=lambda line: bool(_RULING.fullmatch(line)))
    bands = [
        [" ".join(line.split()) for line in band] for is_ruling, band in groups if not is_ruling
    ]
    if len(bands) == 1:
        (rows,) = bands
        # Between the rows, `-|-|-` is a ruling if the board would be too tall with it.
        is_ruled = len(rows) == 2 * rows[0].count("|") + 1 and not "".join(rows[1::2]).strip("-| ")
        return rows[::2] if is_ruled else rows
    return [line for band in bands for line in list(filter(_is_filled, band)) or band[:1]]


def _is_filled(line: str) -> bool:
    return bool(_BAR.sub("", line).strip())


def _redrawn(rows: list[str]) -> list[str]:
    """Return no lines unless the rows make a square board that has a stone."""
    side = len(rows)
    if side < 3 or not any(map(_STONE.search, rows)):
        return []
    numbers, rests = zip(*(_NUMBER.findall(row)[0] for row in rows), strict=True)
    counts = [[str(first + index) for index in range(side)] for first in (0, 1)]
    is_numbered = list(numbers) in counts or list(reversed(numbers)) in counts
    lines = []
    for index, row in enumerate(rests if is_numbered else rows):
        cells = [cell.strip() for cell in _BAR.split(row)]
        if side < len(cells) <= side + 2 and not (cells[0] or "".join(cells[side + 1 :])):
            cells = cells[1 : side + 1]  # The outer bars are a frame.
        if len(cells) != side:
            return []
        drawn = "".join(_cell(cell, index, column, side) for column, cell in enumerate(cells))
        lines.append(f"{numbers[index]} {drawn}" if is_numbered else drawn)
    return lines


def _cell(text: str, row: int, column: int, side: int) -> str:
    """An empty cell may show its own number: from 0 or 1 in reading order, or as on a keypad."""
    index, on_keypad = row * side + column, (side - 1 - row) * side + column + 1
    return "." if text in ("", "-", str(index), str(index + 1), str(on_keypad)) else text
