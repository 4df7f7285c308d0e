import json
from dataclasses import replace
from random import Random

import pytest

from inarow.app.documents.score import Score
from inarow.app.documents.seat import Seat
from inarow.app.frame.sharing import Delivery
from inarow.app.games import open_games
from inarow.app.live.pool import LIFETIME, LONGEST_WAIT
from inarow.app.routing import navigation
from inarow.app.routing.routes import Place
from inarow.game import TIC_TAC_TOE, Rule, Rules
from inarow.game.actions import FifthOffer
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.records.links.link import LinkError, parse_link
from inarow.screens.games import actions as games
from inarow.screens.games.view import detail
from inarow.screens.play import actions, draft, endings, sending, terms
from inarow.words.notices import Topic
from tests.app import choosing
from tests.app.fake_relays import Network, Signed
from tests.app.fakes import Tab


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def relay(network):
    return network.relays[0]


@pytest.fixture
def ann(network):
    tab = network.tab("#size=3&vs=live")
    tab.do(actions.rename, Seat.HOME, "Ann")
    return tab


@pytest.fixture
def invitation(ann):
    link = ann.invite()
    ann.do(navigation.close_dialog)
    return link


@pytest.fixture
def bo(network, invitation):
    return guest(network, invitation, "Bo")


def guest(network, invitation, name):
    tab = network.tab(invitation)
    tab.do(actions.rename, Seat.HOME, name)
    tab.press("join")
    return tab


def take_turns(first, second, moves):
    for index, move in enumerate(moves.split()):
        (first, second)[index % 2].click(move)


def win(winner, loser):
    if winner.game.human_to_move:
        take_turns(winner, loser, "a1 b1 a2 b2 a3")
    else:
        take_turns(loser, winner, "b1 a1 b2 a2 c3 a3")


def publish(network, author, link, *, number=0, text=None, friend=""):
    """Have the relay take an event with the match's secret, as from a program that is not ours."""
    (relay,) = network.relays
    held = max(relay.events.values(), key=lambda event: event.created_at)
    tag = f"{held.tag.partition('-')[0]}-{number}"
    text = json.dumps({"link": link, "friend": friend}) if text is None else text
    relay.store(Signed(0, author, tag, held.created_at + 1, held.secret, text))
    network.settle()


def test_a_whole_game_from_one_link(ann, bo):
    assert (ann.remark, ann.game.names, bo.game.names) == (
        "Bo has joined.",
        ("Ann", "Bo"),
        ("Bo", "Ann"),
    )
    take_turns(ann, bo, "a1 b1 a2")
    assert (ann.remark, ann.scene.buttons["undo"], bo.status) == ("Delivered.", False, "Your move")
    take_turns(bo, ann, "b2 a3")
    assert (ann.score, bo.score) == (Score(home=1), Score(away=1))
    assert all(tab.scene.buttons["review"] and "send" not in tab.scene.buttons for tab in (ann, bo))


def test_each_is_told_of_the_joining_and_of_the_first_moves_delivery(ann, bo):
    ann.click("a1")
    assert (ann.remark, bo.remark) == ("Bo has joined. Delivered.", "You have joined.")
    bo.click("b1")
    assert (ann.remark, bo.remark) == ("", "Delivered.")


def test_a_friend_can_be_invited_in_the_middle_of_a_game_against_the_computer(network):
    tab = network.tab("#size=3&vs=1")
    tab.click("b2")
    tab.computer_plays("a1")
    before = tab.game
    tab.do(terms.choose_opponent, Opponent.DISTANT)
    assert (tab.moves, "invite" in tab.scene.buttons) == ("", True)
    assert tab.news.subject == before.id


def test_nothing_connects_until_invite_or_join_beside_what_a_relay_sees(network, ann):
    ann.click("b2")
    assert (ann.relay_worker.starts, "relays" in ann.remark) == (0, True)
    bo = network.tab(ann.invite()).reloaded()
    bo.click("a1")
    assert (bo.relay_worker.starts, "relays" in bo.remark) == (0, True)
    bo.press("join")
    assert ann.moves == "b2 a1"


def test_a_site_without_relays_plays_an_invitation_by_link(invitation):
    for tab in (Tab(link=invitation), Tab(link="#vs=live")):
        assert (tab.game.by_link, tab.game.live) == (True, None)
        assert not tab.scene.buttons.keys() & {"invite", "join"}


