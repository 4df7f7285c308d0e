"""The command that makes the atlas, and the benchmark that checks it."""

import pytest

from inarow.game import Point
from inarow.game.named_openings import NamedOpening
from inarow.screens.analysis.atlas.book import RENJU, STANDARD, Fifths
from tests.support import at, played
from tools.atlas import swap2
from tools.atlas.renju import LONG_LOOK, Searches
from tools.atlas.swap2 import shape
from tools.benchmarks.atlas import compare
from tools.benchmarks.other_engine import Opinion
from tools.log import Log

NODES = 1_000
SOSEI, CHOSEI = NamedOpening(is_direct=True, number=3), NamedOpening(is_direct=False, number=1)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "atlas.jsonl"


def count_lines(path):
    return len(path.read_text(encoding="utf-8").splitlines())


def test_a_run_that_was_stopped_within_a_line_resumes_to_the_same_result(path):
    whole = Searches(Log(path), NODES).fourths(SOSEI)
    text = path.read_text(encoding="utf-8")
    path.write_text(text[: len(text) // 2], encoding="utf-8")
    assert Searches(Log(path), NODES).fourths(SOSEI) == whole
    assert path.read_text(encoding="utf-8") == text


def test_two_openings_share_the_search_of_a_position_that_both_reach(path):
    searches = Searches(Log(path), NODES)
    first, second = searches.fourths(SOSEI), searches.fourths(CHOSEI)
    shared = {shape(game) for game in first} & {shape(game) for game in second}
    assert count_lines(path) == len(first) + len(second) - len(shared) < len(first) + len(second)


def test_whites_best_move_in_a_level_opening_ends_up_with_a_long_look(path):
    searches = Searches(Log(path), NODES)
    while searches.lengthen(CHOSEI):
        pass
    best, *_, worst = searches.fourths(CHOSEI).values()
    assert (best.nodes, worst.nodes) == (LONG_LOOK * NODES, NODES)


def test_a_shape_is_the_same_when_shifted_or_turned_but_not_with_other_colours():
    one = shape(played("h8 h9 j10", STANDARD))
    assert one == shape(played("c3 d3 e1", STANDARD)) == shape(played("j10 h9 h8", STANDARD))
    assert one != shape(played("h9 h8 j10", STANDARD))


def test_the_benchmark_counts_a_twin_as_among_the_ten_and_no_score_as_no_agreement():
    game, fifths = played("h8 h9 i9 i8", RENJU), Fifths({at("g7"): 70}, NODES)
    agreeing = compare(game, fifths, Opinion(at("j10"), 5))
    assert (agreeing["same_side"], agreeing["among_ten"]) == (1, 1)
    for score in (0, -5):
        differing = compare(game, fifths, Opinion(Point(0, 0), score))
        assert (differing["same_side"], differing["among_ten"]) == (0, 0)


def test_the_search_for_level_starts_gives_up_if_there_are_too_few(path, monkeypatch):
    monkeypatch.setattr(swap2, "_MOST_PROPOSALS", 5)
    with pytest.raises(SystemExit, match="more nodes"):
        swap2.make_study(Log(path), NODES)
