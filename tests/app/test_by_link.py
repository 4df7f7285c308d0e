import pytest

from inarow.app.documents.game import GameKind
from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.frame.sharing import Delivery
from inarow.app.games import open_games
from inarow.app.routing.routes import Place
from inarow.app.state import State
from inarow.game import GOMOKU, Colour, Game
from inarow.game.actions import Pick
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.records.links.link import Link, make_link, parse_link
from inarow.screens.games import actions as games
from inarow.screens.games import view as games_view
from inarow.screens.play import actions, draft, endings, sending, terms, view
from inarow.words.notices import Offer, Topic
from tests.app import choosing
from tests.app.fakes import Tab


@pytest.fixture
def ann():
    tab = Tab(link="#size=15")
    tab.do(terms.choose_opponent, Opponent.DISTANT)
    tab.do(actions.rename, Seat.HOME, "Ann")
    return tab


@pytest.fixture
def bo(ann):
    """He has Ann's first move."""
    tab = Tab(seed=1)
    ann.click("h8")
    ann.send(tab)
    return tab


def test_each_side_plays_only_its_own_colour_and_names_travel(ann, bo):
    assert (bo.status, bo.scene.cells()[bo.game.game.last_move].last) == ("Your move", True)
    ann.click("a1")
    bo.do(actions.rename, Seat.HOME, "Bo")
    bo.click("i9 i10")
    assert (ann.moves, bo.moves, bo.status) == ("h8", "h8 i9", "Send your move")
    bo.send(ann)
    assert bo.reloaded().status == "Ann’s turn"
    assert (ann.status, ann.game.names, ann.problem) == ("Your move", ("Ann", "Bo"), None)
    assert ann.reloaded().status == "Your move"


def test_a_move_can_be_taken_back_until_it_is_sent(bo):
    assert not bo.scene.buttons["undo"]
    bo.click("i9")
    bo.press("undo")
    bo.click("h9")
    bo.send()
    assert (bo.moves, bo.scene.buttons["undo"], bo.game.helped) == ("h8 h9", False, False)


def test_a_resignation_can_be_taken_back_until_it_is_sent(ann, bo):
    bo.do(endings.resign)
    assert bo.remark.startswith("You resigned. Your friend sees nothing until you send")
    bo.press("undo")
    bo.click("i9")
    bo.send(ann)
    assert (ann.status, ann.problem, bo.listed(), bo.score) == (
        "Your move",
        None,
        ["h8 i9"],
        Score(),
    )
    ann.do(endings.resign)
    ann.send(bo)
    assert not (ann.scene.buttons["undo"])
    assert not (bo.scene.buttons["undo"])


def test_taking_back_the_acceptance_of_a_draw_leaves_the_offer(ann, bo):
    bo.click("i9")
    bo.do(endings.offer_draw)
    bo.send(ann)
    ann.press("accept-draw")
    ann.press("undo")
    assert (ann.game.outcome, ann.remark) == (None, "Friend offers a draw.")


def test_an_offer_of_a_draw_stays_when_its_move_is_changed(ann, bo):
    bo.click("i9")
    bo.do(endings.offer_draw)
    bo.press("undo", "redo", "undo")
    bo.click("h9")
    bo.send(ann)
    assert (ann.moves, ann.scene.buttons["accept-draw"]) == ("h8 h9", True)


def test_taking_back_a_move_brings_back_the_offer_that_it_passed_over(ann, bo):
    bo.click("i9")
    bo.do(endings.offer_draw)
    bo.send(ann)
    ann.click("a1")
    assert "offer" not in ann.address
    ann.reloaded().press("undo", "accept-draw")
    ann.send(bo)
    assert bo.score == ann.score == Score(draws=1)


def test_a_resignation_that_crosses_the_acceptance_of_its_offer_stands(ann, bo):
    bo.click("i9")
    bo.do(endings.offer_draw)
    bo.send(ann)
    ann.press("accept-draw")
    bo.do(endings.resign)
    for tab, link in ((ann, bo.send()), (bo, ann.send())):
        tab.open(link)
    assert (ann.score, bo.score) == (Score(home=1), Score(away=1))
    assert (ann.problem, bo.problem.topic) == (None, Topic.LINK_OLDER)


