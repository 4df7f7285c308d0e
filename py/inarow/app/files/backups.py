"""Export everything, and restore it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from inarow.app.controller import App
from inarow.app.documents.copies import Origin
from inarow.app.documents.profile import Profile
from inarow.app.frame import notices
from inarow.app.jobs import WaitFor
from inarow.app.ports import Rows
from inarow.app.routing import navigation
from inarow.app.state import AnyState, Notice
from inarow.app.storage import backup
from inarow.app.storage.formats.fields import NewerVersionError
from inarow.app.storage.merge import Fate, Merged
from inarow.words import backups
from inarow.words.notices import Offer, Topic


def export(app: App, done: Callable[[str], None]) -> None:
    """Give `done` the text of a backup. There is none unless everything could be read."""

    async def job() -> None:
        app.save()
        await app.store.until_written()
        stored = await WaitFor[Rows | None](partial(app.store.read, backup.KEYS))
        if stored is None:
            await app.apply(partial(notices.tell, notice=Notice(Topic.NOT_EXPORTED)))
            return
        done(backup.write_backup(app.state.profile, stored))
        if backup.has_keys(stored):
            await app.apply(partial(notices.tell, notice=Notice(Topic.BACKUP_HAS_KEYS)))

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
        bundle = backup.read_backup(file, state.unused_id, state.now)
    except NewerVersionError:
        return [Notice(Topic.BACKUP_NEWER, offer=Offer.UPDATE)]
    except ValueError:
        return [Notice(Topic.BACKUP_DAMAGED)]
    merged = await app.store.merge(bundle.versions, Origin.BACKUP, bundle.unreadable_rows)
    if not merged:
        return [Notice(Topic.NOT_RESTORED)]
    ours, theirs = state.profile, bundle.profile
    last_study = ours.last_study or merged.ids.get(theirs.last_study, "")
    profile = replace(bundle.added_to(ours), last_study=last_study)
    app.state = replace(app.state, profile=profile)
    await app.catch_up()
    merged.rows, bundle.versions = {}, []  # The notices keep these two alive.
    told = [Notice(Topic.RESTORED, partial(_summary, merged, ours, profile))]
    return [*told, Notice(Topic.PARTLY_READ, bundle.trouble)] if bundle.trouble() else told


def _summary(merged: Merged, before: Profile, after: Profile) -> str:
    added = {kind.plural: n for (kind, fate), n in merged.fates.items() if fate is Fate.ADDED}
    has_progress = (before.achievements, before.baselines) != (after.achievements, after.baselines)
    parts = (
        backups.added(Counter(added)),
        backups.met(updated=merged.count(Fate.UPDATED), copied=merged.count(Fate.COPIED)),
        backups.progress_added() if has_progress else "",
        backups.settings_added() if before.choices != after.choices else "",
    )
    return " ".join(filter(None, parts)) or backups.nothing_new()