def test_only_the_invitation_has_the_secret_and_no_link_has_a_private_key(ann, bo, invitation):
    assert parse_link(invitation).invitation == (ann.game.live.public, ann.game.live.secret, 0)
    assert ann.game.live.private not in invitation
    for tab in (ann, bo):
        shown = tab.address + tab.send()
        tab.go("analyse")
        assert not any(key in shown + tab.address for key in tab.game.live[1:5])


def test_an_invitation_that_is_cut_short_is_refused(invitation):
    for length in range(invitation.index("&id"), invitation.index("&secret") + 71):
        with pytest.raises(LinkError):
            parse_link(invitation[:length])


def test_a_move_waits_for_a_friend_who_is_away(ann, bo):
    take_turns(ann, bo, "a1 b1")
    bo.do(open_games.switch_game, gomoku=True)
    bo.do(lambda state: state.with_profile(open_games=(state.game_id,)))
    bo.close()
    ann.click("a2")
    assert ann.remark == "Sent. It waits for your friend."
    ann.close()
    on_board = bo.game.id
    assert open_games.waiting_elsewhere(bo.reloaded().state) == 1
    assert (bo.game.id, ann.reloaded().remark) == (on_board, "Delivered.")


def test_a_guest_can_join_and_move_while_the_host_is_away(network, ann):
    ann.click("b2")
    invitation = ann.invite()
    ann.close()
    bo = guest(network, invitation, "Bo")
    bo.click("a1")
    assert "Ann has yet to answer" in bo.remark
    assert (ann.reloaded().moves, bo.game.is_seated) == ("b2 a1", True)


def test_a_message_changes_neither_the_screen_nor_the_open_game(ann, bo):
    take_turns(ann, bo, "a1 b1 a2 b2")
    bo.open("#size=15&moves=h8")
    bo.go("games")
    before = bo.state.visit.route, bo.game, bo.state.profile
    ann.click("a3")
    assert (bo.state.visit.route, bo.game, bo.state.profile) == before
    assert "a1 b1 a2 b2 a3" in bo.listed()


@pytest.mark.parametrize("host_is_away", [False, True])
def test_one_of_a_group_gets_the_seat_and_the_others_are_told(network, ann, host_is_away):
    ann.click("b2")
    invitation = ann.invite()
    if host_is_away:
        ann.close()
    guests = [guest(network, invitation, name) for name in ("Bo", "Cy", "Di")]
    for tab, move in zip(guests, ("a1", "a2", "a3"), strict=True):
        tab.click(move)
    ann.reloaded()
    (seated,) = (tab for tab in guests if tab.status != "This seat is taken")
    assert (ann.moves, ann.game.names) == (seated.moves, seated.game.names[::-1])
    for tab in set(guests) - {seated}:
        assert not tab.relay_worker.is_running
        assert not tab.reloaded().state.library.summaries.waiting


def test_a_host_who_was_away_seats_the_first_to_join(network, ann, invitation):
    ann.close()
    guests = [network.tab(invitation) for _ in range(3)]
    for tab in guests:
        tab.press("join")
        network.wait(2)
    assert ann.reloaded().game.live.friend == guests[0].game.live.public
    assert [tab.game.is_taken for tab in guests] == [False, True, True]


def test_only_a_seats_key_acts_for_it(network, ann, bo):
    ann.click("a1")
    start = f"#size=3&vs=link&id={ann.game.id}"
    forged = json.dumps({"link": f"{start}&you=black&moves=a1c3", "friend": ""})
    for socket in network.relays[0].sockets:  # A relay may send what it was not asked for.
        tag = next(iter(network.relays[0].events))[1]
        socket.tell(
            "event", match=ann.game.id, tag=tag, author="f" * 64, created_at=2**40, text=forged
        )
    network.settle()
    assert (ann.moves, bo.moves) == ("a1", "a1")
    publish(network, bo.game.live.public, f"{start}&you=black&moves=a1c3")
    assert ann.moves == "a1 c3"


def test_only_the_host_can_say_that_the_seat_is_taken(network, ann, invitation):
    ann.close()
    bo = guest(network, invitation, "Bo")
    (socket,), link = network.relays[0].sockets, f"#size=3&vs=link&id={ann.game.id}&you=white"
    text = json.dumps({"link": link, "friend": "f" * 64})
    socket.tell("event", match=bo.game.id, tag="a-0", author="f" * 64, created_at=2**40, text=text)
    network.settle()
    assert not bo.game.is_taken
    publish(network, ann.game.live.public, link, friend="f" * 64)
    assert bo.game.is_taken


