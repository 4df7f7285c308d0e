from random import Random

import pytest

from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rules
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening, Step
from inarow.players.openings import choose_action
from inarow.players.turn import accepts_draw
from tests.support import RENJU, played


def opened(opening, seed, rules=GOMOKU):
    contest, random = Contest(Game(rules), opening), Random(seed)
    while contest.step is not Step.PLAY:
        contest = contest.do(finish(choose_action(contest, random, nodes=20_000)))
    return contest


@pytest.mark.parametrize("rules", [GOMOKU, RENJU, Rules(9, 22)], ids=str)
def test_its_proposals_follow_the_opening_and_vary(rules):
    assert len({opened(Opening.SWAP2, seed, rules).game for seed in range(8)}) == 8
    third = Contest(Game(rules, [rules.centre, rules.centre.step((1, 1))]), Opening.LONG_PRO)
    assert finish(choose_action(third, Random(0), 20_000)).distance(rules.centre) == 4


@pytest.mark.parametrize(("stones", "pick"), [("h8 a1 i8", Pick.BLACK), ("a1 h8 o15", Pick.WHITE)])
def test_it_picks_the_better_colour(stones, pick):
    assert finish(choose_action(Contest(played(stones), Opening.SWAP2), Random(0))) is pick


@pytest.mark.parametrize(
    ("game", "accepts"),
    [
        (played("b2 a1", TIC_TAC_TOE), False),
        (played("b2 a3 c3 a1 a2 c2", TIC_TAC_TOE), True),
        (played("b2 a2 a1", TIC_TAC_TOE), False),
        (played("h8 a1 i8 a15 j8 o1"), True),
        (played("a1 h8 a15 i8"), False),
    ],
)
def test_it_takes_a_draw_unless_it_expects_more(game, accepts):
    assert finish(accepts_draw(game)) is accepts
