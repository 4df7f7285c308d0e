import gzip
import math
from array import array
from random import Random

import pytest
from hypothesis import given

from inarow.engine import patterns, weights
from inarow.engine.cells import cell_of, point_of
from inarow.engine.network import Network, network_for
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.engine.weights import Weights
from inarow.game import PASS, Colour, Game, Rule, Rules
from inarow.game.symmetry import symmetries
from tests.support import at, games, load, played, points, position


def outputs(board, network=None):
    network = network or network_for(board, board.turn)
    network.prepare_policy()
    return network.evaluate(), {point_of(c): network.policy_logit(c) for c in board.legal_cells()}


@given(games([Rules(22, 22), Rules(22, 3), Rules(4, 4, 3), Rules(9, 9, 5, Rule.RENJU)]))
def test_incremental_updates_agree_with_a_new_network(game):
    board = load(game.rewind(0))
    networks = [network_for(board, mover) for mover in (0, 1)]
    for move in game.moves:
        networks[board.turn].evaluate()
        board.pass_turn() if move is PASS else board.play(cell_of(move))
    assert outputs(board, networks[board.turn]) == outputs(load(game))
    half = len(game.moves) // 2
    for move in reversed(game.moves[half:]):
        board.pass_turn() if move is PASS else board.undo(cell_of(move))
    assert outputs(board, networks[board.turn]) == outputs(load(game.rewind(half)))


@pytest.mark.parametrize("rule", Rule)
def test_a_turned_board_gets_the_same_evaluation_and_policy(rule):
    rules = Rules(rule=rule)
    game = played("c3 d5 e4 f4 e6 e5 c5 f5 f6", rules)
    score, logits = outputs(load(game))
    for turn in symmetries(rules):
        turned = Game(rules, [turn.apply(rules, move) for move in game.moves])
        expected = {turn.apply(rules, point): logit for point, logit in logits.items()}
        assert outputs(load(turned)) == (score, expected)


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [15, 20])
def test_every_rule_has_learned_the_basics(rule, size):
    rules = Rules(size, size, 5, rule)
    strong, weak = "h8 i8 h9 j10", "a1 a15 o1 o15"
    assert outputs(load(position(weak, strong, rules, Colour.WHITE)))[0] > 400
    assert outputs(load(position(weak, strong, rules, Colour.BLACK)))[0] < -200
    board = load(position("c3 m13", "g8 h8 i8", rules))
    search, cells = Search(board, TranspositionTable(4), 0, False), board.legal_cells()
    logits = dict(zip(map(point_of, cells), search.policy_logits(cells), strict=True))
    assert logits[at("k9")] == logits[at("a14")] == min(logits.values())
    assert max(logits, key=logits.get) in points("f8 j8")
    assert logits[at("f8")] > logits[at("d4")] + 32


def pattern(line, colour=0):
    view = sum(".xo|".index(sign) << 2 * place for place, sign in enumerate(line.replace("*", "")))
    return patterns.pattern_table()[colour * patterns.VIEWS + view]


def test_a_pattern_has_the_stones_up_to_a_block_and_is_the_same_in_a_mirror():
    assert pattern("..x.*.x..") != pattern("...x*x...")
    assert pattern("..x.*xo..") == pattern("xxox*.x..") == pattern("|||x*.x..")
    assert pattern("..x.*xo..") == pattern("..o.*ox..", colour=1) != pattern("..x.*x...")
    assert set(patterns.pattern_table()) == set(range(patterns.COUNT))


@pytest.mark.parametrize(("in_a_row", "is_used"), [(5, True), (4, False)])
def test_the_patterns_count_only_in_five_in_a_row(in_a_row, is_used):
    board = load(played("e5 f6 e6", Rules(9, 9, in_a_row)))
    learned = weights.weights(Rule.FREESTYLE, Colour.WHITE)
    without = learned._replace(pattern_embedding=array("h", [0]) * len(learned.pattern_embedding))
    assert (outputs(board, Network(board, board.turn, without)) != outputs(board)) == is_used


@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_weights_overflow_no_sum_on_the_largest_board(sign):
    """A sum that overflowed would change its sign, or raise an error in the uncompiled engine."""
    values = {name: 127 * sign for name in weights.shapes() if name.endswith("embedding")}
    values |= {"hidden": 2047 * sign, "hidden_bias": 0, "second_bias": 0, "value_bias": 0}
    largest = {
        name: array("h", [values.get(name, 2047)]) * math.prod(shape)
        for name, shape in weights.shapes().items()
    }
    rules = Rules(22, 22)
    stones = [point for point in rules.points() if (point.column + 2 * point.row) % 7 == 0]
    board = load(Game(rules, stones))
    score, _ = outputs(board, Network(board, board.turn, Weights(**largest)))
    assert score == 10_000


def test_weights_round_trip_and_fit_their_share_of_the_download():
    files = [path.read_bytes() for path in sorted(weights.folder.glob("*.bin"))]
    assert len(files) == 5
    assert all(Weights.from_bytes(data).to_bytes() == data for data in files)
    assert len(gzip.compress(b"".join(files))) < 2_000_000


def test_weights_of_another_version_or_cut_short_are_refused():
    data = weights.weights(Rule.FREESTYLE, Colour.BLACK).to_bytes()
    with pytest.raises(ValueError, match="do not begin with"):
        Weights.from_bytes(data.replace(b"weights 4", b"weights 3"))
    with pytest.raises(ValueError, match="wrong length"):
        Weights.from_bytes(data[:-2])


def test_a_network_agrees_with_a_new_one_after_any_walk_through_the_tree():
    """The walk meets positions again by other orders of moves, and undoes long lines at once."""
    random = Random(1)
    board = load(Game(Rules(9, 9)))
    networks, cells = [network_for(board, mover) for mover in (0, 1)], []
    for _ in range(60):
        kept = random.choice([0, len(cells) // 2, max(0, len(cells) - 3)])
        undone, cells = cells[kept:], cells[:kept]
        for cell in reversed(undone):
            board.undo(cell)
        if random.random() < 0.5:
            added = undone[2:] + undone[:2] if len(undone) % 2 == 0 else undone[::-1]
        else:
            free = board.legal_cells()
            added = random.sample(free, random.randrange(len(free)))
        for cell in added:
            board.play(cell)
        cells += added
        assert outputs(board, networks[board.turn]) == outputs(board)
