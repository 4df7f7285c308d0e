"""Files of the kinds that public bug reports describe. They are not in the project."""

import pytest

from inarow.game import Colour, Rule
from inarow.game.actions import Ending, Reason
from inarow.messages.record import RecordDoubt, RecordError, Winner
from inarow.records.reading import read
from inarow.records.replay import main_game, settled
from inarow.records.writing import Format, write
from inarow.words import caveats
from tests.support import outside_files, points


def stones(record):
    return record.start.black, record.start.white


def a_big5_diagram(records):
    black, white = stones(records[0])
    assert (len(black), len(white)) == (6, 6)
    assert set(points("h8")) <= black
    assert set(points("j8")) <= white


def a_faulty_variation(records):
    (record,) = records
    (caveat,) = (each for each in record.caveats if each.doubt is RecordDoubt.FAULTY_VARIATIONS)
    assert "is already taken" in caveats.caveat(caveat, record)
    assert len(record.tree) == 24  # Of its 25 moves, the last of one variation is taken.


def three_games(records):
    assert [len(record.tree) for record in records] == [24, 34, 64]


def white_wins_by_resignation(records):
    (record,) = records
    assert (len(record.tree), record.ending) == (42, Ending(Reason.RESIGNED, Colour.BLACK))


def black_wins_by_resignation(records):
    assert records[0].ending == Ending(Reason.RESIGNED, Colour.WHITE)


def a_draw(records):
    (record,) = records
    assert (record.rules.rule, len(record.tree), record.winner) == (Rule.RENJU, 200, Winner.NEITHER)


def black_makes_five(records):
    assert main_game(records[0]).outcome.winner is Colour.BLACK
    assert records[0].winner is not Winner.WHITE


def rule_and_names(records):
    (record,) = records
    assert (record.rules.rule, record.names) == (Rule.RENJU, ("Anna Tamm", "Boris Novak"))


def board_of(black, white):
    def check(records):
        assert stones(records[0]) == (set(points(black)), set(points(white)))

    return check


TO_BE_CHOSEN = {"big5-diagram-a.txt": "cp950"}
"""The detector is wrong about these, so the refusal has to point to the encoding."""
CHECKS = {
    "big5-diagram-a.txt": a_big5_diagram,
    "taken-in-branch-a.lib": a_faulty_variation,
    "one-game-a-line-a.txt": three_games,
    "renjuoffline-a.xml": white_wins_by_resignation,
    "gomocup-draw.psq": a_draw,
    "gomocup-black-wins.psq": black_makes_five,
    "littlegolem-a.sgf": black_wins_by_resignation,
    "ttt-bars-a.txt": board_of("a3 a2", "c2 b1"),
    "ttt-bars-c.txt": board_of("a3 c3 a1", "b3 b2"),
    "title-with-rule.txt": rule_and_names,
}


def test_every_file_gives_the_result_in_its_index(subtests):
    for path, row in outside_files("reported"):
        with subtests.test(row.get("file") or row["text"]):
            check(path.read_bytes() if path else row["text"].encode(), row)


def check(data, row):
    encoding = TO_BE_CHOSEN.get(row.get("file"), "")
    if encoding:
        with pytest.raises(RecordError) as refusal:
            read(data)
        assert refusal.value.encoding
    records = [settled(record) for record in read(data, encoding=encoding).records]
    assert not any(record.problem for record in records)
    assert row.keys() & {"moves", "has"} or row["file"] in CHECKS
    if "moves" in row:
        assert write(records[0], Format.MOVES) == row["moves"]
    for text in row.get("has", ()):
        assert text in write(records[0], Format.SGF)
    if row.get("file") in CHECKS:
        CHECKS[row["file"]](records)
