import re
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.cli import protocol_search
from inarow.cli.match_terms import MatchTerms
from inarow.cli.protocol import Brain
from inarow.engine.budget import Budget
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Rule
from tools.environment import BIN


def talk(script):
    said = []
    Brain(said.append, seed=0).converse(["INFO max_node 2000", *script.split(";")])
    return [line for line in said if not line.startswith("MESSAGE")]


def board(own, other, command="BOARD"):
    lines = [f"{point},1" for point in own.split()] + [f"{point},2" for point in other.split()]
    return ";".join([command, *lines, "DONE"])


def test_it_begins_in_the_centre_and_answers_each_turn():
    ok, first, second = talk("START 20;BEGIN;TURN 9,9")
    assert (ok, first) == ("OK", "10,9")
    assert re.fullmatch(r"\d+,\d+", second)
    assert second not in ("10,9", "9,9")


def test_x_runs_across_and_y_down_on_a_rectangle():
    assert talk(f"RECTSTART 20,6;{board('15,1 16,1 17,1 19,1', '0,0 1,0 2,0 3,0')}") == [
        "OK",
        "18,1",
    ]


def test_commands_come_in_any_case_and_end_at_end():
    assert talk("start 15\r;;  ;about;end;BEGIN") == ["OK", 'name="Inarow", version="0.1.0"']


def test_takeback_and_restart_free_the_points():
    assert talk("START 15;BEGIN;TAKEBACK 7,7;BEGIN;RESTART;BEGIN") == ["OK", "7,7"] * 3


@pytest.mark.parametrize("passing", ["TURN -1,-1", "BOARD;7,7,1;-1,-1,2;DONE"])
def test_a_pass_can_be_taken_back_once(passing):
    *_, first, second = talk(f"START 15;INFO rule 4;BEGIN;{passing};TAKEBACK -1,-1;TAKEBACK -1,-1")
    assert (first, second[:6]) == ("OK", "ERROR ")


def test_its_own_pass_can_be_taken_back():
    # The only free point would give Black an overline.
    stones = board("0,0 1,0 2,0 4,0 5,0 0,1 1,1 0,2 1,2", "2,1 3,1 4,1 5,1 2,2 3,2 4,2 5,2")
    script = f"RECTSTART 6,3;INFO rule 4;{stones};TAKEBACK -1,-1"
    assert talk(script) == ["OK", "-1,-1", "OK"]


@pytest.mark.parametrize(
    "bad",
    [
        "START", "START x", "START 4", "START 23", "RECTSTART 15", "TURN 7,7", "TURN 15,0",
        "TURN 1", "TURN a,b", "TURN ٣,٣", "TAKEBACK 0,0", "INFO timeout_turn soon",
        "BOARD;1,1,1;1,1,2;DONE", "BOARD;1,1,3;DONE", "BOARD;1,1;2,2,1;DONE", "BOARD;99,1,1;DONE",
        "START 15 23", "START 15 15 15", "TAKEBACK -1,-1", "YXNBEST 0", "YXSWAP2STEP2",
        "SWAP2BOARD;1,1;-1,-1;2,2;DONE",
    ],
)  # fmt: skip
def test_bad_input_gets_one_error_and_changes_nothing(bad):
    *_, error, taken_back = said = talk(f"START 15;BEGIN;{bad};TAKEBACK 7,7")
    assert (len(said), error[:6], taken_back) == (4, "ERROR ", "OK")


def test_a_move_before_start_is_an_error_and_other_commands_are_unknown():
    error, unknown = talk("BEGIN;INFO folder C:\\some where;INFO;DANCE")
    assert error.startswith("ERROR")
    assert unknown.startswith("UNKNOWN")


