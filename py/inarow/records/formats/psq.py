"""Piskvork's psq: a header, then `x,y,milliseconds` for each move, from 1 at the top left.

The engines' names may follow, then a -1, and then a line with the result and the rule.
The result is 0 for a draw. Otherwise it is the winning engine's number, which is not a colour.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Final

from inarow.game import PASS, Move, Rule, Rules
from inarow.messages.record import Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records.builder import Reader, RecordBuilder, Size, board, from_top, rule_named
from inarow.records.caveats import Source
from inarow.records.limits import MAX_DEPTH, count_games
from inarow.records.replay import main_game, settled

START: Final = re.compile(r"piskvorky\s{0,9}([0-9]{1,4})x([0-9]{1,4})", re.IGNORECASE)
_GAME: Final = re.compile(
    rf"{START.pattern}[^\n]*+((?:\s*+(?!{START.pattern})[^\n]++){{0,{MAX_DEPTH}}}+)", re.IGNORECASE
)
_COMMA: Final = r"(?:\s*[,;]\s*|\s+)"
_MOVE: Final = re.compile(rf"([0-9]{{1,4}}){_COMMA}([0-9]{{1,4}})(?:{_COMMA}(-?[0-9]+))?")
_LIKE_A_MOVE: Final = re.compile(rf"[0-9]+{_COMMA}[0-9]|[0-9]+,$|.{{0,4}},[0-9]+,[0-9]+$")
_RULE: Final = re.compile(rf"(?P<result>-?[0-9]){_COMMA}(?P<rule>[A-Za-z].*)")


def read(source: Source, size: Size) -> Reader:
    count_games(START.finditer(source.text))
    for game in _GAME.finditer(source.text):
        source.take(*game.span())
        lines = [_tidy(line[:200]) for line in game[3].split("\n")]
        try:
            yield _record(list(filter(None, lines)), size or (int(game[1]), int(game[2])))
        except RecordError as error:
            yield Record(problem=error)


def write(record: Record) -> str:
    """The format has no pass, so that is written as 0,0. The 0:0 says that people played."""
    if record.start.stones():
        raise RecordError(RecordFault.CANNOT_HOLD_SET_UP)
    rules = record.rules
    moves = (
        "0,0,0" if move is PASS else f"{move.column + 1},{rules.height - move.row},0"
        for move in record.tree.main_line()
    )
    return "\n".join([f"Piskvorky {rules.width}x{rules.height}, 0:0, 0", *moves, "-1"])


def _tidy(line: str) -> str:
    """A spreadsheet adds quotes, and pads short rows with empty cells."""
    line = line.replace('"', "").strip()
    return line if re.fullmatch("[0-9]+,", line) else line.rstrip(",;\t ")


def _record(lines: list[str], size: tuple[int, int]) -> Record:
    body = list(takewhile(lambda line: line != "-1", lines))
    count = max((i + 1 for i, line in enumerate(body) if _LIKE_A_MOVE.match(line)), default=0)
    rest = [line for line in lines[count:] if line != "-1"]
    last_lines = filter(None, map(_RULE.fullmatch, rest))
    last = next((found for found in last_lines if rule_named(found["rule"])), None)
    rule, result = (rule_named(last["rule"]), last["result"]) if last else (None, "")
    if last:
        rest.remove(last[0])
    names = [line for line in body[count : count + 2] if line in rest and not line.isdecimal()]
    if len(names) < 2:
        names = []
    builder = RecordBuilder(board(*size, rule or Rule.FREESTYLE))
    builder.add_line(_moves(body[:count], builder.rules))
    if any((found := _MOVE.fullmatch(line)) and int(found[3] or 0) for line in body[:count]):
        builder.caveats.add(RecordDoubt.TIMES)
    builder.caveats.skip(rest[len(names) :])
    winner = Winner.NEITHER if result == "0" else Winner.UNKNOWN
    record = replace(builder.record(names or ("", ""), winner=winner), rule_assumed=not rule)
    if last and result in ("1", "2") and not main_game(settled(record)).outcome:
        builder.caveats.skip([last[0]])  # The board does not show who won, so the result is lost.
    return replace(record, caveats=builder.caveats.all())


def _moves(lines: Iterable[str], rules: Rules) -> Iterator[Move]:
    for number, line in enumerate(lines, 1):
        if not (found := _MOVE.fullmatch(line)):
            raise RecordError(RecordFault.NOT_A_MOVE, number, line)
        x, y = int(found[1]), int(found[2])
        yield PASS if x == y == 0 else from_top(rules, x - 1, y - 1)
