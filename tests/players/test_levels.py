from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from inarow.engine.budget import Budget, Limits, finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Rules
from inarow.messages.opponent import Opponent
from inarow.players import levels
from inarow.players.turn import budget_for, choose_move
from inarow.records.links.link import parse_link
from tests.support import (
    VARIANTS,
    at,
    composed_problems,
    open_games,
    played,
    points,
    position,
    reference,
    tic_tac_toe,
)

LEVELS = [opponent for opponent in Opponent if opponent.level]
PERFECT = Opponent.LEVEL_8


def move(game, opponent, seed=0, nodes=20_000):
    budget = Budget(Limits(nodes=nodes)) if opponent is PERFECT else budget_for(opponent, 0)
    return finish(choose_move(game, opponent, seed, budget))


@cache
def value(stones):
    """By plain minimax on the referee, for the side to move: more for a faster win."""
    black, white = ([str(p) for p, colour in stones if colour is c] for c in Colour)
    game = position(black, white, TIC_TAC_TOE, Colour.WHITE if len(stones) % 2 else Colour.BLACK)
    return max(value_of(game, point) for point in game.legal_points())


def value_of(game, point):
    after = game.play(point)
    if after.outcome:
        return 10 - len(after.stones) if after.outcome.winner else 0
    return -value(frozenset(after.stones.items()))


@pytest.mark.parametrize("side", Colour)
def test_perfect_never_loses_over_every_line_of_play(side):
    seen, waiting = set(), [Game(TIC_TAC_TOE)]
    while waiting:
        game = waiting.pop()
        if game.outcome:
            assert game.outcome.winner is not side.other, game
        elif (board := frozenset(game.stones.items())) not in seen:
            seen.add(board)
            own = game.turn is side
            moves = {move(game, PERFECT, seed) for seed in range(4)} if own else game.legal_points()
            waiting += map(game.play, moves)
    assert len(seen) > 300


def test_perfect_keeps_the_value_of_every_reference_position_and_wins_fastest():
    cells = list(TIC_TAC_TOE.points())
    for seed, row in enumerate(row for row in reference("tictactoe") if not row["over"]):
        game = tic_tac_toe(row["board"])
        choice = move(game, PERFECT, seed)
        assert cells.index(choice) in row["best"], row
        assert value_of(game, choice) == value(frozenset(game.stones.items())), row


def test_perfect_varies_among_equal_moves():
    replies = {move(played("b2", TIC_TAC_TOE), PERFECT, seed) for seed in range(40)}
    assert replies == set(points("a1 a3 c1 c3"))


def test_a_child_who_only_completes_lines_mostly_beats_easy():
    random, results = Random(0), Counter()
    for _ in range(200):
        game = Game(TIC_TAC_TOE)
        while not game.outcome:
            free = game.legal_points()
            wins = [point for point in free if game.play(point).outcome]
            easy = move(game, Opponent.LEVEL_1, random.getrandbits(30))
            game = game.play(random.choice(wins or free) if game.turn is Colour.BLACK else easy)
        results[game.outcome.winner] += 1
    assert results[Colour.BLACK] > 2 * results[Colour.WHITE] > 0


@pytest.mark.parametrize(("in_a_row", "winner"), [(3, Colour.BLACK), (4, None)])
def test_the_top_level_gets_the_known_result_on_4x4(in_a_row, winner):
    for seed in range(3):
        game = Game(Rules(4, 4, in_a_row))
        while not game.outcome:
            game = game.play(move(game, PERFECT, seed, nodes=2_000_000))
        assert game.outcome.winner is winner


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_five_and_blocks_one(level):
    for seed in range(10):
        assert move(played("h8 g7 i9 a1 j10 a2 l12 a3"), level, seed) == at("k11")
        assert move(played("h8 g7 i9 a1 j10 a2 l12"), level, seed) == at("k11")


@pytest.mark.parametrize("level", LEVELS[:5])
def test_a_weak_level_plays_legally_and_near_the_action(level):
    for rules in VARIANTS:
        for seed, game in enumerate(open_games(rules, 6, range(2, 40))):
            choice = move(game, level, seed)
            assert choice in game.legal_points()
            assert min(choice.distance(stone) for stone in game.stones) <= 2


def test_level_1_overlooks_a_diagonal_or_gapped_three_more_than_a_plain_one():
    def misses(moves):
        game = played(moves)
        return sum(
            bool(levels.search_options(1, game, Random(seed)).overlooked) for seed in range(200)
        )

    plain = misses("h8 a1 i8 a15 j8")
    assert misses("h8 a1 i9 a15 j10") > 1.5 * plain > 0
    assert misses("h8 a1 i8 a15 k8") > 1.5 * plain


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_repeats_from_a_seed_and_varies_without_one(level):
    game = played("h8 i9 j8", GOMOKU)
    assert move(game, level, 1) == move(game, level, 1)
    assert len({move(played("h8"), level, seed) for seed in range(20)}) > 2


def test_only_the_top_level_goes_by_the_clock():
    assert all(levels.limits(level, 9).seconds is None for level in range(1, 8))
    assert levels.limits(8, 9) == replace(Limits(), seconds=9)


def test_the_top_level_plays_out_a_win_of_more_fours_than_its_search_follows():
    rows = [row for row in composed_problems() if row["kind"] == "vcf" and row["hard"]]
    game = parse_link(rows[-1]["link"]).contest.game
    attacker = game.turn
    while not game.outcome:
        player = Opponent.LEVEL_8 if game.turn is attacker else Opponent.LEVEL_5
        game = game.play(
            finish(choose_move(game, player, 0, Budget(Limits(nodes=2_000_000, depth=2))))
        )
    assert (game.outcome.winner, len(game.moves) > 40) == (attacker, True)
