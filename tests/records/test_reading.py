import gzip
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inarow.game import GOMOKU, Colour, Rule, Rules
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.game.tree import Tree
from inarow.messages.record import Record, RecordError, RecordFault, Winner
from inarow.records.limits import MAX_BYTES, MAX_DEPTH, MAX_GAMES
from inarow.records.names import one_line, tidy_name
from inarow.records.reading import read, read_in_steps
from inarow.records.replay import main_game, settled
from inarow.records.writing import Format, as_file, write
from inarow.words.problems import cause
from tests.support import games, outside_files, played, points
from tools.benchmarks.large_files import library

GAME = "h8 i9 j11"
LIB = b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
TEXTS = [
    "h8i9j11",
    "H8, I9, J11",
    "h8-i9_j11.",
    "1. h8 2. i9 3. j11 1-0",
    "1.h8 i9\n2.j11",
    '["h8", "i9", "j11"]',
    "\uff48\uff18\u3000\uff29\uff19\uff0c\uff4a\uff11\uff11",
    "Club night, round 3\nAnn vs Bo\n\n1 h8\n2 i9\n3 j11\nBlack stands better",
    "Moves: h8 i9 j11",
    "Black: h8\nWhite: i9\nBlack: j11",
    "B H-8 W I-9 B J-11",
    "H 8, I 9, J 11",
    "1. h8 1... i9 2. j11",
    "Move 1: h8\nMove 2: i9\nMove 3: j11",
    "1\tBlack\th8\n2\tWhite\ti9\n3\tBlack\tj11",
    "move,player,point\n1,Ann,h8\n2,Bo,i9\n3,Ann,j11",
    "I1\nh8 i9 j11",
    "(I1) h8 i9 j11",
    "1. h8 (centre)\n2. i9 better than i8\n3. j11 wins",
    "h8 i9 (i8 j9 (j8)) j11",
    "15\n15\n3\n7 7\n6 8\n4 9",
    "{[C5][Ann][Bo][][2021-04-16 Oslo][Cup];B(H,8)MARK[1];W(I,9);B(J,11)}",
    '[Result "*"]\nR h8 + i9 - j11 {good} *',
    "(;GM[4]SZ[15]B[hh]W[ig]B[je])",
    "https://example.org/board?id=7&steps=h8_i9_j11",
    "https://www.playok.com/p/?g=gm.MS4gaDggaTkgMi4gajEx",
    "https://www.gomocalc.com/#/h8i9j11",
    "https://renjuportal.com/board?mvs=778694",
    "https://www.playok.com/p/?g=gm+h8i9j11#2",
    "Your turn! https://example.org/inarow/#v=1&sum=b355&moves=h8i9j11",
    '[Black "Ann"]\n[White "Bo"]\n[GameType "61,15"]\n\n1. h8 i9 2. j11 black 0-1',
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,5,7\nann.exe\nbo.exe\n-1\n1,Standard",
    "(;GM[4]SZ[15];B[hh];W[ig](;B[je])(;B[aa]))",
    "(;gm[1]5A[gg];b[HH];White[ig]C[see (;B[aa\\])];B[je];)junk",
    '<?xml version="1.0"?><database><game id="1"><move>h8 i9 j11</move></game></database>',
]
BINARIES = [LIB + b"\0\0\x78\x09\0\x01Hi\0\0A\0\x69\x80\x4a\x40\x01\x40", bytes([3, 112, 98, 69])]


def first(data, **options):
    return settled(read(data.encode() if isinstance(data, str) else data, **options).records[0])


def moves(record):
    return " ".join(map(str, record.tree.main_line()))


def test_every_reference_file_gives_the_result_in_its_index():
    for path, row in outside_files("records"):
        record = first(path.read_bytes())
        assert (moves(record).split(), record.rules.width) == (row["moves"], row["size"]), row
        assert bool(main_game(record).outcome) == bool(row["five_at"]), row
        assert not record.problem, row


@pytest.mark.parametrize("text", TEXTS)
def test_however_a_text_is_saved_it_gives_the_same_game(text):
    windows, old_mac = f"\n\n{text}\n".replace("\n", "\r\n"), text.replace("\n", "\r")
    for dressed in (text, windows, old_mac, f"My best game\n{text}"):
        unmarked = ("utf-16-le", "utf-16-be") if text.isascii() else ()
        for encoding in ("utf-8", "utf-8-sig", "utf-16", *unmarked):
            record = first(dressed.encode(encoding))
            assert (moves(record), record.problem) == (GAME, None), (dressed, encoding)


