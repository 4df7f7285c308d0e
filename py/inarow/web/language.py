"""Chooses the page's language, and puts the words of the markup through the catalogue."""

from contextlib import suppress

from pyodide.ffi import JsException

from inarow.web.dom import Js, node
from inarow.words import catalogue
from inarow.words.catalogue import gettext
from js import URLSearchParams, document, history, location, navigator


def choose(setting: str, *, changed: bool) -> None:
    """`?lang=` in the address overrides the setting, until the setting is `changed`."""
    asked = URLSearchParams.new(location.search).get("lang") or ""
    language = catalogue.choose(["" if changed else asked, setting, *navigator.languages])
    catalogue.use_language(language)
    if changed:
        node.cache_clear()  # Everything is then written again.
        with suppress(JsException):
            history.replaceState(history.state, "", location.pathname + location.hash)
    if (language, node("page").element.lang) != ("en", "en"):
        node("page").attribute("lang", language)
        translate(document)


def translate(root: Js) -> None:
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
        translate(template.content)
