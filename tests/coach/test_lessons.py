"""The lesson is the move at which this player could have done most better against this opponent."""

from functools import cache

import pytest

from inarow.coach.judge import Judge
from inarow.coach.practical import estimate_level, practical_chance
from inarow.coach.review import review_game
from inarow.coach.second_tries import judge_second_try
from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour
from inarow.messages.requests import ReviewGame, SecondTry
from inarow.messages.results import ProvenResult
from inarow.messages.review import Grade, Idea
from inarow.records.links.link import parse_link
from tests.support import at, played
from tools.self_play import self_play

BLACK, WHITE = Colour
FALLS_AT_15 = (
    "#moves=h8i7i8j8h6h7g7f8i9j10f6e5g6e6j6i6g8g5g9g10j9h9i10e4e7d5f5c4b3f3g2d4f4c6b7d7d6e8f9a4b5b4"
)
THREE_LEFT_IN_A_LOST_GAME = "#moves=h8g6i7f5f6e6j6e8g9f10k5&rule=standard"


@cache
def reviewed(game, levels=(None, None)):
    return finish(review_game(Judge(), ReviewGame(game, levels=levels)))


def test_the_lesson_is_where_the_chances_fell_and_not_where_the_last_of_them_went():
    review = reviewed(parse_link(FALLS_AT_15).game)
    assert review.advice[BLACK].to_learn.index == review.turning_point == 14
    assert review.grades[14] is Grade.BLUNDER


def test_between_beginners_an_open_three_matters_in_a_game_that_the_engine_has_given_up():
    review = reviewed(parse_link(THREE_LEFT_IN_A_LOST_GAME).game, levels=(1, 1))
    lesson = review.advice[WHITE].to_learn
    assert (lesson.index, lesson.idea) == (7, Idea.THREE_IGNORED)
    assert review.chances[7] > 0.9


def test_on_three_by_three_the_square_to_block_comes_before_the_move_that_lost():
    first, second = reviewed(played("b2 b3 a1 c1 c3", TIC_TAC_TOE)).advice[WHITE].moments
    assert (first.index, first.instead, first.idea) == (3, at("c3"), Idea.FOUR_IGNORED)
    assert (second.index, second.decisive) == (1, True)


@pytest.mark.parametrize("seed", range(6))
def test_no_moment_blames_a_first_stone_or_teaches_a_trap(seed):
    game = self_play(GOMOKU, range(1, 5), seed)
    review, judge = reviewed(game), Judge()
    assert 1 <= len(review.advice[game.outcome.winner.other].moments) <= 3
    for moment in review.moments:
        assert moment.index >= 2
        before = game.rewind(moment.index)
        if finish(judge.safety(before, moment.instead)).result is ProvenResult.LOSS:
            assert not finish(judge.best_defence(before)).verdict.holds


def test_a_far_win_is_worth_more_to_a_strong_player_and_a_win_at_once_to_anyone():
    def chance(game, move, level):
        return finish(practical_chance(Judge(), game, at(move), dict.fromkeys(Colour, level)))

    far = played("h8 a1 i9 o15")
    assert 0.5 < chance(far, "i7", 1) < chance(far, "i7", 6)
    assert chance(played("h8 a1 i8 a3 j8 a5 k8 a7"), "l8", 1) == 1


def test_a_level_is_told_from_the_quality_of_the_moves():
    def estimates(level):
        for seed in range(4):
            game = self_play(GOMOKU, range(level, level + 1), seed)
            own = [(game.rewind(i), game.moves[i]) for i in range(0, len(game.moves), 2)]
            yield finish(estimate_level(own))

    assert max(estimates(1)) < min(estimates(6))


@pytest.mark.parametrize(
    ("tried", "is_accepted"), [("g9", True), ("k5", True), ("e8", False), ("a1", False)]
)
def test_a_second_try_accepts_either_block_and_never_the_move_played(tried, is_accepted):
    game = parse_link(THREE_LEFT_IN_A_LOST_GAME).game.rewind(7)
    second = SecondTry(played=at("e8"), answer=at("g9"))
    assert finish(judge_second_try(Judge(), game, at(tried), second)).is_as_good is is_accepted


@pytest.mark.parametrize(("tried", "is_accepted"), [("g8", True), ("k8", True), ("f8", False)])
def test_where_the_move_played_won_slowly_only_a_quicker_win_is_accepted(tried, is_accepted):
    game, second = played("h8 a1 i8 a3 j8 a5 h9 a9 h10 o1"), SecondTry(at("l8"), at("k8"))
    assert finish(judge_second_try(Judge(), game, at(tried), second)).is_as_good is is_accepted
