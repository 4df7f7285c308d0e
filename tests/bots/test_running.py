import json
import random
import zlib
from base64 import b32encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from inarow.bots import protocol
from inarow.bots.protocol import MAX_OUTPUT, BotFault, FaultKind
from inarow.bots.runner import Runner
from inarow.bots.source import MAX_BYTES, make_bot_link, read_source, unpack_source
from inarow.game import PASS, TIC_TAC_TOE, Colour, Rule, Rules
from inarow.records.links.link import LinkError, LinkFault, parse_link
from tests.support import RENJU, at, played, position

CENTRE_TAKEN = played("b2", TIC_TAC_TOE)


def ask(source, game=CENTRE_TAKEN, unaided=False):
    runner = Runner(set_alarm=lambda _: None)
    loaded = protocol.read_answer(runner.answer(protocol.load_request(source, unaided=unaided)))
    if loaded.fault:
        return loaded
    return protocol.read_answer(runner.answer(protocol.move_request([game], 60)), [game])


def returning(value):
    return f"from inarow.api import Point\ndef move(game):\n    return {value}\n"


@pytest.mark.parametrize("value", ["Point(2, 0)", "'c1'", "' C1 '", "Point(2.0, 0)"])
def test_a_move_is_a_point_or_its_name(value):
    assert ask(returning(value)).games == (CENTRE_TAKEN.play(at("c1")),)


@pytest.mark.parametrize(
    ("value", "kind", "text"),
    [
        ("None", FaultKind.NO_MOVE, ""),
        ("'b2'", FaultKind.TAKEN, "b2"),
        ("'d4'", FaultKind.NOT_A_MOVE, "'d4'"),
        ("'centre'", FaultKind.NOT_A_MOVE, "'centre'"),
        ("'pass'", FaultKind.NOT_A_MOVE, "'pass'"),
        ("4", FaultKind.NOT_A_MOVE, "4"),
        ("(0, 0)", FaultKind.NOT_A_MOVE, "(0, 0)"),
        ("game.play('a1')", FaultKind.NOT_A_MOVE, "<Game>"),
        ("Point(-1, 0)", FaultKind.NOT_A_MOVE, "Point(column=-1, row=0)"),
        ("game.stones.clear() or 'b2'", FaultKind.TAKEN, "b2"),
    ],
)
def test_anything_else_is_a_fault(value, kind, text):
    answer = ask(returning(value))
    assert (answer.games, answer.fault) == ((), BotFault(kind, text))


@pytest.mark.parametrize(
    ("call", "kind"), [("input('Move? ')", FaultKind.INPUT), ("exit()", FaultKind.EXIT)]
)
def test_input_and_exit_are_faults_of_their_own(call, kind):
    assert ask(returning(call)).fault == BotFault(kind, lines=(3,))


def test_a_bot_can_try_a_move_by_its_name():
    assert ask(returning("game.play('c1').last_move")).games == (CENTRE_TAKEN.play(at("c1")),)


def test_a_bot_may_pass_where_a_person_may():
    assert ask(returning("'pass'"), played("h8 h9 h10", RENJU)).games[0].last_move is PASS


def test_the_bot_sees_the_whole_game():
    game = position("h8", "a1 a2", Rules(20, 9, 5, Rule.CARO), Colour.WHITE).play(at("c3"))
    (sent,) = json.loads(protocol.move_request([game], 1))["games"]
    assert protocol.read_game(sent) == game


def test_an_error_names_only_the_bots_own_lines():
    source = "import random\ndef pick():\n    return random.choice([])\ndef move(game):\n    pick()"
    fault = ask(source).fault
    assert (fault.kind, fault.lines) == (FaultKind.ERROR, (5, 3))
    assert fault.text.startswith("IndexError")


@pytest.mark.parametrize(
    ("source", "text", "line"),
    [
        ("x = 1\ndef move(game)\n    pass", "SyntaxError: expected ':'", 2),
        ("def move(game):\n    return move(game)", "RecursionError", 2),
        ("def move(game):\n    game.play('centre')", "ValueError", 2),
        ("def move(game):\n    game.play(game.moves[0])", "IllegalMoveError: b2 is already", 2),
    ],
)
def test_each_kind_of_error_has_its_message_and_its_line(source, text, line):
    fault = ask(source).fault
    assert text in fault.text
    assert fault.lines == (line,)


