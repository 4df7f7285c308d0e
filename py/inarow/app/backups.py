"""Export everything, and restore it."""

from collections.abc import Callable
from functools import partial

from inarow.app import navigation, notices
from inarow.app.controller import App
from inarow.app.state import AnyState, Notice
from inarow.app.storage import backup_format
from inarow.app.storage.fields import NewerVersionError
from inarow.app.storage.taking_in import take_in
from inarow.words.games import restored
from inarow.words.notices import Offer, Topic


def export(app: App, done: Callable[[str], None]) -> None:
    """If the database cannot be read, the player is told, and gets whatever is outside it."""

    async def job() -> None:
        app.save()
        stored = await app.store.database.read(backup_format.PREFIXES)
        done(backup_format.write_backup(app.state.profile, stored))
        if app.store.database.failing:
            await app.apply(partial(notices.announce, notice=Notice(Topic.NO_LIBRARY)))

    app.run(job)


def restore(app: App, file: bytes) -> None:
    async def job() -> None:
        app.save()
        told = await _restore(app, file)

        def finish(state: AnyState) -> AnyState:
            state = navigation.close_dialog(state)
            for notice in told:
                state = notices.tell(state, notice)
            return state

        await app.apply(finish)

    app.run(job)


async def _restore(app: App, file: bytes) -> list[Notice]:
    state = app.fresh()
    try:
        bundle = backup_format.read_backup(file, state.unused_id, state.now)
    except NewerVersionError:
        return [Notice(Topic.BACKUP_NEWER, offer=Offer.UPDATE)]
    except ValueError:
        return [Notice(Topic.BACKUP_DAMAGED)]
    app.state, merged = await take_in(app.store, state, bundle, revive=True)
    if not merged:
        return [Notice(Topic.NO_LIBRARY)]
    counts = merged.new_games, merged.known_games, merged.new_studies, merged.new_bots
    news = Notice(Topic.RESTORED, partial(restored, *counts, merged.new_collections))
    return [news, Notice(Topic.PARTLY_READ, bundle.trouble)] if bundle.trouble() else [news]
