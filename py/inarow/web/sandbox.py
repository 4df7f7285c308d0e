"""The worker that runs a bot, in the shape that the app asks for. js/sandbox.js makes it."""

from collections.abc import Callable

from pyodide.ffi import JsException, create_proxy

import js
from inarow.app.ports import Callback
from inarow.web.dom import Js, spawn
from inarow.web.errors import guarded


class BrowserSandbox:
    def __init__(self) -> None:
        self._worker: Js = None
        self._attempt: object = None

    def start(self, on_message: Callable[[str], None], on_death: Callback) -> None:
        self._attempt = object()
        spawn(self._start(self._attempt, on_message, on_death))

    def send(self, line: str) -> None:
        self._worker.send(line)

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = self._attempt = None

    async def _start(
        self, attempt: object, on_message: Callable[[str], None], on_death: Callback
    ) -> None:
        try:
            script = await js.loadScript("sandbox")
        except JsException:
            script = None
        if attempt is not self._attempt:
            return
        if script:
            listeners = create_proxy(guarded(on_message)), create_proxy(guarded(on_death))
            self._worker = script.spawnSandbox(script.site, *listeners)
        else:
            on_death()
