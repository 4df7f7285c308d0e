"""Accounts for what the readers skip or assume.

Being reported is the default. A reader takes the stretches of a text, and the fields of a game,
that it understands. Whatever it has not taken is shown to the user, with no help from the reader.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from inarow.game import Move
from inarow.game.tree import Line
from inarow.messages.record import Caveat, RecordDoubt, RecordError
from inarow.records.names import one_line

_MOST_QUOTES: Final = 12
_MOST_FAULTS: Final = 5
_LONGEST_QUOTE: Final = 60
_MEANINGFUL: Final = re.compile(r"[^\W_]|[●○]")


class Caveats:
    def __init__(self) -> None:
        self._quotes: dict[RecordDoubt, list[str]] = {}
        self._faults: list[tuple[Line, RecordError]] = []
        self._fault_count = 0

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

    def end_variation(self, moves: Iterable[Move], fault: RecordError) -> None:
        """Report a variation that is kept only as far as these moves."""
        self._fault_count += 1
        if len(self._faults) < _MOST_FAULTS:
            self._faults.append((tuple(moves), fault))

    def include(self, caveat: Caveat) -> None:
        """Add a caveat of one game to those of its file."""
        if caveat.faults:
            self._faults = [*self._faults, *caveat.faults][:_MOST_FAULTS]
            self._fault_count += caveat.fault_count
        else:
            for quote in caveat.quotes or [""]:
                self.add(caveat.doubt, quote)

    def all(self) -> tuple[Caveat, ...]:
        found = _shared(tuple((doubt, tuple(quotes)) for doubt, quotes in self._quotes.items()))
        if not self._faults:
            return found
        faults, count = tuple(self._faults), self._fault_count
        return (Caveat(RecordDoubt.FAULTY_VARIATIONS, faults=faults, fault_count=count), *found)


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
    for group in dict.fromkeys(groups):
        for caveat in group:
            caveats.include(caveat)
    return caveats.all()


def beyond(every: Iterable[Caveat], known: Sequence[Caveat]) -> Iterator[Caveat]:
    """Yield what these caveats say that the `known` ones do not."""
    for caveat in every:
        said = {quote for each in known if each.doubt is caveat.doubt for quote in each.quotes}
        quotes = tuple(quote for quote in caveat.quotes if quote not in said)
        if quotes or not (caveat.quotes or caveat in known):
            yield caveat._replace(quotes=quotes)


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
