"""Tells the moves of a typed text from the words around them.

Words are only ever merged into a token of prose, which is kept and shown. A word that could be a
mistyped move, or that stands between moves with no number to check them by, is left as it is, and
is then a fault.
"""

import re
from itertools import groupby, takewhile
from typing import Final, TypeAlias

from inarow.game import Colour
from inarow.records.typed.tokens import COLOURS, Token, TokenKind, number_of

TokenLine: TypeAlias = list[Token]

_OPENING_CODE: Final = re.compile("[di](?:1[0-3]|[1-9])", re.IGNORECASE)
# This matches such as `jj`, `jl0`, `hio` and a point typed with a Cyrillic letter.
_LIKE_A_MOVE: Final = re.compile(
    r"(?![vV][sS]$)[A-Za-z\u0400-\u04ff]{1,2}|(?=.*\d)\w{1,5}|[A-Za-z][lIio][lIoO]|\ufffd"
)
_LEADS_TO_A_MOVE: Final = (TokenKind.NUMBER, TokenKind.COLOUR, TokenKind.SIGN)
_WORDS: Final = (TokenKind.WORD, TokenKind.SIZE)
_LONGEST_TITLE: Final = 100  # This counts tokens on a line, and lines.


def lines_of(text: str, tokens: list[Token]) -> list[TokenLine]:
    """Return the lines that have tokens, with their prose marked as such."""
    lines: list[TokenLine] = []
    end = 0
    for token in tokens:
        if not lines or text.find("\n", end, token.start) >= 0 or _follows_result(token, lines[-1]):
            lines.append([])
        lines[-1].append(token)
        end = token.end
    _unmake_nicknames(text, lines)
    _unmake_title(text, lines)
    starts = [_start_of_moves(line) for line in lines]
    if all(start is None for start in starts):  # Each move may follow a label, as in `Ann: h8`.
        starts = [_labelled_move(text, line) for line in lines]
    judged = []
    for index, (line, start) in enumerate(zip(lines, starts, strict=True)):
        after = starts[index + 1] if index + 1 < len(lines) else None
        checked = after is not None and is_numbered(lines[index + 1][after:])
        if start is not None:
            judged.append(_prose(text, line[:start]) + _moves(text, line[start:], checked=checked))
            continue
        follows_moves = index > 0 and starts[index - 1] is not None
        beside_moves = follows_moves or after is not None
        is_fault = beside_moves and _is_slip(line, follows_moves=follows_moves)
        if count_moves(line) and after is not None and not checked:  # It may hide a move.
            is_fault = follows_moves or _may_be_first_move(line, lines[index + 1][after:])
        judged.append(line if is_fault else _prose(text, line))
    return judged


def count_moves(line: TokenLine) -> int:
    return sum(token.kind is TokenKind.MOVE for token in line)


def is_numbered(line: TokenLine) -> bool:
    """Whether a number comes before the line's first move."""
    kinds = (token.kind for token in line if token.kind in (TokenKind.NUMBER, TokenKind.MOVE))
    return next(kinds, None) is TokenKind.NUMBER


def first_move(line: TokenLine) -> Token:
    return next(token for token in line if token.kind is TokenKind.MOVE)


def _follows_result(token: Token, line: TokenLine) -> bool:
    """Whether the token begins another game on the same line."""
    return line[-1].kind is TokenKind.RESULT and token.kind in (TokenKind.MOVE, TokenKind.NUMBER)


def _may_be_first_move(title: TokenLine, moves: TokenLine) -> bool:
    """Whether a title ends with a point that is written like the moves and could precede them."""
    last, first = title[-1], first_move(moves).text
    return (
        last.kind is TokenKind.MOVE
        and last.text.islower() == first.islower()
        and first.lower() != "h8"
    )


def _unmake_nicknames(text: str, lines: list[TokenLine]) -> None:
    """`White: k2` gives a name, if the line beside it names Black and the moves follow the two."""
    for index in range(len(lines) - 2):
        one, other, following = lines[index : index + 3]
        before = lines[index - 1] if index else []
        if _is_coloured_move(following) or _label(text, before):
            continue
        for line, beside in ((one, other), (other, one)):
            if _is_coloured_move(line) and not count_moves(beside):
                colour = _label(text, line)
                if colour and _label(text, beside) is colour.other:
                    line[:] = _prose(text, line)


def _is_coloured_move(line: TokenLine) -> bool:
    return len(line) == 2 and (line[0].kind, line[1].kind) == (TokenKind.COLOUR, TokenKind.MOVE)


def _label(text: str, line: TokenLine) -> Colour | None:
    """Return the colour of a line such as `Black: Ann`."""
    if len(line) > 1 and ":" in text[line[0].end : line[1].start]:
        return COLOURS.get(line[0].text.casefold())
    return None


def _unmake_title(text: str, lines: list[TokenLine]) -> None:
    """A point before the game's first move may be a title, as the opening's code `D4` is."""
    for line in takewhile(lambda line: not count_moves(line[:1]), lines[:_LONGEST_TITLE]):
        if line[0].kind is TokenKind.VARIATION and _OPENING_CODE.fullmatch(line[0].text[1:-1]):
            line[0] = line[0]._replace(kind=TokenKind.PROSE, inner=())
        if count_moves(line):
            break
    places = (
        (line, index)
        for line in lines
        for index, token in enumerate(line)
        if token.kind is TokenKind.MOVE
    )
    if not ((one := next(places, None)) and (other := next(places, None))):
        return
    (line, index), (next_line, next_index) = one, other
    first, second = line[index], next_line[next_index]
    before = next_line[next_index - 1] if next_index else second
    from_one = (
        before.kind is TokenKind.NUMBER and number_of(before) == 1 and "..." not in before.text
    )
    if not (from_one or second.text.lower() == "h8") or _start_of_moves(line):
        return
    has_words = any(token.kind in _WORDS and token.start < second.start for token in line)
    set_apart = (line is not next_line and count_moves(next_line) > 1) or (
        ":" in text[first.end : second.start] or (first.text.isupper() and second.text.islower())
    )
    is_code = _OPENING_CODE.fullmatch(first.text) and (set_apart or has_words)
    if index == 0 and (from_one or is_code or (has_words and line is not next_line)):
        line[0] = first._replace(kind=TokenKind.PROSE)


