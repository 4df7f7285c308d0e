"""Records as people and other programs really write them."""

import textwrap
from random import Random

import pytest

from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Rule
from inarow.game.actions import Ending, Reason
from inarow.messages.record import RecordDoubt, RecordError, RecordFault, Winner
from inarow.records.reading import read, read_in_steps
from inarow.records.replay import main_game, settled
from inarow.records.writing import Format, write
from tests.support import points, random_game


def only(text):
    (record,) = read(text.encode()).records
    return record


def lines(text):
    reading = read(text.encode())
    assert not reading.faulty
    return [write(record, Format.MOVES) for record in reading.records]


def skipped(record):
    found = (caveat for caveat in record.caveats if caveat.doubt is RecordDoubt.SKIPPED)
    return [quote for caveat in found for quote in caveat.quotes]


def some_games(count, lengths):
    random = Random(0)
    games = (random_game(GOMOKU, random, random.choice(lengths)) for _ in range(count))
    return [" ".join(map(str, game.moves)) for game in games]


@pytest.mark.parametrize("lengths", [range(5, 70), [20], [5]])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_games_that_are_one_a_line_may_begin_anywhere(lengths, between):
    games = some_games(100, lengths)
    assert lines(between.join(games)) == games


def test_wrapped_games_are_told_apart_by_the_empty_lines_between_them():
    games = some_games(5, range(40, 70))
    assert lines("\n\n".join(textwrap.fill(game, 60) for game in games)) == games


def test_a_point_that_is_repeated_in_a_game_of_several_lines_is_still_a_fault():
    assert only("h8 i9 j10\ng7 i9 e5").problem
    (game,) = some_games(1, [60])
    assert only(textwrap.fill(f"{game} {' '.join(game.split()[1:4])}", 60)).problem


@pytest.mark.parametrize(
    "drawing",
    [
        "  | X |  \n---------\nO | X |  \n---------\n  |   |  ",
        "   | X |\n---+---+---\n O | X |\n---+---+---\n   |   |",
        " |X| \n-+-+-\nO|X| \n-+-+-\n | | ",
        "Your turn\n| |x| |\n|o|x| |\n| | | |",
        "+---+---+---+\n|   | X |   |\n+---+---+---+\n| O | X |   |\n+---+---+---+\n|   |   |   |",
        "┌───┬───┬───┐\n│   │ X │   │\n├───┼───┼───┤\n│ O │ X │   │\n├───┼───┼───┤\n│   │   │   │",
        "1 | X | 3\n--+---+--\nO | X | 6\n--+---+--\n7 | 8 | 9",
        "- | X | -\nO | X | -\n- | - | -",
        " |X| \n-|-|-\nO|X| \n-|-|-\n | | ",
        "  | X |\n- + - + -\nO | X |\n- + - + -\n  |   |",
        "[ ][X][ ]\n[O][X][ ]\n[ ][ ][ ]",
        "  1   2   3\nA [ ] [X] [ ]\nB [O] [X] [ ]\nC [ ] [ ] [ ]",
        "  1   2   3\nA   | X |\n ---+---+---\nB O | X |\n ---+---+---\nC   |   |",
        "  | 1 | 2 | 3\na |   | X |\nb | O | X |\nc |   |   |",
        "Your turn\n\n  | X |\n\n---------\n\nO | X |\n\n---------\n\n  |   |",
        "  | X |\n\nO | X |\n\n  |   |",
        "[' ', 'X', ' ']\n['O', 'X', ' ']\n[' ', ' ', ' ']",
        "[['', 'X', ''], ['O', 'X', ''], ['', '', '']]",
        "___|_X_|___\n_O_|_X_|___\n   |   |",
        "___|_X_|___\n_O_|_X_|___\n___|___|___",
        "  | X |\n---------\n0 | X |\n---------\n  |   |",
        "_|X|_\nO|X|_\n_|_|_",
        "   a   b   c\n3    | X |\n  ---+---+---\n2  O | X |\n  ---+---+---\n1    |   |",
        "   |   |\n   | X |\n___|___|___\n   |   |\n O | X |\n___|___|___\n   |   |\n   |   |",
    ],
)
def test_a_board_can_be_drawn_with_bars_and_spaces(drawing):
    record = only(drawing)
    assert (record.start.black, record.start.white) == (set(points("b3 b2")), set(points("a2")))
    assert (record.rules, record.start.turn) == (TIC_TAC_TOE, Colour.WHITE)