@pytest.mark.parametrize("data", BINARIES)
def test_renlib_files_are_told_by_their_content(data):
    assert (moves(first(data)), first(data).rules.rule) == (GAME, Rule.RENJU)


def test_a_list_that_is_as_long_as_a_pos_file_would_be_is_still_a_list():
    assert moves(first("\nh8 i9 j11\n")) == GAME


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("黑棋必胜", "gb2312"),
        ("唯一的防点", "gbk"),
        ("黒の勝ち、表", "shift_jis"),
        ("Чёрные выигрывают", "windows-1251"),
        ("Schwarz hätte gewonnen", "iso-8859-1"),
    ],
)
def test_comments_keep_their_letters(comment, encoding, declared):
    sgf = f"(;{f'CA[{encoding}]' * declared};B[hh]C[{comment}];W[ig])"
    assert first(sgf.encode(encoding)).tree.comments == {1: comment}
    assert first(sgf.encode()).tree.comments == {1: comment}
    text = comment.encode(encoding)
    assert first(LIB + b"\x78\x48" + text + b"\0\0").tree.comments == {1: comment}


def test_sgf_gives_set_up_stones_names_and_several_games():
    one, other = read(
        b"(;SZ[9]RU[Renju]AB[aa:ab]AW[ii]PB[Ann]RE[W+R]DT[2024-4-5];W[ee];B[])(;B[ss])"
    ).records
    assert (one.start.black, one.start.turn) == (set(points("a8 a9")), Colour.WHITE)
    assert (moves(one), one.names, one.date) == ("e5 pass", ("Ann", ""), "2024-04-05")
    assert (one.winner, one.size_assumed, one.rule_assumed) == (Winner.WHITE, False, False)
    assert (moves(other), other.rules.width, other.size_assumed) == ("s1", 19, True)


def test_playoks_names_follow_the_swap():
    record = first('[Black "Ann"] [White "Bo"] [Result "0-1"] 1. h8 i9 2. j11 black 3. a1 a2')
    assert (record.names, record.winner) == (("Bo", "Ann"), Winner.BLACK)


def test_rif_looks_up_its_players_and_rule():
    record = first(
        '<database><rules><rule id="7" name="Gomoku - Swap 2"/></rules><players>'
        '<player id="1" name="Ann" surname="&lt;b&gt;"/></players><games>'
        '<game rule="7" black="1" white="2" bresult="0.5"><move>h8</move></game></games></database>'
    )
    assert (record.names, record.rules.rule) == (("Ann <b>", ""), Rule.STANDARD)


def test_an_assumed_rule_gives_way_to_one_that_fits_and_a_chosen_one_does_not():
    (record,) = read(b"a1 a9 b1 b9 c1 c9 e1 e11 f1 f11 d1 h8").records
    assert (settled(record).rules.rule, settled(record).problem) == (Rule.STANDARD, None)
    chosen = settled(record, Rule.FREESTYLE)
    assert cause(chosen.problem) == "Move 12, h8, comes after the end of the game."
    assert len(chosen.tree) == 11


def test_a_game_that_goes_on_after_a_foul_is_cut_and_the_foul_is_named():
    (record,) = read(b"h8 a1 i8 a3 j9 a5 j10 a7 j8 g8").records
    assert cause(settled(record, Rule.RENJU).problem) == (
        "Move 10, g8, comes after the end of the game. Black made a double three, which is a foul."
    )


def test_another_size_counts_rows_from_its_own_top():
    assert moves(first("(;B[hh])", size=(19, 19))) == "h12"


