from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.games import open_games
from inarow.app.state import State
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour
from inarow.messages.opponent import Opponent
from inarow.screens.play import actions, presets, terms
from tests.app.fakes import Tab
from tests.support import at, games

X_WINS = "a1 b1 a2 b2 a3"
DRAW = "b2 a3 c3 a1 a2 c2 b3 b1 c1"
DOUBLE_THREE_AT_H8 = "#rule=renju&moves=f8a1g8a3h6a5h7a7"


def test_the_status_names_whose_turn_it_is_and_who_won(friends):
    assert friends.status == "Player 1’s turn"
    friends.do(actions.rename, Seat.AWAY, "Bo")
    friends.click("c3")
    assert friends.status == "Bo’s turn"
    friends.click(X_WINS)
    assert friends.status == "Bo wins!"


def test_a_click_on_a_taken_point_out_of_turn_or_after_the_end_changes_nothing(tab, friends):
    tab.click("b2 a1")
    assert (tab.moves, tab.status) == ("b2", "Duckling is thinking")
    friends.click(f"a1 {X_WINS} c3")
    assert friends.moves == X_WINS


def test_the_score_counts_each_result_once(friends):
    friends.click(X_WINS)
    assert friends.score == Score(home=1)
    friends.do(actions.undo)
    assert friends.score == Score()
    friends.do(actions.redo)
    friends.do(actions.redo)
    assert friends.reloaded().score == Score(home=1)
    friends.do(terms.new_game)
    friends.click(DRAW)
    assert (friends.score, friends.status) == (Score(home=1, draws=1), "It’s a draw")


def test_a_rematch_swaps_the_colours_and_the_score_stays_with_the_seats(friends):
    friends.click(X_WINS)
    friends.press("rematch")
    assert (friends.moves, friends.status) == ("", "Player 2’s turn")
    friends.click(X_WINS)
    assert friends.score == Score(home=1, away=1)


def test_undoing_after_a_reset_takes_nothing_from_later_games(friends):
    friends.click(X_WINS)
    friends.do(terms.reset_score)
    friends.do(actions.undo)
    assert friends.score == Score()
    friends.click("c3 c2 a3")
    assert friends.score == Score(home=1)


def test_each_pairing_has_a_score_of_its_own(friends):
    friends.click(X_WINS)
    friends.do(terms.choose_opponent, Opponent.CLASSIC)
    assert (friends.moves, friends.score) == ("", Score())
    friends.do(terms.choose_opponent, Opponent.FRIEND)
    assert friends.score == Score(home=1)


def test_a_finished_game_from_a_link_does_not_count():
    tab = Tab(link="#size=3&moves=a1b1a2b2a3")
    tab.do(actions.undo)
    tab.do(actions.redo)
    assert (tab.status, tab.score) == ("Player 1 wins!", Score())


def test_the_next_round_starts_by_itself_only_if_asked(friends):
    friends.click(X_WINS)
    friends.advance(60)
    assert friends.moves == X_WINS
    friends.do(State.with_settings, auto_next=True)
    friends.advance(1)
    assert (friends.moves, friends.remark) == (X_WINS, "The next round starts in a moment.")
    friends.advance(3)
    assert (friends.moves, friends.score) == ("", Score(home=1))


def test_the_next_round_waits_while_a_sheet_is_open(friends):
    friends.do(State.with_settings, auto_next=True)
    friends.click(X_WINS)
    friends.do(replace, covered=True)
    friends.advance(60)
    assert friends.moves == X_WINS
    friends.do(replace, covered=False)
    friends.advance(4)
    assert friends.moves == ""


def test_undo_calls_off_the_next_round(friends):
    friends.do(State.with_settings, auto_next=True)
    friends.click(X_WINS)
    friends.do(actions.undo)
    friends.advance(60)
    assert friends.moves == "a1 b1 a2 b2"


