"""Loads documents, saves what has changed in them, and notices other tabs' changes."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Final, NamedTuple

from inarow.app.documents.copies import Origin
from inarow.app.documents.profile import Profile
from inarow.app.jobs import WaitFor
from inarow.app.ports import Callback, Rows, StorageError, World
from inarow.app.storage.connection import Connection
from inarow.app.storage.journal import Journal
from inarow.app.storage.kinds import GAMES, AnyKind, Document
from inarow.app.storage.library import Absent, Key, Library
from inarow.app.storage.lineage import Lineage, advanced, beginning_with
from inarow.app.storage.merge import Fate, Merged, keys_needed, merge
from inarow.app.storage.profile_store import ProfileStore, Report
from inarow.app.storage.versions import TOMBSTONE, Version, texts_of
from inarow.app.storage.writer import Writer
from inarow.words.notices import Topic

CHANGED_KEY: Final = "inarow:changed"
"""A tab writes a new random mark here whenever it saves."""

RETRY_SECONDS: Final = 16.0
"""A failing database is tried again after a second, and then after waits that double up to this."""


class _Saved(NamedTuple):
    """A document as this tab last read or wrote it."""

    document: Document | Absent = Absent.UNKNOWN
    header: str = ""
    revision: object = None
    lineage: Lineage = MappingProxyType({})
    run: str = ""
    """The run that this tab's next edit continues, if it has made the latest one."""


