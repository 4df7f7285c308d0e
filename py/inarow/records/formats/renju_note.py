"""Reads the fields of a Renju Note link, as in `#g:H8I9,c:2`.

`g` has the moves, `c` how many of them are shown, `b` and `w` set-up stones, and `p` marks.
"""

from dataclasses import replace

from inarow.game import Colour, Point, Rule, Setup
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.builder import RecordBuilder, Size, board
from inarow.records.typed import movetext, tokens
from inarow.records.typed.text_board import position_builder
from inarow.records.typed.tokens import TokenKind


def read(fragment: str, size: Size) -> Record:
    """Raises RecordError if the set-up stones or the marks are not points."""
    fields = fragment.split(",")

    def take(key: str) -> str:
        field = next((field for field in fields if field.startswith(f"{key}:")), "")
        if field:
            fields.remove(field)
        return field.partition(":")[2]

    size, moves = size or (15, 15), list(tokens.flat(take("g")))
    black, white = _points(take("b")), _points(take("w"))
    if moves or black & white:
        builder = RecordBuilder(board(*size, Rule.RENJU), Setup(black, white))
    else:
        stones = dict.fromkeys(black, Colour.BLACK) | dict.fromkeys(white, Colour.WHITE)
        builder = position_builder(stones, size, Rule.RENJU)
    count = movetext.play(builder, moves)
    if f"c:{count}" in fields:
        take("c")
    for point in _points(take("p")):
        builder.annotate(count, Annotation(point, AnnotationShape.CIRCLE))
    builder.caveats.skip(fields)
    return replace(builder.record(), size_assumed=True)


def _points(text: str) -> frozenset[Point]:
    found = list(tokens.flat(text))
    if any(token.kind is not TokenKind.MOVE for token in found):
        raise RecordError(RecordFault.MALFORMED, text=text)
    return frozenset(move for move in tokens.moves_of(found) if isinstance(move, Point))
