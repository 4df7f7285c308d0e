"""A write-ahead journal in the small store, which takes a row at once.

The database may not finish a write in a page that is closing, so the next start does it again.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from inarow.app.ports import Storage, StorageError
from inarow.app.storage.lineage import includes
from inarow.app.storage.versions import Version, versions_in

_NAME: Final = re.compile(r"(inarow:(?:journal:\w+|pending):)(.+)")
"""Each tab has a prefix of its own. The release 428d75c had one for all, `inarow:pending:`."""

_ROOM: Final = 1_000_000
"""The most characters that one document may put in the journal. The small store holds few more."""


class Journal:
    def __init__(self, storage: Storage, tab: str) -> None:
        self._storage = storage
        self.prefix = f"inarow:journal:{tab}:"

    def record(self, version: Version) -> None:
        """A document's rows depend on each other, so they go in all together or not at all."""
        self.forget(self.prefix, version)
        # What a closed tab has left here must not bring back a document that is deleted now.
        for prefix, other in list(self.entries()) if version.is_deleted else ():
            is_same = (other.kind, other.id) == (version.kind, version.id)
            if is_same and includes(version.recorded_lineage, other.recorded_lineage):
                self.forget(prefix, other)
        if sum(map(len, version.texts.values())) > _ROOM:
            return
        try:
            for part, text in version.texts.items():
                self._storage.write(f"{self.prefix}{part}:{version.id}", text)
        except StorageError:
            self.forget(self.prefix, version)

    def forget(self, prefix: str, version: Version) -> None:
        """Remove a document's rows, unless another tab has since put later ones there."""
        with suppress(StorageError):
            header = self._storage.read(f"{prefix}{version.kind.name}:{version.id}")
            if prefix == self.prefix or header == version.header:
                for part in version.kind.parts:
                    self._storage.remove(f"{prefix}{part}:{version.id}")

    def entries(self) -> Iterator[tuple[str, Version]]:
        """Yield each version that any tab has left here, with that tab's prefix."""
        rows = defaultdict[str, dict[str, str]](dict)
        with suppress(StorageError):
            for found in filter(None, map(_NAME.fullmatch, self._storage.names())):
                if (text := self._storage.read(found[0])) is not None:
                    rows[found[1]][found[2]] = text
        for prefix, each in rows.items():
            yield from ((prefix, version) for version in versions_in(each))
