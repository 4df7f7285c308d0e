import pytest
from hypothesis import given

from inarow.game import Colour, FoulKind, Rule, Rules
from tests.support import RENJU, RENJU_CASES, at, games, points, position, reference


@pytest.mark.parametrize(("black", "white", "kind"), RENJU_CASES)
def test_known_cases(black, white, kind):
    foul = position(black, white, RENJU).foul_at(at("h8"))
    assert (foul and foul.kind) == kind


def test_every_reference_position():
    for row in reference("renju-forbidden"):
        game = position(row["black"], row["white"], RENJU)
        fouls = {str(point): foul.kind for point, foul in game.fouls().items()}
        assert fouls == row["reasons"], row["id"]
        assert sorted(fouls) == sorted(row["forbidden"])
        assert all(game.play(five).outcome.lines for five in points(row["fives"]))


def test_a_foul_loses_and_names_its_stones():
    outcome = position("f8 g8 h6 h7", "", RENJU).play(at("h8")).outcome
    assert outcome.winner is Colour.WHITE
    assert outcome.foul.kind is FoulKind.DOUBLE_THREE
    assert outcome.foul.shapes == (tuple(points("f8 g8 h8")), tuple(points("h6 h7 h8")))


def test_white_has_no_limits():
    assert position("", "f8 g8 h6 h7", RENJU, Colour.WHITE).play(at("h8")).outcome is None


@given(games([Rules(9, 9, 5, Rule.RENJU)]))
def test_the_quick_list_of_fouls_misses_none(game):
    free = [point for point in game.rules.points() if point not in game.stones]
    assert set(game.fouls()) == {point for point in free if game.foul_at(point)}
