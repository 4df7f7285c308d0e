"""A collection as JSON data, and back. Every reader raises ValueError for what it cannot read."""

from itertools import accumulate, pairwise
from typing import Final

from inarow.app.documents.collection import CollectionEntry
from inarow.app.documents.library import Absent, Library
from inarow.app.storage import fields, packing, rows
from inarow.app.storage.fields import VERSION, Data, dump, field
from inarow.game.named_openings import NAMED_OPENINGS
from inarow.game.notes import Comments
from inarow.messages.collection import WINNERS, Collection, Ply, Variant
from inarow.records.names import tidy_title

_TEXT_COLUMNS: Final = ("black", "white", "events", "dates")
_COLUMNS: Final = (*_TEXT_COLUMNS, "variant_of", "latest_first")


def write_entry(entry: CollectionEntry) -> Data:
    return {"version": VERSION, **entry._asdict()}


def read_entry(stored: object) -> CollectionEntry:
    data = fields.versioned(stored)
    if not (collection_id := field(data, "id", str)).isalnum():
        raise ValueError("not an id")
    title = tidy_title(field(data, "title", str))
    size, added = fields.count(data, "size"), fields.seconds(data, "added")
    return CollectionEntry(collection_id, title, size, added)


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
        **{name: packing.write_array(getattr(games, name)) for name in _COLUMNS},
        "rest": packing.write_bytes(games.rest.data),
        "rest_offsets": packing.write_array(games.rest.offsets),
    }


def read_games(stored: object) -> Collection:
    data = fields.versioned(stored)
    lengths, texts = field(data, "plies", list), field(data, "texts", list)
    if {*map(type, lengths)} - {int} or {*map(type, texts)} - {str}:
        raise ValueError("not a collection")
    low, high = packing.read_bytes(data, "low"), packing.read_bytes(data, "high")
    if not len(low) == len(high) == sum(lengths):
        raise ValueError("moves are missing")
    games = Collection(
        plies=tuple(Ply(low[a:b], high[a:b]) for a, b in pairwise([0, *accumulate(lengths)])),
        winners=packing.read_bytes(data, "winners"),
        openings=packing.read_bytes(data, "openings"),
        variants=tuple(
            Variant(fields.read_rules(each), field(each, "assumed", bool))
            for each in field(data, "variants", list)
        ),
        texts=tuple(texts),
        rest=Comments(
            packing.read_array(data, "rest_offsets", "I"), packing.read_bytes(data, "rest")
        ),
        **{name: packing.read_array(data, name, "I") for name in _COLUMNS},
    )
    _check(games)
    return games


def changes(saved: Library, library: Library) -> rows.Rows:
    """Return the rows to write for the collections that have been added, renamed or deleted."""
    before, after = saved.collection_list or {}, library.collection_list or {}
    changed: dict[str, str] = {}
    for key in before.keys() - after.keys():
        changed |= {rows.COLLECTION + key: "", rows.COLLECTED + key: ""}
    for key, entry in after.items():
        games = library.collections.get(key)
        if isinstance(games, Collection) and games is not saved.collections.get(key):
            changed |= collection_rows(entry, games)
        elif entry != before.get(key):
            changed[rows.COLLECTION + key] = dump(write_entry(entry))
    return changed


def collection_rows(entry: CollectionEntry, games: Collection) -> rows.Rows:
    return {
        rows.COLLECTION + entry.id: dump(write_entry(entry)),
        rows.COLLECTED + entry.id: dump(write_games(games)),
    }


def entries_in(stored: rows.Rows) -> dict[str, CollectionEntry]:
    """One that cannot be read is still listed, so that it is seen to be damaged."""
    found = rows.read_under(stored, rows.COLLECTION, read_entry)
    return {
        key: found[key]._replace(id=key) if key in found else CollectionEntry(key, "", 0, 0)
        for key, _ in rows.under(stored, rows.COLLECTION)
    }


def games_in(stored: rows.Rows, collection_id: str) -> Collection | Absent:
    return rows.read_row(stored.get(rows.COLLECTED + collection_id), read_games)


def _check(games: Collection) -> None:
    limits = {
        **dict.fromkeys(_TEXT_COLUMNS, len(games.texts)),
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
