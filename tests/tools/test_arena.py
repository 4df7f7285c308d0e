import json
import shlex
import sys

import pytest

from inarow.game import Colour, Rule
from tests.support import played
from tools.arena import statistics
from tools.arena.__main__ import main
from tools.arena.match import Terms, openings, play_game
from tools.environment import BIN

BRAIN = shlex.quote(str(BIN / "pbrain-inarow"))


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "openings.jsonl"
    path.write_text(
        json.dumps({"rule": "freestyle", "size": 15, "moves": ["j11", "h8", "c4"]}),
        encoding="utf-8",
    )
    return path


def test_elo_and_its_interval():
    assert statistics.elo(0.5) == 0
    assert statistics.elo(0.75) == pytest.approx(190.8, abs=0.1)
    assert statistics.interval([0, 1] * 50) == pytest.approx((0.402, 0.598))


def test_sprt_decides_for_the_side_that_the_results_favour_but_not_from_a_few():
    assert statistics.log_likelihood_ratio([1, 0.5, 0.5] * 40, 0, 30) > statistics.SPRT_BOUND
    assert statistics.log_likelihood_ratio([0, 0.5, 0.5] * 40, 0, 30) < -statistics.SPRT_BOUND
    assert abs(statistics.log_likelihood_ratio([1, 1], 0, 30)) < 1


def test_few_openings_are_made_many_by_symmetry(book):
    games = openings(book, Rule.FREESTYLE)
    assert len({next(games) for _ in range(20)}) == 8


def test_a_match_is_played_with_both_colours_and_resumes(book, tmp_path, capsys):
    log = tmp_path / "match.jsonl"
    engines = [f"{BRAIN} --level 6 --seed 1", f"{BRAIN} --level 1 --seed 1"]
    main([*engines, "--openings", str(book), "--log", str(log), "--games", "2"])
    first_pair = log.read_text(encoding="utf-8")
    log.write_text(f'{first_pair}[{{"score": 1, "mov', encoding="utf-8")
    main([*engines, "--openings", str(book), "--log", str(log), "--games", "4"])
    assert "4 games: +4 =0 -0" in capsys.readouterr().out
    assert log.read_text(encoding="utf-8").startswith(first_pair)


def test_a_file_that_is_not_the_log_of_this_match_is_left_as_it_is(book):
    before = book.read_bytes()
    with pytest.raises(SystemExit, match="another match"):
        main([BRAIN, BRAIN, "--openings", str(book), "--log", str(book)])
    assert book.read_bytes() == before


def test_an_engine_that_dies_forfeits():
    terms = Terms((BRAIN, f"{shlex.quote(sys.executable)} -c pass"), (10, 10))
    result = play_game(terms, played("h8"), Colour.BLACK)
    assert (result.score, result.forfeit) == (1, "it has stopped")
