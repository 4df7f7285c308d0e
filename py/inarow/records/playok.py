"""Reads PlayOK's text: tags, and then the two seats' turns in numbered pairs.

`white` and `black` are swap choices and `--` is a turn with no stone, so the tags for Black and
White name the first and second seats, whatever colours they end up with.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile
from typing import Final

from inarow.game import Move, Rule
from inarow.messages.record import Fault, Record, RecordError, Winner
from inarow.records.builder import Reader, RecordBuilder, board
from inarow.records.limits import MAX_DEPTH
from inarow.records.move_list import moves_in, size_needed

TAG: Final = re.compile(r'\[([A-Za-z]{1,30})\s{1,9}"([^"\n]{0,200})"\]')
_TURNS: Final = rf"(?:[^\[]++|(?!{TAG.pattern}).)*+"
_GAME: Final = re.compile(rf"(?P<tags>(?:{TAG.pattern}\s*+)++)(?P<turns>{_TURNS})")
_NO_STONE: Final = ("--", "white", "black")
_RESULTS: Final = ("1-0", "0-1", "1/2-1/2", "*")


def read(text: str, size: tuple[int, int] | None) -> Reader:
    for game in _GAME.finditer(text):
        tags = {tag[1].lower(): tag[2] for tag in TAG.finditer(game["tags"])}
        words = re.finditer(r"[0-9]{1,4}\.|[^\s,]+", game["turns"])
        turns = [word[0].lower() for word in islice(words, 3 * MAX_DEPTH) if word[0][-1] != "."]
        yield _record(tags, list(takewhile(lambda turn: turn not in _RESULTS, turns)), size)
        yield game.end() / len(text)


def _record(tags: dict[str, str], turns: list[str], size: tuple[int, int] | None) -> Record:
    names = [turn for turn in turns if turn not in _NO_STONE]
    # In Renju, Black offers two fifth moves and White then names one of them.
    if renju := len(names) > 6 and names[6] in names[4:6]:
        del names[4:6]
    stated = re.fullmatch("[0-9]+,([0-9]{1,2})", tags.get("gametype", ""))
    side = int(stated[1]) if stated else size_needed(" ".join(names))
    builder = RecordBuilder(board(*size or (side, side), Rule.RENJU if renju else Rule.STANDARD))
    builder.add_line(_moves(names))

    black_seat = _black_seat(turns)
    seats = [tags.get("black", ""), tags.get("white", "")]
    winner = {"1/2-1/2": Winner.NEITHER}.get(result := tags.get("result", ""), Winner.UNKNOWN)
    if result in ("1-0", "0-1"):
        winner = Winner.BLACK if _RESULTS.index(result) == black_seat else Winner.WHITE
    record = builder.record(
        (seats[black_seat], seats[1 - black_seat]), tags.get("date", ""), winner
    )
    return replace(record, size_assumed=not stated)


def _black_seat(turns: list[str]) -> int:
    choices = [(index, turn) for index, turn in enumerate(turns) if turn in ("white", "black")]
    return (choices[-1][0] + (choices[-1][1] == "white")) % 2 if choices else 0


def _moves(names: list[str]) -> Iterator[Move]:
    for number, name in enumerate(names, 1):
        if not re.fullmatch("pass|[a-z][0-9]{1,2}", name):
            raise RecordError(Fault.NOT_A_MOVE, number, name)
        yield from moves_in(name)
