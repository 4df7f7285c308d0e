"""Loads the profile and the library, saves what has changed, and notices other tabs' changes."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from inarow.app.documents.game import GameDocument
from inarow.app.documents.library import Absent, Library, NotLoadedError
from inarow.app.documents.study import Study
from inarow.app.ports import StorageError, World
from inarow.app.state import AnyState, Notice
from inarow.app.storage import game_format, rows, study_format
from inarow.app.storage.fields import dump
from inarow.app.storage.journal import JournalledDatabase
from inarow.app.storage.profile_store import ProfileStore
from inarow.game.tree import Tree
from inarow.words.notices import Topic

CHANGED_KEY: Final = "inarow:changed"
"""A tab writes a new random mark here whenever it saves."""
VERSION_1_KEY: Final = "inarow:save"
_STUDY_LIST: Final = [rows.STUDY, rows.UNREADABLE_STUDY]
_BOTS: Final = [rows.BOT, rows.UNREADABLE_BOT]


class Store:
    def __init__(self, world: World, report: Callable[[Notice], None]) -> None:
        self._world = world
        self.database = JournalledDatabase(
            world.storage, world.database, lambda: report(Notice(Topic.NO_LIBRARY))
        )
        self.profiles = ProfileStore(world.storage, report)
        self._saved: AnyState | None = None
        self._seen: dict[str, str | None] = {}

    @property
    def is_behind(self) -> bool:
        """Whether another tab has saved since this one last read.

        A tab of the first release leaves no mark, but it does change its own save.
        """
        return self._seen != {key: self._read(key) for key in (CHANGED_KEY, VERSION_1_KEY)}

    def version_1_save(self, state: AnyState) -> tuple[str | None, str] | None:
        """Return the first release's save and its checksum, if it has still to be taken in."""
        text = self._seen[VERSION_1_KEY] = self._read(VERSION_1_KEY)
        checksum = f"{zlib.crc32((text or '').encode(errors='replace')):08x}"
        return None if checksum == state.profile.migrated else (text, checksum)

    async def catch_up(self, state: AnyState, *games: str) -> AnyState:
        """Read again all that is in memory, with the open games and any other `games`."""
        first = not self._seen
        self._seen[CHANGED_KEY] = self._read(CHANGED_KEY)
        if first:
            self.database.replay()
        profile = self.profiles.read() or state.profile
        library = state.library
        game_ids = dict.fromkeys(filter(None, (*games, *profile.open_games, *library.games)))
        keys = [rows.SUMMARY, rows.UNREADABLE_GAME, *_keys(game_ids, library.studies)]
        keys += [rows.COLLECTION] * (library.collection_list is not None)
        keys += _BOTS * (library.bots is not None)
        found = await self.database.read(keys + _STUDY_LIST * (library.study_list is not None))
        if first or not self.database.failing:
            library = _library(found, game_ids, library)
        self._saved = state = replace(state, profile=profile, library=library)
        return state

    async def load(self, state: AnyState, needed: NotLoadedError) -> AnyState:
        """Add what an action needs to the library, whose changes have to be saved first."""
        library, game, study = state.library, needed.game, needed.study
        if game:
            found = await self.database.read(_keys([game], []))
            loaded = rows.game_in(found, game)
            if (
                self.database.failing
                and loaded is Absent.UNKNOWN
                and game in library.summaries.by_id
            ):
                loaded = Absent.DAMAGED  # It is there, so nothing new may be stored in its place.
            library = replace(library, games={**library.games, game: loaded})
        elif study:
            found = await self.database.read(_keys([], [study]))
            studies = {**library.studies, study: rows.study_in(found, study)}
            library = replace(library, studies=studies)
        elif key := needed.collection:
            from inarow.app.storage.collection_format import games_in  # noqa: PLC0415

            games = games_in(await self.database.read([rows.COLLECTED + key]), key)
            library = replace(library, collections={**library.collections, key: games})
        elif key is not None:
            library = _with_collections(library, await self.database.read([rows.COLLECTION]))
        elif needed.bots:
            library = _with_bots(library, await self.database.read(_BOTS))
        else:
            library = _with_study_list(library, await self.database.read(_STUDY_LIST))
        self._saved = self._saved and replace(self._saved, library=library)
        return replace(state, library=library)

    def save(self, state: AnyState) -> None:
        """Write whatever differs from the state that was last saved or loaded."""
        if not (saved := self._saved):
            return
        self._saved = state
        changes = _changes(saved.library, state.library)
        if changes:
            self.database.write(changes)
        if state.profile != saved.profile and not self.profiles.write(state.profile):
            self._saved = replace(state, profile=saved.profile)  # The next save tries again.
        if changes or state.profile != saved.profile:
            self.tell_other_tabs()

    def tell_other_tabs(self) -> None:
        was_behind, mark = self.is_behind, f"{self._world.random.getrandbits(48):012x}"
        with suppress(StorageError):
            self._world.storage.write(CHANGED_KEY, mark)
            if not was_behind:
                self._seen[CHANGED_KEY] = mark

    def _read(self, key: str) -> str | None:
        with suppress(StorageError):
            return self._world.storage.read(key)
        return None


