"""The 26 named openings: the ways to place three stones in the central 1x1, 3x3 and 5x5."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

from inarow.game.points import Move, Point
from inarow.game.rules import GOMOKU, Rule, Rules
from inarow.game.symmetry import symmetries

# White's move and Black's replies to it after h8 on 15x15, in the order of their numbers.
_DIRECT: Final = "h9", "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6"
_INDIRECT: Final = "i9", "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6"


class NamedOpening(NamedTuple):
    """An opening is direct if White's stone is beside Black's, and indirect if it is diagonal."""

    is_direct: bool
    number: int

    def __str__(self) -> str:
        """Return the opening's usual code, such as D4 or I13."""
        return f"{'D' if self.is_direct else 'I'}{self.number}"

    def moves(self, rules: Rules = GOMOKU) -> tuple[Point, ...]:
        """Return the three moves in their usual orientation, at the centre of this board."""
        second, thirds = _DIRECT if self.is_direct else _INDIRECT
        points = map(Point.parse, ("h8", second, thirds.split()[self.number - 1]))
        return tuple(point.step(GOMOKU.centre, -1).step(rules.centre) for point in points)


NAMED_OPENINGS: Final = tuple(
    NamedOpening(is_direct, number) for is_direct in (True, False) for number in range(1, 14)
)


def has_named_openings(rules: Rules) -> bool:
    """Whether the game is five in a row on a square board with a point at its very centre."""
    return rules.is_five_in_a_row and rules.width == rules.height and rules.width % 2 == 1


def uses_opening_names(rules: Rules) -> bool:
    """Whether players of this game know the openings by name, as those of the club rules do."""
    return rules.width == rules.height == GOMOKU.width and rules.rule in (Rule.RENJU, Rule.STANDARD)


def named_opening(rules: Rules, moves: Sequence[Move]) -> NamedOpening | None:
    """Return the opening that the first three moves on an empty board make, in any orientation.

    >>> str(named_opening(GOMOKU, [Point.parse(name) for name in ("h8", "g8", "g7", "a1")]))
    'D4'
    """
    return _by_moves(rules).get(tuple(moves[:3])) if has_named_openings(rules) else None


@cache
def _by_moves(rules: Rules) -> dict[tuple[Move, ...], NamedOpening]:
    return {
        tuple(symmetry.apply(rules, point) for point in moves): opening
        for opening, moves in ((each, each.moves(rules)) for each in NAMED_OPENINGS)
        for symmetry in symmetries(rules)
    }
