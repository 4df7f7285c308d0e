"""Each typed game gets its own names, result and rule, and never another game's."""

from random import Random

import pytest

from inarow.game import GOMOKU, Rule
from inarow.messages.record import RecordDoubt, Winner
from inarow.records.reading import read
from inarow.records.writing import Format, write
from tests.support import random_game

ONE, TWO = "h8 i9 j10 i7 i8", "g7 h9 f6 e5"
NOBODY = ("", "")


def records(form):
    reading = read(form.format(ONE, TWO).encode())
    assert not reading.faulty
    return reading.records


def facts(form):
    return [(*record.names, record.winner.value) for record in records(form)]


def comments(record):
    found = (each.quotes for each in record.caveats if each.doubt is RecordDoubt.COMMENT)
    return " ".join(next(found, ()))


@pytest.mark.parametrize(
    "form",
    [
        "Ann - Bo 1-0\n{}\n\nCy - Di 0-1\n{}",
        "Ann 1:0 Bo\n{}\nCy 0:1 Di\n{}",
        "Ann - Bo 1-0\n{}\n\nCy - Di\n{}\n0-1",
        "Ann - Bo\n{}\n1-0\n\nCy - Di 0-1\n{}",
        "Result: 1-0\nBlack: Ann\nWhite: Bo\n{}\nResult: 0-1\nBlack: Cy\nWhite: Di\n{}",
        "Game 1: Ann vs Bo (1-0)\n{}\nGame 2: Cy vs Di (White wins)\n{}",
        "{}\nAnn - Bo 1-0\n{}\nCy - Di 0-1",
        "Ann 對 Bo\n{}\n黑勝\nCy 對 Di\n{}\n白勝",
        "Ann - Bo {} Black wins\nCy - Di {} Black resigns",
        "Czarne;Białe;Wynik;Ruchy\nAnn;Bo;1-0;{}\nCy;Di;0-1;{}",
        'Moves,White,Black,Result,Game\n"{}",Bo,Ann,1-0,1\n{},Di,Cy,White wins,2',
    ],
)
def test_names_and_results_go_to_their_own_games(form):
    assert facts(form) == [("Ann", "Bo", "black"), ("Cy", "Di", "white")]


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Warszawa - Kraków\nCzarne: Ann\nBiałe: Bo", ("Ann", "Bo")),
        ("Ann vs Bo\nWarszawa - Kraków", ("Ann", "Bo")),
        ("Final - Ann vs Bo - Table 3", ("Ann", "Bo")),
        ("백 Bo vs 흑 Ann", ("Ann", "Bo")),
        ("White Bo - Black Ann", ("Ann", "Bo")),
        ("White: Bo vs Black: Ann", ("Ann", "Bo")),
        ("1국 Bo(백) vs Ann(흑)", ("Ann", "Bo")),
        ("許功蓋(白)vs 陳成功(黑)", ("陳成功", "許功蓋")),
        ("1. Ann - Bo", ("Ann", "Bo")),
        ("Ann (POL) - Bo (CZE), round 3", ("Ann", "Bo")),
        ("2026-05-03 Ann vs Bo 12:30", ("Ann", "Bo")),
        ("Black vs White", NOBODY),
        ("İ20 Cup: Ann vs Bo", ("Ann", "Bo")),
        ("Al vs Bo", ("Al", "Bo")),
        ("Player 1 vs Player 2", ("Player 1", "Player 2")),
        ("Ek, Ann - Li, Bo", ("Ek, Ann", "Li, Bo")),
        ("Black: Ek, Ann, White: Li, Bo", ("Ek, Ann", "Li, Bo")),
        ("백 승호 vs 김민수", ("백 승호", "김민수")),
        ("Đen: Thắng\nTrắng: Hòa", ("Thắng", "Hòa")),
        ("An - Lê Hòa", ("An", "Lê Hòa")),
        ("Black: kim99\nWhite: k2", ("kim99", "k2")),
        ("Black: a1\nWhite: Bo", ("a1", "Bo")),
        ("Warszawa - Kraków\nAnn - Bo", NOBODY),
        ("Black attacks - White defends", NOBODY),
        ("If he blocks, Black wins", NOBODY),
    ],
)
def test_a_title_gives_the_players_their_colours(title, names):
    (record,) = records(title + "\n{}")
    assert (record.names, record.winner) == (names, Winner.UNKNOWN)
    assert write(record, Format.MOVES) == ONE


