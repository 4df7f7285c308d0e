"""Hands a link to the device's share sheet, or a text to its clipboard."""

from pyodide.ffi import JsException

from inarow.app.frame.sharing import Delivery
from js import matchMedia, navigator


async def deliver(link: str) -> Delivery:
    """A touch device opens its share sheet. With a mouse, copying is what people expect."""
    is_touch = hasattr(navigator, "share") and matchMedia("(pointer: coarse)").matches
    return await (share(link) if is_touch else copy(link))


async def share(link: str) -> Delivery:
    try:
        await navigator.share(url=link)
    except JsException as error:
        is_closed_by_player = error.name == "AbortError"
        return Delivery.CANCELLED if is_closed_by_player else await copy(link)
    return Delivery.SHARED


async def copy(text: str) -> Delivery:
    try:
        await navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # Plain http has no clipboard.
        return Delivery.FAILED
    return Delivery.COPIED
