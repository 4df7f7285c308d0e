import json

from inarow.app.documents.progress import Progress
from inarow.app.games import today
from inarow.app.state import State
from inarow.game import GOMOKU
from inarow.messages.opponent import Opponent
from inarow.screens.learn import view
from inarow.screens.learn.actions import MOST_MISTAKES, PUZZLES
from inarow.screens.play.view import main_button
from tests.app.fakes import Device, Tab
from tests.app.solving import solve, with_mistakes

DAY = 24 * 3600


def begun(mistakes=0):
    tab = Tab(link="#place=learn")
    tab.do(with_mistakes, mistakes)
    tab.press("do-today")
    return tab


def at_the_game():
    tab = begun()
    tab.press(*["skip-puzzle"] * PUZZLES)
    return tab


def lose(tab):
    for own, reply in (("a1", "b2"), ("b3", "a2"), ("c1", "c2")):
        tab.click(own)
        tab.computer_plays(reply)


def test_one_button_runs_mistakes_puzzles_a_game_and_its_review_and_ends_on_a_summary():
    tab = begun(mistakes=2)
    assert tab.state.own.mistake
    solve(tab)
    tab.press("next-puzzle", "skip-puzzle")
    for _ in range(PUZZLES - 1):
        assert not tab.state.own.mistake
        solve(tab)
        tab.press("next-puzzle")
    tab.press("puzzle-hint", "skip-puzzle")
    assert (tab.screen, tab.game.opponent.level) == ("play", 1)
    lose(tab)
    tab.press("review")
    tab.wait()
    assert "place=review" in tab.address
    tab.accept(tab.news)

    mistakes, puzzles, game, review = rows = view.today_rows(tab.reloaded().state)
    assert (tab.screen, {row.done for row in rows}) == ("learn", {True})
    assert (mistakes.detail, puzzles.detail[:13]) == ("1 of 2 solved", "2 of 3 solved")
    assert (game.detail[-8:], review.detail) == ("You lost", "1 position for tomorrow")
    assert "do-today" not in tab.scene.buttons
    assert "do-today" in tab.reloaded(after=DAY).scene.buttons


def test_a_long_backlog_gives_only_a_few_mistakes_a_day():
    assert len(today.plan_of(begun(mistakes=40).state).mistakes) == MOST_MISTAKES


def test_today_goes_on_after_the_last_puzzle_that_was_tried_and_with_the_same_game():
    tab = begun()
    first = tab.state.own.puzzle
    solve(tab)
    tab.reloaded().go("learn")
    tab.press("do-today")
    assert tab.state.own.puzzle != first
    tab.press(*["skip-puzzle"] * (PUZZLES - 1))
    tab.click("a1")
    tab.reloaded().go("learn")
    tab.press("do-today")
    assert (tab.screen, tab.moves) == ("play", "a1")


def test_after_a_win_the_review_comes_before_the_next_opponent_or_round():
    tab = at_the_game()
    tab.do(State.with_settings, auto_next=True)
    for own, reply in (("a1", "b2"), ("a2", "b3")):
        tab.click(own)
        tab.computer_plays(reply)
    tab.click("a3")
    tab.advance(60)
    assert (tab.moves[-2:], main_button(tab.state)) == ("a3", "review")


def test_a_game_between_friends_is_not_todays():
    tab = at_the_game()
    tab.open("#size=3&vs=friend")
    tab.click("a1 b1 a2 b2 a3")
    tab.press("review")
    assert not today.plan_of(tab.state).game


def test_a_damaged_link_in_the_plan_is_passed_over():
    tab = begun()
    tab.go("learn")
    stored = json.loads(tab.storage["inarow:profile"])
    links = stored["progress"]["plan"]["puzzles"]
    links[0] = "#setblack=?"
    tab.storage["inarow:profile"] = json.dumps(stored)
    tab.reloaded().press("do-today")
    assert tab.state.own.puzzle.link == links[1]


def test_a_backup_brings_the_plan_and_an_older_one_does_not_take_it_back():
    tab, other = begun(), Tab(Device(seed=1))
    old = tab.backup()
    tab.press("skip-puzzle")
    for backup in (tab.backup(), old):
        other.restore(backup)
    assert other.reloaded().state.profile.progress.plan == today.plan_of(tab.state)


def test_a_player_who_is_placed_high_gets_no_beginners_puzzles_or_opponent():
    tab = Tab(link="#place=learn")
    tab.do(State.with_profile, progress=Progress(start="countingtwos"))
    tab.press("do-today")
    assert tab.state.own.puzzle.rating > 1000
    tab.press(*["skip-puzzle"] * PUZZLES)
    assert tab.game.pairing == (GOMOKU, Opponent.LEVEL_5)
