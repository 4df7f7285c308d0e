"""Renames the points in a comment, for a board that is rotated or mirrored."""

import re
from collections.abc import Collection
from typing import Final

from inarow.game.named_openings import NAMED_OPENINGS, has_named_openings
from inarow.game.points import Point
from inarow.game.referee import Game
from inarow.game.rules import Rules
from inarow.game.symmetry import Symmetry
from inarow.game.transpositions import occurrences
from inarow.game.tree import Tree

_TO_WIDE: Final = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
_TO_NARROW: Final = {wide: code for code, wide in _TO_WIDE.items()}
_POINT: Final = re.compile("([A-Za-z])(-|, ?|)([1-9][0-9]?)")
# A comma is part of a point only in brackets, as in `(j,10)`.
_POINTS: Final = re.compile(
    r"(?<![A-Za-z0-9])(?:[A-Za-z]-?[1-9][0-9]?)+(?![A-Za-z0-9])|(?<=\()[A-Za-z], ?[1-9][0-9]?(?=\))"
)
_CODES: Final = frozenset(map(str, NAMED_OPENINGS))
_OPENING: Final = (
    "opening|开局|開局|珠型|주형|오프닝|дебют|khai cuộc|otwarcie|debiut|apertura|başlangyç"
)
_AFTER_OPENING: Final = re.compile(rf"(?:{_OPENING})[: (]{{0,2}}$", re.IGNORECASE)
_BEFORE_OPENING: Final = re.compile(rf" ?(?:{_OPENING})", re.IGNORECASE)
_LONGEST_WORD: Final = 12


def turned_comment(text: str, rules: Rules, symmetry: Symmetry, codes: Collection[str] = ()) -> str:
    """Return the text with each point of the board named as `symmetry` moves it.

    The codes of openings, such as D4, look like points. One stays as it is if it is among `codes`,
    or stands beside the word "opening". A point that would become such a code is written in lower
    case, so that it is still a point the next time.

    >>> turned_comment("D4 wins: j10, or J11 K12", Rules(), Symmetry(flip_rows=True), {"D4"})
    'D4 wins: j6, or J5 K4'
    """
    narrow, pieces, end = text.translate(_TO_NARROW), list[str](), 0
    for word in _POINTS.finditer(narrow):
        kept = _CODES if _is_beside_opening(word) else codes
        for found in _POINT.finditer(narrow, *word.span()):
            name = _turned_name(found, rules, symmetry, kept)
            is_wide = not text[found.start()].isascii()
            pieces += text[end : found.start()], name.translate(_TO_WIDE) if is_wide else name
            end = found.end()
    return "".join([*pieces, text[end:]])


def _is_beside_opening(word: re.Match[str]) -> bool:
    text, (start, end) = word.string, word.span()
    before = text[max(0, start - _LONGEST_WORD) : start]
    return bool(_AFTER_OPENING.search(before) or _BEFORE_OPENING.match(text, end))


def _turned_name(
    found: re.Match[str], rules: Rules, symmetry: Symmetry, codes: Collection[str]
) -> str:
    column, joiner, row = found.groups()
    if found[0] in codes or not rules.on_board(point := Point.parse(column.lower() + row)):
        return found[0]
    turned = str(symmetry.apply(rules, point))
    name = turned[0] + joiner + turned[1:]
    return name.upper() if column.isupper() and name.upper() not in codes else name


def opening_codes(tree: Tree, rules: Rules) -> set[str]:
    """Return the codes of the named openings that the tree has."""
    if not has_named_openings(rules):
        return set()
    games = {str(opening): Game(rules, opening.moves(rules)) for opening in NAMED_OPENINGS}
    return {code for code, game in games.items() if occurrences(tree, game)}
