import pytest

from inarow.app.documents.game import GameKind
from inarow.app.documents.score import Score
from inarow.app.routing.routes import Place
from inarow.messages.opponent import Opponent
from inarow.screens.games import actions as games
from inarow.screens.games import view
from inarow.screens.play import endings, terms
from inarow.screens.progress import view as progress
from tests.app.fakes import Tab


def play(tab, moves):
    """The computer makes whichever of these moves are its own."""
    for move in moves.split():
        tab.computer_plays(move) if tab.game.computer_to_move else tab.click(move)


def record(tab):
    return progress.record(tab.state.library.summaries)


def test_each_win_shows_in_the_record(tab):
    for wins in (1, 2, 3):
        tab.press("new-game")
        play(tab, "a1 b1 a2 b2 a3")
        assert (record(tab), tab.score) == (
            [("Tic-tac-toe: Duckling", wins, 0, 0)],
            Score(home=wins),
        )


@pytest.mark.parametrize("undos", [1, 3])
def test_a_win_over_easy_cannot_be_turned_into_a_win_over_perfect(tab, undos):
    play(tab, "a1 b1 a2 b2 a3")
    tab.press(*["undo"] * undos)
    tab.do(terms.choose_opponent, Opponent.LEVEL_8)
    assert not tab.scene.buttons["redo"]
    tab.click("a3")
    assert (record(tab), tab.score) == ([("Tic-tac-toe: Duckling", 1, 0, 0)], Score())


def test_a_game_that_another_level_took_over_is_kept_as_practice(tab):
    play(tab, "a1 b1 a2 b2")
    tab.press("undo")
    tab.do(terms.choose_opponent, Opponent.LEVEL_8)
    tab.press("redo")
    tab.click("a3")
    assert (tab.status, tab.score, record(tab)) == ("You win!", Score(), [])
    assert tab.remark.endswith("A practice game does not count in the score.")
    assert view.detail(tab.listing()[0]) == "You won · Tic-tac-toe · Practice"


@pytest.mark.parametrize(
    ("between", "kind"), [("", GameKind.COUNTED), ("c3 c1", GameKind.PRACTICE)]
)
def test_a_game_counts_again_if_its_opponent_comes_back_before_a_move(tab, between, kind):
    play(tab, "a1 b1")
    tab.do(terms.choose_opponent, Opponent.LEVEL_8)
    assert tab.news.text == "This game is now practice, and does not count in the score."
    tab.do(terms.choose_opponent, Opponent.CLASSIC)
    play(tab, between)
    tab.do(terms.choose_opponent, Opponent.LEVEL_1)
    assert (tab.news, tab.reloaded().game.kind) == (None, kind)


def test_looking_back_through_a_win_is_no_help_but_playing_on_is(tab):
    play(tab, "a1 b1 a2 b2 a3")
    tab.press("undo", "undo", "hint", "redo", "redo")
    assert (tab.remark, tab.game.helped, tab.score) == ("", False, Score(home=1))
    tab.press("undo", "undo")
    tab.click("c3")
    assert (tab.game.kind, tab.game.undos) == (GameKind.COUNTED, 2)


def test_games_marks_a_result_that_was_reached_with_help(tab):
    tab.press("hint")
    play(tab, "a1 b1 a2 b2 a3")
    assert view.detail(tab.listing()[0]) == "You won · Tic-tac-toe · With help"


def test_deleting_an_unfinished_game_says_nothing_of_the_score(friends):
    friends.click("a1")
    friends.do(games.delete, friends.listing()[0].id)
    assert friends.news.text == "Game deleted."


def test_a_level_that_takes_over_before_the_computer_has_moved_counts(tab):
    tab.click("a1")
    tab.do(terms.choose_opponent, Opponent.CLASSIC)
    play(tab, "b1 a2 b2 a3")
    assert tab.score == Score(home=1)


def test_taking_over_the_computers_stones_is_practice(tab):
    play(tab, "b1 a1 c3 a2")
    tab.press("swap")
    play(tab, "c2 a3")
    assert (tab.status, tab.score) == ("You win!", Score())


@pytest.mark.parametrize("start", ["v=2&setblack=a1a2&setwhite=b1b2", "moves=a1b1a2b2"])
def test_a_game_that_did_not_begin_on_an_empty_board_is_practice(start):
    linked, analysed = Tab(link=f"#size=3&vs=8&{start}"), Tab(link=f"#size=3&place=analyse&{start}")
    analysed.press("play-computer")
    for tab in (linked, analysed):
        tab.click("a3")
        assert (tab.status, tab.score, tab.listing()[0].kind) == (
            "You win!",
            Score(),
            GameKind.PRACTICE,
        )


def test_resigning_twice_is_one_loss_in_the_score_and_in_the_record(tab):
    play(tab, "b2 a1")
    tab.do(endings.resign)
    tab.press("undo")
    assert (tab.score, record(tab)) == (Score(), [])
    tab.do(endings.resign)
    assert (tab.score, record(tab)) == (Score(away=1), [("Tic-tac-toe: Duckling", 0, 0, 1)])
    assert tab.listed() == ["b2 a1 resigned-black"]


def test_a_result_that_is_taken_back_stays_as_practice_and_the_game_counts_once(friends):
    friends.click("a1 b1 a2 b2 a3")
    friends.press("undo")
    friends.click("c3 b3")
    assert friends.score == Score(away=1)
    kinds = {entry.actions: entry.kind for entry in friends.listing()}
    assert kinds == {"a1 b1 a2 b2 a3": GameKind.PRACTICE, "a1 b1 a2 b2 c3 b3": GameKind.COUNTED}


def test_a_result_stands_once_its_game_has_been_left(friends):
    friends.click("a1 b1 a2 b2 a3")
    friends.press("undo")
    assert friends.remark == "The result is taken back. It will count again unless you play on."
    friends.press("new-game")
    friends.do(games.open_game, friends.listing()[0].id, Place.PLAY)
    assert friends.status == "Player 1 wins!"
    friends.press("undo")
    assert friends.score == Score(home=1)
    friends.click("c3 b3")
    assert (friends.score, len(friends.listed())) == (Score(home=1), 2)


def test_deleting_a_game_takes_it_out_of_the_score_until_that_is_undone(friends):
    friends.click("a1 b1 a2 b2 a3")
    friends.do(games.delete, friends.listing()[0].id)
    assert friends.score == Score()
    assert friends.news.text == "Game deleted. Your score and rating now leave it out."
    friends.accept(friends.news)
    assert friends.reloaded().score == Score(home=1)


def test_an_old_address_of_a_game_cannot_make_its_win_count_twice(friends):
    friends.click("a1 b1 a2 b2")
    address = friends.address
    friends.click("a3")
    friends.open(address)
    friends.click("a3")
    assert (friends.status, friends.score) == ("Player 1 wins!", Score(home=1))
