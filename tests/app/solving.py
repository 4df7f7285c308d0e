"""A learner at a puzzle."""

from dataclasses import replace

from inarow.app.documents.progress import OwnMistake
from inarow.coach.judge import LONG_LOOK, Judge
from inarow.engine.budget import finish
from inarow.game import Point
from inarow.records.links.puzzle_book import book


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


def with_mistakes(state, count):
    """Make this many mistakes due, each at the same time. They are positions from the book."""
    puzzles = [each for each in book() if each.rules.is_five_in_a_row][:count]
    corner = Point(0, 0)
    mistakes = {
        each.id: OwnMistake(each.link, None, corner, each.solution, 0, 0, state.today, 0)
        for each in puzzles
    }
    return state.with_profile(progress=replace(state.profile.progress, mistakes=mistakes))
