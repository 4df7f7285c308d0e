"""A learner at a puzzle."""

from inarow.coach.judge import LONG_LOOK, Judge
from inarow.engine.budget import finish


def play(tab, moves):
    for move in moves.split():
        tab.click(move)
        tab.wait()


def solve(tab):
    play(tab, str(tab.state.own.known_move))
    while not tab.state.own.solved:
        assert not tab.state.own.tried, tab.status
        win = finish(Judge().find_win(tab.scene.game, LONG_LOOK.solver))
        play(tab, str(win.line[0]))
