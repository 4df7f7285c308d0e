"""The entries of the browser's history, each with its address and its route."""

from contextlib import suppress
from typing import Final

from pyodide.ffi import JsException

from inarow.app.ports import StorageError
from inarow.app.routing.history import Entry
from inarow.web.browser import WebStorage
from js import history, location, performance

_LATEST_KEY: Final = "inarow:route"
_tab_storage: Final = WebStorage("sessionStorage")


def current() -> Entry | None:
    """A link that is pasted or followed makes an entry that has no route."""
    return Entry.parse(history.state)


def at_start() -> Entry | None:
    """Chromium drops an entry's route if its address is written while a reload is under way."""
    if any(each.type == "reload" for each in performance.getEntriesByType("navigation")):
        with suppress(StorageError):
            return current() or Entry.parse(_tab_storage.read(_LATEST_KEY) or "")
    return current()


def write(address: str, entry: Entry | None, new_entry: bool) -> None:
    text = entry.to_json() if entry else ""
    with suppress(JsException):  # A sandboxed frame may not, but the game is saved all the same.
        (history.pushState if new_entry else history.replaceState)(
            text, "", address or location.href
        )
    with suppress(StorageError):
        _tab_storage.write(_LATEST_KEY, text)
