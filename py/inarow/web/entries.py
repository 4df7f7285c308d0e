"""The entries of the browser's history, each with its address and its route."""

import json
from contextlib import suppress
from typing import Final

from pyodide.ffi import JsException

from inarow.app.navigation import Route
from inarow.app.ports import StorageError
from inarow.web.browser import WebStorage
from js import history, location, performance

_LATEST_KEY: Final = "inarow:route"
_tab_storage: Final = WebStorage("sessionStorage")


def route() -> Route | None:
    """A link that is pasted or followed makes an entry that has no route."""
    return _parse(history.state)


def route_at_start() -> Route | None:
    """Chromium drops an entry's route if its address is written while a reload is under way."""
    if any(each.type == "reload" for each in performance.getEntriesByType("navigation")):
        with suppress(StorageError):
            return route() or _parse(_tab_storage.read(_LATEST_KEY) or "")
    return route()


def write(address: str, route: Route | None, new_entry: bool) -> None:
    text = json.dumps(route._asdict()) if route else ""
    with suppress(JsException):  # A sandboxed frame may not, but the game is saved all the same.
        (history.pushState if new_entry else history.replaceState)(
            text, "", address or location.href
        )
    with suppress(StorageError):
        _tab_storage.write(_LATEST_KEY, text)


def _parse(text: str) -> Route | None:
    with suppress(TypeError, ValueError):
        return Route(**json.loads(text))
    return None
