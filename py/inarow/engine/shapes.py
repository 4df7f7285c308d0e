"""Classifies the shape that a stone makes on one line, from the rules alone.

The names are those of five in a row. In a shorter game, a "four" is still one stone short of a
win. In the diagrams `*` is the new stone, `x` its colour, `.` a free point and `|` a block.
"""

from array import array
from functools import cache

from inarow.game import Rule

DEAD = 0  # |.*..|
ONE = 1  # |*....
OPEN_ONE = 2  # ..*...
TWO = 3  # |x*...
OPEN_TWO = 4  # .x..*.
WIDE_TWO = 5  # ...x*...
THREE = 6  # |xx*..
OPEN_THREE = 7  # .xx.*.
WIDE_THREE = 8  # ..xx*..
FOUR = 9  # |xxx*.
OPEN_FOUR = 10  # .xxx*.
FIVE = 11  # xxxx*
FOUL = 12  # xxx*xx and x.x*x.x, for Black in Renju
COUNT = 13

SIGHT = 5  # No rule looks further than this from the new stone.

# A point is 0 if free, 1 if black, 2 if white and 3 if off the board. A *view* packs the `SIGHT`
# points on one side of a stone.
POINT_BITS = 2
VIEW_BITS = SIGHT * POINT_BITS


class ShapeTable:
    """Shapes for both colours, looked up by the five points before and the five after.

    `before` and `after` are indexed by a view. The sum of their entries holds two indices into
    `shapes`: Black's in the low 16 bits, and White's above. Nothing beyond a block matters, so the
    1,024 views fall into under a hundred kinds, and `shapes` stays in the fastest cache.
    """

    def __init__(self, rule: Rule, in_a_row: int) -> None:
        self.reach = in_a_row - 1 if rule is Rule.FREESTYLE else SIGHT
        self.before = array("I", [0]) * (1 << VIEW_BITS)
        self.after = array("I", [0]) * (1 << VIEW_BITS)
        self.shapes = array("B")
        exact = rule in (Rule.STANDARD, Rule.CARO)
        black = white = ShapeClassifier(in_a_row, exact=exact, caro=rule.is_caro, fouls=False)
        if rule is Rule.RENJU:
            black = ShapeClassifier(in_a_row, exact=True, caro=False, fouls=True)
        opponent = "o" if rule.is_caro else "|"
        self._add_colour(black, f".x{opponent}|", 0)
        self._add_colour(white, f".{opponent}x|", 16)

    def _add_colour(self, classifier: "ShapeClassifier", symbols: str, shift: int) -> None:
        views = [""]
        for _ in range(SIGHT):
            views = [view + symbol for symbol in symbols for view in views]
        sides_before = [_up_to_block(view[::-1][: self.reach]) for view in views]
        sides_after = [_up_to_block(view[: self.reach]) for view in views]
        kinds = {side: index for index, side in enumerate(sorted(set(sides_after)))}
        start = len(self.shapes)
        for view, (one, other) in enumerate(zip(sides_before, sides_after, strict=True)):
            self.before[view] |= start + kinds[one] * len(kinds) << shift
            self.after[view] |= kinds[other] << shift
        self.shapes.extend([classifier.shape(one, other) for one in kinds for other in kinds])


class ShapeClassifier:
    """Classifies a shape by what one more stone would make of it.

    A *side* is a string of the points on one side of the stone, read outward.
    """

    def __init__(self, in_a_row: int, *, exact: bool, caro: bool, fouls: bool) -> None:
        self._in_a_row = in_a_row
        self._exact = exact
        self._caro = caro
        self._fouls = fouls
        self._known: dict[tuple[str, str], int] = {}

    def shape(self, one: str, other: str) -> int:
        if (one, other) not in self._known:
            self._known[one, other] = self._known[other, one] = self._classify(one, other)
        return self._known[one, other]

    def _classify(self, one: str, other: str) -> int:
        if self._wins(one, other):
            return FIVE
        if _run(one, other) >= self._in_a_row:
            return FOUL if self._fouls else DEAD
        after = [self.shape(*sides) for sides in _additions(one, other, "x", self._in_a_row - 1)]
        if FIVE in after:
            return self._four(one, other, after.count(FIVE))
        open_threes = after.count(OPEN_THREE) + after.count(WIDE_THREE)
        for ways, needed, shape in (
            (after.count(OPEN_FOUR), 2, WIDE_THREE),
            (after.count(OPEN_FOUR), 1, OPEN_THREE),
            (after.count(FOUR), 1, THREE),
            (open_threes, 3, WIDE_TWO),
            (open_threes, 1, OPEN_TWO),
            (after.count(THREE), 1, TWO),
            (after.count(OPEN_TWO) + after.count(WIDE_TWO), 1, OPEN_ONE),
            (after.count(TWO), 1, ONE),
        ):
            if ways >= needed:
                return shape
        return DEAD

    def _four(self, one: str, other: str, fives: int) -> int:
        if fives == 1:
            return FOUR
        if self._fouls and _run(one, other) != 4:
            return FOUL
        # Two ways to five are not enough in Caro: in `o.xxx*.` one block spoils both.
        for blocked in _additions(one, other, "o", SIGHT):
            if not [s for s in _additions(*blocked, "x", self._in_a_row - 1) if self._wins(*s)]:
                return FOUR
        return OPEN_FOUR

    def _wins(self, one: str, other: str) -> bool:
        run = _run(one, other)
        if run != self._in_a_row:
            return run > self._in_a_row and not self._exact
        return not (self._caro and one.lstrip("x")[:1] == other.lstrip("x")[:1] == "o")


@cache
def shape_table(rule: Rule, in_a_row: int) -> ShapeTable:
    return ShapeTable(rule, in_a_row)


def _up_to_block(view: str) -> str:
    open_part = len(view) - len(view.lstrip(".x"))
    return view[: open_part + 1].rstrip("|")


def _run(one: str, other: str) -> int:
    return 1 + len(one) - len(one.lstrip("x")) + len(other) - len(other.lstrip("x"))


def _additions(one: str, other: str, stone: str, reach: int) -> list[tuple[str, str]]:
    """Return the two sides after each way of adding a stone within `reach`."""
    return [(side, other) for side in _placings(one, stone, reach)] + [
        (one, side) for side in _placings(other, stone, reach)
    ]


def _placings(side: str, stone: str, reach: int) -> list[str]:
    return [side[:i] + stone + side[i + 1 :] for i, seen in enumerate(side[:reach]) if seen == "."]
