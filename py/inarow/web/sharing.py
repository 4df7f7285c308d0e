"""Hands a link to the player."""

from pyodide.ffi import JsException

from inarow.app.actions import page
from inarow.app.controller import App
from inarow.app.model.state import Notice
from inarow.web.dom import spawn
from inarow.words.notices import Topic
from js import location, matchMedia, navigator


def share(app: App, link: str) -> None:
    spawn(_share(app, location.origin + location.pathname + link))


async def _share(app: App, url: str) -> None:
    """Open the share sheet on a touch device. With a mouse, copying is what people expect."""
    if hasattr(navigator, "share") and matchMedia("(pointer: coarse)").matches:
        try:
            await navigator.share(url=url)
        except JsException as error:
            if error.name == "AbortError":  # The player closed the sheet.
                return
        else:
            return
    try:
        await navigator.clipboard.writeText(url)
    except (JsException, AttributeError):  # Plain http has no clipboard.
        app.do(page.show_problem, Notice(Topic.LINK_NOT_COPIED))
    else:
        app.flash(Notice(Topic.LINK_COPIED))
