"""Splits moves, as people type them, into tokens. Every letter and digit ends up in one."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import Final, NamedTuple

from inarow.game import PASS, Colour, Move, Point
from inarow.messages.record import Winner
from inarow.records.builder import RESULTS


class TokenKind(Enum):
    MOVE = auto()
    NUMBER = auto()
    COLOUR = auto()
    """A word such as `Black` or `W`, directly before a move."""
    RESULT = auto()
    SIZE = auto()
    SWAP = auto()
    WORD = auto()
    SIGN = auto()
    """A `+`, `-` or `--` that stands alone. Only some formats give it a meaning."""
    COMMENT = auto()
    """Text that is set apart, in brackets or after a `#`."""
    PROSE = auto()
    """Bare words that have been judged to be a comment."""
    VARIATION = auto()
    DAMAGE = auto()
    """A bracket that is never closed."""


class Token(NamedTuple):
    kind: TokenKind
    text: str
    start: int
    end: int
    inner: "tuple[Token, ...]" = ()
    """The tokens of a variation."""


_CJK: Final = r"\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER: Final = rf"[^\W_{_CJK}]"
_ALONE: Final = rf"(?!{_LETTER})"
_COLUMN: Final = "(?a:[a-z])"  # Without the flag, `İ` would match too.
_POINT: Final = rf"{_COLUMN}[0-9]{{1,3}}+"
# A point may run into the next, but `B2B` is a word.
_MOVE: Final = (
    rf"(?:{_POINT}|pass)(?=pass|[a-z]+[0-9]|{_ALONE})|\({_COLUMN}, ?[0-9]{{1,2}}\)"
    rf"|{_COLUMN}[-,][0-9]{{1,2}}(?![-.][0-9]){_ALONE}"
)
_BLACK: Final = "black b x ● 黑 黑棋 黑方 黒 흑 чёрные черные đen czarne czarny nero gara"
_WHITE: Final = "white w o ○ 白 白棋 白方 백 белые trắng białe biały biale bianco ak"
COLOURS: Final = {
    **dict.fromkeys(_BLACK.split(), Colour.BLACK),
    **dict.fromkeys(_WHITE.split(), Colour.WHITE),
}
"""The words for each side, in every language of the page."""
_SIDE: Final = "(?:[3-9]|[12][0-9])"
_SIZE_IS: Final = r"size[^\w\n]{1,3}"
_HALF: Final = r"1[/\u2044]2|0[.,]5"
_PATTERNS: Final = {
    "MOVE": _MOVE,
    "RESULT": rf"(?:1 ?[-:] ?0|0 ?[-:] ?1|(?P<half>{_HALF}) ?[-:] ?(?P=half))(?![-.:]?\w)",
    "SIZE": rf"(?:(?:{_SIZE_IS})?{_SIDE} ?[x×*] ?|{_SIZE_IS}){_SIDE}(?![0-9])|{_SIDE}路",
    "NUMBER": rf"(?:(?:move|第) ?)?[0-9]++(?:手| ?\.\.\.|(?=pass|{_POINT}|{_ALONE}))",
    "COLOUR": rf"(?:{'|'.join(COLOURS)})(?=[^\w\n]*+(?:[0-9]+[^\w\n]{{1,3}})?(?:{_MOVE}))",
    "SWAP": rf"(?:swap(?:s|ped)?|(?-i:R)|交换){_ALONE}",
    "WORD": rf"{_LETTER}+|[{_CJK}]+|\ufffd+",
    "SIGN": r"(?<!\S)(?:--?|\+)(?!\S)",
    "COMMENT": r"(?<!\S)(?:#|//) .*|(?<=[0-9])[!?]{1,2}",
    "bracket": r"[(\[{}\])]",
}
_TOKEN: Final = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()),
    re.IGNORECASE,
)
_CLOSING: Final = {"(": ")", "[": "]", "{": "}"}
_DEEPEST: Final = 100
_OF_A_VARIATION: Final = {
    TokenKind.MOVE,
    TokenKind.NUMBER,
    TokenKind.COLOUR,
    TokenKind.RESULT,
    TokenKind.SIGN,
    TokenKind.COMMENT,
    TokenKind.VARIATION,
}


def flat(text: str) -> Iterator[Token]:
    """Yield the tokens of a text whose brackets are only punctuation."""
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "bracket":
            yield _token(found)


def nested(text: str) -> list[Token]:
    """Return the tokens of a text, with one for each pair of brackets and all that they hold."""
    tokens: list[Token] = []
    opened: list[tuple[int, int]] = []  # Each has an offset in the text and an index in `tokens`.
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "bracket":
            tokens.append(_token(found))
        elif found[0] in _CLOSING:
            opened.append((found.start(), len(tokens)))
            if len(opened) > _DEEPEST:
                break
        elif opened and found[0] == _CLOSING[text[opened[-1][0]]]:
            start, index = opened.pop()
            tokens[index:] = _bracketed(text, start, found.end(), tokens[index:])
        elif found[0] == "}" and (braces := [each for each in opened if text[each[0]] == "{"]):
            start, index = braces[-1]
            del opened[opened.index(braces[-1]) :]
            tokens[index:] = _bracketed(text, start, found.end(), [])
    if opened and tokens[opened[0][1] :]:
        start, index = opened[0]
        tokens[index:] = [Token(TokenKind.DAMAGE, text[start:], start, len(text))]
    return tokens


def moves_of(tokens: Iterable[Token]) -> Iterator[Move]:
    """Yield every move, those of variations too."""
    for token in tokens:
        if token.kind is TokenKind.MOVE:
            yield move_of(token.text)
        elif token.inner:
            yield from moves_of(token.inner)


@lru_cache(maxsize=2048)
def move_of(text: str) -> Move:
    if (name := text.lower().lstrip("(")) == PASS:
        return PASS
    return Point(ord(name[0]) - ord("a"), int(name[1:].strip("-, )")) - 1)


def number_of(token: Token) -> int:
    return int(re.sub("[^0-9]", "", token.text)[:9])


def colour_of(token: Token) -> Colour:
    return COLOURS.get(token.text.casefold(), Colour.BLACK)


def winner_of(token: Token) -> Winner:
    return RESULTS.get(token.text.replace(" ", "").replace(":", "-"), Winner.NEITHER)


def _token(found: re.Match[str]) -> Token:
    return Token(TokenKind[found.lastgroup or ""], found[0], *found.span())


def _bracketed(text: str, start: int, end: int, inner: list[Token]) -> list[Token]:
    kinds, content = {token.kind for token in inner}, text[start + 1 : end - 1]
    if text[start] != "{" and TokenKind.MOVE in kinds and kinds <= _OF_A_VARIATION:
        return [Token(TokenKind.VARIATION, text[start:end], start, end, tuple(inner))]
    if len(inner) == 1 and kinds <= {TokenKind.RESULT, TokenKind.SIZE, TokenKind.SWAP}:
        return inner
    return [Token(TokenKind.COMMENT, content, start, end)] if content.strip() else []