@given(
    st.lists(
        st.sampled_from(
            [
                "START 9",
                "BEGIN",
                "TURN",
                "BOARD",
                "DONE",
                "4,4,1",
                "TURN 3,3",
                "INFO rule 4",
                "RESTART",
                "YXSHOWFORBID",
                "TAKEBACK -1,-1",
                "YXNBEST 2",
                "YXHASHCLEAR",
            ]
        )
        | st.text()
    )
)
def test_no_input_kills_it(lines):
    said = []
    Brain(said.append).converse(["INFO max_node 50", *lines, "DONE", "ABOUT"])
    assert said[-1].startswith("name=") or "END" in [line.strip().upper() for line in lines]


@pytest.mark.parametrize(
    ("bits", "rule"),
    [(0, Rule.FREESTYLE), (1, Rule.STANDARD), (2, Rule.RENJU), (4, Rule.RENJU), (9, Rule.CARO)],
)
def test_rule_bits(bits, rule):
    assert MatchTerms(rule=bits).game_rule is rule


def test_the_rule_decides_whether_six_wins():
    stones = board("0,0 1,0 2,0 4,0 5,0", "7,7 8,7 9,7 10,7 14,14")
    assert talk(f"START 15;{stones}")[1] == "3,0"
    assert talk(f"START 15;INFO rule 1;{stones}")[1] in ("6,7", "11,7")


def test_under_rule_8_a_six_is_made_and_blocked_even_between_two_blocks():
    six, others = "1,0 2,0 3,0 5,0 6,0", "0,0 7,0 14,14 12,14 10,14"
    for stones in (board(six, others), board(others, six)):
        assert talk(f"START 15;INFO rule 8;{stones}")[1] == "4,0"
        assert talk(f"START 15;INFO rule 8;INFO rule 9;{stones}")[1] != "4,0"


@pytest.mark.parametrize("nodes", [1, 200, 2000])
def test_under_rule_8_a_six_is_not_blocked_from_its_far_end(nodes):
    for row in range(15):
        stones = board(f"3,{row}", " ".join(f"{x},{row}" for x in (4, 5, 6, 8, 9)))
        assert talk(f"START 15;INFO rule 8;INFO max_node {nodes};{stones}")[1] == f"7,{row}"


def test_under_rule_8_a_five_between_two_blocks_does_not_win():
    stones = board("1,0 2,0 3,0 5,0", "0,0 6,0 11,14 12,14 13,14 14,14")
    assert talk(f"START 15;INFO rule 8;{stones}")[1] == "10,14"


def test_forbidden_points_are_listed_without_a_move():
    stones = board("7,10 8,10 9,8 9,9", "0,0 2,0 4,0 6,0", "YXBOARD")
    assert talk(f"START 15;INFO rule 2;{stones};YXSHOWFORBID") == ["OK", "FORBID 0910."]


def test_in_renju_the_order_tells_the_colour_after_a_pass():
    # Black has one stone more than its turn suggests, and must not make six at 3,0.
    stones = "0,0,1;7,7,2;1,0,1;9,9,2;2,0,1;4,0,1;5,0,1;12,3,2;12,12,2;3,12,2;0,14,2"
    assert talk(f"START 15;INFO rule 4;BOARD;{stones};DONE")[1] != "3,0"


def test_a_move_takes_less_than_the_turn_and_a_share_of_the_time_left():
    assert 0.15 < MatchTerms(timeout_turn=200).limits().seconds < 0.2
    on_the_clock = MatchTerms(timeout_turn=30_000, time_left=1_500).limits()
    assert on_the_clock.soft_seconds < on_the_clock.seconds < 0.2
    assert MatchTerms(timeout_turn=200).limits().soft_seconds is None
    assert MatchTerms(timeout_turn=0).limits().seconds < 0.01
    assert MatchTerms(time_left=-5).limits().seconds < 0.01
    assert MatchTerms(timeout_turn=1_000, timeout_match=0, time_left=0).limits().seconds > 0.9


