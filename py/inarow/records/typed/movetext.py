"""Plays the tokens of one game into a builder.

Each token becomes a move or a comment, or is checked, or is reported. Any other is a fault.
"""

from collections.abc import Sequence
from typing import Final

from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.records.builder import RecordBuilder
from inarow.records.typed.tokens import Token, TokenKind, colour_of, move_of, number_of

_OPENING: Final = 6  # No opening rule has a swap after this many moves.


def play(builder: RecordBuilder, tokens: Sequence[Token], count: int = 0) -> int:
    """Add a line that follows `count` moves, up to its first fault. Returns how far it got."""
    line = _Variation(builder, count)
    try:
        for token in tokens:
            line.take(token)
        if line.awaits_move:
            raise RecordError(RecordFault.CUT_SHORT, line.count + 1)
    except RecordError as error:
        builder.note(error)
    # A tree is built depth first, so the latest variations come first.
    for number, variation in sorted(line.variations, key=lambda each: -each[0]):
        if builder.go_back(number):
            play(builder, variation.inner, number - 1)
    return line.count


class _Variation:
    def __init__(self, builder: RecordBuilder, count: int) -> None:
        self.count = count
        self.awaits_move = False
        self.variations: list[tuple[int, Token]] = []
        """Each has the number of the move that it replaces."""
        self._builder = builder
        self._numberings = {"moves", "pairs"}
        """The ways of numbering that all numbers so far agree with."""

    def take(self, token: Token) -> None:
        builder, number = self._builder, self.count + 1
        match token.kind:
            case TokenKind.MOVE:
                builder.add(number, move_of(token.text))
                self.count, self.awaits_move = number, False
            case TokenKind.NUMBER if not self.awaits_move:
                self._check_number(token)
            case TokenKind.COLOUR:
                if (colour_of(token) is builder.start.turn) != (number % 2 == 1):
                    raise RecordError(RecordFault.OUT_OF_TURN, number, token.text)
            case TokenKind.COMMENT | TokenKind.PROSE:
                builder.comment(self.count, token.text)
                if any(map(str.isalnum, token.text)):
                    builder.caveats.add(RecordDoubt.COMMENT, token.text)
            case TokenKind.VARIATION if self.count and not self.awaits_move:
                self.variations.append((self.count, token))
                builder.caveats.add(RecordDoubt.VARIATION, token.text)
            case TokenKind.SWAP if self.count <= _OPENING:
                builder.caveats.add(RecordDoubt.SWAPS)
            case TokenKind.RESULT:
                builder.caveats.skip([token.text])
            case TokenKind.SIGN:
                pass
            case TokenKind.DAMAGE:
                raise RecordError(RecordFault.MALFORMED, number, token.text)
            case _:
                raise RecordError(RecordFault.NOT_A_MOVE, number, token.text)

    def _check_number(self, token: Token) -> None:
        """A number counts moves or pairs of moves. Any other shows that a move is missing."""
        number, continues_pair = number_of(token), token.text.endswith("...")
        if number != self.count + 1:
            self._numberings.discard("moves")
        if number != self.count // 2 + 1 or continues_pair != (self.count % 2 == 1):
            self._numberings.discard("pairs")
        if not self._numberings:
            raise RecordError(RecordFault.WRONG_NUMBER, self.count + 1, str(number))
        self.awaits_move = True
