"""Judges single moves and positions."""

from typing import Final

from inarow.coach.inquiry import Inquiry, describe_win, is_solvable, result_at_end
from inarow.coach.threats import fork_points, threats_on_board
from inarow.engine.budget import Work
from inarow.engine.cells import points_near_stones
from inarow.engine.scores import DECIDED, chance
from inarow.game import PASS, Game, Move, Point
from inarow.messages.findings import Means, Result, Survey, Verdict, Win, WinSearch

QUICK_NODES: Final = 20_000
NORMAL_NODES: Final = 300_000
DEEP_NODES: Final = 2_000_000
_SEARCH_NODES: Final = 60_000
_DEFENCES_TRIED: Final = 4


def survey(game: Game) -> Work[Survey]:
    if game.outcome:
        return Survey(())
    inquiry, results = Inquiry(), {}
    if is_solvable(game):
        for point in game.legal_points():
            results[point] = (yield from inquiry.result(game.play(point))).for_other
    false_threes = {p: three for p in points_near_stones(game) if (three := game.false_three_at(p))}
    return Survey((*threats_on_board(game), *fork_points(game)), false_threes, results)


def look_for_win(game: Game) -> Work[WinSearch]:
    inquiry = Inquiry()
    if win := (yield from inquiry.find_win(game, DEEP_NODES)):
        return WinSearch(win, Result.WIN)
    return WinSearch(None, (yield from inquiry.result(game)) if is_solvable(game) else None)


def judge(game: Game, point: Point, inquiry: Inquiry | None = None) -> Work[Verdict]:
    """Return whether a move is proven to win, draw or lose, or else its estimated chance."""
    inquiry, after = inquiry or Inquiry(), game.play(point)
    if after.outcome and after.outcome.winner is not game.turn:
        result = result_at_end(after).for_other
        return Verdict(result, chance=0.5 if result is Result.DRAW else 0)
    # Either proof may be quick, so neither waits for a long search for the other.
    for nodes in (QUICK_NODES, NORMAL_NODES):
        if win := (yield from inquiry.find_win(game, nodes, first=point)):
            return Verdict(Result.WIN, win, win.line[1:], 1)
        if win := (yield from inquiry.find_win(after, nodes)):
            return Verdict(Result.LOSS, win, win.line, 0)
        if is_solvable(game):
            return Verdict(Result.DRAW, line=((yield from inquiry.search(after, None)).move,))
    best = (yield from inquiry.search(after, _SEARCH_NODES)).lines[0]
    if best.score < -DECIDED and (win := (yield from _quiet_win(inquiry, game, point))):
        return Verdict(Result.WIN, win, win.line[1:], 1)
    return Verdict(None, line=best.moves[:5], chance=1 - chance(best.score))


def best_defence(inquiry: Inquiry, game: Game, nodes: int) -> Work[tuple[Move, Win | None]]:
    """Return the best defence, and the other side's win after it if one is found."""
    solvable = is_solvable(game)
    analysis = yield from inquiry.search(game, None if solvable else nodes, _DEFENCES_TRIED)
    tried: list[tuple[Move, Win]] = []
    for move in (line.moves[0] for line in analysis.lines):
        win = yield from inquiry.find_win(game.play(move), nodes)
        if win is None:
            return move, None
        tried.append((move, win))
    return max(tried, key=lambda pair: len(pair[1].line))


def _quiet_win(inquiry: Inquiry, game: Game, point: Point) -> Work[Win | None]:
    """Prove a win by a move that makes no threat, by finding a win against every reply."""
    after, allowance = game.play(point), inquiry.nodes + DEEP_NODES
    if after.may_pass and not (yield from inquiry.find_win(after.play(PASS), NORMAL_NODES)):
        return None
    longest: tuple[Point, ...] = ()
    for reply in sorted(after.legal_points(), key=point.distance):
        win = yield from inquiry.find_win(after.play(reply), NORMAL_NODES)
        if not win or inquiry.nodes > allowance:
            return None
        longest = max(longest, (point, reply, *win.line), key=len)
    return describe_win(game, longest, Means.BEST_PLAY) if longest else None
