"""The state of a visit to Games. The games are read as the list comes to need them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Final, TypeAlias, cast

from inarow.app.documents.score import Summaries
from inarow.app.routing.table import Requests
from inarow.app.state import Result, State
from inarow.app.storage.formats.fields import read_all
from inarow.app.storage.formats.game import GameEntry, read_entry
from inarow.app.waiting.lookups import ReadGames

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


def requests(state: GamesState) -> Requests:
    outdated, entries = _outdated(state), state.own.entries
    unread = (game for game in needed(state) if game in outdated or game not in entries)
    ids = tuple(islice(unread, _READ_AT_ONCE))
    return [ReadGames(ids, state.library.summaries)] if ids else []


def take_result(state: GamesState, result: Result) -> GamesState:
    if not isinstance(request := result.request, ReadGames):
        return state.with_result(result)
    read = read_all(cast("Mapping[str, str]", result.value), read_entry)
    entries = {**state.own.entries, **{game: read.get(game) for game in request.ids}}
    outdated = _outdated(state).difference(request.ids)
    return state.with_own(
        replace(state.own, entries=entries, outdated=outdated, read_with=request.as_of)
    )


def _outdated(state: GamesState) -> frozenset[str]:
    listing = state.own
    is_current = listing.read_with is state.library.summaries
    return listing.outdated if is_current else frozenset(listing.entries)
