"""Chooses the page's language, and puts the words written in index.html through the catalogue."""

from inarow.app.model.state import Settings
from inarow.web.dom import Js, node
from inarow.words import catalogue
from inarow.words.catalogue import gettext
from js import URLSearchParams, document, location, navigator


def speak(settings: Settings) -> None:
    asked = URLSearchParams.new(location.search).get("lang") or ""
    language = catalogue.choose([asked, settings.language, *navigator.languages])
    catalogue.use_language(language)
    if (language, node("page").element.lang) != ("en", "en"):
        node("page").attribute("lang", language)
        _translate(document)


def restart(language: str, *, saved: bool) -> None:
    """Where the choice cannot be saved, the address carries it."""
    search = "" if saved else f"?lang={language}"
    if search == location.search:
        location.reload()
    else:
        location.replace(location.pathname + search + location.hash)


def _translate(root: Js) -> None:
    """`data-words` marks an element whose text is a message; `data-label`, its `aria-label`.

    Where js/loading.js has already translated a text, it has left the English in `data-words`.
    """
    for element in root.querySelectorAll("[data-words]"):
        english = element.dataset.words or " ".join(element.textContent.split())
        element.textContent = gettext(english)
    for element in root.querySelectorAll("[data-label]"):
        element.setAttribute("aria-label", gettext(element.getAttribute("aria-label")))
    for template in root.querySelectorAll("template"):
        _translate(template.content)
