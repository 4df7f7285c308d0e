"""What a review says has to be true of the board and of the chart."""

from functools import cache
from random import Random

import pytest

from inarow.coach.judge import GLANCE, Judge
from inarow.coach.review import review_game
from inarow.coach.story import with_course
from inarow.coach.timeline import Timeline
from inarow.engine.budget import finish
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Rules
from inarow.game.actions import Ending, Reason
from inarow.game.runs import winning_runs
from inarow.messages.requests import ReviewGame
from inarow.messages.results import Verdict, WinType
from inarow.messages.review import Course, Depth, Story
from inarow.records.links.link import parse_link
from inarow.words.coaching import verdict_text
from inarow.words.moments import explanation
from inarow.words.review import aside, next_step, praise, story_text
from inarow.words.voice import Voice
from tests.support import SMALL_BOARDS, played, random_game

BLACK, WHITE = Colour
OPEN_FOUR_LEFT = "#size=9&moves=e5a1f5a3g5a9d5c5"


@cache
def reviewed(link, ending=None):
    game = parse_link(link).game
    return game, finish(review_game(Judge(), ReviewGame(game, Depth.BASICS, ending=ending)))


def can_win_at_once(game):
    return any(winning_runs(game.rules, game.stones, p, game.turn) for p in game.legal_points())


@pytest.mark.parametrize(
    ("rules", "count"),
    [(TIC_TAC_TOE, 150), (Rules(6, 6, 4), 4), *((rules, 3) for rules in SMALL_BOARDS)],
    ids=str,
)
def test_the_praise_and_the_story_of_random_games_are_true(rules, count):
    for seed in range(count):
        game = random_game(rules, Random(seed), 50)
        review = finish(review_game(Judge(look=GLANCE), ReviewGame(game)))
        for colour, advice in review.advice.items():
            if good := advice.done_well:
                before, after = game.rewind(good.index), game.rewind(good.index + 1)
                assert not after.outcome
                assert not any(map(can_win_at_once, (before, after)))
                assert review.story.winner is colour or not good.win
            for moment in advice.moments:
                assert moment.instead in game.rewind(moment.index).legal_points()
                assert moment.instead != game.moves[moment.index]
                assert review.grades[moment.index].is_fault
        story, chances = review.story, review.chances
        if story.course is Course.EVEN:
            assert all(0.3 < chance < 0.7 for chance in chances[: story.lead_from or None])
        if story.course in (Course.EVEN, Course.ONE_AHEAD) and story.winner:
            own = [chance if story.leader is BLACK else 1 - chance for chance in chances]
            assert min(own[story.lead_from :]) >= 0.7
            assert story.lead_from == 0 or own[story.lead_from - 1] < 0.7


@pytest.mark.parametrize(
    ("percents", "text"),
    [
        ("77 79 75 80 65 50 49 99 99", "I think Black got ahead at move 7."),
        ("61 41 55 40 54 26 37 3 2", "I think White got ahead at move 7."),
        ("61 41 55 40 54 46 37 3 2", "It looked even to me until move 7."),
        ("77 79 75 81 85 90 99 99 99", "I liked Black’s chances from the start."),
        ("77 79 75 60 50 50 50 50 50", "I saw no clear lead for either side."),
        ("50 90 90 10 10 90 90 90 90", "I saw the lead change hands."),
    ],
)
def test_the_story_agrees_with_the_chart(percents, text):
    game = played("h8 a1 c13 o15 m3 a15 o1 e5")
    timeline = Timeline(Judge(), game, opening_moves=0)
    for_black = [int(percent) / 100 for percent in percents.split()]
    timeline.estimates = {i: 1 - c if i % 2 else c for i, c in enumerate(for_black)}
    assert story_text(Voice(GOMOKU), game, finish(with_course(Story(), timeline))).startswith(text)


@pytest.mark.parametrize(
    ("link", "colour"), [("#size=3&moves=a1b2c3a3c2c1", WHITE), (OPEN_FOUR_LEFT, BLACK)]
)
def test_a_move_that_anyone_would_play_is_not_praised(link, colour):
    assert reviewed(link)[1].advice[colour].done_well is None


def test_a_fork_is_praised_only_if_the_win_was_carried_out():
    game, review = reviewed("#size=3&moves=a1b2c3a3c1b1c2")
    text = praise(Voice(game.rules, BLACK), game, review.advice[BLACK].done_well)
    assert text == "You made a fork at c1: two threats with one move."
    assert reviewed("#size=3&moves=a1b2c3a3c1b1a2b3")[1].advice[BLACK].done_well is None


def test_nobody_is_in_trouble_before_their_first_move():
    _, review = reviewed("#size=6&row=4&moves=d4d3c3b2e5f6b4c4d2a5e1")
    assert 1 not in [moment.index for moment in review.advice[WHITE].moments]


@pytest.mark.parametrize(
    ("link", "index", "text"),
    [
        (
            "#rule=caro&moves=h8h7g9i7j7g7f7i8i5g6f5j9l11k10f6f8g4f3e6h3d7c8d5g8e5g5e8e7b5c5c6f9a4",
            13,
            "That five is blocked at both ends, so it does not win.",
        ),
        (
            "#rule=standard&moves=c8h12d8i12e8a1g8a3h8j12f8k12b8g12",
            10,
            "That line is too long: only exactly five wins.",
        ),
    ],
)
def test_a_line_that_did_not_win_is_explained(link, index, text):
    game, review = reviewed(link)
    (moment,) = (moment for moment in review.moments if moment.index == index)
    assert explanation(Voice(game.rules), game, moment).startswith(text)


@pytest.mark.parametrize(
    ("link", "ending", "text"),
    [
        (OPEN_FOUR_LEFT, Ending(Reason.AGREED), "You could have won at once at h5."),
        ("#size=9&moves=e5f5", Ending(Reason.TIME, BLACK), "Next time, keep an eye on the clock."),
        ("#moves=h8h9j10", Ending(Reason.RESIGNED, BLACK), "I think that the game was still open."),
        ("#size=3&moves=b2c3a3c1c2a2b1b3a1", None, "Neither side made a mistake"),
        ("#size=9&moves=e5f5", None, "I find no clear mistake to learn from."),
    ],
)
def test_with_no_mistake_to_mend_the_advice_fits_the_way_the_game_ended(link, ending, text):
    game, review = reviewed(link, ending)
    assert review.advice[BLACK].to_learn is None
    assert next_step(Voice(game.rules, BLACK), review, BLACK).startswith(text)


def test_a_player_who_keeps_to_the_edge_is_told_so():
    game, review = reviewed("#size=9&moves=a1c1a9b3i1c3i9e2a5e3", Ending(Reason.RESIGNED, BLACK))
    assert aside(Voice(game.rules), game, review.advice[BLACK]).endswith("Play nearer the centre.")
    assert not review.advice[WHITE].kept_to_edge
    game, review = reviewed("#size=9&moves=a1e5a9b7i1g2")
    assert next_step(Voice(game.rules), review, BLACK).endswith("Play nearer the centre.")


def test_a_move_that_looks_lost_is_not_described_as_an_open_game():
    assert verdict_text(played("h8"), Verdict(None, chance=0.03)) == (
        "I find no forced win for Black. There may still be one. I put White’s chances at about 3%."
    )


def test_a_fork_is_said_to_have_won_only_if_one_of_its_lines_did():
    _, review = reviewed("#size=7x6&row=4&moves=d3d4a1c4e4c3g6c5c2b4a4e5b2c6")
    assert (review.story.win_type, review.story.finish) == (WinType.FIVE, 13)
