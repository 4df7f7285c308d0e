from random import Random

import pytest

from inarow.engine.parameters import Parameters
from tools.arena.spsa import PERTURBATIONS, play_pair, tune
from tools.log import Log

OWN = {name: getattr(Parameters(), name) for name in PERTURBATIONS}


def test_every_parameter_is_tuned():
    assert set(PERTURBATIONS) == {name for name in dir(Parameters()) if not name.startswith("_")}


def test_a_parameter_that_matters_goes_to_its_best_value_and_the_others_stay_near(tmp_path):
    best = OWN["gap_base"] + 2 * PERTURBATIONS["gap_base"]

    def nearer_wins(first, second, _):
        return float(abs(first["gap_base"] - best) < abs(second["gap_base"] - best))

    tuned = tune(nearer_wins, 600, Log(tmp_path / "log.jsonl"))
    assert tuned["gap_base"] == pytest.approx(best, abs=3)
    others = set(OWN) - {"gap_base"}
    assert all(abs(tuned[name] - OWN[name]) < PERTURBATIONS[name] for name in others)


def test_a_run_that_resumes_ends_as_an_unbroken_one_does(tmp_path):
    def toss(first, second, random):
        return float(random.random() < first["gap_base"] / 2 / second["gap_base"])

    whole = tune(toss, 50, Log(path := tmp_path / "log.jsonl"))
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert tune(toss, 50, Log(path)) == whole != OWN


def test_a_search_that_tries_only_one_move_loses_most_pairs():
    crippled = OWN | dict.fromkeys(("moves_base", "moves_by_depth", "moves_by_square"), 0)
    crippled["reduction_at_root"] = 1000
    assert sum(play_pair(1000, OWN, crippled, Random(seed)) for seed in range(10)) > 6
