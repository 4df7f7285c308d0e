"""A thin layer over the DOM that writes only what has changed."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

from pyodide.ffi import create_proxy

from inarow.web.errors import guarded, report_error
from js import Event, document

Js: TypeAlias = Any
"""A JavaScript value. Its `null` is falsy here, but is not None."""

_Item = TypeVar("_Item")

_running: set[asyncio.Future[None]] = set()
_downloads: list[None] = []


class Node:
    """Remembers what it last wrote, since a call into JavaScript costs more than a look-up."""

    def __init__(self, element: Js, lacks: Sequence[str] = ()) -> None:
        """`lacks` names attributes that the element is known not to have."""
        self.element = element
        self._written: dict[str, object] = dict.fromkeys(lacks)

    def changed(self, aspect: str, value: object) -> bool:
        """Whether `value` differs from the one last given for this aspect of the node."""
        if aspect in self._written and self._written[aspect] == value:
            return False
        self._written[aspect] = value
        return True

    def text(self, text: str) -> None:
        if self.changed("#text", text):
            self.element.textContent = text

    def markup(self, markup: str) -> None:
        """Write markup of our own. Anything that a user wrote goes through `text`."""
        if self.changed("#markup", markup):
            self.element.innerHTML = markup

    def attribute(self, name: str, value: str | bool | None) -> None:
        """False or None removes the attribute."""
        if not self.changed(name, None if value is False else value):
            return
        if value is None or value is False:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, "" if value is True else str(value))

    def visible(self, visible: bool) -> None:
        self.attribute("hidden", not visible)

    def enabled(self, enabled: bool) -> None:
        self.attribute("disabled", not enabled)

    def field(self, name: str, value: str | bool) -> None:
        """Set a form control's `value` or `checked`."""
        if self.changed(f".{name}", value):
            setattr(self.element, name, value)

    def typed(self, text: str) -> None:
        """Set a text field's value, unless the player is typing in it."""
        if self.element != document.activeElement:
            self.element.value = text

    def options(self, choices: Sequence[tuple[str, str]], chosen: str) -> None:
        """Fill a `<select>` with values and their labels."""
        if self.changed("#options", choices):
            self.element.replaceChildren(*(create("option", text, value=v) for v, text in choices))
            self._written.pop(".value", None)
        self.field("value", chosen)

    def rows(self, items: Sequence[_Item], make: Callable[[_Item], Js], fallback: "Node") -> None:
        """Fill a list. Rows that stay are left alone, and one that leaves passes the focus on."""
        shown = cast("Sequence[_Item]", self._written.get("#rows", ()))
        if not self.changed("#rows", items):
            return
        listed = self.element
        had_focus = listed.matches(":focus-within")
        pairs = enumerate(zip(shown, items, strict=False))
        same = next((i for i, (old, new) in pairs if old != new), min(len(shown), len(items)))
        while listed.children.length > same:
            listed.lastElementChild.remove()
        listed.append(*map(make, items[same:]))
        if had_focus and not listed.matches(":focus-within"):
            row = listed.children.item(min(same, len(items) - 1)) if items else None
            (row.firstElementChild if row else fallback.element).focus()

    def on(self, event: str, handler: Callable[[Js], object]) -> None:
        listen(self.element, event, handler)

    def on_button(self, handler: Callable[[Js], object]) -> None:
        """Call `handler` with any button inside this element that is clicked."""

        def on_click(event: Js) -> None:
            if button := event.target.closest("button"):
                handler(button)

        self.on("click", on_click)


@cache
def node(element_id: str) -> Node:
    return Node(document.getElementById(element_id))


def create(tag: str, text: str = "", **properties: object) -> Js:
    element = document.createElement(tag)
    element.textContent = text
    for name, value in properties.items():
        setattr(element, name, value)
    return element


def from_template(template_id: str) -> Js:
    return node(template_id).element.content.firstElementChild.cloneNode(True)


def listen(
    target: Js, event: str, handler: Callable[[Js], object], *, capture: bool = False
) -> None:
    """Listen for as long as the page lives. Without a proxy, the handler would die at once."""
    target.addEventListener(event, create_proxy(guarded(handler)), capture)


def when_settled(target: Js, events: Sequence[str], handler: Callable[[Js], object]) -> None:
    """Handle whichever of these events comes first, and then stop listening."""

    def handle(event: Js) -> None:
        for name in events:
            target.removeEventListener(name, listener)
        listener.destroy()
        handler(event)

    listener = create_proxy(guarded(handle))
    for name in events:
        target.addEventListener(name, listener)


def spawn(work: Coroutine[Any, Any, None]) -> None:
    """Start a coroutine from an event handler, and hold on to it until it ends."""
    future = asyncio.ensure_future(work)
    _running.add(future)
    future.add_done_callback(_on_done)


def _on_done(future: "asyncio.Future[None]") -> None:
    _running.discard(future)
    if not future.cancelled() and (error := future.exception()):
        report_error(error)


@contextmanager
def downloading() -> Iterator[None]:
    """Show that something is on its way, until every such block has ended."""
    _downloads.append(None)
    node("downloading").visible(True)
    try:
        yield
    finally:
        _downloads.pop()
        node("downloading").visible(bool(_downloads))


class Modal:
    """A modal dialog that its close button, its backdrop and Escape all close."""

    def __init__(self, element_id: str, on_close: Callable[[], None] = lambda: None) -> None:
        self.is_open = self._wanted = False
        self._element = node(element_id).element
        self._on_close = on_close
        node(element_id).on("click", self._on_click)
        node(element_id).on("close", self._on_closed)

    def open(self) -> None:
        if not self._element.open:
            self._element.showModal()
            self._element.scrollTop = 0  # Focusing a button at the foot has scrolled it.
            self._element.dispatchEvent(Event.new("open"))  # A dialog has only a "close" event.
        self.is_open = True

    def close(self) -> None:
        self._element.close()

    def follow(self, wanted: bool) -> bool:
        """Open or close the dialog when the state's wish changes. Returns whether it opened."""
        was_wanted, self._wanted = self._wanted, wanted
        if wanted != was_wanted:
            (self.open if wanted else self.close)()
        return wanted and not was_wanted

    def _on_click(self, event: Js) -> None:
        if event.target == self._element or event.target.closest("[data-closes]"):
            self.close()

    def _on_closed(self, _event: Js) -> None:
        self.is_open = self._element.open
        if not self.is_open:
            self._on_close()
