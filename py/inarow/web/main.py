"""Joins the app to the page. js/boot.js calls `start` once Python is running."""

import time
from contextlib import suppress
from random import Random

from pyodide.ffi import JsException, create_proxy

from inarow.app import actions, links, shelf
from inarow.app.address_bar import AddressBar
from inarow.app.controller import App
from inarow.app.saving import SAVE_KEY
from inarow.app.state import Notice, State
from inarow.game import Point
from inarow.records.link import write_size
from inarow.web import board_markup, sharing, static_words
from inarow.web.browser import BrowserTimer, BrowserWorker, LocalStorage
from inarow.web.dom import Js, listen, node, spawn
from inarow.web.more_dialog import MoreDialog
from inarow.web.notices import Notices
from inarow.web.play_screen import PlayScreen
from inarow.words.notices import Offer, Topic
from js import history, location, navigator, window


def start(glue: Js) -> None:
    static_words.translate()
    Page(glue).start()


class Page:
    def __init__(self, glue: Js) -> None:
        self._glue = glue
        self._address = AddressBar(_write_address, time.monotonic, BrowserTimer())
        self._last_opened = ""
        worker = BrowserWorker(glue.spawnWorker)
        self._app = App(LocalStorage(), worker, BrowserTimer, Random(), self._draw)
        self._parts = (
            PlayScreen(self._app),
            MoreDialog(self._app),
            Notices(self._app, update=lambda notice: spawn(self._update(notice))),
        )

    def start(self) -> None:
        app = self._app
        app.load()
        if location.hash:
            self._open_address()
        else:
            if not app.state.table.game.moves:  # A bookmark made now should be of the page.
                self._address.leave(links.address(app.state))
            app.wake()
        self._catch_up(self._glue.early)

        listen(window, "hashchange", lambda _: self._open_address())
        listen(window, "storage", self._on_storage)
        listen(window, "focus", lambda _: app.wake())
        node("share").on("click", lambda _: spawn(sharing.share(app)))
        node("new-game").on("click", lambda _: _keep_storage())
        update_ready = Notice(Topic.UPDATE_READY, Offer.UPDATE)
        self._glue.onUpdate(create_proxy(lambda: app.do(actions.show_news, update_ready)))

    def _draw(self, state: State) -> None:
        for part in self._parts:
            part.draw(state)
        self._address.follow(links.address(state))

    def _catch_up(self, early: Js) -> None:
        """Do what the player did while the page was loading."""
        if early.switched:
            self._app.do(shelf.switch_game, gomoku=early.look == "stones")
        rules = self._app.state.table.game.rules
        if early.tap and (early.size, early.look) == (write_size(rules), board_markup.look(rules)):
            self._app.do(actions.play, Point.parse(early.tap))

    def _open_address(self) -> None:
        if link := location.hash:
            self._last_opened = link
            self._address.leave(links.address(self._app.state))
            self._app.do(links.open_link, link)

    def _on_storage(self, event: Js) -> None:
        if event.key == SAVE_KEY:
            self._app.follow_other_tab()

    async def _update(self, notice: Notice) -> None:
        if not await self._glue.applyUpdate():
            self._app.do(actions.show_problem, Notice(Topic.NO_UPDATE))
            return
        wanted = notice.topic is Topic.LINK_REFUSED
        _write_address(self._last_opened if wanted else links.address(self._app.state))
        location.reload()


def _write_address(link: str) -> None:
    with suppress(JsException):  # A sandboxed frame may not; the game is saved all the same.
        history.replaceState(None, "", link)


def _keep_storage() -> None:
    """Ask the browser not to clear our storage, once the player has come back for more."""
    if hasattr(navigator, "storage") and node("page").changed("#asked-to-keep", True):
        navigator.storage.persist()
