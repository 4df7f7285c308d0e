"""Writes the catalogue's template from the Python source and index.html."""

import io
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Final

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from tools import PACKAGE, ROOT

TEMPLATE: Final = PACKAGE / "words" / "locale" / "inarow.pot"


class PageWords(HTMLParser):
    """Collects what web/static_words.py translates, and the text that it would miss."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.marked: list[str] = []
        self.unmarked: list[str] = []
        self._in_message = False
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._in_message = "data-words" in attributes
        if label := attributes.get("aria-label"):
            (self.marked if "data-label" in attributes else self.unmarked).append(label)

    def handle_data(self, data: str) -> None:
        if text := " ".join(data.split()):
            (self.marked if self._in_message else self.unmarked).append(text)
        self._in_message = False


def page_words() -> PageWords:
    return PageWords((ROOT / "index.html").read_text(encoding="utf-8"))


def template() -> bytes:
    catalog = Catalog()
    for message, source in _messages():
        catalog.add(message, locations=[(source, 0)])
    output = io.BytesIO()
    # With no date and no line numbers, the file changes only when the words do.
    write_po(output, catalog, width=100, omit_header=True, include_lineno=False, sort_by_file=True)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n' + output.getvalue()


def _messages() -> Iterator[tuple[str | tuple[str, ...], str]]:
    yield from ((message, "index.html") for message in page_words().marked)
    yield from ((message, source) for source, _, message, _, _ in extract_from_dir(PACKAGE))


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
