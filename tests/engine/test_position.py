import pytest
from hypothesis import given

from inarow.engine.board import Position
from inarow.engine.cells import COLOURS, cell_of, point_of
from inarow.engine.threats import FIVE
from inarow.game import PASS, Colour
from inarow.game.runs import winning_runs
from tests.support import RENJU, RENJU_CASES, VARIANTS, at, games, load, position, reference


def everything(board, rules):
    cells = [cell_of(point) for point in rules.points()]
    shapes = [board.shape(c, cell, way) for cell in cells for c in (0, 1) for way in range(4)]
    return shapes, board.hash, board.turn, board.free


@given(games())
def test_playing_and_undoing_agree_with_loading_afresh(game):
    board = load(game.rewind(0))
    empty = everything(board, game.rules)
    for move in game.moves:
        board.pass_turn() if move is PASS else board.play(cell_of(move))
    backwards = dict(reversed(game.stones.items()))
    assert everything(board, game.rules) == everything(
        Position(game.rules, backwards, game.turn), game.rules
    )
    for move in reversed(game.moves):
        board.pass_turn() if move is PASS else board.undo(cell_of(move))
    assert everything(board, game.rules) == empty
    assert not board.five(0)
    assert not board.five(1)


@given(games(VARIANTS))
def test_fives_and_legal_moves_agree_with_the_referee(game):
    game = game.rewind(len(game.moves) - 1) if game.outcome else game
    board = load(game)
    assert [point_of(cell) for cell in board.legal_cells()] == game.legal_points()
    free = [point for point in game.rules.points() if point not in game.stones]
    for index, colour in enumerate(COLOURS):
        fives = {p for p in free if winning_runs(game.rules, game.stones, p, colour)}
        assert {p for p in free if board.threat(index, cell_of(p)) == FIVE} == fives
        assert point_of(board.five(index)) in fives if fives else not board.five(index)


@pytest.mark.parametrize(("black", "white", "kind"), RENJU_CASES)
def test_known_fouls(black, white, kind):
    assert load(position(black, white, RENJU)).is_foul(0, cell_of(at("h8"))) == bool(kind)


def test_fouls_match_every_reference_position():
    for row in reference("renju-forbidden"):
        board = load(position(row["black"], row["white"], RENJU, Colour.BLACK))
        fouls = {str(point) for point in RENJU.points() if board.is_foul(0, cell_of(point))}
        fives = {str(point) for point in RENJU.points() if board.threat(0, cell_of(point)) == FIVE}
        assert (fouls, fives) == (set(row["forbidden"]), set(row["fives"])), row["id"]
