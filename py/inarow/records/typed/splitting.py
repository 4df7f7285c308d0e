"""Splits the lines of a typed text into games."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain, pairwise, takewhile
from typing import Final

from inarow.game import PASS
from inarow.messages.record import RecordDoubt
from inarow.records.caveats import Caveats
from inarow.records.typed import tokens
from inarow.records.typed.prose import TokenLine, count_moves, first_move, is_numbered
from inarow.records.typed.title import Title
from inarow.records.typed.tokens import TokenKind

_A_GAME: Final = 3  # A line with this many moves could be a game of its own.
_NARROWEST_WRAP: Final = 40
_WIDEST_WRAP: Final = 132


def games(text: str, lines: list[TokenLine], caveats: Caveats) -> list[list[TokenLine]]:
    """Return the lines of each game.

    Lines are joined, unless they would then repeat points. In that case each paragraph is a game,
    or if that is not enough, each line.
    """
    played = [line for line in lines if count_moves(line)]
    if _are_numbered_games(played):
        for line in played:
            del line[0]
    elif not (_are_unbroken_words(played) or _are_labelled_alike(played)):
        joined = list(_grouped(lines, ()))
        if not (any(map(_repeats_points, joined)) and _could_be_games(played)):
            return joined
        paragraphs = list(_grouped(lines, _paragraph_starts(text, played)))
        if not any(map(_repeats_points, paragraphs)) or _look_wrapped(played):
            return paragraphs
    caveats.add(RecordDoubt.GAME_A_LINE)
    return list(_grouped(lines, {line[0].start for line in played}))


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


def _repeats_points(game: list[TokenLine]) -> bool:
    """Whether the lines share two points or more. One is more likely a slip, and so a fault."""
    moves = (
        {tokens.move_of(token.text) for token in line if token.kind is TokenKind.MOVE} - {PASS}
        for line in game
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


def _grouped(lines: list[TokenLine], starts: Container[int]) -> Iterator[list[TokenLine]]:
    """Begin a game where the moves or a title show one, and at each of these offsets in the text.

    Words between two games go with the later one.
    """
    game: list[TokenLine] = []
    played: list[TokenLine] = []  # The lines of `game` that have moves.
    waiting: list[TokenLine] = []
    pattern = ""  # That of the title of `game`.
    for line in lines:
        if not count_moves(line):
            waiting.append(line)
            if _has_result(line) and played and not _has_result(game[-1]):
                game, waiting = game + waiting, []
            continue
        own_pattern = _title_pattern([*waiting, line]) if count_moves(line) >= _A_GAME else ""
        is_retitled = bool(pattern) and pattern == own_pattern and not is_numbered(line)
        if played and (
            is_retitled or line[0].start in starts or _begins_anew(line, played, game[-1])
        ):
            yield game
            game, played = [], []
        if not played:
            pattern = own_pattern
        game += [*waiting, line]
        played.append(line)
        waiting = []
    yield game + waiting


def _title_pattern(lines: list[TokenLine]) -> str:
    """Return what the words before these moves would share with the title of another game.

    That is `vs` if they name both players, or else the words around a number, as in `Game #`.
    """
    head = takewhile(lambda token: token.kind is not TokenKind.MOVE, chain(*lines))
    texts, title = [token.text for token in head if token.kind is TokenKind.PROSE], Title()
    for text in texts:
        title.take(text)
    if all(title.names):
        return "vs"
    numbered = (re.match(r"(\D+)\d", text) for text in texts)
    return next((f"{found[1]}#" for found in reversed(list(numbered)) if found), "")


def _begins_anew(line: TokenLine, played: list[TokenLine], before: TokenLine) -> bool:
    """A game begins after a result, at move 1, or with the same first move as the last game."""
    if _has_result(before):
        return True
    if is_numbered(line):
        number = next(token for token in line if token.kind is TokenKind.NUMBER)
        return tokens.number_of(number) == 1 and "..." not in number.text
    could_be_a_game = count_moves(line) >= (2 if len(played) == 1 else _A_GAME)
    this, last = (tokens.move_of(first_move(each).text) for each in (line, played[0]))
    return could_be_a_game and this == last


def _has_result(line: TokenLine) -> bool:
    return any(token.kind is TokenKind.RESULT for token in line)


def _median(numbers: Iterable[int]) -> int:
    """Importing `statistics` for this would add 20 kB to the page."""
    ordered = sorted(numbers)
    return ordered[(len(ordered) - 1) // 2]
