"""The documents that are in memory. Each is loaded from storage when an action first needs it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, TypeAlias, cast

from inarow.app.documents.revisions import Revisions
from inarow.app.documents.score import Summaries
from inarow.app.storage.kinds import GAMES, AnyKind, Doc, Document, Kind, KindIndex

Key: TypeAlias = tuple[AnyKind, str]
"""A document's kind and its id."""


class Absent(Enum):
    """Why an id has no document."""

    UNKNOWN = auto()
    DELETED = auto()
    DAMAGED = auto()
    UNAVAILABLE = auto()
    """The database did not answer, so there may well be one."""


class NotLoadedError(LookupError):
    """An action needs stored data. The controller loads it, and then runs the action again."""

    def __init__(self, *, document: Key | None = None, index: AnyKind | None = None) -> None:
        super().__init__(document, index)
        self.documents = [document] if document else []
        self.indexes = [index] if index else []


@dataclass(frozen=True)
class Library:
    documents: Mapping[Key, Document | Absent] = field(default_factory=dict)
    indexes: Mapping[AnyKind, Any] = field(default_factory=dict)
    revisions: Mapping[str, Revisions] = field(default_factory=dict)
    """What can be undone in each study. It is not saved."""

    @property
    def summaries(self) -> Summaries:
        """The index of the games, which is always loaded."""
        return self.index(GAMES)

    def get(self, kind: Kind[Doc, Any], document_id: str) -> Doc | Absent:
        if (key := (kind, document_id)) not in self.documents:
            raise NotLoadedError(document=key)
        return cast("Doc | Absent", self.documents[key])

    def in_memory(self, kind: Kind[Doc, Any], document_id: str) -> Doc | None:
        """Return a document if it is loaded. Unlike `get`, this may be used outside an action."""
        found = self.documents.get((kind, document_id))
        return None if isinstance(found, Absent) else cast("Doc | None", found)

    def index(self, kind: Kind[Any, KindIndex]) -> KindIndex:
        if kind not in self.indexes:
            raise NotLoadedError(index=kind)
        return cast("KindIndex", self.indexes[kind])

    def put(self, kind: Kind[Doc, Any], document: Doc) -> "Library":
        return self._with(kind, document.id, document, kind.entry(document))

    def without(self, kind: AnyKind, document_id: str) -> "Library":
        return self._with(kind, document_id, Absent.DELETED, None)

    def keeping(self, ids: Collection[str]) -> "Library":
        """Free the memory of all documents but these. Their changes have to be saved first."""
        kept = {key: each for key, each in self.documents.items() if key[1] in ids}
        return self if len(kept) == len(self.documents) else replace(self, documents=kept)

    def _with(
        self, kind: AnyKind, document_id: str, document: Document | Absent, entry: object
    ) -> "Library":
        return replace(
            self,
            documents={**self.documents, (kind, document_id): document},
            indexes={**self.indexes, kind: self.index(kind).with_entry(document_id, entry)},
        )
