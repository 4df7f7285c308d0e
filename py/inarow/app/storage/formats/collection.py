"""A collection as JSON data, and back. Every reader raises ValueError for what it cannot read."""

from array import array
from itertools import accumulate, pairwise
from typing import Final

from inarow.app.documents.collection import CollectionDocument, CollectionEntry
from inarow.app.storage.formats import fields, packing
from inarow.app.storage.formats.fields import VERSION, Data, Parts, TooLargeError, field
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.notes import Comments
from inarow.messages.collection import WINNERS, Collection, Ply, Variant
from inarow.records.limits import MAX_BYTES, MAX_DEPTH, MAX_GAMES
from inarow.records.names import tidy_title

_TEXT_COLUMNS: Final = ("black", "white", "events", "dates")
_COLUMNS: Final = (*_TEXT_COLUMNS, "variant_of", "latest_first")
_NATIVE_COLUMNS: Final = ("black_native", "white_native")
"""Earlier releases did not store these."""
_MOST_MOVES: Final = MAX_BYTES // 2
"""In a file of several games, a move takes at least two bytes."""


def write(collection: CollectionDocument, saved: CollectionDocument | None) -> Parts:
    """Return the parts to write. The games never change, so they are written only once."""
    parts = {"collection": {"version": VERSION, **collection.entry._asdict()}}
    return parts if saved else parts | {"collected": write_games(collection.games)}


def read(parts: Parts, known: CollectionDocument | None = None) -> CollectionDocument:
    entry = read_entry(parts["collection"])
    games = known.games if known else read_games(parts["collected"])
    return CollectionDocument(entry.id, entry.title, entry.added, games)


def read_entry(stored: object) -> CollectionEntry:
    data = fields.versioned(stored)
    title = tidy_title(field(data, "title", str))
    size, added = fields.count(data, "size"), fields.seconds(data, "added")
    return CollectionEntry(fields.read_id(data), title, size, added)


def write_games(games: Collection) -> Data:
    return {
        "version": VERSION,
        "plies": [len(ply.low) for ply in games.plies],
        "low": packing.write_bytes(b"".join(ply.low for ply in games.plies)),
        "high": packing.write_bytes(b"".join(ply.high for ply in games.plies)),
        "winners": packing.write_bytes(games.winners),
        "openings": packing.write_bytes(games.openings),
        "variants": [
            {"rules": fields.write_rules(rules), "assumed": is_assumed}
            for rules, is_assumed in games.variants
        ],
        "texts": list(games.texts),
        **{name: packing.write_array(getattr(games, name)) for name in _COLUMNS + _NATIVE_COLUMNS},
        "rest": packing.write_bytes(games.rest.data),
        "rest_offsets": packing.write_array(games.rest.offsets),
    }


def read_games(stored: object) -> Collection:
    data = fields.versioned(stored)
    lengths, texts = field(data, "plies", list), field(data, "texts", list)
    if {*map(type, lengths)} - {int} or {*map(type, texts)} - {str}:
        raise ValueError("not a collection")
    if len(lengths) > MAX_DEPTH:
        raise TooLargeError("plies")
    low, high = (packing.read_bytes(data, name, _MOST_MOVES) for name in ("low", "high"))
    if not len(low) == len(high) == sum(lengths):
        raise ValueError("moves are missing")
    native = _NATIVE_COLUMNS if "black_native" in data else ()
    columns = {name: packing.read_array(data, name, "I", MAX_GAMES) for name in _COLUMNS + native}
    games = Collection(
        plies=tuple(Ply(low[a:b], high[a:b]) for a, b in pairwise([0, *accumulate(lengths)])),
        winners=packing.read_bytes(data, "winners", MAX_GAMES),
        openings=packing.read_bytes(data, "openings", MAX_GAMES),
        variants=tuple(
            Variant(fields.read_rules(each), field(each, "assumed", bool))
            for each in field(data, "variants", list)
        ),
        texts=tuple(texts),
        rest=Comments(
            packing.read_array(data, "rest_offsets", "I", MAX_GAMES),
            packing.read_bytes(data, "rest"),
        ),
        **{name: columns.get(name, array("I")) for name in _COLUMNS + _NATIVE_COLUMNS},
    )
    _check(games)
    return games


def _check(games: Collection) -> None:
    native = _NATIVE_COLUMNS if games.black_native or games.white_native else ()
    limits = {
        **dict.fromkeys(_TEXT_COLUMNS + native, len(games.texts)),
        "variant_of": len(games.variants),
        "latest_first": len(games),
        "winners": len(WINNERS),
        "openings": len(NAMED_OPENINGS) + 1,
    }
    for name, limit in limits.items():
        if len(column := getattr(games, name)) != len(games) or max(column) >= limit:
            raise ValueError(f"{name} does not fit the games")
    lengths = [len(games), *(len(ply.low) for ply in games.plies)]
    if lengths != sorted(lengths, reverse=True):
        raise ValueError("the games are out of order")
