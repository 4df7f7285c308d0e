"""The library's archive, in IndexedDB."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar

from pyodide.ffi import JsException, create_proxy, to_js

import js
from inarow.app.ports import Row
from inarow.web.dom import Js, spawn

_DATABASE: Final = "inarow:games"
_STORE: Final = "games"

_Result = TypeVar("_Result")


class IndexedArchive:
    def __init__(self) -> None:
        self._database: Js = None
        self._turn = asyncio.Lock()  # So that a read sees every write that was asked for before it.

    def read(self, most: int | None, done: Callable[[Sequence[str] | None], None]) -> None:
        async def work(store: Js) -> list[str]:
            rows = await _outcome(store.index("age").getAll(None, most))
            return [str(row.get("text")) for row in rows.to_py()]

        self._run("readonly", work, done)

    def find(self, uid: str, done: Callable[[str | None], None]) -> None:
        async def work(store: Js) -> str | None:
            row = await _outcome(store.get(uid))
            return str(row.text) if row else None

        self._run("readonly", work, done)

    def write(self, rows: Sequence[Row], done: Callable[[bool], None]) -> None:
        async def work(store: Js) -> bool:
            for uid, begun, text in rows:
                if text:
                    store.put(to_js({"uid": uid, "age": -begun, "text": text}))
                else:
                    store.delete(uid)
            await _outcome(store.transaction, "complete", "abort")
            return True

        self._run("readwrite", work, lambda written: done(bool(written)))

    def _run(
        self,
        mode: str,
        work: Callable[[Js], Awaitable[_Result]],
        done: Callable[[_Result | None], None],
    ) -> None:
        async def run() -> None:
            async with self._turn:
                try:
                    self._database = self._database or await _open()
                    result = await work(
                        self._database.transaction(_STORE, mode).objectStore(_STORE)
                    )
                except (JsException, AttributeError, OSError):
                    self._database = result = None
            done(result)

        spawn(run())


async def _open() -> Js:
    request = js.indexedDB.open(_DATABASE, 1)

    def create(_event: Js) -> None:
        request.result.createObjectStore(_STORE, keyPath="uid").createIndex("age", "age")

    request.onupgradeneeded = create_proxy(create)
    database = await _outcome(request)
    database.onversionchange = create_proxy(lambda _: database.close())
    return database


async def _outcome(target: Js, success: str = "success", failure: str = "error") -> Js:
    """Raises OSError."""
    happened: asyncio.Future[str] = asyncio.get_event_loop().create_future()
    listener = create_proxy(
        lambda event: None if happened.done() else happened.set_result(event.type)
    )
    for event in (success, failure):
        target.addEventListener(event, listener)
    kind = await happened
    for event in (success, failure):
        target.removeEventListener(event, listener)
    listener.destroy()
    if kind != success:
        raise OSError(str(target.error))
    return getattr(target, "result", None)
