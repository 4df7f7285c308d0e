"""Redraws a board of bars and blank cells, as tic-tac-toe programs print it, with dots.

>>> print(with_dots(" X |   | O\\n---+---+---\\n   | X |\\n---+---+---\\n   |   |"))
X.O
.X.
...
"""

import re
from itertools import groupby, takewhile
from string import ascii_lowercase
from typing import Final

_BAR: Final = re.compile("[|│┃║]")
_RULING: Final = re.compile(r"(?=.*(?:[-_=─━═]{2}|[-─] ?[+┼]))[-_=+|\s\u2500-\u256c]+")
_CELL: Final = r"(?:[xXoO●○.·_-]|[0-9]{1,2})?"
_ROW: Final = re.compile(
    rf"(?:[0-9]{{1,2}} |[a-vA-V] ?)?{_CELL}(?: ?{_BAR.pattern} ?{_CELL}){{2,}}"
)
_LABEL: Final = re.compile(r"([0-9]{1,2}|[a-vA-V])? ?(.*)")
_BOXES: Final = re.compile(r"( *\w{0,2} *)((?:\[[^][]{1,3}\] *){3,})")
_BOX: Final = re.compile(r"\[([^][]+)\] *")
_QUOTED: Final = re.compile(r"""['"]([^'"]?)['"]""")
_LIST: Final = re.compile(rf"[ \[]*\[(?: *{_QUOTED.pattern},?){{3,}} *\][ ,\]]*")
_BETWEEN_LISTS: Final = re.compile(r"""(?<=['"]\]), *(?=\[['"])""")
_UNDERLINED: Final = re.compile(r"_+([xXoO0])_*|([xXoO0])_+|__+")
_STONE: Final = re.compile("[xXoO●○]")
_LONGEST_LINE: Final = 120


def with_dots(text: str) -> str:
    """Return the text with each such board redrawn. Only a square board is recognised."""
    lines: list[str] = []
    for is_drawing, group in groupby(_BETWEEN_LISTS.sub("\n", text).split("\n"), key=_is_drawn):
        block = list(group)
        lines += _boards(block) if is_drawing else block
    return "\n".join(lines)


def _is_drawn(line: str) -> bool:
    if len(line) > _LONGEST_LINE:
        return False
    return _is_empty(line) or bool(_RULING.fullmatch(line) or _ROW.fullmatch(_tidy(line)))


def _is_empty(line: str) -> bool:
    return not line.strip()


def _tidy(line: str) -> str:
    """Return the line with single spaces, and with bars between bare cells.

    The cells may be boxes, as in `[X][ ]`, or underlined, as in `_X_|___`, or a list of Python's.
    """
    if _LIST.fullmatch(line):
        line = f"|{'|'.join(_QUOTED.findall(line))}|"
    elif found := _BOXES.fullmatch(line):
        line = f"{found[1]}|{'|'.join(_BOX.findall(found[2]))}|"
    return " ".join(_UNDERLINED.sub(r" \1\2 ", line).split())


def _boards(block: list[str]) -> list[str]:
    """Empty lines stand either between the rows of one board, or between boards."""
    if board := _board(list(filter(str.strip, block))):
        return [*takewhile(_is_empty, block), *board, *takewhile(_is_empty, reversed(block))]
    lines = []
    for _, group in groupby(block, key=_is_empty):
        paragraph = list(group)
        lines += _board(paragraph) or _stacked_boards(paragraph) or paragraph
    return lines


def _stacked_boards(lines: list[str]) -> list[str]:
    """Return no lines unless these are boards of one size with no empty line between them."""
    rows = [_tidy(line) for line in lines if not _RULING.fullmatch(line)]
    bars = len(_BAR.findall(rows[0])) if rows else 0
    for side in (bars + 1, bars - 1):  # There may be a frame.
        if side >= 3 and not len(rows) % side:
            boards = [_redrawn(rows[start : start + side]) for start in range(0, len(rows), side)]
            if all(boards):
                return [line for board in boards for line in (*board, "")]
    return []


def _board(lines: list[str]) -> list[str]:
    """Return no lines unless these are one board. The columns' numbers may stand above it."""
    has_heading = lines and not _STONE.search(lines[0]) and re.search("1.*2", lines[0])
    if board := (has_heading and _redrawn(_rows(lines[1:]))) or _redrawn(_rows(lines)):
        return board
    # On an underlined board, `___|___|___` is an empty row and not a ruling.
    is_underlined = all("_" in line for line in lines[:-1])
    return _redrawn(list(map(_tidy, lines))) if is_underlined else []


def _rows(block: list[str]) -> list[str]:
    """Return a line for each row. Between two rulings, a tall row is padded with empty lines."""
    groups = groupby(block, key=lambda line: bool(_RULING.fullmatch(line)))
    bands = [list(map(_tidy, band)) for is_ruling, band in groups if not is_ruling]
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
    if not re.search("[1-9oO]", "".join(rows)):  # With no O and no numbers, a zero is an O.
        rows = [row.replace("0", "O") for row in rows]
    labels, rests = zip(*(_LABEL.findall(row)[0] for row in rows), strict=True)
    counts = [[str(first + index) for index in range(side)] for first in (0, 1)]
    is_numbered = list(labels) in counts or list(reversed(labels)) in counts
    is_lettered = "".join(labels).lower() == ascii_lowercase[:side]
    lines = []
    for index, row in enumerate(rests if is_numbered or is_lettered else rows):
        cells = [cell.strip() for cell in _BAR.split(row)]
        if side < len(cells) <= side + 2 and not (cells[0] or "".join(cells[side + 1 :])):
            cells = cells[1 : side + 1]  # The outer bars are a frame.
        if len(cells) != side:
            return []
        drawn = "".join(_cell(cell, index, column, side) for column, cell in enumerate(cells))
        lines.append(f"{labels[index]} {drawn}" if is_numbered else drawn)
    return lines


def _cell(text: str, row: int, column: int, side: int) -> str:
    """An empty cell may show its own number: from 0 or 1 in reading order, or as on a keypad."""
    index, on_keypad = row * side + column, (side - 1 - row) * side + column + 1
    return "." if text in ("", "-", str(index), str(index + 1), str(on_keypad)) else text
