import json
import subprocess

import pytest

from inarow.bots.path import PathStep
from inarow.cli.main import main
from tools.environment import BIN


@pytest.fixture
def bot(tmp_path):
    def write(source, name="bot.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return str(tmp_path / name)

    return write


@pytest.fixture
def match(capsys):
    def play(*arguments):
        main(["match", *arguments, "--json"])
        out, err = capsys.readouterr()
        return json.loads(out), err

    return play


def test_colours_alternate_and_the_results_are_the_first_sides(bot, match):
    first_free = bot("def move(game):\n    print('hello')\n    return game.legal_points()[0]")
    result, err = match(
        bot(PathStep.MINIMAX.solution(), "a.py"), first_free, "--size=3", "--games=3"
    )
    assert (result["wins"], result["draws"], result["losses"]) == (3, 0, 0)
    assert [game["colour"] for game in result["games"]] == ["black", "white", "black"]
    assert "hello" in err


def test_three_sides_play_a_round_robin(bot, match):
    best, first = bot(PathStep.MINIMAX.solution(), "a.py"), "return game.legal_points()[0]"
    plain = bot(f"def move(game): {first}", "b.py")
    endless = bot(f"def move(game):\n    while game.moves: pass\n    {first}", "c.py")
    cheat = bot("from inarow.api import best_move as move", "d.py")
    broken = bot("def move(", "e.py")
    sides = endless, plain, broken, best, plain, cheat
    result, err = match(*sides, "--size=3", "--games=2", "--seconds=1")
    points = {each["name"]: each["points"] for each in result["standings"]}
    assert points == {best: 10, plain: 7, f"{plain} (2)": 7, cheat: 4, endless: 0, broken: 0}
    assert (result["standings"][0]["name"], len(result["games"])) == (best, 30)
    assert err.count("endless loop") == err.count("SyntaxError") == 1


def test_two_sides_have_standings_too(match):
    result, _ = match("8", "8", "--size=3", "--games=1")
    assert [each["points"] for each in result["standings"]] == [0.5, 0.5]


def test_a_level_or_classic_can_be_either_side(capsys):
    main(["match", "Classic", "8", "--size", "3", "--games", "1"])
    assert capsys.readouterr().out.startswith("Classic – 8: Won 0, ")


def test_the_gomoku_solution_plays_whole_games_of_renju(bot, match):
    result, err = match(bot(PathStep.WINDOWS.solution()), "classic", "--rule=renju", "--games=2")
    assert ([game["forfeit"] for game in result["games"]], err) == ([False, False], "")


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        (
            "while True: pass",
            "more than 0.5 s. Is there an endless loop, or too large a search?\nLine 3: while True",
        ),
        ("sum(range(10**15))", "more than 0.5 s"),
        ("import os; os._exit(1)", "crashed"),
        ("input()", "nobody is there to type"),
        ("return 'z9'", "'z9', which is not a point"),
    ],
)
def test_a_fault_loses_only_that_game(line, sentence, bot, match):
    source = f"def move(game):\n    if not game.moves:\n        {line}\n"
    source += "    return game.legal_points()[0]"
    result, err = match(bot(source), "classic", "--size=3", "--games=2", "--seconds=0.5")
    assert [game["forfeit"] for game in result["games"]] == [True, False]
    assert result["games"][0]["winner"] == "white"
    assert sentence in err


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ("missing.py 1", "missing.py: No such file"),
        ("9 1", "“9” is not a .py file"),
        ("classic 1 --size 4", "Classic only plays"),
        ("1 1 --size 3 --rule renju", "only played five in a row"),
    ],
)
def test_a_match_that_cannot_be_played_gets_a_sentence(arguments, sentence):
    with pytest.raises(SystemExit, match=sentence):
        main(["match", *arguments.split()])


def test_a_file_that_does_not_load_ends_the_match_with_its_line(bot):
    with pytest.raises(SystemExit, match=r"(?s)SyntaxError.*Line 1: def move\(game\)$"):
        main(["match", "1", bot("def move(game)\n    pass")])


def test_a_bot_tells_a_manager_its_own_name(tmp_path):
    (path := tmp_path / "Deep Nought.py").write_text("def move(game): pass", encoding="utf-8")
    command = [BIN / "pbrain-inarow", "--bot", path]
    said = subprocess.check_output(command, input="ABOUT\nEND\n", encoding="utf-8")
    assert said == 'name="Deep Nought"\n'


def test_a_bot_plays_under_a_gomocup_manager_and_sees_every_move(bot):
    source = (
        "def move(game):\n    print(*game.moves)\n    return ['a15', 'b15'][len(game.moves) // 2]"
    )
    script = "START 15\nTURN 7,7\nTURN 8,8\nTURN 9,9\nEND\n"
    command = [BIN / "pbrain-inarow", "--bot", bot(source)]
    *said, last = subprocess.check_output(command, input=script, encoding="utf-8").splitlines()
    assert said[:5] == ["OK", "MESSAGE h8", "0,0", "MESSAGE h8 a15 i7", "1,0"]
    assert last.startswith("ERROR")
    assert "IndexError" in last
