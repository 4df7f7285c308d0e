"""A person's data in the current format, on its way in from a backup or an earlier release."""

from dataclasses import dataclass, field

from inarow.app.documents.bot import Bot
from inarow.app.documents.collection import CollectionEntry
from inarow.app.documents.profile import Profile
from inarow.app.documents.study import Study
from inarow.app.storage.fields import Data
from inarow.messages.collection import Collection
from inarow.words.games import not_read


@dataclass
class Bundle:
    profile: Profile = field(default_factory=Profile)
    games: list[Data] = field(default_factory=list)
    """Each has a readable entry. Its moves are checked only when it is opened, which is quicker."""
    studies: list[Study] = field(default_factory=list)
    bots: list[Bot] = field(default_factory=list)
    collections: list[tuple[CollectionEntry, Collection]] = field(default_factory=list)
    unreadable_games: list[str] = field(default_factory=list)
    """They are kept as they came, in case a later version can read them."""
    unreadable_studies: list[str] = field(default_factory=list)
    unreadable_bots: list[str] = field(default_factory=list)
    unreadable_collections: list[str] = field(default_factory=list)
    unreadable_settings: list[str] = field(default_factory=list)

    def trouble(self) -> str:
        """Say what could not be read. Returns nothing if it all could."""
        games, studies = len(self.unreadable_games), len(self.unreadable_studies)
        bots, collections = len(self.unreadable_bots), len(self.unreadable_collections)
        return not_read(games, studies, self.unreadable_settings, bots, collections)
