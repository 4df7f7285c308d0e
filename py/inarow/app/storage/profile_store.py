"""Keeps the profile in the small store, and never writes over what it has not read."""

from collections.abc import Callable
from itertools import count
from typing import Final, Protocol

from inarow.app.documents.profile import Profile
from inarow.app.ports import Storage, StorageError
from inarow.app.storage.formats.fields import NewerVersionError, dump
from inarow.app.storage.formats.profile import read_profile, write_profile
from inarow.messages.json_text import load
from inarow.words.backups import settings_not_read
from inarow.words.notices import Topic

PROFILE_KEY: Final = "inarow:profile"
SET_ASIDE_KEY: Final = "inarow:unreadable:{number}"


class Report(Protocol):
    def __call__(self, topic: Topic, cause: Callable[[], str] = ...) -> None: ...


class ProfileStore:
    def __init__(self, storage: Storage, report: Report) -> None:
        self._storage = storage
        self._report = report
        self._may_write = True
        self._full = False
        self._text: str | None = None
        self._saved = Profile()
        self._news: Profile | None = None
        """What another tab has stored, until this one has caught up with it."""

    @property
    def has_news(self) -> bool:
        return self._news is not None

    def catch_up(self, ours: Profile) -> Profile:
        """Return the profile with what other tabs have stored.

        If one of them has written over a change of ours, the next save puts that back.
        """
        self._read()
        if not (news := self._news):
            return ours
        self._saved, self._news = news, None
        return news.merged(ours)

    def save(self, profile: Profile) -> bool:
        """Write the profile if it has changed, and return whether it was written."""
        if profile == self._saved:
            return False
        self._read()
        if self._news:
            self._news = profile.merged(self._news)
        if is_written := self._write(self._news or profile):
            self._saved = profile
        return is_written

    def _read(self) -> None:
        try:
            text = self._storage.read(PROFILE_KEY)
        except StorageError:
            self._stop(Topic.STORAGE_BLOCKED)
            return
        if text == self._text:
            return
        self._text = text
        if text is None:  # Storage has been cleared, so all of the profile is unsaved again.
            self._saved = Profile()
            return
        try:
            self._news, damaged = read_profile(load(text))
        except NewerVersionError:  # It stays where the newer version will look for it.
            self._stop(Topic.SAVE_NEWER)
        except ValueError:
            self._set_aside(text, Topic.SAVE_SET_ASIDE)
        else:
            if damaged:
                self._set_aside(text, Topic.PARTLY_READ, lambda: settings_not_read(damaged))
                self._write(self._news)

    def _write(self, profile: Profile) -> bool:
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
            self._report(Topic.STORAGE_FULL)
        return not self._full

    def _set_aside(self, text: str, topic: Topic, cause: Callable[[], str] = str) -> None:
        """Keep a copy of a damaged text, exactly as it was found."""
        keys = (SET_ASIDE_KEY.format(number=number) for number in count(1))
        try:
            key = next(key for key in keys if self._storage.read(key) in (None, text))
            self._storage.write(key, text)
        except StorageError:
            self._stop(Topic.SAVE_UNREADABLE)
        else:
            self._report(topic, cause)

    def _stop(self, topic: Topic) -> None:
        may_write, self._may_write = self._may_write, False
        if may_write:
            self._report(topic)
