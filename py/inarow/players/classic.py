"""The two Classic players: exact versions of well-known rule-based opponents, with their flaws."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from inarow.game import PASS, TIC_TAC_TOE, Game, Move, Point, Rules
from inarow.game.points import DIRECTIONS

# Tic-tac-toe's cells are numbered in reading order.
_LINES: Final = (
    (0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6),
)  # fmt: skip
_PREFERENCE: Final = (4, 0, 2, 6, 8, 1, 3, 5, 7)

# These are the scores of a window of five points, by the number of stones in it.
_THEIRS: Final = (0, 200, 400, 2_000, 10_000, 0)
_MINE: Final = (0, 220, 420, 2_100, 20_000, 0)


def classic_move(game: Game) -> Move:
    return _tic_tac_toe(game) if game.rules == TIC_TAC_TOE else _gomoku(game)


def _tic_tac_toe(game: Game) -> Point:
    """Win if possible, or else block, or else take the centre, a corner or a side."""
    points = list(game.rules.points())
    cells = [game.stones.get(point) for point in points]
    for colour in (game.turn, game.turn.other):
        for line in _LINES:
            marks = [cells[cell] for cell in line]
            if marks.count(colour) == 2 and None in marks:
                return points[line[marks.index(None)]]
    return next(points[cell] for cell in _PREFERENCE if cells[cell] is None)


def _gomoku(game: Game) -> Move:
    """Return the point with the highest score for either side. The other score breaks ties."""
    mine, theirs = _scores(game)
    choice, best = Point(0, game.rules.height - 1), 0
    free = (point for point in game.rules.points() if point not in game.stones)
    for point in sorted(free, key=lambda point: point.column):
        for first, second in ((theirs, mine), (mine, theirs)):
            if first[point] > best:
                choice, best = point, first[point]
            elif first[point] == best and second[point] > second[choice]:
                choice = point
    # On a board where no five is left to make, the original takes the top left point if it can.
    if game.stones and choice not in game.stones and not game.foul_at(choice):
        return choice
    return min(game.legal_points(), key=lambda p: _off_centre(game.rules, p), default=PASS)


def _scores(game: Game) -> tuple[Counter[Point], Counter[Point]]:
    mine: Counter[Point] = Counter()
    theirs: Counter[Point] = Counter()
    for window in _windows(game.rules):
        colours = [game.stones.get(point) for point in window]
        own, other = colours.count(game.turn), colours.count(game.turn.other)
        if own and not other:
            mine.update(dict.fromkeys(window, _MINE[own]))
        elif other and not own:
            theirs.update(dict.fromkeys(window, _THEIRS[other]))
    return mine, theirs


def _windows(rules: Rules) -> Iterator[list[Point]]:
    for start in rules.points():
        for direction in DIRECTIONS:
            if rules.on_board(start.step(direction, 4)):
                yield [start.step(direction, count) for count in range(5)]


def _off_centre(rules: Rules, point: Point) -> int:
    """Return the squared distance to the middle of the board, in half points."""
    return (2 * point.column - rules.width + 1) ** 2 + (2 * point.row - rules.height + 1) ** 2
