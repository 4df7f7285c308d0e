from random import Random

import pytest

from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.solving.solver import solve
from inarow.game import PASS, Colour, Rule, Rules
from inarow.messages.proof import Proof
from tests.support import CARO, RENJU, at, open_games, position
from tools.proof_checker import FalseProofError, check_proof


def prove(game, nodes=20_000):
    return finish(solve(game, Budget(Limits(nodes=nodes)), table_bits=14))


def is_upheld(game, proof):
    try:
        return check_proof(game, proof) > 0
    except FalseProofError:
        return False


def wins_every_game(game, proof):
    """Play the proof out against every reply at every turn, with no reasoning at all."""
    attacker = game.turn
    if proof.move in game.stones:
        return False
    game = game.play(proof.move)
    if game.outcome or not proof.threat:
        return bool(game.outcome) and game.outcome.winner is attacker
    for reply in [*(p for p in game.rules.points() if p not in game.stones), PASS]:
        after = game.play(reply)
        if after.outcome and after.outcome.winner is not attacker:
            return False
        if not (after.outcome or wins_every_game(after, proof.replies.get(reply, proof.threat))):
            return False
    return True


def with_a_reply_left_out(proof, random):
    reply, replies = random.choice(sorted(proof.replies)), dict(proof.replies)
    if replies[reply].replies and random.random() < 0.5:
        replies[reply] = with_a_reply_left_out(replies[reply], random)
    else:
        del replies[reply]
    return Proof(proof.move, proof.threat, replies, proof.foul)


@pytest.mark.parametrize("rules", [Rules(5, 5, 4), *(Rules(7, 6, 5, rule) for rule in Rule)])
def test_the_checker_agrees_with_playing_out_every_reply(rules):
    random, verdicts = Random(1), []
    for game in open_games(rules, 150, range(rules.area // 4, rules.area * 2 // 3)):
        proof = prove(game, 2_000)
        if proof and proof.replies and 3 < proof.plies <= 7 and len(verdicts) < 12:
            free = [point for point in rules.points() if point not in game.stones]
            with_more = game.play(PASS).play(random.choice(free))
            cases = [(game, proof), (game, with_a_reply_left_out(proof, random))]
            for case in cases if with_more.outcome else [*cases, (with_more, proof)]:
                verdicts.append(is_upheld(*case))
                assert verdicts[-1] == wins_every_game(*case)
    assert True in verdicts
    assert False in verdicts


def test_a_proof_with_a_needed_defence_left_out_is_refused():
    game = position("f8 g8 h6 h7", "a1 a2")
    proof = prove(game)
    for missing in (proof.threat.move, proof.threat.threat.move):
        replies = {reply: rest for reply, rest in proof.replies.items() if reply != missing}
        assert not is_upheld(game, Proof(proof.move, proof.threat, replies))


def test_a_proof_that_ignores_counter_fours_or_fouls_is_refused():
    proof = prove(position("f8 g8 h6 h7", "a1 a2"))
    assert not is_upheld(position("f8 g8 h6 h7", "a1 a2 a3"), proof)
    assert not is_upheld(position("f8 g8 h6 h7", "a1 a2", RENJU), proof)
    assert not is_upheld(position("f8 g8"), Proof(at("h8")))


def test_a_caro_five_that_a_stone_left_out_could_close_is_refused():
    proof = Proof(at("h8"), Proof(at("i8")), {at("i8"): Proof(at("d8"))})
    assert is_upheld(position("e8 f8 g8", "a1", CARO), proof)
    assert not is_upheld(position("e8 f8 g8", "j8", CARO), proof)


def test_a_block_counts_as_a_foul_only_where_it_is_one():
    proof = Proof(at("g6"), Proof(at("g7")), foul=at("g7"))
    assert is_upheld(position("h8 f6 f7 h7 g2", "g5 g4 g3", RENJU, Colour.WHITE), proof)
    assert not is_upheld(position("h8 f7 h7 g2", "g5 g4 g3", RENJU, Colour.WHITE), proof)