@pytest.mark.parametrize("start", ["START 15", "START 15 15", "RECTSTART 15,15", "RESTART"])
def test_a_start_keeps_a_new_time_left_and_forgets_the_last_games(monkeypatch, start):
    allowed = []

    def budget(limits):
        allowed.append(limits.seconds)
        return Budget(limits)

    monkeypatch.setattr(protocol_search, "Budget", budget)
    terms = "START 15;INFO timeout_turn 60000;INFO timeout_match 1000000"
    talk(f"{terms};INFO time_left 2000;{start};{start};BEGIN;{start};BEGIN")
    assert allowed[0] < 0.25
    assert allowed[1] > 50


@pytest.mark.parametrize(
    ("command", "tables"),
    [("START 15", 1), ("RESTART", 1), ("START 20", 2), ("INFO rule 1", 2), ("YXHASHCLEAR", 2)],
)
def test_the_table_is_kept_until_the_game_changes(monkeypatch, command, tables):
    built = []

    def table(bits):
        built.append(bits)
        return TranspositionTable(bits)

    monkeypatch.setattr(protocol_search, "TranspositionTable", table)
    talk(f"START 15;{command}")
    assert built.count(MatchTerms().table_bits) == tables


def test_the_table_fits_the_memory_allowed():
    for megabytes in (30, 64, 350):
        assert 16 << MatchTerms(max_memory=megabytes << 20).table_bits < (megabytes - 24) << 20


def test_the_command_flushes_each_line_and_stops_thinking_when_told():
    with subprocess.Popen(
        [BIN / "pbrain-inarow"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        process.stdin.write(b"\xff\xfe\r\nSTART 15\r\n")
        process.stdin.flush()
        assert process.stdout.readline().startswith(b"UNKNOWN")
        assert process.stdout.readline() == b"OK\n"
        script = b"INFO timeout_turn 3600000\r\nTURN 7,7\r\nYXSTOP\r\nEND\r\n"
        output, _ = process.communicate(script, timeout=120)
    assert re.fullmatch(rb"\d+,\d+", output.splitlines()[-1])
    assert process.returncode == 0


def test_end_stops_each_search_and_every_move_is_still_written():
    script = "START 15\nINFO timeout_turn 3600000\nTURN 7,7\nBOARD\n7,7,2\nDONE\nEND\n"
    done = subprocess.run(
        [BIN / "pbrain-inarow"],
        input=script,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=True,
    )
    assert len(re.findall(r"^\d+,\d+$", done.stdout, re.MULTILINE)) == 2


@pytest.mark.parametrize(
    ("command", "last"),
    [("SWAP2BOARD;DONE", r"\S+ \S+ \S+"), ("YXBOARD;7,7,2;DONE;YXNBEST 3", r"\d+,\d+")],
)
def test_a_stopped_opening_or_analysis_is_still_answered(command, last):
    said = []
    script = f"START 15;INFO timeout_turn 3600000;{command}"
    Brain(said.append, stop_wanted=lambda: True).converse(script.split(";"))
    assert re.fullmatch(last, said[-1])


def test_swap2board_proposes_three_stones_and_then_plays_black():
    _, proposal, taken, move = talk(
        "START 15;INFO timeout_turn 300;SWAP2BOARD;DONE;TURN 99,0;BEGIN"
    )
    assert len(set(proposal.split())) == 3
    assert taken.startswith("ERROR")
    assert move not in proposal.split()


@pytest.mark.parametrize(
    ("stones", "answer"),
    [
        ("7,7 0,0 8,7", "SWAP"),
        ("0,0 7,7 14,14", r"\d+,\d+"),
        ("7,7 0,0 8,7 14,14 7,8", "SWAP"),
        ("0,0 7,7 14,14 8,7 0,14", r"\d+,\d+"),
        ("7,7 8,8", "ERROR .*"),
        ("7,7 8,8 7,7", "ERROR .*"),
    ],
)
def test_swap2board_takes_the_better_colour(stones, answer):
    assert re.fullmatch(answer, talk(f"START 15;SWAP2BOARD;{stones.replace(' ', ';')};DONE")[1])