def test_a_last_move_that_crosses_a_resignation_decides_the_game():
    ann = Tab(link="#size=3&vs=link&id=a1&you=black&moves=b2a1a2c2b1b3c1a3")
    bo = Tab(link=ann.address, seed=1)
    ann.click("c3")
    bo.do(endings.resign)
    for tab, link in ((ann, bo.send()), (bo, ann.send())):
        tab.open(link)
    assert ann.score == bo.score == Score(draws=1)


def test_only_a_rematch_keeps_the_friends_name(ann, bo):
    bo.do(endings.resign)
    bo.press("rematch")
    assert bo.game.names == ("", "Ann")
    bo.do(draft.start, draft.GameDraft.like(bo.game))
    assert bo.game.names == ("", "")


@pytest.mark.parametrize(
    ("rule", "words"),
    [("renju", "Black has forbidden moves."), ("standard", "Six does not win.")],
)
def test_an_invitation_says_where_the_rule_is_not_plain_five_in_a_row(rule, words):
    assert words in Tab(link=f"#rule={rule}&vs=link&id=a1").remark


def test_opening_share_does_not_pass_for_having_sent_the_move(bo):
    bo.click("i9")
    bo.send()
    assert bo.remark == "Your friend sees nothing until you send the link."


def test_several_games_are_under_way_and_each_link_goes_on_with_its_own(ann, bo):
    ann.press("new-game")
    ann.click("a1")
    bo.click("i9")
    bo.send(ann)
    ann.advance(1)
    assert (ann.moves, len(ann.listed())) == ("h8 i9", 2)


def test_a_game_that_is_no_longer_open_is_found_in_storage(ann, bo):
    old = ann.address
    bo.click("i9")
    bo.do(State.with_profile, open_games=())
    later = Tab(bo.device, old)
    assert (later.moves, later.problem.topic) == ("h8 i9", Topic.LINK_OLDER)


def test_a_link_that_is_pasted_into_the_page_goes_on_with_its_game(ann, bo):
    bo.click("i9")
    ann.import_data(f"Your move! https://example.org/inarow/{bo.send()}.")
    assert (ann.status, ann.state.visit.dialog, ann.listed()) == ("Your move", None, ["h8 i9"])


def test_a_resignation_that_crosses_a_move_ends_the_game_alike_on_both_devices(ann, bo):
    bo.click("i9")
    move = bo.send()
    ann.do(endings.resign)
    ann.send(bo)
    ann.open(move)
    for tab, score in ((ann, Score(away=1)), (bo, Score(home=1))):
        assert (tab.problem, tab.score) == (None, score)
        assert not tab.game.can_undo
        assert "send" not in tab.scene.buttons
        assert not tab.state.library.summaries.waiting
        assert tab.listed() == ["h8 i9 resigned-black"]


def test_a_link_cannot_resign_for_its_reader(ann, bo):
    ann.open(f"#vs=link&id={ann.game.id}&you=black&end=resigned-black&moves=h8")
    assert (ann.game.outcome, ann.problem.topic) == (None, Topic.LINK_DIFFERS)


def test_choosing_play_by_link_and_changing_back_keeps_the_board_and_the_way_back(tab):
    tab.click("b2")
    tab.computer_plays("a1")
    game = tab.game
    tab.do(terms.choose_opponent, Opponent.DISTANT)
    assert (tab.moves, tab.game.kind, tab.news.offer) == ("b2 a1", GameKind.PRACTICE, Offer.GO_BACK)
    tab.do(terms.choose_opponent, Opponent.LEVEL_1)
    assert (tab.game, tab.listed()) == (game, ["b2 a1"])


@pytest.mark.parametrize("moves", ["h9 i9", "h8 i9 a1 a2"], ids=["changed", "played for us"])
def test_a_link_with_another_history_overwrites_nothing_and_both_can_be_kept(ann, bo, moves):
    uid = ann.game.id
    ann.open(f"#vs=link&id={uid}&you=black&moves={moves}")
    assert (ann.moves, ann.problem.topic) == ("h8", Topic.LINK_DIFFERS)
    ann.accept(ann.problem)
    ann.advance(1)
    assert (ann.moves, ann.problem, len(ann.listed())) == (moves, None, 2)
    ann.go("play")
    assert "invites" not in ann.remark


