from itertools import count

import pytest

from inarow.engine.analysis import KnownLine, ScoredLine, SearchOptions, analyse
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.transpositions import TranspositionTable
from inarow.game import PASS, TIC_TAC_TOE, Colour, Game, Rule, Rules
from tests.support import CARO, RENJU, VARIANTS, at, open_games, played, points, position

MIDDLE_GAME = played("h8 i9 j8 i8 i7 g9 h6 g5 h7 h9")


def search(game, options=None, **limits):
    return finish(analyse(game, Budget(Limits(**limits)), TranspositionTable(16), options))


@pytest.mark.parametrize("rules", VARIANTS)
@pytest.mark.parametrize("nodes", [0, 3_000])
def test_the_principal_variation_is_legal_with_any_budget(rules, nodes):
    for game in open_games(rules, 25, range(60)):
        line = search(game, nodes=nodes).lines[0].moves
        assert line[0] in game.legal_points()
        outcome = Game(rules, game.moves + line).outcome
        assert not (outcome and outcome.foul)


def test_it_takes_a_win_in_one_rather_than_block():
    game = position("a1 a2 a3 a4", "h8 i8 j8 k8")
    assert search(game, nodes=0).move == at("a5")


def test_it_blocks_a_five_even_when_lost():
    assert search(position("a1 a2 a3", "h8 i8 j8 k8"), nodes=5_000).move in points("g8 l8")


def test_it_answers_at_once_when_blacks_only_block_is_a_foul():
    game, budget = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", RENJU), Budget(Limits(nodes=10**9))
    analysis = finish(analyse(game, budget, TranspositionTable(16)))
    assert at("g7") in game.fouls()
    assert analysis.move in game.legal_points()
    assert budget.nodes < 5_000


def test_it_finds_the_one_move_at_e7():
    game = played("h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10")
    assert {search(game, SearchOptions(seed=seed), nodes=50_000).move for seed in range(3)} == {
        at("e7")
    }


def test_in_caro_it_stops_two_fives_with_one_stone():
    assert search(position("c8", "e8 f8 g8 h8", CARO), nodes=5_000).move == at("i8")


def test_black_passes_when_every_free_point_is_a_foul():
    rules = Rules(6, 3, 5, Rule.RENJU)
    game = position("a2 b2 c2 e2 f2 c1 c3", "a1 b1 d1 e1 f1 a3 b3 d3 e3 f3", rules)
    assert search(game, nodes=100).move is PASS


def test_a_win_is_scored_by_its_length():
    assert search(position("f8 g8 h6 h7", "a1"), depth=4).lines[0].score == WIN - 5
    lost = position("f8 g8 h8", "a1", turn=Colour.WHITE).play(at("a2")).play(at("i8"))
    assert search(lost, SearchOptions(needs_score=True), depth=4).lines[0].score == 2 - WIN


@pytest.mark.parametrize("nodes", range(1_000, 20_000, 2_000))
def test_multi_pv_gives_different_moves_in_order_wherever_it_is_stopped(nodes):
    lines = search(played("h8 h9 j9 g8"), SearchOptions(multi_pv=10), nodes=nodes).lines
    assert len({line.moves[0] for line in lines}) == 10
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)


def test_multi_pv_finds_the_truly_best_moves_of_a_small_game():
    for game in open_games(TIC_TAC_TOE, 30, range(1, 5)):
        every = search(game, SearchOptions(multi_pv=9, needs_score=True)).lines
        best = search(game, SearchOptions(multi_pv=3, needs_score=True)).lines
        assert [line.score for line in best] == [line.score for line in every[:3]]


def test_a_known_line_stands_for_a_search_as_far_as_its_own_depth():
    line = ScoredLine(5_000, (at("f6"), at("a1")))
    options = SearchOptions(multi_pv=2, known={at("f6"): KnownLine(4, line)})
    assert search(played("h8 h7 g7"), options, depth=4).lines[0] == line
    assert line not in search(played("h8 h7 g7"), options, depth=5).lines


def test_progress_is_reported_at_each_depth():
    reports = []
    budget = Budget(Limits(depth=5))
    finish(analyse(played("h8 i9"), budget, TranspositionTable(16), None, reports.append))
    assert [report.depth for report in reports] == [1, 2, 3, 4, 5]
    assert abs(reports[-1].lines[0].score) < DECIDED


def test_a_node_limit_is_kept_and_the_result_repeats():
    def run():
        budget = Budget(Limits(nodes=40_000, slice=3_000))
        work = analyse(played("h8 i9"), budget, TranspositionTable(16), SearchOptions(seed=5))
        return finish(work), budget.nodes

    assert run() == run()
    assert 40_000 <= run()[1] < 40_100


def test_it_stops_when_the_clock_says():
    ticks = count()
    budget = Budget(Limits(seconds=20), clock=lambda: next(ticks))
    assert finish(analyse(played("h8 i9"), budget, TranspositionTable(16))).depth > 1
    assert next(ticks) == 21


def test_it_stops_early_when_every_other_move_is_lost():
    three = position("a1 a15 o1 o15", "e5 f5 h5 g4 g6 g7")
    budget = Budget(Limits(nodes=10**6))
    assert finish(analyse(three, budget, TranspositionTable(16))).move == at("g5")
    assert budget.nodes < 50_000


def test_on_a_clock_it_thinks_longer_while_its_move_keeps_changing():
    def think(game):
        reports = []
        budget = Budget(Limits(soft_seconds=5, depth=14), clock=lambda: len(reports))
        finish(analyse(game, budget, TranspositionTable(16), None, reports.append))
        return len(reports), len({report.move for report in reports[1:6]}) > 1

    thoughts = [think(MIDDLE_GAME.rewind(moves)) for moves in range(2, 10)]
    assert 6 <= min(depth for depth, _ in thoughts) < 10
    assert min(depth for depth, changed in thoughts if changed) > 6


@pytest.mark.parametrize(
    ("rules", "wins"), [(Rules(3, 3, 3), False), (Rules(4, 3, 3), True), (Rules(4, 4, 4), False)]
)
def test_small_boards_are_solved_exactly(rules, wins):
    analysis = finish(analyse(Game(rules), Budget(Limits()), TranspositionTable(19)))
    assert analysis.exact
    assert analysis.lines[0].score > DECIDED if wins else analysis.lines[0].score == 0
