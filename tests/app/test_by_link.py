import pytest

from inarow.app.actions import endings, links, page, play
from inarow.app.model.score import Score
from inarow.app.model.seat import Seat
from inarow.app.saving import SAVE_KEY
from inarow.game import GOMOKU, Colour, Game
from inarow.game.contest import Contest, Opening, Pick
from inarow.messages.opponent import Opponent
from inarow.records.link import Link, make_link, parse_link
from inarow.words.notices import Topic
from tests.app.fakes import Tab


def send(sender, receiver=None):
    link = links.address(sender.state)
    sender.do(page.share, link)
    sender.do(page.share, "")
    if receiver:
        receiver.open(link)
    return link


@pytest.fixture
def ann():
    tab = Tab(link="#size=15")
    tab.do(play.choose_opponent, Opponent.DISTANT)
    tab.do(play.rename, Seat.HOME, "Ann")
    return tab


@pytest.fixture
def bo(ann):
    """He has Ann's first move."""
    tab = Tab(seed=1)
    ann.click("h8")
    send(ann, tab)
    return tab


def test_each_side_plays_only_its_own_colour_and_names_travel(ann, bo):
    assert (bo.status, bo.scene.cells()[bo.state.table.game.last_move].last) == ("Your move", True)
    ann.click("a1")
    bo.do(play.rename, Seat.HOME, "Bo")
    bo.click("i9 i10")
    assert (ann.moves, bo.moves, bo.status) == ("h8", "h8 i9", "Ann’s turn")
    assert bo.reloaded().status == "Ann’s turn"
    send(bo, ann)
    assert (ann.status, ann.state.names, ann.state.problem) == ("Your move", ("Ann", "Bo"), None)
    assert ann.reloaded().status == "Your move"


def test_a_move_can_be_taken_back_until_it_is_sent(bo):
    assert not bo.scene.buttons["undo"]
    bo.click("i9")
    bo.press("undo")
    bo.click("h9")
    send(bo)
    assert (bo.moves, bo.scene.buttons["undo"]) == ("h8 h9", False)


def test_several_games_are_under_way_and_each_link_goes_on_with_its_own(ann, bo):
    ann.press("new-game")
    ann.click("a1")
    bo.click("i9")
    send(bo, ann)
    ann.clock.advance(1)
    assert (ann.moves, len(ann.archive)) == ("h8 i9", 2)


def test_a_game_that_has_left_the_shelf_is_found_in_the_library(ann, bo):
    old = links.address(ann.state)
    bo.click("i9")
    bo.clock.advance(1)
    del bo.storage[SAVE_KEY]
    later = Tab(bo.storage, old)
    assert (later.moves, later.state.problem.topic) == ("h8 i9", Topic.LINK_OLDER)


@pytest.mark.parametrize("moves", ["h9 i9", "h8 i9 a1 a2"], ids=["changed", "played for us"])
def test_a_link_with_another_history_overwrites_nothing_and_both_can_be_kept(ann, bo, moves):
    uid = ann.state.table.uid
    ann.open(f"#vs=link&id={uid}&you=black&moves={moves}")
    assert (ann.moves, ann.state.problem.topic) == ("h8", Topic.LINK_DIFFERS)
    ann.do(links.open_anyway, ann.state.problem.subject)
    ann.clock.advance(1)
    assert (ann.moves, ann.state.problem, len(ann.archive)) == (moves, None, 2)


def test_a_draw_needs_both_and_a_resignation_only_one(ann, bo):
    ann.open(f"#vs=link&id={ann.state.table.uid}&you=black&end=agreed&moves=h8")
    assert (ann.state.table.outcome, ann.state.problem.topic) == (None, Topic.LINK_DIFFERS)
    bo.click("i9")
    bo.do(endings.offer_draw)
    send(bo, ann)
    assert ann.remark == "Friend offers a draw."
    ann.press("accept-draw")
    send(ann, bo)
    assert (bo.status, bo.state.score) == ("It’s a draw", Score(draws=1))

    bo.press("swap")
    bo.click("a1")
    send(bo, ann)
    ann.do(endings.resign)
    send(ann, bo)
    assert (bo.status, bo.remark) == ("You win!", "White resigned.")


@pytest.mark.parametrize("last_pick", ["black", "white"])
def test_swap2_by_link_gives_each_the_colour_that_was_picked(ann, last_pick):
    bo = Tab(seed=1)
    ann.do(play.choose_opening, Opening.SWAP2)
    ann.click("h8 h9 a1 a2")
    send(ann, bo)
    bo.press("pick-more")
    bo.click("c3 d4")
    send(bo, ann)
    ann.press(f"pick-{last_pick}")
    ann.click("e5")
    send(ann, bo)
    assert (bo.status, bo.state.problem) == ("Your move", None)
    assert bo.state.table.colour_of(Seat.AWAY) == ann.state.table.colour_of(Seat.HOME) == last_pick
    bo.click("o15")
    send(bo, ann)
    assert (ann.status, ann.state.problem, ann.moves) == ("Your move", None, bo.moves)


def test_a_full_board_with_the_longest_names_fits_a_chat_message():
    by_colour = [[p for p in GOMOKU.points() if (p.column // 2 + p.row) % 2 == n] for n in (0, 1)]
    moves = [None] * 225
    moves[::2], moves[1::2] = by_colour
    contest = Contest(Game(GOMOKU, moves), Opening.SWAP2, (Pick.MORE, Pick.WHITE))
    link = Link(contest, Opponent.DISTANT, Colour.WHITE, "🐉" * 24, "活" * 24, id="0123456789ab")
    text = make_link(link)
    assert len(f"https://some-long-account-name.github.io/inarow/{text}") < 1_000
    assert text[-1].isalnum()
    assert max(map(len, text.replace("&", "-").split("-"))) < 200
    assert parse_link(text).contest == contest