@pytest.mark.parametrize(
    ("winner", "phrases"),
    [
        ("black", "Black wins|黑胜|黒の勝ち|흑 승|Wygrały czarne|Победа чёрных|Đen thắng"),
        ("black", "Vince il Nero|Gara utdy|White resigned.|Result: Black won by resignation"),
        ("white", "White wins|結果:白勝|白勝ち|백승|Białe wygrały|Белые выиграли|Trắng thắng"),
        ("white", "Il Bianco vince|Ak utdy"),
        ("draw", "Draw|和棋|引き分け|무승부|Remis|Ничья|Hòa|Patta|Deňme-deň|0,5:0,5|½-½"),
    ],
)
def test_a_result_may_be_in_words_of_any_language_of_the_page(winner, phrases):
    for phrase in phrases.split("|"):
        (record,) = records("{}\n" + phrase)
        assert (phrase, record.winner, record.caveats) == (phrase, winner, ())


@pytest.mark.parametrize(
    ("form", "kept"),
    [
        ("Bo (White) - Ann (Black) 1-0\n{}", "1-0"),
        ("Warszawa - Kraków 1:0\nBlack: Ann\nWhite: Bo\n{}", "1:0"),
        ("Ann - Bo 0-1\n{}\nBlack wins", "Black wins"),
        ("{}\n\nResult: 1-0\n{}", "1-0"),
    ],
)
def test_a_result_that_is_in_doubt_stays_a_comment(form, kept):
    assert {record.winner for record in records(form)} == {Winner.UNKNOWN}
    assert kept in comments(records(form)[-1])


def test_a_note_on_who_wins_does_not_end_a_game():
    assert facts("1. h8 i9\nBlack wins\n2. j10 i7") == [("", "", "")]
    assert facts("{} (Black wins)\n{}") == [("", "", "")]


def test_words_after_the_moves_do_not_turn_the_first_move_into_an_openings_code():
    (record,) = records("d7 h8 g9 j5 White wins")
    assert (write(record, Format.MOVES), record.winner) == ("d7 h8 g9 j5", Winner.WHITE)


def test_a_heading_holds_for_the_later_games_and_a_games_own_rule_does_not():
    for record in records("Renju Cup, 19x19\n\nAnn - Bo\n{}\n\nCy - Di\n{}"):
        assert (record.rules.rule, record.rules.width) == (Rule.RENJU, 19)
        assert not record.rule_assumed
    own = records("Ann - Bo (Renju)\n{}\n\nCy - Di\n{}")
    assert [record.rule_assumed for record in own] == [False, True]


@pytest.mark.parametrize("form", ["{},1\n{},2", "Moves;Game\n{};1\n{};2"])
def test_a_table_may_have_the_games_numbers_in_its_last_column(form):
    assert [write(record, Format.MOVES) for record in records(form)] == [ONE, TWO]


@pytest.mark.parametrize("separator", "\t;,")
@pytest.mark.parametrize("title", ["Renju", "Renju;;;", "Spring Cup\n\nRenju", "Renju;;;\n;;;"])
def test_a_title_above_a_table_gives_its_rule_to_every_row(title, separator):
    text = f"{title}\nBlack;White;Result;Moves\nAnn;Bo;0-1;{{}}\nCy;Di;1-0;{{}}"
    found = records(text.replace(";", separator))
    assert [record.names for record in found] == [("Ann", "Bo"), ("Cy", "Di")]
    assert [record.winner for record in found] == [Winner.WHITE, Winner.BLACK]
    assert {record.rules.rule for record in found} == {Rule.RENJU}


