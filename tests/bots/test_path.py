import random
from itertools import pairwise

import pytest

from inarow.api import lines_through, threats
from inarow.bots.exploration import Exploration
from inarow.bots.match import GAMES_A_LEVEL, Ladder
from inarow.bots.path import PathStep
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, parse_move
from inarow.players.classic import classic_move
from tests.support import at, played, points


def loaded(source):
    module = {}
    exec(source, module)
    return lambda game: parse_move(str(module["move"](game)))


def solution(step):
    return loaded(step.solution())


def finish(check, move, seed=0):
    random.seed(seed)
    while check.wanted:
        check = check.take(tuple(game.play(move(game)) for game in check.wanted))
    return check


def passes(step, move, seed=0):
    return finish(step.check(""), move, seed).verdict.passed


@pytest.mark.parametrize("step", PathStep)
def test_each_solution_passes_its_step(step):
    assert passes(step, solution(step))


@pytest.mark.parametrize(
    ("earlier", "step"), [p for p in pairwise(PathStep) if p[0].rules == p[1].rules]
)
def test_no_step_is_passed_by_the_solution_before_it(earlier, step):
    assert not passes(step, solution(earlier))


@pytest.mark.parametrize("step", PathStep)
def test_no_step_is_passed_by_the_starter(step):
    assert not passes(step, lambda game: game.legal_points()[0])


LINES = "in lines_through(game, point):"
SKIP = "in [w for w in lines_through(game, point) if not ({})]:".format
# Each of these leaves out some of the lines `w`.
BLIND_SPOTS = [
    "w[0].row == w[1].row",
    "w[0].column == w[1].column",
    "w[1] == w[0].step((1, 1))",
    "w[1] == w[0].step((1, -1))",
    "all(p.row == 0 for p in w)",
    "all(p.column == game.rules.width - 1 for p in w)",
    "w[0] == point",
    "w[1] == point",
    "w[-1] == point",
]
SLIPS = [
    ("random", "random.choice(game.legal_points())", "game.legal_points()[-1]"),
    ("win", "== game.turn:", "== 'black':"),
    ("win", "== game.turn:", "== after.turn:"),
    ("win", "in game.legal_points():", "in game.legal_points()[1:]:"),
    ("win", "in game.legal_points():", "in game.legal_points()[:-1]:"),
    ("win", "== game.turn:", "== game.turn and 'b2' not in map(str, after.outcome.lines[0]):"),
    ("block", "(game.turn, game.turn.other)", "(game.turn.other, game.turn)"),
    ("block", "(game.turn, game.turn.other)", "('black', 'white')"),
    ("block", "len(line) - 1", "len(line) - 2"),
    ("block", "            return True\n", "            return True\n        return False\n"),
    *(("block", LINES, SKIP(lines)) for lines in BLIND_SPOTS),
    ("classic", "CENTRE + CORNERS + SIDES", "CORNERS + CENTRE + SIDES"),
    ("classic", "CENTRE + CORNERS + SIDES", "CENTRE + SIDES + CORNERS"),
    ("classic", '"c1"]\nSIDES = ["b3", ', '"b3"]\nSIDES = ["c1", '),
    ("classic", "(game.turn, game.turn.other)", "(game.turn.other, game.turn)"),
    ("classic", "in threats(game):", "in threats(game)[:1]:"),
    ("minimax", "return -1 if", "return 1 if"),
    ("minimax", "-value(game.play(point)))", "value(game.play(point)))"),
    ("minimax", "best = -1", "best = 0"),
    ("minimax", "best == 1", "best == 0"),
    ("minimax", "game.stones.items()", "game.stones"),
    ("minimax", "return min(", "return max("),
    ("windows", "100_000]", "9_000]"),
    ("windows", "10_000]", "1_000]"),
    ("windows", "2_100", "1_500"),
    ("windows", "stones.count(game.turn)", "stones.count('black')"),
    ("windows", "if mine == 0:", "if mine == 0 and theirs == 4:"),
    ("windows", "max(game.legal_points(),", "max(game.legal_points()[1:],"),
    ("windows", "max(game.legal_points(),", "max(game.legal_points()[:-1],"),
    *(("windows", LINES, SKIP(lines)) for lines in BLIND_SPOTS),
    ("alpha_beta", "DEPTH = 4", "DEPTH = 3"),
    ("alpha_beta", "-(1 + depth)", "-1"),
    ("alpha_beta", "-beta, -alpha", "alpha, beta"),
    ("alpha_beta", "-beta, -alpha", "-alpha, -beta"),
    ("alpha_beta", "alpha >= beta", "alpha <= beta"),
    ("alpha_beta", "alpha, -value", "alpha, value"),
    ("monte_carlo", "PLAYOUTS = 200", "PLAYOUTS = 2"),
    ("monte_carlo", "after, game.turn", "after, after.turn"),
    ("monte_carlo", "playout(after,", "playout(game,"),
    ("monte_carlo", "winner == me", "winner == 'black'"),
    ("monte_carlo", "random.choice(game.legal_points())", "game.legal_points()[0]"),
]