def test_boards_of_bars_need_no_empty_line_between_them():
    found = read(b"X |   | O\n  |   |\n  |   |\nX |   | O\n  | X |\n  |   |").records
    assert [len(record.start.stones()) for record in found] == [2, 3]


@pytest.mark.parametrize("drawing", ["X | 0 | X\n  | O |\n  |   |", "X | O\n  | O |\nX |   |"])
def test_a_board_of_bars_that_is_in_doubt_is_refused(drawing):
    with pytest.raises(RecordError):
        only(drawing)


@pytest.mark.parametrize(
    ("title", "rule", "names", "comment"),
    [
        (
            "Renju, round 3\nBlack: Ann Ek\nWhite: Bo",
            Rule.RENJU,
            ("Ann Ek", "Bo"),
            "Renju, round 3",
        ),
        ("Black: Ann White: Bo\nRule: standard", Rule.STANDARD, ("Ann", "Bo"), None),
        ("Renju Cup: Ann vs Bo", Rule.RENJU, ("Ann", "Bo"), "Renju Cup: Ann vs Bo"),
        ("Bo (White) vs. Ann (Black)", None, ("Ann", "Bo"), None),
        ("黑：小明 白：小红", None, ("小明", "小红"), None),  # noqa: RUF001
        ("Czarne: Michał Żak Białe: Łukasz", None, ("Michał Żak", "Łukasz"), None),
        (
            "렌주 대회: 김철수 vs 이영희",
            Rule.RENJU,
            ("김철수", "이영희"),
            "렌주 대회: 김철수 vs 이영희",
        ),
        ("五子连珠", None, ("", ""), "五子连珠"),
        ("Ann Ek - Bo", None, ("Ann Ek", "Bo"), None),
        ("Cup: Bo (White) – Ann (Black)", None, ("Ann", "Bo"), "Cup: Bo (White) – Ann (Black)"),
        ("Renju - Final", Rule.RENJU, ("", ""), "Renju - Final"),
        ("Trap - Black wins", None, ("", ""), "Trap - Black wins"),
        ("Caro vs Sakata", None, ("Caro", "Sakata"), None),
        ("Ann vs Bo (Renju)", Rule.RENJU, ("Ann", "Bo"), None),
        ("A game of Caro 5+", Rule.CARO_PLUS, ("", ""), "A game of Caro 5+"),
        ("Black: to play", None, ("", ""), "Black: to play"),
        ("A standard opening", None, ("", ""), "A standard opening"),
        ("Is it Renju or Caro?", None, ("", ""), "Is it Renju or Caro?"),
    ],
)
def test_a_title_gives_the_rule_and_the_names(title, rule, names, comment):
    record = only(f"{title}\n1. h8 i9 2. j8")
    assert (None if record.rule_assumed else record.rules.rule, record.names) == (rule, names)
    assert (write(record, Format.MOVES), record.tree.comments.get(0)) == ("h8 i9 j8", comment)


@pytest.mark.parametrize(
    "words",
    [
        "Nero Bianco Renju",
        "黒 白 連珠",
        "黑棋 白棋 连珠",
        "흑 백 렌주",
        "Czarny Biały Renju",
        "Чёрные Белые Рэндзю",
        "Gara Ak Renju",
        "Đen Trắng Renju",
    ],
)
def test_a_title_and_the_colours_may_be_in_any_language_of_the_page(words):
    black, white, renju = words.split()
    record = only(f"{renju}\n{white}: Bo\n{black}: Ann\n{black} h8 {white} i9")
    assert (record.names, record.rules.rule) == (("Ann", "Bo"), Rule.RENJU)
    assert (write(record, Format.MOVES), record.problem) == ("h8 i9", None)


