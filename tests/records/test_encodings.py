import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inarow.app.storage.backup import is_backup
from inarow.messages.record import RecordDoubt, RecordError, RecordFault
from inarow.records import decoding
from inarow.records.encodings import CODE_PAGES, code_page_for
from inarow.records.formats import renlib
from inarow.records.reading import read
from inarow.records.writing import Format, as_file
from inarow.words.problems import cause
from tests.records.test_reading import TEXTS
from tools.benchmarks.large_files import library

GAME = "h8 i9 j11"
PLAYERS = {
    "gb18030": ("王小明", "张伟", "黑棋必胜白棋无法防守"),
    "big5hkscs": ("陳小明", "許志強", "黑棋許多變化都會成功"),
    "cp932": ("山田太郎", "佐藤花子", "黒の勝ちが可能"),
    "cp949": ("김민수", "이서연", "흑이 이기는 좋은 수입니다"),
    "cp1250": ("Łukasz Wąs", "Jiří Dvořák", "Białe źle grają"),
    "cp1251": ("Иван Петров", "Сергей", "Чёрные выигрывают"),
    "cp1252": ("João Conceição", "Åsa Sjöberg", "Très bien joué"),
}
FORMATS = {
    "SGF": "(;GM[4]PB[{0}]PW[{1}]\n;B[hh]C[{2}];W[ig];B[je])",
    "RIF": '<?xml version="1.0"?>\n<database><players><player id="1" name="{0}"/>'
    '<player id="2" name="{1}"/></players><games><game id="1" black="1" white="2">'
    "<move>h8 i9 j11</move><info>{2}</info></game></games></database>",
    "PlayOK": '[Event "{2}"]\n[Black "{0}"]\n[White "{1}"]\n\n1. h8 i9 2. j11',
    "psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\n10,5,7\n{0} {2}\n{1}\n-1",
    "C5": "{{[C5][{0}][{1}][][2021-04-16][{2}];B(H,8);W(I,9);B(J,11)}}",
    "list": "{0} - {1}\n1. h8 ({2})\n2. i9\n3. j11",
}


def moves(reading):
    return " ".join(map(str, reading.records[0].tree.main_line()))


def comments(data):
    return read(data).records[0].tree.comments


