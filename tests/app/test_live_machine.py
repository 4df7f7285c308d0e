"""Two friends take random steps, over relays that drop, repeat, reorder, delay and refuse."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from inarow.app.documents.seat import Seat
from inarow.app.games import matches
from inarow.app.live.pool import LONGEST_WAIT
from inarow.app.routing import navigation
from inarow.game import TIC_TAC_TOE
from inarow.messages.opponent import Opponent
from inarow.screens.play import draft, endings
from tests.app.fake_relays import Network

SEATS = st.sampled_from(Seat)
RELAYS = st.integers(0, 1)
INDICES = st.integers(0, 50)


class Friends(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 9), opener=SEATS)
    def invite_and_join(self, seed, opener):
        self.network = Network(relays=2, seed=seed)
        host = self.network.tab("#vs=live")
        host.do(draft.start, draft.GameDraft(TIC_TAC_TOE, Opponent.DISTANT, opener, first_to=3))
        self.invitation = host.invite()
        self.network.is_prompt = False
        self.tabs = host, self.network.tab(self.invitation)
        self.tabs[1].press("join")
        self.played = {}
        """The longest run of moves that either has seen in each game."""

    @rule(seat=SEATS, index=INDICES)
    def move(self, seat, index):
        tab = self.tabs[seat]
        if tab.game.human_to_move:
            free = sorted(tab.game.game.legal_points())
            tab.do(navigation.choose_point, free[index % len(free)])

    @rule(seat=SEATS, indices=st.lists(INDICES, min_size=1, max_size=8))
    def play_for_a_while(self, seat, indices):
        for turn, index in enumerate(indices):
            self.all_arrives()
            self.move((seat + turn) % 2, index)

    @rule(seat=SEATS, end=st.sampled_from([endings.resign, endings.offer_draw]))
    def resign_or_offer(self, seat, end):
        self.tabs[seat].do(end)

    @rule(seat=SEATS, button=st.sampled_from(["accept-draw", "decline-draw", "undo"]))
    def press(self, seat, button):
        self.tabs[seat].do(navigation.press, button)

    @rule(seat=SEATS)
    def rematch(self, seat):
        if self.tabs[seat].game.is_seated:
            self.tabs[seat].do(navigation.press, "rematch")

    @rule(seat=SEATS)
    def send_by_hand(self, seat):
        if all(tab.game.is_seated for tab in self.tabs):
            self.tabs[1 - seat].open(self.tabs[seat].address)

    @rule(seat=SEATS)
    def reload(self, seat):
        self.tabs[seat].reloaded()

    @rule()
    def all_arrives(self):
        self.network.is_prompt = True
        self.network.settle()
        self.network.is_prompt = False

    @rule(index=INDICES)
    def one_arrives(self, index):
        """An event may overtake anything. All else keeps its order on each socket."""
        if on_the_way := self.network.on_the_way:
            socket, kind, _ = on_the_way[index := index % len(on_the_way)]
            first = [each[0] for each in on_the_way].index(socket)
            self.network.deliver(index if kind == "event" else first)
            self.network.settle()

    @rule(index=INDICES)
    def an_event_is_dropped(self, index):
        if events := [each for each in self.network.on_the_way if each[1] == "event"]:
            self.network.on_the_way.remove(events[index % len(events)])

    @rule(relay=RELAYS, index=INDICES)
    def an_old_event_is_repeated(self, relay, index):
        relay = self.network.relays[relay]
        for socket in relay.sockets if relay.received else ():
            socket.offer(relay.received[index % len(relay.received)])

    @rule(relay=RELAYS, loses_events=st.booleans())
    def a_relay_stops(self, relay, loses_events):
        self.network.relays[relay].stop(loses_events=loses_events)

    @rule(relay=RELAYS, refuses=st.booleans())
    def a_relay_runs(self, relay, refuses):
        self.network.relays[relay].is_up, self.network.relays[relay].refuses = True, refuses

    @rule(seconds=st.sampled_from([1, 10]))
    def time_passes(self, seconds):
        self.network.settle(seconds)

    @invariant()
    def no_move_is_lost_or_played_twice(self):
        for tab in self.tabs:
            moves, seen = tab.game.game.moves, self.played.get(tab.game.id, ())
            shorter, self.played[tab.game.id] = sorted((moves, seen), key=len)
            assert self.played[tab.game.id][: len(shorter)] == shorter
            assert tab.game.is_live

    def teardown(self):
        """Once one relay works and both come back, they have the same games and the same score."""
        if not hasattr(self, "tabs"):
            return
        self.a_relay_runs(0, refuses=False)
        for tab in self.tabs:
            tab.session.retry()
        self.all_arrives()
        self.time_passes(LONGEST_WAIT)
        for tab in self.tabs * 2:
            self.all_arrives()
            tab.open(self.invitation)
        self.all_arrives()
        host, guest = self.tabs
        assert (host.game.id, host.game.contest) == (guest.game.id, guest.game.contest)
        home, away, draws = matches.score(host.state, host.game)
        assert matches.score(guest.state, guest.game) == (away, home, draws)
        logs = [{entry.id: entry.actions for entry in tab.listing()} for tab in self.tabs]
        assert logs[0] == logs[1]
        for game_id, moves in self.played.items():
            assert logs[0][game_id].startswith(" ".join(map(str, moves)))


TestFriends = Friends.TestCase
TestFriends.settings = settings(max_examples=60, stateful_step_count=50)
