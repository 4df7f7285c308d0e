from inarow.app.screens.review import state as review
from inarow.app.state import State
from inarow.game import Colour
from tests.app.fakes import Tab

LOST_TO_A_FORK = "#size=3&vs=8&you=white&moves=a1b2c3a3c1b1c2"


def test_a_hint_says_what_then_where_then_the_move():
    tab = Tab(link="#moves=h8h9a1i9a3j9")
    tab.press("hint")
    tab.wait()
    assert (tab.remark, tab.scene.marks) == ("White threatens an open four.", ())
    tab.press("hint")
    assert "marked area" in tab.remark
    assert (len(tab.marks("area")), tab.marks("target")) == (1, [])
    tab.press("hint")
    assert tab.marks("target") in (["g9"], ["k9"])
    assert tab.marks("target")[0] in tab.remark
    tab.click("g9")
    assert (tab.remark, tab.scene.marks) == ("", ())


def test_hints_and_undos_are_shown_with_the_result(friends):
    friends.click("a1 b1 a2")
    friends.press("undo", "redo", "hint", "hint")
    friends.click("b2 a3")
    assert friends.remark == "Help used: 1 hint and 1 undo."
    assert friends.reloaded().remark == friends.remark


def test_threats_are_drawn_only_when_asked_for():
    tab = Tab(link="#moves=h8h9i8i9j8")
    tab.wait()
    assert tab.scene.marks == ()
    tab.do(State.with_settings, show_threats=True)
    tab.wait()
    assert (tab.marks("three"), tab.marks("three-answer")) == (["h8 i8 j8"], ["g8", "k8"])
    assert tab.scene.threats[0].startswith("Black has an open three: h8, i8, j8.")


def test_a_refused_foul_is_outlined_and_a_false_one_explained():
    tab = Tab(link="#rule=renju&moves=f8a1g8a3h6a5h7a7")
    tab.click("h8")
    assert tab.marks("foul") == ["f8 g8 h8", "h6 h7 h8"]
    tab.open("#rule=renju&moves=f8d8g8j8h6a5h7a7")
    tab.click("h8")
    assert tab.marks("false-three") == ["f8 g8 h8"]
    assert "no room for an open four" in tab.remark


def reviewed(link=LOST_TO_A_FORK):
    tab = Tab(link=link)
    tab.press("review")
    tab.wait()
    return tab


def test_a_review_opens_on_the_move_that_lost():
    tab = reviewed()
    assert (tab.status, tab.marks("mistake")) == ("Move 4, a3, lost the game.", ["a3"])
    assert (tab.marks("fork"), len(tab.scene.game.moves)) == (["c1"], 4)
    assert tab.reloaded().screen == "review"


def test_show_me_steps_through_the_line_in_numbered_stones():
    tab = reviewed()
    tab.press("show-me")
    assert tab.marks("number") == ["c1"]
    tab.press("last")
    assert (len(tab.marks("number")), tab.scene.game.outcome.winner) == (3, Colour.BLACK)
    tab.press("leave-lesson")
    assert tab.status == "Move 4, a3, lost the game."


def test_try_again_judges_each_attempt_and_can_play_on():
    tab = reviewed()
    tab.press("try-again")
    tab.click("c1")
    tab.wait()
    assert (tab.status, len(tab.marks("number"))) == ("c1 loses", 4)
    tab.press("try-again")
    tab.click("b1")
    tab.wait()
    assert tab.status == "b1 draws"
    tab.press("play-on")
    tab.wait()
    assert (tab.screen, tab.moves) == ("play", "a1 b2 c3 b1 b3")


def test_a_cancelled_review_keeps_what_it_found_and_can_be_resumed():
    tab = Tab(link="#moves=h8h9i8i9j8j10k8g8l8&place=review")
    tab.wait(slices=4)
    tab.press("cancel-review")
    assert tab.app.computer.questions == []
    assert {chance is None for chance in review.found(tab.state).chances} == {True, False}
    tab.press("resume-review")
    tab.wait()
    assert "lost the game" in tab.status


def test_a_missed_win_can_be_shared_as_a_puzzle():
    tab = reviewed("#size=3&moves=a1a2b1b2c3c2")
    assert tab.scene.buttons["share-puzzle"]
    tab.press("share-puzzle")
    friend = Tab(link=tab.state.visit.dialog.address)
    assert friend.status == "X to play and win"
    friend.click("c1")
    friend.wait()
    assert friend.status == "Solved!"
