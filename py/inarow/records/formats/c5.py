"""Reads the C5 records of Chinese computer games contests.

A record is `{[C5][Black][White][result][date and place][event];B(H,8);W(H,9)}`.
"""

import re
from typing import Final

from inarow.game import Rule
from inarow.messages.record import Record, RecordError, RecordFault, Winner
from inarow.records.builder import Reader, RecordBuilder, Size, board
from inarow.records.caveats import Source
from inarow.records.limits import count_games
from inarow.records.typed import movetext, tokens

START: Final = re.compile(r"\{?\s{0,9}\[C5\]\s{0,9}(?=\[)")
_FIELD: Final = r"\[([^\[\]]{0,200})\]"
_GAME: Final = re.compile(
    rf"{START.pattern}(?P<head>(?:{_FIELD}|[^;{{}}\[])*+)(?P<moves>[^{{}}]{{0,30000}})(?P<end>\}})?"
)
_EVALUATION: Final = re.compile(r"MARK\s?\[[^\]]{0,9}\]")
_WINNERS: Final = {
    **dict.fromkeys(("先手胜", "黑胜", "黑方胜"), Winner.BLACK),
    **dict.fromkeys(("后手胜", "白胜", "白方胜"), Winner.WHITE),
    **dict.fromkeys(("平局", "和棋"), Winner.NEITHER),
}


def read(source: Source, size: Size) -> Reader:
    count_games(START.finditer(source.text))
    for game in _GAME.finditer(source.text):
        source.take(*game.span())
        yield _record(game, size)


def _record(game: re.Match[str], size: Size) -> Record:
    fields = [field.strip() for field in re.findall(_FIELD, game["head"])]
    black, white, result, when, *others = (*fields, "", "", "", "")
    builder = RecordBuilder(board(*size or (15, 15), Rule.RENJU))
    moves, evaluations = _EVALUATION.subn("", game["moves"])
    count = movetext.play(builder, tokens.nested(moves))
    if not (game["end"] or builder.problem):
        builder.note(RecordError(RecordFault.CUT_SHORT, count + 1))
    day, _, place = when.partition(" ")
    unread = ("" if result in _WINNERS else result, place, re.sub(_FIELD, " ", game["head"]))
    builder.caveats.skip([*unread, *others, "MARK" if evaluations else ""])
    return builder.record((black, white), day, _WINNERS.get(result, Winner.UNKNOWN))
