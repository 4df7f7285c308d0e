import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from inarow.coach.hints import find_hint
from inarow.coach.judge import Judge, Look
from inarow.coach.memory import Memory
from inarow.coach.review import review_game
from inarow.coach.second_tries import judge_second_try
from inarow.coach.story import with_course
from inarow.coach.timeline import Timeline
from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Rule, Rules
from inarow.game.actions import Ending, Reason
from inarow.messages.requests import ReviewGame, SecondTry
from inarow.messages.results import ProvenResult, WinType
from inarow.messages.review import Depth, Grade, Idea, Mistake, PraiseReason, Story
from inarow.records.links.link import parse_link
from inarow.words.captions import caption
from inarow.words.moments import moment_text
from inarow.words.review import next_step, story_text
from inarow.words.voice import Voice
from tests.support import RENJU, at, played, reference, tic_tac_toe
from tools.benchmarks.review import disagrees_with_itself
from tools.self_play import self_play

OPEN_THREE_WINS = played("h8 h9 i8 i9 j8 j10 k8 g8 l8")
SAME_MOVE_TWICE = "#moves=h8j7i9k8h9i6l9j9j10k11h10h7h11h12g7f6g10k10f10i10d10e10k7i8g6l11"
FALSE_DEFENCE = "#moves=i9j9j10h8h10i10h11g11h12h13i11g13j12k13k11i13j13i12j11j14l11"
STILL_WINS = "#rule=standard&moves=h8j6g7f6h6j7g9j4e9j5j3j8"
LOST_EARLY = "#moves=h7g7g6f5f6h6f8g5f4h5i5i6g4h4e5d6h3j8g3l6f3e3i3j3h2i1i4k7m5k6j6k9i7k8k5k10"
LOST_WITHOUT_PROOF = "#rule=caro&moves=h8f9h7e8i6h9i7f7g7g9i9d9c9g6h5c10"


def fresh_review(game, depth=Depth.EVERYTHING, **more):
    return finish(review_game(Judge(), ReviewGame(game, depth, **more)))


reviewed = cache(fresh_review)


def told(game):
    return [moment_text(Voice(game.rules), game, moment) for moment in reviewed(game).moments]


def decisive(review):
    return next((moment for moment in review.moments if moment.decisive), None)


@pytest.mark.slow
def test_on_three_by_three_the_verdict_on_every_move_is_the_true_one():
    rows = {row["board"]: row for row in reference("tictactoe")}

    def truth(game):
        marks = {"black": "X", "white": "O", None: "."}
        board = "".join(marks[game.stones.get(point)] for point in TIC_TAC_TOE.points())
        for_x = {1: ProvenResult.WIN, 0: ProvenResult.DRAW, -1: ProvenResult.LOSS}[
            rows[board]["value"]
        ]
        return for_x if game.turn == "black" else for_x.for_other

    judge = Judge()
    for board in rows:
        before = tic_tac_toe(board)
        for point in before.legal_points():
            game = before.as_position().play(point)
            review = finish(review_game(Judge(judge.memory), ReviewGame(game)))
            was, became = truth(before), truth(game).for_other
            assert review.results == (was, became.for_other)
            if became is ProvenResult.WIN:  # A quicker win is shown, though this is no mistake.
                could_win = any(before.play(other).outcome for other in before.legal_points())
                assert review.moments or game.outcome or not could_win
                assert not any(moment.mistake for moment in review.moments)
                assert all(moment.missed for moment in review.moments)
            elif was is not ProvenResult.LOSS:
                assert bool(review.moments) == (was is not became)


def test_a_fork_allowed_is_named_with_the_move_that_would_have_held():
    (text,) = told(played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE))
    assert text.startswith("Move 4, a3, lost the game. O left X a fork at c1")
    assert "That move threatens to win at c2 and at b1." in text
    assert text.endswith("it is a draw.")


def test_a_missed_win_and_a_missed_block_are_named():
    assert told(played("a1 a2 b1 b2 c3 c2", TIC_TAC_TOE))[-1] == (
        "Move 5, c3, lost the game. X could have won at once at c1. After c3, O wins at once at c2."
    )
    assert "White did not block the open three along row 8" in " ".join(told(OPEN_THREE_WINS))


def test_a_foul_that_nobody_forced_is_the_move_that_lost():
    last = reviewed(played("f8 a1 g8 a3 h6 a5 h7 a7 h8", RENJU)).moments[-1]
    assert (last.index, last.mistake, last.decisive) == (8, Mistake.FOUL, True)


def test_an_open_four_with_a_foul_at_one_end_is_no_foul_trap():
    game = played("f8 i9 g8 j10 h7 k11 h6 l12 m13 h8", RENJU)
    moment = next(moment for moment in reviewed(game).moments if moment.index == 6)
    assert (moment.allowed.type, moment.idea) == (WinType.OPEN_FOUR, Idea.THREE_IGNORED)