def _keys(games: Iterable[str], studies: Iterable[str]) -> list[str]:
    study_keys = (prefix + study for study in studies for prefix in rows.STUDY_PARTS)
    return [*(rows.GAME + game for game in games), *study_keys]


def _library(found: rows.Rows, game_ids: Iterable[str], before: Library) -> Library:
    def game(game_id: str) -> GameDocument | Absent:
        ours, text = before.games.get(game_id), found.get(rows.GAME + game_id)
        if isinstance(ours, GameDocument) and text in (None, dump(game_format.write_game(ours))):
            return ours  # Replaying it would be slow, and would stop the computer's clock.
        return rows.game_in(found, game_id)

    library = Library(
        games={game_id: game(game_id) for game_id in game_ids},
        studies={
            study_id: rows.study_in(found, study_id, _tree_of(study))
            for study_id, study in before.studies.items()
        },
        revisions=before.revisions,
        collections=before.collections,
        summaries=rows.summaries_in(found),
        unreadable_games=len(list(rows.under(found, rows.UNREADABLE_GAME))),
    )
    library = library if before.bots is None else _with_bots(library, found)
    library = library if before.collection_list is None else _with_collections(library, found)
    return library if before.study_list is None else _with_study_list(library, found)


def _tree_of(study: Study | Absent | None) -> Tree | None:
    return study.tree if isinstance(study, Study) else None


def _with_bots(library: Library, found: rows.Rows) -> Library:
    from inarow.app.storage.bot_format import bots_in  # noqa: PLC0415 - only Bots needs it

    return replace(library, bots=bots_in(found))


def _with_collections(library: Library, found: rows.Rows) -> Library:
    """A collection's games never change, so those in memory stay for as long as it is listed."""
    from inarow.app.storage.collection_format import entries_in  # noqa: PLC0415 - it is rarely used

    entries = entries_in(found)
    loaded = {
        key: games if key in entries else Absent.DELETED
        for key, games in library.collections.items()
        if key not in entries or not isinstance(games, Absent)
    }
    return replace(library, collection_list=entries, collections=loaded)


def _with_study_list(library: Library, found: rows.Rows) -> Library:
    entries = rows.read_under(found, rows.STUDY, study_format.read_entry)
    stored = [text for key, text in found.items() if key.startswith(tuple(_STUDY_LIST))]
    unreadable = len(stored) - stored.count(rows.TOMBSTONE) - len(entries)
    return replace(library, study_list=entries, unreadable_studies=unreadable)


def _changes(saved: Library, library: Library) -> dict[str, str]:
    changes: dict[str, str] = {}
    for game_id, game in library.games.items():
        if game is not saved.games.get(game_id) and game != saved.games.get(game_id):
            changes |= rows.game_rows(game_id, None if isinstance(game, Absent) else game)
    for study_id, study in library.studies.items():
        if study is (earlier := saved.studies.get(study_id)):
            continue
        if isinstance(study, Absent):
            changes |= rows.study_rows(study_id, None)
        else:
            changes |= rows.study_rows(study_id, study, _tree_of(earlier))
    if library.bots and library.bots is not saved.bots:
        from inarow.app.storage.bot_format import bot_rows  # noqa: PLC0415 - only Bots needs it

        for bot_id, bot in library.bots.items():
            if bot is not (saved.bots or {}).get(bot_id):
                changes |= bot_rows(bot_id, bot)
    if library.collection_list is not saved.collection_list:
        from inarow.app.storage import collection_format  # noqa: PLC0415 - it is rarely used

        changes |= collection_format.changes(saved, library)
    return changes
