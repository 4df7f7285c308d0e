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

_POINT: Final = re.compile("[A-Za-z][1-9][0-9]?")
_POINTS: Final = re.compile(rf"(?<![A-Za-z0-9])(?:{_POINT.pattern})+(?![A-Za-z0-9])")


def turned_comment(text: str, rules: Rules, symmetry: Symmetry, codes: Collection[str] = ()) -> str:
    """Return the text with each point of the board named as `symmetry` moves it.

    The `codes` of openings, such as D4, look like points and stay as they are. A point that would
    become one of them is written in lower case, so that it is still a point the next time.

    >>> turned_comment("D4 wins: j10, or J11 K12", Rules(), Symmetry(flip_rows=True), {"D4"})
    'D4 wins: j6, or J5 K4'
    """

    def rename(found: re.Match[str]) -> str:
        name = found[0]
        if name in codes or not rules.on_board(point := Point.parse(name.lower())):
            return name
        new = str(symmetry.apply(rules, point))
        return new.upper() if name.isupper() and new.upper() not in codes else new

    return _POINTS.sub(lambda word: _POINT.sub(rename, word[0]), text)


def opening_codes(tree: Tree, rules: Rules) -> set[str]:
    """Return the codes of the named openings that the tree has."""
    if not has_named_openings(rules):
        return set()
    games = {str(opening): Game(rules, opening.moves(rules)) for opening in NAMED_OPENINGS}
    return {code for code, game in games.items() if occurrences(tree, game)}