def test_a_foul_trap_is_praised_even_if_black_did_not_play_the_foul():
    game = parse_link("#rule=renju&moves=h8g8g6h5g4g7g5e6h4f7g3g2d5e7h7e5e8e3f6e4").game
    good = reviewed(game).advice[Colour.WHITE].done_well
    assert (good.index, good.reason) == (17, PraiseReason.FORCED_A_FOUL)


def test_a_well_played_or_empty_game_has_no_moments():
    assert told(played("b2 a1 c3 a3 a2 c2 b1 b3 c1", TIC_TAC_TOE)) == []
    assert told(Game()) == []


@pytest.mark.parametrize("link", [SAME_MOVE_TWICE, FALSE_DEFENCE, STILL_WINS, LOST_EARLY])
def test_every_moment_has_a_move_that_a_second_try_accepts(link):
    game = parse_link(link).game
    assert reviewed(game).moments
    assert not disagrees_with_itself(game, reviewed(game))


def test_a_mirror_image_of_the_move_played_is_neither_advised_nor_accepted():
    assert reviewed(played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE)).moments[0].instead != at("c1")
    second = SecondTry(played=at("a3"), answer=at("b1"))
    verdict = finish(judge_second_try(Judge(), played("a1 b2 c3", TIC_TAC_TOE), at("c1"), second))
    assert not verdict.is_as_good


def test_a_proof_about_a_move_holds_for_its_mirror_image():
    game, memory, one_node = played("h8 a1 i9 o15 g7 j10 h9 f6 i8"), Memory(), Look(1, 1, 1, 1, 1)
    assert not finish(Judge(look=one_node).verdict(game, at("c2"))).result
    assert finish(Judge(memory).verdict(game, at("b3"))).result is ProvenResult.LOSS
    verdict = finish(Judge(memory, one_node).verdict(game, at("c2")))
    assert game.play(at("c2")).extend(verdict.win.line).outcome.winner is Colour.BLACK


@pytest.mark.parametrize("rule", Rule)
def test_some_reply_to_the_first_stone_holds_so_that_a_hint_can_be_given(rule):
    assert finish(Judge().best_defence(played("h8", Rules(rule=rule)))).verdict.holds


def test_a_move_that_only_holds_out_longer_is_not_called_better():
    lesson = reviewed(played("b2 b3 a1 c1 c3", TIC_TAC_TOE)).advice[Colour.WHITE].to_learn
    assert (lesson.holds_longer, lesson.better) == (at("c3"), None)


def test_a_move_that_still_wins_has_missed_nothing():
    moments = reviewed(parse_link(STILL_WINS).game).moments
    assert [moment.index for moment in moments if moment.mistake is Mistake.MISSED_WIN] == [8]


def test_a_game_that_is_won_from_the_start_is_said_to_be():
    game = played("b3 d1 c3 a3 d3", Rules(4, 4, 3))
    assert story_text(Voice(game.rules, Colour.WHITE), game, reviewed(game).story) == (
        "X had a forced win from the start. X won with a fork at move 3."
    )
    assert reviewed(game).moments == []


def test_an_obvious_win_gets_no_praise_and_points_to_the_next_idea():
    game = played("h8 h9 i8 a1 j8 a3 k8 g8 l8")
    review = reviewed(game, Depth.BASICS)
    assert review.advice[Colour.BLACK].done_well is None
    assert next_step(Voice(GOMOKU), review, Colour.BLACK) == "Next, try making two threats at once."


@pytest.mark.parametrize(("lead", "leader"), [(1, None), (3, Colour.BLACK)])
def test_in_a_drawn_game_only_a_lead_that_lasted_is_told(lead, leader):
    game = played("h8 a1 c13 o15 m3 a15 o1 e5")
    timeline = Timeline(Judge(), game, opening_moves=0)
    for_black = [0.5, 0.5, *[0.9] * lead, *[0.5] * (7 - lead)]
    timeline.estimates = {i: 1 - c if i % 2 else c for i, c in enumerate(for_black)}
    drawn = Story(ending=Ending(Reason.AGREED))
    assert finish(with_course(drawn, timeline)).leader is leader


def test_a_beginner_is_shown_no_long_line():
    game = parse_link(FALSE_DEFENCE).game
    whole, basic = (reviewed(game, depth).moments for depth in (Depth.EVERYTHING, Depth.BASICS))
    assert max(len(moment.win.line) for moment in whole if moment.win) > 7
    assert all(len(moment.win.line) <= 7 for moment in basic if moment.win)
    assert [moment.instead for moment in basic] == [moment.instead for moment in whole]


def test_nobody_is_blamed_or_praised_for_a_stone_of_the_opening():
    assert 5 in [moment.index for moment in reviewed(OPEN_THREE_WINS).moments]
    review = fresh_review(OPEN_THREE_WINS, opening_moves=6)
    assert review.moments == []
    assert review.grades[:6] == (None,) * 6


