"""What Games shows."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from inarow.app.documents.copies import origin_of
from inarow.app.documents.game import GameKind
from inarow.app.documents.score import Summaries
from inarow.app.games.listing import folded, names
from inarow.app.storage.formats.game import GameEntry
from inarow.game import Colour, Point, parse_move
from inarow.game.named_openings import named_opening, uses_opening_names
from inarow.game.openings import Opening
from inarow.game.points import MOVE_PATTERN
from inarow.messages.opponent import Opponent
from inarow.messages.record import Winner
from inarow.records.names import tidy_title
from inarow.screens.games import words
from inarow.screens.games.state import GamesState, needed
from inarow.screens.games.words import practice
from inarow.words import openings
from inarow.words.backups import labelled
from inarow.words.games import players, standing
from inarow.words.rules import family, game_name


class ListedGames(NamedTuple):
    entries: Sequence[GameEntry]
    """The games to show."""
    total: int
    unreadable: int
    complete: bool


def title(entry: GameEntry) -> str:
    return labelled(players(*names(entry)), entry.origin)


def detail(entry: GameEntry) -> str:
    rules, opponent = entry.summary.pairing
    own = None if opponent is Opponent.FRIEND else entry.home
    parts = [standing(rules, entry.winner, own, entry.actor), game_name(rules)]
    if not own and entry.winner in (Winner.BLACK, Winner.WHITE):
        parts[0] = words.won(names(entry)[entry.winner is Winner.WHITE])
    is_by_hand = entry.summary.waiting and not entry.summary.live
    if is_by_hand and (entry.winner or entry.actor is not own):
        parts.insert(0, words.unsent())
    if entry.summary.helped and entry.summary.result and opponent.is_computer:
        parts.append(words.with_help())
    parts += [_opening(entry), tidy_title(entry.event)]
    parts += [practice() if entry.kind is GameKind.PRACTICE else ""]
    return " · ".join(filter(None, parts))


def stones(entry: GameEntry) -> tuple[list[Point], list[Point]]:
    """Return Black's stones and White's, for a thumbnail."""
    moves = list(_moves(entry))
    white_first = int(entry.start["turn"] == Colour.WHITE)
    black = [*entry.start["black"].split(), *moves[white_first::2]]
    white = [*entry.start["white"].split(), *moves[1 - white_first :: 2]]
    return _points(black), _points(white)


class Search:
    """Finds games by their names, result, rule, date or moves, in the language of the moment."""

    def __init__(self, spell_date: Callable[[str], str]) -> None:
        """`spell_date` gives the ways to write a date."""
        self._spell_date = cache(spell_date)
        self._texts: dict[str, tuple[GameEntry, str]] = {}
        """Each game's text, and the entry that it was made from."""

    def matching(self, entries: list[GameEntry], query: str) -> list[GameEntry]:
        """Return the games that have every word.

        A number has to be there whole, so that the 2 of "Dec 2" is not found in "2026".
        """
        for word in folded(query).split():
            wanted = f" {word} " if word.isdigit() else word
            entries = [entry for entry in entries if wanted in self._text(entry)]
        return entries

    def _text(self, entry: GameEntry) -> str:
        if (known := self._texts.get(entry.id)) and known[0] == entry:
            return known[1]
        facts = [title(entry), detail(entry), family(entry.summary.pairing[0]), entry.actions]
        facts += [entry.date, self._spell_date(entry.date)]
        facts += [] if entry.opening is Opening.FREE else [openings.opening_name(entry.opening)]
        facts += [] if entry.winner else [words.unfinished()]
        text = f" {' '.join(folded(' '.join(facts)).split())} "
        self._texts[entry.id] = entry, text
        return text


def found(state: GamesState, search: Search) -> ListedGames:
    """Return the games that match the search, of those that have been read so far."""
    listing, ids, summaries = state.own, needed(state), state.library.summaries
    read = [listing.entries[game] for game in ids if game in listing.entries]
    entries = [_as_listed(entry, summaries) for entry in read if entry]
    complete, damaged = len(read) == len(ids), len(read) - len(entries)
    entries = search.matching(entries, listing.query)
    total = len(entries) if listing.query.strip() else len(summaries.by_id) - damaged
    return ListedGames(entries[: listing.shown], total, damaged + summaries.unreadable, complete)


def _as_listed(entry: GameEntry, summaries: Summaries) -> GameEntry:
    """Mark a copy, and show as practice the version of a game that does not count."""
    if not summaries.copied:
        return entry
    if entry.id in summaries.uncounted_copies:
        entry = entry._replace(kind=GameKind.PRACTICE, summary=summaries.by_id[entry.id])
    origin = origin_of(entry.id, summaries.by_id)
    return entry._replace(origin=origin) if origin else entry


def _moves(entry: GameEntry) -> Iterator[str]:
    return filter(re.compile(MOVE_PATTERN).fullmatch, entry.actions.split())


def _opening(entry: GameEntry) -> str:
    rules, start = entry.summary.pairing[0], entry.start
    is_set_up = start["black"] or start["white"] or start["turn"] != Colour.BLACK
    if is_set_up or not uses_opening_names(rules):
        return ""
    opening = named_opening(rules, [*map(parse_move, islice(_moves(entry), 3))])
    return openings.title(opening) if opening else ""


def _points(names: Sequence[str]) -> list[Point]:
    points = []
    for name in names:
        with suppress(ValueError):  # It is a pass.
            points.append(Point.parse(name))
    return points
