"""Reads and writes moves as people type them: `h8 i9`, `1. H8, 2. I9`, `h8i9` and the like."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from typing import Final

from inarow.game import PASS, Colour, Point, Rule, Setup
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records.builder import Reader, RecordBuilder, Size, board, rule_named, size_for
from inarow.records.caveats import Source
from inarow.records.limits import MAX_LIST
from inarow.records.typed import movetext, prose, tokens
from inarow.records.typed.prose import TokenLine, count_moves, first_move, is_numbered
from inarow.records.typed.text_board import position_builder
from inarow.records.typed.tokens import Token, TokenKind

_TWO_MOVES: Final = re.compile(r"\b[a-z][0-9]{1,2}\W*[a-z][0-9]", re.IGNORECASE)
_SPACED_POINT: Final = re.compile(r"\b([A-Va-v]) ([0-9]{1,2})\b")
_RULE: Final = re.compile(r"(?:rules?\W+)?([\w-]+)(?: rules?)?\W*", re.IGNORECASE)
_A_GAME: Final = 3  # A line with this many moves could be a game of its own.
_NARROWEST_WRAP: Final = 40


def read(source: Source, size: Size) -> Reader:
    if len(source.text) > MAX_LIST:
        is_list = _TWO_MOVES.search(source.text, 0, 1000)
        raise RecordError(RecordFault.LIST_TOO_LONG if is_list else RecordFault.UNKNOWN_FORMAT)
    text = unicodedata.normalize("NFKC", source.text)  # It may be typed in full-width characters.
    found = tokens.nested(text)
    if not count_moves(found):  # Brackets around all the moves are only punctuation.
        found = list(tokens.flat(text))
    if not count_moves(found) and len(_SPACED_POINT.findall(text)) > 1:
        found = tokens.nested(text := _SPACED_POINT.sub(r"\1\2", text))
    yield 0.0
    lines = prose.lines_of(text, found)
    if not any(map(count_moves, lines)):
        raise RecordError(RecordFault.UNKNOWN_FORMAT)
    game_a_line = _are_unbroken_words(lines) or _are_labelled_alike(lines)
    if game_a_line:
        source.caveats.add(RecordDoubt.GAME_A_LINE)
    for game in _games(lines, game_a_line=game_a_line):
        source.take(source.position, len(source.text) * game[-1][-1].end // len(text))
        try:
            yield _record(game, size)
        except RecordError as error:
            yield Record(problem=error)
    source.take(source.position, len(source.text))


def read_line(text: str, size: Size, rule: Rule) -> Record:
    """Read a text that has nothing but moves and their numbers."""
    found = list(tokens.flat(text))
    builder = RecordBuilder(board(*size or size_needed(found), rule))
    movetext.play(builder, found)
    return replace(builder.record(), size_assumed=True)


def write(record: Record) -> str:
    return " ".join(map(str, record.tree.main_line()))


def size_needed(found: Iterable[Token]) -> tuple[int, int]:
    side = size_for(index for move in tokens.moves_of(found) if move is not PASS for index in move)
    return side, side


def _are_unbroken_words(lines: list[TokenLine]) -> bool:
    """Programs write a position as one unbroken word, which is split only by wrapping."""
    words = [[token for token in line if token.kind is TokenKind.MOVE] for line in lines]
    words = [moves for moves in words if moves]
    unbroken = all(one.end == other.start for moves in words for one, other in pairwise(moves))
    if len(words) < 2 or not unbroken or any(map(is_numbered, lines)):
        return False
    *widths, last = (moves[-1].end - moves[0].start for moves in words)
    wrapped = min(widths) >= max(_NARROWEST_WRAP, max(*widths, last) - len("h10"))
    return not wrapped and min(map(len, words)) > 1 and max(map(len, words)) >= _A_GAME


def _are_labelled_alike(lines: list[TokenLine]) -> bool:
    """Whether each line of moves is long, and has the same label, such as `Game 1` or `putpos`."""
    played = [line for line in lines if count_moves(line)]
    if len(played) < 2 or any(line[0].kind is not TokenKind.PROSE for line in played):
        return False
    labels = {re.sub("[0-9]", "", line[0].text) for line in played}
    return len(labels) == 1 and min(map(count_moves, played)) >= _A_GAME


def _games(lines: list[TokenLine], *, game_a_line: bool) -> Iterator[list[TokenLine]]:
    """Group the lines into games. Words between two games go with the later one."""
    game: list[TokenLine] = []
    played: list[TokenLine] = []  # The lines of `game` that have moves.
    waiting: list[TokenLine] = []
    for line in lines:
        ends_game = _has_result(line) and played and not any(map(_has_result, game))
        if not (count_moves(line) or ends_game):
            waiting.append(line)
            continue
        if count_moves(line) and played and (game_a_line or _begins_anew(line, played, game[-1])):
            yield game
            game, played = [], []
        if (
            played
            and count_moves(line) > 1
            and line[0].kind is TokenKind.PROSE
            and not is_numbered(line)
        ):
            line[0] = line[0]._replace(kind=TokenKind.WORD)  # The points may be part of a remark.
        game += [*waiting, line]
        played += [line] if count_moves(line) else []
        waiting = []
    yield game + waiting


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


def _record(lines: list[TokenLine], chosen_size: Size) -> Record:
    found = list(chain(*lines))
    stated_size, winner = _take_size(found), _take_result(found)
    rule = _take_rule(found)
    _doubt_lone_letter(found)
    size = chosen_size or stated_size or size_needed(found)
    if stones := _listed_stones(found):
        builder = position_builder(stones, size, rule or Rule.FREESTYLE)
        found = [token for token in found if token.kind not in (TokenKind.MOVE, TokenKind.COLOUR)]
    else:
        first = next(token for token in found if token.kind in (TokenKind.MOVE, TokenKind.COLOUR))
        turn = tokens.colour_of(first) if first.kind is TokenKind.COLOUR else Colour.BLACK
        builder = RecordBuilder(board(*size, rule or Rule.FREESTYLE), Setup(turn=turn))
        _tell_doubts(builder, lines)
    movetext.play(builder, found)
    record = builder.record(winner=winner)
    return replace(record, size_assumed=not stated_size, rule_assumed=not rule)


def _take_size(found: list[Token]) -> Size:
    if not (size := next((token for token in found if token.kind is TokenKind.SIZE), None)):
        return None
    found.remove(size)
    sides = re.findall("[0-9]+", size.text)
    return int(sides[0]), int(sides[-1])


def _take_result(found: list[Token]) -> Winner:
    if not (results := [token for token in found if token.kind is TokenKind.RESULT]):
        return Winner.UNKNOWN
    found.remove(results[-1])
    return tokens.winner_of(results[-1])


def _take_rule(found: list[Token]) -> Rule | None:
    """Take a heading that is only a rule's name, such as `Renju` or `Rule: caro`."""
    for token in found:
        if token.kind is TokenKind.MOVE:
            break
        named = token.kind is TokenKind.PROSE and _RULE.fullmatch(token.text)
        if named and not named[1].isdigit() and (rule := rule_named(named[1])):
            found.remove(token)
            return rule
    return None


