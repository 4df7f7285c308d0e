"""The numbers that the network has learned, and the files that hold them. See docs/training.md."""

import sys
from array import array
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from inarow.engine import threats
from inarow.game import Colour, Rule

WIDTH: Final = 32
"""How many traits describe a cell."""
HIDDEN: Final = 16
"""How many describe the whole position."""
RECENT: Final = 3
"""How many of the last moves draw play towards them..."""
NEAR: Final = 5
"""...and from how far."""

_HEADER: Final = b"Inarow weights 1\n"

folder = Path(__file__).parent / "learned"
"""Where the files are. The worker has them elsewhere."""


class Weights(NamedTuple):
    """For one side to move. Each table is flat, with its last index running fastest."""

    traits: "array[int]"  # [mover or waiter, combination, WIDTH]
    appeal: "array[int]"  # [mover or waiter, combination]
    nearness: "array[int]"  # [RECENT, rows away, columns away]
    hidden: "array[int]"  # [HIDDEN, sum or peak, WIDTH]
    hidden_bias: "array[int]"  # [HIDDEN]
    worth: "array[int]"  # [HIDDEN], then a bias
    wanted: "array[int]"  # [WIDTH, HIDDEN]
    wanted_bias: "array[int]"  # [WIDTH]

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        tables, at = [], len(_HEADER)
        if not data.startswith(_HEADER):
            raise ValueError(f"these weights do not begin with {_HEADER!r}")
        if len(data) != at + sum(array(code).itemsize * length for code, length in _layout()):
            raise ValueError("these weights have the wrong length")
        for code, length in _layout():
            size = array(code).itemsize * length
            tables.append(_little_endian(array(code, data[at : at + size])))
            at += size
        return cls(*tables)

    def to_bytes(self) -> bytes:
        tables = (array(code, table) for (code, _), table in zip(_layout(), self, strict=True))
        return _HEADER + b"".join(_little_endian(table).tobytes() for table in tables)


def file_name(rule: Rule, mover: Colour) -> str:
    """Only Renju treats the colours differently."""
    return f"{rule}-{mover.name.lower()}.bin" if rule is Rule.RENJU else f"{rule}.bin"


def weights(rule: Rule, mover: Colour) -> Weights:
    return _read(folder / file_name(rule, mover))


@cache
def _read(path: Path) -> Weights:
    return Weights.from_bytes(path.read_bytes())


def _layout() -> list[tuple[str, int]]:
    """Each table's type and length in a file."""
    rows = 2 * len(threats.combinations())
    near = RECENT * (2 * NEAR + 1) ** 2
    small = (rows, near, HIDDEN * 2 * WIDTH, HIDDEN, HIDDEN + 1, WIDTH * HIDDEN, WIDTH)
    return [("b", rows * WIDTH), *(("h", length) for length in small)]


def _little_endian(table: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        table.byteswap()
    return table
