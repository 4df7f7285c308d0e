"""Moves with their variations, comments and annotations, flat enough to hold millions."""

import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Final, TypeAlias

from inarow.game.annotations import Annotation
from inarow.game.notes import Annotations, Comments, Packer, in_order, padded
from inarow.game.points import PASS, Move, Point
from inarow.game.rules import SIDES

Line: TypeAlias = tuple[Move, ...]
Path: TypeAlias = Sequence[int]
"""The root, and each node on the way to the last."""

ROOT: Final = 0
SMALL_TREE: Final = 20_000
"""Up to this many moves are quick to go through one by one."""
# A move's code has the column in its high byte and the row in its low byte.
_COLUMN_SHIFT: Final = 8
_ROW_MASK: Final = 0xFF
_PASS_CODE: Final = 0xFFFF


@dataclass(frozen=True)
class Tree:
    """A *node* is an index. Each is followed by all that come after it, the main line first.

    >>> from inarow.game import parse_move
    >>> h8, i9, h9 = map(parse_move, ["h8", "i9", "h9"])
    >>> tree = Tree.of([h8, i9]).with_line((h8, h9))
    >>> [str(tree.move(node)) for node in tree.children(tree.path([h8])[-1])]
    ['i9', 'h9']
    """

    codes: "array[int]"
    sizes: "array[int]"
    """How many nodes each branch has, counting its first."""
    comments: Mapping[int, str] = field(default_factory=dict)
    annotations: Mapping[int, tuple[Annotation, ...]] = field(default_factory=dict)
    """The labels and marks of the position after each node, sorted."""
    base: str = field(default="", compare=False)
    """The name of the tree that `edits` began from. A tree with no base keeps no edits."""
    edits: "tuple[Edit, ...]" = field(default=(), compare=False, repr=False)
    """With these, a change to a large tree can be saved or undone without a copy of the tree."""

    @classmethod
    def of(cls, line: Iterable[Move] = ()) -> "Tree":
        return cls._chain((PASS, *line))  # The root's own move means nothing.

    @classmethod
    def _chain(cls, line: Line) -> "Tree":
        """Make a node of each move, with the first move as the root."""
        codes = array("H", map(encode_move, line))
        return cls(codes, array("i", range(len(codes), 0, -1)))

    def __len__(self) -> int:
        """The number of moves."""
        return len(self.codes) - 1

    def move(self, node: int) -> Move:
        return decode_move(self.codes[node])

    def children(self, node: int) -> Iterator[int]:
        child = node + 1
        while child < node + self.sizes[node]:
            yield child
            child += self.sizes[child]

    def main_line(self, node: int = ROOT) -> Line:
        """The moves that follow `node`."""
        end = node
        while self.sizes[end] > 1:
            end += 1
        return tuple(map(decode_move, self.codes[node + 1 : end + 1]))

    def path(self, line: Iterable[Move], start: int = ROOT) -> list[int]:
        """`start`, and then the nodes of as many of these moves as the tree has after it."""
        nodes = [start]
        for code in map(encode_move, line):
            child = next((c for c in self.children(nodes[-1]) if self.codes[c] == code), None)
            if child is None:
                break
            nodes.append(child)
        return nodes

    def walk(self) -> Iterator[tuple[int, int]]:
        """Every node but the root, with the number of its move."""
        ends: list[int] = []
        for node in range(1, len(self.codes)):
            while ends and ends[-1] <= node:
                ends.pop()
            ends.append(node + self.sizes[node])
            yield node, len(ends)

    def with_line(self, line: Line, after: Path = (ROOT,)) -> "Tree":
        """Moves that are new lengthen a line, or become the last variation where they part."""
        path = [*after[:-1], *self.path(line, after[-1])]
        end = path[-1] + self.sizes[path[-1]]
        new = line[len(path) - len(after) :]
        return self._splice(path, end, end, Tree._chain(new)) if new else self

    def without(self, path: Path) -> "Tree":
        """Delete the last node of the path, and all that follows from it."""
        *above, node = path
        return self._splice(above, node, node + self.sizes[node], Tree._chain(()))

    def with_notes(
        self, node: int, comment: str | None = None, annotations: Iterable[Annotation] | None = None
    ) -> "Tree":
        """Replace a node's comment, or its annotations. What is None stays as it is."""
        old = self.comments.get(node, ""), self.annotations.get(node, ())
        text = old[0] if comment is None else comment
        marks = old[1] if annotations is None else in_order(annotations)
        if (text, marks) == old:
            return self
        notes = {ROOT: text} if text else {}, {ROOT: marks} if marks else {}
        new = Tree(self.codes[node : node + 1], self.sizes[node : node + 1], *notes)
        return self._splice((), node, node + 1, new)

    def with_next_first(self, node: int) -> "Tree":
        """Make the variation that begins at `node` change places with the one after it."""
        middle = node + self.sizes[node]
        return self.edited([Exchange(node, middle, middle + self.sizes[middle])])

    @cached_property
    def packed_notes(self) -> tuple[Comments, Annotations]:
        """The notes as they are stored. Only a small tree is rid of those that were deleted."""
        if len(self.codes) > SMALL_TREE:
            return Comments.of(self.comments), Annotations.of(self.annotations)
        comments, annotations = sorted(self.comments.items()), sorted(self.annotations.items())
        return Comments.of(dict(comments)), Annotations.of(dict(annotations))

    @cached_property
    def checksum(self) -> int:
        """Equal trees have one checksum, unless they are large and were edited differently."""
        notes = (part for each in self.packed_notes for part in (each.offsets, each.data))
        checksum = 0
        for part in (self.codes, self.sizes, *notes):
            checksum = zlib.crc32(part, checksum)
        return checksum

    def moves(self) -> set[Move]:
        """Return each different move that the tree holds."""
        return set(map(decode_move, set(self.codes)))

    def ending_at(self, length: int) -> "Tree":
        """Delete all that follows this many moves of the main line."""
        path, end = list(range(length + 1)), length + self.sizes[length]
        return self._splice(path, length + 1, end, Tree._chain(()))

    def mapped(self, change: Callable[[Move], Move]) -> "Tree":
        codes = {code: encode_move(change(decode_move(code))) for code in set(self.codes)}
        every_point = map(Point._make, product(range(max(SIDES)), repeat=2))
        points = {point: new for point in every_point if (new := change(point)) is not PASS}
        changed = array("H", map(codes.__getitem__, self.codes))
        annotations = Annotations.of(self.annotations).moved(points)
        return Tree(changed, self.sizes, self.comments, annotations)

    def as_base(self, name: str) -> "Tree":
        """Return the same tree, which keeps its edits from here on."""
        return replace(self, base=name, edits=())

    def edited(self, edits: "Sequence[Edit]") -> "Tree":
        """The arrays are copied once, however many edits there are."""
        codes, sizes = self.codes[:], self.sizes[:]
        comments = Comments.of(self.comments).copy()
        annotations = Annotations.of(self.annotations).copy()
        for edit in edits:
            start, end = edit.start, edit.end
            if end > len(codes):
                raise IndexError(end)
            if isinstance(edit, Exchange):
                in_use = [n.offsets for n in (comments, annotations) if len(n.offsets) > start]
                for column in (codes, sizes, *(padded(offsets, end) for offsets in in_use)):
                    column[start:end] = column[edit.middle : end] + column[start : edit.middle]
                continue
            new, length = edit.new, len(edit.new.codes)
            codes[start:end], sizes[start:end] = new.codes, new.sizes
            comments.replace(start, end, Comments.of(new.comments), length)
            annotations.replace(start, end, Annotations.of(new.annotations), length)
            for node in edit.above:
                sizes[node] += length - (end - start)
        kept = (*self.edits, *edits) if self.base else ()
        return Tree(codes, sizes, comments, annotations, self.base, kept)

    def _splice(self, above: Path, start: int, end: int, new: "Tree") -> "Tree":
        return self.edited([Splice(above, start, end, new, self._part(start, end))])

    def _part(self, start: int, end: int) -> "Tree":
        comments = Comments.of(self.comments).part(start, end)
        annotations = Annotations.of(self.annotations).part(start, end)
        return Tree(self.codes[start:end], self.sizes[start:end], comments, annotations)


