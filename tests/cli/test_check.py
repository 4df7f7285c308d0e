import json

import pytest

from inarow.bots.path import PathStep
from inarow.cli.main import main


@pytest.fixture
def failure(tmp_path, capsys):
    def check(source, step):
        if source is not None:
            (tmp_path / "bot.py").write_text(source, encoding="utf-8")
        with pytest.raises(SystemExit, match="1"):
            main(["check", str(tmp_path / "bot.py"), f"--step={step}", "--json"])
        out, err = capsys.readouterr()
        assert json.loads(out)["passed"] is False
        return json.loads(out), err

    return check


@pytest.mark.parametrize("step", [PathStep.WIN, PathStep.MINIMAX])
def test_a_solution_passes(step, tmp_path, capsys):
    (path := tmp_path / "bot.py").write_text(step.solution(), encoding="utf-8")
    main(["check", str(path), f"--step={step.number}", "--json"])
    assert json.loads(capsys.readouterr().out)["passed"] is True


def test_a_wrong_move_comes_with_its_game_and_the_right_ones(failure):
    result, _ = failure("def move(game): return game.legal_points()[0]", 4)
    assert (result["moves"], result["right"]) == (["a3"], ["b2"])


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (None, "No such file"),
        ("def move(game)", "SyntaxError"),
        ("from inarow.solutions.step5_minimax import move", "inarow.solutions cannot be used"),
        ("from inarow.api import best_move as move", "best_move() cannot be used"),
    ],
)
def test_a_bot_that_cannot_run_still_gets_its_json(failure, source, reason):
    assert reason in failure(source, 5)[0]["reason"]


def test_a_bots_control_characters_do_not_reach_the_terminal(failure):
    result, err = failure(
        "def move(game):\n    print('a\\x1b[2J\\tb')\n    raise OSError('\x07')", 1
    )
    assert (err, "\x07" in result["reason"]) == ("a[2J\tb\n", False)
