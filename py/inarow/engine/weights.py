"""The network's weights, and the files that hold them. See docs/training.md."""

import math
import sys
from array import array
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

from inarow.engine import patterns, threats
from inarow.game import Colour, Rule

WIDTH: Final = 32
"""A cell's embedding has this many channels."""
LINE_WIDTH: Final = 8
"""A cell has an embedding of this many channels for each of its four lines."""
EDGE_DISTANCES: Final = 6
"""The network tells this many distances from an edge apart."""
POOLED: Final = 3 * WIDTH + 2 * LINE_WIDTH
"""The first hidden layer has this many inputs. `pooling` gives their order."""
HIDDEN: Final = 32
"""The first hidden layer has this many units."""
SECOND: Final = 16
"""The second hidden layer has this many units."""
RECENT: Final = 3
"""The policy depends on a move's distance from this many of the last moves."""
NEAR: Final = 5
"""A recent move affects the policy up to this many points away."""

IN_BYTES: Final = ("embedding", "pattern_embedding")
"""These tables are saved as signed bytes, and the others in 16 bits."""

_HEADER: Final = b"Inarow weights 4\n"

folder = Path(__file__).parent / "learned"
"""The weights are read from this folder. The worker sets another."""


class Weights(NamedTuple):
    """The weights for one side to move. Each table is flat, in row-major order: see `shapes`."""

    embedding: "array[int]"
    pattern_embedding: "array[int]"
    edge_embedding: "array[int]"
    line_embedding: "array[int]"
    window_thresholds: "array[int]"
    line_thresholds: "array[int]"
    line_queries: "array[int]"
    shape_logits: "array[int]"
    distance_logits: "array[int]"
    hidden: "array[int]"
    hidden_bias: "array[int]"
    second: "array[int]"
    second_bias: "array[int]"
    value_head: "array[int]"
    value_bias: "array[int]"
    policy_head: "array[int]"
    policy_bias: "array[int]"

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        tables, at = [], len(_HEADER)
        if not data.startswith(_HEADER):
            raise ValueError(f"these weights do not begin with {_HEADER!r}")
        if len(data) != at + sum(array(code).itemsize * length for code, length in _layout()):
            raise ValueError("these weights have the wrong length")
        for code, length in _layout():
            size = array(code).itemsize * length
            tables.append(array("h", _little_endian(array(code, data[at : at + size]))))
            at += size
        return cls(*tables)

    def to_bytes(self) -> bytes:
        tables = (array(code, table) for (code, _), table in zip(_layout(), self, strict=True))
        return _HEADER + b"".join(_little_endian(table).tobytes() for table in tables)


def file_name(rule: Rule, mover: Colour) -> str:
    """Return the name of the weights' file. Renju has one a colour. Both Caros share one."""
    if rule.is_caro:
        return "caro.bin"
    return f"{rule}-{mover.name.lower()}.bin" if rule is Rule.RENJU else f"{rule}.bin"


def weights(rule: Rule, mover: Colour) -> Weights:
    return _read(folder / file_name(rule, mover))


@cache
def _read(path: Path) -> Weights:
    return Weights.from_bytes(path.read_bytes())


def shapes() -> dict[str, tuple[int, ...]]:
    """Return the dimensions of each table, in the order of the file."""
    combinations = len(threats.combinations())
    shape_pairs = 1 << 2 * threats.SHAPE_BITS  # The mover's shape is in the high bits.
    return {
        # The mover's come first, then the opponent's. The channels for lines end each row.
        "embedding": (2, combinations, WIDTH + LINE_WIDTH),
        "pattern_embedding": (2, patterns.COUNT, WIDTH),
        "edge_embedding": (EDGE_DISTANCES**2, WIDTH),
        "line_embedding": (shape_pairs, LINE_WIDTH),
        "window_thresholds": (WIDTH,),
        "line_thresholds": (LINE_WIDTH,),
        "line_queries": (shape_pairs, LINE_WIDTH),
        "shape_logits": (2, combinations),
        "distance_logits": (RECENT, (2 * NEAR + 1) ** 2),  # By rows away, then by columns away.
        "hidden": (HIDDEN, POOLED),
        "hidden_bias": (HIDDEN,),
        "second": (SECOND, HIDDEN),
        "second_bias": (SECOND,),
        "value_head": (HIDDEN + SECOND,),
        "value_bias": (1,),
        "policy_head": (WIDTH, HIDDEN),
        "policy_bias": (WIDTH,),
    }


def _layout() -> list[tuple[str, int]]:
    """Return the type code and the length of each table in a file."""
    return [("b" if name in IN_BYTES else "h", math.prod(s)) for name, s in shapes().items()]


def _little_endian(table: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        table.byteswap()
    return table