@pytest.mark.parametrize(
    "rest",
    [
        "&you=black&moves=a1b1a2",  # It moves for Ann too.
        "&you=black&moves=c3b1",
        "&you=black&moves=a1a1",
        "&you=black&moves=a1&end=resigned-black",
        "&you=black&moves=a1&end=agreed",
        "&you=black&moves=a1&end=time-black",
        "&you=white&moves=a1b1a2",
        "&you=white&moves=a1&end=resigned-black",
        "&you=black&setwhite=c3&moves=a1b1",
        "x&you=black&moves=a1b1",
        "&you=black&moves=a1b1&padding=" + "x" * 4000,
    ],
    ids=lambda rest: rest[:45],
)
def test_a_message_that_breaks_the_rules_changes_nothing(network, ann, bo, rest):
    ann.click("a1")
    before = ann.game
    publish(network, bo.game.live.public, f"#size=3&vs=link&id={before.id}{rest}")
    assert (ann.game, ann.problem, ann.listed()) == (before, None, ["a1"])


@pytest.mark.parametrize(
    "text", ["", "[]", '{"link":1,"friend":""}', "[" * 3000, '{"link":"#"}'], ids=len
)
def test_a_malformed_message_changes_nothing(network, ann, bo, text):
    before = ann.game
    publish(network, bo.game.live.public, "", text=text)
    assert ann.game == before


def test_a_message_cannot_reach_another_game(network, ann, bo):
    live_id = ann.game.id
    ann.open("#size=3&vs=link&id=other&you=white")
    for number in (0, 1):
        publish(
            network,
            bo.game.live.public,
            "#size=3&vs=link&id=other&you=white&moves=b2",
            number=number,
        )
    assert (ann.moves, set(ann.state.library.summaries.by_id)) == ("", {live_id, "other"})


def test_a_friend_cannot_pile_up_rematches(network, ann, bo):
    win(ann, bo)
    bo.close()
    for number in range(1, 6):
        you, loser = ("white", "black") if number % 2 else ("black", "white")
        link = f"#size=3&vs=link&id={ann.game.id}r{number}&you={you}&end=resigned-{loser}"
        publish(network, bo.game.live.public, link, number=number)
    assert len(ann.listed()) == 2


def test_names_are_fixed_on_joining(network, ann, bo):
    ann.click("a1")
    bo.do(actions.rename, Seat.HOME, "A message")
    link = f"#size=3&vs=link&id={ann.game.id}&you=black&white=A+message&moves=a1b1"
    publish(network, bo.game.live.public, link)
    assert (ann.moves, ann.game.names, bo.game.names) == ("a1 b1", ("Ann", "Bo"), ("Bo", "Ann"))


def test_a_draw_is_offered_declined_and_agreed(network, ann, bo):
    ann.click("a1")
    ann.do(endings.offer_draw)
    bo.press("decline-draw")
    assert "accept-draw" not in bo.reloaded().scene.buttons
    bo.do(endings.offer_draw)
    assert ("accept-draw" in ann.scene.buttons, "with your move" in bo.remark) == (False, True)
    bo.click("b1")
    ann.press("accept-draw")
    assert ann.score == bo.score == Score(draws=1)


def test_an_opening_with_choices_is_played_live(network):
    ann = network.tab("#vs=live")
    ann.do(choosing.choose_opening, Opening.SWAP2)
    bo = guest(network, ann.invite(), "Bo")
    ann.click("h8 h9 a1")
    bo.press("pick-black")
    ann.click("e5")
    bo.do(endings.resign)
    assert (ann.game.contest, ann.status) == (bo.game.contest, "You win!")


@pytest.mark.parametrize(
    ("rule", "opening"),
    [
        *((rule, Opening.FREE) for rule in Rule),
        *((Rule.RENJU, each) for each in Opening if each not in (Opening.FREE, Opening.RECORDED)),
    ],
)
def test_every_rule_and_opening_is_played_live(network, rule, opening):
    ann, random = network.tab("#vs=live"), Random(1)
    ann.do(draft.start, draft.GameDraft(Rules(15, 15, 5, rule), Opponent.DISTANT, opening=opening))
    bo = guest(network, ann.invite(), "Bo")
    while ann.game.contest.opening_step or len(ann.game.game.moves) < 8:
        mover = ann if ann.game.human_to_move else bo
        contest = mover.game.contest
        points = [*contest.game.legal_points(), *map(FifthOffer, contest.game.legal_points())]
        allowed = contest.choices or [each for each in points if contest.allows(each)]
        mover.do(actions.act, random.choice(allowed))
        assert ann.game.contest == bo.game.contest != contest
        assert ann.game.human_to_move != bo.game.human_to_move


