"""Downloads the code for live games, on a site that has relays, once a game needs it."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Final

from pyodide.ffi import JsException

import js
from inarow import mounting
from inarow.app.controller import App
from inarow.app.state import AnyState, Relaying
from inarow.web.dom import node, spawn
from inarow.web.parts import Part

_ARCHIVE: Final = "/live.zip"
_RETRY_SECONDS: Final = 10.0


class LiveLoader:
    def __init__(self, app: App) -> None:
        self._app = app
        self._part: Part | None = None
        self._is_loading = False
        self._timer = app.world.new_timer()
        if node("inviting").element:  # Only the build of a site with relays has this dialog.
            app.state = replace(app.state, relaying=Relaying())

    def draw(self, state: AnyState) -> None:
        if self._part:
            self._part.draw(state)
        elif state.relaying and not self._is_loading:
            self._is_loading = state.current_game.is_live or bool(state.library.summaries.live)
            if self._is_loading:
                spawn(self._load())

    async def _load(self) -> None:
        try:
            await js.loadFile("relays")  # It is then in the cache, for as long as this page is.
            archive = await js.loadFile("live")
        except JsException:
            self._timer.set(_RETRY_SECONDS, lambda: spawn(self._load()))
        else:
            Path(_ARCHIVE).write_bytes(archive.to_bytes())
            mounting.mount(_ARCHIVE)
            site = js.JSON.parse(node("site").element.textContent)
            live_games = import_module("inarow.web.live").LiveGames
            self._part = live_games(self._app, site.files.relays.url, site.relays)
        self._app.do(lambda state: replace(state, relaying=Relaying(is_failing=not self._part)))
