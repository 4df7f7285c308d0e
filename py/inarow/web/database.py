"""The app's database, in IndexedDB: one store of texts by key."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeAlias

from pyodide.ffi import JsException, to_js

import js
from inarow.web.browser import BrowserTimer
from inarow.web.dom import Js, when_settled

_NAME: Final = "inarow:documents"
_STORE: Final = "rows"
_VERSION_1_NAME: Final = "inarow:games"
_VERSION_1_STORE: Final = "games"
_PATIENCE: Final = 15.0  # Some browsers leave a request to open unanswered.
_LONG_TEXT: Final = 100_000
_UNAVAILABLE: Final = (JsException, AttributeError)

_Work: TypeAlias = Callable[[Js], None]
"""It is given the open database, or None if there is none to be had."""


class IndexedDatabase:
    def __init__(self) -> None:
        self._database: Js = None
        self._waiting: list[_Work] = []
        self._watchdog = BrowserTimer()

    def read(self, keys: Sequence[str], done: Callable[[dict[str, str] | None], None]) -> None:
        def ask(store: Js) -> Callable[[bool], None]:
            single = {key: store.get(key) for key in keys if not key.endswith(":")}
            ranges = [
                js.IDBKeyRange.bound(key, key + "\uffff") for key in keys if key not in single
            ]
            several = [(store.getAllKeys(each), store.getAll(each)) for each in ranges]

            def collect() -> dict[str, str]:
                rows = {key: request.result for key, request in single.items()}
                for names, texts in several:
                    rows.update(zip(_listed(names), _listed(texts), strict=True))
                return {key: text for key, text in rows.items() if isinstance(text, str)}

            return lambda worked: done(collect() if worked else None)

        self._transact("readonly", ask, lambda: done(None))

    def write(self, rows: Mapping[str, str], done: Callable[[bool], None]) -> None:
        def ask(store: Js) -> Callable[[bool], None]:
            put, delete = store.put, store.delete
            for key, text in rows.items():
                if text:
                    put(_js_text(text), key)
                else:
                    delete(key)
            store.transaction.commit()  # Otherwise it would be lost if the page closed now.
            return done

        self._transact("readwrite", ask, lambda: done(False))

    def read_version_1(self, done: Callable[[list[str] | None], None]) -> None:
        try:
            request = js.indexedDB.open(_VERSION_1_NAME)
        except _UNAVAILABLE:
            done(None)
            return

        def on_opened(event: Js) -> None:
            if event.type == "error":
                event.preventDefault()
                done(None)
            elif event.type == "upgradeneeded":  # There is no such database, so none is made.
                when_settled(request, ["error"], lambda error: error.preventDefault())
                request.transaction.abort()
                done([])
            else:
                _read_games(request.result, done)

        when_settled(request, ["success", "error", "upgradeneeded"], on_opened)

    def _transact(
        self, mode: str, ask: Callable[[Js], Callable[[bool], None]], fail: Callable[[], None]
    ) -> None:
        """`ask` makes the requests, and returns what to call when the transaction has ended."""

        def work(database: Js) -> None:
            try:
                transaction = database.transaction(_STORE, mode)
                finish = ask(transaction.objectStore(_STORE))
            except _UNAVAILABLE:
                self._database = None
                fail()
            else:
                when_settled(
                    transaction, ["complete", "abort"], lambda e: finish(e.type != "abort")
                )

        if self._database:
            work(self._database)
            return
        self._waiting.append(work)
        if len(self._waiting) == 1:
            self._open()

    def _open(self) -> None:
        try:
            request = js.indexedDB.open(_NAME, 1)
        except _UNAVAILABLE:
            self._serve(None)
            return

        def on_opened(event: Js) -> None:
            if event.type == "upgradeneeded":
                request.result.createObjectStore(_STORE)
                when_settled(request, ["success", "error"], on_opened)
            elif event.type == "success":
                when_settled(request.result, ["close", "versionchange"], self._on_closing)
                self._serve(request.result)
            else:
                self._serve(None)

        self._watchdog.set(_PATIENCE, lambda: self._serve(None))
        when_settled(request, ["success", "error", "upgradeneeded"], on_opened)

    def _serve(self, database: Js) -> None:
        self._watchdog.cancel()
        self._database, waiting, self._waiting = database, self._waiting, []
        for work in waiting:
            work(database)

    def _on_closing(self, event: Js) -> None:
        event.target.close()
        self._database = None


def _js_text(text: str) -> Js:
    """Pyodide joins a text together letter by letter, which takes many times its size in memory."""
    if len(text) < _LONG_TEXT or not text.isascii():
        return text
    return js.TextDecoder.new().decode(to_js(text.encode()))


def _listed(request: Js) -> list[Js]:
    """One long text crosses from JavaScript far more quickly than many short ones."""
    return list(json.loads(js.JSON.stringify(request.result)))


def _read_games(database: Js, done: Callable[[list[str] | None], None]) -> None:
    def on_read(event: Js) -> None:
        rows = request.result.to_py() if event.type == "success" else None
        done(None if rows is None else [str(row.get("text")) for row in rows])

    try:
        request = database.transaction(_VERSION_1_STORE).objectStore(_VERSION_1_STORE).getAll()
    except JsException:
        done(None)
    else:
        when_settled(request, ["success", "error"], on_read)
    database.close()