def test_a_draw_needs_both_and_a_resignation_only_one(ann, bo):
    ann.open(f"#vs=link&id={ann.game.id}&you=black&end=agreed&moves=h8")
    assert (ann.game.outcome, ann.problem.topic) == (None, Topic.LINK_DIFFERS)
    bo.click("i9")
    bo.do(endings.offer_draw)
    bo.send(ann)
    assert ann.remark == "Friend offers a draw."
    ann.press("accept-draw")
    ann.send(bo)
    assert (bo.status, bo.score) == ("It’s a draw", Score(draws=1))

    bo.press("rematch")
    bo.click("a1")
    bo.send(ann)
    ann.do(endings.resign)
    ann.send(bo)
    assert (bo.status, bo.remark) == ("You win!", "Ann resigned.")


@pytest.mark.parametrize("last_pick", ["black", "white"])
def test_swap2_by_link_gives_each_the_colour_that_was_picked(ann, last_pick):
    bo = Tab(seed=1)
    ann.do(choosing.choose_opening, Opening.SWAP2)
    ann.click("h8 h9 a1 a2")
    ann.send(bo)
    bo.press("pick-more")
    bo.click("c3 d4")
    bo.send(ann)
    ann.press(f"pick-{last_pick}")
    ann.click("e5")
    ann.send(bo)
    assert (bo.status, bo.problem) == ("Your move", None)
    assert bo.game.colour_of(Seat.AWAY) == ann.game.colour_of(Seat.HOME) == last_pick
    bo.click("o15")
    bo.send(ann)
    assert (ann.status, ann.problem, ann.moves) == ("Your move", None, bo.moves)


