"""Splits the lines of a typed text into games."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain, pairwise
from typing import Final, NamedTuple

from inarow.game import PASS
from inarow.messages.record import RecordDoubt
from inarow.records.caveats import Caveats
from inarow.records.typed import tokens
from inarow.records.typed.caption import Caption
from inarow.records.typed.layout import Layout
from inarow.records.typed.prose import TokenLine, count_moves, first_move, is_numbered
from inarow.records.typed.tokens import TokenKind

_A_GAME: Final = 3  # A line with this many moves could be a game of its own.
_NARROWEST_WRAP: Final = 40
_WIDEST_WRAP: Final = 132
_LEADS_TO_A_MOVE: Final = (TokenKind.NUMBER, TokenKind.COLOUR)


class TypedGame(NamedTuple):
    above: list[Caption]
    lines: list[TokenLine]
    """These run from the first move to the last, with any words between them."""
    below: list[Caption]
    last_line: TokenLine
    """The last line of moves, with the words that end it."""


class _Passage(NamedTuple):
    """A line of moves, with the words that come before it."""

    gap: list[Caption]
    """The lines since the last line of moves."""
    line: TokenLine
    head: list[Caption]
    """The words that begin the line, if any. `tail` has those that end it."""
    moves: TokenLine
    tail: list[Caption]


def games(text: str, lines: list[TokenLine], caveats: Caveats) -> list[TypedGame]:
    """Return the games. There must be a line with a move.

    Lines are joined, unless they would then repeat points. In that case each paragraph is a game,
    or if that is not enough, each line.
    """
    played = [line for line in lines if count_moves(line)]
    if _are_numbered_games(played):
        for line in played:
            del line[0]
    elif not (_are_unbroken_words(played) or _are_labelled_alike(played)):
        joined = list(_grouped(text, lines, ()))
        if not (any(map(_repeats_points, joined)) and _could_be_games(played)):
            return joined
        paragraphs = list(_grouped(text, lines, _paragraph_starts(text, played)))
        if not any(map(_repeats_points, paragraphs)) or _look_wrapped(played):
            return paragraphs
    caveats.add(RecordDoubt.GAME_A_LINE)
    return list(_grouped(text, lines, {line[0].start for line in played}))


def _are_numbered_games(played: list[TokenLine]) -> bool:
    """Whether most lines are counted one by one, and are too long for that to count moves."""
    numbers = [[token for token in line if token.kind is TokenKind.NUMBER] for line in played]
    if len(played) < 2 or numbers != [line[:1] for line in played]:
        return False
    counts = [tokens.number_of(line[0]) for line in played]
    is_counted = _median(other - one for one, other in pairwise(counts)) == 1
    return is_counted and _median(map(count_moves, played)) >= _A_GAME


def _are_unbroken_words(played: list[TokenLine]) -> bool:
    """Programs write a position as one unbroken word, which is split only by wrapping."""
    words = [[token for token in line if token.kind is TokenKind.MOVE] for line in played]
    unbroken = all(one.end == other.start for moves in words for one, other in pairwise(moves))
    if len(words) < 2 or not unbroken or any(map(is_numbered, played)):
        return False
    *widths, last = (moves[-1].end - moves[0].start for moves in words)
    wrapped = min(widths) >= max(_NARROWEST_WRAP, max(*widths, last) - len("h10"))
    return not wrapped and min(map(len, words)) > 1 and max(map(len, words)) >= _A_GAME


def _are_labelled_alike(played: list[TokenLine]) -> bool:
    """Whether each line of moves is long, and has the same label, such as `Game 1` or `putpos`."""
    if len(played) < 2 or any(line[0].kind is not TokenKind.PROSE for line in played):
        return False
    labels = {re.sub("[0-9]", "", line[0].text) for line in played}
    return len(labels) == 1 and min(map(count_moves, played)) >= _A_GAME


def _repeats_points(game: TypedGame) -> bool:
    """Whether the lines share two points or more. One is more likely a slip, and so a fault."""
    moves = (
        {tokens.move_of(token.text) for token in line if token.kind is TokenKind.MOVE} - {PASS}
        for line in game.lines
    )
    points = [point for line in moves for point in line]
    return len(points) - len(set(points)) > 1


def _could_be_games(played: list[TokenLine]) -> bool:
    return not any(map(is_numbered, played)) and _median(map(count_moves, played)) >= _A_GAME


def _look_wrapped(played: list[TokenLine]) -> bool:
    """Whether most lines, but for the last, end within one move of the same margin."""
    widths = [line[-1].end - line[0].start for line in played]
    margin, usual = max(widths), _median(widths[:-1])
    return len(widths) > 2 and _NARROWEST_WRAP <= margin <= min(usual + len(" h10"), _WIDEST_WRAP)


def _paragraph_starts(text: str, played: list[TokenLine]) -> set[int]:
    return {
        line[0].start
        for before, line in pairwise(played)
        if text.count("\n", before[-1].end, line[0].start) > 1
    }


def _grouped(text: str, lines: list[TokenLine], starts: Container[int]) -> Iterator[TypedGame]:
    """Begin a game where the moves or the words show one, and at each of these offsets."""
    passages, bottom = _passages(text, lines)
    top = passages[0].gap
    layout = Layout.of(top + passages[0].head, bottom)
    current, above = passages[:1], top
    for last, passage in pairwise(passages):
        if passage.line[0].start in starts or _begins_anew(passage, current, above):
            edges = [last.line, *(caption.tokens for caption in passage.gap), passage.line]
            below, next_above = layout.share(passage.gap, _spacing(text, edges))
            yield _game(above, current, below)
            current, above = [], next_above
        current.append(passage)
    yield _game(above, current, bottom)


def _passages(text: str, lines: list[TokenLine]) -> tuple[list[_Passage], list[Caption]]:
    """Return a passage for each line of moves, and the lines that follow the last."""
    passages, gap = list[_Passage](), list[Caption]()
    for line in lines:
        places = [index for index, token in enumerate(line) if token.kind is TokenKind.MOVE]
        if not places:
            gap.append(Caption.of(text, line))
            continue
        start, end = places[0], places[-1] + 1
        while start and line[start - 1].kind in _LEADS_TO_A_MOVE:
            start -= 1
        head, tail = (
            [Caption.of(text, part)] if part else [] for part in (line[:start], line[end:])
        )
        passages.append(_Passage(gap, line, head, line[start:end], tail))
        gap = []
    return passages, gap


def _game(above: list[Caption], passages: list[_Passage], below: list[Caption]) -> TypedGame:
    first, last = passages[0], passages[-1]
    lines = [first.line[first.line.index(first.moves[0]) :]]
    for passage in passages[1:]:
        lines += [*(caption.tokens for caption in passage.gap), passage.line]
    lines[-1] = lines[-1][: lines[-1].index(last.moves[-1]) + 1]
    return TypedGame(above + first.head, lines, last.tail + below, last.line)


def _spacing(text: str, lines: list[TokenLine]) -> list[int]:
    """Return 0 for each two that share a line, 1 for a line break, and 2 for empty lines."""
    return [min(2, text.count("\n", one[-1].end, other[0].start)) for one, other in pairwise(lines)]


def _begins_anew(passage: _Passage, game: list[_Passage], above: list[Caption]) -> bool:
    """Whether the passage begins another game than the one that has these passages and this title.

    It does at move 1, after a result, under a new title, or with the same first move.
    """
    line, ending = passage.line, game[-1].tail + passage.gap
    before = chain(game[-1].line, *(caption.tokens for caption in passage.gap))
    if any(token.kind is TokenKind.RESULT for token in before):
        return True
    if is_numbered(line):
        number = next(token for token in line if token.kind is TokenKind.NUMBER)
        return tokens.number_of(number) == 1 and "..." not in number.text
    words = passage.gap + passage.head
    # In brackets, `Black wins` is more likely a note on a move.
    if any(each.facts.winners and each.tokens[0].kind is TokenKind.PROSE for each in ending):
        return True
    if words and _is_retitled(words, above + game[0].head, is_long=count_moves(line) >= _A_GAME):
        return True
    could_be_a_game = count_moves(line) >= (2 if len(game) == 1 else _A_GAME)
    this, last = (tokens.move_of(first_move(each).text) for each in (line, game[0].line))
    return could_be_a_game and this == last


def _is_retitled(words: list[Caption], title: list[Caption], *, is_long: bool) -> bool:
    """Whether the words name both players, or repeat a label of the title, such as `Game`.

    Before a short line of moves, they must name the players as the title does.
    """
    if _names_both(words):
        return is_long or _names_both(title)
    labels = {caption.facts.label for caption in title} - {""}
    return is_long and any(caption.facts.label in labels for caption in words)


def _names_both(captions: list[Caption]) -> bool:
    return len({colour for each in captions for colour, _ in each.facts.players.names}) == 2


def _median(numbers: Iterable[int]) -> int:
    """Importing `statistics` for this would add 20 kB to the page."""
    ordered = sorted(numbers)
    return ordered[(len(ordered) - 1) // 2]
