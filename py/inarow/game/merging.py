"""Merges two trees that begin from one position."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

from inarow.game.annotations import Annotation
from inarow.game.notes import Annotations, Comments, in_order
from inarow.game.tree import ROOT, Tree


def merged(ours: Tree, theirs: Tree) -> Tree:
    """Return a tree with all that either has. Our variations come first, and so do our comments."""
    if len(line := theirs.main_line()) == len(theirs) and not (
        theirs.comments or theirs.annotations
    ):
        return ours.with_line(line)
    return _Merger(ours, theirs).tree()


class _Columns(NamedTuple):
    codes: "array[int]"
    sizes: "array[int]"
    comments: "array[int]"
    annotations: "array[int]"


class _Merger:
    """Puts both trees in one set of columns, and copies from there a whole branch at a time."""

    def __init__(self, ours: Tree, theirs: Tree) -> None:
        self._comments = Comments.of(ours.comments).copy()
        self._annotations = Annotations.of(ours.annotations).copy()
        self._ours, start, length = ours, len(ours.codes), len(theirs.codes)
        self._comments.append(start, Comments.of(theirs.comments), length)
        self._annotations.append(start, Annotations.of(theirs.annotations), length)
        self._both = Tree(ours.codes + theirs.codes, ours.sizes + theirs.sizes)
        notes = self._comments.offsets, self._annotations.offsets
        self._source = _Columns(self._both.codes, self._both.sizes, *notes)
        self._output = _Columns(*(array(column.typecode) for column in self._source))
        self._joined_comments: dict[int, str] = {}
        self._joined_annotations: dict[int, tuple[Annotation, ...]] = {}

    def tree(self) -> Tree:
        """Return our own tree if theirs adds nothing to it."""
        stack = [self._write([ROOT, len(self._ours.codes)])]
        while stack:
            if (nodes := next(stack[-1], None)) is None:
                stack.pop()
            else:
                stack.append(self._write(nodes))
        codes, sizes, comments, annotations = self._output
        has_notes = self._joined_comments or self._joined_annotations
        if not has_notes and (codes, sizes) == (self._ours.codes, self._ours.sizes):
            return self._ours
        return Tree(
            codes,
            sizes,
            Comments(comments, self._comments.data).with_all(self._joined_comments),
            Annotations(annotations, self._annotations.data).with_all(self._joined_annotations),
        )

    def _write(self, nodes: list[int]) -> Iterator[list[int]]:
        """Write nodes of one line as one node. Yields each group of children to write after it."""
        index, first = len(self._output.codes), nodes[0]
        is_one = all(self._is_same_branch(first, other) for other in nodes[1:])
        length = self._both.sizes[first] if is_one else 1
        for output, source in zip(self._output, self._source, strict=True):
            output.extend(source[first : first + length])
        if is_one:
            return
        self._join_notes(index, nodes)
        by_code: dict[int, list[int]] = {}
        for node in nodes:
            for child in self._both.children(node):
                by_code.setdefault(self._both.codes[child], []).append(child)
        yield from by_code.values()
        self._output.sizes[index] = len(self._output.codes) - index

    def _is_same_branch(self, one: int, other: int) -> bool:
        size = self._both.sizes[one]
        return size == self._both.sizes[other] and all(
            column[one : one + size] == column[other : other + size] for column in self._source
        )

    def _join_notes(self, index: int, nodes: list[int]) -> None:
        comments, annotations = self._comments, self._annotations
        if any(comments.offsets[node] for node in nodes[1:]):
            text = ""
            for comment in filter(None, map(comments.get, nodes)):
                if f"\n{comment}\n" not in f"\n{text}\n":
                    text = f"{text}\n{comment}" if text else comment
            if text != comments.get(nodes[0]):
                self._joined_comments[index] = text
        if any(annotations.offsets[node] for node in nodes[1:]):
            every = (each for node in nodes for each in annotations.get(node, ()))
            if (joined := in_order(every)) != annotations.get(nodes[0]):
                self._joined_annotations[index] = joined
