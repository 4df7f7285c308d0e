"""Puts the words written in index.html through the catalogue."""

from inarow.web.dom import Js
from inarow.words.catalogue import gettext
from js import document


def translate(root: Js = document) -> None:
    """`data-words` marks an element whose text is a message; `data-label`, its `aria-label`."""
    for element in root.querySelectorAll("[data-words]"):
        english = " ".join(element.textContent.split())
        if (text := gettext(english)) != english:
            element.textContent = text
    for element in root.querySelectorAll("[data-label]"):
        element.setAttribute("aria-label", gettext(element.getAttribute("aria-label")))
    for template in root.querySelectorAll("template"):
        translate(template.content)