def test_an_ending_gets_its_receipt_though_the_game_is_not_open(ann, bo):
    take_turns(ann, bo, "a1 b1 a2 b2")
    bo.do(open_games.switch_game, gomoku=True)
    ann.click("a3")
    assert not ann.state.library.summaries.live
    bo.do(games.open_game, ann.game.id, Place.REVIEW)
    assert not bo.relay_worker.is_running


@pytest.mark.parametrize("hidden", [False, True])
def test_an_ending_waits_until_it_has_been_seen(ann, bo, hidden):
    take_turns(ann, bo, "a1 b1 a2 b2")
    if hidden:
        bo.do(lambda state: replace(state, hidden=True))
    else:
        bo.go("games")
    ann.click("a3")
    assert bo.state.library.summaries.waiting == {ann.game.id}
    bo.do(lambda state: replace(state, hidden=False))
    bo.go("play")
    assert not bo.state.library.summaries.waiting
    assert not bo.reloaded().state.library.summaries.waiting


def test_a_rematch_reaches_a_friend_who_has_yet_to_see_the_ending(ann, bo):
    take_turns(ann, bo, "a1 b1 a2 b2")
    bo.do(open_games.switch_game, gomoku=True)
    ann.click("a3")
    assert open_games.waiting_elsewhere(bo.reloaded().state) == 1
    ann.press("rematch")
    assert open_games.waiting_elsewhere(bo.state) == 2
    assert [detail(entry).partition(" · ")[0] for entry in bo.listing()] == [
        "Your move",
        "You lost",
    ]


@pytest.mark.parametrize("at_once", [False, True])
def test_a_rematch_needs_no_link_and_two_are_one(network, ann, bo, invitation, at_once):
    win(ann, bo)
    network.is_prompt = not at_once
    bo.press("rematch")
    bo.click("b2")
    assert ann.game.outcome
    assert ("next game" in ann.remark) != at_once
    ann.press("rematch")
    network.is_prompt = True
    network.settle()
    assert (ann.moves, ann.status, len(ann.listed()), len(bo.listed())) == ("b2", "Your move", 2, 2)
    bo.open(invitation)
    assert (bo.moves, bo.problem) == ("b2", None)


def test_a_rematch_does_not_replace_an_ending_that_is_still_to_be_delivered(ann, bo):
    take_turns(ann, bo, "a1 b1")
    ann.close()
    bo.do(endings.resign)
    bo.press("rematch")
    bo.click("b2")
    bo.close()
    assert (ann.reloaded().status, ann.score) == ("You win!", Score(home=1))
    ann.press("rematch")
    assert ann.moves == "b2"


def test_a_series_has_its_own_score_and_then_begins_again(network, ann):
    ann.do(draft.start, draft.GameDraft(TIC_TAC_TOE, Opponent.DISTANT, first_to=3))
    bo = guest(network, ann.invite(), "Bo")
    for winner, loser in ((ann, bo), (bo, ann), (ann, bo), (ann, bo)):
        assert "series" not in ann.remark
        if ann.game.outcome:
            for tab in (ann, bo):
                tab.press("rematch")
        win(winner, loser)
    assert (ann.remark, bo.reloaded().remark) == (
        "You win the series 3–1.",
        "Ann wins the series 3–1.",
    )
    ann.press("rematch")
    assert ann.score == Score()
    assert bo.remark == "Ann wins the series 3–1. The next game is waiting."
    ann.open("#size=3&vs=link&id=other")
    assert ann.score == Score()


def test_two_people_at_one_device_play_a_series(tab):
    tab.do(draft.start, draft.GameDraft(TIC_TAC_TOE, Opponent.FRIEND, first_to=3))
    tab.click("a1 b1 a2 b2 a3")
    tab.press("undo")
    tab.click("c3 b3")  # The result is taken back, and the other player wins.
    for moves in ("a1 b1 a2 b2 a3", "b1 a1 b2 a2 c3 a3"):
        tab.press("rematch")
        tab.click(moves)
    assert tab.reloaded().score == Score(away=3)
    assert "wins the series 3–0" in tab.remark
    tab.do(terms.choose_opponent, Opponent.LEVEL_1)
    assert tab.game.round is None


