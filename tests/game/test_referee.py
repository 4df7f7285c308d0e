import copy
import random
from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.game import (
    GOMOKU,
    PASS,
    TIC_TAC_TOE,
    Colour,
    Game,
    Illegal,
    IllegalMoveError,
    Point,
    Rule,
    Rules,
    RulesError,
    Unplayable,
)
from inarow.game.runs import runs_through, wins
from inarow.game.symmetry import symmetries
from tests.support import (
    CARO,
    RENJU,
    STANDARD,
    at,
    games,
    played,
    points,
    position,
    reference,
    tic_tac_toe,
)


def test_points_count_from_the_bottom_left_and_do_not_skip_i():
    assert at("a1") == Point(0, 0)
    assert at("j11") == Point(9, 10)
    assert (str(GOMOKU.centre), str(TIC_TAC_TOE.centre)) == ("h8", "b2")


@pytest.mark.parametrize("name", ["", "h", "8", "h0", "h08", "h100", "H8", "h8 ", "pass", "h٣"])
def test_other_text_is_no_point(name):
    with pytest.raises(ValueError, match="not a point"):
        at(name)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ((2, 15), Unplayable.SIZE),
        ((15, 23), Unplayable.SIZE),
        ((15, 15, 6), Unplayable.IN_A_ROW),
        ((4, 4, 5), Unplayable.BOARD_TOO_SMALL),
        ((15, 15, 4, Rule.RENJU), Unplayable.NEEDS_FIVE),
    ],
)
def test_impossible_rules_are_refused(values, reason):
    with pytest.raises(RulesError) as error:
        Rules(*values)
    assert error.value.reason is reason


def test_tic_tac_toe_has_255168_games_and_5478_positions():
    positions = {}

    @cache
    def results(board):
        game = positions[board]
        if game.outcome:
            return Counter([game.outcome.winner])
        return sum((results(note(game.play(point))) for point in game.legal_points()), Counter())

    def note(game):
        board = frozenset(game.stones.items())
        positions[board] = game
        return board

    totals = results(note(Game(TIC_TAC_TOE)))
    assert totals == {Colour.BLACK: 131_184, Colour.WHITE: 77_904, None: 46_080}
    assert totals.total() == 255_168
    assert len(positions) == 5_478


def test_every_reference_position_is_over_exactly_when_the_referee_says():
    rows = reference("tictactoe")
    assert len(rows) == 5_478
    for row in rows:
        outcome = tic_tac_toe(row["board"]).outcome
        assert bool(outcome) == row["over"], row
        if outcome:
            assert outcome.winner is {1: Colour.BLACK, 0: None, -1: Colour.WHITE}[row["value"]]


def test_a_win_on_the_last_free_point_is_not_a_draw():
    assert played("a3 b3 c3 a2 b2 c2 b1 a1 c1", TIC_TAC_TOE).outcome.winner is Colour.BLACK


def test_a_full_gomoku_board_with_no_five_is_a_draw():
    is_black = {point: (point.column + 2 * point.row) % 4 < 2 for point in GOMOKU.points()}
    moves = [None] * GOMOKU.area
    moves[::2] = [point for point in is_black if is_black[point]]
    moves[1::2] = [point for point in is_black if not is_black[point]]
    assert Game(GOMOKU, moves).outcome.winner is None


@pytest.mark.parametrize(
    ("rules", "colour", "wins"),
    [
        (GOMOKU, Colour.BLACK, True),
        (STANDARD, Colour.BLACK, False),
        (STANDARD, Colour.WHITE, False),
        (CARO, Colour.WHITE, False),
        (RENJU, Colour.WHITE, True),
    ],
)
def test_six_in_a_row(rules, colour, wins):
    stones = ["e8 f8 g8 i8 j8", ""][:: 1 if colour is Colour.BLACK else -1]
    game = position(*stones, rules, colour).play(at("h8"))
    if wins:
        assert game.outcome.lines == (tuple(points("e8 f8 g8 h8 i8 j8")),)
    else:
        assert game.outcome is None
        assert len(game.near_miss().stones) == 6


