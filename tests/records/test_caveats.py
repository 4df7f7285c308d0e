"""Nothing in a file is passed over, or guessed at, in silence."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inarow.game import Colour, Point, Rule
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.messages.record import Caveat, Record, RecordDoubt, RecordError, RecordFault, Winner
from inarow.records.caveats import joined
from inarow.records.formats.renlib import HEADER
from inarow.records.losses import Loss, losses
from inarow.records.reading import read
from inarow.records.writing import Format, as_file, write
from inarow.words import caveats as words
from tests.support import points


def lines(reading):
    return [write(record, Format.MOVES) for record in reading.records]


def caveats(reading):
    found = [*reading.caveats, *(each for record in reading.records for each in record.caveats)]
    return {each.doubt: each.quotes for each in found}


@pytest.mark.parametrize(
    ("text", "games", "doubt", "quotes"),
    [
        ("h8 (centre)\ni9", ["h8 i9"], RecordDoubt.COMMENT, ["centre"]),
        ("1. h8\n2. i9\n3. l8 wins", ["h8 i9 l8"], RecordDoubt.COMMENT, ["wins"]),
        ("h8\ni9\nl8 wins", ["h8 i9 l8"], RecordDoubt.MOVE_AND_COMMENT, ["l8 wins"]),
        ("h8 i9 (i8 j9) j10", ["h8 i9 j10"], RecordDoubt.VARIATION, ["(i8 j9)"]),
        ("D4\nh8 h9 i9", ["h8 h9 i9"], RecordDoubt.COMMENT, ["D4"]),
        ("h8i9j10\ng7f6e5", ["h8 i9 j10", "g7 f6 e5"], RecordDoubt.GAME_A_LINE, []),
        (
            "Game 1: h8 i9 j10\nGame 2: g7 f6 e5",
            ["h8 i9 j10", "g7 f6 e5"],
            RecordDoubt.GAME_A_LINE,
            [],
        ),
        ("h8 i9 j10\ng7 f6 e5", ["h8 i9 j10 g7 f6 e5"], RecordDoubt.ONE_GAME, []),
        ("h8 i9 j10 swap g7", ["h8 i9 j10 g7"], RecordDoubt.SWAPS, []),
        ('[A "b"] h8 + h9 h6', ["h8 h9 h6"], RecordDoubt.SWAPS, []),
        ('[Site "Cup"] 1. h8 i9 1-0 2. j10', ["h8 i9"], RecordDoubt.SKIPPED, ["Site"]),
        ("(;PC[Cup];B[hh]TE[1])", ["h8"], RecordDoubt.SKIPPED, ["PC[Cup]", "TE[1]"]),
        ("(;B[hh]);W[ii])", ["h8"], RecordDoubt.SKIPPED, [";W[ii])"]),
        ("(;RE[Void]DT[5/4/24];B[hh])", ["h8"], RecordDoubt.SKIPPED, ["Void", "5/4/24"]),
        (f"(;PB[{'n' * 25}];B[hh])", ["h8"], RecordDoubt.LONG_NAME, ["n" * 25]),
        ("(;B[hh](;W[hh])(;B[aa])(;W[ii]))", ["h8 i7"], RecordDoubt.MORE_FAULTS, []),
        ("(;B[hh]C[\x1b[31m])", ["h8"], RecordDoubt.CONTROL_CHARACTERS, []),
        ("Piskvorky 15x15\n8,8,0\n-1\n3,3,0", ["h8"], RecordDoubt.SKIPPED, ["3,3,0"]),
        ("15\n15\n1\n7 7\n6 8", ["h8"], RecordDoubt.SKIPPED, ["6 8"]),
        ('<game alt="51"><move>h8</move></game>', ["h8"], RecordDoubt.OFFERS, ["51"]),
        ("https://example.org/?size=20&m=h8,i9", ["h8 i9"], RecordDoubt.SKIPPED, ["size=20"]),
    ],
)
def test_what_is_skipped_or_assumed_is_told(text, games, doubt, quotes):
    reading = read(text.encode())
    assert (lines(reading), caveats(reading)[doubt]) == (games, tuple(quotes))


@pytest.mark.parametrize(
    "text",
    ["h8 i9\nh8 h9", "1. h8 i9\n\n1. h8 h9", "h8 i9 1-0 h8 h9 0-1", "#moves=h8i9\n#moves=h8h9"],
)
def test_a_second_game_in_a_text_is_a_game_of_its_own(text):
    assert lines(read(text.encode())) == ["h8 i9", "h8 h9"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"(;RE[B+R];B[hh](;W[ig])(;W[hg];B[hh];W[aa])(;W[gg]))", "h8, is already taken"),
        (b"(;RE[B+R];B[hh](;W[ig])(;W[hg];W[aa])(;W[gg]))", "the same colour"),
        (b"(;RE[B+R];B[hh](;W[ig])(;W[hg];B[?];W[aa])(;W[gg]))", "is not a point"),
        (b"(;RE[B+R];B[hh](;W[ig])(;W[hg];AB[aa];B[bb])(;W[gg]))", "Stones are added"),
        (b"h8 i9 (h9 z9 a1) (g9) 1-0", "z9, is off the board"),
        (HEADER + bytes.fromhex("7800 69c0 6880 7800 0140 6740"), "h8, is already taken"),
    ],
)
def test_a_fault_in_a_variation_costs_only_the_rest_of_that_variation(data, cause):
    (record,) = read(data).records
    assert (record.problem, record.tree) == (None, read(b"h8 i9 (h9) (g9)").records[0].tree)
    assert record.ending or data.startswith(HEADER)
    told = words.caveat(record.caveats[0], record)
    assert "h8 h9: " in told
    assert cause in told


def test_faulty_variations_are_counted_and_the_first_few_are_named():
    (record,) = read(b"(;B[hh](;W[ig])" + b"(;W[hh])" * 427 + b")").records
    (caveat,) = record.caveats
    assert (caveat.fault_count, len(caveat.faults)) == (427, 5)
    assert joined([record.caveats, ()]) == record.caveats


def test_a_file_that_is_cut_short_in_a_variation_is_faulty():
    (record,) = read(b"(;B[hh](;W[ig])(;W[hg];B[a").records
    assert record.problem.fault is RecordFault.CUT_SHORT


def test_a_long_list_that_was_wrapped_is_one_game():
    names = [f"{column}{row}" for row in (1, 3, 5, 7) for column in "acegikmo"]
    text = "".join(names[:20]) + "\n" + "".join(names[20:])
    assert lines(read(text.encode())) == [" ".join(names)]


def test_a_list_keeps_its_size_rule_result_variations_and_comments():
    (record,) = read(b"Renju 19x19\n1. h8 {first} i9 (1... i8 2. j9) 2. j10 0-1").records
    assert (record.rules.rule, record.rules.width, record.winner) == (Rule.RENJU, 19, Winner.WHITE)
    assert (record.size_assumed, record.rule_assumed) == (False, False)
    assert write(record, Format.SGF).endswith(";B[hl]C[first]\n(;W[ik];B[jj])\n(;W[il];B[jk]))")


PIECES = ["point"] * 8 + [
    " ",
    " ",
    "\n",
    "\n",
    *"()[]{}:.-,#",
    "1.",
    "2.",
    "7",
    "1-0",
    "Black",
    "wins",
    "胜",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from(["", '[A "?"] ']))
def test_every_point_in_a_text_is_played_or_kept_or_told(pieces, tags):
    unused = iter(["h8", "d4", *(f"{column}12" for column in "abcdefghijkl")])
    text = " ".join(next(unused) if piece == "point" else piece for piece in pieces)
    try:
        reading = read((tags + text).encode())
    except RecordError:
        return
    shown = [quote for each in reading.caveats for quote in each.quotes]
    for record in reading.records:
        shown += map(str, [*record.tree.moves(), *record.start.stones()])
        shown += record.tree.comments.values()
    missing = [name for name in re.findall("[a-l][0-9]+", text) if name not in " ".join(shown)]
    assert not missing or reading.faulty


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[4];B[hh])(;GM[4]SZ[99];B[hh](;W[aa]))(;GM[4];B[aa])",
        "(;B[hh])(;AB[hh]AW[hh])(;B[aa])",
        "(;B[hh])(;B[hh] ?? ;W[ii])(;B[aa])",
        "(;GM[4];B[hh])(;GM[4];B[hh];W[ii]\n(;GM[4];B[aa])",
        "(;GM[4];B[hh])(;GM[4];B[hh];W[i\n(;GM[4];B[aa])",
        "<games><game><move>h8</move></game><game>&</game><game><move>a15</move></game></games>",
        '[A "b"] h8 [GameType "1,99"] h8 [A "b"] a15',
        "Piskvorky 15x15\n8,8,0\nPiskvorky 99x99\n1,1,0\nPiskvorky 15x15\n1,1,0",
        "1. h8\n1. h8 h8\n1. a15",
    ],
)
def test_one_bad_game_leaves_the_others_whole(text):
    reading = read(text.encode())
    assert (lines(reading)[::2], reading.faulty) == (["h8", "a15"], (1,))
    assert words.other_faults(reading, 0)[0].startswith("Game 2: ")


@pytest.mark.parametrize(
    "text",
    [
        "5┌┬┬┬┐\n4├┼●┼┤\n3├○●┼┤\n2├┼┼┼┤\n1└┴┴┴┘\n ABCDE",
        "  a b c d e\n. . . . .\n. . X . .\n. O X . .\n. . . . .\n. . . . .",
        "Size: 5\nBlack: c3 c4\nWhite: b3",
    ],
)
def test_a_position_can_be_drawn_or_listed(text):
    reading = read(text.encode())
    (record,) = reading.records
    assert (record.start.black, record.start.white) == (set(points("c3 c4")), set(points("b3")))
    assert (record.rules.width, record.start.turn) == (5, Colour.WHITE)
    assert list(caveats(reading)) == [RecordDoubt.TURN]


@pytest.mark.parametrize(
    ("facts", "rule", "winner"),
    [
        ("RU[4]RE[B+Draw]", Rule.RENJU, Winner.NEITHER),
        ("RU[1]RE[0-1]", Rule.STANDARD, Winner.WHITE),
        ("RU[9]RE[Black+Resign]", Rule.CARO, Winner.BLACK),
    ],
)
def test_sgf_has_its_rule_and_result_in_several_spellings(facts, rule, winner):
    (record,) = read(f"(;{facts};B[hh])".encode()).records
    assert (record.rules.rule, record.winner, record.rule_assumed) == (rule, winner, False)


def test_a_librarys_labels_and_marks_belong_to_the_position_before_their_move():
    nodes = b"\x78\x00" + b"\x69\xc3\0\1A\0" + b"\x68\x51\0\1bc\0\0"
    (record,) = read(HEADER + nodes).records
    i9, h9 = points("i9 h9")
    assert (write(record, Format.MOVES), len(record.tree)) == ("h8 h9", 2)
    assert record.tree.annotations == {
        1: (
            Annotation(h9, AnnotationShape.CROSS),
            Annotation(h9, AnnotationShape.LABEL, "bc"),
            Annotation(i9, AnnotationShape.LABEL, "A"),
        )
    }


def test_a_library_from_before_there_was_a_header_is_read():
    nodes = b"".join(
        bytes([0x78 - 16 * row - column, 0]) for row in range(4) for column in (0, 2, 4)
    )
    assert len(read(nodes + b"\x01\x40").records[0].tree) == 13


def test_each_comment_of_a_library_has_its_own_encoding_unless_one_is_chosen():
    texts = {1: "唯一", 2: "Чёрные выигрывают"}
    data = (
        HEADER
        + b"\x78\x08"
        + texts[1].encode("gbk")
        + b"\0\0\x69\x48"
        + texts[2].encode("cp1251")
        + b"\0"
    )
    reading = read(data)
    assert reading.records[0].tree.comments == texts
    assert (reading.sample, caveats(reading)) == (
        " ".join(texts.values()),
        {RecordDoubt.ENCODING: ("GBK", "Windows-1251")},
    )
    assert RecordDoubt.UNDECODABLE in caveats(read(data, encoding="utf-8"))


def test_an_encoding_can_be_declared_or_chosen():
    comment = "Białe źle"
    declared, bare = (
        f"(;{each};B[hh]C[{comment}])".encode("cp1250") for each in ("CA[windows-1250]", "")
    )
    for reading in (read(declared), read(bare, encoding="cp1250")):
        assert reading.records[0].tree.comments == {1: comment}


def test_an_encoding_is_told_by_text_that_comes_late_in_a_large_file():
    data = f"(;C[{'plain text ' * 30_000}];B[hh]C[黑棋必胜])".encode()
    assert read(data).records[0].tree.comments[1] == "黑棋必胜"


def test_a_doubtful_encoding_is_told_with_a_sample_of_the_letters_that_it_affects():
    data = f"(;C[{'plain text ' * 30_000}];B[hh]C[黑棋必胜])".encode("gbk")
    detected = read(data)
    assert RecordDoubt.ENCODING in caveats(detected)
    assert detected.records[0].tree.comments[1] in detected.sample
    assert read(data, encoding="gb18030").records[0].tree.comments[1] == "黑棋必胜"


def test_the_sample_begins_at_a_word():
    assert read("(;GM[4]CA[UTF-8]SZ[15]PB[김민수];B[hh])".encode()).sample.startswith("CA[UTF-8]")
    assert read("The championship final: Żak - Bąk\nh8".encode()).sample.startswith("championship")


@pytest.mark.parametrize("doubt", RecordDoubt)
def test_every_doubt_is_a_sentence(doubt):
    assert words.caveat(Caveat(doubt, ("a",), has_more=True), Record()).endswith(".")


RICH = "(;SZ[15]RU[caro]PB[Ann]DT[2024]RE[W+R]TR[aa];B[hh]C[胜](;W[tt])(;W[ii]))"
FACTS = [Loss.RULE, Loss.NAMES, Loss.DATE, Loss.RESULT]
NOTES = [Loss.VARIATIONS, Loss.COMMENTS, Loss.ANNOTATIONS]


@pytest.mark.parametrize(
    ("wanted", "lost"),
    [
        (Format.SGF, []),
        (Format.LIB, [*FACTS, Loss.SHAPES, Loss.CODE_PAGE]),
        (Format.PSQ, [*FACTS, *NOTES, Loss.PASS]),
        (Format.MOVES, [*FACTS, *NOTES]),
        (Format.LINK, [Loss.DATE, *NOTES]),
    ],
)
def test_a_format_says_what_it_cannot_hold(wanted, lost):
    assert losses(read(RICH.encode()).records[0], wanted) == lost
    assert losses(read(b"h8 i9").records[0], wanted) == []


def test_exports_are_as_other_programs_expect_them():
    (record,) = read(b"h8 pass").records
    assert write(record, Format.SGF).endswith(";B[hh];W[tt])")
    assert write(record, Format.PSQ).startswith("Piskvorky 15x15, 0:0, 0\n")
    assert write(read(b"t1 pass").records[0], Format.SGF).endswith(";B[tt];W[])")
    (record,) = read("(;B[hh]C[胜\nb\nc]LB[ig:A][aa:B];W[ig])".encode()).records
    nodes = [b"\0\0", b"\x78\x08\xca\xa4\bb\r\nc\0", b"\x69\xc1\0\1A\0", b"\x01\x43\0\1B\0"]
    assert as_file(record, Format.LIB, "gbk") == HEADER + b"".join(nodes)
    assert losses(record, Format.LIB, "cp1252") == [Loss.LETTERS]
    assert record.tree.annotations[1][0] == Annotation(Point(0, 14), AnnotationShape.LABEL, "B")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("(;SZ[19];B[aa])", RecordFault.CANNOT_HOLD_BOARD),
        ("(;AB[aa])", RecordFault.CANNOT_HOLD_SET_UP),
    ],
)
def test_a_library_cannot_hold_another_board_or_set_up_stones(text, fault):
    with pytest.raises(RecordError, match=fault.name):
        as_file(read(text.encode()).records[0], Format.LIB)
