from inarow.app.state import State
from inarow.app.storage.formats.game import read_game, write_game
from inarow.coach.judge import Judge
from inarow.engine.budget import finish
from inarow.game import Colour, Point
from inarow.messages.review import Moment
from inarow.screens.analysis.coach import actions, view
from inarow.screens.analysis.coach import state as review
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
    assert tab.marks("named") in (["g9"], ["k9"])
    assert tab.marks("target") == []  # Black is lost, so the move is not marked as a good one.
    tab.click("g9")
    assert (tab.remark, tab.scene.marks) == ("", ())


def test_a_hint_names_the_opponent_and_draws_a_three_as_a_three():
    tab = Tab(link="#size=9&vs=2&you=black&moves=a1c1a9b3i1c3i9e2a5e3")
    tab.press("hint")
    tab.wait()
    assert tab.remark == "Rabbit threatens an open four."
    tab.press("hint")
    assert tab.marks("named") == []
    tab.press("hint")
    assert (tab.marks("three"), tab.marks("four")) == (["b3 c3 e3"], [])


def test_a_hint_calls_a_proven_draw_a_draw():
    tab = Tab(link="#size=3&moves=a1b2c3")
    tab.press("hint", "hint", "hint")
    tab.wait()
    assert tab.remark.endswith("With best play from there, it is a draw.")


def test_a_hint_says_when_there_is_more_than_one_threat():
    tab = Tab(link="#size=3&moves=b2a2a1c3b1")
    tab.press("hint")
    tab.wait()
    assert tab.remark == "X has more than one way to win with the next move."


def test_a_hint_does_not_call_a_poor_position_calm():
    tab = Tab(link="#rule=caro&moves=h8h7g9i7j7g7f7i8i5g6f5j9l11a1l4")
    tab.press("hint")
    tab.wait()
    assert "your position looks hard" in tab.remark


def test_a_hint_counts_the_moves_that_lose_on_a_small_board():
    tab = Tab(link="#size=3&moves=a1")
    tab.press("hint")
    tab.wait()
    assert tab.remark == "Take care: 7 of your 8 moves lose."
    tab.press("hint", "hint")
    assert tab.marks("target") == ["b2"]


def test_a_block_that_is_a_foul_is_never_advised_and_keeps_its_cross():
    tab = Tab(link="#v=2&rule=renju&setblack=h8i8g9g10b13&setwhite=c12d11e10f9o1&turn=black")
    tab.do(State.with_settings, show_threats=True)
    tab.press("hint")
    tab.wait()
    assert tab.remark == "White threatens to win at g8, and you may not block there: it is a foul."
    assert (
        "White has a four: c12, d11, e10, f9. Its only block, g8, is a foul." in tab.scene.threats
    )
    tab.press("hint", "hint")
    assert "g8" not in tab.marks("four-answer") + tab.marks("target") + tab.marks("fork")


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


def test_on_three_by_three_a_loser_is_shown_the_square_to_block_at_once():
    tab = reviewed("#size=3&vs=1&you=black&moves=a2b2b1a1c2c3")
    assert (tab.marks("target"), tab.marks("mistake")) == (["c3"], ["c2"])


def test_the_end_of_a_review_has_the_story_and_leads_to_the_lesson():
    tab = reviewed()
    tab.press("last")
    assert tab.remark.endswith("a draw from the start. Dragon won with a fork at move 5.")
    assert [(card.title, card.text[:30]) for card in view.cards(tab.state)] == [
        ("To learn", "Move 4, a3, lost the game. You")
    ]
    tab.press("show-lesson")
    assert (tab.status, tab.marks("mistake")) == ("Move 4, a3, lost the game.", ["a3"])
    assert (tab.marks("reply"), len(tab.scene.game.moves)) == (["c1"], 4)
    assert tab.marks("named") == ["a3", "c1", "c2", "b1", *tab.marks("target")]
    assert tab.reloaded().panel == "coach"


def test_an_idea_leads_to_its_lesson_and_back():
    tab = reviewed()
    tab.press("last")
    assert "study-idea" not in tab.scene.buttons
    tab.press("show-lesson", "study-idea")
    assert tab.address == "#place=learn&lesson=stopfork"
    tab.travel(-1)
    assert tab.panel == "coach"


def test_the_open_moment_has_no_card():
    tab = reviewed()
    tab.press("last")
    assert [card.topic for card in view.cards(tab.state)].count(review.lesson(tab.state)) == 1
    tab.press("show-lesson")
    assert [card.title for card in view.cards(tab.state)] == []


