"""Keeps the code editor of js/editor.js and the open bot in step."""

from collections.abc import Callable

from pyodide.ffi import JsException, create_proxy

import js
from inarow.app.controller import App
from inarow.app.documents.bot import Bot
from inarow.app.frame import notices
from inarow.app.state import Notice
from inarow.screens.bots.words import editor_label
from inarow.web.dom import Js, node, spawn
from inarow.web.errors import guarded
from inarow.words.notices import Topic


class Editor:
    def __init__(
        self, app: App, on_change: Callable[[Bot, str], None], on_run: Callable[[], None]
    ) -> None:
        self._app, self._on_change = app, on_change
        self._editor: Js = None
        self._bot: Bot | None = None
        self._text = ""
        self._marked = 0
        self._unsettled = 0
        """How many changes the state has yet to take. Until it has, its text is out of date."""
        spawn(self._load(on_run))

    def draw(self, bot: Bot, marked: int, *, read_only: bool) -> None:
        if not self._editor:
            return
        other_bot = not self._bot or self._bot.id != bot.id
        if other_bot or (bot.source != self._text and not self._unsettled):
            self._editor.open(bot.id, bot.source, read_only, editor_label())
            self._text, self._marked = bot.source, 0
        self._bot = bot
        if marked != self._marked:
            self._marked = marked
            self._editor.mark(marked)

    async def _load(self, on_run: Callable[[], None]) -> None:
        try:
            script = await js.loadScript("editor")
        except JsException:
            self._app.do(notices.announce, Notice(Topic.NO_EDITOR))
            return
        listeners = (create_proxy(guarded(self._on_text)), create_proxy(guarded(on_run)))
        self._editor = script.createEditor(node("bot-editor").element, *listeners)
        self._app.wake()

    def _on_text(self, text: str) -> None:
        async def settle() -> None:
            self._unsettled -= 1

        if self._bot:
            self._text = text
            self._unsettled += 1
            self._on_change(self._bot, text)
            self._app.run(settle)