@pytest.mark.parametrize(
    ("data", "kept", "message"),
    [
        ("h8 i9 h8 j11", "h8 i9", "Move 3, h8, is already taken."),
        ("h8 i9 jj j11", "h8 i9", "Move 3, “jj”, is not a point on the board."),
        ("h8 i9 j", "h8 i9", "Move 3, “j”, is not a point on the board."),
        ("h8 9 j11", "h8", "Where move 2 should be, there is the number 9."),
        ("1. h8 3. j11", "h8", "Where move 2 should be, there is the number 3."),
        ('[Site "x"] 1. h8 [i9 2. j11', "h8", "The record is damaged: “[i9 2. j11”."),
        ('[Site "x"] 1. h8 i9 3. j11', "h8 i9", "Where move 3 should be, there is the number 3."),
        (
            "1. h8 i9 2. j11 g7 5. f6",
            "h8 i9 j11 g7",
            "Where move 5 should be, there is the number 5.",
        ),
        ("h8 o j11", "h8", "Move 2, “o”, is not a point on the board."),
        ("h8 i9\njl0\ng7", "h8 i9", "Move 3, “jl0”, is not a point on the board."),
        ("h8 i9\nj 10\ng7", "h8 i9", "Move 3, “j”, is not a point on the board."),
        ("h8 i9\nBetter was j9 k10", "h8 i9", "Move 3, “Better was”, is not a point on the board."),
        ("Black: h8\nBlack: i9", "h8", "Move 2, Black, has the same colour as the move before."),
        ("15\n15\n2\n7 7", "h8", "The record is cut short at move 2."),
        ("{[C5][a][b];B(H,8);", "h8", "The record is cut short at move 2."),
        ("h8 z99", "h8", "Move 2, z99, is off the board."),
        ("(;B[hh];B[ig])", "h8", "Move 2, i9, has the same colour as the move before."),
        (
            "(;B[hh];AW[aa];W[ig])",
            "h8",
            "Stones are added or taken away in mid-game, before move 2.",
        ),
        ("(;B[hh](;W[hh];B[aa])(;W[ig]))", "h8 i9", "Move 2, h8, is already taken."),
        ("(;B[hh];W[i", "h8", "The record is cut short at move 2."),
        (
            "Piskvorky 15x15\n8,8,0\n9,x,0\n1,1,0",
            "h8",
            "Move 2, “9,x,0”, is not a point on the board.",
        ),
        (LIB + b"\x78\x00\x69", "h8", "The record is cut short at move 2."),
    ],
)
def test_a_fault_is_named_and_the_game_is_offered_up_to_there(data, kept, message):
    record = first(data)
    assert (moves(record), cause(record.problem)) == (kept, message)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (" \n", RecordFault.EMPTY),
        ("Dear diary", RecordFault.UNKNOWN_FORMAT),
        ("hh\ni9\nj11", RecordFault.NOT_A_MOVE),
        ("Black plays h8\ni9 j11", RecordFault.NOT_A_MOVE),
        ("X . .\n. O . .\n. . .", RecordFault.MALFORMED),
        ("<?xml version='1.0'?><svg/>", RecordFault.UNKNOWN_FORMAT),
        (bytes(range(256)) * 2, RecordFault.UNKNOWN_FORMAT),
        (b"PK\3\4" + bytes(30) + b"(;B[hh])", RecordFault.ARCHIVE),
        (gzip.compress(b"h8 i9", mtime=0), RecordFault.ARCHIVE),
        (b"%PDF-1.7 h8 i9", RecordFault.OTHER_FORMAT),
        (b"\x04\x22\x4d\x18" + bytes(30), RecordFault.ENGINE_DATABASE),
        ("https://www.renju.net/game/171548/", RecordFault.ONLY_AN_ID),
        ("https://www.playok.com/p/?g=gm148862421#38", RecordFault.ONLY_AN_ID),
        ("#sum=b355&moves=h8i9", RecordFault.REFUSED),
        ("(;SZ[52];B[aa])", RecordFault.BAD_SIZE),
        ("(;" * (MAX_DEPTH + 1), RecordFault.TOO_DEEP),
        ("(" + ";B[];W[]" * MAX_DEPTH, RecordFault.TOO_DEEP),
        ("<database>" * (MAX_DEPTH + 1), RecordFault.TOO_DEEP),
        ('<!DOCTYPE d [<!ENTITY a "h8">]><game><move>&a;</move></game>', RecordFault.ENTITIES),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_holds_no_game_is_refused_with_its_cause(data, fault):
    with pytest.raises(RecordError) as refusal:
        first(data)
    assert refusal.value.fault is fault


def test_a_file_over_a_limit_is_refused(monkeypatch):
    with pytest.raises(RecordError, match="TOO_BIG"):
        read(bytes(MAX_BYTES + 1))
    monkeypatch.setattr("inarow.records.builder.MAX_MOVES", 1000)
    assert len(first(library(1000)).tree) == 1000
    with pytest.raises(RecordError, match="TOO_MANY_MOVES"):
        read(library(1001))