class Store:
    def __init__(self, world: World, report: Report, wake: Callback) -> None:
        """`wake` is called when there is something to catch up with, or the database fails."""
        self.connection = Connection(world.database, world.new_timer())
        self.profiles = ProfileStore(world.storage, report)
        self.is_unreadable = False
        """Whether the last read failed. Nothing then waits for the database until it is back."""
        self._world, self._report, self._wake = world, report, wake
        journal = Journal(world.storage, tab=self.random_name())
        self._writer = Writer(self.connection, journal, self._on_merged, self._on_write_failed)
        self._retry_timer, self._wait = world.new_timer(), 1.0
        self._saved: dict[Key, _Saved] = {}
        self._mark: str | None = None
        self._is_stale = False

    @property
    def is_behind(self) -> bool:
        """Whether storage has changed in a way that this tab's state does not show."""
        return self._is_stale or self.profiles.has_news or self._mark != self._read_mark()

    @property
    def is_unwritable(self) -> bool:
        return self._writer.has_failed

    def random_name(self) -> str:
        return f"{self._world.random.getrandbits(48):012x}"

    def start(self) -> None:
        self._writer.replay()

    def retry(self) -> None:
        """Try the database again, without waiting for it."""
        self._writer.retry()
        if self.is_unreadable:
            self.connection.transact([GAMES.name], None, self._on_read)

    def read(self, keys: Sequence[str], done: Callable[[Rows | None], None]) -> None:
        """Read rows, with whatever has been saved and is not yet written."""

        def on_read(found: Rows | None) -> None:
            self._on_read(found)
            done(None if found is None else self._with_unconfirmed(found, keys))

        self.connection.transact(keys, None, on_read)

    def look_up(self, keys: Sequence[str], done: Callable[[Rows], None]) -> None:
        """Read rows for a list. While the database fails, that has only what is not yet written."""
        self.read(
            keys, lambda rows: done(self._with_unconfirmed({}, keys) if rows is None else rows)
        )

    async def catch_up(self, library: Library, more: Iterable[Key]) -> Library:
        """Return the library with all that is in it read again, and with `more` documents."""
        self._mark, self._is_stale = self._read_mark(), False
        keys = list(dict.fromkeys([*library.documents, *more]))
        # A large document is read again only if its header has changed.
        if large := [key for key in library.documents if key[0].is_large]:
            found = await self._read_if_possible([f"{kind.name}:{id_}" for kind, id_ in large])
            for key in large if found else ():
                if self._is_unchanged(library, Version.among(found or {}, *key)):
                    keys.remove(key)
        return await self.load(library, keys, {GAMES, *library.indexes})

    async def load(self, library: Library, keys: list[Key], kinds: Collection[AnyKind]) -> Library:
        """Return the library with these documents and indexes. It has to be saved first."""
        wanted = [f"{part}:{document_id}" for kind, document_id in keys for part in kind.parts]
        wanted += [f"{part}:*" for kind in kinds for part in (kind.listed_in, kind.set_aside)]
        rows, missing = await self._read_if_possible(wanted), Absent.UNKNOWN
        if rows is None:  # What is in memory stays.
            rows, missing = self._with_unconfirmed({}, wanted), Absent.UNAVAILABLE
            keys = [key for key in keys if key not in library.documents]
            kinds = [kind for kind in kinds if kind not in library.indexes]
        indexes = {
            kind: kind.read_index(
                texts_of(rows, kind.listed_in), len(texts_of(rows, kind.set_aside))
            )
            for kind in kinds
        }
        library = replace(library, indexes={**library.indexes, **indexes})
        for key in keys:
            library = self._take(library, Version.among(rows, *key), missing)
        return library

    def save(self, library: Library, profile: Profile) -> None:
        """Start to write whatever has changed since it was last saved or loaded."""
        has_changed = self.profiles.save(profile)
        for key, document in library.documents.items():
            if document is not (saved := self._saved.get(key, _Saved())).document:
                has_changed |= self._save(key, document, saved)
        # What is known of a deleted document stays, since the deletion may be undone.
        for key in self._saved.keys() - library.documents.keys():
            if self._saved[key].document is not Absent.DELETED:
                del self._saved[key]
        if has_changed:
            self._tell_other_tabs()

    async def until_written(self) -> None:
        await WaitFor[None](self._writer.when_settled)

    async def merge(self, arriving: Sequence[Version], origin: Origin, more: Rows) -> Merged | None:
        """Store these versions and `more` rows, all or none. Returns None if that fails."""
        self.retry()
        await self.until_written()
        attempts: list[Merged] = []

        def change(stored: Rows) -> Rows:
            attempts.append(merge(arriving, stored, origin))
            return {**attempts[-1].rows, **more}

        transact = partial(self.connection.transact, keys_needed(arriving), change)
        if await WaitFor[Rows | None](transact) is None:
            return None
        self._tell_other_tabs()
        return attempts[0]  # If that try was only slow, a later one has found nothing left to do.

    def keep_for_later(self, versions: Iterable[Version]) -> None:
        """Save versions that the database could not take. They can be read meanwhile."""
        for each in versions:
            version = each.with_fields(lineage=each.lineage)
            self._writer.write(version, "", partial(replace, version))

    def _take(self, library: Library, version: Version, missing: Absent) -> Library:
        """Return the library with the stored version of a document."""
        key = version.kind, version.id
        known, saved = library.in_memory(*key), self._saved.get(key, _Saved())
        if self._is_unchanged(library, version):
            return library
        if known is not None and not version.header:  # The database has been cleared.
            self._saved[key] = saved._replace(document=Absent.UNKNOWN, header="")
            return library.put(version.kind, known)
        document = version.read(known) if version.header else missing
        if isinstance(document, Absent):
            self._saved[key] = saved._replace(document=document, header=version.header)
        else:
            kind = version.kind
            lineage = version.recorded_lineage or beginning_with(kind.fingerprint(document))
            self._saved[key] = _Saved(document, version.header, kind.revision_of(document), lineage)
        return replace(library, documents={**library.documents, key: document})

    def _is_unchanged(self, library: Library, version: Version) -> bool:
        key = version.kind, version.id
        return library.in_memory(*key) is not None and self._saved[key].header == version.header

    def _save(self, key: Key, document: Document | Absent, saved: _Saved) -> bool:
        """Write a document, and record its descent. Returns whether there was anything to write."""
        kind = key[0]
        if isinstance(document, Absent):
            version = Version.deleted(*key, saved.lineage)
            self._saved[key] = saved._replace(document=document, header=TOMBSTONE)
            self._writer.write(version, saved.header, lambda: version)
            return True
        revision, lineage, run = kind.revision_of(document), saved.lineage, saved.run
        if revision != saved.revision:
            if saved.document is Absent.DELETED or not lineage:
                lineage, run = beginning_with(kind.fingerprint(document)), ""
            else:
                run = run or self.random_name()
                lineage = advanced(lineage, run)
        earlier = None if isinstance(saved.document, Absent) else saved.document
        version = Version.of(kind, kind.write(document, earlier), lineage)
        self._saved[key] = _Saved(document, version.header, revision, lineage, run)
        if version.header == saved.header:
            return False
        # What could not be read is never replaced. The merge puts the new document beside it.
        replaces = "" if saved.document is Absent.DAMAGED else saved.header
        self._writer.write(
            version, replaces, lambda: Version.of(kind, kind.write(document, None), lineage)
        )
        return True

    async def _read_if_possible(self, keys: Sequence[str]) -> Rows | None:
        return None if self.is_unreadable else await WaitFor[Rows | None](partial(self.read, keys))

    def _with_unconfirmed(self, found: Rows, keys: Sequence[str]) -> Rows:
        rows = {**found, **self._writer.unconfirmed(keys)}
        return {key: text for key, text in rows.items() if text}

    def _retry_later(self) -> None:
        self._retry_timer.set(self._wait, self.retry)
        self._wait = min(2 * self._wait, RETRY_SECONDS)

    def _on_read(self, found: Rows | None) -> None:
        was_unreadable, self.is_unreadable = self.is_unreadable, found is None
        if self.is_unreadable:
            self._retry_later()
        elif not self.is_unwritable:
            self._wait = 1.0
        if self.is_unreadable != was_unreadable:
            self._is_stale |= was_unreadable
            self._wake()

    def _on_write_failed(self) -> None:
        self._retry_later()
        self._wake()

    def _on_merged(self, merged: Merged) -> None:
        self._is_stale = True
        self._tell_other_tabs()
        if merged.count(Fate.COPIED):
            self._report(Topic.KEPT_BOTH)
        self._wake()

    def _tell_other_tabs(self) -> None:
        self._is_stale |= self._mark != self._read_mark()
        with suppress(StorageError):
            self._world.storage.write(CHANGED_KEY, mark := self.random_name())
            self._mark = mark

    def _read_mark(self) -> str | None:
        with suppress(StorageError):
            return self._world.storage.read(CHANGED_KEY)
        return None
