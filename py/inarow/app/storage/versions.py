"""One version of a document, as the texts that are stored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, cast

from inarow.app.ports import Rows
from inarow.app.storage.formats.fields import VERSION, Data, Parts, dump
from inarow.app.storage.kinds import KINDS, AnyKind, Document, checksum
from inarow.app.storage.library import Absent
from inarow.app.storage.lineage import Lineage, beginning_with, descends
from inarow.messages.json_text import load

TOMBSTONE: Final = dump({"version": VERSION, "deleted": True})
"""It takes the place of a deleted document's header, so that only a restore can revive it."""

KIND_OF_PART: Final = {part: kind for kind in KINDS for part in kind.parts}


@dataclass(frozen=True)
class Version:
    kind: AnyKind
    id: str
    texts: Mapping[str, str]
    """The text of each part. A part whose text is empty has no row."""

    @classmethod
    def of(cls, kind: AnyKind, parts: Parts, lineage: Lineage | None = None) -> "Version":
        header = parts[kind.name] | ({"lineage": lineage} if lineage else {})
        texts = {part: dump(data) if data else "" for part, data in parts.items()}
        return cls(kind, header["id"], texts | {kind.name: dump(header)})

    @classmethod
    def deleted(cls, kind: AnyKind, document_id: str, lineage: Lineage | None = None) -> "Version":
        """Make the deletion of the version with this lineage. Only the journal keeps that."""
        header = dump(load(TOMBSTONE) | {"lineage": lineage}) if lineage else TOMBSTONE
        return cls(kind, document_id, dict.fromkeys(kind.parts, "") | {kind.name: header})

    @classmethod
    def among(cls, rows: Rows, kind: AnyKind, document_id: str) -> "Version":
        texts = {part: rows.get(f"{part}:{document_id}", "") for part in kind.parts}
        return cls(kind, document_id, texts)

    @property
    def rows(self) -> Rows:
        """What the database is given."""
        texts = {**self.texts, self.kind.name: TOMBSTONE} if self.is_deleted else self.texts
        return {f"{part}:{self.id}": text for part, text in texts.items()}

    @property
    def header(self) -> str:
        return self.texts.get(self.kind.name, "")

    @property
    def is_deleted(self) -> bool:
        return self.header.startswith(TOMBSTONE.removesuffix("}"))

    @property
    def is_kept(self) -> bool:
        """Looking for the field in the header is far quicker than parsing that."""
        return '"kept":false' not in self.header or is_kept(self.fields)

    @cached_property
    def fields(self) -> Data:
        """The header's data, which is empty if it cannot be read."""
        data = parsed(self.header)
        return data if isinstance(data, dict) else {}

    @cached_property
    def document(self) -> Document | Absent:
        return self.read()

    @cached_property
    def fingerprint(self) -> str:
        """It is the same for equal contents."""
        if isinstance(self.document, Absent):
            return checksum(dump(self.fields | {"id": "", "lineage": None}))
        return self.kind.fingerprint(self.document)

    @cached_property
    def recorded_lineage(self) -> Lineage:
        """It is empty if a release that recorded no descent wrote the version."""
        found = self.fields.get("lineage")
        return found if isinstance(found, dict) and {*map(type, found.values())} == {int} else {}

    @property
    def lineage(self) -> Lineage:
        return self.recorded_lineage or beginning_with(self.fingerprint)

    def read(self, known: Document | None = None) -> Document | Absent:
        if not self.header or self.is_deleted:
            return Absent.DELETED if self.header else Absent.UNKNOWN
        with suppress(ValueError):
            parts = {part: parsed(self.texts.get(part, "")) for part in self.kind.parts}
            if (document := self.kind.read(parts, known)).id == self.id:
                return cast("Document", document)
        return Absent.DAMAGED

    def supersedes(self, other: "Version", lineage: Lineage) -> bool:
        """Whether this version descends from the other, if it has this lineage."""
        if isinstance(self.document, Absent) or isinstance(other.document, Absent):
            return False
        if descends(lineage, other.lineage):
            return True
        if descends(other.lineage, lineage) or not self.kind.leads_to:
            return False
        return self.kind.leads_to(other.document, self.document, is_edited=len(other.lineage) > 1)

    def with_fields(self, **changes: Any) -> "Version":
        fields = self.fields | changes
        return Version(self.kind, fields["id"], {**self.texts, self.kind.name: dump(fields)})


def versions_in(rows: Rows) -> Iterator[Version]:
    """Yield a version for each document that has any of these rows, with just those parts."""
    texts = defaultdict[tuple[AnyKind, str], dict[str, str]](dict)
    for key, text in rows.items():
        part, _, document_id = key.partition(":")
        if part in KIND_OF_PART:
            texts[KIND_OF_PART[part], document_id][part] = text
    return (Version(kind, document_id, each) for (kind, document_id), each in texts.items())


def texts_of(rows: Rows, part: str) -> dict[str, str]:
    """Return this part of each document that has not been deleted, by the document's id."""
    prefix = f"{part}:"
    found = ((key, text) for key, text in rows.items() if key.startswith(prefix))
    return {key[len(prefix) :]: text for key, text in found if text != TOMBSTONE}


def is_kept(header: object) -> bool:
    """Whether a document with this header is listed. One that has only been looked at is not."""
    return not (isinstance(header, dict) and header.get("kept") is False)


def parsed(text: str) -> Any:
    """Return the JSON data of a text, or else the text itself."""
    with suppress(ValueError):
        return load(text)
    return text