def test_a_full_board_with_the_longest_names_fits_a_chat_message():
    by_colour = [[p for p in GOMOKU.points() if (p.column // 2 + p.row) % 2 == n] for n in (0, 1)]
    moves = [None] * 225
    moves[::2], moves[1::2] = by_colour
    contest = Contest.checked(Game(GOMOKU, moves), Opening.SWAP2, (Pick.MORE, Pick.WHITE))
    link = Link(contest, Opponent.DISTANT, Colour.WHITE, "🐉" * 24, "活" * 24, id="0123456789ab")
    text = make_link(link)
    assert len(f"https://some-long-account-name.github.io/inarow/{text}") < 1_000
    assert text[-1].isalnum()
    assert max(map(len, text.replace("&", "-").split("-"))) < 200
    assert parse_link(text).contest == contest


def test_a_link_does_not_replace_its_game_while_that_cannot_be_read(ann, bo):
    old = ann.address
    bo.click("i9")
    bo.do(open_games.switch_game, gomoku=False)
    bo.do(State.with_profile, open_games=())
    bo.device.broken = True
    bo.open(old)
    bo.device.broken = False
    assert bo.reloaded().listed() == ["h8 i9"]


@pytest.mark.parametrize(("move", "loser"), [("", "white"), ("i9", "black")])
def test_two_resignations_that_cross_give_one_result(ann, bo, move, loser):
    bo.click(move)
    for tab in (ann, bo):
        tab.do(endings.resign)
    for tab, link in ((ann, bo.send()), (bo, ann.send())):
        tab.open(link)
        assert str(tab.game.contest.ending) == f"resigned-{loser}"
    assert ann.score[:2] == bo.score[1::-1]


def test_a_link_to_a_deleted_game_opens_only_when_asked_again(ann, bo):
    link = ann.address
    bo.do(games.delete, bo.listing()[0].id)
    bo.open(link)
    assert (bo.moves, bo.news.topic) == ("", Topic.GAME_GONE)
    bo.accept(bo.news)
    assert (bo.status, bo.listed()) == ("Your move", ["h8"])


def test_a_game_that_two_friends_finish_by_link_counts_for_both(friends):
    far = Tab(seed=1)
    friends.click("a1 b1")
    friends.do(terms.choose_opponent, Opponent.DISTANT)
    for mover, other, move in ((friends, far, "a2"), (far, friends, "b2"), (friends, far, "a3")):
        mover.click(move)
        mover.send(other)
    assert (friends.score, far.score) == (Score(home=1), Score(away=1))


def tap_send(tab, delivery=Delivery.SHARED):
    assert tab.scene.buttons["send"]
    tab.do(sending.after_sending, link := sending.link(tab.state), delivery)
    return link


def test_a_friend_is_told_who_invites_them_to_what_until_they_have_answered(ann, bo):
    invitation = (
        "Ann invites you to Gomoku: 5 in a row wins. You are White. Move, then send the link back."
    )
    assert (bo.remark, bo.state.visit.dialog) == (invitation, None)
    bo.click("i9")
    bo.press("undo")
    assert bo.reloaded().remark == invitation
    bo.click("i9")
    ann.open(bo.address)  # He copies it from the address bar, and never taps Send.
    ann.click("j10")
    ann.send(bo)
    assert (bo.status, bo.remark) == ("Your move", "")


def test_whoever_invites_a_friend_to_move_first_is_not_invited_by_the_reply(ann):
    ann.press("swap")
    assert ann.status == "Invite your friend"
    bo = Tab(link=tap_send(ann), seed=1)
    assert bo.remark.startswith("Ann invites you")
    bo.click("h8")
    bo.send(ann)
    assert (ann.status, ann.remark) == ("Your move", "")


def test_each_player_is_told_once_that_the_game_is_on_trust(ann):
    bo, told = Tab(seed=1), []
    for mover, other, move in ((ann, bo, "h8"), (bo, ann, "i9"), (ann, bo, "h9"), (bo, ann, "a1")):
        remarks = [mover.remark]
        mover.click(move)
        remarks.append(mover.remark)
        other.open(tap_send(mover))
        told.append(sum("on trust" in remark for remark in (*remarks, mover.remark)))
    assert told == [1, 1, 0, 0]
    bo.press("new-game")
    bo.click("h8")
    assert bo.remark == "Your friend sees nothing until you send the link."


@pytest.mark.parametrize(
    ("delivery", "status", "remark"),
    [
        (Delivery.SHARED, "Ann’s turn", "To go on, open the link"),
        (Delivery.COPIED, "Ann’s turn", "Link copied."),
        (Delivery.CANCELLED, "Send your move", "Your friend sees nothing"),
        (Delivery.FAILED, "Ann’s turn", "Your friend sees nothing"),
    ],
)
def test_send_needs_a_dialog_only_if_the_browser_cannot_deliver(bo, delivery, status, remark):
    bo.click("i9")
    tap_send(bo, delivery)
    assert (bo.status, bo.remark[: len(remark)]) == (status, remark)
    assert bool(bo.state.visit.dialog) == (delivery is Delivery.FAILED)
    assert bo.scene.buttons["undo"] == (delivery is Delivery.CANCELLED)


def test_a_move_that_was_changed_while_the_share_sheet_was_open_is_not_sent(bo):
    bo.click("i9")
    link = sending.link(bo.state)
    bo.press("undo")
    bo.click("h9")
    bo.do(sending.after_sending, link, Delivery.SHARED)
    assert bo.status == "Send your move"


def test_an_ending_is_sent_by_the_one_who_made_it_and_not_sent_back(ann, bo):
    bo.do(endings.resign)
    assert view.main_button(bo.state) == "send"
    ann.open(tap_send(bo))
    assert "send" not in {**ann.scene.buttons, **bo.scene.buttons}


def test_games_that_wait_for_the_player_are_counted_and_listed_first(ann, bo):
    assert open_games.waiting_elsewhere(bo.state) == 0
    bo.advance(60)
    bo.open("#size=3")
    bo.click("b2")
    assert open_games.waiting_elsewhere(bo.reloaded().state) == 1
    first = bo.listing()[0]
    assert games_view.detail(first).startswith("Your move")
    bo.do(games.open_game, first.id, Place.PLAY)
    bo.click("i9")
    assert games_view.detail(bo.listing()[0]).startswith("Not sent yet")
    bo.go("play")
    tap_send(bo)
    assert (bo.listed(), open_games.waiting_elsewhere(bo.state)) == (["b2", "h8 i9"], 0)


def test_threats_and_results_are_not_shown_in_a_game_by_link(tab):
    tab.do(State.with_settings, show_threats=True, show_results=True)
    for opponent, is_helped in (("friend", True), ("link&id=a1", False)):
        tab.open(f"#size=3&vs={opponent}&moves=a1b2a2")
        tab.wait()
        assert bool(tab.scene.marks) == bool(tab.scene.threats) == is_helped
