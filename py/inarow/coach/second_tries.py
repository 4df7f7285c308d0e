"""Judges a second try at a key moment. Any move that is as good as the review's is accepted."""

from dataclasses import replace
from typing import Final

from inarow.coach.judge import Judge
from inarow.coach.practical import MIDDLE_LEVEL, practical_chance
from inarow.engine.budget import Work
from inarow.game import Colour, Game, Point
from inarow.game.symmetry import equivalent_points
from inarow.messages.requests import SecondTry
from inarow.messages.results import ProvenResult, Verdict

_AS_GOOD: Final = 0.03  # The search cannot tell two chances apart that are this close.
_SHARE_OF_GAIN: Final = 2 / 3  # A move has to gain this much of what the answer gains.


def judge_second_try(judge: Judge, game: Game, point: Point, second: SecondTry) -> Work[Verdict]:
    verdict, images = (yield from judge.verdict(game, point)), equivalent_points(game, point)
    if second.played in images or second.answer in images:
        return replace(verdict, is_as_good=second.played not in images)
    return replace(verdict, is_as_good=(yield from _matches(judge, game, point, verdict, second)))


def _matches(
    judge: Judge, game: Game, point: Point, verdict: Verdict, second: SecondTry
) -> Work[bool]:
    wanted = yield from judge.safety(game, second.answer)
    if verdict.win and verdict.result is ProvenResult.WIN:
        # If the move that was played won too, the task was to win more quickly.
        slow = (yield from judge.safety(game, second.played)).win
        return not (slow and slow.colour is game.turn) or len(verdict.win.line) < len(slow.line)
    if wanted.result is ProvenResult.WIN or (wanted.holds and not verdict.holds):
        return False
    if verdict.holds and verdict.chance >= wanted.chance - _AS_GOOD:
        return True
    levels = dict.fromkeys(Colour, MIDDLE_LEVEL)
    played = yield from practical_chance(judge, game, second.played, levels)
    answer = yield from practical_chance(judge, game, second.answer, levels)
    tried = yield from practical_chance(judge, game, point, levels)
    return tried > played and tried - played >= _SHARE_OF_GAIN * (answer - played)
