"""The comments and annotations of a tree's nodes, packed so that a million need no objects."""

import re
from abc import abstractmethod
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress, count
from typing import Final, Self, TypeVar

from inarow.game.annotations import Annotation, AnnotationShape
from inarow.game.points import Point

Note = TypeVar("Note")

# UTF-8 never uses the bytes from 0xF8 up, so they can stand between texts.
_END: Final = b"\xff"
_SHAPE_BYTES: Final = {shape: bytes([0xF8 + index]) for index, shape in enumerate(AnnotationShape)}
_SHAPES: Final = {byte[0]: shape for shape, byte in _SHAPE_BYTES.items()}
_ANNOTATION: Final = re.compile(rb"[\xf8-\xfc][\x00-\x19]{2}[^\xf8-\xff]*")
_NOT_ASCII: Final = re.compile(rb"[\x80-\xf7]")


class Notes(Mapping[int, Note]):
    """Notes by node. Each is decoded when it is asked for.

    `offsets` says where each node's note begins in `data`. It is 0 for a node with none, and may
    end before the tree does. Equal notes share their bytes, and a change only ever adds to `data`.
    """

    def __init__(self, offsets: "array[int] | None" = None, data: bytes = _END) -> None:
        self.offsets = array("I") if offsets is None else offsets
        self.data = data

    @staticmethod
    @abstractmethod
    def encode(note: Note) -> bytes: ...

    @staticmethod
    @abstractmethod
    def decode(data: bytes) -> Note: ...

    @classmethod
    def of(cls, notes: Mapping[int, Note]) -> Self:
        """Pack the notes, unless they are packed already."""
        if isinstance(notes, cls):
            return notes
        packer = Packer()
        for node, note in notes.items():
            packer.add(node, cls.encode(note))
        return cls(*packer.packed())

    def __getitem__(self, node: int) -> Note:
        if node not in self:
            raise KeyError(node)
        return self.decode(self._bytes_at(self.offsets[node]))

    def __contains__(self, node: object) -> bool:
        return isinstance(node, int) and 0 <= node < len(self.offsets) and self.offsets[node] > 0

    def __iter__(self) -> Iterator[int]:
        return compress(count(), self.offsets)

    def __len__(self) -> int:
        return len(self.offsets) - self.offsets.count(0)

    def __bool__(self) -> bool:
        return any(self.offsets)

    def __eq__(self, other: object) -> bool:
        is_packed_alike = isinstance(other, Notes) and vars(self) == vars(other)
        return is_packed_alike or super().__eq__(other)

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return repr(dict(self))

    def distinct(self) -> Iterator[Note]:
        """Yield each different note once."""
        return (self.decode(self._bytes_at(at)) for at in dict.fromkeys(self.offsets) if at)

    def mapped(self, change: Callable[[Note], Note]) -> Self:
        """Return the notes with each one changed. Equal notes are changed only once."""
        packer, offsets = Packer(), {0: 0}
        for offset in filter(None, dict.fromkeys(self.offsets)):
            note = change(self.decode(self._bytes_at(offset)))
            offsets[offset] = packer.offset_of(self.encode(note))
        return type(self)(array("I", map(offsets.__getitem__, self.offsets)), packer.packed()[1])

    def is_ascii(self) -> bool:
        """Whether every text is ASCII. A text that has been deleted may still count."""
        return not _NOT_ASCII.search(self.data)

    def part(self, start: int, end: int) -> Self:
        """Return the notes of these nodes, numbered from 0."""
        return type(self)(self.offsets[start:end], self.data)

    def copy(self) -> Self:
        return self.part(0, len(self.offsets))

    def with_all(self, notes: Mapping[int, Note]) -> Self:
        """Return a copy in which these notes take the place of any that their nodes have."""
        changed, length = self.copy(), max(notes, default=-1) + 1
        offsets = changed.adopt(self.of(notes), length)
        for node in notes:
            padded(changed.offsets, length)[node] = offsets[node]
        return changed

    def adopt(self, other: "Notes[Note]", length: int) -> "array[int]":
        """Take in the data of `other`, and return the offsets that its first nodes have here."""
        offsets = other.offsets[:length]
        if any(offsets) and not self.data.startswith(other.data):
            shift, self.data = len(self.data), self.data + other.data
            offsets = array("I", (offset and offset + shift for offset in offsets))
        return padded(offsets, length)

    def append(self, start: int, other: "Notes[Note]", length: int) -> None:
        """Add the first nodes of `other` from `start` on. A note that both have gets one offset."""
        known = {self._bytes_at(at): at for at in set(self.offsets) if at}
        offsets, shift = {0: 0}, len(self.data)
        for at in set(other.offsets) - {0}:
            offsets[at] = known.get(other._bytes_at(at), at + shift)
        if max(offsets.values()) >= shift:
            self.data += other.data
        theirs = array("I", map(offsets.__getitem__, other.offsets))
        padded(self.offsets, start)[start:] = padded(theirs, length)

    def replace(self, start: int, end: int, new: "Notes[Note]", length: int) -> None:
        """Put the first `length` nodes of `new` in the place of these. Only do this to a copy."""
        if start < len(self.offsets) or new:
            padded(self.offsets, end)[start:end] = self.adopt(new, length)

    def _bytes_at(self, offset: int) -> bytes:
        return self.data[offset : self.data.find(_END, offset)]


