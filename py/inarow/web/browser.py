"""The browser's storage, timers and worker, in the shapes that the app asks for."""

from collections.abc import Callable

from pyodide.ffi import JsException, create_proxy, to_js

import js
from inarow.app.ports import Callback, StorageError
from inarow.messages.wire import FromWorker, ToWorker, pack_in_pieces, unpack_from_worker
from inarow.web.dom import Js
from inarow.web.errors import guarded, report

_LONGEST_FRAME = 0.1


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._storage: Js = None

    def names(self) -> list[str]:
        return list(self._use(lambda storage: js.Object.keys(storage).to_py()))

    def read(self, key: str) -> str | None:
        text = self._use(lambda storage: storage.getItem(key))
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        self._use(lambda storage: storage.setItem(key, text))

    def remove(self, key: str) -> None:
        self._use(lambda storage: storage.removeItem(key))

    def _use(self, work: Callable[[Js], Js]) -> Js:
        """Where storage is blocked, even naming it throws, and some web views make it null."""
        try:
            if self._storage is None:
                self._storage = getattr(js, self._name)
            return work(self._storage)
        except (JsException, AttributeError) as error:
            raise StorageError(self._name) from error


class BrowserTimer:
    def __init__(self) -> None:
        self._handle = 0
        self._ring: Callback = lambda: None
        self._proxy = create_proxy(guarded(self._on_time))

    def set(self, seconds: float, ring: Callback) -> None:
        self.cancel()
        self._ring = ring
        self._handle = js.setTimeout(self._proxy, seconds * 1000)

    def cancel(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
            self._handle = 0

    def _on_time(self) -> None:
        self._handle = 0
        self._ring()


class AfterFrame:
    """Calls back once the next frame has been painted, or after a moment if none comes."""

    def __init__(self) -> None:
        self._timer = BrowserTimer()
        self._callbacks: list[Callback] = []
        self._on_frame = create_proxy(guarded(lambda _: self._timer.set(0, self._call)))

    def __call__(self, callback: Callback) -> None:
        self._callbacks.append(callback)
        if len(self._callbacks) == 1:
            self._timer.set(_LONGEST_FRAME, self._call)
            js.requestAnimationFrame(self._on_frame)

    def _call(self) -> None:
        callbacks, self._callbacks = self._callbacks, []
        for callback in callbacks:
            guarded(callback)()


class BrowserWorker:
    def __init__(self, spawn: Callable[[], Js]) -> None:
        self._spawn = spawn
        self._worker: Js = None
        self._on_reply: Callable[[FromWorker], None] = lambda _: None
        self._on_death: Callback = lambda: None
        self._listener = create_proxy(guarded(self._on_event))

    def start(self, on_message: Callable[[FromWorker], None], on_death: Callback) -> None:
        self._on_reply, self._on_death = on_message, on_death
        self._worker = self._spawn()
        self._worker.onmessage = self._worker.onerror = self._listener

    def send(self, message: ToWorker) -> None:
        """The buffer may hold a large file, so it is transferred and not copied."""
        pieces, start = pack_in_pieces(message), 0
        data = js.Uint8Array.new(sum(map(len, pieces)))
        for piece in pieces:
            data.subarray(start, start + len(piece)).assign(piece)
            start += len(piece)
        self._worker.postMessage(data, to_js([data.buffer]))

    def stop(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()

    def _on_event(self, event: Js) -> None:
        if event.type == "message":
            self._on_reply(unpack_from_worker(event.data.to_bytes()))
            return
        if "Traceback" in (message := str(getattr(event, "message", ""))):
            report(message)
        self._on_death()
