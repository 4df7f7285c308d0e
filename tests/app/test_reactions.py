"""What the animals say."""

from random import Random

import pytest

from inarow.app.documents.game import GameDocument
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Point, Rules
from inarow.game.contest import Contest
from inarow.game.threats import blocked_by, threats_on_board
from inarow.messages.opponent import Opponent
from inarow.screens.play import voices
from inarow.screens.play.reactions import Reaction, reaction


def against_fox(game):
    return GameDocument("id", Contest(Game(game.rules)).extend(game.moves), Opponent.LEVEL_4)


@pytest.mark.parametrize(
    ("rules", "moves", "expected"),
    [
        (GOMOKU, "", Reaction.GREETS),
        (GOMOKU, "h8 a1 i8 a3 j8 k8", Reaction.BLOCKED),
        (GOMOKU, "h8 g8 i8 a3 j8 a5 k8 l8", Reaction.BLOCKED),
        (GOMOKU, "a1 h8 a3 i8 a5 j8 k8 o1", Reaction.WAS_BLOCKED),
        (GOMOKU, "h8 a1 i8 a3 j9 a5 j10 a7 j8", Reaction.WAS_FORKED),
        (TIC_TAC_TOE, "a1 b1 b2 c3 a2 a3 c2", Reaction.LOST_TO_FORK),
        (TIC_TAC_TOE, "a1 b1 a2 b2 a3", Reaction.LOST),
        (TIC_TAC_TOE, "a1 c1 b2 c2 a2 c3", Reaction.WON),
        (TIC_TAC_TOE, "b2 a1 a3 c1 b1 b3 a2 c2 c3", Reaction.DREW),
    ],
)
def test_an_animal_reacts_to_what_has_happened(rules, moves, expected):
    assert reaction(against_fox(Game(rules).extend(map(Point.parse, moves.split())))) is expected


@pytest.mark.parametrize("moves", ["h8 a1 i8 a3 j8 a5", "a1 h8 a3 i8 a5 j8"])
def test_an_animal_is_silent_about_a_three_that_still_stands(moves):
    game = Game(GOMOKU).extend(map(Point.parse, moves.split()))
    assert threats_on_board(game)
    assert reaction(against_fox(game)) is Reaction.NONE


def test_an_animal_claims_a_block_only_where_the_player_had_a_threat():
    random, claims = Random(0), 0
    for _ in range(30):
        game = Game(Rules(6, 6, 4))
        while not game.outcome:
            before, game = game, game.play(random.choice(game.legal_points()))
            document = against_fox(game)
            if reaction(document) is Reaction.BLOCKED:
                claims += 1
                fours = [
                    t for t in threats_on_board(before) if t.has_four and t.colour is game.turn
                ]
                assert any(game.last_move in four.answers for four in fours)
    assert claims


def test_no_two_animals_share_a_line():
    computers = [opponent for opponent in Opponent if opponent.is_computer]
    occasions = set(Reaction) - {Reaction.NONE}
    lines = [voices.line(opponent, each) for opponent in computers for each in occasions]
    assert len(set(lines)) == len(lines)


def test_an_animal_does_not_say_again_what_it_has_just_said():
    moves = "h8 g8 i8 a3 j8 a5 k8 l8 h9 o1 h10 h11"
    game = Game(GOMOKU).extend(map(Point.parse, moves.split()))
    assert reaction(against_fox(game.rewind(8))) is Reaction.BLOCKED
    assert blocked_by(game.rewind(11), game.last_move)
    assert reaction(against_fox(game)) is Reaction.NONE
