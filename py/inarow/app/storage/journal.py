"""Writes rows so that they survive even if the tab is dropped before the database has them.

A row first goes into a write-ahead journal in the small store, which takes it at once, and is
removed from there when the database has it. Every read sees the journal too.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final

from inarow.app.jobs import Reply
from inarow.app.ports import Callback, Database, Storage, StorageError
from inarow.app.storage.rows import Rows

PENDING: Final = "inarow:pending:"
_ROOM: Final = 1_000_000
"""The most characters that one write may put in the journal. The small store holds few more."""


class JournalledDatabase:
    def __init__(self, storage: Storage, database: Database, on_failure: Callback) -> None:
        self._storage = storage
        self._database = database
        self._on_failure = on_failure
        self._unwritten: dict[str, str] = {}
        self._refused: set[str] = set()
        self.failing = False
        """Whether the database failed at the last thing that it was asked."""

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        """Read as `Database.read` does. If that fails, only the journal's rows are returned."""
        pending = self._pending()
        found = await Reply[dict[str, str] | None](partial(self._database.read, keys))
        self._note(worked=found is not None)
        rows, exact = found or {}, set(keys)
        for key, text in pending.items():
            if key in exact or key.partition(":")[0] + ":" in exact:
                rows[key] = text
        return {key: text for key, text in rows.items() if text}

    def write(self, rows: Rows) -> None:
        """Start writing, without waiting for the database.

        A document's rows depend on each other. So they go into the journal all together or not at
        all, and any that the database has yet to confirm are written again with the new ones.
        """
        documents = set(map(_document_of, rows))
        earlier = {k: text for k, text in self._unwritten.items() if _document_of(k) in documents}
        rows = {**earlier, **rows}
        room = _ROOM
        for document in sorted(_by_document(rows), key=_length):
            room -= _length(document)
            self._forget(document)  # An older text must not outlast this one.
            try:
                for key, text in document.items() if room >= 0 else ():
                    self._storage.write(PENDING + key, text)
            except StorageError:
                self._forget(document)
        self._unwritten |= rows
        self._database.write(rows, partial(self._on_written, rows))

    async def write_all(self, rows: Rows) -> bool:
        """Write many rows in one transaction, and return whether that worked."""
        worked = await Reply[bool](partial(self._database.write, rows))
        self._note(worked=worked)
        for key in self._pending().keys() & rows.keys() if worked else ():
            self._unwritten.pop(key, None)
            with suppress(StorageError):
                self._storage.remove(PENDING + key)
        return worked

    def replay(self) -> None:
        """Write what a tab left in the journal when it was dropped."""
        if rows := self._pending():
            self._database.write(rows, partial(self._on_written, rows))

    def _forget(self, rows: Rows) -> None:
        with suppress(StorageError):
            for key in rows:
                self._storage.remove(PENDING + key)

    def _pending(self) -> dict[str, str]:
        rows = dict(self._unwritten)
        with suppress(StorageError):
            for name in self._storage.names():
                if name.startswith(PENDING) and (text := self._storage.read(name)) is not None:
                    rows[name.removeprefix(PENDING)] = text
        return rows

    def _on_written(self, rows: Rows, worked: bool) -> None:
        self._note(worked=worked)
        if not worked:
            self._refused |= rows.keys()
            return
        for key, text in rows.items():
            if self._unwritten.get(key) == text:
                del self._unwritten[key]
            with suppress(StorageError):
                if self._storage.read(PENDING + key) == text:
                    self._storage.remove(PENDING + key)
        # The database works again, so what it refused gets another try.
        again = {key: text for key, text in self._pending().items() if key in self._refused}
        self._refused = set()
        for document in _by_document(again):  # One that is too large must not hold up the others.
            self._database.write(document, partial(self._on_written, document))

    def _note(self, *, worked: bool) -> None:
        was_failing, self.failing = self.failing, not worked
        if self.failing and not was_failing:
            self._on_failure()


def _document_of(key: str) -> str:
    return key.partition(":")[2]


def _by_document(rows: Rows) -> list[Rows]:
    documents: dict[str, dict[str, str]] = {}
    for key, text in rows.items():
        documents.setdefault(_document_of(key), {})[key] = text
    return list(documents.values())


def _length(rows: Rows) -> int:
    return sum(map(len, rows.values()))
