"""What has been read of a file."""

from dataclasses import dataclass
from typing import NamedTuple

from inarow.messages.collection import Collection
from inarow.messages.record import Caveat, Record, RecordError


class Collected(NamedTuple):
    """A file of many games as a collection, which lacks any game of which nothing could be read."""

    games: Collection
    caveats: tuple[Caveat, ...]
    """These are the caveats of all the games together."""
    faults: tuple[tuple[int, RecordError], ...]


class Part(NamedTuple):
    """What one of several files gave."""

    game_count: int = 0
    sample: str = ""


@dataclass(frozen=True)
class Reading:
    """How far a file has been read."""

    progress: float = 1
    format: str = ""
    records: tuple[Record, ...] = ()
    error: RecordError | None = None
    caveats: tuple[Caveat, ...] = ()
    """These concern the file as a whole. Each record has its own as well."""
    faulty: tuple[int, ...] = ()
    """The indices of the records that have a problem."""
    sample: str = ""
    """A little of the text, by which to judge its encoding."""
    collected: Collected | None = None
    """The worker adds this to a file of several games, and then sends only the first `records`."""
    parts: tuple[Part, ...] = ()
    """Where several files were read, there is one of these for each."""