def as_windows_saves(text, code_page):
    text = f"{text}\n".replace("\n", "\r\n")
    marked = (f"\ufeff{text}".encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be"))
    return [text.encode(code_page), text.encode(), *marked]


@pytest.mark.parametrize("code_page", CODE_PAGES)
@pytest.mark.parametrize("name", FORMATS)
def test_each_format_reads_alike_however_it_is_saved(name, code_page):
    text = FORMATS[name].format(*PLAYERS[code_page])
    expected = read(text.encode(), encoding="utf-8")
    assert (moves(expected), expected.faulty) == (GAME, ())
    for data in as_windows_saves(text, code_page):
        found = read(data)
        assert (found.records, found.sample) == (expected.records, expected.sample)


@pytest.mark.parametrize("code_page", CODE_PAGES)
def test_every_form_of_text_keeps_its_moves_under_a_title(code_page):
    for text in filter(str.isascii, TEXTS):
        for data in as_windows_saves(f"{PLAYERS[code_page][2]}\n{text}", code_page):
            found = read(data)
            assert (moves(found), found.faulty) == (GAME, ()), data


@pytest.mark.parametrize("code_page", ["gb18030", "big5hkscs", "cp932", "cp949"])
def test_a_diagram_and_wide_letters_are_read_or_point_to_the_encoding(code_page):
    for text in ("●○＋\n＋●＋\n＋＋○", "ｈ８ ｉ９ ｊ１１", "h8 i9 ｊ１１"):  # noqa: RUF001
        (expected,) = read(text.encode()).records
        for data in as_windows_saves(text, code_page):
            try:
                (found,) = read(data).records
            except RecordError as error:
                problem = error
            else:
                problem = found.problem
            if problem:
                assert "encoding" in cause(problem)
            else:
                assert (found.start, found.tree) == (expected.start, expected.tree)


def test_a_stray_zero_does_not_hide_the_encoding():
    assert comments("(;GM[4]\0;B[hh]C[黑棋必胜];W[ig])".encode("gbk")) == {1: "黑棋必胜"}


def test_english_does_not_hide_the_encoding():
    comment = "A long comment in English. " * 20 + "흑이 이기는 수"
    assert comments(f"(;B[hh]C[{comment}])".encode("cp949")) == {1: comment}


@pytest.mark.parametrize(
    ("label", "encoding", "comment"),
    [
        ("cp950", "cp950", "許功蓋"),
        ("windows-949", "cp949", "똠"),
        ("windows-1258", "cp1258", "Đen"),
        ("x-sjis", "cp932", "①表"),
        ("GB2312", "gb18030", "喆𠮷"),
        ("Shift JIS ", "cp932", "①"),
        ("ISO-2022-KR", "iso2022_kr", "흑"),
        ("cp866", "cp866", "Ход"),
        ("ISO-2022-JP", "iso2022_jp", "黒"),
        ("windows-1252", "cp1252", "Õîä"),
        *((label, "cp1251", "Ход белых") for label in ("ISO-8859-1", "latin_1", "US-ASCII")),
        *((label, "cp1251", "Ход белых") for label in ("UTF-16", "hex", "idna", "nonsense")),
    ],
)
def test_a_label_is_honoured_unless_it_says_nothing(label, encoding, comment):
    assert comments(f"(;CA[{label}];B[hh]C[{comment}])".encode(encoding)) == {1: comment}


def test_a_byte_order_mark_outranks_a_label():
    data = codecs.BOM_UTF8 + "(;CA[gbk];B[hh]C[黑".encode() + b"\xff])"
    assert comments(data) == {1: "黑\ufffd"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_outranks_a_choice(encoding):
    reading = read("(;B[hh]C[黑])".encode(encoding), encoding="cp1251")
    assert reading.records[0].tree.comments == {1: "黑"}


def test_the_user_is_told_when_utf_8_overrules_a_label():
    data = "(;CA[gbk];B[hh]C[谢谢])".encode("gbk")  # These bytes are also valid UTF-8.
    assert [(each.doubt, each.quotes) for each in read(data).caveats] == [
        (RecordDoubt.ENCODING, ("UTF-8",))
    ]
    assert read(data, encoding="gb18030").records[0].tree.comments == {1: "谢谢"}


@settings(max_examples=300, deadline=None)
@given(
    st.sampled_from(["SGF", "PlayOK", "C5", "list"]),
    st.sampled_from(CODE_PAGES),
    st.sampled_from(CODE_PAGES),
    st.lists(st.text("許功蓋表能ソ江乚乗éóąйх한", min_size=1, max_size=3), min_size=3, max_size=3),
)
def test_no_guess_loses_a_move_in_silence(name, code_page, guess, texts):
    data = FORMATS[name].format(*texts).encode(code_page, "ignore")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(decoding, "_detect", lambda *_, **__: guess)
        try:
            found = read(data)
        except RecordError as error:
            problem = error
        else:
            problem = found.records[0].problem
    assert problem.encoding == guess if problem else moves(found) == GAME


def test_a_guess_that_swallows_a_move_is_a_fault(monkeypatch):
    data = "(;GM[4]PB[Zoltán László];B[hh];W[ig];B[je])".encode("cp1252")
    assert moves(read(data)) == GAME
    monkeypatch.setattr(decoding, "_detect", lambda *_, **__: "cp932")
    with pytest.raises(RecordError) as caught:
        read(data)
    assert "Shift-JIS" in cause(caught.value)
    assert moves(read(data, encoding="cp1252")) == GAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_is_told_by_its_own_key(encoding):
    backup = json.dumps({"bots": ["x" * 500], "format": "inarow-backup"}, indent=2)
    assert is_backup(backup.encode(encoding))
    for record in ("(;C[{}];B[hh])", "{{[C5][{}][][][][];B(H,8)}}", "{{see}} h8 i9 ({})"):
        assert not is_backup(record.format(backup).encode(encoding))


def node(point, flags, text=b""):
    return bytes([point, flags]) + text + (bytes(2 - len(text) % 2) if text else b"")


@pytest.mark.parametrize(("old", "comment"), [(b"Bra\xa1", "Bra!"), (b"Br\xe1\0", "Bra")])
@pytest.mark.parametrize("label", [False, True])
def test_an_old_comment_ends_at_its_high_bit(old, comment, label):
    first = b"\x78\x21\0\x01" + old + b"A\0" if label else b"\x78\x20" + old
    reading = read(renlib.HEADER + first + b"\x69\0\x4a\x40")
    tree = reading.records[0].tree
    assert (moves(reading), tree.comments, len(tree.annotations)) == (GAME, {1: comment}, label)


def test_a_library_may_mix_utf_8_with_every_code_page():
    texts = [*((name, each[2]) for name, each in PLAYERS.items()), ("utf-8", "黑棋必胜")]
    nodes = (node(n, renlib.COMMENT, text.encode(name)) for n, (name, text) in enumerate(texts, 1))
    found = comments(renlib.HEADER + b"".join(nodes) + node(0x78, renlib.NO_CHILD))
    assert list(found.values()) == [text for _, text in texts]


def test_a_library_over_the_limit_is_refused_before_it_is_read(monkeypatch):
    monkeypatch.setattr(renlib, "MAX_MOVES", 30_000)
    label = node(0x78, renlib.NO_MOVE | renlib.NO_CHILD | renlib.HAS_SIBLING)
    for before in (b"", node(0, 0), label * 5):
        at_limit, over = (
            renlib.HEADER + before + library(count)[len(renlib.HEADER) :]
            for count in (30_000, 30_001)
        )
        assert len(read(at_limit).records[0].tree) == 30_000
        with pytest.raises(RecordError) as caught:
            read(over)
        assert caught.value.fault is RecordFault.TOO_MANY_MOVES


@pytest.mark.parametrize("code_page", CODE_PAGES)
def test_a_library_goes_out_in_the_code_page_of_its_letters(code_page):
    comment = PLAYERS[code_page][2]
    (record,) = read(f"(;B[hh]C[{comment}])".encode()).records
    data = as_file(record, Format.LIB, code_page_for(comment))
    assert comment.encode(code_page) in data
    assert RecordDoubt.UNDECODABLE not in [caveat.doubt for caveat in read(data).caveats]


def test_letters_that_no_code_page_holds_go_out_in_utf_8():
    assert (code_page_for("Đen thắng"), code_page_for("ここ")) == ("utf-8", "cp932")