NAMES = ["Ann Ek", "Bo", "Łukasz Żółć", "Jan Lis-Nowak", "김민수", "許功蓋", "Lê Hòa", "Пётр"]
PLAYERS = [
    "{black} - {white}",
    "{number}. {black} - {white}",
    "Game {number}: {black} vs {white}",
    "{number}국 {white}(백) vs {black}(흑)",
    "{black} 對 {white}",
    "White {white} - Black {black}",
    "Białe: {white}\nCzarne: {black}",
    "Hà Nội - Hải Phòng\nĐen: {black}\nTrắng: {white}",
]
RESULTS = {
    Winner.BLACK: ["1-0", "1:0", "Black wins", "흑 승", "白负"],
    Winner.WHITE: ["0-1", "0:1", "Trắng thắng", "白勝", "Black resigns"],
    Winner.NEITHER: ["1/2-1/2", "0,5:0,5", "Remis"],
}
LAYOUTS = [
    "{players}, {result}\n{moves}",
    "{players} ({result})\n{moves}",
    "{players}\nResult: {result}\n{moves}",
    "Result: {result}\n{players}\n{moves}",
    "{players}\n{moves} {result}",
    "{players}\n{moves}\n{result}",
    "{players}\n\n{moves}\n\nWynik: {result}",
    "{moves}\n{players}\n{result}",
]


def typed_game(random, number, players, layout, *, numbered):
    """Return a game's text, and its moves, names and winner."""
    line = random_game(GOMOKU, random, random.randint(4, 8)).moves
    (black, white), winner = random.sample(NAMES, 2), random.choice(list(RESULTS))
    text = layout.format(
        players=players.format(black=black, white=white, number=number),
        result=random.choice(RESULTS[winner]),
        moves=" ".join(f"{n}. {move}" if numbered else str(move) for n, move in enumerate(line, 1)),
    )
    return text, (tuple(line), (black, white), winner)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("players", PLAYERS)
def test_games_in_any_one_layout_come_back_as_they_were_written(players, layout):
    random = Random(players + layout)
    for _ in range(12):
        numbered, count = random.random() < 0.5, random.randint(1, 4)
        games = [
            typed_game(random, n + 1, players, layout, numbered=numbered) for n in range(count)
        ]
        heading = random.choice(["", "Spring Cup 2026\n", "제3회 대회\n\n"])
        text = heading + random.choice(["\n", "\n\n"]).join(text for text, _ in games)
        for record, (_, (line, names, winner)) in zip(records(text), games, strict=True):
            assert (record.tree.main_line(), record.names) == (line, names), text
            may_be_whites_score = layout.startswith(("{players},", "{players} (")) and (
                players.index("{white}") < players.index("{black}")
            )
            if record.winner or not may_be_whites_score:
                assert record.winner is winner, text
            else:
                assert comments(record), text


@pytest.mark.parametrize("seed", range(8))
def test_games_in_mixed_layouts_get_no_wrong_name_or_result(seed):
    random = Random(seed)
    for _ in range(50):
        games = [
            # With no words before it, only its numbers can show that a game begins.
            typed_game(random, n, random.choice(PLAYERS), each, numbered=each.startswith("{moves}"))
            for n, each in enumerate(random.choices(LAYOUTS, k=4), 1)
        ]
        text = "\n\n".join(text for text, _ in games)
        found = records(text)
        is_told = any(map(comments, found))
        for record, (_, (line, names, winner)) in zip(found, games, strict=True):
            assert record.tree.main_line() == line, text
            assert record.names == names or (record.names == NOBODY and is_told), text
            assert record.winner is winner or (not record.winner and is_told), text