@pytest.mark.parametrize("game", [b"(;B[hh])", b"<game><move>h8</move></game>", b'[A "b"] h8 '])
def test_too_many_games_are_refused_before_any_is_read(game):
    with pytest.raises(RecordError, match="TOO_MANY_GAMES"):
        next(read_in_steps(game * (MAX_GAMES + 1), "", None, ""))


@st.composite
def records(draw, rules=None, shapes=tuple(AnnotationShape)[1:]):
    game = draw(games([rules]) if rules else games())
    tree = Tree.of(game.moves)
    for length in draw(st.lists(st.integers(0, len(game.moves)), max_size=3)):
        if legal := game.rewind(length).legal_points():
            tree = tree.with_line((*game.moves[:length], draw(st.sampled_from(legal))))
    texts = st.text(
        st.characters(
            exclude_categories=["Cs", "Cc"],
            include_characters="\n\t",
            exclude_characters="\ufffd\ufeff",
        )
    )
    comments = draw(st.dictionaries(st.integers(0, len(tree)), texts.map(str.strip).filter(bool)))
    names = draw(st.tuples(texts.map(tidy_name), texts.map(tidy_name)))
    places = st.sampled_from(list(game.rules.points()))
    labels = st.builds(
        Annotation, places, st.just(AnnotationShape.LABEL), texts.map(one_line).filter(bool)
    )
    marks = st.builds(Annotation, places, st.sampled_from(shapes), st.just(""))
    on_a_board = st.lists(labels | marks, min_size=1, unique_by=lambda each: each[:2])
    annotations = draw(
        st.dictionaries(st.integers(0, len(tree)), on_a_board.map(sorted).map(tuple), max_size=3)
    )
    return Record(
        game.rules, replace(tree, comments=comments, annotations=annotations), names=names
    )


@given(records(rules=Rules(rule=Rule.RENJU), shapes=[AnnotationShape.CROSS]))
def test_a_library_round_trips(record):
    assert read(as_file(record, Format.LIB)).records[0].tree == record.tree


@given(records())
def test_every_writer_round_trips(record):
    assert first(write(record, Format.SGF)) == record
    size, line = (record.rules.width, record.rules.height), record.tree.main_line()
    assert main_game(first(write(record, Format.LINK))) == main_game(record)
    for kind in (Format.PSQ, Format.MOVES)[: 1 + bool(line)]:
        assert read(write(record, kind).encode(), size=size).records[0].tree.main_line() == line
    svg = ElementTree.fromstring(write(record, Format.SVG))
    assert (svg[0].text or "") == " – ".join(filter(None, record.names))


@given(games(passes=0))
def test_set_up_stones_round_trip_where_the_format_has_them(game):
    start = game.rewind(max(0, len(game.moves) - 1)).as_position().start
    record = Record(game.rules, Tree.of(game.moves[-1:]), start, winner=Winner.of(game.outcome))
    assert first(write(record, Format.SGF)) == first(write(record, Format.LINK)) == record


def test_a_diagram_numbers_its_stones():
    svg = write(Record(GOMOKU, Tree.of(played("h8 pass j11").moves)), Format.SVG)
    assert re.findall(r'cx="([\d.]+)" cy="([\d.]+)".*?>(\d)</text>', svg) == [
        ("340.0", "340.0", "1"),
        ("420.0", "220.0", "3"),
    ]


def test_a_marked_stone_keeps_its_number():
    (record,) = read(b"(;SZ[15];B[hh];W[ig]TR[hh]LB[ig:x])").records
    texts = re.findall(">([^<]+)</text>", write(record, Format.SVG))
    assert texts[-3:] == ["1", "2", "x"]


@st.composite
def damaged(draw):
    data = bytearray(draw(st.sampled_from([*(text.encode() for text in TEXTS), *BINARIES])))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        patch = draw(
            st.binary(max_size=3) | st.sampled_from([b"0", b"(", b")", b";", b"zz", b"\n"])
        )
        data[at : at + draw(st.integers(0, 3))] = patch
    return bytes(data)


@settings(max_examples=1500)
@given(st.binary() | damaged(), st.sampled_from(["", "a.pos"]), st.none() | st.just((3, 7)))
def test_any_bytes_give_a_game_or_the_one_error(data, name, size):
    try:
        found = read(data, name, size).records
    except RecordError as error:
        found, problems = (), [error]
    else:
        problems = [settled(record).problem for record in found]
    assert all(cause(problem) for problem in filter(None, problems))
    for record in map(settled, found):
        assert first(write(record, Format.SGF)).tree.main_line() == record.tree.main_line()
