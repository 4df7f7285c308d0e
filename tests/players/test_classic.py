from collections import Counter

import pytest

from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game
from inarow.players.classic import classic_move
from tests.support import RENJU, SMALL_BOARDS, at, played, position, reference, tic_tac_toe


def test_tic_tac_toe_matches_every_reference_position():
    cells = list(TIC_TAC_TOE.points())
    for row in (row for row in reference("tictactoe") if not row["over"]):
        assert classic_move(tic_tac_toe(row["board"])) == cells[row["classic"]], row


def test_as_o_it_loses_12_of_its_489_games():
    def results(game):
        if game.outcome:
            return Counter([game.outcome.winner])
        moves = game.legal_points() if game.turn is Colour.BLACK else [classic_move(game)]
        return sum((results(game.play(move)) for move in moves), Counter())

    totals = results(Game(TIC_TAC_TOE))
    assert (totals[Colour.BLACK], totals.total()) == (12, 489)


def test_gomoku_matches_every_reference_move():
    for row in reference("classic-gomoku"):
        assert classic_move(played(row["moves"])) == at(row["move"]), row


def test_it_opens_in_the_centre():
    assert classic_move(Game(GOMOKU)) == at("h8")


def test_where_its_choice_is_a_foul_it_plays_nearest_the_centre():
    stones = ("b5 c5 d5 e2 e3 e4", "a5 e1")
    assert classic_move(position(*stones)) == at("e5")
    assert classic_move(position(*stones, RENJU)) == at("h8")


@pytest.mark.parametrize("rules", SMALL_BOARDS)
def test_it_plays_a_whole_game_without_a_foul(rules):
    game = Game(rules)
    while not game.outcome:
        game = game.play(classic_move(game))
    assert not game.outcome.foul
