"""Brings a bundle into storage, whether it comes from a backup or from the first release."""

from dataclasses import replace

from inarow.app import notices
from inarow.app.jobs import Reply
from inarow.app.ports import World
from inarow.app.state import AnyState, Notice
from inarow.app.storage import fields, rows
from inarow.app.storage.bundle import Bundle
from inarow.app.storage.merge import Merged, merge_documents, merge_profile
from inarow.app.storage.migration import from_version_1
from inarow.app.storage.store import Store
from inarow.words.notices import Offer, Topic


async def take_in(
    store: Store, state: AnyState, bundle: Bundle, *, revive: bool
) -> tuple[AnyState, Merged | None]:
    """Merge and store a bundle. If the database fails, its documents may all be left out."""
    stored = await store.database.read([rows.GAME, *rows.STUDY_PARTS, rows.BOT, rows.COLLECTION])
    if store.database.failing and revive:
        return state, None
    merged = merge_documents(bundle, stored, revive=revive)
    written = await store.database.write_all(merged.rows)
    if not written and revive:
        return state, None
    if not written:  # The first release's data is all that the player has, so play on with it.
        store.database.write(merged.rows)
    state = replace(
        state, profile=merge_profile(state.profile, bundle.profile, merged, restoring=revive)
    )
    store.save(state)
    store.tell_other_tabs()
    return await store.catch_up(state), merged if written else None


async def migrate(
    store: Store, world: World, state: AnyState, save: str | None, checksum: str
) -> AnyState:
    """Take in what the first release stored.

    That data is only read. A tab of that release may still be open and saving, and whatever it
    adds is then taken in the same way.
    """
    data = {}
    try:
        data = {} if save is None else fields.versioned(fields.load(save), 1)
    except fields.NewerVersionError:
        return notices.announce(state, Notice(Topic.SAVE_NEWER, offer=Offer.UPDATE))
    except ValueError:
        state = notices.announce(state, Notice(Topic.SAVE_SET_ASIDE))
    games = await Reply[list[str] | None](world.database.read_version_1)
    whole = games is not None
    if not whole:
        data.pop("scores", None)  # A baseline can be worked out only from all of the games.
    if data or games:
        bundle = from_version_1(data, games or (), state.unused_id, state.now)
        state, merged = await take_in(store, state, bundle, revive=False)
        whole = whole and merged is not None
        if bundle.trouble():
            state = notices.announce(state, Notice(Topic.PARTLY_READ, bundle.trouble))
    if games is None:
        state = notices.announce(state, Notice(Topic.NO_LIBRARY))
    return state.with_profile(migrated=checksum) if whole else state