@pytest.mark.parametrize(
    "line",
    [
        "from inarow.api import best_move; best_move(game, level=1)",
        "import inarow.api; inarow.api.find_win(game, seconds=0.01)",
        "from inarow import api; api.review(game)",
        "from inarow.solutions.step5_minimax import move",
        "from inarow.game.runs import winning_runs",
        "from inarow import players",
        "import importlib; importlib.import_module('inarow.players.classic')",
        "import pkgutil; pkgutil.get_data('inarow.solutions', 'step1_random.py')",
    ],
)
def test_the_engine_and_our_private_modules_are_withheld_only_from_an_unaided_bot(line):
    source = f"def move(game):\n    {line}\n    return 'a1'"
    fault = ask(source, unaided=True).fault
    assert (fault.kind, fault.lines) == (FaultKind.WITHHELD, (2,))
    assert ask(source).fault is None


def test_an_unaided_bot_has_the_rest_of_the_library():
    source = "from inarow.api import *\ndef move(game):\n    threats(read_game('h8 i9'))\n"
    assert ask(source + "    return lines_through(game, 'a1')[0][0]", unaided=True).fault is None


@pytest.mark.parametrize("name", ["Point", "lines_through", "parse_move", "show", "threats"])
def test_a_forgotten_import_is_answered_with_the_line_that_mends_it(name):
    source = f"def move(game): return {name} and 'a1'"
    line = ask(source).fault.text.split("'")[-2]
    assert ask(f"{line}\n{source}", unaided=True).fault is None


def test_code_with_no_move_function_is_told_so():
    assert ask("def play(game): pass").fault.kind is FaultKind.NO_FUNCTION


def test_a_bot_may_use_dataclasses_and_keep_a_main_block():
    source = (
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass Plan:\n    point: str\n"
        "def move(game): return Plan('a1').point\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    assert ask(source).games == (CENTRE_TAKEN.play(at("a1")),)


def test_only_the_end_of_a_flood_of_output_is_kept():
    answer = ask("def move(game):\n    for n in range(50_000): print(n)\n    return 'a1'")
    assert len(answer.output) == MAX_OUTPUT
    assert answer.output.endswith("49998\n49999\n")


JUNK = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(["a1", "b2", "error", "", "<b>"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.fixed_dictionaries(dict.fromkeys(("kind", "text", "lines"), inner))
    ),
    max_leaves=5,
)


@given(st.fixed_dictionaries({"moves": JUNK, "fault": JUNK, "output": st.just("") | JUNK}))
def test_any_reply_gives_a_legal_move_or_a_fault(reply):
    answer = protocol.read_answer(json.dumps(reply), [CENTRE_TAKEN])
    assert answer.games == (() if answer.fault else (CENTRE_TAKEN.play(at("a1")),))


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r")))
def test_a_link_holds_any_source_and_survives_a_chat_app(source):
    text = make_bot_link("Żółw <b>", source, RENJU)
    link = parse_link(text)
    assert (link.screen, link.bot_name, link.game.rules) == ("bots", "Żółw <b>", RENJU)
    assert unpack_source(link.code) == unpack_source(link.code.upper()) == source
    assert text[-1].isalnum()


def test_the_largest_bot_has_a_link_even_if_it_cannot_be_compressed():
    source = "".join(random.Random(0).choices([chr(n) for n in range(14, 128)], k=MAX_BYTES))
    assert unpack_source(parse_link(make_bot_link("a", source, RENJU)).code) == source


def test_a_link_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(LinkError) as refusal:
        unpack_source(b32encode(zlib.compress(b"#" * (MAX_BYTES + 1))).decode().rstrip("="))
    assert refusal.value.fault is LinkFault.BOT_TOO_BIG


def test_a_link_that_is_cut_anywhere_in_its_code_is_refused():
    text = make_bot_link("a", returning("'b2'"), TIC_TAC_TOE)
    for end in range(text.index("&rule"), len(text)):
        with pytest.raises(ValueError, match="CUT_SHORT"):
            unpack_source(parse_link(text[:end]).code)


@pytest.mark.parametrize(
    "file",
    [
        "# é\nx = 1\n".encode("utf-8-sig"),
        "# é\r\nx = 1\r\n".encode(),
        "# é\rx = 1\n".encode(),
        "# coding: cp1252\n# é\nx = 1\n".encode("cp1252"),
    ],
)
def test_a_file_is_read_as_python_reads_it(file):
    assert read_source(file).removeprefix("# coding: cp1252\n") == "# é\nx = 1\n"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_file_that_python_would_refuse_is_refused(encoding):
    assert read_source("x = 1\n\n# é".encode(encoding)) is None
