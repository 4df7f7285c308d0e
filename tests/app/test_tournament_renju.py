import pytest

from inarow.app.documents.clocks import Allowance
from inarow.app.documents.game import GameKind
from inarow.app.documents.seat import Seat
from inarow.app.files import exports, importing
from inarow.game import Colour
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.records.reading import read
from inarow.records.replay import settled
from inarow.records.writing import Format
from inarow.screens.analysis import actions as review
from inarow.screens.games import view as games
from inarow.screens.play import actions, terms
from inarow.words.openings import name_of
from tests.app import choosing
from tests.app.fakes import Tab
from tests.support import points

OFFERING = "&picks=black-declare-2-black&moves=h8h9h10h7"


def tab_for(opening, more=""):
    return Tab(link=f"#rule=renju&opening={opening}{more}")


def log(tab):
    return " ".join(map(str, tab.game.contest.actions))


def test_in_taraguchi_a_tap_keeps_the_colour_and_plays_unless_it_is_outside_the_area():
    tab = tab_for("taraguchi-10")
    tab.click("h8 a1")
    assert log(tab) == "h8"
    tab.click("h9 i9")
    assert log(tab) == "h8 white h9 black i9"


def test_each_stone_of_taraguchi_has_its_area_and_each_swap_is_told():
    tab = tab_for("taraguchi-10")
    assert (tab.marks("target"), tab.remark) == (["h8"], "The first stone goes in the centre.")
    tab.click("a1 h8")
    for point, area, side in (("h9", "g7 i9", 3), ("i9", "f6 j10", 5), ("g8", "e5 k11", 7)):
        assert tab.marks("area") == [area]
        tab.press(f"pick-{tab.game.contest.actor}")
        assert (tab.marks("area"), f"central {side}×{side}" in tab.remark) == ([area], True)
        tab.click(f"a1 {point}")
    assert (tab.status, "pass" in tab.scene.buttons) == ("Player 1’s turn", False)
    tab.press("pick-white")
    assert (tab.status, tab.marks("area")) == ("Player 2’s turn", ["d4 l12"])
    assert tab.remark.startswith("The players swapped colours. Place move 5")
    tab.click("j11")
    tab.press("pick-white")
    assert (tab.remark, tab.scene.buttons["pass"]) == ("Player 1 plays White.", True)
    assert log(tab.reloaded()) == "h8 white h9 black i9 white g8 white j11 white"


def test_a_symmetric_offer_is_refused_with_the_reason():
    tab = tab_for("soosorv-8", OFFERING)
    tab.click("j11 f11")
    assert tab.remark == "f11 cannot be offered: by symmetry, it gives the same position as j11."
    assert (tab.marks("label"), tab.marks("mistake")) == (["j11"], ["f11"])
    tab.click("j11")
    assert tab.remark == "j11 is offered already."
    tab.click("g8 f11")
    assert (tab.marks("label"), tab.remark[:6]) == (["j11", "g8"], "Select")
    tab.click("g8")
    assert (tab.marks("label"), tab.moves) == ([], "h8 h9 h10 h7 g8")


def test_undo_redo_and_a_reload_keep_each_offer():
    tab = tab_for("soosorv-8", OFFERING)
    tab.click("j11 g8 j11")
    whole = log(tab)
    tab.press("undo", "undo")
    tab = tab.reloaded()
    assert tab.marks("label") == ["j11"]
    tab.press("redo", "redo")
    assert log(tab) == whole
    (entry,) = tab.listing()
    assert games.stones(entry) == (list(points("h8 h10 j11")), list(points("h9 h7")))
    assert "D1 Kansei" in games.detail(entry)


def test_a_clock_stays_with_its_player_and_gains_once_for_a_turn():
    tab = tab_for("soosorv-8", "&picks=black-declare-3&moves=h8h9h10h7")
    tab.do(terms.choose_clocks, Allowance(60, 10))
    picker = tab.game.to_act
    tab.press("pick-white")
    assert tab.game.clocks.running is picker.other
    tab.advance(20)
    tab.click("a1 a2 a3")
    left = tab.game.clocks.left
    assert (left[picker], left[picker.other]) == pytest.approx((70, 50), abs=1)
    tab.advance(80)
    assert tab.game.seat_of(tab.game.outcome.winner) is picker.other


def test_by_link_each_side_takes_only_its_own_steps():
    ann, bo = tab_for("soosorv-8"), Tab(seed=1)
    ann.do(terms.choose_opponent, Opponent.DISTANT)
    ann.click("h8 h9 i9 a1")
    ann.send(bo)
    assert "5 in a row wins. Black has forbidden moves. D4 Kagetsu. Keep White" in bo.remark
    bo.press("pick-black")
    bo.send(ann)
    assert ann.remark.startswith("D4 Kagetsu. The players swapped colours. Play move 4")
    ann.click("g8")
    ann.press("pick-declare-2")
    ann.send(bo)
    bo.press("pick-black")
    bo.click("j11 a2 j11")
    bo.send(ann)
    ann.click("j11 a1 a2")
    ann.send(bo)
    assert log(ann) == log(bo) == "h8 h9 i9 black g8 declare-2 black offer-j11 offer-a2 j11 a1"
    assert (ann.problem, bo.problem, bo.status) == (None, None, "Your move")


