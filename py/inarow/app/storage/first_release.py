"""Takes in what the first release stored, at each start at which its save has changed."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from inarow.app.documents.copies import Origin
from inarow.app.documents.profile import Profile
from inarow.app.jobs import WaitFor
from inarow.app.ports import StorageError, World
from inarow.app.storage.formats import fields
from inarow.app.storage.kinds import checksum
from inarow.app.storage.merge import Merged
from inarow.app.storage.profile_store import Report
from inarow.app.storage.store import Store
from inarow.messages.json_text import load
from inarow.words.notices import Topic

SAVE_KEY: Final = "inarow:save"


async def migrate(world: World, store: Store, ours: Profile, report: Report) -> Profile:
    """Merge that release's data, which is only ever read, and return the profile with it."""
    save, data = None, {}
    with suppress(StorageError):
        save = world.storage.read(SAVE_KEY)
    if checksum(save or "") == ours.migrated:
        return ours
    from inarow.app.storage.migration import from_version_1  # noqa: PLC0415 - it is rarely needed

    try:
        data = {} if save is None else fields.versioned(load(save), 1)
    except fields.NewerVersionError:
        report(Topic.SAVE_NEWER)
        return ours
    except ValueError:
        report(Topic.SAVE_SET_ASIDE)
    games = await WaitFor[list[str] | None](store.connection.read_version_1)
    if games is None:
        data.pop("scores", None)  # A baseline can be worked out only from all of the games.
        report(Topic.NOT_READ)
    bundle = from_version_1(data, games or (), store.random_name(), world.time())
    merged: Merged | None = Merged()
    if bundle.versions or bundle.unreadable:
        merged = await store.merge(bundle.versions, Origin.RELEASE, bundle.unreadable_rows)
    if not (merged or ours.migrated):  # It is all that the player has, so play on with it.
        store.keep_for_later(bundle.versions)
    if bundle.trouble():
        report(Topic.PARTLY_READ, bundle.trouble)
    open_games = (
        merged.ids.get(each, each) if merged else each for each in bundle.profile.open_games
    )
    return replace(
        bundle.added_to(ours),
        open_games=tuple(dict.fromkeys([*open_games, *ours.open_games])),
        last_study=ours.last_study or bundle.profile.last_study,
        migrated=checksum(save or "") if merged and games is not None else ours.migrated,
    )
