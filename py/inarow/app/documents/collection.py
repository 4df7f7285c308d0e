"""What the list shows of a collection of games, which can be read without the games."""

from typing import NamedTuple


class CollectionEntry(NamedTuple):
    id: str
    """It is made from the content, so that one file is never kept twice."""
    title: str
    size: int
    added: float