def test_a_resignation_has_a_losing_move_only_if_the_position_was_lost():
    lost = parse_link(SAME_MOVE_TWICE).game.rewind(18)
    assert decisive(fresh_review(lost, ending=Ending(Reason.RESIGNED, Colour.BLACK)))
    game = OPEN_THREE_WINS.rewind(7)
    review = fresh_review(game, ending=Ending(Reason.RESIGNED, Colour.BLACK))
    voice = Voice(GOMOKU, Colour.BLACK)
    assert not decisive(review)
    assert story_text(voice, game, review.story).endswith("You resigned.")
    assert next_step(voice, review, Colour.BLACK).startswith("You had a forced win when the game")


def test_in_four_in_a_row_nothing_is_called_a_three_or_a_four():
    game = played("c3 d4 d3 e3 b3 a3 c4 c5 c2 c1 b2 f2", Rules(6, 6, 4))
    words = [*told(game), *(caption(game.rewind(i), move) for i, move in enumerate(game.moves))]
    assert not re.search("three|four", " ".join(words), re.IGNORECASE)
    assert reviewed(game).advice[Colour.BLACK].to_learn.decisive


def test_the_chart_fills_in_and_a_provisional_verdict_comes_before_the_final_one():
    reports = []
    review = finish(review_game(Judge(), ReviewGame(OPEN_THREE_WINS), reports.append))
    assert [report.chances.count(None) for report in reports] == [*range(8, -1, -1), 0]
    assert reports[0].story.win_type
    assert reports[-1].advice
    assert (review.chances[-1], bool(reports[-1].evidence), bool(review.evidence)) == (
        1,
        False,
        True,
    )


def test_a_kept_review_comes_back_the_same_with_no_search(monkeypatch):
    game = parse_link(SAME_MOVE_TWICE).game
    first = reviewed(game)
    monkeypatch.setattr("inarow.coach.probes.analyse", None)
    again = fresh_review(game, evidence=first.evidence)
    assert replace(again, evidence="") == replace(first, evidence="")


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace('"line":"', '"line":"z99 '),
        lambda text: json.dumps({**json.loads(text), "probes": [3]}),
        lambda _: reviewed(OPEN_THREE_WINS.rewind(7)).evidence,
    ],
)
def test_evidence_that_is_damaged_or_of_another_game_is_found_again(damage):
    game = played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE)
    assert fresh_review(game, evidence=damage(reviewed(game).evidence)) == reviewed(game)


def test_the_hint_on_an_empty_tic_tac_toe_board_is_the_centre():
    assert finish(find_hint(Judge(), Game(TIC_TAC_TOE))).move == TIC_TAC_TOE.centre


def test_a_hint_is_a_move_that_the_judge_itself_accepts():
    judge, game = Judge(), parse_link(SAME_MOVE_TWICE).game.rewind(16)
    hint = finish(find_hint(judge, game))
    assert hint.verdict.holds
    assert finish(Judge().verdict(game, hint.move)).holds


def test_a_chance_in_hindsight_is_certain_only_with_a_proof():
    review = fresh_review(parse_link(LOST_WITHOUT_PROOF).game)
    pairs = zip(review.chances, review.results, strict=True)
    assert all(0 < chance < 1 for chance, result in pairs if result is None)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*(Rules(rule=rule) for rule in Rule), Rules(6, 6, 4)], ids=str)
def test_every_win_that_a_review_names_can_be_played_out(rules):
    game = self_play(rules, range(1, 3), seed=4)
    review = fresh_review(game)
    assert ProvenResult.WIN in review.results
    by_colour = Counter(game.colour_of(moment.index) for moment in review.moments)
    assert all(count <= 3 for count in by_colour.values())
    for moment in review.moments:
        for length, win in ((moment.index, moment.missed), (moment.index + 1, moment.allowed)):
            if win:
                assert game.rewind(length).extend(win.line).outcome.winner is win.colour
    for chance, result in zip(review.chances, review.results, strict=True):
        assert (chance in (0, 1)) == (result in (ProvenResult.WIN, ProvenResult.LOSS))
    assert not disagrees_with_itself(game, review)


def test_each_move_is_graded_and_the_player_who_blundered_is_the_less_accurate():
    review = reviewed(played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE))
    assert review.grades == (*[Grade.BEST] * 3, Grade.BLUNDER, *[Grade.BEST] * 3)
    assert review.turning_point == 3
    assert review.accuracy(Colour.WHITE) < review.accuracy(Colour.BLACK) == 100


def test_a_move_in_a_hopeless_position_is_not_praised():
    review = reviewed(played("a1 b2 c3 a3 c1 b1 c2", TIC_TAC_TOE))
    assert review.telling_grades == (*review.grades[:5], None, Grade.BEST)
