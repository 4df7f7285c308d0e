"""Reads a result that is given in words, in any language of the page."""

import re
from typing import Final

from inarow.messages.record import Winner
from inarow.records.typed.tokens import COLOURS

LABEL: Final = re.compile(
    "(?:result|结果|結果|결과|wynik|результат|итог|kết quả|risultato|netije)", re.IGNORECASE
)
_COLOURS: Final = {
    **COLOURS,
    **dict.fromkeys(("чёрных", "черных", "czarnych", "garalar"), COLOURS["black"]),
    **dict.fromkeys(("белых", "białych", "aklar"), COLOURS["white"]),
}
_WINS: Final = (
    "wins?|won|获胜|獲勝|[胜勝]利?|の?勝ち|승리?|불계승|wygra(?:ły|ł|na)|wygrywa(?:ją)?|zwycięstwo"
    "|выиграли|выигрывают|победили|победа|thắng|vince|ha vinto|vittoria del|utdy|utýar|ýeňdi"
    "|winner:"
)
_LOSES: Final = (
    "resigns|resigned|loses|lost|[负負]け?|认输|認輸|投了|기권|패|przegrały|сдались|проиграли|thua"
    "|abbandona|perde|utuldy"
)
_DRAW: Final = (
    "drawn?|和[棋局]?|平局|引き?分け?|満局|무승부|remis|ничья|hòa|hoà|patta|pareggio"
    "|deňme-deň|deňlik"
)
_COLOUR: Final = "|".join(_COLOURS)
_RESULT: Final = re.compile(
    rf"(?<!\w)(?:(?:il )?(?P<subject>{_COLOUR}) ?(?:{_WINS}|(?P<loses>{_LOSES}))"
    rf"|(?:{_WINS}) (?:il )?(?P<object>{_COLOUR})"
    # A draw is one word, which may also end a name, as `Hòa` does.
    rf"|(?<!\w )(?:{_DRAW}))"
    r"(?: by resignation| on time)?[ .!。)]*$",
    re.IGNORECASE,
)


def split_off(text: str) -> tuple[str, Winner]:
    """Return the text without the result that ends it, and that result.

    >>> rest, winner = split_off("Ann vs Bo, White resigns")
    >>> rest, str(winner)
    ('Ann vs Bo, ', 'black')
    """
    if not (found := _RESULT.search(text)):
        return text, Winner.UNKNOWN
    rest = text[: found.start()].removesuffix("(")
    if not (word := found["subject"] or found["object"]):
        return rest, Winner.NEITHER
    if not (colour := _COLOURS.get(word.casefold())):
        return text, Winner.UNKNOWN
    return rest, Winner(colour.other if found["loses"] else colour)