class Comments(Notes[str]):
    @staticmethod
    def encode(note: str) -> bytes:
        return note.encode(errors="replace")

    @staticmethod
    def decode(data: bytes) -> str:
        return data.decode(errors="replace")


class Annotations(Notes[tuple[Annotation, ...]]):
    """An annotation is a byte each for its shape, its column and its row, and then its text."""

    @staticmethod
    def encode(note: tuple[Annotation, ...]) -> bytes:
        return b"".join(map(_encode_annotation, note))

    @staticmethod
    def decode(data: bytes) -> tuple[Annotation, ...]:
        return tuple(map(_decode_annotation, _ANNOTATION.findall(data)))

    def tally(self) -> Counter[AnnotationShape]:
        """Count the annotations of each shape."""
        uses = Counter(filter(None, self.offsets))
        every = b"".join(self._bytes_at(offset) * times for offset, times in uses.items())
        return +Counter({shape: every.count(byte) for shape, byte in _SHAPE_BYTES.items()})

    def moved(self, points: Mapping[Point, Point]) -> "Annotations":
        """Return the annotations with each on another point."""

        @lru_cache(maxsize=4096)
        def move(annotation: Annotation) -> Annotation:
            return annotation._replace(point=points.get(annotation.point, annotation.point))

        return self.mapped(lambda note: tuple(sorted(map(move, note))))


class Packer:
    """Collects encoded notes, in any order of nodes."""

    def __init__(self) -> None:
        self._offsets, self._data = array("I"), bytearray(_END)
        self._known: dict[bytes, int] = {}

    def add(self, node: int, note: bytes) -> None:
        if node >= len(self._offsets):
            padded(self._offsets, 2 * node + 1)
        self._offsets[node] = self._known.get(note) or self.offset_of(note)

    def offset_of(self, note: bytes) -> int:
        offset = self._known.setdefault(note, len(self._data))
        if offset == len(self._data):
            self._data += note + _END
        return offset

    def packed(self) -> tuple["array[int]", bytes]:
        used = len(self._offsets.tobytes().rstrip(b"\0"))
        return self._offsets[: -(-used // self._offsets.itemsize)], bytes(self._data)


def padded(offsets: "array[int]", length: int) -> "array[int]":
    """Lengthen the array in place with zeros, if it is shorter, and return it."""
    if length > len(offsets):
        offsets.frombytes(bytes(offsets.itemsize * (length - len(offsets))))
    return offsets


def in_order(annotations: Iterable[Annotation]) -> tuple[Annotation, ...]:
    return tuple(sorted(set(annotations)))


@lru_cache(maxsize=4096)
def _encode_annotation(annotation: Annotation) -> bytes:
    point, shape, text = annotation
    return _SHAPE_BYTES[shape] + bytes(point) + text.encode(errors="replace")


@lru_cache(maxsize=4096)
def _decode_annotation(data: bytes) -> Annotation:
    return Annotation(Point(data[1], data[2]), _SHAPES[data[0]], data[3:].decode(errors="replace"))
