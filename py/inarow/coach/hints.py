"""Finds a hint: what matters most in a position, where to look, and the move."""

from collections.abc import Iterable

from inarow.coach.judge import Defence, Judge, is_solvable
from inarow.engine.budget import Work
from inarow.game import PASS, Game, Point, Setup
from inarow.game.points import DIRECTIONS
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
        results = yield from judge.results_of_moves(game)
        losing = list(results.values()).count(ProvenResult.LOSS)
        if verdict.result is ProvenResult.DRAW:  # To the search, one draw is as good as another.
            move = _most_open(game, (p for p in results if results[p] is ProvenResult.DRAW))
            verdict = yield from judge.verdict(game, move)
    if move is PASS:
        return Hint(reason, win, game.rules.block_with(game.rules.centre), move, None, verdict)
    makes = made_by(game, move, game.turn)
    return Hint(reason, win, game.rules.block_with(move), move, makes, verdict, losing)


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


def _most_open(game: Game, points: Iterable[Point]) -> Point:
    """Return the point that lies on the most lines which the side to move could still complete."""
    rules, length = game.rules, game.rules.in_a_row

    def is_open(point: Point) -> bool:
        return rules.on_board(point) and game.stones.get(point) is not game.turn.other

    def open_lines(point: Point) -> int:
        return sum(
            all(is_open(point.step(direction, start + step)) for step in range(length))
            for direction in DIRECTIONS
            for start in range(1 - length, 1)
        )

    return max(points, key=open_lines)
