"""The Share button."""

from pyodide.ffi import JsException

from inarow.app import actions, links
from inarow.app.controller import App
from inarow.app.state import Notice
from inarow.words.notices import Topic
from js import location, matchMedia, navigator


async def share(app: App) -> None:
    """Open the share sheet on a touch device. With a mouse, copying is what people expect."""
    url = location.origin + location.pathname + links.address(app.state)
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
        app.do(actions.show_problem, Notice(Topic.LINK_NOT_COPIED))
    else:
        app.flash(Notice(Topic.LINK_COPIED))
