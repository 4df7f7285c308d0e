"""The state of a visit to Games. The games are read as the list comes to need them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Final, TypeAlias

from inarow.app.documents.score import Summaries
from inarow.app.screens.table import Lookup
from inarow.app.state import State
from inarow.app.storage.formats.fields import read_all
from inarow.app.storage.formats.game import GameEntry, read_entry
from inarow.app.storage.versions import texts_of

PAGE: Final = 20
_READ_AT_ONCE: Final = 500


@dataclass(frozen=True)
class Listing:
    query: str = ""
    shown: int = PAGE
    entries: Mapping[str, GameEntry | None] = field(default_factory=dict)
    """The games that have been read, by id. None stands for one that cannot be."""
    outdated: frozenset[str] = frozenset()
    """The entries that were read before storage last changed. They stay until read again."""
    read_with: Summaries | None = None
    """The summaries at the time of reading. They are replaced whenever storage changes."""


GamesState: TypeAlias = State[Listing]


def needed(state: GamesState) -> list[str]:
    """Return the ids of the games that have to be read. A search needs them all."""
    ids = state.library.summaries.waiting_first
    return ids if state.own.query.strip() else ids[: state.own.shown]


def lookup(state: GamesState) -> Lookup | None:
    listing, summaries = state.own, state.library.summaries
    outdated = listing.outdated if listing.read_with is summaries else frozenset(listing.entries)
    unread = (game for game in needed(state) if game in outdated or game not in listing.entries)
    ids = list(islice(unread, _READ_AT_ONCE))

    def take(state: GamesState, found: Mapping[str, str]) -> GamesState:
        read = read_all(texts_of(found, "game"), read_entry)
        entries = {**listing.entries, **{game: read.get(game) for game in ids}}
        rest = outdated.difference(ids)
        return state.with_own(
            replace(state.own, entries=entries, outdated=rest, read_with=summaries)
        )

    return Lookup([f"game:{game}" for game in ids], take) if ids else None
