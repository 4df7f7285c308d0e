"""The games of a file, kept together for the explorer."""

from typing import NamedTuple

from inarow.messages.collection import Collection


class CollectionEntry(NamedTuple):
    """What the list shows of a collection, which can be read without its games."""

    id: str
    title: str
    size: int
    added: float


class CollectionDocument(NamedTuple):
    id: str
    """It is made from the games, so that one file is never kept twice."""
    title: str
    added: float
    games: Collection

    @property
    def entry(self) -> CollectionEntry:
        return CollectionEntry(self.id, self.title, len(self.games), self.added)
