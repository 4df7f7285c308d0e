"""The one gettext catalogue. `python3 build.py words` refreshes its template and translations."""

import io
from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pkgutil import get_data
from typing import Final

LANGUAGES: Final = {
    "en": "English",
    "zh": "简体中文",
    "pl": "Polski",
    "it": "Italiano",
    "tk": "Türkmençe",
    "ja": "日本語",
    "ko": "한국어",
    "ru": "Русский",
    "vi": "Tiếng Việt",
}

_translations = NullTranslations()


def choose(wishes: Iterable[str]) -> str:
    """Return the first supported language among tags such as `pl-PL` or `zh_CN.UTF-8`."""
    codes = (wish.lower().replace("_", "-").replace(".", "-").partition("-")[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(language: str) -> None:
    """Translate all later messages into `language`, from the catalogue in this package."""
    use_catalogue(None if language == "en" else get_data("inarow.words", f"locale/{language}.mo"))


def use_catalogue(compiled: bytes | None) -> None:
    """Translate all later messages with this `.mo` file. With none, they stay in English."""
    global _translations  # noqa: PLW0603 - a page speaks one language at a time
    _translations = GNUTranslations(io.BytesIO(compiled)) if compiled else NullTranslations()


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)
