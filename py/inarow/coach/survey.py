"""Answers the two plain questions about a position: its threats, and whether it can be won."""

from functools import partial
from itertools import chain
from typing import Final

from inarow.coach.judge import Judge, is_solvable
from inarow.engine.budget import Work, map_in_slices
from inarow.engine.cells import points_near_stones
from inarow.game import Colour, Game
from inarow.game.threats import fork_at, threats_through
from inarow.messages.results import ProvenResult, Survey, WinSearch

DEEP_NODES: Final = 2_000_000


def survey(judge: Judge, game: Game) -> Work[Survey]:
    if game.outcome:
        return Survey(())
    results = (yield from judge.results_of_moves(game)) if is_solvable(game) else {}
    by_stone = yield from map_in_slices(partial(threats_through, game), game.stones)
    threats, near = list(dict.fromkeys(chain(*by_stone))), points_near_stones(game)
    threes = yield from map_in_slices(game.false_three_at, near)
    false_threes = {point: three for point, three in zip(near, threes, strict=True) if three}
    for colour in Colour:
        forks = yield from map_in_slices(partial(fork_at, game, colour), game.rules.points())
        threats += filter(None, forks)
    return Survey(tuple(threats), false_threes, results)


def look_for_win(judge: Judge, game: Game) -> Work[WinSearch]:
    if win := (yield from judge.find_win(game, DEEP_NODES)):
        return WinSearch(win, ProvenResult.WIN)
    return WinSearch(None, (yield from judge.result(game)) if is_solvable(game) else None)
