"""Writes SGF, with variations, comments, labels and marks."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Final

from inarow.game import PASS, Colour, Move, Rules
from inarow.game.actions import Reason
from inarow.game.openings import Opening
from inarow.game.tree import ROOT
from inarow.messages.record import Record, Winner
from inarow.records.formats.sgf_game import DECISIONS, SHAPES, pass_value

_RESULTS: Final = {Winner.BLACK: "B+", Winner.WHITE: "W+", Winner.NEITHER: "0"}
_NODES_A_PIECE: Final = 2_000
_REASONS: Final = {Reason.RESIGNED: "R", Reason.TIME: "T"}


def write(record: Record) -> str:
    return "".join(pieces(record))


def pieces(record: Record) -> Iterator[str]:
    yield f"(;{_head(record)}\n"
    nodes = _nodes(record)
    while piece := "".join(islice(nodes, _NODES_A_PIECE)):
        yield piece
    yield ")"


def _head(record: Record) -> str:
    rules, start = record.rules, record.start
    properties = {
        "GM": "4",
        "FF": "4",
        "CA": "UTF-8",
        "SZ": f"{rules.width}:{rules.height}" if rules.width != rules.height else f"{rules.width}",
        "RU": _rule(record),
        "PB": record.names[0],
        "PW": record.names[1],
        "EV": record.event,
        "DT": record.date,
        "RE": _RESULTS.get(record.winner, "") + _REASONS.get(record.reason, ""),
        "PL": "W" if start.turn is Colour.WHITE else "",
    }
    head = "".join(f"{key}[{_escape(value)}]" for key, value in properties.items() if value)
    for key, stones in (("AB", start.black), ("AW", start.white)):
        if stones:
            head += key + "".join(f"[{_value(rules, point)}]" for point in sorted(stones))
    if record.decisions:
        head += DECISIONS + "".join(f"[{decision}]" for decision in record.decisions)
    return head + _notes(record, ROOT)


def _rule(record: Record) -> str:
    rules = record.rules
    if not rules.is_five_in_a_row:
        return f"{rules.rule}, {rules.in_a_row} in a row"
    is_named = record.opening not in (Opening.FREE, Opening.RECORDED)
    return f"{rules.rule}, {record.opening}" if is_named else rules.rule


def _notes(record: Record, node: int) -> str:
    comment, annotations = record.tree.comments.get(node), record.tree.annotations.get(node, ())
    notes = f"C[{_escape(comment)}]" if comment else ""
    for key, shape in SHAPES.items():
        values = "".join(
            f"[{_value(record.rules, each.point)}{each.text and ':' + _escape(each.text)}]"
            for each in annotations
            if each.shape is shape
        )
        notes += values and key + values
    return notes


def _nodes(record: Record) -> Iterator[str]:
    tree, letters = record.tree, "WB" if record.start.turn is Colour.BLACK else "BW"
    path, variation_ends = [ROOT], list[int]()
    noted = {*tree.comments, *tree.annotations}
    for node, number in tree.walk():
        path[number:] = [node]
        if tree.sizes[path[-2]] != tree.sizes[node] + 1:  # It has a sibling.
            variation_ends.append(node + tree.sizes[node])
            yield "\n("
        yield f";{letters[number % 2]}[{_value(record.rules, tree.move(node))}]"
        if node in noted:
            yield _notes(record, node)
        while variation_ends and variation_ends[-1] == node + 1:
            variation_ends.pop()
            yield ")"


def _value(rules: Rules, move: Move) -> str:
    if move is PASS:
        return pass_value(rules)
    return chr(ord("a") + move.column) + chr(ord("a") + rules.height - 1 - move.row)


def _escape(text: str) -> str:
    return re.sub(r"([\\\]])", r"\\\1", text)
