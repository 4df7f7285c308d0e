"""The page ends a worker that is silent for four seconds, so no slice of any job may be long."""

import sys
from random import Random

import pytest

from inarow.coach import defences
from inarow.engine.budget import SLICE, Budget, finish
from inarow.engine.preparation import prepare
from inarow.engine.solving.zones import windows_of
from inarow.game import Colour, Game, Point, Rule, Rules
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages import requests
from inarow.messages.opponent import Opponent
from inarow.messages.wire import Answered, Ask
from inarow.worker.scheduler import Scheduler
from tests.support import RENJU, open_games, played, position

MOST_CALLS = 100_000
"""A slice of search takes longer than this many calls."""
MOST_NODES = 2 * SLICE  # A slice may hold the end of one search and the start of the next.

LARGEST = Rules(22, 22, rule=Rule.RENJU)


def chequered(rules, length):
    """A long game with no five: the colours alternate in pairs of columns."""
    points = list(rules.points())
    Random(1).shuffle(points)
    black, white = ([p for p in points if (p.column // 2 + p.row) % 2 == n] for n in (0, 1))
    return Game(rules, [move for pair in zip(black, white, strict=True) for move in pair][:length])


def forks_everywhere():
    """Black has pairs of stones all over the board."""
    corners = [Point(column, row) for column in range(1, 21, 5) for row in range(1, 21, 3)]
    black = [str(corner.step((1, 0), count)) for corner in corners for count in (0, 1)]
    return position(black, "", LARGEST, Colour.WHITE)


POSITIONS = {
    "all but a few moves lose": position(
        "h8 i8 j8 k9 k10", "f6 g8 g10 h5 i11", RENJU, Colour.WHITE
    ),
    "empty": Game(LARGEST),
    "symmetric": position("j11 k11 l11", "", Rules(21, 21), Colour.WHITE),
    "every move wins": position("j11 k11 l11 j13 k13", "a1", LARGEST),
    "crowded": next(open_games(LARGEST, 1, [110], seed=3)),
    "forks everywhere": forks_everywhere(),
    "half full": chequered(Rules(22, 22, rule=Rule.CARO), 240),
    "four in a row": played("k11 a1 l11", Rules(22, 22, 4)),
    "solvable": Game(Rules(4, 4, 4)),
}


class Meter:
    """Answers requests, and notes the most calls and the most nodes in one slice."""

    def __init__(self, monkeypatch):
        self.calls = self.nodes = 0
        self._calls = self._nodes = 0
        count = Budget._count

        def count_nodes(budget, nodes):
            self._nodes += nodes
            return count(budget, nodes)

        monkeypatch.setattr(Budget, "_count", count_nodes)

    def answer(self, request, most_nodes=10**9):
        """Return the answer, or None if it needs more than `most_nodes`."""
        replies, is_working, last = [], True, self._nodes + most_nodes
        scheduler = Scheduler(replies.append)
        scheduler.receive(Ask(1, request, seed=0))
        while is_working and self._nodes < last:
            calls, nodes = self._calls, self._nodes
            sys.setprofile(self._on_event)
            try:
                is_working = scheduler.work()
            finally:
                sys.setprofile(None)
            self.calls = max(self.calls, self._calls - calls)
            self.nodes = max(self.nodes, self._nodes - nodes)
        assert self.calls < MOST_CALLS, type(request)
        assert self.nodes < MOST_NODES, type(request)
        return replies[-1].answer if isinstance(replies[-1], Answered) else None

    def _on_event(self, _frame, event, _argument):
        self._calls += event in ("call", "c_call")


@pytest.fixture
def meter(monkeypatch):
    return Meter(monkeypatch)


def with_tables(game):
    """The tables are built once, so which test would pay for them depends on the order."""
    finish(prepare(game.rules))
    windows_of(game.rules)
    return game


@pytest.mark.parametrize("name", POSITIONS)
def test_questions_about_a_position_are_answered_in_short_slices(meter, name):
    game = with_tables(POSITIONS[name])
    opponents = (Opponent.CLASSIC, Opponent.LEVEL_1, Opponent.LEVEL_7, Opponent.LEVEL_8)
    for request in (
        requests.FindThreats(game),
        requests.FindHint(game),
        requests.FindWin(game),
        requests.JudgeMove(game, game.legal_points()[0]),
        requests.FindChoices(game, 5),
        requests.FindLevelMove(game),
        requests.WeighDraw(game),
        *(requests.FindMove(Contest(game), o, 3600) for o in opponents if o.plays(game.rules)),
    ):
        meter.answer(request, most_nodes=2 * SLICE)


@pytest.mark.parametrize("name", POSITIONS)
def test_a_defence_map_is_made_in_short_slices(meter, monkeypatch, name):
    monkeypatch.setattr(defences, "_NODES_A_CORE", 2 * SLICE)
    meter.answer(requests.FindDefences(with_tables(POSITIONS[name])), most_nodes=15 * SLICE)


@pytest.mark.parametrize(
    "game",
    [POSITIONS["crowded"], pytest.param(chequered(LARGEST, 470), marks=pytest.mark.slow)],
    ids=["crowded", "nearly full"],
)
def test_a_long_game_is_reviewed_in_short_slices_and_again_from_its_evidence(meter, game):
    review = meter.answer(requests.ReviewGame(with_tables(game)))
    again = meter.answer(requests.ReviewGame(game, evidence=review.evidence))
    assert again.moments == review.moments


@pytest.mark.parametrize("opening", [Opening.SWAP2, Opening.TARAGUCHI, Opening.SOOSORV])
def test_each_step_of_an_opening_is_taken_in_short_slices(meter, opening):
    contest = Contest(with_tables(Game(RENJU)), opening)
    while len(contest.game.moves) < 6:
        contest = contest.do(meter.answer(requests.FindMove(contest, Opponent.LEVEL_7, 1)))
