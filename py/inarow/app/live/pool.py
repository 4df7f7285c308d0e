"""The connections to the relays. Each relay is brought to hold our latest message for each game.

js/relays.js has the sockets, the addresses and the cryptography. Here a relay is only an index.
"""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Final, NamedTuple, TypeAlias

from inarow.app.ports import Timer, WorkerPort, World

KIND: Final = 30078
"""An application's data, of which a relay keeps the latest event for each author and `d` tag."""
LIFETIME: Final = 30 * 24 * 3600
FIRST_WAIT: Final = 1.0
LONGEST_WAIT: Final = 60.0

Address: TypeAlias = tuple[str, str]
"""An author and a tag."""


class Subscription(NamedTuple):
    """Asks for the events of one match."""

    match: str
    secret: str
    authors: tuple[str, ...]
    """If there are none, the seat is free, and anyone may answer under `tag`."""
    tag: str


class Post(NamedTuple):
    """A message that the relays should hold."""

    match: str
    tag: str
    text: str
    secret: str
    private: str
    public: str

    @property
    def address(self) -> Address:
        return self.public, self.tag


class Event(NamedTuple):
    """A message whose signature is good, and that its match's secret has decrypted."""

    match: str
    tag: str
    author: str
    created_at: int
    text: str


class Keys(NamedTuple):
    private: str
    public: str
    secret: str


@dataclass(eq=False)
class _Relay:
    timer: Timer
    ticket: int = 0
    """The number of the latest request to listen, or 0 while there is no connection."""
    synced_at: float | None = None
    """When it finished sending what it holds. Nothing is published before that."""
    holds: dict[Address, str] = field(default_factory=dict)
    """Our own text at each address."""
    backlog: list[Event] = field(default_factory=list)
    """The stored requests for a free seat. They come newest first, so they wait for the last."""
    is_publishing: bool = False
    is_backing_off: bool = False
    has_failed: bool = False
    wait: float = FIRST_WAIT


