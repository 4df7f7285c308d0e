"""Joins the app to the page. js/boot.js calls `start` once Python is running."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from pyodide.ffi import JsException, create_proxy

import js
from inarow.app.controller import App
from inarow.app.frame import notices
from inarow.app.ports import Database, Storage, WorkerPort, World
from inarow.app.routing import navigation
from inarow.app.routing.history import History
from inarow.app.state import AnyState, Notice
from inarow.app.storage.store import CHANGED_KEY
from inarow.web import entries, language, loading
from inarow.web.browser import AfterFrame, BrowserTimer, BrowserWorker, WebStorage
from inarow.web.database import IndexedDatabase
from inarow.web.dom import Js, downloading, listen, spawn
from inarow.web.errors import guarded
from inarow.web.frame import Frame
from inarow.web.live_loader import LiveLoader
from inarow.web.notices import Notices
from inarow.web.persistence import Persistence
from inarow.words.notices import Offer, Topic
from js import document, location, window


def start(glue: Js) -> None:
    if glue.words:
        language.keep(glue.words)
    Page(glue).start()


class Page:
    def __init__(self, glue: Js) -> None:
        self._glue = glue
        world = browser_world(glue, WebStorage("localStorage"), IndexedDatabase())
        self._app = App(world, self._draw)
        self._history = History(self._app, entries.write)
        self._persistence = Persistence(self._app)
        self._live = LiveLoader(self._app)
        self._frame = Frame(self._app)
        self._frame.import_and_print()
        self._notices = Notices(self._app, update=lambda notice: spawn(self._update(notice)))

    def start(self) -> None:
        app, entry = self._app, entries.at_start()
        app.start(entry.game if entry else "", hidden=document.hidden)
        self._history.arrive(location.hash, entry)
        app.run(partial(loading.finish, app, self._glue))
        listen(window, "popstate", self._on_history)
        listen(window, "storage", self._on_storage)
        listen(window, "focus", lambda _: app.wake())
        listen(window, "pagehide", lambda _: app.save())
        listen(document, "visibilitychange", self._on_visibility)
        update_ready = Notice(Topic.UPDATE_READY, offer=Offer.UPDATE)
        self._glue.onUpdate(create_proxy(guarded(lambda: app.do(notices.announce, update_ready))))

    def _draw(self, state: AnyState) -> None:
        self._frame.draw(state)
        self._notices.draw(state)
        self._history.follow(state)
        self._persistence.follow(state)
        self._live.draw(state)

    def _on_history(self, _event: Js) -> None:
        """Back closes the sheets and does no more. A link from outside closes them and opens."""
        entry, sheets = entries.current(), list(document.querySelectorAll("dialog[open]"))
        for sheet in reversed(sheets):
            sheet.close()
        if entry and sheets:
            self._history.stay()
        else:
            self._history.arrive(location.hash, entry)

    def _on_visibility(self, _event: Js) -> None:
        self._app.save()
        self._app.do(navigation.set_hidden, hidden=document.hidden)

    def _on_storage(self, event: Js) -> None:
        """A hidden tab catches up when it is next shown."""
        if event.key == CHANGED_KEY and not document.hidden:
            self._app.wake()

    async def _update(self, notice: Notice) -> None:
        if not await self._glue.applyUpdate():
            self._app.do(notices.tell, Notice(Topic.NO_UPDATE))
            return
        if notice.subject:
            entries.write(notice.subject, None, False)
        location.reload()


def browser_world(glue: Js, storage: Storage, database: Database) -> World:
    return World(
        storage=storage,
        database=database,
        new_worker=partial(BrowserWorker, glue.spawnWorker),
        new_sandbox=_new_sandbox,
        download_rest=lambda done: spawn(_download_rest(glue, done)),
        download_file=lambda role, done: spawn(_download_file(role, done)),
        new_timer=BrowserTimer,
        after_frame=AfterFrame(),
        time=time.time,
        random=Random(),
        site=location.origin + location.pathname,
    )


async def _download_rest(glue: Js, done: Callable[[bool], None]) -> None:
    with downloading():
        arrived = await glue.downloadRest()
    done(arrived)


async def _download_file(role: str, done: Callable[[bytes | None], None]) -> None:
    data = None
    with downloading(), suppress(JsException):
        data = (await js.loadFile(role)).to_bytes()
    done(data)


def _new_sandbox() -> WorkerPort[str, str]:
    from inarow.web.sandbox import BrowserSandbox  # noqa: PLC0415 - only Bots needs it

    return BrowserSandbox()
