"""Chooses and downloads the page's language, and translates the words of the markup."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from pyodide.ffi import JsException

import js
from inarow.web.dom import Js, downloading, node, spawn
from inarow.words import catalogue
from inarow.words.catalogue import gettext
from js import URLSearchParams, document, history, location, navigator


@dataclass
class _Language:
    shown: str = "en"
    wanted: str = "en"
    catalogues: dict[str, bytes | None] = field(default_factory=lambda: {"en": None})


_language: Final = _Language()


def keep(file: Js) -> None:
    """Take the file that js/boot.js has downloaded for the language that it guessed."""
    _language.catalogues[file.language] = file.bytes.to_bytes()


def choose(setting: str, *, changed: bool, done: Callable[[bool], None]) -> None:
    """`?lang=` in the address overrides the setting, until the setting is `changed`.

    If the language has to be downloaded first, `done` is later told whether that succeeded.
    """
    asked = URLSearchParams.new(location.search).get("lang") or ""
    _language.wanted = catalogue.choose(["" if changed else asked, setting, *navigator.languages])
    if changed:
        with suppress(JsException):
            history.replaceState(history.state, "", location.pathname + location.hash)
    if _language.wanted in _language.catalogues:
        _show()
    else:
        spawn(_download(_language.wanted, done))


async def _download(language: str, done: Callable[[bool], None]) -> None:
    with downloading(), suppress(JsException):
        _language.catalogues[language] = (await js.loadFile(f"words-{language}")).to_bytes()
    if language != _language.wanted:  # The player has chosen another meanwhile.
        return
    arrived = language in _language.catalogues
    if not arrived:
        _language.wanted = _language.shown
    _show()
    done(arrived)


def _show() -> None:
    catalogue.use_catalogue(_language.catalogues[_language.wanted])
    # Before Python, js/loading.js has translated a few words into the language that it guessed.
    if {_language.shown, document.documentElement.lang} != {_language.wanted}:
        _language.shown = document.documentElement.lang = _language.wanted
        node.cache_clear()  # Everything is then written again.
        _translate(document)


def _translate(root: Js) -> None:
    """`data-words` marks an element whose text is a message, and `data-label` its `aria-label`.

    Once an element has been translated, the attribute holds the English.
    """
    for element in root.querySelectorAll("[data-words]"):
        element.dataset.words = element.dataset.words or " ".join(element.textContent.split())
        element.textContent = gettext(element.dataset.words)
    for element in root.querySelectorAll("[data-label]"):
        element.dataset.label = element.dataset.label or element.getAttribute("aria-label")
        element.setAttribute("aria-label", gettext(element.dataset.label))
    for template in root.querySelectorAll("template"):
        _translate(template.content)
