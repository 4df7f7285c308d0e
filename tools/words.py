"""Gathers the messages from the Python source and the markup, and compiles their translations."""

import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from html.parser import HTMLParser
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from inarow.words.catalogue import LANGUAGES
from tools import PACKAGE, ROOT
from tools.site.markup import as_embed, joined_markup, markup_files

LOCALE: Final = PACKAGE / "words" / "locale"
TEMPLATE: Final = LOCALE / "inarow.pot"
_KEYWORDS: Final = {**DEFAULT_KEYWORDS, "Text": None}
"""The calls that mark a message. A lesson's `Text` is translated only when it is shown."""


class PageWords(HTMLParser):
    """Collects what web/language.py translates, and the text that it would miss."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.marked: list[str] = []
        self.unmarked: list[str] = []
        self.early: list[str] = []
        self._in_message = self._is_early = self._is_literal = False
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._in_message, self._is_literal = "data-words" in attributes, tag in ("kbd", "code")
        self._is_early = bool({"data-at-once", "data-failure"} & attributes.keys())
        if label := attributes.get("aria-label"):
            (self.marked if "data-label" in attributes else self.unmarked).append(label)

    def handle_data(self, data: str) -> None:
        if (text := " ".join(data.split())) and not self._is_literal:
            (self.marked if self._in_message else self.unmarked).append(text)
            self.early += [text] * (self._in_message and self._is_early)
        self._in_message = False


def page_words() -> PageWords:
    return PageWords(as_embed(joined_markup(live=True)))


def template() -> bytes:
    return _written(_template())


def translations() -> dict[str, Catalog]:
    paths = sorted(LOCALE.glob("*.po"))
    return {path.stem: read_po(io.BytesIO(path.read_bytes()), abort_invalid=True) for path in paths}


def compiled_translations() -> dict[str, bytes]:
    """Return the `.mo` file of each language."""
    files = {}
    for language, catalog in translations().items():
        # The header's dates would otherwise be today's, and make every build a new version.
        catalog.creation_date = catalog.revision_date = datetime.fromtimestamp(0, UTC)
        write_mo(compiled := io.BytesIO(), catalog)
        files[language] = compiled.getvalue()
    return files


def compile_translations() -> None:
    for language, compiled in compiled_translations().items():
        path = LOCALE / f"{language}.mo"
        if not path.exists() or path.read_bytes() != compiled:
            path.write_bytes(compiled)


def early_words() -> dict[str, dict[object, object]]:
    """By language, the few messages that the page shows before Python has started."""
    early = page_words().early
    return {
        language: {
            message.id: message.string
            for message in catalog
            if message.id in early and message.string
        }
        for language, catalog in {"en": Catalog(), **translations()}.items()
    }


def refresh() -> None:
    """Write the template, and give each language the messages that it lacks."""
    TEMPLATE.write_bytes(template())
    existing = translations()
    for language in LANGUAGES.keys() - {"en"}:
        catalog = existing.get(language) or Catalog(locale=language)
        catalog.update(_template(), no_fuzzy_matching=True)
        (LOCALE / f"{language}.po").write_bytes(_written(catalog, language))


def _template() -> Catalog:
    catalog = Catalog()
    for message, source, notes in _messages():
        catalog.add(message, locations=[(source, 0)], auto_comments=notes)
    return catalog


def _written(catalog: Catalog, language: str = "") -> bytes:
    """With no date and no line numbers, a file changes only when its words do."""
    header = ["Content-Type: text/plain; charset=utf-8"]
    if language:
        header += [
            f"Language: {language}",
            f"Plural-Forms: {Catalog(locale=language).plural_forms}",
        ]
    lines = "".join(f'"{line}\\n"\n' for line in header)
    note = "# Model-written. docs/languages.md says how to correct it.\n" if language else ""
    output = io.BytesIO(f'{note}msgid ""\nmsgstr ""\n{lines}\n'.encode())
    output.seek(0, io.SEEK_END)
    write_po(
        output,
        catalog,
        100,
        omit_header=True,
        include_lineno=False,
        sort_by_file=True,
        ignore_obsolete=True,
    )
    return output.getvalue()


def _messages() -> Iterator[tuple[str | tuple[str, ...], str, list[str]]]:
    for path in markup_files():
        marked = PageWords(path.read_text(encoding="utf-8")).marked
        yield from ((message, path.relative_to(ROOT).as_posix(), []) for message in marked)
    found = extract_from_dir(
        PACKAGE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    yield from ((message, source, notes) for source, _, message, notes, _ in found)


if __name__ == "__main__":
    if "--refresh" in sys.argv:
        refresh()
    compile_translations()
