"""Keeps the state in storage, and never writes over what it could not read."""

from itertools import count
from typing import Final

from inarow.app.model.state import Notice, State
from inarow.app.ports import Storage, StorageError
from inarow.app.save_format import DamagedSaveError, NewerSaveError, read_save, write_save
from inarow.words.notices import Offer, Topic

SAVE_KEY: Final = "inarow:save"
SET_ASIDE_KEY: Final = "inarow:unreadable:{number}"


class Saver:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._may_write = True
        self._full = False

    @property
    def works(self) -> bool:
        return self._may_write and not self._full

    def load(self) -> State | Notice | None:
        """The saved state; or why there is none to be had; or None if nothing was saved."""
        try:
            text = self._storage.read(SAVE_KEY)
        except StorageError:
            return self._stop_saving(Notice(Topic.STORAGE_BLOCKED))
        if text is None:
            return None
        try:
            return read_save(text)
        except NewerSaveError:
            # It stays where the newer version will look for it.
            return self._stop_saving(Notice(Topic.SAVE_NEWER, Offer.UPDATE))
        except DamagedSaveError:
            return self._set_aside(text)

    def save(self, state: State) -> Notice | None:
        """Returns a notice when saving begins to fail, but not again for each move after."""
        if not self._may_write:
            return None
        was_full, self._full = self._full, False
        try:
            self._storage.write(SAVE_KEY, write_save(state))
        except StorageError:
            self._full = True
        return Notice(Topic.STORAGE_FULL) if self._full and not was_full else None

    def _set_aside(self, text: str) -> Notice:
        keys = (SET_ASIDE_KEY.format(number=number) for number in count(1))
        try:
            key = next(key for key in keys if self._storage.read(key) in (None, text))
            self._storage.write(key, text)
        except StorageError:
            return self._stop_saving(Notice(Topic.SAVE_UNREADABLE))
        return Notice(Topic.SAVE_SET_ASIDE)

    def _stop_saving(self, notice: Notice) -> Notice:
        self._may_write = False
        return notice
