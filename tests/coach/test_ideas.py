import pytest

from inarow.coach.ideas import with_idea
from inarow.coach.wins import describe_win
from inarow.game import GOMOKU, PASS, Colour
from inarow.messages.results import WinType
from inarow.messages.review import Idea, Mistake, Moment
from inarow.words.captions import caption
from inarow.words.moments import explanation
from inarow.words.voice import Voice
from tests.support import RENJU, at, played, points, position

VOICE = Voice(GOMOKU, Colour.WHITE, {Colour.BLACK: "Fox"})


LONG = "m12 m13 n12 n13 o12 o13 l12"
WRONG_END = (
    "You saw the three and blocked it, but at the wrong end. "
    "h4 blocks it too, and lines up with h6."
)


def explained(before, move, better, line):
    """Explain White's move, supposing that it allowed Black to win by this line."""
    game, index = before.play(move), len(before.moves)
    win = describe_win(game, line, WinType.THREATS)
    moment = Moment(index, Mistake.LOSING_MOVE, allowed=win, better=better)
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
        (white_to_move("i4 j4 k4", "h5 h6"), "l4 h4", LONG, Idea.COUNTER_ATTACK, "makes an open"),
        (white_to_move("f8 g8 h6 h7"), "a1 h8", "h8 e8 h9 h10 h5", Idea.FORK_POINT, "a fork at h8"),
        (white_to_move("f8 g8 a2", "b2 c2 d2"), "e2 h8", LONG, Idea.FOUR_WASTED, "for nothing"),
        (ATTACKING, "m2 g9", LONG, Idea.THREATS_ALLOWED, "one threat after another"),
        (ATTACKING, "m2 f7", LONG, Idea.INITIATIVE, "f7 keeps the attack going."),
    ],
)
def test_the_idea_is_worked_out_from_the_board(before, moves, line, idea, words):
    found, text = explained(before, *points(moves), points(line))
    assert found is idea
    assert words in text


def test_a_move_is_said_to_prevent_a_fork_only_if_the_fork_is_gone():
    before, line = white_to_move("f8 g8 h6 h7 a2", "b2 c2 d2"), points("h8 e8 h9 h10 h5")
    for better, prevents in (("h8", True), ("e8", True), ("e2", False)):
        _, text = explained(before, at("o15"), at(better), line)
        assert (f"{better} would have prevented that fork." in text) is prevents


def test_a_pass_is_named_in_a_whole_sentence():
    game = played("h8").play(PASS)
    moment = Moment(1, Mistake.LOSING_MOVE, better=at("h9"), decisive=True)
    assert explanation(VOICE, game, moment).startswith("After the pass the game looks lost")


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
