"""The positions that the checks ask about, each with its right answers."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, product
from pkgutil import get_data
from typing import Final, TypeAlias

from inarow.bots.exam import Case
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Point, Rules
from inarow.game.runs import winning_runs
from inarow.game.symmetry import symmetries

Line: TypeAlias = tuple[Point, ...]

FOUR_IN_A_ROW: Final = Rules(6, 6, 4)

_CORNERS: Final = (Point(0, 0), Point(0, 2), Point(2, 0), Point(2, 2))
# A shape is drawn from the start of its line, with X for a stone.
_FOURS: Final = (".XXXX", "X.XXX", "XX.XX", "XXX.X", "XXXX.")
_THREES: Final = ("..XXX.", ".X.XX.", ".XX.X.", ".XXX..")
# With their mirror images, these start in the middle in every direction, run along each edge from
# both of its corners, leave each corner, and cut across it.
_MIDDLE: Final = (("f8", (1, 0)), ("f6", (1, 1)))
_RIM: Final = (("a1", (1, 0)), ("a1", (1, 1)), ("a6", (1, -1)))
_SPARE: Final = "b13 n2 m14 c2 g14 i1 a7 o9 e11 k4 l11 d5 j15 f1"


@cache
def tic_tac_toe(right: Callable[[Game], Sequence[Point]]) -> tuple[Case, ...]:
    """Return a case for every position in which some move is `right`, the simplest first."""
    return tuple(Case(game, tuple(points)) for game in _positions() if (points := right(game)))


def wins(game: Game, colour: Colour | None = None) -> list[Point]:
    free, stones, colour = game.legal_points(), dict(game.stones), colour or game.turn
    return [point for point in free if winning_runs(game.rules, stones, point, colour)]


def wins_or_blocks(game: Game) -> list[Point]:
    return wins(game) or wins(game, game.turn.other)


def by_classic_rules(game: Game) -> list[Point]:
    free = game.legal_points()
    centre = [point for point in free if point == game.rules.centre]
    return wins_or_blocks(game) or centre or [point for point in free if point in _CORNERS] or free


@cache
def _positions() -> tuple[Game, ...]:
    """Return a game for each of the 4,520 positions of tic-tac-toe in which a move is due."""
    games, seen = [Game(TIC_TAC_TOE)], set()
    for game in games:  # The list grows as it is read.
        stones = frozenset(game.stones.items())
        for point in game.legal_points():
            if (position := stones | {(point, game.turn)}) not in seen:
                seen.add(position)
                games.append(game.play(point))
    return tuple(game for game in games if not game.outcome)


@cache
def listed(file_name: str) -> tuple[Case, ...]:
    """Return the cases of four in a row in a file, whose lines are "moves: right answers".

    They come from random games. The answers take a search, so the tests prove them.
    """
    lines = (get_data("inarow.bots", file_name) or b"").decode().splitlines()
    return tuple(
        Case(Game(FOUR_IN_A_ROW, moves.split()), tuple(map(Point.parse, right.split())))
        for moves, _, right in (line.partition(":") for line in lines)
    )


@cache
def gomoku() -> tuple[Case, ...]:
    """Return the fours and open threes of both sides, in every direction and with every gap."""
    middle, rim = _lines(_MIDDLE), _lines(_RIM)
    shapes = list(product(_FOURS + _THREES, (True, False)))
    cases = [_shape_case(*each) for each in product(middle, shapes, Colour)]
    # On the rim the colours take turns, since each case costs a slow bot its time.
    for (i, each), (j, line) in product(enumerate(shapes), enumerate(rim)):
        cases.append(_shape_case(line, each, list(Colour)[(i // 2 + j) % 2]))
    return (*cases, *_choices())


def _lines(starts: Sequence[tuple[str, tuple[int, int]]]) -> list[Line]:
    """Return the lines from these starts to the board's edge, and their mirror images."""
    lines: dict[object, Line] = {}
    for (name, way), symmetry in product(starts, symmetries(GOMOKU)):
        steps = (Point.parse(name).step(way, count) for count in range(GOMOKU.width))
        line = tuple(symmetry.apply(GOMOKU, point) for point in steps if GOMOKU.on_board(point))
        lines.setdefault(frozenset(line[:5]), line)
    return list(lines.values())


def _shape_case(line: Line, task: tuple[str, bool], colour: Colour) -> Case:
    """Return the case in which `colour` has to extend its own shape, or block the other side's."""
    shape, is_own = task
    if shape in _FOURS:
        # Where a four could be open, a stone of the other colour closes it.
        closed = [line[5]] if shape[0] == "." else []
        closed += [p for p in [_before(line)] if shape[-1] == "." and GOMOKU.on_board(p)]
        right = [line[shape.index(".")]]
    else:
        closed = []
        if GOMOKU.on_board(_before(line)):
            line, shape = (_before(line), *line), f".{shape}"
        text = shape.ljust(len(line), ".")
        right = [line[i] for i in (_open_fours(text) if is_own else _blocks(text))]
    stones = _stones(line, shape)
    game = _game(stones, closed, colour) if is_own else _game(closed, stones, colour)
    return Case(game, tuple(right))


def _choices() -> Iterator[Case]:
    """Yield cases in which both sides have a shape, so that the more urgent has to come first."""
    lower, upper = (tuple(Point(5 + step, row) for step in range(6)) for row in (3, 11))
    for (own, other), colour in product(((lower, upper), (upper, lower)), Colour):
        for own_shape, other_shape, right in (
            ("XX.XX", "XX.XX", (own[2],)),
            ("XX.XX", ".XXXX.", (own[2],)),
            (".XXX..", "XX.XX", (other[2],)),
            (".XXX..", ".XXX..", (own[0], own[4])),
        ):
            yield Case(_game(_stones(own, own_shape), _stones(other, other_shape), colour), right)


def _before(line: Line) -> Point:
    return line[0].step((line[1].column - line[0].column, line[1].row - line[0].row), -1)


def _stones(line: Line, shape: str) -> list[Point]:
    return [point for point, sign in zip(line, shape, strict=False) if sign == "X"]


def _fillings(text: str, sign: str) -> Iterator[tuple[int, str]]:
    return ((i, text[:i] + sign + text[i + 1 :]) for i, each in enumerate(text) if each == ".")


def _open_fours(text: str) -> list[int]:
    return [index for index, after in _fillings(text, "X") if ".XXXX." in after]


def _blocks(text: str) -> list[int]:
    return [index for index, after in _fillings(text, "O") if not _open_fours(after)]


def _game(own: list[Point], other: list[Point], colour: Colour) -> Game:
    """Return a game with `colour` to move. Lone stones make up each side's number of moves."""
    black, white = (list(own), list(other)) if colour is Colour.BLACK else (list(other), list(own))
    spare = map(Point.parse, _SPARE.split())
    lone = (point for point in spare if not any(_in_line(point, p) for p in black + white))
    while surplus := len(black) - len(white) - (colour is Colour.WHITE):
        (white if surplus > 0 else black).insert(0, next(lone))
    return Game(GOMOKU, [*chain(*zip(black, white, strict=False)), *black[len(white) :]])


def _in_line(one: Point, other: Point) -> bool:
    """Whether two stones are near enough to bear on each other."""
    across, up = abs(one.column - other.column), abs(one.row - other.row)
    return max(across, up) < 3 or (max(across, up) < 7 and (across == up or not across * up))