@dataclass(frozen=True, eq=False)
class Splice:
    """Replaces the nodes from `start` up to `end`, which hang from the path `above`."""

    above: Path
    start: int
    end: int
    new: Tree
    old: Tree = field(default_factory=Tree.of)
    """What was there is not stored, so only a splice made in this visit can be inverted."""

    def inverse(self) -> "Splice":
        return Splice(self.above, self.start, self.start + len(self.new.codes), self.old, self.new)


@dataclass(frozen=True, eq=False)
class Exchange:
    """Makes the nodes from `start` up to `middle` change places with those from there to `end`."""

    start: int
    middle: int
    end: int

    def inverse(self) -> "Exchange":
        return Exchange(self.start, self.start + self.end - self.middle, self.end)


Edit: TypeAlias = Splice | Exchange


class TreeBuilder:
    """Makes a tree from its moves in order."""

    def __init__(self) -> None:
        self._codes, self._sizes = array("H", [_PASS_CODE]), array("i", [1])
        self._path = [ROOT]
        # The notes of the nodes on the path wait here, and are packed when the path leaves them.
        self._open_comments: dict[int, list[str]] = {}
        self._open_annotations: dict[int, set[Annotation]] = {}
        self._comments, self._annotations = Packer(), Packer()

    def __len__(self) -> int:
        return len(self._codes) - 1

    def add(self, number: int, move: Move) -> int:
        """Move `number`, counted from 1, follows the latest move with the number before.

        Returns its node.
        """
        if len(self._path) > number:
            self._close(number)
        self._path.append(node := len(self._codes))
        self._codes.append(encode_move(move))
        self._sizes.append(1)
        return node

    def comment(self, number: int, text: str) -> None:
        """Add a comment to the latest move with this number, or to the game if it is 0."""
        self._open_comments.setdefault(self._path[number], []).append(text)

    def annotate(self, number: int, annotation: Annotation) -> None:
        """Add a label or a mark to the position after the latest move with this number."""
        self._open_annotations.setdefault(self._path[number], set()).add(annotation)

    def tree(self) -> Tree:
        self._close(0)
        comments = Comments(*self._comments.packed())
        annotations = Annotations(*self._annotations.packed())
        is_one_line = self._sizes.index(1) == len(self)
        sizes = _sizes_of_line(len(self._sizes)) if is_one_line else self._sizes
        return Tree(self._codes, sizes, comments or {}, annotations or {})

    def _close(self, length: int) -> None:
        sizes, comments, annotations = self._sizes, self._open_comments, self._open_annotations
        end = len(sizes)
        for node in self._path[length:]:
            sizes[node] = end - node
            if node in comments:
                self._comments.add(node, Comments.encode("\n".join(comments.pop(node))))
            if node in annotations:
                self._annotations.add(node, _encode_in_order(frozenset(annotations.pop(node))))
        del self._path[length:]


@lru_cache(maxsize=512)
def _sizes_of_line(nodes: int) -> "array[int]":
    """The games of a database share these, which are the larger part of each one's tree."""
    return array("i", range(nodes, 0, -1))


@lru_cache(maxsize=8192)
def _encode_in_order(annotations: frozenset[Annotation]) -> bytes:
    return Annotations.encode(in_order(annotations))


@cache
def encode_move(move: Move) -> int:
    return _PASS_CODE if move is PASS else move.column << _COLUMN_SHIFT | move.row


@cache
def decode_move(code: int) -> Move:
    return PASS if code == _PASS_CODE else Point(code >> _COLUMN_SHIFT, code & _ROW_MASK)
