"""Reads a RenLib library: a header, and then each node of a tree, depth first.

A node is a byte for its point and a byte of flags, and then any comment and label.
"""

import re
from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import Final, TypeAlias

from inarow.game import PASS, Move, Point, Rule, Rules
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.records.builder import Reader, RecordBuilder, from_top
from inarow.records.decoding import Decoder
from inarow.records.encodings import CODE_PAGES
from inarow.records.limits import MAX_DEPTH, MAX_MOVES
from inarow.records.names import one_line

_Node: TypeAlias = tuple[Move, int, bytes, bytes]
"""A node's move, flags, comment and label."""

MAGIC: Final = b"\xffRenLib\xff"
HEADER: Final = MAGIC + b"\x03\x04" + b"\xff" * 10
RULES: Final = Rules(rule=Rule.RENJU)
MOVES: Final[list[Move]] = [PASS, *(from_top(RULES, n % 16, n // 16) for n in range(255))]
"""The move that each byte stands for."""

HAS_SIBLING: Final = 0x80
NO_CHILD: Final = 0x40
OLD_COMMENT: Final = 0x20
"""A comment follows in 7-bit text, whose last byte has the high bit set."""
MARK: Final = 0x10
COMMENT: Final = 0x08
START: Final = 0x04
NO_MOVE: Final = 0x02
"""The node is only a label on an empty point."""
EXTENSION: Final = 0x01
"""Two more bytes of flags follow. `HAS_LABEL` is the only one in use."""
HAS_LABEL: Final = b"\x00\x01"

_CENTRE: Final = b"\x78"
_MORE_THAN_A_MOVE: Final = 0xFF & ~(HAS_SIBLING | NO_CHILD)
_NODES_A_REPORT: Final = 20_000
_TEXTS_A_REPORT: Final = 50
_SHARE_OF_TEXTS: Final = 0.15
_SHORT_TEXT: Final = 8
"""Up to this many bytes of Chinese are often valid UTF-8 by chance, as those of 唯一 are."""
_REPEATED: Final = 16_384
"""A library repeats a few nodes and labels very often, so this many are worked out only once."""


def _with_flags(among: int, wanted: int) -> bytes:
    """Return a pattern for a byte in which, of the flags `among`, just those `wanted` are set."""
    return b"[%b]" % re.escape(bytes(flags for flags in range(256) if flags & among == wanted))


# Strings are padded to an even length, and the file may be cut short in any of these parts.
_STRING: Final = rb"(?:[^\0]{2})*+.{0,2}+"
_OLD_STRING: Final = rb"(?:[\0-\x7f]{2})*+.{0,2}+"
_OLD_TEXT: Final = re.compile(rb"(?s)[\0-\x7f]*.?")
_COMMENT_FORMS: Final = (
    (COMMENT | OLD_COMMENT, 0, b""),
    (COMMENT | OLD_COMMENT, COMMENT, _STRING),
    (OLD_COMMENT, OLD_COMMENT, _OLD_STRING),
)
_NODE: Final = re.compile(
    b"(?s:.(?:%b))"
    % b"|".join(
        _with_flags(among | EXTENSION, wanted | extension) + rest
        for among, wanted, comment in _COMMENT_FORMS
        for extension, rest in (
            (0, comment),
            (EXTENSION, rb"(?:\0\0%b|.{0,2}+%b%b)" % (comment, comment, _STRING)),
        )
    )
)
_NEXT_MOVE: Final = rb"(?:(?=.%b)%b)*+%b" % (
    _with_flags(NO_MOVE, NO_MOVE),
    _NODE.pattern,
    _NODE.pattern,
)
_BARE_MOVE: Final = b"." + _with_flags(COMMENT | OLD_COMMENT | EXTENSION | NO_MOVE, 0)


def is_library(data: bytes) -> bool:
    """The oldest libraries have no header. They begin with h8, and end where their tree does."""
    if not data.startswith(_CENTRE) or len(data) < len(HEADER):
        return data.startswith(MAGIC)
    open_lines = 1
    for found in _nodes(data):
        move, flags, _, _ = _parse(found[0])
        if move is PASS or not RULES.on_board(move):
            return False
        open_lines += bool(flags & HAS_SIBLING) - bool(flags & NO_CHILD)
        if not open_lines:
            return found.end() == len(data) and b"\0" in data
    return False


def read(data: bytes, decoder: Decoder) -> Reader:
    yield from _count_moves(data)
    texts = yield from _texts(data, decoder)
    builder, forks, number = RecordBuilder(RULES), list[int](), 0
    for count, found in enumerate(_nodes(data)):
        if count % _NODES_A_REPORT == 0:
            yield _SHARE_OF_TEXTS + (1 - _SHARE_OF_TEXTS) * found.end() / len(data)
        move, flags, comment, label = _parse(found[0])
        if flags & HAS_SIBLING:
            forks.append(number)
            if len(forks) > MAX_DEPTH:
                raise RecordError(RecordFault.TOO_DEEP)
        if flags & _MORE_THAN_A_MOVE:
            _annotate(builder, number, move, flags, texts[label])
        if not count and move is PASS:  # This is the root.
            builder.comment(0, texts[comment])
        elif not flags & NO_MOVE:
            builder.add(number := number + 1, move)
            if comment:
                builder.comment(number, texts[comment])
        else:
            builder.comment(number, texts[comment] and f"{move}: {texts[comment].strip()}")
            # Moves that hang from a label follow no move, and are left out.
            if not flags & NO_CHILD and builder.go_back(number := number + 1):
                builder.note(RecordError(RecordFault.NOT_A_MOVE, number, texts[label] or str(move)))
        if flags & NO_CHILD:
            if not forks:
                if len(data) - found.end() > 1:
                    builder.caveats.add(RecordDoubt.AFTER_THE_END)
                break
            number = forks.pop()
    else:
        builder.note(RecordError(RecordFault.CUT_SHORT, number + 1))
    yield builder.record()


def _count_moves(data: bytes) -> Iterator[float]:
    """Raise RecordError if there are too many. Counting is far quicker than reading."""
    position = len(HEADER) if data.startswith(MAGIC) else 0
    has_root = data.startswith(b"\0", position)
    allowed = MAX_MOVES + has_root
    while len(data) - position > 2 * allowed:
        step = min(allowed + 1, _NODES_A_REPORT)
        moves = re.compile(b"(?s)(?:%b|%b){%d}+" % (_BARE_MOVE, _NEXT_MOVE, step))
        if not (found := moves.match(data, position)):
            return
        position, allowed = found.end(), allowed - step
        if allowed < 0:
            raise RecordError(RecordFault.TOO_MANY_MOVES)
        yield 0


def _annotate(builder: RecordBuilder, number: int, move: Move, flags: int, label: str) -> None:
    """RenLib shows a node's label and mark in the position before its move."""
    if flags & START:
        builder.caveats.add(RecordDoubt.START_POSITION)
    if move is PASS:
        builder.caveats.skip([label, str(PASS) if flags & MARK else ""])
        return
    for annotation in _annotations(move, label, flags & MARK):
        builder.annotate(number, annotation)


@lru_cache(maxsize=_REPEATED)
def _annotations(point: Point, label: str, mark: int) -> list[Annotation]:
    labels = [Annotation(point, AnnotationShape.LABEL, text)] if (text := one_line(label)) else []
    return [*labels, Annotation(point, AnnotationShape.CROSS)] if mark else labels


def _texts(data: bytes, decoder: Decoder) -> Generator[float, None, dict[bytes, str]]:
    """Decode each different comment and label.

    RenLib writes in its computer's code page, so a library that several people have added to may
    mix them. Other programs write a whole library in UTF-8.
    """
    texts: dict[bytes, str] = {}
    nodes = _nodes(data)
    while some := list(islice(nodes, _NODES_A_REPORT)):
        yield _SHARE_OF_TEXTS * some[-1].end() / len(data)
        for _, _, comment, label in map(_parse, dict.fromkeys(map(itemgetter(0), some))):
            texts[comment] = texts[label] = ""
    is_all_utf_8 = all(text.decode(errors="ignore").encode() == text for text in texts)
    for count, text in enumerate(texts):
        if count % _TEXTS_A_REPORT == 0:
            yield _SHARE_OF_TEXTS
        may_be_utf_8 = is_all_utf_8 or len(text) > _SHORT_TEXT
        candidates = ("utf-8", *CODE_PAGES) if may_be_utf_8 else CODE_PAGES
        texts[text] = decoder.decode_comment(text, candidates)
    return texts


def _nodes(data: bytes) -> Iterator[re.Match[bytes]]:
    return _NODE.finditer(data, len(HEADER) if data.startswith(MAGIC) else 0)


@lru_cache(maxsize=_REPEATED)
def _parse(node: bytes) -> _Node:
    flags, position, has_label, comment = node[1], 2, False, b""
    if flags & EXTENSION:
        has_label, position = any(node[2:4]), 4
    if flags & OLD_COMMENT:
        comment, position = _old_string(node, position)
    elif flags & COMMENT:
        comment, position = _string(node, position)
    return MOVES[node[0]], flags, comment, _string(node, position)[0] if has_label else b""


def _old_string(data: bytes, start: int) -> tuple[bytes, int]:
    """Return the comment in the old form at `start`, and the offset after it."""
    text = _OLD_TEXT.findall(data, start)[0]
    return bytes(byte & 0x7F for byte in text).rstrip(b"\0"), start + len(text) + len(text) % 2


def _string(data: bytes, start: int) -> tuple[bytes, int]:
    """Return the string at `start`, and the offset after it."""
    end = data.find(0, start) % (len(data) + 1)
    return data[start:end], end + 2 - (end - start) % 2
