"""The list of the documents of one kind, which is read without the documents themselves."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from inarow.app.storage.formats.fields import read_all

_Entry = TypeVar("_Entry")


class Index(Protocol):
    @property
    def by_id(self) -> Mapping[str, object]: ...

    def with_entry(self, document_id: str, entry: Any, /) -> Self:
        """Return the index with this entry, or without the document if `entry` is None."""


@dataclass(frozen=True)
class Entries(Generic[_Entry]):
    """An index that is small enough to be parsed at once."""

    by_id: Mapping[str, _Entry]
    unreadable: int

    def with_entry(self, document_id: str, entry: _Entry | None) -> Self:
        others = {key: each for key, each in self.by_id.items() if key != document_id}
        return replace(self, by_id=others if entry is None else {**others, document_id: entry})


def entries(
    read: Callable[[object], _Entry],
) -> Callable[[Mapping[str, str], int], Entries[_Entry]]:
    """Return the function that reads an index, given the one that reads an entry."""

    def read_index(texts: Mapping[str, str], set_aside: int) -> Entries[_Entry]:
        found = read_all(texts, read)
        return Entries(found, set_aside + len(texts) - len(found))

    return read_index
