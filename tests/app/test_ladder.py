import json

from inarow.app.documents.score import SeatResult, Summaries, Summary
from inarow.app.games import ladder
from inarow.app.storage.formats import game as game_format
from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.messages.opponent import Opponent


def test_a_level_is_beaten_by_a_win_that_counts_in_any_game_of_five_in_a_row():
    games = [
        (GOMOKU, Opponent.LEVEL_1, SeatResult.HOME),
        (Rules(9, 9, 5, Rule.RENJU), Opponent.LEVEL_3, SeatResult.HOME),
        (GOMOKU, Opponent.LEVEL_4, SeatResult.AWAY),
        (GOMOKU, Opponent.LEVEL_5, SeatResult.DRAW),
        (GOMOKU, Opponent.LEVEL_6, None),
        (GOMOKU, Opponent.CLASSIC, SeatResult.HOME),
        (TIC_TAC_TOE, Opponent.LEVEL_2, SeatResult.HOME),
    ]
    changed = {str(i): Summary(0, game[:2], game[2], 1) for i, game in enumerate(games)}
    assert ladder.beaten(Summaries(changed=changed)) == {1, 3}


def summaries(*games):
    """Each game is a pairing, a result and whether it was helped."""
    made = (Summary(0, pairing, result, 1, helped) for pairing, result, helped in games)
    return Summaries(changed={str(index): game for index, game in enumerate(made)})


def test_a_win_with_help_has_a_mark_of_its_own_until_there_is_one_without():
    helped, clean = (((GOMOKU, Opponent.LEVEL_2), SeatResult.HOME, each) for each in (True, False))
    for games, mark in (([helped], "helped"), ([helped, clean, helped], "beaten")):
        standings = ladder.standings(summaries(*games), GOMOKU)
        assert standings == {Opponent.LEVEL_2: mark, Opponent.LEVEL_3: "next"}


def test_a_draw_with_perfect_is_marked_and_is_not_asked_for_again():
    drawn = summaries((ladder.UNBEATABLE, SeatResult.DRAW, False))
    assert ladder.standings(drawn, TIC_TAC_TOE) == {Opponent.LEVEL_8: "drawn"}
    assert ladder.standings(drawn, GOMOKU) == {Opponent.LEVEL_1: "next"}
    assert not ladder.stages_won(drawn)


def test_a_summary_says_whether_the_player_had_help(tab):
    tab.click("a1")
    assert not tab.game.summary.helped
    tab.press("undo")
    stored = json.loads(json.dumps(game_format.write_summary(tab.game.summary)))
    assert game_format.read_summary(stored).helped
    assert game_format.read_entry(game_format.write_game(tab.game)).summary.helped


def test_a_game_and_a_summary_that_were_stored_without_the_coach_open_as_unhelped(tab):
    tab.click("a1")
    game = game_format.write_game(tab.game)
    summary = game_format.write_summary(tab.game.summary)
    del game["warnings"], summary["helped"]
    assert game_format.read_game(game) == tab.game
    assert game_format.read_summary(summary) == tab.game.summary
