"""Keeps the live games of one tab in step with the relays."""

import re
from dataclasses import replace
from functools import partial
from typing import Final

from inarow.app.controller import App
from inarow.app.documents.game import GameDocument
from inarow.app.documents.match import Live, Round
from inarow.app.games import inviting
from inarow.app.live import messages, receiving
from inarow.app.live.pool import LIFETIME, Event, Keys, Pool, Post, Subscription
from inarow.app.ports import WorkerPort
from inarow.app.state import AnyState, Relaying
from inarow.app.storage.kinds import GAMES

MOST_MATCHES: Final = 16
"""Relays limit the subscriptions of one connection. An older match waits until it is opened."""


class Session:
    def __init__(self, app: App, worker: WorkerPort[str, str], relays: int) -> None:
        self._app = app
        self._pool = Pool(app.world, worker, relays, on_news=self._on_news)
        self._followed: dict[str, tuple[GameDocument, Post, Subscription]] = {}
        self._latest: dict[Round, dict[str, Event]] = {}
        """The latest event of each seat, since it may come before the game is ready for it."""
        self._relaying = Relaying()

    def follow(self, state: AnyState) -> None:
        """Publish whatever is new in a state that has just been drawn."""
        wanted, before = _live_games(state), self._followed
        self._followed = {}
        for game_id in {**wanted, **before}:
            known = before.get(game_id)
            game = state.library.in_memory(GAMES, game_id) or (known and known[0])
            if not (game and game.live and game.round and game.is_live and game.live.private):
                continue
            is_same = known and known[0] is game
            entry = known if known and is_same else (game, *_traffic(game, game.live, game.round))
            # A game that has just ended stays until a relay has our last word on it.
            if game_id in wanted or not self._pool.holds(entry[1]):
                self._followed[game_id] = entry
        entries = self._followed.values()
        lacks_keys = any(game.live and not game.live.private for game in wanted.values())
        subscriptions = {subscription for _, _, subscription in entries}
        self._pool.want(subscriptions, [post for _, post, _ in entries], keys=lacks_keys)
        for game_id, (game, _, _) in self._followed.items():
            if game_id not in before and game.round:
                self._app.world.after_frame(partial(self._deliver, game.round._replace(first_to=0)))

    def retry(self) -> None:
        self._pool.retry()

    def _on_news(self, news: Event | Keys | None) -> None:
        if isinstance(news, Keys):
            self._app.do(_with_keys, news)
        elif news:
            self._on_event(news)
        self.follow(self._app.state)
        held = (game for game, post, _ in self._followed.values() if self._pool.holds(post))
        relaying = Relaying(self._pool.is_failing, {game.id: game.contest for game in held})
        if relaying != self._relaying:
            self._relaying = relaying
            self._app.do(lambda state: replace(state, relaying=relaying))

    def _on_event(self, event: Event) -> None:
        asked = (each for _, _, each in self._followed.values() if each.match == event.match)
        subscription = next(asked, None)
        found = re.fullmatch(r"[0-9a-f]+-(0|[1-9][0-9]{0,3})", event.tag)
        if not (subscription and found):
            return
        round_ = Round(event.match, int(found[1]))
        if event.author not in subscription.authors:
            self._app.do(receiving.receive, round_, event.author, event.text)
            return
        latest = self._latest.setdefault(round_, {})
        known = latest.get(event.author)
        if not known or (event.created_at >= known.created_at and event.text != known.text):
            latest[event.author] = event
            self._deliver(round_)

    def _deliver(self, round_: Round) -> None:
        if round_ in self._latest:
            self._app.do(self._with_latest, round_)

    def _with_latest(self, state: AnyState, round_: Round) -> AnyState:
        """Take a game's events, ours first. If they end it, a rematch may already be waiting."""
        own = {post.public for _, post, _ in self._followed.values()}
        while events := self._latest.get(round_):
            before = state
            for event in sorted(events.values(), key=lambda each: each.author not in own):
                state = receiving.receive(state, round_, event.author, event.text)
            if state is before:
                break
            round_ = round_.next
        return state


def _live_games(state: AnyState) -> dict[str, GameDocument]:
    """Return the live games that are open or may yet have news, the current one first."""
    games = (state.library.in_memory(GAMES, each) for each in state.library.summaries.live)
    recent = (each for each in games if each and not _is_long_over(each, state.now))
    latest_first = sorted(recent, key=lambda game: (-game.begun, game.id))
    live = [game for game in (state.current_game, *latest_first) if game.is_live]
    return dict(list({game.id: game for game in live}.items())[:MOST_MATCHES])


def _is_long_over(game: GameDocument, now: float) -> bool:
    """A friend who never comes back for the ending must not keep the connection open for ever."""
    return bool(game.outcome) and now - game.ended > LIFETIME


def _traffic(game: GameDocument, live: Live, round_: Round) -> tuple[Post, Subscription]:
    """Each game has its own tag, so a rematch never replaces an ending that is on its way."""
    prefix, text = live.host[:32], messages.write(game, live)
    post = Post(
        round_.match, f"{prefix}-{round_.number}", text, live.secret, live.private, live.public
    )
    other = live.friend if live.is_host else live.host
    authors = (live.public, other) if other else ()
    return post, Subscription(round_.match, live.secret, authors, f"{prefix}-0")


def _with_keys(state: AnyState, keys: Keys) -> AnyState:
    """Give new keys to one game that lacks them. A guest already has the host's secret."""
    for game in _live_games(state).values():
        if (live := game.live) and not live.private:
            host, secret = live.host or keys.public, live.secret or keys.secret
            game_with_keys = game.with_live(
                private=keys.private, public=keys.public, host=host, secret=secret
            )
            return inviting.refresh(state.with_game(game_with_keys))
    return state
