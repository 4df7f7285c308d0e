"""RenjuNet's database, and XML of other layouts."""

import pytest

from inarow.game.actions import Reason
from inarow.messages.record import RecordError, RecordFault, Winner
from inarow.records.reading import read


def test_renjuoffline_gives_its_moves_players_and_result():
    record = read(
        b"<games><game><black>Ann</black><white>Bob</white><moves>h8 i9 j11</moves>"
        b"<winner>white</winner><winby>resign</winby></game></games>"
    ).records[0]
    assert [str(move) for move in record.tree.main_line()] == ["h8", "i9", "j11"]
    assert record.names == ("Ann", "Bob")
    assert (record.winner, record.reason, record.caveats) == (Winner.WHITE, Reason.RESIGNED, ())


@pytest.mark.parametrize(
    "game",
    [
        "<game>h8 i9</game>",
        "<game><record>h8 i9</record></game>",
        '<game line="h8 i9"/>',
        '<game><move x="7" y="7"/><move x="8" y="6"/></game>',
        "<game><moves><m>h8</m><m>i9</m></moves></game>",
        "<game><move><x>7</x><y>7</y></move></game>",
    ],
)
def test_a_game_in_another_layout_is_a_fault_and_never_an_empty_game(game):
    with pytest.raises(RecordError) as caught:
        read(f"<games>{game}</games>".encode())
    assert caught.value.fault is RecordFault.XML_LAYOUT
    first, second = read(f"<games><game><move>h8</move></game>{game}</games>".encode()).records
    assert (first.problem, second.problem.fault) == (None, RecordFault.XML_LAYOUT)


def test_a_game_of_rif_that_was_never_played_is_no_fault():
    data = b'<database><game bresult="1" round="2"><move/><info>Absent</info></game></database>'
    record = read(data).records[0]
    assert (record.problem, record.winner) == (None, Winner.BLACK)


@pytest.mark.parametrize(
    ("attributes", "date"),
    [
        ('start="2019-10-20" year="2019" month="11"', "2019-10-20"),
        ('year="2019" month="4"', "2019-04"),
        ('start="0000-00-00" year="2020" month="10"', "2020-10"),
        ('start="" year="2019" month="0"', "2019"),
        ('year="2019"', "2019"),
        ("", ""),
    ],
)
def test_a_game_has_as_much_of_its_tournaments_date_as_is_known(attributes, date):
    game = '<game tournament="1"><move>h8</move></game>'
    data = f'<database><tournament id="1" {attributes}/>{game}</database>'
    record = read(data.encode()).records[0]
    assert (record.date, record.caveats) == (date, ())
