import json
import os
import subprocess

import pytest

from inarow.cli.main import main
from inarow.game import Colour
from tests.support import played
from tools.environment import BIN

WON = "f8 a1 g8 a15 h6 o1 h7 o15"


def test_solve_gives_a_line_that_wins(capsys):
    main(["solve", f"https://example.org/inarow/#moves={WON.replace(' ', '')}", "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert answer["proven"] is True
    assert played(WON.split() + answer["line"]).outcome.winner is Colour.BLACK


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("#size=3&moves=a1b1a2c2", "X has a forced win: a3\n"),
        ("#size=3&moves=b2a1", "I found no forced win for X. There may still be one.\n"),
        ("#size=3&moves=a1b1a2b2a3", "The game is already over.\n"),
    ],
)
def test_solve_says_what_it_found(link, text, capsys):
    main(["solve", link])
    assert capsys.readouterr().out == text


def test_a_bad_link_gets_one_line():
    with pytest.raises(SystemExit, match=r"^inarow: Move 2, h8, is already taken\.$"):
        main(["solve", "#moves=h8h8"])


def test_the_signature_is_the_same_interpreted_and_native():
    def bench(**environment):
        command = [BIN / "inarow", "bench", "--json", "--depth", "7"]
        return json.loads(subprocess.check_output(command, env=os.environ | environment))

    native, interpreted = bench(), bench(INAROW_INTERPRETED="1")
    assert (native["compiled"], interpreted["compiled"]) == (True, False)
    assert native["signature"] == interpreted["signature"] > 5_000


def test_review_prints_the_same_moments_as_text_and_as_json(capsys):
    main(["review", "#size=3&moves=a1b2c3a3c1b1c2"])
    text = capsys.readouterr().out
    main(["review", "#size=3&moves=a1b2c3a3c1b1c2", "--json"])
    facts = json.loads(capsys.readouterr().out)
    (moment,) = facts["moments"]
    assert text.endswith(moment["text"] + "\n")
    assert (moment["number"], moment["kind"], moment["idea"]) == (4, "fork_allowed", "fork_point")
    assert [move["after"] for move in facts["moves"]][2:5] == ["draw", "loss", "win"]


def test_review_takes_the_opponents_level_from_a_link_and_names_the_move_to_find(capsys):
    def reviewed(more):
        main(["review", f"#rule=standard{more}&moves=h8g6i7f5f6e6j6e8g9f10k5", "--json"])
        return json.loads(capsys.readouterr().out)

    weak, strong = reviewed("&vs=1&you=white"), reviewed("&vs=7&you=white")
    lesson = weak["advice"]["white"]["to_learn"]
    assert (lesson["number"], lesson["instead"] in ("g9", "k5")) == (8, True)
    assert weak["moves"][7]["grade"] == "blunder"
    assert strong["advice"]["white"]["to_learn"]["number"] < 8


def test_convert_writes_each_format_and_the_other_commands_take_a_file(tmp_path, capsys):
    source = tmp_path / "game.txt"
    source.write_text("1. F8 A1 2. G8 pass 3. H8 A3", encoding="utf-8")
    for kind in ("sgf", "psq", "link", "moves"):
        main(["convert", str(source), "--to", kind])
        source.write_text(capsys.readouterr().out, encoding="utf-8")
    assert source.read_text(encoding="utf-8") == "f8 a1 g8 pass h8 a3\n"
    main(["solve", str(source), "--size", "15"])
    said = capsys.readouterr()
    assert said.out.startswith("Black has a forced win")
    assert "I assumed Freestyle 15×15" in said.err


def test_a_faulty_game_is_converted_only_when_that_is_asked_for(capsys):
    with pytest.raises(SystemExit, match=r"Move 3, h8, is already taken\. With --partial"):
        main(["convert", "h8i9h8", "--to", "moves"])
    main(["convert", "h8i9h8", "--to", "moves", "--partial"])
    assert capsys.readouterr().out == "h8 i9\n"
    with pytest.raises(SystemExit, match=r"^inarow: missing\.sgf: No such file"):
        main(["review", "missing.sgf"])


def test_export_does_not_write_over_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(SystemExit, match="holds another site"):
        main(["export", str(tmp_path)])
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["mine"]


@pytest.fixture
def convert(tmp_path, capsysbinary):
    def run(data, *options):
        (tmp_path / "game").write_bytes(data)
        main(["convert", str(tmp_path / "game"), *options])
        said = capsysbinary.readouterr()
        return said.out, said.err.decode()

    return run


def test_a_study_goes_to_renlib_and_back_and_what_is_left_out_is_told(convert):
    nodes = ";B[hh]C[花月]LB[aa:x][ig:A]\n(;W[ig])\n(;W[hg]))\n"
    library, said = convert(
        f"(;RU[renju]PB[Ann]{nodes}".encode(), "--to", "lib", "--lib-encoding", "gbk"
    )
    assert "cannot hold: names." in said
    sgf, said = convert(library, "--to", "sgf", "--encoding", "gbk")
    assert sgf.decode().endswith(nodes)


def test_one_bad_game_is_named_and_the_others_are_converted(convert):
    data = b"(;B[hh])(;SZ[99];B[hh])(;B[aa])"
    sgf, said = convert(data, "--to", "sgf")
    assert (sgf.count(b"(;GM"), "Game 2: “99×99”" in said) == (2, True)
    moves, said = convert(data, "--to", "moves")
    assert (moves, "Game 1 of 3" in said, "Game 2: " in said) == (b"h8\n", True, True)
    with pytest.raises(SystemExit, match="Game 2: "):
        convert(data, "--to", "moves", "--game", "2", "--partial")


def test_no_control_character_reaches_the_terminal(convert):
    sgf, said = convert("(;EV[\x1b[2J]PB[\a];B[hh]C[a\x1b[31m\x9b\rb])".encode(), "--to", "sgf")
    assert (sgf.decode() + said).replace("\n", "").isprintable()
    for source in ("#size=%1B[31m", "\x1b[31m.sgf"):
        with pytest.raises(SystemExit) as end:
            main(["convert", source, "--to", "sgf"])
        assert str(end.value).isprintable()
