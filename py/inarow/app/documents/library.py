"""The documents that are in memory. Each is loaded from storage when an action first needs it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from inarow.app.documents.game import GameDocument
from inarow.app.documents.revisions import Revisions
from inarow.app.documents.score import Summaries
from inarow.app.documents.study import Study, StudyEntry

if TYPE_CHECKING:
    from inarow.app.documents.bot import Bot
    from inarow.app.documents.collection import CollectionEntry
    from inarow.messages.collection import Collection


class Absent(Enum):
    """Why an id has no document."""

    UNKNOWN = auto()
    DELETED = auto()
    DAMAGED = auto()


class NotLoadedError(LookupError):
    """An action needs stored data. The controller loads it, and then runs the action again."""

    def __init__(
        self, game: str = "", study: str = "", *, bots: bool = False, collection: str | None = None
    ) -> None:
        """If nothing is named, it is the list of studies that is needed.

        A `collection` that is empty stands for the list of collections.
        """
        super().__init__(game, study)
        self.bots = bots
        self.collection = collection
        self.game = game
        self.study = study


@dataclass(frozen=True)
class Library:
    games: Mapping[str, GameDocument | Absent] = field(default_factory=dict)
    studies: Mapping[str, Study | Absent] = field(default_factory=dict)
    summaries: Summaries = field(default_factory=Summaries)
    """There is one for every kept game, whether or not the game is loaded."""
    study_list: Mapping[str, StudyEntry] | None = None
    revisions: Mapping[str, Revisions] = field(default_factory=dict)
    """What can be undone in each study. It is not saved."""
    unreadable_games: int = 0
    """How many games could not be read when they were taken in. They are stored all the same."""
    unreadable_studies: int = 0
    bots: "Mapping[str, Bot | Absent] | None" = None
    """Bots are small, so they are all loaded once one is wanted."""
    collection_list: "Mapping[str, CollectionEntry] | None" = None
    collections: "Mapping[str, Collection | Absent]" = field(default_factory=dict)

    def game(self, game_id: str) -> GameDocument | Absent:
        if game_id not in self.games:
            raise NotLoadedError(game=game_id)
        return self.games[game_id]

    def study(self, study_id: str) -> Study | Absent:
        if study_id not in self.studies:
            raise NotLoadedError(study=study_id)
        return self.studies[study_id]

    def study_entries(self) -> Mapping[str, StudyEntry]:
        if self.study_list is None:
            raise NotLoadedError
        return self.study_list

    def all_bots(self) -> "Mapping[str, Bot | Absent]":
        if self.bots is None:
            raise NotLoadedError(bots=True)
        return self.bots

    def with_bot(self, bot_id: str, bot: "Bot | Absent") -> "Library":
        return replace(self, bots={**self.all_bots(), bot_id: bot})

    def with_game(self, game: GameDocument) -> "Library":
        summaries = self.summaries.with_summary(game.id, game.summary)
        return replace(self, games={**self.games, game.id: game}, summaries=summaries)

    def without_game(self, game_id: str) -> "Library":
        summaries = self.summaries.with_summary(game_id, None)
        return replace(self, games={**self.games, game_id: Absent.DELETED}, summaries=summaries)

    def with_study(self, study: Study) -> "Library":
        entries = {**self.study_entries(), study.id: study.entry}
        return replace(self, studies={**self.studies, study.id: study}, study_list=entries)

    def without_study(self, study_id: str) -> "Library":
        entries = {each: entry for each, entry in self.study_entries().items() if each != study_id}
        return replace(self, studies={**self.studies, study_id: Absent.DELETED}, study_list=entries)

    def collection_entries(self) -> "Mapping[str, CollectionEntry]":
        if self.collection_list is None:
            raise NotLoadedError(collection="")
        return self.collection_list

    def collection(self, collection_id: str) -> "Collection | Absent":
        if collection_id not in self.collections:
            raise NotLoadedError(collection=collection_id)
        return self.collections[collection_id]

    def with_collection(
        self, entry: "CollectionEntry", games: "Collection | None" = None
    ) -> "Library":
        entries = {**self.collection_entries(), entry.id: entry}
        loaded = {**self.collections, entry.id: games} if games else self.collections
        return replace(self, collection_list=entries, collections=loaded)

    def without_collection(self, collection_id: str) -> "Library":
        entries = {k: entry for k, entry in self.collection_entries().items() if k != collection_id}
        loaded = {**self.collections, collection_id: Absent.DELETED}
        return replace(self, collection_list=entries, collections=loaded)
