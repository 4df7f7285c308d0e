"""Joins the app to the page. js/boot.js calls `start` once Python is running."""

import time
from contextlib import suppress
from functools import partial
from random import Random
from typing import Final

from pyodide.ffi import JsException, create_proxy

from inarow.app.actions import links, open_games, page, places, play
from inarow.app.address_bar import AddressBar
from inarow.app.controller import App
from inarow.app.model.state import Notice, State
from inarow.app.ports import World
from inarow.app.saving import SAVE_KEY
from inarow.game import Point
from inarow.records.link import Place, write_size
from inarow.web import board_markup, language
from inarow.web.archive import IndexedArchive
from inarow.web.browser import BrowserTimer, BrowserWorker, WebStorage
from inarow.web.dom import Js, listen, node, spawn
from inarow.web.errors import guarded
from inarow.web.notices import Notices
from inarow.web.screen import Screen
from inarow.words.notices import Offer, Topic
from js import document, history, location, navigator, window

_VISITED: Final = "visited"
"""The state of each entry that the page has seen in the history. A pasted link comes with none."""


def start(glue: Js) -> None:
    Page(glue).start()


class Page:
    def __init__(self, glue: Js) -> None:
        self._glue = glue
        self._address = AddressBar(
            _write_address, WebStorage("sessionStorage"), time.monotonic, BrowserTimer()
        )
        self._place: Place | None = None
        new_worker = partial(BrowserWorker, glue.spawnWorker)
        world = World(
            WebStorage("localStorage"),
            IndexedArchive(),
            new_worker,
            BrowserTimer,
            time.time,
            Random(),
        )
        self._app = App(world, self._draw)
        self._parts = (
            Screen(self._app),
            Notices(self._app, update=lambda notice: spawn(self._update(notice))),
        )

    def start(self) -> None:
        app = self._app
        app.load()
        language.speak(app.state.settings)
        guarded(self._show_first)()
        listen(window, "hashchange", self._on_address)
        listen(window, "storage", self._on_storage)
        listen(window, "focus", self._on_focus)
        listen(document, "visibilitychange", self._on_visibility)
        node("new-game").on("click", lambda _: _keep_storage())
        update_ready = Notice(Topic.UPDATE_READY, Offer.UPDATE)
        self._glue.onUpdate(create_proxy(lambda: app.do(page.show_news, update_ready)))

    def _show_first(self) -> None:
        app = self._app
        _mark_visited()
        if link := self._address.meant_by(location.hash):
            self._open(link)
        else:
            if not app.state.table.game.moves:  # A bookmark made now should be of the page.
                self._address.leave("", links.address(app.state))
            app.wake()
        self._catch_up(self._glue.early)

    def _draw(self, state: State) -> None:
        for part in self._parts:
            part.draw(state)
        moved = self._place not in (None, state.place)
        self._place = state.place
        self._address.follow(links.address(state), new_entry=moved)

    def _catch_up(self, early: Js) -> None:
        """Do what the player did while the page was loading."""
        if early.switched:
            self._app.do(open_games.switch_game, gomoku=early.look == "stones")
        rules = self._app.state.table.game.rules
        same_board = (early.size, early.look) == (write_size(rules), board_markup.look(rules))
        if early.tap and same_board and self._place is Place.PLAY:
            self._app.do(play.play, Point.parse(early.tap))

    def _on_address(self, event: Js) -> None:
        old, new = _link_in(event.oldURL), _link_in(event.newURL)
        link = self._address.navigate(old, new, returning=history.state == _VISITED)
        _mark_visited()
        self._open(link)

    def _open(self, link: str) -> None:
        self._place = None  # The browser has made the entry for this address already.
        # A link that is refused stays in the address bar, to be corrected.
        self._address.leave(
            location.hash, links.address(self._app.state) if link == location.hash else ""
        )
        if link:
            self._app.open_link(link)
        else:
            self._app.do(places.go_to, Place.PLAY)

    def _on_focus(self, _event: Js) -> None:
        self._app.wake()
        self._app.list_games()  # Another tab may have added to them.

    def _on_visibility(self, _event: Js) -> None:
        self._app.do(page.set_hidden, hidden=document.hidden)

    def _on_storage(self, event: Js) -> None:
        if event.key == SAVE_KEY:
            self._app.follow_other_tab()

    async def _update(self, notice: Notice) -> None:
        if not await self._glue.applyUpdate():
            self._app.do(page.show_problem, Notice(Topic.NO_UPDATE))
            return
        _write_address(notice.subject or links.address(self._app.state))
        location.reload()


def _link_in(url: str) -> str:
    _, mark, fragment = url.partition("#")
    return mark + fragment if fragment else ""


def _mark_visited() -> None:
    if history.state != _VISITED:  # Each write counts towards Safari's limit.
        with suppress(JsException):
            history.replaceState(_VISITED, "")


def _write_address(link: str, new_entry: bool = False) -> None:
    with suppress(JsException):  # A sandboxed frame may not; the game is saved all the same.
        (history.pushState if new_entry else history.replaceState)(_VISITED, "", link)


def _keep_storage() -> None:
    """Ask the browser not to clear our storage, once the player has come back for more."""
    if hasattr(navigator, "storage") and node("page").changed("#asked-to-keep", True):
        navigator.storage.persist()
