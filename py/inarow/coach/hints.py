"""Finds a hint: what matters most in a position, where to look, and the move."""

from inarow.coach.judge import Defence, Judge, is_solvable
from inarow.engine.budget import Work
from inarow.game import PASS, Game, Point, Rules, Setup
from inarow.game.threats import made_by
from inarow.messages.results import Hint, HintReason, ProvenResult, Win, WinType


def find_hint(judge: Judge, game: Game) -> Work[Hint]:
    move, verdict = yield from _best_move(judge, game)
    reason, win, losing = HintReason.OWN_WIN, verdict.win, 0
    if verdict.result is not ProvenResult.WIN:
        win = yield from _threat(judge, game)
        reason = HintReason.THEIR_WIN if win else HintReason.NO_THREAT
        if win and win.type is WinType.FIVE and game.foul_at(win.line[0]):
            reason = HintReason.FORBIDDEN_BLOCK
    if is_solvable(game):
        losing = list((yield from judge.results_of_moves(game)).values()).count(ProvenResult.LOSS)
    if move is PASS:
        return Hint(reason, win, _area(game.rules, game.rules.centre), move, None, verdict)
    makes = made_by(game, move, game.turn)
    return Hint(reason, win, _area(game.rules, move), move, makes, verdict, losing)


def _best_move(judge: Judge, game: Game) -> Work[Defence]:
    for nodes in (judge.look.quick, judge.look.solver):
        if win := (yield from judge.find_win(game, nodes)):
            return Defence(win.line[0], (yield from judge.verdict(game, win.line[0])))
    return (yield from judge.best_defence(game))


def _threat(judge: Judge, game: Game) -> Work[Win | None]:
    """Return the other side's win after a pass."""
    passed = Game(game.rules, start=Setup.of(game.stones, game.turn.other))
    win = yield from judge.find_win(passed, judge.look.quick)
    # On a small board an extra move nearly always wins in the end, so that is no useful hint.
    return None if win and win.type is WinType.BEST_PLAY and is_solvable(game) else win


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
