"""Real libraries, and the forms of record that players have. The files are not in the project."""

import re

import pytest

from inarow.game import Rule
from inarow.game.annotations import AnnotationShape
from inarow.messages.record import RecordError, RecordFault, Winner
from inarow.records.reading import read
from inarow.records.replay import settled
from inarow.records.writing import Format, as_file, write
from tests.support import outside_files, points


def reading(name, encoding=""):
    path = next(path for path, row in outside_files("club") if row.get("file") == name)
    return read(path.read_bytes(), encoding=encoding)


def record(name, encoding=""):
    found = settled(reading(name, encoding).records[0])
    assert not found.problem
    return found


def test_every_row_that_has_moves_gives_them():
    for path, row in outside_files("club"):
        if "moves" in row:
            found = settled(read(path.read_bytes() if path else row["text"].encode()).records[0])
            assert (write(found, Format.MOVES), found.problem) == (row["moves"], None), row


@pytest.mark.parametrize(
    ("name", "moves", "labels"),
    [
        ("all-openings.lib", 39_884, 0),
        ("labels-small.lib", 1_793, 1_666),
        ("label-on-empty-point.lib", 3, 1),
        ("opening-labels.sgf", 31_960, 13_767),
        pytest.param("d13-labels.lib", 146_967, 146_964, marks=pytest.mark.slow),
        pytest.param("i10-large.lib", 1_216_709, 0, marks=pytest.mark.slow),
    ],
)
def test_a_library_comes_in_whole_and_goes_out_whole(name, moves, labels):
    found = record(name)
    shapes = [each.shape for on_board in found.tree.annotations.values() for each in on_board]
    assert (len(found.tree), shapes.count(AnnotationShape.LABEL)) == (moves, labels)
    for wanted in (Format.LIB, Format.SGF):
        assert read(as_file(found, wanted)).records[0].tree == found.tree


def test_chinese_reads_as_chinese_beside_a_latin_comment():
    def chinese(found):
        return sum(bool(re.search("[★\u4e00-\u9fff]", c)) for c in found.tree.comments.values())

    # One of the 136 comments in GBK is nearly all English, and needs the encoding to be chosen.
    assert chinese(record("all-openings.lib")) >= 135
    assert chinese(record("all-openings.lib", encoding="gb18030")) >= 136
    assert record("gbk-one-latin-comment.lib").tree.comments[1].startswith("黑棋必胜")


def test_the_rest_give_what_the_index_expects():
    start = record("box-diagram.txt").start
    h8, i8 = points("h8 i8")
    assert (len(start.black), len(start.white), h8 in start.black, i8 in start.white) == (
        9,
        9,
        True,
        True,
    )
    assert record("gomocup-renju.psq").rules.rule is Rule.RENJU
    numeric = record("numeric-rule.sgf")
    assert (numeric.rules.rule, numeric.winner) == (Rule.RENJU, Winner.NEITHER)
    three = reading("one-bad-game-of-three.sgf")
    assert (len(three.records), three.faulty) == (3, (1,))
    for name, fault in (
        ("rapfi.db", RecordFault.ENGINE_DATABASE),
        ("escape-in-size.sgf", RecordFault.BAD_SIZE),
    ):
        with pytest.raises(RecordError, match=fault.name) as refusal:
            reading(name)
        assert str(refusal.value).isprintable()
