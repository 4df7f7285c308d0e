"""Keeps every game played in the archive, a row each, so that tabs never overwrite each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from inarow.app.game_format import read_entry, write_entry
from inarow.app.model.games import PAGE, Entry, Listing
from inarow.app.model.seat import Names
from inarow.app.model.state import State
from inarow.app.model.table import Table
from inarow.app.ports import Callback, Row, World

_AFTER_THE_FRAME: Final = 0.1  # Writing waits until the move has been drawn.
_READ_AT_ONCE: Final = 200


class Library:
    def __init__(self, world: World, on_failure: Callback) -> None:
        self._world, self._archive = world, world.archive
        self._on_failure = on_failure
        self._write_timer, self._read_timer = world.new_timer(), world.new_timer()
        self._unwritten: dict[str, Callable[[], Row]] = {}
        self._failed = False
        self._reads = 0

    def keep(self, before: State, state: State) -> State:
        """Name the games that have become worth keeping, and store those that have changed."""
        if any(map(_needs_name, state.tables)):
            table, *shelf = (self._named(table, state.now) for table in state.tables)
            state = replace(state, table=table, shelf=tuple(shelf))
        earlier = {table.id: table for table in before.tables}
        for table in filter(_is_to_be_stored, state.tables):
            renamed = table is state.table and state.own_names != before.own_names
            if renamed or (table is not earlier.get(table.id) and table != earlier.get(table.id)):
                self._unwritten[table.uid] = partial(_row, table, state.names_at(table), state.now)
                self._write_timer.set(_AFTER_THE_FRAME, self.flush)
        return state

    def store(self, entries: Sequence[Entry], done: Callback = lambda: None) -> None:
        self._write([Row(entry.uid, entry.begun, entry.text) for entry in entries], done)

    def delete(self, entry: Entry) -> None:
        self._unwritten.pop(entry.uid, None)
        self._write([Row(entry.uid, entry.begun, "")])

    def flush(self) -> None:
        self._write_timer.cancel()
        rows, self._unwritten = [row() for row in self._unwritten.values()], {}
        if rows:
            self._write(rows)

    def find(self, uid: str, done: Callable[[Entry | None], None]) -> None:
        self.flush()
        self._archive.find(uid, lambda text: done(read_entry(text) if text else None))

    def read_all(self, done: Callable[[Sequence[str]], None]) -> None:
        self.flush()
        self._archive.read(None, lambda texts: self._on_failure() if texts is None else done(texts))

    def list_games(self, show: Callable[[Listing], None]) -> None:
        """Show the first page at once, and the whole when it has been read, a little at a time."""
        self.stop_listing()
        this_read, entries = self._reads, list[Entry]()

        def take_page(texts: Sequence[str] | None) -> None:
            if texts is None:
                self._on_failure()
            if this_read != self._reads:
                return
            page = tuple(filter(None, map(read_entry, texts or ())))
            whole = len(texts or ()) <= PAGE
            show(Listing(page, whole, len(texts or ()) - len(page)))
            if not whole:
                self._read_timer.set(_AFTER_THE_FRAME, lambda: self.read_all(take_all))

        def take_all(texts: Sequence[str], start: int = 0) -> None:
            if this_read != self._reads:
                return
            entries.extend(filter(None, map(read_entry, texts[start : start + _READ_AT_ONCE])))
            if start + _READ_AT_ONCE < len(texts):
                self._read_timer.set(0, lambda: take_all(texts, start + _READ_AT_ONCE))
            else:
                show(Listing(tuple(entries), True, len(texts) - len(entries)))

        self.flush()
        self._archive.read(PAGE + 1, take_page)

    def stop_listing(self) -> None:
        self._reads += 1
        self._read_timer.cancel()

    def _named(self, table: Table, now: float) -> Table:
        if not _needs_name(table):
            return table
        uid = table.uid or f"{self._world.random.getrandbits(48):012x}"
        return replace(
            table, uid=uid, begun=table.begun or now, was_over=table.was_over or bool(table.outcome)
        )

    def _write(self, rows: Sequence[Row], done: Callback = lambda: None) -> None:
        def on_written(written: bool) -> None:
            was_failing, self._failed = self._failed, not written
            if written:
                done()
            elif not was_failing or len(rows) > 1:
                self._on_failure()

        self._archive.write(rows, on_written)


def _needs_name(table: Table) -> bool:
    """Or its date, or the note that it has been finished."""
    if table.uid:
        return not table.begun or bool(table.outcome and not table.was_over)
    return table.by_link or (table.scored and bool(table.game.moves))


def _is_to_be_stored(table: Table) -> bool:
    """Going back through a game leaves the stored one whole."""
    going_back = table.undone or (table.was_over and not table.outcome)
    return bool(table.uid and table.game.stones and not going_back)


def _row(table: Table, names: Names, now: float) -> Row:
    return Row(table.uid, table.begun, write_entry(table, names, now))
