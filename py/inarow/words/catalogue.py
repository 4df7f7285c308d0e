"""The one gettext catalogue. `python3 build.py words` refreshes its template and translations."""

import io
from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations
from pkgutil import get_data
from typing import Final

LANGUAGES: Final = {
    "en": "English",
    "zh": "简体中文",
    "pl": "Polski",
    "it": "Italiano",
    "tk": "Türkmençe",
}

_language = "en"
_translations = NullTranslations()
_extensions: list[Mapping[str, bytes]] = []


def choose(wishes: Iterable[str]) -> str:
    """Return the first supported language among tags such as `pl-PL` or `zh_CN.UTF-8`."""
    codes = (wish.lower().replace("_", "-").replace(".", "-").partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(language: str) -> None:
    """Translate all later messages into `language`."""
    global _language, _translations  # noqa: PLW0603 - a page speaks one language at a time
    compiled = None if language == "en" else get_data("inarow.words", f"locale/{language}.mo")
    _translations = GNUTranslations(io.BytesIO(compiled)) if compiled else NullTranslations()
    _language = language
    for extension in _extensions:
        if language in extension:
            _translations.add_fallback(GNUTranslations(io.BytesIO(extension[language])))


def extend(compiled: Mapping[str, bytes]) -> None:
    """Add the messages of a screen that is downloaded apart, as a `.mo` file for each language."""
    _extensions.append(compiled)
    use_language(_language)


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)