@pytest.mark.parametrize(
    ("black", "white", "move", "wins"),
    [
        ("d8 e8 f8 g8", "c8 i8", "h8", False),
        ("d8 e8 f8 g8", "c8 j8", "h8", True),
        ("a8 b8 c8 d8", "f8", "e8", True),
    ],
)
def test_a_caro_five_is_stopped_only_by_stones_directly_at_both_ends(black, white, move, wins):
    game = position(black, white, CARO).play(at(move))
    assert bool(game.outcome) == wins
    assert bool(game.near_miss()) != wins


def test_a_line_does_not_wrap_around_the_edge():
    assert position("m8 n8 o8 a9 a7 b7").play(at("b9")).outcome is None


@pytest.mark.parametrize(
    ("moves", "reason", "number"),
    [
        ("b2 a1 b2", Illegal.TAKEN, 3),
        ("b2 d1", Illegal.OFF_BOARD, 2),
        ("a1 b1 a2 b2 a3 c3", Illegal.GAME_OVER, 6),
    ],
)
def test_an_illegal_move_is_named(moves, reason, number):
    with pytest.raises(IllegalMoveError) as error:
        played(moves, TIC_TAC_TOE)
    assert (error.value.reason, error.value.number) == (reason, number)


def test_a_player_may_pass_in_renju_after_the_third_move_and_two_passes_draw():
    assert not played("h8 h9", RENJU).may_pass
    assert not played("h8 h9 h10").may_pass
    game = played("h8 h9 h10", RENJU)
    assert game.may_pass
    assert game.play(PASS).turn is Colour.BLACK
    assert game.play(PASS).play(PASS).outcome.winner is None


@given(games())
def test_playing_leaves_the_earlier_game_alone_and_agrees_with_a_replay(game):
    earlier = game.rewind(len(game.moves) // 2)
    stones, later = dict(earlier.stones), earlier
    for move in game.moves[len(earlier.moves) :]:
        later = later.play(move)
    assert (later, later.stones, later.outcome) == (game, game.stones, game.outcome)
    assert earlier.stones == stones


@given(games())
def test_turning_the_board_changes_no_result(game):
    for symmetry in symmetries(game.rules):
        moves = [move if move is PASS else symmetry.apply(game.rules, move) for move in game.moves]
        outcome = Game(game.rules, moves).outcome
        assert (outcome and [outcome.winner]) == (game.outcome and [game.outcome.winner])


@given(games(), st.integers(0, 80))
def test_rewinding_gives_the_game_that_replaying_does(game, length):
    rewound, replayed = game.rewind(length), Game(game.rules, game.moves[:length])
    assert (rewound, rewound.stones, rewound.outcome) == (
        replayed,
        replayed.stones,
        replayed.outcome,
    )


def test_a_name_works_where_its_point_does():
    game = Game(Rules(3, 3, 3), ["b2"]).extend(["c3"])
    stones, free = game.stones, game.legal_points()
    assert (stones.get("b2"), stones["c3"], stones.get("a1", 0)) == (Colour.BLACK, Colour.WHITE, 0)
    assert ["b2" in each for each in (stones, game.moves, free)] == [True, True, False]
    assert ["a1" in each for each in (stones, game.moves, free)] == [False, False, True]
    assert ("middle" in stones, game.moves.index("c3"), free.index("b3")) == (False, 1, 1)
    with pytest.raises(KeyError):
        stones["a1"]
    free.remove("a1")
    assert (len(free), len(game.legal_points())) == (6, 7)


@pytest.mark.parametrize(
    "rules", [Rules(3, 3, 3), Rules(3, 7, 4), Rules(7, 4, 3), *(Rules(7, 6, 5, r) for r in Rule)]
)
def test_the_quick_tests_agree_with_the_plain_rules_all_through_a_playout(rules):
    chance = random.Random(0)
    for _ in range(60):
        game = Game(rules)
        while not game.outcome:
            free = [point for point in rules.points() if point not in dict(game.stones)]
            assert game.legal_points() == [point for point in free if not game.foul_at(point)]
            point = chance.choice(free)
            runs = runs_through(game.stones, point, game.turn)
            won = any(wins(rules, game.stones, run, game.turn) for run in runs)
            after = game.play(point)
            assert bool(after.outcome) == bool(won or game.foul_at(point) or len(free) == 1)
            for same in (after.rewind(len(game.moves)), copy.deepcopy(game)):
                assert (same, hash(same), str(same)) == (game, hash(game), str(game))
                assert (same.turn, same.play(point).outcome) == (game.turn, after.outcome)
            game = after
