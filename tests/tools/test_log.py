"""Long runs resume, and never from the results of other code."""

import shutil
import subprocess

import pytest

from inarow.engine import weights
from tools import PACKAGE, log
from tools.log import Log
from tools.remeasure import Step, run_once


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "log.jsonl"


@pytest.fixture
def package(tmp_path, monkeypatch):
    for name in ("engine", "players", "coach"):
        ignored = shutil.ignore_patterns("*.so", "*.pyd", "*.c", "__pycache__")
        shutil.copytree(PACKAGE / name, tmp_path / name, ignore=ignored)
    monkeypatch.setattr(log, "PACKAGE", tmp_path)
    monkeypatch.setattr(log, "FORMULA", tmp_path / "coach" / "formula.py")
    monkeypatch.setattr(weights, "folder", tmp_path / "engine" / "learned")
    return tmp_path


def squares(path, seeds):
    """Return the results, and the seeds that had to be run for them."""
    ran = []

    def run(new):
        ran.extend(new)
        return (seed * seed for seed in new)

    return list(Log(path).results(seeds, run)), ran


def test_a_run_that_is_cut_within_a_line_resumes_and_can_resume_again(path):
    squares(path, range(3))
    path.write_bytes(path.read_bytes()[:-5])
    assert squares(path, range(4)) == ([0, 1, 4, 9], [2, 3])
    assert squares(path, range(5)) == ([0, 1, 4, 9, 16], [4])


def test_other_seeds_get_their_own_results(path):
    squares(path, range(2, 5))
    assert squares(path, range(4, 0, -1)) == ([16, 9, 4, 1], [1])


def test_results_are_kept_apart_by_their_settings(path):
    runs = [("a", 1), ("b", 2), ("a", 3)]
    assert [Log(path, setting).result("x", lambda n=n: n) for setting, n in runs] == [1, 2, 1]


def test_a_change_to_an_input_file_outdates_results(path, tmp_path):
    (source := tmp_path / "benchmark.py").write_bytes(b"PLAYOUTS = 20")
    Log(path, source).result("x", lambda: "old")
    source.write_bytes(b"PLAYOUTS = 40")
    assert Log(path, source).result("x", lambda: "new") == "new"


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ("engine/learned/renju-black.bin", "new"),
        ("engine/solving/solver.py", "new"),
        ("players/turn.py", "new"),
        ("coach/review.py", "new"),
        ("coach/formula.py", "old"),
    ],
)
def test_a_change_to_the_weights_or_the_code_outdates_results(path, package, changed, expected):
    Log(path).result("x", lambda: "old")
    (package / changed).write_bytes((package / changed).read_bytes() + b"\n")
    assert Log(path).result("x", lambda: "new") == expected


def test_a_step_runs_again_until_it_has_finished_and_then_keeps_its_report(tmp_path):
    step = Step(["json.tool", str(source := tmp_path / "input.json")])
    source.write_text("[", encoding="utf-8")
    with pytest.raises(subprocess.CalledProcessError):
        run_once(step, tmp_path)
    source.write_text("1", encoding="utf-8")
    assert run_once(step, tmp_path) == "1\n"
    source.unlink()
    assert run_once(step, tmp_path) == "1\n"


def test_a_step_runs_again_when_the_file_that_it_wrote_has_been_put_back(tmp_path):
    source, made = tmp_path / "input.json", tmp_path / "output.json"
    step = Step(["json.tool", str(source), str(made)], [made])
    made.write_text("0", encoding="utf-8")
    for given, expected in (("1", "1\n"), ("2", "1\n")):
        source.write_text(given, encoding="utf-8")
        run_once(step, tmp_path)
        assert made.read_text(encoding="utf-8") == expected
    made.write_text("0", encoding="utf-8")
    run_once(step, tmp_path)
    assert made.read_text(encoding="utf-8") == "2\n"
