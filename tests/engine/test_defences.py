from itertools import pairwise

import pytest

from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.scores import DECIDED
from inarow.engine.solving.defences import map_defences
from inarow.game import PASS, Colour, Rules
from tests.support import RENJU, SMALL_BOARDS, at, open_games, points, position
from tools.proof_checker import check_proof


def mapped(game, nodes=200_000, **options):
    return finish(map_defences(game, Budget(Limits(nodes=nodes)), 16, **options))


def test_only_the_blocks_of_an_open_three_are_not_refuted():
    game = position("g9 h7 i10", "g8 h8 i8")
    found = mapped(game)
    assert set(found.scores) == set(points("f8 j8"))
    assert {*found.lost, *found.scores} == set(game.legal_points())
    check_proof(game.play(PASS), found.threat)


def test_a_foul_is_no_defence():
    game = position("h8 i8 g9 g10 b13", "c12 d11 e10 f9 o1", RENJU)
    found = mapped(game)
    assert not found.scores
    assert at("g8") not in found.lost
    assert set(found.lost) == set(game.legal_points())


def test_a_move_that_makes_five_is_never_lost():
    found = mapped(position("a1 a2 a3 a4", "g8 h8 i8 j8"))
    assert list(found.scores) == [at("a5")]
    assert found.scores[at("a5")] > DECIDED


def test_in_a_calm_position_every_move_has_a_score_and_the_near_ones_are_best():
    game = position("h8", "", turn=Colour.WHITE)
    found = mapped(game, 30_000)
    assert (found.threat, found.lost) == (None, {})
    assert set(found.scores) == set(game.legal_points())
    assert found.scores[at("i9")] > found.scores[at("a1")]


def test_the_map_fills_in_and_never_takes_a_loss_back():
    steps = []
    mapped(position("h8 i9 h10", "a1 i8", turn=Colour.WHITE), 400_000, on_progress=steps.append)
    assert [step.depth for step in steps] == list(range(1, len(steps) + 1))
    for earlier, later in pairwise(steps):
        assert earlier.lost.keys() <= later.lost.keys()
    assert len(steps[0].lost) < len(steps[-1].lost)


@pytest.mark.parametrize("rules", [*SMALL_BOARDS, Rules(6, 6, 4)])
def test_no_move_is_called_lost_without_a_sound_proof(rules):
    checked = 0
    for game in open_games(rules, 8, range(8, 30) if rules.is_five_in_a_row else range(2, 8)):
        for point, proof in mapped(game, 15_000).lost.items():
            checked += check_proof(game.play(point), proof) > 1
    assert checked > 20
