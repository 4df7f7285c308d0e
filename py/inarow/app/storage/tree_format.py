"""A tree as JSON data, and back. Every reader raises ValueError for what it cannot read.

Writing two million moves takes too long to do at each edit. So a tree is written whole now and
then, as a *base*, and in between only the list of edits since is.
"""

from operator import add
from typing import Any, Final, TypeVar
from weakref import WeakKeyDictionary

from inarow.app.storage import fields, packing
from inarow.app.storage.fields import Data, count, field
from inarow.game.notes import Annotations, Comments, Notes
from inarow.game.tree import Edit, Exchange, Splice, Tree

MOST_EDITS: Final = 200
_SMALL: Final = 20_000
"""Up to this many moves are quick to go through one by one."""
_VERSION: Final = 3

_Notes = TypeVar("_Notes", bound=Notes[Any])

_written: Final[WeakKeyDictionary[Edit, Data]] = WeakKeyDictionary()


def needs_new_base(tree: Tree) -> bool:
    added = sum(len(edit.new.codes) for edit in tree.edits if isinstance(edit, Splice))
    return len(tree.edits) > MOST_EDITS or added > _SMALL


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
    tree, base, included = read_nodes(data), field(data, "base", str), count(data, "edits")
    edits = tuple(map(_read_edit, field(log, "edits", list)))
    if field(log, "base", str) != base or len(edits) < included:
        return checked(tree)
    try:
        tree = tree.edited(edits[included:]) if edits[included:] else tree
    except (IndexError, OverflowError) as error:
        raise ValueError("an edit does not fit the tree") from error
    return checked(Tree(tree.codes, tree.sizes, tree.comments, tree.annotations, base, edits))


def checked(tree: Tree) -> Tree:
    """Every branch has to end within the tree, so that no walk can leave it."""
    sizes, length = tree.sizes, len(tree.codes)
    last_end = max(map(add, sizes, range(length)), default=0)
    if not (sizes and length == len(sizes) == sizes[0] == last_end and min(sizes) == 1):
        raise ValueError("not a tree")
    return tree


def write_nodes(tree: Tree) -> Data:
    """Notes that have been deleted stay in a tree's data. A small tree is written without them."""
    is_small = len(tree.codes) <= _SMALL
    return {
        "moves": packing.write_array(tree.codes),
        "sizes": packing.write_array(tree.sizes),
        "comments": _write_notes(Comments.of(dict(tree.comments) if is_small else tree.comments)),
        "annotations": _write_notes(
            Annotations.of(dict(tree.annotations) if is_small else tree.annotations)
        ),
    }


def read_nodes(data: object) -> Tree:
    codes, sizes = packing.read_array(data, "moves", "H"), packing.read_array(data, "sizes", "i")
    comments = _read_notes(Comments, field(data, "comments", dict))
    annotations = _read_notes(Annotations, field(data, "annotations", dict))
    if max(len(comments.offsets), len(annotations.offsets)) > len(codes):
        raise ValueError("a note has no node")
    return Tree(codes, sizes, comments, annotations)


def _write_notes(notes: Notes[Any]) -> Data:
    if not notes:
        return {}
    return {"offsets": packing.write_array(notes.offsets), "data": packing.write_bytes(notes.data)}


def _read_notes(kind: type[_Notes], data: Data) -> _Notes:
    if not data:
        return kind()
    return kind(packing.read_array(data, "offsets", "I"), packing.read_bytes(data, "data"))


def _write_edit(edit: Edit) -> Data:
    if isinstance(edit, Exchange):
        return {"start": edit.start, "middle": edit.middle, "end": edit.end}
    return {
        "start": edit.start,
        "end": edit.end,
        "above": list(edit.above),
        **write_nodes(edit.new),
    }


def _read_edit(data: Data) -> Edit:
    start, end = count(data, "start"), count(data, "end")
    edit: Edit
    if "middle" in data:
        edit = Exchange(start, count(data, "middle"), end)
    elif all(type(node) is int for node in field(data, "above", list)):
        edit = Splice(data["above"], start, end, read_nodes(data))
    else:
        raise ValueError("not a path")
    if not start <= data.get("middle", start) <= end:
        raise ValueError("not a range of nodes")
    _written[edit] = data
    return edit