def _doubt_lone_letter(found: list[Token]) -> None:
    """If no other move has a colour, a `b` or an `o` may be a point that has lost its row."""
    colours = [index for index, token in enumerate(found) if token.kind is TokenKind.COLOUR]
    if (
        len(colours) == 1
        and found[colours[0]].text in ("b", "o", "B", "O")
        and count_moves(found) > 1
    ):
        found[colours[0]] = found[colours[0]]._replace(kind=TokenKind.WORD)


def _listed_stones(found: list[Token]) -> dict[Point, Colour]:
    """Return the stones of a position that is given as `Black: h8 j10` and `White: i9`."""
    listed = [
        token
        for token in found
        if token.kind in (TokenKind.MOVE, TokenKind.COLOUR, TokenKind.NUMBER)
    ]
    heads = [token for token in listed if token.kind is not TokenKind.MOVE]
    colours = [tokens.colour_of(head) for head in heads if head.kind is TokenKind.COLOUR]
    if not (len(heads) == len(set(colours)) == 2 and listed[0] is heads[0]):
        return {}
    stones = {
        move: colours[token.start > heads[1].start]
        for token in listed
        if token.kind is TokenKind.MOVE and (move := tokens.move_of(token.text)) is not PASS
    }
    in_turn = listed[2] is heads[1] and len(stones) == 2
    return {} if in_turn or len(stones) != count_moves(listed) else stones


def _tell_doubts(builder: RecordBuilder, lines: list[TokenLine]) -> None:
    """Numbers prove where each move stands. Without them, the layout has been interpreted."""
    unnumbered = [line for line in lines if count_moves(line) and not is_numbered(line)]
    if len(unnumbered) > 1 and max(map(count_moves, unnumbered)) > 1:
        builder.caveats.add(RecordDoubt.ONE_GAME)
    for line in unnumbered:
        if (
            count_moves(line) == 1
            and line[0].kind is TokenKind.MOVE
            and line[-1].kind is TokenKind.PROSE
        ):
            builder.caveats.add(
                RecordDoubt.MOVE_AND_COMMENT, " ".join(token.text for token in line)
            )
