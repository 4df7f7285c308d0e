import pytest

from inarow.coach.ideas import with_idea
from inarow.coach.wins import describe_win
from inarow.game import GOMOKU, PASS, Colour
from inarow.game.lines import lines_of_attack
from inarow.messages.results import WinType
from inarow.messages.review import Idea, Moment
from inarow.words.captions import caption
from inarow.words.moments import explanation
from inarow.words.voice import Voice
from tests.support import RENJU, at, played, points, position

VOICE = Voice(GOMOKU, Colour.WHITE, {Colour.BLACK: "Fox"})


LONG = "m12 m13 n12 n13 o12 o13 l12"
WRONG_END = "at the wrong end. After l4, Fox has a forced win from m12. h4 is the better block."


def explained(before, move, better, line=()):
    """Explain White's move, supposing that it allowed Black to win by this line, if by any."""
    game, index = before.play(move), len(before.moves)
    win = describe_win(game, line, WinType.THREATS) if line else None
    moment = Moment(index, better, allowed=win, win=win, better=better)
    moment = with_idea([game.rewind(length) for length in range(index + 2)], moment)
    return moment.idea, explanation(VOICE, game, moment)


def white_to_move(black, white=""):
    return position(black, white, GOMOKU, Colour.WHITE)


ATTACKING = played("a1 f8 a15 g8 o1 f9 o15 h8 e8")


@pytest.mark.parametrize(
    ("before", "moves", "line", "idea", "words"),
    [
        (
            white_to_move("e8 f8 g8 h8", "d8"),
            "a1 i8",
            "i8",
            Idea.FOUR_IGNORED,
            "who now wins at i8",
        ),
        (white_to_move("h6 h7 h8"), "a1 h9", "h5 h4 h9", Idea.THREE_IGNORED, "along column h"),
        (white_to_move("f6 g7 i9"), "a1 h8", "h8 e5 j10", Idea.GAPPED_THREE, "a gap: f6, g7, i9."),
        (white_to_move("i4 j4 k4", "h6"), "l4 h4", LONG, Idea.WRONG_END, WRONG_END),
        (
            white_to_move("i4 j4 k4", "h5 h6"),
            "l4 h4",
            LONG,
            Idea.COUNTER_ATTACK,
            "also makes a threat",
        ),
        (white_to_move("f8 g8 h6 h7"), "a1 h8", "h8 e8 h9 h10 h5", Idea.FORK_POINT, "a fork at h8"),
        (white_to_move("f8 g8 a2", "b2 c2 d2"), "e2 h8", LONG, Idea.FOUR_WASTED, "for nothing"),
        (ATTACKING, "m2 g9", LONG, Idea.THREATS_ALLOWED, "one threat after another"),
        (ATTACKING, "m2 f7", "", Idea.INITIATIVE, "Attack with f7. It makes an open three."),
        (white_to_move("f8 g8 h6 h7"), "a1 h8", "", Idea.CROSSING_LINES, "lines cross at h8"),
        (white_to_move("f8 g8"), "a1 h8", "", Idea.LINE_LEFT, "cuts Fox’s line at f8 and g8"),
        (white_to_move("f8 g8", "b2 c2"), "d2 h8", "", Idea.THREE_WASTED, "d2 leads nowhere"),
        (white_to_move("a1", "h8 j7"), "h6 j8", "", Idea.BUILDING, "two lines at once"),
        (white_to_move("a1", "h8"), "o2 h9", "", Idea.ROOM, "h9 lines up with h8"),
    ],
)
def test_the_idea_is_worked_out_from_the_board(before, moves, line, idea, words):
    found, text = explained(before, *points(moves), points(line))
    assert found is idea
    assert words in text


def test_a_line_that_the_move_played_cut_as_well_is_no_reason_for_another_move():
    _, text = explained(white_to_move("f8 g8", "h9"), at("e8"), at("h8"))
    assert "cuts" not in text


def test_the_lines_of_an_attack_are_those_that_stood_before_it_began():
    game = position("c6 d6 e6 f9 g9 h10 h11", "b6")
    lines = lines_of_attack(game, points("f6 g6 h9 i9 h8 h12 h7"))
    assert {*lines} == {tuple(points(line)) for line in ("c6 d6 e6", "f9 g9", "h10 h11")}


def test_a_pass_is_named_in_a_whole_sentence():
    game = played("h8").play(PASS)
    moment = Moment(1, at("h9"), idea=Idea.ROOM)
    assert explanation(VOICE, game, moment).startswith("A pass gives a move away.")


def test_each_step_of_a_line_has_a_caption_of_its_own():
    game, captions = position("c6 d6 e6 f9 g9 h10 h11", "b6"), []
    for move in points("f6 g6 h9 i9 h8 h12 h7"):
        captions.append(caption(game, move))
        game = game.play(move)
    assert captions == [
        "Four along row 6.",
        "Forced.",
        "Now two threats at once.",
        "It blocks the three.",
        "An open four along column h: it threatens five at both ends.",
        "Only one of the two can be blocked.",
        "It makes five in a row.",
    ]


def test_a_move_of_a_forced_win_is_not_said_to_make_no_threat():
    game = played("h8 a1")
    assert caption(game, at("c3"), Colour.BLACK) == "It prepares the next threat."
    assert caption(game, at("c3"), Colour.WHITE) == "It tries to defend."
    assert caption(game, at("c3")) == "A quiet move: it makes no threat yet."


def test_a_forbidden_block_is_captioned_as_the_foul_that_it_is():
    game = position("h8 i8 g9 g10 b13", "c12 d11 e10 f9 o1", RENJU)
    assert caption(game, at("g8")) == "Black made a double three, which is a foul."
