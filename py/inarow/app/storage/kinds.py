"""The table of the kinds of document. All else in storage treats every kind alike."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Generic, Protocol, TypeAlias, TypeVar

from inarow.app.documents.bot import Bot
from inarow.app.documents.classroom import ClassEntry, Classroom
from inarow.app.documents.collection import CollectionDocument, CollectionEntry
from inarow.app.documents.game import GameDocument
from inarow.app.documents.score import Summaries
from inarow.app.documents.study import Study, StudyEntry
from inarow.app.storage.formats import bot, classroom, collection, game, study
from inarow.app.storage.formats.fields import Parts, dump
from inarow.app.storage.index import Entries, Index, entries


class Document(Protocol):
    @property
    def id(self) -> str: ...


Doc = TypeVar("Doc", bound=Document)
KindIndex = TypeVar("KindIndex", bound=Index)


@dataclass(frozen=True, eq=False)
class Kind(Generic[Doc, KindIndex]):
    """A document is stored in a row for each of its parts, under the key `PART:ID`.

    The first part is its *header*, which is small, and changes whenever any other part does.
    """

    plural: str
    parts: tuple[str, ...]
    write: Callable[[Doc, Doc | None], Parts]
    """Gives the header, and each other part that differs from that of the saved document."""
    read: Callable[[Parts, Doc | None], Doc]
    """Raises ValueError if it cannot. It may reuse what is unchanged in an earlier document."""
    contents: Callable[[Doc], object]
    """Gives what a person has made of it, as JSON data. Looking at it changes none of that."""
    listed_in: str
    """The part that the index is read from."""
    read_index: Callable[[Mapping[str, str], int], KindIndex]
    """Takes that part's texts by id, and the number of documents that were set aside."""
    entry: Callable[[Doc], object]
    revision: Callable[[Doc], object] | None = None
    """Gives a value that each edit changes, if there is one that is quicker than `contents`."""
    is_large: bool = False
    """Whether its other parts may take long to read."""
    in_backup: Mapping[str, str] = field(default_factory=dict)
    """The part that each field has in a backup. With no fields, a backup has just the header."""
    check: Callable[[Parts], Parts] | None = None
    """Tests a backup's document in place of `read`, and gives the parts to store."""
    leads_to: Callable[..., bool] | None = None
    """Says whether one version's contents show it to be the ancestor of another."""

    @property
    def name(self) -> str:
        return self.parts[0]

    @property
    def set_aside(self) -> str:
        """The part that holds whatever came in a backup and could not be read."""
        return f"unreadable-{self.name}"

    def revision_of(self, document: Doc) -> object:
        return (self.revision or self.contents)(document)

    def fingerprint(self, document: Doc) -> str:
        return checksum(dump(self.contents(document)))


AnyKind: TypeAlias = Kind[Any, Any]

GAMES: Final = Kind[GameDocument, Summaries](
    plural="games",
    parts=("game", "summary"),
    write=game.write,
    read=game.read,
    contents=game.contents,
    listed_in="summary",
    read_index=game.read_summaries,
    entry=lambda each: each.summary,
    check=game.check,
    leads_to=game.leads_to,
)
STUDIES: Final = Kind[Study, Entries[StudyEntry]](
    plural="studies",
    parts=("study", "tree", "edits"),
    write=study.write,
    read=study.read,
    contents=study.contents,
    revision=study.revision,
    listed_in="study",
    read_index=entries(study.read_entry),
    entry=lambda each: each.entry,
    is_large=True,
    in_backup={"study": "study", "tree": "tree", "edits": "edits"},
    check=study.check,
)
BOTS: Final = Kind[Bot, Entries[Bot]](
    plural="bots",
    parts=("bot",),
    write=bot.write,
    read=bot.read,
    contents=bot.contents,
    listed_in="bot",
    read_index=entries(bot.read_entry),
    entry=lambda each: each,
)
COLLECTIONS: Final = Kind[CollectionDocument, Entries[CollectionEntry]](
    plural="collections",
    parts=("collection", "collected"),
    write=collection.write,
    read=collection.read,
    contents=lambda each: each.title,
    listed_in="collection",
    read_index=entries(collection.read_entry),
    entry=lambda each: each.entry,
    is_large=True,
    in_backup={"collection": "collection", "games": "collected"},
)
CLASSES: Final = Kind[Classroom, Entries[ClassEntry]](
    plural="classes",
    parts=("class",),
    write=classroom.write,
    read=classroom.read,
    contents=classroom.contents,
    listed_in="class",
    read_index=entries(classroom.read_entry),
    entry=lambda each: each.entry,
)
KINDS: Final[tuple[AnyKind, ...]] = (GAMES, STUDIES, BOTS, COLLECTIONS, CLASSES)


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