def test_the_computers_mistakes_are_not_listed():
    tab = reviewed("#size=3&vs=1&you=black&moves=a1b2c3a3c1b1c2")
    assert [card.topic.index for card in view.cards(tab.state) if card.topic] == [4]


def test_a_moment_draws_the_lines_that_cross_and_a_repeated_move_gets_the_reason():
    moves = "h8j7i9k8h9i6l9j9j10k11h10h7h11h12g7f6g10k10f10i10d10e10k7i8g6l11"
    tab = reviewed(f"#vs=4&you=black&moves={moves}")
    tab.press("show-lesson")
    assert tab.marks("target") == ["k10"]
    assert sum("k10" in line.split() for line in tab.marks("two")) >= 2
    tab.press("try-again")
    assert tab.marks("target") == tab.marks("two") == []
    tab.click("g10")
    tab.wait()
    assert not view.has_good_try(tab.state)
    assert "g10" in tab.remark
    assert len(tab.marks("two")) >= 2


def test_a_finished_review_is_kept_with_its_game_and_in_backups(monkeypatch):
    tab = reviewed("#vs=2&you=white&moves=h8h9i8i9j8j10k8g8l8")
    first = review.found(tab.state)
    monkeypatch.setattr("inarow.coach.probes.analyse", None)
    tab.reloaded().wait()
    assert review.found(tab.state).moments == first.moments
    assert read_game(write_game(tab.game)).review == tab.game.review != ""


def test_a_verdict_that_may_change_says_so_and_cannot_be_tried_yet():
    tab = Tab(link="#moves=h8h9i8i9j8j10k8g8l8&place=review")
    while "show-lesson" not in tab.scene.buttons:
        tab.wait(slices=1)
    tab.press("show-lesson")
    assert tab.remark.endswith("I am still checking, so this may change.")
    assert not tab.scene.buttons.get("try-again")


def test_show_me_steps_through_the_line_with_a_caption_for_each_move():
    tab = reviewed()
    tab.press("show-me")
    assert (tab.marks("number"), tab.remark) == (["c1"], "Forced. Now two threats at once.")
    assert tab.marks("four") == ["a1 c1", "c1 c3"]
    tab.press("last")
    assert (len(tab.marks("number")), tab.scene.game.outcome.winner) == (3, Colour.BLACK)
    tab.press("leave-lesson")
    assert tab.status == "Move 4, a3, lost the game."


def test_show_me_does_not_say_that_a_move_of_the_winning_attack_makes_no_threat():
    tab = Tab(link="#rule=caro&moves=h8h7g9i7j7g7f7i8i5g6f5j9l11k10&place=review")
    win = finish(Judge().find_win(tab.scene.game, 5_000_000))
    moment = Moment(13, Point(0, 0), allowed=win, win=win)
    tab.do(actions.show_topic, moment)
    tab.press("show-me")
    captions = []
    while tab.scene.buttons["forward"]:
        captions.append(tab.remark)
        tab.press("forward")
    assert "It prepares the next threat." in captions
    assert not any("no threat" in caption for caption in captions)


def test_try_again_judges_each_attempt_and_can_play_on():
    tab = reviewed()
    tab.press("try-again")
    tab.click("c1")
    tab.wait()
    assert (tab.status, len(tab.marks("number"))) == ("c1 loses", 4)
    assert not view.has_good_try(tab.state)
    assert "play-on" not in tab.scene.buttons
    tab.press("try-again")
    tab.click("b1")
    tab.wait()
    assert tab.status == "b1 draws"
    tab.press("play-on")
    tab.wait()
    assert (tab.screen, tab.moves) == ("play", "a1 b2 c3 b1 b3")


def test_a_cancelled_review_keeps_what_it_found_and_can_be_resumed():
    tab = Tab(link="#moves=h8h9i8i9j8j10k8g8l8&place=review")
    while not review.found(tab.state):
        tab.wait(slices=1)
    tab.press("cancel-review")
    assert tab.app.computer.requests == []
    assert {chance is None for chance in review.found(tab.state).chances} == {True, False}
    tab.press("resume-review")
    tab.wait()
    assert review.is_complete(tab.state)


def test_a_missed_win_can_be_shared_as_a_puzzle():
    tab = reviewed("#size=3&moves=a1a2b1b2c3c2")
    tab.press("show-lesson", "share-puzzle")
    friend = Tab(link=tab.state.visit.dialog.address)
    assert friend.status == "X to play and win"
    friend.click("c1")
    friend.wait()
    assert friend.status == "Solved!"
