"""Reads PlayOK's text, and others like it: tags, and then the two seats' turns in numbered pairs.

`white` and `black` are swap choices and `--` is a turn with no stone, so the tags for Black and
White name the first and second seats, whatever colours they end up with. Other programs mark the
choices of an opening with `+`, `-` and `R`.
"""

import re
from dataclasses import replace
from typing import Final

from inarow.game import Point, Rule
from inarow.game.actions import RecordedSwap
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records import openings
from inarow.records.builder import RESULTS, Reader, RecordBuilder, Size, board, rule_named
from inarow.records.caveats import Source
from inarow.records.limits import MAX_GAMES, count_games
from inarow.records.typed import movetext, tokens
from inarow.records.typed.move_list import size_needed
from inarow.records.typed.tokens import Token, TokenKind

_TAG: Final = re.compile(r'\[([A-Za-z0-9_]{1,30})\s{1,9}["“]([^\n]{0,200}?)["”]\s?\]')
_EMPTY_TURN: Final = r"^1\. [a-z][0-9](?=[^\[]{0,80}?\. -- |[^\[]{0,80}? -- [0-9])"
START: Final = re.compile(rf"(?m){_TAG.pattern}|{_EMPTY_TURN}")
_TAGS: Final = re.compile(rf"(?:{_TAG.pattern}\s*+)++")
_GAME: Final = re.compile(
    rf"(?m)(?:(?P<tags>{_TAGS.pattern})|(?={_EMPTY_TURN}))"
    rf"(?P<turns>(?:[^\[]++|(?!{_TAG.pattern}).)*+)"
)
_LONGEST_GAME: Final = 100_000
_CHOICES: Final = ("white", "black")
_NO_VALUE: Final = ("", "?", "-", "*")
_OTHER_SEAT: Final = {Winner.BLACK: Winner.WHITE, Winner.WHITE: Winner.BLACK}


def read(source: Source, size: Size) -> Reader:
    if source.text.count("[") > MAX_GAMES:
        count_games(_TAGS.finditer(source.text))
    for game in _GAME.finditer(source.text):
        tags = {tag[1]: tag[2].strip() for tag in _TAG.finditer(game["tags"] or "")}
        text = game["turns"][:_LONGEST_GAME]
        turns = tokens.nested(text)
        end = next((i + 1 for i, turn in enumerate(turns) if turn.kind is TokenKind.RESULT), 0)
        source.take(game.start(), game.start("turns") + (turns[end - 1].end if end else len(text)))
        try:
            yield _record(tags, turns[: end or None], size)
        except RecordError as error:
            yield Record(problem=error)


def _record(tags: dict[str, str], turns: list[Token], size: Size) -> Record:
    def take(name: str) -> str:
        return tags.pop(next((key for key in tags if key.lower() == name), ""), "")

    winner = RESULTS.get(result := take("result"), Winner.UNKNOWN)
    if turns and turns[-1].kind is TokenKind.RESULT:
        winner = winner or tokens.winner_of(turns[-1])
        turns = turns[:-1]
    turns, gap = _up_to_a_missing_turn(turns)
    moves = [turn for turn in turns if not (_is_choice(turn) or turn.kind is TokenKind.NUMBER)]
    offers = _offers(moves)
    rule = rule_named(rule_name := take("rule"))
    stated = re.fullmatch("[0-9]+,([0-9]{1,2})", game_type := take("gametype"))
    size = size or ((int(stated[1]),) * 2 if stated else size_needed(moves))
    builder = RecordBuilder(board(*size, rule or (Rule.RENJU if offers else Rule.STANDARD)))
    builder.event = "" if (event := take("event")) in _NO_VALUE else event
    count = movetext.play(builder, [move for move in moves if move not in offers])
    if gap:
        builder.note(RecordError(RecordFault.WRONG_NUMBER, count + 1, gap.text))
    swaps = _swaps(turns)
    if any(turn.kind is TokenKind.SIGN and turn.text != "--" for turn in turns):
        builder.caveats.add(RecordDoubt.SWAPS)
    points = (move for move in tokens.moves_of(offers) if isinstance(move, Point))
    builder.opening = openings.opening_named(rule_name)
    builder.decisions = openings.in_order(swaps, points)
    names, day = [take("black"), take("white")], take("date")
    if sum(swap.swapped for swap in swaps) % 2:
        names.reverse()
        winner = _OTHER_SEAT.get(winner, winner)
    builder.caveats.skip(name for name, value in tags.items() if value not in _NO_VALUE)
    unread = ((result, result in RESULTS), (rule_name, rule), (game_type, stated))
    builder.caveats.skip(text for text, understood in unread if not understood)
    record = builder.record(names, day, winner)
    return replace(record, size_assumed=not stated, rule_assumed=not rule)


def _up_to_a_missing_turn(turns: list[Token]) -> tuple[list[Token], Token | None]:
    """Numbers count pairs of turns, which need not have stones, so only their order is checked."""
    last = 0
    for index, turn in enumerate(turns):
        if turn.kind is TokenKind.NUMBER:
            if tokens.number_of(turn) not in (last + 1, last):
                return turns[:index], turn
            last = tokens.number_of(turn)
    return turns, None


def _is_choice(turn: Token) -> bool:
    return turn.kind is TokenKind.SIGN or (
        turn.kind is not TokenKind.COMMENT and turn.text.lower() in _CHOICES
    )


def _offers(turns: list[Token]) -> list[Token]:
    """In Renju, Black offers two fifth moves and White then names one of them."""
    moves = [turn for turn in turns if turn.kind is TokenKind.MOVE][:7]
    names = [move.text.lower() for move in moves]
    return moves[4:6] if len(names) == 7 and names[6] in names[4:6] else []


def _swaps(turns: list[Token]) -> list[RecordedSwap]:
    """The seats take turns, so a choice's place tells which seat made it."""
    swaps: list[RecordedSwap] = []
    count, black_seat = 0, 0
    taken = (turn for turn in turns if turn.kind is TokenKind.MOVE or _is_choice(turn))
    for index, turn in enumerate(taken):
        count += turn.kind is TokenKind.MOVE
        if (name := turn.text.lower()) in _CHOICES:
            seat = (index + (name == "white")) % 2
            swaps.append(RecordedSwap(count, swapped=seat != black_seat))
            black_seat = seat
    return swaps
