import pytest

from inarow.engine import threats
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.cells import cell_of, point_of
from inarow.engine.network import network_for
from inarow.engine.solving.dfpn import DfpnSearch
from inarow.engine.solving.solver import solve
from inarow.engine.solving.vct import VctSearch
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Game, Rule, Rules
from inarow.records.links.link import parse_link
from tests.support import (
    CARO,
    RENJU,
    SMALL_BOARDS,
    STANDARD,
    at,
    composed_problems,
    load,
    open_games,
    played,
    position,
    reference,
)
from tools.proof_checker import check_proof


def prove(game, nodes=100_000, table_bits=16, **options):
    return finish(solve(game, Budget(Limits(nodes=nodes)), table_bits, **options))


def networks(board):
    return network_for(board, 0), network_for(board, 1)


def assert_sound(game, proof):
    check_proof(game, proof)
    ending = Game(game.rules, [*game.moves, *proof.line()], game.start)
    assert ending.outcome.winner is game.turn


def reference_games():
    rows = reference("forced-wins")
    return [(row, played(row["moves"], Rules(rule=Rule(row["rule"])))) for row in rows]


def test_a_double_three_is_proven_with_an_answer_to_each_defence():
    game = position("f8 g8 h6 h7", "a1 a2")
    proof = prove(game)
    assert_sound(game, proof)
    assert (proof.plies, proof.only_fours) == (5, False)
    assert prove(game, only_fours=True) is None


def test_a_counter_four_that_also_blocks_spoils_a_four_three():
    black = "e8 f8 g8 h6 h7"
    assert prove(position(black, "d8"), only_fours=True).move == at("h8")
    assert prove(position(black, "d8 i9 i10 i11"), only_fours=True) is None


def test_white_wins_by_forcing_a_foul():
    game = position("h8 f6 f7 h7 g2", "g5 g4 g3", RENJU, Colour.WHITE)
    proof = prove(game, only_fours=True)
    assert_sound(game, proof)
    assert proof.line() == [at("g6"), at("g7")]


def test_black_does_not_win_through_a_foul():
    stones = ("e8 f8 g8 h5 h6 h7", "d8 h4")
    assert prove(position(*stones), only_fours=True).plies == 3
    assert prove(position(*stones, RENJU), only_fours=True) is None


def test_a_four_that_would_make_six_is_no_threat_in_standard():
    stones = ("c8 f8 g8 h8", "j8")
    assert prove(position(*stones), only_fours=True)
    assert prove(position(*stones, STANDARD), only_fours=True) is None


def test_a_caro_open_four_near_a_block_is_no_win():
    stones = ("e8 f8 g8", "c8 j8")
    assert prove(position(*stones), only_fours=True)
    assert prove(position(*stones, CARO), only_fours=True) is None


def test_out_of_nodes_is_unknown():
    assert prove(position("f8 g8 h6 h7"), nodes=5) is None


@pytest.mark.parametrize("rules", [*SMALL_BOARDS, Rules(6, 6, 4), Rules(4, 4, 3)])
@pytest.mark.parametrize("count", [40, pytest.param(600, marks=pytest.mark.slow)])
def test_no_false_proof_in_random_positions(rules, count):
    lengths = range(8, 40) if rules.is_five_in_a_row else range(2, 10)
    proofs = [(game, prove(game, 5_000)) for game in open_games(rules, count, lengths, seed=count)]
    proven = [(game, proof) for game, proof in proofs if proof]
    assert len(proven) > count / 5
    for game, proof in proven:
        assert_sound(game, proof)


@pytest.mark.parametrize("rules", [*SMALL_BOARDS, Rules(6, 6, 4)])
def test_proof_numbers_and_deepening_agree_on_what_is_won(rules):
    won = 0
    for game in open_games(rules, 30, range(8, 30) if rules.is_five_in_a_row else range(2, 8)):
        board = load(game)
        board.node_limit = 30_000
        vct = VctSearch(board, TranspositionTable(14), TranspositionTable(14))
        by_deepening = vct.winning_move(2)
        cell = DfpnSearch(board, vct, networks(board), 14, threats.PAIR).winning_move()
        assert cell or not by_deepening or board.spent()
        if cell and (proof := prove(game, first=point_of(cell))):
            assert_sound(game, proof)
            won += 1
    assert won > 5


@pytest.mark.parametrize(
    ("link", "first"),
    [
        (
            "v=2&rule=renju&setblack=h8i9j10k9k7m7l6j7i6&setwhite=h9k11l9j8l8l7j5i7h5&turn=black",
            "h6",
        ),
        (
            "v=2&rule=renju&setblack=i10e8f8h8g7i7j7k7h6h5&setwhite=e9i9g8i8e7h7j6i5k5&turn=white",
            "h9",
        ),
        ("moves=h8h10j9k9j10g10h7f10", "i10"),
        pytest.param("rule=standard&moves=h8f6f10e6h9d6", "g6", marks=pytest.mark.slow),
    ],
)
def test_a_win_that_needs_more_than_threes_and_fours_is_proven(link, first):
    game = parse_link(f"#{link}").contest.game
    assert_sound(game, prove(game, 3_000_000, table_bits=20))
    assert prove(game, 3_000_000, table_bits=20, first=at(first)).move == at(first)


def test_a_win_that_begins_with_a_quiet_move_is_proven():
    game = position("b3 c3 d4 d5 k12 l12 m11 m10", "h1 o1")
    proof = prove(game, 300_000, first=at("a15"))
    assert_sound(game, proof)
    assert not proof.only_threats
    assert prove(game).only_threats


def test_composed_wins_by_more_than_sixty_fours_are_proven():
    rows = [row for row in composed_problems() if row["kind"] == "vcf" and row["hard"]]
    games = [parse_link(row["link"]).contest.game for row in rows]
    proofs = [(game, prove(game, 300_000, only_fours=True)) for game in games]
    long = [(game, proof) for game, proof in proofs if proof and proof.plies > 121]
    assert len(long) >= 5
    for game, proof in long:
        assert_sound(game, proof)


def test_every_reference_win_by_fours_is_proven_and_no_other_is_claimed():
    for row, game in reference_games():
        proof = prove(game, 2_000_000, only_fours=True)
        if row["kind"] == "vcf":
            assert_sound(game, proof)
            assert proof.plies == row["vcf_plies"], row["id"]
        elif row["kind"] == "other":
            assert proof is None, row["id"]


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_the_checker_upholds_the_proofs_of_reference_wins(part):
    proofs = [(game, prove(game, 30_000)) for _, game in reference_games()[part::4]]
    proven = [(game, proof) for game, proof in proofs if proof]
    assert len(proven) > len(proofs) / 3
    for game, proof in proven:
        assert_sound(game, proof)


def test_a_foul_does_not_win_because_another_order_of_moves_reached_the_same_stones():
    """White has fours to block at h8 and h9. After h9, h8 would be a double three."""
    black, white = "g8 i8 h7 c3 m14", "d4 e5 f6 g7 i10 j11 k12 l13"
    board = load(position(black, white, RENJU))
    board.node_limit = 100_000
    vct = VctSearch(board, TranspositionTable(10), TranspositionTable(10))
    search = DfpnSearch(board, vct, networks(board), 12, threats.PAIR)

    def winning_move_after(name):
        board.play(cell_of(at(name)))
        board.pass_turn()
        cell = search.winning_move()
        board.pass_turn()
        board.undo(cell_of(at(name)))
        return cell

    assert winning_move_after("h8") == cell_of(at("h9"))
    assert winning_move_after("h9") == 0
