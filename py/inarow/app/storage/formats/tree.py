"""A tree as JSON data, and back. Every reader raises ValueError for what it cannot read.

Writing two million moves takes too long to do at each edit. So a tree is written whole now and
then, as a *base*, and in between only the list of edits since is.
"""

from itertools import compress, count
from operator import add
from typing import Any, Final, TypeVar
from weakref import WeakKeyDictionary

from inarow.app.storage.formats import fields, packing
from inarow.app.storage.formats.fields import Data, TooLargeError, field
from inarow.game.notes import Annotations, Comments, Notes
from inarow.game.tree import SMALL_TREE, Edit, Exchange, Splice, Tree
from inarow.records.limits import MAX_DEPTH, MAX_MOVES

MOST_EDITS: Final = 200
_VERSION: Final = 3

_Notes = TypeVar("_Notes", bound=Notes[Any])

_written: Final[WeakKeyDictionary[Edit, Data]] = WeakKeyDictionary()


def needs_new_base(tree: Tree) -> bool:
    added = sum(len(edit.new.codes) for edit in tree.edits if isinstance(edit, Splice))
    return len(tree.edits) > MOST_EDITS or added > SMALL_TREE


def write_tree(tree: Tree) -> Data:
    return {"version": _VERSION, "base": tree.base, "edits": len(tree.edits), **write_nodes(tree)}


def write_edits(tree: Tree) -> Data:
    for edit in tree.edits:
        if edit not in _written:
            _written[edit] = _write_edit(edit)
    return {"version": _VERSION, "base": tree.base, "edits": [_written[e] for e in tree.edits]}


def read_tree(stored: object, stored_edits: object) -> Tree:
    """Two tabs may have raced, and left edits of another base. Those are passed over."""
    data, log = fields.versioned(stored, _VERSION), fields.versioned(stored_edits, _VERSION)
    tree, base, included = read_nodes(data), field(data, "base", str), fields.count(data, "edits")
    edits = _read_edits(field(log, "edits", list))
    if field(log, "base", str) != base or len(edits) < included:
        return checked(tree)
    try:
        tree = tree.edited(edits[included:]) if edits[included:] else tree
    except (IndexError, OverflowError) as error:
        raise ValueError("an edit does not fit the tree") from error
    if len(tree) > MAX_MOVES:
        raise TooLargeError("moves")
    return checked(Tree(tree.codes, tree.sizes, tree.comments, tree.annotations, base, edits))


def checked(tree: Tree) -> Tree:
    """Every branch has to end within the tree, so that no walk can leave it."""
    sizes, length = tree.sizes, len(tree.codes)
    last_end = max(map(add, sizes, range(length)), default=0)
    if not (sizes and length == len(sizes) == sizes[0] == last_end and min(sizes) == 1):
        raise ValueError("not a tree")
    return tree


def check_depth(tree: Tree) -> None:
    """Raise TooLargeError for a line that is twice as long as any file may have.

    Only a large branch can hold such a line, so the many small ones are passed over quickly.
    """
    ends: list[int] = []
    for node in compress(count(), map(MAX_DEPTH.__lt__, tree.sizes)):
        while ends and ends[-1] <= node:
            ends.pop()
        ends.append(node + tree.sizes[node])
        if len(ends) > MAX_DEPTH:
            raise TooLargeError("depth")


def write_nodes(tree: Tree) -> Data:
    comments, annotations = tree.packed_notes
    return {
        "moves": packing.write_array(tree.codes),
        "sizes": packing.write_array(tree.sizes),
        "comments": _write_notes(comments),
        "annotations": _write_notes(annotations),
    }


def read_nodes(data: object) -> Tree:
    codes = packing.read_array(data, "moves", "H", MAX_MOVES + 1)
    sizes = packing.read_array(data, "sizes", "i", len(codes))
    comments = _read_notes(Comments, field(data, "comments", dict), len(codes))
    annotations = _read_notes(Annotations, field(data, "annotations", dict), len(codes))
    return Tree(codes, sizes, comments, annotations)


def _write_notes(notes: Notes[Any]) -> Data:
    if not notes:
        return {}
    return {"offsets": packing.write_array(notes.offsets), "data": packing.write_bytes(notes.data)}


def _read_notes(kind: type[_Notes], data: Data, nodes: int) -> _Notes:
    if not data:
        return kind()
    return kind(packing.read_array(data, "offsets", "I", nodes), packing.read_bytes(data, "data"))


def _write_edit(edit: Edit) -> Data:
    if isinstance(edit, Exchange):
        return {"start": edit.start, "middle": edit.middle, "end": edit.end}
    return {
        "start": edit.start,
        "end": edit.end,
        "above": list(edit.above),
        **write_nodes(edit.new),
    }


def _read_edits(stored: list[Data]) -> tuple[Edit, ...]:
    """Read the edits, and stop as soon as they hold more than `needs_new_base` allows."""
    edits, moves, size = [], 0, 0
    for edit in map(_read_edit, stored):
        edits.append(edit)
        if isinstance(edit, Splice):
            notes = Comments.of(edit.new.comments), Annotations.of(edit.new.annotations)
            moves, size = moves + len(edit.new.codes), size + sum(len(n.data) for n in notes)
        if len(edits) > MOST_EDITS or moves > SMALL_TREE or size > packing.MOST_BYTES:
            raise TooLargeError("edits")
    return tuple(edits)


def _read_edit(data: Data) -> Edit:
    start, end = fields.count(data, "start"), fields.count(data, "end")
    edit: Edit
    if "middle" in data:
        edit = Exchange(start, fields.count(data, "middle"), end)
    elif all(type(node) is int for node in field(data, "above", list)):
        edit = Splice(data["above"], start, end, read_nodes(data))
    else:
        raise ValueError("not a path")
    if not start <= data.get("middle", start) <= end:
        raise ValueError("not a range of nodes")
    _written[edit] = data
    return edit