def test_with_no_relay_the_game_goes_on_by_send_and_then_live_again(network, relay, ann, bo):
    def send(sender, receiver):
        assert (sender.scene.buttons["send"], "No relay" in sender.remark) == (True, True)
        sender.do(sending.after_sending, link := sending.link(sender.state), Delivery.SHARED)
        receiver.open(link)

    take_turns(ann, bo, "a1 b1 a2 b2")
    relay.stop(loses_events=True)
    ann.click("a3")
    send(ann, bo)
    bo.press("rematch")
    bo.click("b2")
    send(bo, ann)
    ann.click("a1")
    relay.is_up = True
    network.wait(10)
    assert (bo.moves, ann.remark, "send" in ann.scene.buttons) == ("b2 a1", "Delivered.", False)
    assert (ann.score, bo.score, len(ann.listed())) == (Score(home=1), Score(away=1), 2)


def test_one_relay_of_two_is_enough():
    network = Network(relays=2)
    network.relays[0].stop()
    ann = network.tab("#size=3&vs=live")
    bo = guest(network, ann.invite(), "Bo")
    take_turns(ann, bo, "a1 b1 a2")
    assert (bo.moves, ann.remark) == ("a1 b1 a2", "Delivered.")


def test_nothing_is_published_unless_something_has_happened(network, relay, ann, bo):
    before = len(relay.received)
    take_turns(ann, bo, "a1 b1")
    assert len(relay.received) == before + 4  # Each move, and its receipt.
    ann.reloaded().go("games", "play")
    bo.session.retry()
    network.wait(200)
    assert len(relay.received) == before + 4


def test_two_invitations_with_one_hosts_key_do_not_disturb_each_other(ann, bo, invitation):
    game_id = bo.game.id
    bo.open(invitation.replace(game_id, "other"))
    bo.press("join")
    bo.open(invitation)
    take_turns(ann, bo, "a1 b1")
    assert (ann.moves, bo.game.id) == ("a1 b1", game_id)


def test_a_relay_that_refuses_is_asked_ever_less_often(network, relay, ann, bo):
    relay.refuses, before = True, len(relay.received)
    ann.click("a1")
    network.wait(120)
    assert (len(relay.received) - before, "send" in ann.scene.buttons) == (7, True)
    relay.refuses = False
    network.wait(int(LONGEST_WAIT))
    assert bo.moves == "a1"


def test_the_connection_ends_when_no_live_game_is_open_or_waiting(relay, ann, bo):
    win(ann, bo)
    assert len(relay.sockets) == 2
    ann.do(open_games.switch_game, gomoku=True)
    bo.press("rematch")
    for entry in bo.listing():
        bo.do(games.delete, entry.id)
    assert (relay.sockets, ann.reloaded().relay_worker.starts) == ([], 0)


def test_an_ending_that_is_never_fetched_is_given_up_when_it_expires(ann, bo):
    ann.click("a1")
    bo.close()
    ann.do(endings.resign)
    ann.do(open_games.switch_game, gomoku=True)
    assert ann.reloaded().relay_worker.is_running
    assert not ann.reloaded(after=LIFETIME + 1).relay_worker.is_running


def test_a_worker_that_dies_is_started_again(network, ann, bo):
    ann.relay_worker.die()
    ann.click("a1")
    network.wait(2)
    assert bo.moves == "a1"


def test_a_second_tab_follows_the_game_and_makes_no_copy(network, ann, bo):
    second = network.tab(device=ann.device)
    take_turns(ann, bo, "a1 b1")
    take_turns(second, bo, "a2 b2 a3")
    assert (ann.listed(), second.status, ann.state.notices) == (["a1 b1 a2 b2 a3"], "You win!", ())


def test_a_backup_says_that_it_holds_keys_and_an_older_one_catches_up(network, ann, bo):
    assert "warning" not in Tab().backup()
    backup = ann.backup()
    assert ("keys" in backup["warning"], ann.news.topic) == (True, Topic.BACKUP_HAS_KEYS)
    take_turns(ann, bo, "a1 b1 a2 b2")
    ann.close()
    phone = network.tab()
    phone.restore(backup)
    phone.do(games.open_game, phone.listing()[0].id, Place.PLAY)
    phone.click("a3")
    assert bo.status == "Ann wins!"
