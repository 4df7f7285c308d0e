"""The coach who asks "Are you sure?" during play."""

from random import Random

import pytest

from inarow.app.frame import typed
from inarow.app.state import State
from inarow.game import TIC_TAC_TOE, Game, Rule, Rules
from inarow.game.runs import winning_runs
from inarow.messages.opponent import Opponent
from inarow.screens.play import blunders, terms
from tests.app.fakes import Tab
from tests.app.test_scores import play


def coached(link):
    tab = Tab(link=link)
    tab.do(State.with_settings, coach_asks=True)
    return tab


def test_a_blunder_waits_for_an_answer_and_the_game_then_counts_as_helped():
    tab = coached("")
    play(tab, "a1 b2 c3 b1 a2")
    assert (tab.status, tab.moves) == ("Are you sure?", "a1 b2 c3 b1")
    assert tab.remark == "Duckling could then win at once. Look at the marked line."
    assert (tab.marks("mistake"), tab.marks("four")) == (["a2"], ["b1 b2"])
    tab.click("a2 c2")
    assert (tab.moves, tab.marks("mistake"), tab.game.warnings) == ("a1 b2 c3 b1", ["c2"], 1)
    tab.press("think-again")
    assert tab.status == "Your turn"
    tab.click("a2")
    tab.press("play-anyway")
    tab.computer_plays("b3")
    assert tab.remark == "The coach warned you 2 times."
    assert (tab.reloaded().game.summary.helped, tab.score.away) == (True, 1)


def test_a_better_move_answers_the_question_and_a_typed_blunder_is_asked_about_too():
    tab = coached("#vs=4&you=black&moves=h8h9a1i9o1j9")
    tab.do(typed.enter, "c3")
    assert "turn the marked three into an open four" in tab.remark
    assert tab.scene.threats == ("The marked line is h9, i9, j9.",)
    tab.click("g9")
    assert tab.status == "Fox is thinking"


@pytest.mark.parametrize(
    ("moves", "move", "status"),
    [
        ("h8a1i8a2j8a3k8o1", "a4", "Are you sure?"),  # It misses a five.
        ("h8g8i8a2j8a3o1a4", "k8", "Duckling is thinking"),  # A four comes before their three.
        ("h8a2i9a3o9a4o1a5", "k8", "Duckling is thinking"),  # Nothing stops an open four.
    ],
)
def test_the_coach_asks_only_if_there_is_something_better(moves, move, status):
    tab = coached(f"#vs=1&you=black&moves={moves}")
    tab.click(move)
    assert tab.status == status


@pytest.mark.parametrize("move", ["a15", "f3", "l8"], ids=["elsewhere", "a block", "a plain four"])
def test_the_players_own_open_three_comes_before_the_opponents(move):
    tab = coached("#vs=2&you=black&moves=h8c3i8d3j8e3")
    tab.click(move)
    assert tab.remark == "You can win in two moves. Look at the marked line."
    assert tab.marks("three") == ["h8 i8 j8"]
    tab.click("g8")
    assert tab.status == "Rabbit is thinking"


def test_the_opponents_four_comes_before_the_players_own_open_three():
    tab = coached("#vs=2&you=black&moves=h8c3i8d3b3e3j8f3")
    tab.click("k8")
    assert tab.remark == "Rabbit could then win at once. Look at the marked line."
    tab.click("g3")
    assert tab.status == "Rabbit is thinking"


def test_the_coach_is_silent_above_level_4_and_unless_it_is_turned_on():
    link = "#vs=4&you=black&moves=h8h9a1i9o1j9"
    stronger = coached(link)
    stronger.do(terms.choose_opponent, Opponent.LEVEL_5)
    for tab in (stronger, Tab(link=link)):
        tab.click("c3")
        assert (tab.moves[-2:], tab.game.helped) == ("c3", False)


def wins_at(game, colour):
    free = (point for point in game.rules.points() if point not in game.stones)
    return [point for point in free if winning_runs(game.rules, game.stones, point, colour)]


def wins_in_two(game):
    """Whether the side to move has a move after which it wins at once, whatever the reply."""
    for after in map(game.play, game.legal_points()):
        if after.outcome or not wins_at(after, game.turn):
            continue
        replies = map(after.play, after.legal_points())
        if all(not each.outcome and wins_at(each, game.turn) for each in replies):
            return True
    return False


@pytest.mark.parametrize(
    "rules", [TIC_TAC_TOE, Rules(6, 6, 4), *(Rules(7, 7, 5, rule) for rule in Rule)], ids=str
)
def test_whatever_the_coach_says_in_random_games_is_true(rules):
    random, asked = Random(1), 0
    while asked < 40:
        game = Game(rules)
        while points := game.legal_points():
            point = random.choice(points)
            before, game = game, game.play(point)
            if not (threat := blunders.overlooked(before, point)):
                continue
            asked += 1
            if threat.colour is before.turn:
                assert wins_at(before, before.turn) if threat.has_four else wins_in_two(before)
            elif threat.has_four:
                assert wins_at(game, game.turn)
                assert any(not wins_at(before.play(other), game.turn) for other in points)
            else:
                assert wins_in_two(game)
