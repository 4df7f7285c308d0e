from random import Random

import pytest

from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rule, Rules
from inarow.game.actions import Pick, parse_action
from inarow.game.contest import Contest
from inarow.game.openings import Opening, StepKind
from inarow.players.openings import choose_action
from inarow.players.turn import accepts_draw
from tests.support import RENJU, played


def opened(opening, seed, rules=GOMOKU, nodes=20_000):
    contest, random = Contest(Game(rules), opening), Random(seed)
    while contest.step_kind is not StepKind.PLAY:
        contest = contest.do(finish(choose_action(contest, random, nodes)))
    return contest


def after(opening, actions):
    return Contest(Game(RENJU), opening).extend(map(parse_action, actions.split()))


@pytest.mark.parametrize("rules", [GOMOKU, RENJU, Rules(9, 22)], ids=str)
def test_its_proposals_follow_the_opening_and_vary(rules):
    assert len({opened(Opening.SWAP2, seed, rules).game for seed in range(8)}) == 8
    third = Contest(Game(rules, [rules.centre, rules.centre.step((1, 1))]), Opening.LONG_PRO)
    assert finish(choose_action(third, Random(0), 20_000)).distance(rules.centre) == 4


@pytest.mark.parametrize("nodes", [0, 4_000])
@pytest.mark.parametrize("opening", [Opening.TARAGUCHI, Opening.SOOSORV])
@pytest.mark.parametrize("rules", [RENJU, Rules(9, 9, rule=Rule.RENJU)], ids=str)
def test_it_takes_every_step_of_the_renju_rules_on_any_budget(rules, opening, nodes):
    games = {opened(opening, seed, rules, nodes).game for seed in range(4)}
    assert len(games) > 2
    assert {len(game.moves) for game in games} == {5}


def test_it_offers_ten_only_after_a_weak_fourth_move():
    weak = after(Opening.TARAGUCHI, "h8 white h9 black i9 white e5")
    assert finish(choose_action(weak, Random(0), 60_000)) is Pick.TEN
    strong = after(Opening.TARAGUCHI, "h8 white i9 black f6 white h9")
    assert finish(choose_action(strong, Random(0), 60_000)) is Pick.WHITE


def test_it_finds_ten_offers_among_symmetric_stones():
    contest = after(Opening.TARAGUCHI, "h8 white h9 black i9 white i8 ten")
    while contest.step_kind is StepKind.OFFER:
        contest = contest.do(finish(choose_action(contest, Random(0), 10_000)))
    assert len(contest.offers) == 10


@pytest.mark.parametrize(
    ("actions", "wanted"),
    [
        ("a1", "declare-8"),
        ("a1 declare-1", "black"),
        ("g8 declare-2 black offer-i10 offer-a1", "a1"),
    ],
)
def test_it_declares_swaps_and_selects_by_what_the_fifth_moves_are_worth(actions, wanted):
    contest = after(Opening.SOOSORV, f"h8 h9 i9 white {actions}")
    assert str(finish(choose_action(contest, Random(0), 60_000))) == wanted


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
