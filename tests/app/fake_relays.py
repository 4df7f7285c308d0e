"""Relays with no network, and the worker of js/relays.js with no cryptography.

A private key's public key is its reverse, and an event simply names the secret that opens it.
"""

import json
from dataclasses import replace
from random import Random
from typing import NamedTuple

from inarow.app.live.session import Session
from inarow.app.state import Relaying
from tests.app.fakes import Device, Tab


class Signed(NamedTuple):
    id: float
    author: str
    tag: str
    created_at: int
    secret: str
    text: str


class FakeRelay:
    """It keeps one event for each author and tag: the latest, or in one second the lowest id."""

    def __init__(self):
        self.events, self.received, self.sockets = {}, [], []
        self.is_up, self.refuses = True, False

    def store(self, event):
        self.received.append(event)
        held = self.events.get(key := (event.author, event.tag))
        if self.refuses:
            return False
        if not held or (event.created_at, -event.id) > (held.created_at, -held.id):
            self.events[key] = event
            for socket in self.sockets:
                socket.offer(event)
        return True

    def stop(self, *, loses_events=False):
        self.is_up = False
        for socket in self.sockets.copy():
            socket.close()
        if loses_events:
            self.events.clear()


class Socket:
    def __init__(self, worker, index):
        self.worker, self.index, self.relay = worker, index, worker.network.relays[index]
        self.subscriptions = []
        self.relay.sockets.append(self)

    def offer(self, event):
        for each in self.subscriptions:
            wanted = each["filter"]
            is_asked = event.author in wanted.get("authors", ()) or event.tag in wanted.get(
                "#d", ()
            )
            if is_asked and event.secret == each["secret"]:
                facts = {
                    name: getattr(event, name) for name in ("tag", "author", "created_at", "text")
                }
                self.tell("event", match=each["match"], **facts)

    def tell(self, kind, **facts):
        self.worker.tell(kind, relay=self.index, **facts)

    def close(self):
        """Whatever was on its way over the socket is lost."""
        self.relay.sockets.remove(self)
        del self.worker.sockets[self.index]
        network = self.worker.network
        network.on_the_way[:] = [
            each for each in network.on_the_way if each[0] != (self.worker, self.index)
        ]
        self.tell("closed")


class FakeRelayWorker:
    def __init__(self, network):
        self.network, self.sockets, self.is_running, self.starts = network, {}, False, 0

    def start(self, on_message, on_death):
        self.is_running, self.on_message, self.die = True, on_message, on_death
        self.starts += 1

    def stop(self):
        for socket in list(self.sockets.values()):
            socket.close()
        self.is_running = False
        self.network.on_the_way[:] = [
            each for each in self.network.on_the_way if each[0][0] is not self
        ]

    def send(self, line):
        message = json.loads(line)
        command = getattr(self, message.pop("command"))
        self.network.on_the_way.append(
            ((self, message.get("relay")), "command", lambda: command(**message))
        )

    def tell(self, kind, **facts):
        line = json.dumps({"type": kind, **facts})
        self.network.on_the_way.append(
            ((self, facts.get("relay")), kind, lambda: self.on_message(line))
        )

    def keys(self):
        private, secret = (f"{self.network.random.getrandbits(256):064x}" for _ in range(2))
        self.tell("keys", private=private, public=private[::-1], secret=secret)

    def listen(self, relay, ticket, subscriptions):
        if not self.network.relays[relay].is_up:
            self.tell("closed", relay=relay)
            return
        socket = self.sockets[relay] = self.sockets.get(relay) or Socket(self, relay)
        socket.subscriptions = subscriptions
        for event in reversed(socket.relay.events.values()):
            socket.offer(event)
        socket.tell("synced", ticket=ticket)

    def publish(self, relay, event, post):
        if not (socket := self.sockets.get(relay)):
            return
        tags = dict(event["tags"])
        assert int(tags["expiration"]) > event["created_at"]
        facts = post["private"][::-1], tags["d"], event["created_at"], post["secret"], post["text"]
        if socket.relay.store(Signed(self.network.random.random(), *facts)):
            socket.tell("published", author=post["public"], tag=post["tag"], text=post["text"])
        else:
            socket.tell("refused")


class Network:
    def __init__(self, relays=1, seed=0):
        self.relays = [FakeRelay() for _ in range(relays)]
        self.random = Random(seed)
        self.on_the_way = []
        """Each is a worker with a relay's index, what kind of message it is, and its arrival."""
        self.devices = []
        self.is_prompt = True
        """Whether every message arrives whenever a tab settles."""

    def tab(self, link="", device=None):
        if not device:
            self.devices.append(device := Device(seed=len(self.devices)))
        return LiveTab(self, device, link)

    def deliver(self, index=0):
        self.on_the_way.pop(index)[2]()
        for device in self.devices:
            device.answer()

    def settle(self, seconds=0.01):
        for _ in range(1000):
            for device in self.devices:
                device.advance(seconds)
            if not (self.is_prompt and self.on_the_way):
                return
            while self.on_the_way:
                self.deliver()
            seconds = 0.01
        raise AssertionError("The messages never stop.")

    def wait(self, seconds):
        for _ in range(seconds):
            self.settle(1)


class LiveTab(Tab):
    def __init__(self, network, device, link):
        self.network = network
        super().__init__(device, link)

    def _before_start(self):
        self.app.state = replace(self.app.state, relaying=Relaying())
        self.relay_worker = FakeRelayWorker(self.network)
        self.session = Session(self.app, self.relay_worker, len(self.network.relays))

    def _show(self, state):
        super()._show(state)
        self.session.follow(state)

    def settle(self):
        self.network.settle()

    def close(self):
        super().close()
        self.relay_worker.stop()

    def invite(self):
        self.press("invite")
        return self.state.visit.dialog.address
