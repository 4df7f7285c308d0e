"""Keeps the profile in the small store, and never writes over what it could not read."""

from collections.abc import Callable
from itertools import count
from typing import Final

from inarow.app.documents.profile import Profile
from inarow.app.ports import Storage, StorageError
from inarow.app.state import Notice
from inarow.app.storage.fields import NewerVersionError, dump, load
from inarow.app.storage.profile_format import read_profile, write_profile
from inarow.words.games import not_read
from inarow.words.notices import Offer, Topic

PROFILE_KEY: Final = "inarow:profile"
SET_ASIDE_KEY: Final = "inarow:unreadable:{number}"


class ProfileStore:
    def __init__(self, storage: Storage, report: Callable[[Notice], None]) -> None:
        self._storage = storage
        self._report = report
        self._may_write = True
        self._full = False
        self._text: str | None = None

    def read(self) -> Profile | None:
        """Return the stored profile, if it has changed since it was last read or written."""
        try:
            text = self._storage.read(PROFILE_KEY)
        except StorageError:
            return self._stop(Notice(Topic.STORAGE_BLOCKED))
        if text in (None, self._text):
            return None
        self._text = text
        try:
            profile, damaged = read_profile(load(text or ""))
        except NewerVersionError:
            # It stays where the newer version will look for it.
            return self._stop(Notice(Topic.SAVE_NEWER, offer=Offer.UPDATE))
        except ValueError:
            self.set_aside(text or "", Notice(Topic.SAVE_SET_ASIDE))
            return None
        if damaged:
            self.set_aside(text or "", Notice(Topic.PARTLY_READ, lambda: not_read(0, 0, damaged)))
            self.write(profile)
        return profile

    def write(self, profile: Profile) -> bool:
        """Return whether it worked. Failure is reported once, and not again for each move."""
        if not self._may_write:
            return False
        was_full, self._full, text = self._full, False, dump(write_profile(profile))
        try:
            self._storage.write(PROFILE_KEY, text)
            self._text = text
        except StorageError:
            self._full = True
        if self._full and not was_full:
            self._report(Notice(Topic.STORAGE_FULL))
        return not self._full

    def set_aside(self, text: str, notice: Notice) -> None:
        """Keep a copy of a damaged text, exactly as it was found."""
        keys = (SET_ASIDE_KEY.format(number=number) for number in count(1))
        try:
            key = next(key for key in keys if self._storage.read(key) in (None, text))
            self._storage.write(key, text)
        except StorageError:
            self._stop(Notice(Topic.SAVE_UNREADABLE))
        else:
            self._report(notice)

    def _stop(self, notice: Notice) -> Profile | None:
        if self._may_write:
            self._report(notice)
        self._may_write = False
        return None
