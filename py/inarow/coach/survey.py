"""Answers the two plain questions about a position: its threats, and whether it can be won."""

from typing import Final

from inarow.coach.judge import Judge, is_solvable
from inarow.engine.budget import Work
from inarow.engine.cells import points_near_stones
from inarow.game import Game
from inarow.game.threats import fork_points, threats_on_board
from inarow.messages.findings import Result, Survey, WinSearch

DEEP_NODES: Final = 2_000_000


def survey(judge: Judge, game: Game) -> Work[Survey]:
    if game.outcome:
        return Survey(())
    results = (yield from judge.results_of_moves(game)) if is_solvable(game) else {}
    false_threes = {p: three for p in points_near_stones(game) if (three := game.false_three_at(p))}
    return Survey((*threats_on_board(game), *fork_points(game)), false_threes, results)


def look_for_win(judge: Judge, game: Game) -> Work[WinSearch]:
    if win := (yield from judge.find_win(game, DEEP_NODES)):
        return WinSearch(win, Result.WIN)
    return WinSearch(None, (yield from judge.result(game)) if is_solvable(game) else None)
