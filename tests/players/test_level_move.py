import pytest

from inarow.engine.budget import finish
from inarow.game import Rule, Rules
from inarow.players import balance
from inarow.players.level_move import find_level_move
from tests.support import RENJU, at, played


@pytest.mark.parametrize(
    ("moves", "rules"), [("h8 h9", Rules(rule=Rule.STANDARD)), ("h8 h9 i9 g7", RENJU)]
)
def test_a_side_that_is_well_ahead_finds_a_move_that_is_about_level(moves, rules):
    game = played(moves, rules)
    assert finish(balance.score(game, 50_000)) > 300
    assert finish(find_level_move(game, 500_000)).chance == pytest.approx(0.5, abs=0.12)


def test_a_four_is_blocked_and_a_five_is_not_made():
    game = played("h8 g8 i8 h9 j8 h10 k8")
    assert finish(find_level_move(game, 50_000)).moves == (at("l8"),)
    assert finish(find_level_move(game.play(at("a1")), 50_000)).moves != (at("l8"),)
