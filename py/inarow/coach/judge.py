"""Judges single moves and positions."""

from typing import Final

from inarow.coach.inquiry import Inquiry, is_solvable, result_at_end
from inarow.coach.threats import fork_points, threats_on_board
from inarow.engine.budget import Work
from inarow.engine.cells import points_near_stones
from inarow.engine.scores import DECIDED, chance
from inarow.game import Game, Move, Point
from inarow.messages.findings import Result, Survey, Verdict, Win, WinSearch

QUICK_NODES: Final = 20_000
NORMAL_NODES: Final = 300_000
DEEP_NODES: Final = 2_000_000
_SEARCH_NODES: Final = 60_000
_DEFENCES_TRIED: Final = 4


def survey(game: Game) -> Work[Survey]:
    if game.outcome:
        return Survey(())
    results = (yield from Inquiry().results_of_moves(game)) if is_solvable(game) else {}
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
    if best.score < -DECIDED and (win := (yield from inquiry.find_win(game, DEEP_NODES, point))):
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
