"""A study as JSON data, and back. Every reader raises ValueError for what it cannot read.

The tree is stored apart from the rest, because it may be large and a step does not change it.
"""

import binascii
import sys
from array import array
from collections import defaultdict
from typing import Final

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.storage import fields
from inarow.app.storage.fields import COLOURS, VERSION, Data, field
from inarow.game import PASS, Point, parse_move
from inarow.game.actions import Reason
from inarow.game.annotations import Annotation, Shape
from inarow.game.tree import Tree
from inarow.messages.record import Winner

_TREE_VERSION: Final = 3


def write_study(study: Study) -> Data:
    return {
        "version": VERSION,
        "id": study.id,
        "rules": fields.write_rules(study.game.rules),
        "start": fields.write_setup(study.game.start),
        "position": fields.write_actions(study.game.moves),
        "size": len(study.tree),
        "names": fields.write_names(study.names, COLOURS),
        "date": study.date,
        "winner": study.winner.value,
        "reason": study.reason.value,
        "kept": study.kept,
        "changed": study.changed,
        "source": study.source,
        "draft": study.draft and fields.write_setup(study.draft),
    }


def read_study(stored: object, tree: Tree) -> Study:
    data, entry = fields.versioned(stored), read_entry(stored)
    if not all(move is PASS or entry.rules.on_board(move) for move in tree.moves()):
        raise ValueError("a move is off the board")
    study = Study(
        id=entry.id,
        game=fields.read_start(data),
        tree=tree,
        names=entry.names,
        date=entry.date,
        winner=Winner(field(data, "winner", str)),
        reason=Reason(field(data, "reason", str)),
        kept=entry.kept,
        changed=entry.changed,
        source=entry.source,
        draft=fields.read_setup(data["draft"]) if data.get("draft") else None,
    )
    return study.at(tuple(map(parse_move, field(data, "position", str).split())))


def read_entry(stored: object) -> StudyEntry:
    data = fields.versioned(stored)
    if not (study_id := field(data, "id", str)).isalnum():
        raise ValueError("not an id")
    return StudyEntry(
        id=study_id,
        rules=fields.read_rules(data),
        names=fields.read_names(data, COLOURS),
        date=field(data, "date", str),
        size=fields.count(data, "size"),
        changed=fields.seconds(data, "changed"),
        kept=field(data, "kept", bool),
        source=field(data, "source", str),
    )


def write_tree(tree: Tree) -> Data:
    """The two arrays are written as bytes, since a loop over a million moves takes seconds."""
    return {
        "version": _TREE_VERSION,
        "moves": _to_base64(tree.codes),
        "sizes": _to_base64(tree.sizes),
        "comments": {str(node): text for node, text in tree.comments.items()},
        "annotations": _write_annotations(tree),
    }


def read_tree(stored: object) -> Tree:
    if field(stored, "version", int) == 2:  # That version had no labels or marks.
        stored = fields.versioned(stored, 2) | {"version": _TREE_VERSION, "annotations": []}
    data = fields.versioned(stored, _TREE_VERSION)
    codes = _from_base64("H", field(data, "moves", str))
    sizes = _from_base64("i", field(data, "sizes", str))
    if not (sizes and len(codes) == len(sizes) == sizes[0] == max(sizes) and min(sizes) == 1):
        raise ValueError("not a tree")
    comments = field(data, "comments", dict)
    texts = {int(node): field(comments, node, str) for node in comments}
    return Tree(codes, sizes, texts, _read_annotations(data))


def _write_annotations(tree: Tree) -> list[Data]:
    """A library repeats a few labels very often, so each is written once, with its nodes."""
    nodes: defaultdict[Annotation, list[int]] = defaultdict(list)
    for node, annotations in tree.annotations.items():
        for annotation in annotations:
            nodes[annotation].append(node)
    return [
        {"point": str(point), "shape": shape, "text": text, "nodes": _to_base64(array("i", each))}
        for (point, shape, text), each in sorted(nodes.items())
    ]


def _read_annotations(data: Data) -> dict[int, tuple[Annotation, ...]]:
    annotations: dict[int, tuple[Annotation, ...]] = {}
    for entry in field(data, "annotations", list):
        point, shape = Point.parse(field(entry, "point", str)), Shape(field(entry, "shape", str))
        one = (Annotation(point, shape, field(entry, "text", str)),)
        for node in _from_base64("i", field(entry, "nodes", str)):
            annotations[node] = annotations.get(node, ()) + one
    return annotations


def _to_base64(numbers: "array[int]") -> str:
    return binascii.b2a_base64(_little_endian(numbers), newline=False).decode()


def _from_base64(type_code: str, text: str) -> "array[int]":
    return _little_endian(array(type_code, binascii.a2b_base64(text, strict_mode=True)))


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers
