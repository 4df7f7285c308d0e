"""Moves with their variations, comments and annotations, flat enough to hold millions."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Final, TypeAlias, TypeVar

from inarow.game.annotations import Annotation
from inarow.game.points import PASS, Move, Point

Line: TypeAlias = tuple[Move, ...]
_Note = TypeVar("_Note")

ROOT: Final = 0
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
    >>> [str(tree.move(node)) for node in tree.children(tree.find([h8]))]
    ['i9', 'h9']
    """

    codes: "array[int]"
    sizes: "array[int]"
    """How many nodes each branch has, counting its first."""
    comments: Mapping[int, str] = field(default_factory=dict)
    annotations: Mapping[int, tuple[Annotation, ...]] = field(default_factory=dict)
    """The labels and marks of the position after each node, sorted."""

    @classmethod
    def of(cls, line: Iterable[Move] = ()) -> "Tree":
        return cls._chain((PASS, *line))  # The root's own move means nothing.

    @classmethod
    def _chain(cls, line: Line) -> "Tree":
        """Make a node of each move, with the first move as the root."""
        codes = array("H", map(_encode, line))
        return cls(codes, array("i", range(len(codes), 0, -1)))

    def __len__(self) -> int:
        """The number of moves."""
        return len(self.codes) - 1

    def move(self, node: int) -> Move:
        return _decode(self.codes[node])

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
        return tuple(map(_decode, self.codes[node + 1 : end + 1]))

    def path(self, line: Iterable[Move]) -> list[int]:
        """The root, and then the nodes of as many of these moves as the tree has."""
        nodes = [ROOT]
        for code in map(_encode, line):
            child = next((c for c in self.children(nodes[-1]) if self.codes[c] == code), None)
            if child is None:
                break
            nodes.append(child)
        return nodes

    def find(self, line: Iterable[Move]) -> int:
        return self.path(line)[-1]

    def has(self, line: Line) -> bool:
        return len(self.path(line)) > len(line)

    def walk(self) -> Iterator[tuple[int, int]]:
        """Every node but the root, with the number of its move."""
        ends: list[int] = []
        for node in range(1, len(self.codes)):
            while ends and ends[-1] <= node:
                ends.pop()
            ends.append(node + self.sizes[node])
            yield node, len(ends)

    def with_line(self, line: Line) -> "Tree":
        """Moves that are new lengthen a line, or become the last variation where they part."""
        path = self.path(line)
        end = path[-1] + self.sizes[path[-1]]
        new = line[len(path) - 1 :]
        return self._splice(path, end, end, Tree._chain(new)) if new else self

    def without(self, line: Line) -> "Tree":
        """Delete the last of these moves, and all that follows from it."""
        *path, node = self.path(line)
        return self._splice(path, node, node + self.sizes[node], Tree._chain(()))

    def branch(self, node: int) -> "Tree":
        """Return all that follows `node` as a tree whose root has the comment of `node`."""
        end = node + self.sizes[node]

        def within(notes: Mapping[int, _Note]) -> dict[int, _Note]:
            return {n - node: note for n, note in notes.items() if node <= n < end}

        arrays = self.codes[node:end], self.sizes[node:end]
        return Tree(*arrays, within(self.comments), within(self.annotations))

    def with_branch(self, line: Line, branch: "Tree", rank: int) -> "Tree":
        """Undo `without`: `branch` follows `line` again, as the variation with this rank."""
        if self.has(line):  # The move has been played again since, so the two are merged.
            node = self.find(line)
            comments = {node: branch.comments[ROOT]} if ROOT in branch.comments else {}
            both = sorted({*self.annotations.get(node, ()), *branch.annotations.get(ROOT, ())})
            annotations = {**self.annotations, node: tuple(both)} if both else self.annotations
            tree = replace(self, comments={**comments, **self.comments}, annotations=annotations)
            for index, child in enumerate(branch.children(ROOT)):
                tree = tree.with_branch((*line, branch.move(child)), branch.branch(child), index)
            return tree
        tree = self.with_line(line[:-1])
        path = tree.path(line[:-1])
        starts = [*tree.children(path[-1]), path[-1] + tree.sizes[path[-1]]]
        start = starts[min(rank, len(starts) - 1)]
        codes = array("H", [_encode(line[-1])]) + branch.codes[1:]
        return tree._splice(path, start, start, replace(branch, codes=codes))

    def covers(self, other: "Tree") -> bool:
        """Whether this tree has every line, comment and annotation of `other`."""
        pairs = [] if self == other else [(ROOT, ROOT)]
        while pairs:
            ours, theirs = pairs.pop()
            if other.comments.get(theirs) not in (None, self.comments.get(ours)):
                return False
            if not set(other.annotations.get(theirs, ())) <= set(self.annotations.get(ours, ())):
                return False
            by_code = {self.codes[child]: child for child in self.children(ours)}
            for child in other.children(theirs):
                if other.codes[child] not in by_code:
                    return False
                pairs.append((by_code[other.codes[child]], child))
        return True

    def moves(self) -> set[Move]:
        """Return each different move that the tree holds."""
        return set(map(_decode, set(self.codes)))

    def ending_at(self, length: int) -> "Tree":
        """Delete all that follows this many moves of the main line."""
        path, end = list(range(length + 1)), length + self.sizes[length]
        return self._splice(path, length + 1, end, Tree._chain(()))

    def mapped(self, change: Callable[[Move], Move]) -> "Tree":
        codes = {code: _encode(change(_decode(code))) for code in set(self.codes)}

        @cache
        def moved(annotation: Annotation) -> Annotation:
            point = change(annotation.point)
            return annotation if point is PASS else annotation._replace(point=point)

        annotations = {n: tuple(sorted(map(moved, each))) for n, each in self.annotations.items()}
        changed = array("H", map(codes.__getitem__, self.codes))
        return replace(self, codes=changed, annotations=annotations)

    def _splice(self, path: list[int], start: int, end: int, new: "Tree") -> "Tree":
        """Replace the nodes from `start` up to `end`, which hang from `path`, with all of `new`."""
        growth = len(new.codes) - (end - start)
        sizes = self.sizes[:start] + new.sizes + self.sizes[end:]
        for node in path:
            sizes[node] += growth

        def joined(ours: Mapping[int, _Note], theirs: Mapping[int, _Note]) -> dict[int, _Note]:
            kept = {
                node + growth * (node >= end): note
                for node, note in ours.items()
                if not start <= node < end
            }
            return kept | {start + node: note for node, note in theirs.items()}

        return Tree(
            self.codes[:start] + new.codes + self.codes[end:],
            sizes,
            joined(self.comments, new.comments),
            joined(self.annotations, new.annotations),
        )


class TreeBuilder:
    """Makes a tree from its moves in order."""

    def __init__(self) -> None:
        self._codes, self._sizes = array("H", [_PASS_CODE]), array("i", [1])
        self._comments: dict[int, list[str]] = {}
        self._annotations: dict[int, list[Annotation]] = {}
        self._path = [ROOT]

    def __len__(self) -> int:
        return len(self._codes) - 1

    def add(self, number: int, move: Move) -> None:
        """Move `number`, counted from 1, follows the latest move with the number before."""
        self._close(number)
        self._path.append(len(self._codes))
        self._codes.append(_encode(move))
        self._sizes.append(1)

    def comment(self, number: int, text: str) -> None:
        """Add a comment to the latest move with this number, or to the game if it is 0."""
        self._comments.setdefault(self._path[number], []).append(text)

    def annotate(self, number: int, annotation: Annotation) -> None:
        """Add a label or a mark to the position after the latest move with this number."""
        self._annotations.setdefault(self._path[number], []).append(annotation)

    def tree(self) -> Tree:
        self._close(0)
        comments = {node: "\n".join(texts) for node, texts in self._comments.items()}
        annotations = {node: tuple(sorted(set(each))) for node, each in self._annotations.items()}
        return Tree(self._codes, self._sizes, comments, annotations)

    def _close(self, length: int) -> None:
        while len(self._path) > length:
            node = self._path.pop()
            self._sizes[node] = len(self._codes) - node


def _encode(move: Move) -> int:
    return _PASS_CODE if move is PASS else move.column << _COLUMN_SHIFT | move.row


@cache
def _decode(code: int) -> Move:
    return PASS if code == _PASS_CODE else Point(code >> _COLUMN_SHIFT, code & _ROW_MASK)