@pytest.mark.parametrize(("name", "right", "wrong"), SLIPS)
def test_a_small_slip_in_a_solution_fails_its_step(name, right, wrong):
    step = PathStep(name)
    assert not passes(step, loaded(step.solution().replace(right, wrong)))


@pytest.mark.parametrize("seed", range(12))
def test_minimax_with_a_random_first_reply_never_passes(seed):
    best = solution(PathStep.MINIMAX)

    def move(game):
        return random.choice(game.legal_points()) if game.moves == (at("b2"),) else best(game)

    assert finish(PathStep.MINIMAX.check("random.choice"), move, seed).loss


def plain_minimax(game, depth):
    if game.outcome:
        return -(1 + depth) if game.outcome.winner else 0
    later = (-plain_minimax(game.play(point), depth - 1) for point in game.legal_points())
    return max(later) if depth else 0


@pytest.mark.slow
def test_the_answers_of_the_alpha_beta_step_are_those_of_plain_minimax():
    for game, right in PathStep.ALPHA_BETA.check("").cases:
        values = {point: plain_minimax(game.play(point), 3) for point in game.legal_points()}
        assert set(right) == {point for point in values if values[point] == min(values.values())}


def test_the_answers_of_the_monte_carlo_step_score_far_above_the_other_moves():
    module = {}
    exec(PathStep.MONTE_CARLO.solution(), module)
    random.seed(1)
    for game, right in PathStep.MONTE_CARLO.check("").cases:
        scores = {
            point: sum(module["playout"](game.play(point), game.turn) for _ in range(300)) / 300
            for point in game.legal_points()
        }
        best = max(scores.pop(point) for point in right)
        assert best - max(scores.values()) > 0.15


def test_the_small_board_is_asked_about_in_every_position():
    assert len({case.game for case in PathStep.CLASSIC.check("").cases}) == 4520


def test_winning_and_blocking_alone_do_not_pass_gomoku():
    assert not passes(PathStep.WINDOWS, solution(PathStep.BLOCK))


@pytest.mark.parametrize("step", [PathStep.CLASSIC, PathStep.WINDOWS])
def test_classic_itself_passes_the_steps_that_are_named_for_it(step):
    assert passes(step, classic_move)


def test_the_classic_solution_is_shown_a_game_that_it_really_loses():
    move = solution(PathStep.CLASSIC)
    loss = finish(Exploration(), move).loss
    assert loss.game.outcome.winner is loss.colour.other
    for index, made in enumerate(loss.game.moves):
        if (before := loss.game.rewind(index)).turn is loss.colour:
            assert made == move(before)


def test_only_a_bot_that_varies_gives_a_sample():
    module = {}
    exec(PathStep.MINIMAX.solution(), module)

    def any_best(game):
        free = random.sample(game.legal_points(), len(game.legal_points()))
        return min(free, key=lambda point: module["value"](game.play(point)))

    steady, varying = finish(Exploration(), module["move"]), finish(Exploration(), any_best)
    assert (steady.loss, steady.varies, varying.loss, varying.varies) == (None, False, None, True)


@pytest.mark.parametrize("strength", [0, 3, 7])
def test_the_ladder_ends_at_the_last_level_that_is_held(strength):
    ladder = Ladder(Game(TIC_TAC_TOE), 7)
    while ladder.wanted:
        winner = ladder.colour if ladder.level.level <= strength else ladder.colour.other
        moves = "a1 b1 a2 b2 a3" if winner is Colour.BLACK else "c3 a1 b1 a2 b2 a3"
        ladder = ladder.take((played(moves, TIC_TAC_TOE),))
    assert ladder.held == strength
    assert len(ladder.played) <= (strength + 1) * GAMES_A_LEVEL


@pytest.mark.parametrize(
    ("rules", "point", "count"),
    [(TIC_TAC_TOE, "b2", 4), (TIC_TAC_TOE, "a1", 3), (TIC_TAC_TOE, "a2", 2), (GOMOKU, "h8", 20)],
)
def test_lines_through_a_point(rules, point, count):
    lines = lines_through(Game(rules), point)
    assert len(set(lines)) == count
    assert all(at(point) in line and len(line) == rules.in_a_row for line in lines)


def test_threats_come_with_their_answers_and_the_fours_first():
    four, three = threats(played("c3 h8 c4 i8 c5 j8 g8 k8"))
    assert four == (Colour.WHITE, "four", tuple(points("h8 i8 j8 k8")), (at("l8"),))
    assert (three.colour, three.kind) == (Colour.BLACK, "open_three")


def test_a_game_prints_as_a_board_and_has_a_picture():
    game = played("b2 c3", TIC_TAC_TOE)
    assert str(game) == "3 . . O\n2 . X .\n1 . . .\n  a b c"
    assert str(played("o15")).split("\n")[::15] == [
        f"15{' .' * 14} X",
        "   a b c d e f g h i j k l m n o",
    ]
    assert game._repr_svg_().startswith("<svg")
