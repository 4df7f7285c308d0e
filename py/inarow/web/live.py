"""The page's side of live games: the relays' worker, the invitation and the tab's title."""

from collections.abc import Callable
from functools import partial

from pyodide.ffi import create_proxy

import js
from inarow.app.controller import App
from inarow.app.frame.sharing import Delivery
from inarow.app.games import inviting
from inarow.app.games.inviting import Inviting
from inarow.app.live.session import Session
from inarow.app.ports import Callback
from inarow.app.routing import navigation
from inarow.app.state import AnyState
from inarow.messages.requests import EncodeQr
from inarow.web import delivery, drawings
from inarow.web.dom import Js, Modal, listen, node, spawn
from inarow.web.errors import guarded
from inarow.words import games
from js import document, window


class LiveGames:
    def __init__(self, app: App, worker_url: str, relays: int) -> None:
        self._app = app
        self._session = Session(app, _RelayWorker(worker_url), relays)
        self._dialog = Modal("inviting", partial(app.do, navigation.close_dialog, Inviting))
        self._title = document.title
        self._address = ""
        node("invitation").on("focus", lambda event: event.target.select())
        node("send-invitation").on("click", lambda _: spawn(self._send()))
        listen(window, "online", lambda _: self._session.retry())
        listen(document, "visibilitychange", self._on_visibility)

    def draw(self, state: AnyState) -> None:
        self._draw_invitation(state)
        if node("inviting").changed("#waiting", count := len(state.library.summaries.waiting)):
            document.title = f"({count}) {self._title}" if count else self._title
        self._session.follow(state)

    def _on_visibility(self, _event: Js) -> None:
        if not document.hidden:
            self._session.retry()

    def _draw_invitation(self, state: AnyState) -> None:
        """The dialog closes by itself when the friend joins."""
        dialog = state.visit.dialog
        is_open = isinstance(dialog, Inviting) and inviting.may_invite(state)
        self._address = dialog.address if isinstance(dialog, Inviting) and is_open else ""
        if self._dialog.follow(bool(self._address)):
            node("invitation-result").text("")
        node("invitation").attribute("data-invitation", self._address or None)
        node("invitation").field("value", self._address)
        node("invitation-qr").markup(
            drawings.qr_code(state.result_of(EncodeQr(self._address)) or ())
        )

    async def _send(self) -> None:
        if (result := await delivery.deliver(self._address)) in (Delivery.COPIED, Delivery.FAILED):
            node("invitation-result").text(games.copied(done=result is Delivery.COPIED))


class _RelayWorker:
    """It is made from a URL, so the page's policy, which bots inherit, does not bind it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._worker: Js = None
        self._on_message: Callable[[str], None] = lambda _: None
        self._on_death: Callback = lambda: None
        self._listener = create_proxy(guarded(self._on_event))

    def start(self, on_message: Callable[[str], None], on_death: Callback) -> None:
        self._on_message, self._on_death = on_message, on_death
        self._worker = js.Worker.new(self._url)
        self._worker.onmessage = self._worker.onerror = self._listener

    def send(self, line: str) -> None:
        self._worker.postMessage(line)

    def stop(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()

    def _on_event(self, event: Js) -> None:
        if event.type == "message":
            self._on_message(event.data)
        else:
            self._on_death()
