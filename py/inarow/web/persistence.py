"""Asks the browser never to clear our storage, and tells the player once if it still will."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final

from pyodide.ffi import JsException

from inarow.app.controller import App
from inarow.app.files import keeping
from inarow.app.frame import notices
from inarow.app.ports import StorageError
from inarow.app.state import AnyState, Notice
from inarow.web.dom import spawn
from inarow.words.notices import Offer, Topic
from js import matchMedia, navigator

_TOLD_KEY: Final = "inarow:told-of-storage"


class Persistence:
    def __init__(self, app: App) -> None:
        self._app = app
        self._next: Callable[[AnyState], None] | None = self._ask_once_there_is_reason

    def follow(self, state: AnyState) -> None:
        if self._next:
            self._next(state)

    def _ask_once_there_is_reason(self, state: AnyState) -> None:
        # Firefox asks the player, so there the request waits for a pause, and comes with a reason.
        if not keeping.has_something_to_keep(state):
            return
        if not _is_firefox() or keeping.is_between_games(state):
            self._next = None
            spawn(self._ask())

    async def _ask(self) -> None:
        with suppress(JsException, AttributeError):  # Plain http has no `navigator.storage`.
            if await navigator.storage.persisted():
                return
            if _is_firefox() and not self._tell_once(Notice(Topic.WHY_PERSIST)):
                return
            if await navigator.storage.persist():
                return
        if _clears_after_a_week():
            self._next = self._warn_between_games
            self._app.wake()

    def _warn_between_games(self, state: AnyState) -> None:
        if keeping.is_between_games(state):
            self._next = None
            self._tell_once(Notice(Topic.WILL_BE_CLEARED, offer=Offer.BACK_UP))

    def _tell_once(self, notice: Notice) -> bool:
        """Show a notice unless this browser has had one, and return whether it was shown."""
        storage = self._app.world.storage
        with suppress(StorageError):
            if not storage.read(_TOLD_KEY):
                storage.write(_TOLD_KEY, "yes")
                self._app.do(notices.announce, notice)
                return True
        return False


def _is_firefox() -> bool:
    return "Firefox/" in navigator.userAgent


def _clears_after_a_week() -> bool:
    """Safari does, and so does every browser on an iPhone, unless the site has been installed."""
    is_webkit = "AppleWebKit/" in navigator.userAgent and "Chrome/" not in navigator.userAgent
    return is_webkit and not matchMedia("(display-mode: standalone)").matches