@pytest.mark.parametrize(
    "form",
    [
        "Ván 1: An vs Bình\n{}\nVán 2: Cường vs Dũng\n{}",
        "Ann - Bo\n{}\n\nCy - Di\n{}",
        "Ann - Bo {}\nCy - Di {}",
        "Spring Cup 2020\nGame 1\n{}\nGame 2\n{}",
        "1. {}\n2. {}",
        "7) {} 1-0\n8) {} 0-1",
    ],
)
def test_games_that_share_no_point_are_told_apart_by_their_titles_or_numbers(form):
    games = ["h8 i9 j10 g9 i7", "g7 f6 e5 d4"]
    assert lines(form.format(*games)) == games


def test_numbered_games_may_skip_a_number():
    games = some_games(3, [9])
    assert lines("1,{}\n2,{}\n3,cancelled\n4,{}".format(*games)) == games


def test_a_remark_or_a_move_number_begins_no_new_game():
    for text in ("Ann - Bo\nh8 i9 j10\nNow a trap\ng7 f6 e5", "1. h8 i9 j10\n4. g7 f6 e5"):
        assert lines(text) == ["h8 i9 j10 g7 f6 e5"]
    assert only("1. h8 i9 j10\n2. g7 f6").problem


@pytest.mark.parametrize(
    ("drawing", "winner"),
    [
        ("X|X|X\nO|O| \n | | ", Colour.BLACK),
        ("X|X|X\nX|O|O\nX|O|O", Colour.BLACK),
        ("O|X|X\nX|O| \n | |O", Colour.WHITE),
        ("X|O|X\nX|O|O\nO|X|X", None),
    ],
)
def test_a_drawn_board_may_show_a_finished_game(drawing, winner):
    record = only(drawing)
    game = main_game(settled(record))
    assert (game.outcome.winner, len(game.stones)) == (winner, sum(map(drawing.count, "XO")))
    assert [caveat.doubt for caveat in record.caveats] == [RecordDoubt.LAST_MOVE]


def test_a_drawn_board_that_both_sides_have_won_is_refused():
    with pytest.raises(RecordError):
        only("X|X|X\nO|O|O\n | | ")


def test_a_link_of_fields_has_moves_stones_and_marks():
    record = only("https://example.org/#c:2,g:H8I9,p:A1B2,l:A1A5")
    assert (write(record, Format.MOVES), skipped(record)) == ("h8 i9", ["l:A1A5"])
    assert [mark.point for mark in record.tree.annotations[2]] == points("a1 b2")
    start = only("https://example.org/#b:H8J8,w:I9").start
    assert (start.black, start.white) == (set(points("h8 j8")), set(points("i9")))
    assert start.turn is Colour.WHITE


@pytest.mark.parametrize("result", ["", "RE[B]"])
def test_a_resignation_in_the_place_of_a_move_is_the_result(result):
    record = only(f"(;{result};B[hh];W[resign])")
    assert (record.ending, len(record.tree)) == (Ending(Reason.RESIGNED, Colour.WHITE), 1)


@pytest.mark.parametrize(
    "text",
    ["(;B[hh](;W[ii])(;W[resign]))", "(;B[hh](;W[resign])(;W[ii]))", "(;RE[W+];B[hh];W[resign])"],
)
def test_a_resignation_that_does_not_end_the_game_is_reported(text):
    assert (only(text).reason, skipped(only(text))) == (Reason.RECORDED, ["resign"])


def test_gomocup_gives_a_draw_but_not_the_winners_colour():
    draw, won = (only(f"Piskvorky 15x15\n8,8,0\n-1\n{number},Renju") for number in (0, 2))
    assert (draw.winner, skipped(draw)) == (Winner.NEITHER, [])
    assert (won.winner, skipped(won)) == (Winner.UNKNOWN, ["2,Renju"])


def test_a_comment_may_quote_the_start_of_a_game():
    assert lines(r"(;GM[4];B[hh]C[It began (;GM[4\]SZ[15\]];W[ig])") == ["h8 i9"]


def test_a_tree_of_too_many_moves_is_refused_before_any_is_read(monkeypatch):
    monkeypatch.setattr("inarow.records.formats.sgf.MAX_MOVES", 3)
    assert lines("(;GM[4];B[hh];W[ig])" * 2) == ["h8 i9"] * 2
    with pytest.raises(RecordError) as refusal:
        next(read_in_steps(b"(;GM[4];B[hh]" + b"(;W[ig])" * 5_000 + b")", "", None, ""))
    assert refusal.value.fault is RecordFault.TOO_MANY_MOVES
