"""The commands that change the library as well as the state."""

from collections.abc import Callable, Sequence

from inarow.app import backup
from inarow.app.actions import games, imports, page
from inarow.app.controller import App
from inarow.app.game_format import read_entry
from inarow.app.model.games import Entry
from inarow.app.model.state import Notice
from inarow.app.save_format import DamagedSaveError, NewerSaveError
from inarow.words.games import restored
from inarow.words.notices import Offer, Topic


def delete(app: App, entry: Entry) -> None:
    app.library.delete(entry)
    app.do(games.delete, entry)
    if not app.state.listing.complete:
        app.list_games()


def undelete(app: App, text: str) -> None:
    if entry := read_entry(text):
        app.library.store([entry], app.list_games)


def export(app: App, done: Callable[[str], None]) -> None:
    app.library.read_all(lambda texts: done(backup.write_backup(app.state, texts)))


def take_in(app: App, data: bytes, name: str = "") -> bool:
    """Returns whether it is a record, to be looked over. A backup is simply merged."""
    if not backup.is_backup(data):
        app.do(imports.begin, data, name)
        return True
    try:
        found = backup.read_backup(data)
    except NewerSaveError:
        app.do(page.show_problem, Notice(Topic.BACKUP_NEWER, Offer.UPDATE))
    except DamagedSaveError:
        app.do(page.show_problem, Notice(Topic.BACKUP_DAMAGED))
    else:
        app.do(backup.merge_save, found.saved)
        app.library.read_all(lambda texts: _merge_games(app, texts, found.games))
    return False


def _merge_games(app: App, ours: Sequence[str], theirs: Sequence[str]) -> None:
    here = {entry.uid: entry for entry in filter(None, map(read_entry, ours))}
    same = set(ours)
    judged = [backup.to_store(text, here) for text in theirs if text not in same]
    new = [entry for entry, _ in judged if entry]
    unreadable = sum(not readable for _, readable in judged)

    def report() -> None:
        text = restored(len(new), len(theirs) - len(new) - unreadable, unreadable)
        app.do(games.take_later, new)
        app.do(page.show_news, Notice(Topic.RESTORED, cause=text))
        app.list_games()

    app.library.store(new, report)
