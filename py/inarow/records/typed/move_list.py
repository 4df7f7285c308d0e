"""Reads and writes moves as people type them: `h8 i9`, `1. H8, 2. I9`, `h8i9` and the like."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Final

from inarow.game import PASS, Colour, Point, Rule, Setup
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault
from inarow.records.builder import Reader, RecordBuilder, Size, board, size_for
from inarow.records.caveats import Caveats, Source
from inarow.records.limits import MAX_LIST
from inarow.records.typed import movetext, prose, splitting, table, title, tokens
from inarow.records.typed.caption import Caption
from inarow.records.typed.prose import TokenLine, count_moves, is_numbered
from inarow.records.typed.splitting import TypedGame
from inarow.records.typed.text_board import position_builder
from inarow.records.typed.title import Title
from inarow.records.typed.tokens import Token, TokenKind

_TWO_MOVES: Final = re.compile(r"\b[a-z][0-9]{1,2}\W*[a-z][0-9]", re.IGNORECASE)
_SPACED_POINT: Final = re.compile(r"\b([A-Va-v]) ([0-9]{1,2})\b")


def read(source: Source, size: Size) -> Reader:
    if len(source.text) > MAX_LIST:
        is_list = _TWO_MOVES.search(source.text, 0, 1000)
        raise RecordError(RecordFault.LIST_TOO_LONG if is_list else RecordFault.UNKNOWN_FORMAT)
    text = unicodedata.normalize("NFKC", source.text)  # It may be typed in full-width characters.
    yield 0.0
    rule, stated_size = None, None  # These are from the latest heading that gives them.
    for game, progress in _games(text, source.caveats):
        source.take(source.position, int(len(source.text) * progress))
        heading = title.heading(game.above)
        rule, stated_size = title.rule_of(heading) or rule, _size_of(heading) or stated_size
        try:
            yield _record(game, size, stated_size, rule)
        except RecordError as error:
            yield Record(problem=error)
    source.take(source.position, len(source.text))


def read_line(text: str, size: Size, rule: Rule) -> Record:
    """Read a text that has nothing but moves and their numbers."""
    found = list(tokens.flat(text))
    builder = RecordBuilder(board(*size or size_needed(found), rule))
    movetext.play(builder, found)
    return replace(builder.record(), size_assumed=True)


def size_needed(found: Iterable[Token]) -> tuple[int, int]:
    side = size_for(index for move in tokens.moves_of(found) if move is not PASS for index in move)
    return side, side


def _games(text: str, caveats: Caveats) -> Iterator[tuple[TypedGame, float]]:
    """Yield each game, with the share of the text that is read once it is."""
    rows = table.games(text)
    for index, part in enumerate(rows or [text]):
        typed, found = _tokens(part)
        lines = prose.lines_of(typed, found)
        if any(map(count_moves, lines)):
            for game in splitting.games(typed, lines, caveats):
                yield game, (index + game.lines[-1][-1].end / len(typed)) / max(1, len(rows))
        elif rows:
            caveats.skip([part])
        else:
            raise RecordError(RecordFault.UNKNOWN_FORMAT)


def _tokens(text: str) -> tuple[str, list[Token]]:
    """Return the text, with any points such as `h 8` closed up, and its tokens."""
    found = tokens.nested(text)
    if not count_moves(found):  # Brackets around all the moves are only punctuation.
        found = list(tokens.flat(text))
    if not count_moves(found) and len(_SPACED_POINT.findall(text)) > 1:
        found = tokens.nested(text := _SPACED_POINT.sub(r"\1\2", text))
    return text, found


def _record(game: TypedGame, chosen_size: Size, file_size: Size, file_rule: Rule | None) -> Record:
    lines, told = game.lines, Title.of(game.above, game.below)
    _doubt_remarks(lines)
    found = [*told.comments(game.above), *chain(*lines), *told.comments(game.below)]
    stated_size = _take_size(found) or file_size
    rule = told.rule or file_rule
    _doubt_lone_letter(found)
    size = chosen_size or stated_size or size_needed(found)
    if stones := _listed_stones(found):
        builder = position_builder(stones, size, rule or Rule.FREESTYLE)
        found = [token for token in found if token.kind not in (TokenKind.MOVE, TokenKind.COLOUR)]
    else:
        first = next(token for token in found if token.kind in (TokenKind.MOVE, TokenKind.COLOUR))
        turn = tokens.colour_of(first) if first.kind is TokenKind.COLOUR else Colour.BLACK
        builder = RecordBuilder(board(*size, rule or Rule.FREESTYLE), Setup(turn=turn))
        _tell_doubts(builder, game)
    movetext.play(builder, found)
    record = builder.record(told.names, winner=told.winner)
    return replace(record, size_assumed=not stated_size, rule_assumed=not rule)


def _take_size(found: list[Token]) -> Size:
    if not (size := next((token for token in found if token.kind is TokenKind.SIZE), None)):
        return None
    found.remove(size)
    sides = re.findall("[0-9]+", size.text)
    return int(sides[0]), int(sides[-1])


def _size_of(captions: list[Caption]) -> Size:
    return _take_size([token for caption in captions for token in caption.tokens])


def _doubt_remarks(lines: list[TokenLine]) -> None:
    """Points that follow words, on a later line with no numbers, may be part of a remark."""
    for line in [line for line in lines if count_moves(line)][1:]:
        if count_moves(line) > 1 and line[0].kind is TokenKind.PROSE and not is_numbered(line):
            line[0] = line[0]._replace(kind=TokenKind.WORD)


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


def _tell_doubts(builder: RecordBuilder, game: TypedGame) -> None:
    """Numbers prove where each move stands. Without them, the layout has been interpreted."""
    lines = [*game.lines[:-1], game.last_line]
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