def test_against_the_computer_undo_and_redo_go_from_one_human_turn_to_the_next(tab):
    tab.click("b2")
    tab.computer_plays("a1")
    tab.click("c3")
    tab.do(actions.undo)
    assert (tab.moves, tab.status) == ("b2 a1", "Your turn")
    tab.do(actions.undo)
    assert not tab.game.can_undo
    tab.do(actions.redo)
    assert tab.moves == "b2 a1"


def test_the_computers_opening_move_cannot_be_undone(tab):
    tab.do(terms.swap_sides)
    tab.computer_plays("b2")
    assert tab.game.colour_of(Seat.HOME) is Colour.WHITE
    assert not tab.game.can_undo


def test_a_new_move_forgets_what_was_undone(friends):
    friends.click("a1 b1")
    friends.do(actions.undo)
    friends.click("c3")
    friends.do(actions.redo)
    assert friends.moves == "a1 c3"


@given(games(passes=0), st.lists(st.booleans(), max_size=30))
def test_undo_and_redo_lose_no_move_and_keep_the_score_in_step(game, steps):
    tab = Tab(link="#size=3")
    tab.do(State.with_settings, fouls_lose=True)
    tab.do(open_games.choose_rules, game.rules)
    tab.click(map(str, game.moves))
    length = len(game.moves)
    for back in steps:
        tab.do(actions.undo if back else actions.redo)
        length = max(0, length - 1) if back else min(len(game.moves), length + 1)
        shown = tab.game
        assert (shown.game, shown.undone) == (game.rewind(length), game.moves[length:])
        assert sum(tab.score) == bool(shown.outcome)


def test_each_side_of_the_switch_is_found_as_it_was_left(friends):
    friends.click("b2")
    friends.do(open_games.switch_game, gomoku=True)
    assert friends.game.pairing == (GOMOKU, Opponent.FRIEND)
    friends.click("h8")
    friends.do(open_games.switch_game, gomoku=False)
    assert (friends.game.game.rules, friends.moves) == (TIC_TAC_TOE, "b2")
    friends.do(open_games.switch_game, gomoku=True)
    assert friends.moves == "h8"


def test_classic_is_offered_only_where_it_can_play():
    for link, offered in (("#size=3", True), ("#size=9", True), ("#size=4", False)):
        assert (Opponent.CLASSIC in presets.opponents(Tab(link=link).game.pairing)) == offered


def test_a_forbidden_point_is_marked_explained_and_not_played():
    tab = Tab(link=DOUBLE_THREE_AT_H8)
    assert tab.scene.cells()[at("h8")].foul
    tab.click("h8")
    assert len(tab.game.game.moves) == 8
    assert tab.remark == "h8 is forbidden: it would give Black a double three."


def test_with_tournament_fouls_a_forbidden_point_loses():
    tab = Tab(link=DOUBLE_THREE_AT_H8)
    tab.do(State.with_settings, fouls_lose=True)
    tab.click("h8")
    assert tab.status == "Player 2 wins!"
    assert tab.remark == "Black made a double three, which is a foul."


def test_passing_is_announced_and_two_passes_draw():
    tab = Tab(link=DOUBLE_THREE_AT_H8)
    tab.do(actions.pass_turn)
    assert (tab.status, tab.remark) == ("Player 2’s turn", "Black passed.")
    tab.do(actions.pass_turn)
    assert (tab.status, tab.remark) == ("It’s a draw", "Both players passed.")


def test_a_six_that_does_not_win_is_explained_even_after_the_computers_reply():
    tab = Tab(link="#rule=standard&vs=1&moves=e8a1f8a3g8a5i8a7j8a9")
    tab.click("h8")
    tab.computer_plays("o15")
    assert tab.remark == "That line is too long: only exactly five wins."


def test_a_caro_five_blocked_at_both_ends_is_explained():
    tab = Tab(link="#rule=caro&moves=d8c8e8i8f8a1g8a3h8")
    assert tab.remark == "That five is blocked at both ends, so it does not win."
