import pytest

from inarow.coach.judge import Judge
from inarow.coach.survey import survey
from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour
from inarow.game.fouls import Obstacle
from inarow.game.threats import ThreatKind, blocked_by, fork_at, made_by, threats_on_board
from inarow.messages.results import ProvenResult
from tests.support import (
    CARO,
    RENJU,
    SMALL_BOARDS,
    STANDARD,
    at,
    open_games,
    played,
    points,
    position,
)


def fork_points(game):
    forks = (fork_at(game, colour, point) for colour in Colour for point in game.rules.points())
    return list(filter(None, forks))


@pytest.mark.parametrize(
    ("rules", "black", "white", "kind", "answers"),
    [
        (GOMOKU, "g8 h8 i8", "", ThreatKind.OPEN_THREE, "f8 j8"),
        (GOMOKU, "g8 h8 i8", "e8", ThreatKind.OPEN_THREE, "f8 j8 k8"),
        (GOMOKU, "g8 h8 j8", "", ThreatKind.OPEN_THREE, "f8 i8 k8"),
        (GOMOKU, "g8 h8 i8", "f8", None, ""),
        (GOMOKU, "g8 h8 i8 j8", "", ThreatKind.OPEN_FOUR, "f8 k8"),
        (GOMOKU, "g8 h8 j8 k8", "", ThreatKind.FOUR, "i8"),
        (STANDARD, "f8 g8 h8 j8 k8", "", None, ""),
        (CARO, "g8 h8 i8 j8", "f8", ThreatKind.FOUR, "k8 l8"),
        (TIC_TAC_TOE, "a1 c3", "", ThreatKind.FOUR, "b2"),
    ],
)
def test_a_threat_names_its_kind_and_all_its_answers(rules, black, white, kind, answers):
    found = threats_on_board(position(black, white, rules))
    expected = [(kind, Colour.BLACK, tuple(points(answers)))] if kind else []
    assert [(threat.kind, threat.colour, threat.answers) for threat in found] == expected


@pytest.mark.parametrize(
    ("black", "expected"),
    [
        ("c3 d4 f6 h8", {"c3 d4 f6": ThreatKind.OPEN_THREE}),
        ("c8 e8 g8 i8", {}),
        ("c8 d8 e8 f8 h8", {"c8 d8 e8 f8": ThreatKind.OPEN_FOUR}),
        ("c8 e8 f8 g8 h8", {"e8 f8 g8 h8": ThreatKind.OPEN_FOUR}),
        ("c8 d8 f8 g8 h8", {"d8 f8 g8 h8": ThreatKind.FOUR}),
        ("c8 e8 f8 g8 i8", {"c8 e8 f8 g8": ThreatKind.FOUR, "e8 f8 g8 i8": ThreatKind.FOUR}),
    ],
)
def test_a_three_has_three_stones_and_a_four_has_four(black, expected):
    found = threats_on_board(position(black, "", GOMOKU))
    assert {" ".join(map(str, threat.lines[0])): threat.kind for threat in found} == expected


def test_two_fours_on_one_line_are_a_fork():
    forks = fork_points(position("c8 e8 g8 i8", "", GOMOKU))
    assert [(fork.at, fork.kind) for fork in forks] == [(at("f8"), ThreatKind.DOUBLE_FOUR)]


def test_a_block_that_is_a_foul_is_no_answer():
    game = position("h8 i8 g9 g10 b13", "c12 d11 e10 f9 o1", RENJU)
    (four,) = blocked_by(game, at("g8"))
    assert (four.kind, four.answers, four.forbidden) == (ThreatKind.FOUR, (), (at("g8"),))


def test_a_double_three_is_a_fork_unless_it_is_a_foul():
    def forks(rules):
        return {fork.at: fork.kind for fork in fork_points(position("f8 g8 h6 h7", "", rules))}

    assert forks(GOMOKU)[at("h8")] is ThreatKind.DOUBLE_THREE
    assert at("h8") not in forks(RENJU)


def test_a_four_three_lists_the_four_first():
    fork = made_by(position("e8 f8 g8 h6 h7", "d8"), at("h8"), Colour.BLACK)
    assert fork.kind is ThreatKind.FOUR_THREE
    assert fork.lines == (tuple(points("e8 f8 g8 h8")), tuple(points("h6 h7 h8")))


@pytest.mark.parametrize("rules", SMALL_BOARDS, ids=lambda rules: rules.rule)
def test_a_side_has_a_four_exactly_when_the_referee_lets_it_win_at_once(rules):
    seen = 0
    for game in open_games(rules, 40, range(15, 45)):
        outcomes = (game.play(point).outcome for point in game.legal_points())
        can_win = any(outcome and outcome.winner for outcome in outcomes)
        kinds = {threat.kind for threat in threats_on_board(game) if threat.colour is game.turn}
        assert bool(kinds & {ThreatKind.FOUR, ThreatKind.OPEN_FOUR}) == can_win
        seen += can_win
    assert seen > 3


@pytest.mark.parametrize(
    ("black", "white", "stones", "obstacle"),
    [
        ("f8 g8 h6 h7", "d8 j8", "f8 g8 h8", Obstacle.NO_ROOM),
        ("c8 f8 g8 k8 h6 h7", "", "f8 g8 h8", Obstacle.OVERLINE),
        ("e8 f8 h10 h11 g5 g6 g7", "g4", "e8 f8 h8", Obstacle.FOUL),
        ("e8 f8 h10 h11 g4 g5 g6 g7", "g3", "e8 f8 h8", Obstacle.FIVE),
    ],
)
def test_a_legal_point_that_looks_like_a_double_three_names_the_false_one(
    black, white, stones, obstacle
):
    three = finish(survey(Judge(), position(black, white, RENJU))).false_threes[at("h8")]
    assert (three.stones, three.obstacle) == (tuple(points(stones)), obstacle)


def test_on_three_by_three_every_free_cell_has_a_result():
    results = finish(survey(Judge(), played("b2", TIC_TAC_TOE))).results
    corners = points("a1 a3 c1 c3")
    assert len(results) == 8
    assert all(
        r is (ProvenResult.DRAW if p in corners else ProvenResult.LOSS) for p, r in results.items()
    )
