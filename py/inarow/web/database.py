"""The app's database, in IndexedDB: one store of texts by key."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, TypeAlias

from pyodide.ffi import JsException, to_js

import js
from inarow.app.ports import Change, Rows
from inarow.web.dom import Js, when_settled

_NAME: Final = "inarow:documents"
_STORE: Final = "rows"
_VERSION_1_NAME: Final = "inarow:games"
_VERSION_1_STORE: Final = "games"
_LONG_TEXT: Final = 100_000
_UNAVAILABLE: Final = (JsException, AttributeError)

_Work: TypeAlias = Callable[[Js], None]
"""It is given the open database, or None if there is none to be had."""


class IndexedDatabase:
    def __init__(self) -> None:
        self._connection: _Connection | None = None

    def transact(
        self, keys: Sequence[str], change: Change | None, done: Callable[[Rows | None], None]
    ) -> None:
        """IndexedDB runs one writing transaction at a time, whichever tab it comes from."""

        def work(database: Js) -> None:
            try:
                transaction = database.transaction(_STORE, "readwrite" if change else "readonly")
                _transact(transaction, keys, change, done)
            except _UNAVAILABLE:
                done(None)

        self._connection = self._connection or _Connection()
        self._connection.use(work)

    def close(self) -> None:
        if self._connection:
            self._connection.use(lambda database: database and database.close())
        self._connection = None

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


class _Connection:
    def __init__(self) -> None:
        self._database: Js = None
        self._waiting: list[_Work] | None = []
        try:
            request = js.indexedDB.open(_NAME, 1)
        except _UNAVAILABLE:
            self._waiting = None
        else:
            when_settled(request, ["success", "error", "upgradeneeded"], self._on_opened)

    def use(self, work: _Work) -> None:
        if self._waiting is None:
            work(self._database)
        else:
            self._waiting.append(work)

    def _on_opened(self, event: Js) -> None:
        request = event.target
        if event.type == "upgradeneeded":
            request.result.createObjectStore(_STORE)
            when_settled(request, ["success", "error"], self._on_opened)
            return
        if event.type == "success":
            self._database = request.result
            when_settled(self._database, ["versionchange"], lambda _: self._database.close())
        waiting, self._waiting = self._waiting, None
        for work in waiting or ():
            work(self._database)


def _transact(
    transaction: Js, keys: Sequence[str], change: Change | None, done: Callable[[Rows | None], None]
) -> None:
    store, rows = transaction.objectStore(_STORE), None
    single = {key: store.get(key) for key in keys if not key.endswith("*")}
    ranges = [
        js.IDBKeyRange.bound(key[:-1], key[:-1] + "\uffff") for key in keys if key not in single
    ]
    several = [(store.getAllKeys(each), store.getAll(each)) for each in ranges]

    def on_read(event: Js) -> None:
        nonlocal rows
        if event.type == "error":
            return
        found = {key: request.result for key, request in single.items()}
        for names, texts in several:
            found.update(zip(_listed(names), _listed(texts), strict=True))
        found = {key: text for key, text in found.items() if isinstance(text, str)}
        try:
            _write(store, change(found) if change else {})
            rows = found
        except JsException:
            with suppress(JsException):
                transaction.abort()

    # Requests are answered in order, so this one comes after all the others.
    when_settled(store.get(""), ["success", "error"], on_read)
    when_settled(
        transaction, ["complete", "abort"], lambda end: done(None if end.type == "abort" else rows)
    )


def _write(store: Js, rows: Rows) -> None:
    """The short texts cross to JavaScript as one, since a backup has many thousands."""
    short = []
    for key, text in rows.items():
        if not text:
            store.delete(key)
        elif len(text) < _LONG_TEXT:
            short.append((key, text))
        else:
            store.put(_js_text(text), key)
    if short:
        js.Map.new(js.JSON.parse(_js_text(json.dumps(short)))).forEach(store.put, store)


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
