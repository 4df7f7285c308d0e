"""Accounts for what the readers skip or assume.

Being reported is the default. A reader takes the stretches of a text, and the fields of a game,
that it understands. Whatever it has not taken is shown to the user, with no help from the reader.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from inarow.messages.record import Caveat, RecordDoubt
from inarow.records.names import one_line

_MOST_QUOTES: Final = 12
_LONGEST_QUOTE: Final = 60
_MEANINGFUL: Final = re.compile(r"[^\W_]|[●○]")


class Caveats:
    def __init__(self) -> None:
        self._quotes: dict[RecordDoubt, list[str]] = {}

    def add(self, doubt: RecordDoubt, text: str = "") -> None:
        quotes = self._quotes.setdefault(doubt, [])
        if text and len(quotes) <= _MOST_QUOTES:
            quote = _quote(text[: 10 * _LONGEST_QUOTE])
            if quote and quote not in quotes:
                quotes.append(quote)

    def skip(self, texts: Iterable[str]) -> None:
        """Report each of these texts that has more than spaces and punctuation."""
        for text in texts:
            if _MEANINGFUL.search(text):
                self.add(RecordDoubt.SKIPPED, text.lstrip())

    def all(self) -> tuple[Caveat, ...]:
        return _shared(tuple((doubt, tuple(quotes)) for doubt, quotes in self._quotes.items()))


class Source:
    """A file's text, and how far it has been taken."""

    def __init__(self, text: str, caveats: Caveats) -> None:
        self.text, self.caveats = text, caveats
        self.position = 0

    @property
    def progress(self) -> float:
        return self.position / len(self.text)

    def take(self, start: int, end: int) -> None:
        """Answer for this stretch. Anything between it and the last one is reported."""
        self.caveats.skip([self.text[self.position : start]])
        self.position = end

    def finish(self) -> None:
        self.take(len(self.text), len(self.text))


def joined(groups: Iterable[tuple[Caveat, ...]]) -> tuple[Caveat, ...]:
    """Return the caveats of many games as those of one."""
    caveats = Caveats()
    for doubt, quotes, _ in (caveat for group in dict.fromkeys(groups) for caveat in group):
        for quote in quotes or [""]:
            caveats.add(doubt, quote)
    return caveats.all()


@lru_cache(maxsize=256)
def _quote(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"


@lru_cache(maxsize=1024)
def _shared(found: tuple[tuple[RecordDoubt, tuple[str, ...]], ...]) -> tuple[Caveat, ...]:
    """Most games of a database have the same caveats, so they share one tuple."""
    return tuple(
        Caveat(doubt, quotes[:_MOST_QUOTES], len(quotes) > _MOST_QUOTES) for doubt, quotes in found
    )