class Pool:
    def __init__(
        self,
        world: World,
        worker: WorkerPort[str, str],
        size: int,
        *,
        on_news: Callable[[Event | Keys | None], None],
    ) -> None:
        """`on_news` gets each event and each set of keys, and None after any other change."""
        self._world, self._worker, self._on_news = world, worker, on_news
        self._relays = [_Relay(world.new_timer()) for _ in range(size)]
        self._subscriptions: Collection[Subscription] = ()
        self._posts: Collection[Post] = ()
        self._latest: dict[Address, tuple[int, str]] = {}
        """The time and the text of our latest event at each address."""
        self._tickets = count(1)
        self._wants_keys = self._is_running = False

    @property
    def is_failing(self) -> bool:
        return self._is_wanted and all(relay.has_failed for relay in self._relays)

    def holds(self, post: Post) -> bool:
        return any(relay.holds.get(post.address) == post.text for relay in self._relays)

    def want(
        self, subscriptions: Collection[Subscription], posts: Collection[Post], *, keys: bool
    ) -> None:
        """Listen to these, have the relays hold these, and make new keys if asked. Else hang up."""
        is_changed, asks_for_keys = subscriptions != self._subscriptions, keys > self._wants_keys
        self._subscriptions, self._posts, self._wants_keys = subscriptions, posts, keys
        if not self._is_wanted:
            self._stop()
            return
        if asks_for_keys:
            self._send("keys")
        for relay in self._relays:
            if is_changed and not relay.is_backing_off:
                self._listen(relay)
            elif is_changed:
                relay.synced_at = None
            self._publish(relay)

    def retry(self) -> None:
        """Listen afresh, as when the device wakes: a socket may have died without a word."""
        for relay in self._relays if self._is_wanted else ():
            relay.timer.cancel()
            relay.synced_at = None
            self._resume(relay)

    @property
    def _is_wanted(self) -> bool:
        return bool(self._subscriptions or self._wants_keys)

    def _send(self, command: str, **facts: object) -> None:
        if not self._is_running:
            self._is_running = True
            self._worker.start(self._on_message, self._on_death)
        self._worker.send(json.dumps({"command": command, **facts}))

    def _stop(self) -> None:
        if self._is_running:
            self._worker.stop()
        self._is_running = False
        for relay in self._relays:
            relay.timer.cancel()
        self._relays = [_Relay(relay.timer) for relay in self._relays]

    def _listen(self, relay: _Relay) -> None:
        relay.ticket, relay.synced_at = next(self._tickets), None
        wanted = [
            {"match": each.match, "secret": each.secret, "filter": _filter(each)}
            for each in self._subscriptions
        ]
        if wanted:
            index = self._relays.index(relay)
            self._send("listen", relay=index, ticket=relay.ticket, subscriptions=wanted)

    def _publish(self, relay: _Relay) -> None:
        """Publish one post that the relay lacks. The next follows its answer."""
        if relay.synced_at is None or relay.is_publishing or relay.is_backing_off:
            return
        lacking = (each for each in self._posts if relay.holds.get(each.address) != each.text)
        if not (post := next(lacking, None)):
            relay.has_failed = False
            return
        created_at = self._time_for(post)
        tags = [["d", post.tag], ["expiration", str(created_at + LIFETIME)]]
        event = {"kind": KIND, "created_at": created_at, "tags": tags}
        relay.is_publishing = True
        self._send("publish", relay=self._relays.index(relay), event=event, post=post._asdict())

    def _time_for(self, post: Post) -> int:
        """Of two events in one second a relay keeps the lower id, so each new text is later."""
        time, text = self._latest.get(post.address, (0, ""))
        now = int(self._world.time())
        if text != post.text or time < now:
            time = max(now, time + 1)
            self._latest[post.address] = time, post.text
        return time

    def _on_message(self, line: str) -> None:
        message: dict[str, Any] = json.loads(line)
        kind = message.pop("type")
        if kind == "keys":
            self._wants_keys = False
            self._on_news(Keys(**message))
            return
        relay = self._relays[message.pop("relay")]
        news: Sequence[Event | None] = ()
        match kind:
            case "event":
                news = [self._on_event(relay, Event(**message))]
            case "synced" if message["ticket"] == relay.ticket:
                relay.synced_at = self._world.time()
                news, relay.backlog = sorted(relay.backlog, key=lambda each: each.created_at), []
            case "published":
                relay.holds[message["author"], message["tag"]] = message["text"]
                relay.is_publishing, relay.has_failed, relay.wait = False, False, FIRST_WAIT
            case "refused":
                relay.is_publishing = False
                self._back_off(relay)
            case "closed":
                self._on_closed(relay)
        self._publish(relay)
        for each in news or [None]:
            self._on_news(each)

    def _on_event(self, relay: _Relay, event: Event) -> Event | None:
        """Note what the relay holds of ours. Returns the event unless it is an echo, or waits."""
        own = {each.tag: each.text for each in self._posts if each.public == event.author}
        if not own:
            is_free = any(each.tag == event.tag for each in self._subscriptions if not each.authors)
            if is_free and relay.synced_at is None:
                relay.backlog.append(event)
                return None
            return event
        address = event.author, event.tag
        if event.created_at >= (latest := self._latest.get(address, (0, "")))[0]:
            is_tie = event.created_at == latest[0] and event.text != latest[1]
            self._latest[address] = event.created_at, "" if is_tie else event.text
        # A later event is another tab's. To answer that with ours again would never end.
        if relay.synced_at is None:
            relay.holds[address] = event.text
        return None if own.get(event.tag) == event.text else event

    def _on_closed(self, relay: _Relay) -> None:
        if relay.synced_at is not None and self._world.time() - relay.synced_at > LONGEST_WAIT:
            relay.wait = FIRST_WAIT
        relay.ticket, relay.synced_at, relay.holds, relay.is_publishing = 0, None, {}, False
        relay.backlog = []
        self._back_off(relay)

    def _on_death(self) -> None:
        self._worker.stop()
        self._is_running = False
        for relay in self._relays:
            self._on_closed(relay)
        self._on_news(None)

    def _back_off(self, relay: _Relay) -> None:
        if not relay.is_backing_off:
            relay.has_failed = relay.is_backing_off = True
            relay.timer.set(relay.wait, lambda: self._resume(relay))
            relay.wait = min(2 * relay.wait, LONGEST_WAIT)

    def _resume(self, relay: _Relay) -> None:
        relay.is_backing_off = False
        if self._wants_keys and not self._is_running:
            self._send("keys")
        if relay.synced_at is None:
            self._listen(relay)
        self._publish(relay)


def _filter(subscription: Subscription) -> dict[str, object]:
    if subscription.authors:
        return {"kinds": [KIND], "authors": subscription.authors}
    return {"kinds": [KIND], "#d": [subscription.tag]}
