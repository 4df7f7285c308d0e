"""Gets each saved version into the database, and never writes over one that it has not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from inarow.app.documents.copies import Origin
from inarow.app.ports import Callback, Rows, matching
from inarow.app.storage.connection import Connection
from inarow.app.storage.journal import Journal
from inarow.app.storage.library import Key
from inarow.app.storage.lineage import includes
from inarow.app.storage.merge import Merged, keys_needed, merge
from inarow.app.storage.versions import Version

_Slot: TypeAlias = tuple[str, Key]
"""A tab's prefix in the journal, and a document."""


@dataclass(eq=False)
class _Write:
    slot: _Slot
    version: Version
    """It has the parts that the database has yet to confirm."""
    whole: Callable[[], Version] | None = None
    """Gives every part. It is None for a write that another tab left in the journal."""
    is_under_way: bool = True


class Writer:
    def __init__(
        self,
        connection: Connection,
        journal: Journal,
        on_merged: Callable[[Merged], None],
        on_failure: Callback,
    ) -> None:
        self._connection = connection
        self._journal = journal
        self._on_merged = on_merged
        self._on_failure = on_failure
        self._unconfirmed: dict[_Slot, _Write] = {}
        self._failed: set[_Slot] = set()
        self._listeners: list[Callable[[None], None]] = []

    @property
    def has_failed(self) -> bool:
        """Whether a document that could not be written is still not in the database."""
        return bool(self._failed)

    def unconfirmed(self, keys: Sequence[str]) -> Rows:
        """Return those of these rows that have been saved, and may not be in the database."""
        rows = (row for each in self._unconfirmed.values() for row in each.version.rows.items())
        return matching(dict(rows), keys)

    def write(self, changed: Version, replaces: str, whole: Callable[[], Version]) -> None:
        """Write the parts that have changed, if the stored header is still `replaces`.

        If it is not, another tab has written, or the database has been cleared. The whole document
        is then merged with whatever is there, except that a deletion gives way to an edit.
        """
        slot = self._journal.prefix, (changed.kind, changed.id)
        earlier = self._unconfirmed.get(slot)
        texts = {**earlier.version.texts, **changed.texts} if earlier else changed.texts
        write = self._unconfirmed[slot] = _Write(
            slot, Version(changed.kind, changed.id, texts), whole
        )
        self._journal.record(write.version)
        key = f"{changed.kind.name}:{changed.id}"

        def done(found: Rows | None) -> None:
            if found is None or found.get(key, "") == replaces:
                self._finish(write, worked=found is not None)
            else:
                self._merge(write)

        self._connection.transact(
            [key], lambda found: changed.rows if found.get(key, "") == replaces else {}, done
        )

    def replay(self) -> None:
        """Write what other tabs have left in the journal. It does no harm if they still do."""
        for prefix, version in self._journal.entries():
            slot = prefix, (version.kind, version.id)
            write = self._unconfirmed[slot] = _Write(slot, version)
            self._merge(write)

    def retry(self) -> None:
        for write in [each for each in self._unconfirmed.values() if not each.is_under_way]:
            write.is_under_way = True
            self._merge(write)

    def when_settled(self, done: Callable[[None], None]) -> None:
        """Call back once every write has either been confirmed or failed."""
        if any(write.is_under_way for write in self._unconfirmed.values()):
            self._listeners.append(done)
        else:
            done(None)

    def _merge(self, write: _Write) -> None:
        version, merged = write.version, Merged()

        def change(stored: Rows) -> Rows:
            nonlocal merged
            if self._unconfirmed.get(write.slot) is not write:
                return {}  # A later write has all that this one had.
            if not version.recorded_lineage:  # An earlier release left it in the journal.
                return version.rows
            if version.is_deleted:
                found = Version.among(stored, version.kind, version.id)
                is_edited = not includes(version.lineage, found.lineage)
                return {} if is_edited and found.header and not found.is_deleted else version.rows
            rest = Version.among({**stored, **version.rows}, version.kind, version.id)
            merged = merge([write.whole() if write.whole else rest], stored, Origin.TAB)
            return merged.rows

        def done(found: Rows | None) -> None:
            self._finish(write, worked=found is not None)
            if found is not None:
                self._on_merged(merged)

        self._connection.transact(keys_needed([version]), change, done)

    def _finish(self, write: _Write, *, worked: bool) -> None:
        if self._unconfirmed.get(write.slot) is not write:
            return
        if worked:
            del self._unconfirmed[write.slot]
            self._failed.discard(write.slot)
            self._journal.forget(write.slot[0], write.version)
        else:
            write.is_under_way = False
            self._failed.add(write.slot)
            self._on_failure()
        listeners, self._listeners = self._listeners, []
        for listener in listeners:
            self.when_settled(listener)
