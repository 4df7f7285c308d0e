"""The end of a game, the way up, and the New game sheet."""

import pytest

from inarow.app.documents.clocks import Allowance
from inarow.app.documents.game import GameKind
from inarow.app.documents.seat import Seat
from inarow.app.games import ladder, open_games
from inarow.game import GOMOKU, TIC_TAC_TOE, Rule, Rules
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.screens.play import draft, endings, results, terms, view, words
from inarow.screens.play.draft import GameDraft
from inarow.screens.play.results import OwnResult
from tests.app.fakes import Tab
from tests.app.test_scores import play

DRAWN = "b2 a1 a3 c1 b1 b3 a2 c2 c3"


def win(tab):
    length = tab.game.game.rules.in_a_row
    play(tab, " ".join(f"a{row} c{row}" for row in range(1, length)) + f" a{length}")


def ending(tab):
    return results.own_result(tab.game), view.main_button(tab.state)


def test_wins_lead_through_the_stages_and_then_to_the_next_animal(tab):
    for rules in ladder.STAGES:
        assert (tab.game.pairing, tab.status) == ((rules, Opponent.LEVEL_1), "Your turn")
        win(tab)
        assert ending(tab) == (OwnResult.WIN, "next-challenge")
        tab.press("next-challenge")
    assert tab.game.pairing == (GOMOKU, Opponent.LEVEL_2)
    summaries = tab.reloaded().state.library.summaries
    assert ladder.stages_won(summaries) == set(ladder.STAGES)
    assert ladder.standings(summaries, GOMOKU)[Opponent.LEVEL_2] == "next"


def test_a_step_that_has_been_won_is_not_offered_again(tab):
    for rules, opponent, step in (
        (Rules(6, 6, 4), Opponent.LEVEL_1, (Rules(9, 9), Opponent.LEVEL_1)),
        (TIC_TAC_TOE, Opponent.LEVEL_1, (TIC_TAC_TOE, Opponent.CLASSIC)),
        (GOMOKU, Opponent.LEVEL_8, None),
        (GOMOKU, Opponent.LEVEL_7, None),
    ):
        tab.do(draft.start, GameDraft(rules, opponent))
        win(tab)
        assert results.next_challenge(tab.state) == step
    assert ending(tab) == (OwnResult.WIN, "rematch")


def test_the_next_step_survives_a_look_at_another_game(tab):
    win(tab)
    tab.do(open_games.switch_game, gomoku=True)
    tab.do(open_games.switch_game, gomoku=False)
    assert ending(tab) == (OwnResult.WIN, "next-challenge")
    tab.press("next-challenge")
    assert tab.game.pairing == (Rules(6, 6, 4), Opponent.LEVEL_1)


def test_gomoku_begins_with_the_opponent_that_is_up_next(tab):
    tab.do(open_games.switch_game, gomoku=True)
    assert tab.game.pairing == ladder.up_next(tab.state.library.summaries, GOMOKU)


def test_the_switch_names_the_smaller_game_that_it_leads_to(tab):
    assert view.smaller_game(tab.state) == TIC_TAC_TOE
    tab.do(draft.start, GameDraft(Rules(6, 6, 4), Opponent.LEVEL_1))
    tab.do(open_games.switch_game, gomoku=True)
    assert words.switch_label(view.smaller_game(tab.state)) == "4 in a row"


def test_a_win_below_the_strongest_beaten_leads_to_the_opponent_that_the_picker_marks(tab):
    for opponent in (Opponent.LEVEL_4, Opponent.LEVEL_1):
        tab.do(draft.start, GameDraft(GOMOKU, opponent))
        win(tab)
    assert results.next_challenge(tab.state) == (GOMOKU, Opponent.LEVEL_5)
    assert ladder.standings(tab.state.library.summaries, GOMOKU)[Opponent.LEVEL_5] == "next"


def test_choosing_an_opponent_when_only_the_computer_has_moved_begins_a_game_that_counts(tab):
    tab.do(draft.start, GameDraft(GOMOKU, Opponent.LEVEL_1, Seat.AWAY))
    tab.computer_plays("h8")
    tab.do(terms.choose_opponent, Opponent.LEVEL_3)
    assert (tab.game.kind, tab.moves, tab.status) == (GameKind.COUNTED, "", "Cat is thinking")
    assert not tab.state.visit.notices


def test_the_next_to_beat_is_above_the_strongest_beaten():
    assert ladder.next_to_beat(GOMOKU, set()) is Opponent.LEVEL_1
    assert ladder.next_to_beat(GOMOKU, {Opponent.LEVEL_4, Opponent.CLASSIC}) is Opponent.LEVEL_5
    assert ladder.next_to_beat(GOMOKU, {Opponent.LEVEL_8}) is None


@pytest.mark.parametrize(
    ("opponent", "moves", "expected"),
    [
        (Opponent.LEVEL_1, "a1 c1 b2 c2 a2 c3", (OwnResult.LOSS, "review")),
        (Opponent.LEVEL_1, DRAWN, (OwnResult.DRAW, "rematch")),
        (Opponent.LEVEL_8, DRAWN, (OwnResult.DRAW, "next-challenge")),
        (Opponent.FRIEND, "a1 c1 b2 c2 a2 c3", (OwnResult.WIN, "rematch")),
    ],
)
def test_the_main_button_suits_the_result_and_the_others_stay(tab, opponent, moves, expected):
    tab.do(terms.choose_opponent, opponent)
    play(tab, moves)
    assert ending(tab) == expected
    assert all(tab.scene.buttons[name] for name in (expected[1], "rematch", "review"))


def test_a_practice_win_is_no_next_challenge():
    tab = Tab(link="#size=3&vs=1&you=black&moves=a1b1a2b2")
    tab.click("a3")
    assert ending(tab) == (OwnResult.WIN, "rematch")


def test_a_game_by_link_has_no_hint_and_its_review_comes_at_the_end():
    tab = Tab(link="#size=3&vs=link&id=f1&moves=b2")
    assert tab.game.human_to_move
    assert not {"hint", "review"} & tab.scene.buttons.keys()
    tab.do(endings.resign)
    assert (view.main_button(tab.state), tab.scene.buttons["review"]) == ("send", True)


def test_a_draft_drops_whatever_no_longer_suits_it():
    renju = GameDraft(Rules(rule=Rule.RENJU), Opponent.CLASSIC, allowance=Allowance(60, 2))
    renju = renju.changed(opening=Opening.TARAGUCHI, named=NAMED_OPENINGS[3])
    assert renju.changed(opening=Opening.PRO).named is None
    assert renju.changed(opponent=Opponent.DISTANT).allowance is None
    small = renju.with_rules(Rules(6, 6, 4))
    assert (small.opponent, small.opening, small.named) == (Opponent.LEVEL_1, Opening.FREE, None)
    assert GameDraft(TIC_TAC_TOE, Opponent.LEVEL_8).with_rules(GOMOKU).opponent is Opponent.LEVEL_1


def test_a_started_draft_has_all_its_terms_and_keeps_the_game_that_it_replaces(tab):
    tab.click("b2")
    chosen = GameDraft(GOMOKU, Opponent.LEVEL_3, Seat.AWAY, Opening.SWAP2, None, Allowance(60, 2))
    tab.do(draft.start, chosen)
    assert (GameDraft.like(tab.game), tab.game.kind) == (chosen, GameKind.COUNTED)
    tab.accept(tab.news)
    assert tab.moves == "b2"
    tab.do(draft.start, GameDraft.like(tab.game))
    assert (tab.moves, tab.news) == ("", None)