def test_undo_against_the_computer_goes_back_over_all_its_offers():
    tab = tab_for("soosorv-8", "&vs=3&you=white&picks=white&moves=h8h9i9g8")
    tab.press("pick-declare-2")
    for action in ("black", "offer-j11", "offer-a2"):
        tab.computer_plays(action)
    tab.press("undo")
    assert log(tab) == "h8 h9 i9 white g8"
    tab.press("redo")
    assert (tab.marks("label"), tab.status) == (["j11", "a2"], "Your turn")


def test_the_review_tells_the_decisions_after_each_move():
    tab = tab_for("soosorv-8", OFFERING)
    tab.click("j11 g8 j11 a1")
    tab.go("review")
    tab.do(review.go_to_move, 3)
    assert tab.remark == "D1 Kansei. The players swapped colours."
    tab.do(review.go_to_move, 4)
    assert tab.remark == "Fifth moves declared: 2. There was no swap. Fifth moves offered: j11, g8."
    assert tab.marks("label") == ["j11", "g8"]


def test_an_exported_game_comes_back_with_each_name_on_its_colour():
    tab, other = tab_for("soosorv-8", OFFERING), Tab(seed=1)
    tab.do(actions.rename, tab.game.seat_of(Colour.BLACK), "Ann")
    tab.click("j11 g8 j11 a1")
    assert "swaps and offers" in exports.lost(tab.state, Format.PSQ)
    other.import_data(exports.written(tab.state, Format.SGF))
    other.do(importing.keep)
    assert other.reloaded().game.contest == tab.game.contest
    assert other.reloaded().game.by_colour(other.game.names) == ("Ann", "")


def exported_decisions(tab):
    record = settled(read(exports.written(tab.state, Format.SGF).encode()).records[0])
    return record.opening, " ".join(map(str, record.decisions))


def test_a_study_keeps_the_swaps_and_offers_for_as_long_as_they_fit_its_main_line():
    tab, other = tab_for("soosorv-8", OFFERING), Tab(seed=1)
    tab.click("j11 g8 j11 a1")
    whole = (Opening.SOOSORV, "black declare-2 black offer-j11 offer-g8")
    tab.go("analyse")
    assert exported_decisions(tab) == whole
    other.import_data(exports.written(tab.state, Format.SGF))
    other.do(importing.analyse)
    assert exported_decisions(other.reloaded()) == whole
    assert "swaps and offers" in exports.lost(other.state, Format.LIB)

    other.press("cut", "back", "back")  # Move 6 is not a part of the opening.
    other.click("o15")
    assert exported_decisions(other) == whole
    other.press("open-notes", "move-up")
    assert exported_decisions(other) == (Opening.FREE, "")
    other.reloaded().press("move-down", "mirror")
    assert exported_decisions(other)[1] == "black declare-2 black offer-f11 offer-i8"


def test_a_new_game_after_a_recorded_opening_is_free():
    tab = Tab()
    tab.import_data('<game swap="R"><move>h8 h9 i9</move></game>')
    tab.do(importing.keep)
    assert (tab.remark, tab.game.colour_of(Seat.HOME)) == ("The players swapped colours.", "black")
    tab.press("new-game")
    assert tab.game.contest.opening is Opening.FREE


@pytest.mark.parametrize(
    ("opening", "actions"),
    [
        ("free", "h8 i9 i7"),
        ("swap2", "h8 i9 i7"),
        ("soosorv-8", "h8 i9 i7"),
        ("taraguchi-10", "h8 white i9 black i7"),
        ("pro", ""),
    ],
)
def test_a_game_starts_from_a_named_opening(opening, actions):
    tab = tab_for(opening)
    tab.do(choosing.start_with, named=NAMED_OPENINGS[19])
    assert (log(tab), tab.game.kind is GameKind.PRACTICE) == (actions, bool(actions))


@pytest.mark.parametrize(
    ("link", "moves", "name"),
    [
        ("#rule=renju", "h8 h9 i9", "D4 Kagetsu"),
        ("#rule=standard", "h8 h9 i9", "D4 Kagetsu"),
        ("#rule=caro", "h8 h9 i9", ""),
        ("#size=15", "h8 h9 i9", ""),
        ("#size=9&rule=renju", "e5 e6 f6", ""),
    ],
)
def test_an_opening_is_named_only_under_the_club_rules_on_their_board(link, moves, name):
    tab = Tab(link=link)
    tab.click(moves)
    assert name_of(tab.game.game) == name
    assert ("Kagetsu" in games.detail(tab.listing()[0])) == bool(name)