def _start_of_moves(line: TokenLine) -> int | None:
    """Return where the moves begin, with their number. After words, one point is not enough."""
    for index, token in enumerate(line[:_LONGEST_TITLE]):
        if token.kind is not TokenKind.MOVE:
            continue
        start = index
        while start and _leads(line[start - 1], line[start:index]):
            start -= 1
        before = {each.kind for each in line[:start]} - {
            TokenKind.COMMENT,
            TokenKind.SWAP,
            TokenKind.SIGN,
        }
        if before <= {TokenKind.VARIATION}:
            return 0
        following = (each.kind for each in line[index + 1 :] if each.kind not in _LEADS_TO_A_MOVE)
        if next(following, None) in (TokenKind.MOVE, TokenKind.VARIATION) or before <= {
            TokenKind.SIZE,
            TokenKind.PROSE,
        }:
            # The number in `Game 2: h8 i9` is part of the title.
            while line[start].kind is TokenKind.NUMBER and not _is_move_number(line, start):
                start += 1
            return 0 if _is_slip(line[:start], follows_moves=True) else start
    return None


def _leads(token: Token, following: TokenLine) -> bool:
    return token.kind in _LEADS_TO_A_MOVE and all(each.kind is not token.kind for each in following)


def _is_move_number(line: TokenLine, index: int) -> bool:
    rest = line[index + 1 :]
    return (count_moves(rest) <= 2 and number_of(line[index]) == 1) or any(
        token.kind is TokenKind.NUMBER for token in rest
    )


def _labelled_move(text: str, line: TokenLine) -> int | None:
    if len(line) > 1 and line[-1].kind is TokenKind.MOVE and count_moves(line) == 1:
        is_row = line[0].kind is TokenKind.NUMBER  # A table's row may be `1, Ann, h8`.
        return len(line) - 1 if is_row or ":" in text[line[-2].end : line[-1].start] else None
    return None


def _is_slip(line: TokenLine, *, follows_moves: bool) -> bool:
    """Whether a line with no move is more likely a mistyped move, or its number, than a title."""
    if len(line) == 1 and line[0].kind is TokenKind.NUMBER:
        return number_of(line[0]) == 1 or (follows_moves and len(line[0].text) < 4)
    words = line[1:] if line and line[0].kind is TokenKind.NUMBER else line
    return _are_like_moves(words)


def _are_like_moves(words: TokenLine) -> bool:
    if [word.kind for word in words] == [TokenKind.WORD, TokenKind.NUMBER]:  # It may be `j 10`.
        return len(words[0].text) == 1
    return bool(words) and all(map(_is_like_a_move, words))


def _is_like_a_move(token: Token) -> bool:
    return token.kind is TokenKind.WORD and bool(_LIKE_A_MOVE.fullmatch(token.text))


def _moves(text: str, line: TokenLine, *, checked: bool) -> TokenLine:
    """Mark the prose that follows moves. It runs to the next numbered move or the line's end.

    `checked` says that the next line begins with a number, which would show a missing move.
    """
    judged: TokenLine = []
    index, has_moved = 0, False
    while index < len(line):
        end = index + 1
        if line[index].kind in _WORDS and has_moved and judged[-1].kind is not TokenKind.NUMBER:
            while end < len(line) and not _resumes(text, line[end : end + 2]):
                end += 1
            words = line[index:end]
            is_sure = not count_moves(words) or (checked if end == len(line) else is_numbered(line))
            head = words[: next((i for i, w in enumerate(words) if w.kind is TokenKind.MOVE), end)]
            judged += _prose(text, words) if is_sure and not _are_like_moves(head) else words
        else:
            has_moved = has_moved or line[index].kind is TokenKind.MOVE
            judged.append(line[index])
        index = end
    return judged


def _resumes(text: str, pair: TokenLine) -> bool:
    """Whether these two tokens are a number, with its full stop, and a move."""
    if len(pair) < 2 or pair[0].kind is not TokenKind.NUMBER:
        return False
    return (
        pair[1].kind in (TokenKind.MOVE, TokenKind.COLOUR)
        and "." in text[pair[0].start : pair[1].start]
    )


def _prose(text: str, tokens: TokenLine) -> TokenLine:
    """Merge the tokens into prose, but for those that say something of their own."""
    merged: TokenLine = []
    has_words = any(
        token.kind in (TokenKind.WORD, TokenKind.MOVE, TokenKind.PROSE) for token in tokens
    )
    own = {TokenKind.DAMAGE, TokenKind.RESULT, TokenKind.SIZE}
    if not has_words:
        own |= {TokenKind.COMMENT, TokenKind.SWAP, TokenKind.SIGN, TokenKind.VARIATION}
    for is_own, group in groupby(tokens, key=lambda token: token.kind in own):
        run = list(group)
        if is_own:
            merged += run
        else:
            start, end = run[0].start, run[-1].end
            end += text[end : end + 1] in (".", "!", "?", "。", "+")
            merged.append(Token(TokenKind.PROSE, text[start:end], start, end))
    return merged
