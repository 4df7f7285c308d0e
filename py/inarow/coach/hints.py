"""Finds a hint: what matters most in a position, where to look, and the move."""

from inarow.coach.inquiry import Inquiry, is_solvable
from inarow.coach.judging import NORMAL_NODES, QUICK_NODES, best_defence
from inarow.coach.threats import made_by
from inarow.engine.budget import Work
from inarow.game import PASS, Game, Move, Point, Rules, Setup
from inarow.messages.findings import Concern, Hint, Means, Result

_DEFENCE_NODES = 80_000


def find_hint(game: Game) -> Work[Hint]:
    inquiry, result = Inquiry(), None
    move: Move
    if win := (yield from inquiry.find_win(game, NORMAL_NODES)):
        concern, move, result = Concern.OWN_WIN, win.line[0], Result.WIN
    else:
        passed = Game(game.rules, start=Setup.of(game.stones, game.turn.other))
        win = yield from inquiry.find_win(passed, QUICK_NODES)
        # On a small board an extra move nearly always wins in the end, so that is no useful hint.
        if win and win.means is Means.BEST_PLAY:
            win = None
        concern = Concern.THEIR_WIN if win else Concern.NOTHING_URGENT
        move, refutation = yield from best_defence(inquiry, game, _DEFENCE_NODES)
        if refutation:
            result = Result.LOSS
        elif is_solvable(game):
            result = Result.DRAW
    if move is PASS:
        return Hint(concern, win, _area(game.rules, game.rules.centre), move, None, result)
    return Hint(concern, win, _area(game.rules, move), move, made_by(game, move, game.turn), result)


def _area(rules: Rules, point: Point) -> tuple[Point, Point]:
    """Return opposite corners of an area that holds `point`.

    The area is a fixed block of 3 by 3, so that it does not give the point away. On a small board
    it is a row.
    """
    if rules.area <= 16:
        return Point(0, point.row), Point(rules.width - 1, point.row)
    column = min(point.column // 3 * 3, rules.width - 3)
    row = min(point.row // 3 * 3, rules.height - 3)
    return Point(column, row), Point(column + 2, row + 2)
