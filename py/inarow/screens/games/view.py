"""What Games shows."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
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
    if entry.summary.waiting and (entry.winner or entry.actor is not own):
        parts.insert(0, words.unsent())
    if entry.summary.helped and entry.summary.result and opponent.is_computer:
        parts.append(words.with_help())
    parts += [_opening(entry), tidy_title(entry.event)]
    parts += [practice() if entry.kind is GameKind.PRACTICE else ""]
    return " · ".join(filter(None, parts))


def stones(entry: GameEntry) -> tuple[list[Point], list[Point]]:
    """Return Black's stones and White's, for a thumbnail."""
    moves = _moves(entry)
    white_first = int(entry.start["turn"] == Colour.WHITE)
    black = [*entry.start["black"].split(), *moves[white_first::2]]
    white = [*entry.start["white"].split(), *moves[1 - white_first :: 2]]
    return _points(black), _points(white)


def found(state: GamesState, spell_date: Callable[[str], str]) -> ListedGames:
    """Return the games that match the search. `spell_date` gives the ways to write a date."""
    listing, ids = state.own, needed(state)
    read = [listing.entries[game] for game in ids if game in listing.entries]
    entries = [_as_listed(entry, state.library.summaries) for entry in read if entry]
    complete, damaged = len(read) == len(ids), len(read) - len(entries)
    total = len(state.library.summaries.by_id) - damaged
    if wanted := folded(listing.query).split():
        entries = [e for e in entries if _matches(e, wanted, spell_date)] if complete else []
        total = len(entries)
    return ListedGames(
        entries[: listing.shown], total, damaged + state.library.summaries.unreadable, complete
    )


def _as_listed(entry: GameEntry, summaries: Summaries) -> GameEntry:
    """Mark a copy, and show as practice the version of a game that does not count."""
    if entry.id in summaries.uncounted_copies:
        entry = entry._replace(kind=GameKind.PRACTICE, summary=summaries.by_id[entry.id])
    origin = origin_of(entry.id, summaries.by_id)
    return entry._replace(origin=origin) if origin else entry


def _moves(entry: GameEntry) -> list[str]:
    return [name for name in entry.actions.split() if re.fullmatch(MOVE_PATTERN, name)]


def _opening(entry: GameEntry) -> str:
    if entry.start["black"] or entry.start["white"] or entry.start["turn"] != Colour.BLACK:
        return ""
    rules = entry.summary.pairing[0]
    opening = named_opening(rules, [*map(parse_move, _moves(entry)[:3])])
    return openings.title(opening) if opening and uses_opening_names(rules) else ""


def _matches(entry: GameEntry, wanted: Sequence[str], spell_date: Callable[[str], str]) -> bool:
    """Every word has to be among the names, result, rule, date or moves.

    A number has to be there whole, so that the 2 of "Dec 2" is not found in "2026".
    """
    game = family(entry.summary.pairing[0])
    facts = title(entry), detail(entry), game, entry.date, spell_date(entry.date), entry.actions
    opening = "" if entry.opening is Opening.FREE else openings.opening_name(entry.opening)
    text = folded(" ".join([*facts, opening, "" if entry.winner else words.unfinished()]))
    return all(word in (text.split() if word.isdigit() else text) for word in wanted)


def _points(names: Sequence[str]) -> list[Point]:
    points = []
    for name in names:
        with suppress(ValueError):  # It is a pass.
            points.append(Point.parse(name))
    return points
