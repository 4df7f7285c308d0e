"""The one gettext catalogue. `python3 build.py words` refreshes its template."""

from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    """Speak this language from now on."""
    global _translations  # noqa: PLW0603 - a page speaks one language at a time
    _translations = translations


def gettext(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)
