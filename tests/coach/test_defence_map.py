import pytest

from inarow.coach import defences
from inarow.coach.judge import Judge
from inarow.engine.budget import finish
from inarow.game.symmetry import equivalent_points
from inarow.messages.results import Defences, ProvenResult, Verdict
from inarow.screens.analysis.engine.words import defences_text
from tests.support import RENJU, at, played


@pytest.fixture(autouse=True)
def _short_map(monkeypatch):
    monkeypatch.setattr(defences, "_NODES_A_CORE", 200_000)
    monkeypatch.setattr(defences, "_MOST_FAILED_PROOFS", 1)


def mapped(game):
    return finish(defences.find_defences(Judge(), game, lambda _: None))


def test_a_finished_map_marks_wins_that_need_more_than_a_quick_look():
    game, judge = played("i7 g5 g4 i9 i3 f6 f3 k7 j9 j3 h4", RENJU), Judge()
    found = mapped(game)
    for point in (at("j8"), at("h8")):
        assert not finish(judge.find_win(game, judge.look.quick, point))
        assert found.proven[point].result is ProvenResult.WIN


def test_symmetric_moves_are_mapped_alike():
    game = played("h8 h9 h7", RENJU)
    found = mapped(game)
    by_point = {**found.chances, **{point: each.result for point, each in found.proven.items()}}
    for point in game.legal_points():
        assert len({by_point[each] for each in equivalent_points(game, point)}) == 1


def test_moves_that_look_lost_are_not_said_to_be_liked():
    found = Defences({at("a1"): Verdict(ProvenResult.LOSS)}, {at("h9"): 0.03})
    assert defences_text(played("h8"), found, is_finished=True, is_stopped=False).startswith(
        "A red dot is proven to lose. The game looks lost to me."
    )


def test_a_map_gives_no_verdict_before_it_has_looked_at_every_move():
    found = Defences({}, {at("a15"): 0.03})
    assert "lost" not in defences_text(played("h8"), found, is_finished=False, is_stopped=False)


def test_a_maps_first_look_is_at_the_likeliest_moves():
    game, looks = played("h8 h9 j10 i8 i7 g8 j7 i10 f7 h7", RENJU), []
    work = defences.find_defences(Judge(), game, looks.append)
    while not any(look.chances for look in looks):
        next(work)
    assert at("j6") in {*looks[-1].chances, *looks[-1].proven}
