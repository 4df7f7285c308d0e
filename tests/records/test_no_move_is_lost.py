"""The moves that a writer puts in a file come out, or a fault is named."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inarow.game import GOMOKU
from inarow.game.tree import Tree
from inarow.messages.record import Record, RecordError
from inarow.records.reading import read
from inarow.records.writing import Format, as_file
from tests.support import games

LINES = games([GOMOKU], passes=0).map(lambda game: tuple(game.moves)).filter(bool)
NAMES = {
    "utf-8": "Łukasz 小明",
    "utf-16": "Łukasz 小明",
    "cp1250": "Jiří Żółć",
    "cp1251": "Пётр",
    "cp1252": "Zoltán László",
    "gbk": "陈小明",
    "big5": "許功",
    "shift_jis": "能表",
    "cp949": "김민수",
}


def ours(wanted):
    return lambda line, name: as_file(Record(GOMOKU, Tree.of(line), names=(name, name)), wanted)


def as_text(wanted):
    return lambda line, name: ours(wanted)(line, name).decode().strip()


def spaced(line):
    return " ".join(map(str, line))


def in_pairs(line):
    return " ".join(f"{n // 2 + 1}. {spaced(line[n : n + 2])}" for n in range(0, len(line), 2))


def undeclared_sgf(line, name):
    return as_text(Format.SGF)(line, name).replace("CA[UTF-8]", "")


def titled(line, name):
    return f"Black: {name} Smith\n{in_pairs(line)}"


def playok(line, name):
    return f'[Black "{name}"]\n\n{in_pairs(line)} 1-0'


def rif(line, name):
    return f"<game><move>{spaced(line)}</move><info>{name}</info></game>"


def c5(line, name):
    moves = (f";{'BW'[n % 2]}({str(m)[0].upper()},{m.row + 1})" for n, m in enumerate(line))
    return f"{{[C5][{name}][{name}][][][]{''.join(moves)}}}"


def yixin(line, _):
    return "\n".join(["15", "15", str(len(line)), *(f"{14 - m.row} {m.column}" for m in line)])


def renju_portal(line, _):
    return "https://example.org/?mvs=" + "".join(f"{m.column:x}{14 - m.row:x}" for m in line)


def renju_note(line, _):
    return f"https://example.org/#g:{spaced(line).replace(' ', '').upper()}"


def pos(line, _):
    return bytes([len(line), *(15 * (14 - move.row) + move.column for move in line)])


TEXT_WRITERS = {
    **{wanted.value: as_text(wanted) for wanted in (Format.SGF, Format.PSQ, Format.LINK)},
    **{
        writer.__name__: writer
        for writer in (undeclared_sgf, titled, playok, rif, c5, yixin, renju_portal, renju_note)
    },
}


def text_of(writer, lines, name, between="\n"):
    text = between.join(TEXT_WRITERS[writer](line, name) for line in lines)
    return f"<database><games>{text}</games></database>" if writer == "rif" else text


def lines_of(reading):
    return [record.tree.main_line() for record in reading.records]


def gives_or_names_a_fault(data, lines):
    try:
        reading = read(data)
    except RecordError:
        return True
    return bool(reading.faulty) or lines_of(reading) == lines


@pytest.mark.parametrize("writer", TEXT_WRITERS)
@settings(max_examples=30)
@given(st.lists(LINES, min_size=1, max_size=3), st.sampled_from(["\n", "\r\n\r\n"]))
def test_every_game_of_a_text_comes_out(writer, lines, between):
    reading = read(text_of(writer, lines, "Ann", between).encode())
    assert (lines_of(reading), reading.faulty) == (lines, ())


@pytest.mark.parametrize("writer", [ours(Format.LIB), ours(Format.MOVES), pos])
@given(LINES)
def test_the_game_of_a_file_that_holds_only_one_comes_out(writer, line):
    reading = read(writer(line, ""))
    assert (lines_of(reading), reading.faulty) == ([line], ())


@pytest.mark.parametrize("writer", ["undeclared_sgf", "titled", "playok", "rif", "c5"])
@settings(max_examples=30)
@given(st.lists(LINES, min_size=1, max_size=2), st.sampled_from(list(NAMES)))
def test_no_encoding_costs_a_move_in_silence(writer, lines, encoding):
    text = text_of(writer, lines, NAMES[encoding])
    assert gives_or_names_a_fault(text.encode(encoding), lines)


@pytest.mark.parametrize("writer", [ours(Format.SGF), ours(Format.LIB)])
@given(LINES, st.data())
def test_a_tree_that_is_cut_short_says_so(writer, line, data):
    whole = writer(line, "Ann")
    assert gives_or_names_a_fault(whole[: data.draw(st.integers(0, len(whole)))], [line])


@given(LINES, LINES, st.data())
def test_an_sgf_game_that_is_cut_short_does_not_swallow_the_next(line, next_line, data):
    one, other = (ours(Format.SGF)(each, "Ann").strip() for each in (line, next_line))
    cut = data.draw(st.integers(len("(;GM["), len(one) - 1))
    reading = read(one[:cut] + b"\n" + other)
    assert (lines_of(reading)[1:], reading.faulty) == ([next_line], (0,))
