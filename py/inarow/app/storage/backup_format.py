"""A backup: the profile, and every kept game, study, collection and bot, in one JSON file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Final

from inarow.app.documents.profile import Profile
from inarow.app.storage import (
    bot_format,
    collection_format,
    fields,
    game_format,
    rows,
    study_format,
    tree_format,
)
from inarow.app.storage.bundle import Bundle
from inarow.app.storage.fields import VERSION, NewerVersionError, dump, field, load
from inarow.app.storage.migration import from_version_1
from inarow.app.storage.profile_format import read_profile, write_profile

_UNREADABLE: Final = (
    rows.UNREADABLE_GAME,
    rows.UNREADABLE_STUDY,
    rows.UNREADABLE_BOT,
    rows.UNREADABLE_COLLECTION,
)
PREFIXES: Final = (
    rows.GAME,
    *rows.STUDY_PARTS,
    rows.BOT,
    rows.COLLECTION,
    rows.COLLECTED,
    *_UNREADABLE,
)
"""The rows that go into a backup."""
SIGN_WITHIN: Final = 200
"""A backup as Inarow writes it can be told from this many of its first bytes."""

_FORMAT: Final = "inarow-backup"


def write_backup(profile: Profile, stored: rows.Rows) -> str:
    """Whatever cannot be read goes in as the text that is stored, so that it is not lost."""
    studies = (
        {
            "study": study,
            "tree": _parsed(stored.get(rows.TREE + study_id, "")),
            "edits": _parsed(stored.get(rows.EDITS + study_id, "")),
        }
        for study_id, study in _kept(stored, rows.STUDY)
    )
    collections = (
        {"collection": entry, "games": _parsed(stored.get(rows.COLLECTED + key, ""))}
        for key, entry in _kept(stored, rows.COLLECTION)
    )
    unreadable_games, unreadable_studies, unreadable_bots, unreadable_collections = (
        [text for _, text in rows.under(stored, prefix)] for prefix in _UNREADABLE
    )
    return dump(
        {
            "format": _FORMAT,
            "version": VERSION,
            "profile": write_profile(profile),
            "games": [*(game for _, game in _kept(stored, rows.GAME)), *unreadable_games],
            "studies": [*studies, *unreadable_studies],
            "bots": [*(bot for _, bot in _kept(stored, rows.BOT)), *unreadable_bots],
            "collections": [*collections, *unreadable_collections],
        }
    )


def is_backup(data: bytes) -> bool:
    """An editor may have changed the file's encoding, or the order of its keys."""
    return b"{" in data[:SIGN_WITHIN] and f'"{_FORMAT}"'.encode() in data.replace(b"\0", b"")


def read_backup(file: bytes, unused_id: str, now: float) -> Bundle:
    """Raises NewerVersionError, or ValueError if the file as a whole cannot be read."""
    data = load(file)
    read = _read_version_1 if field(data, "version", int) == 1 else _read
    bundle = read(data, unused_id, now)
    # Which games were open says nothing about this device.
    bundle.games = [game for game in bundle.games if game.get("kept")]
    bundle.profile = replace(bundle.profile, open_games=())
    return bundle


def _read_version_1(data: object, unused_id: str, now: float) -> Bundle:
    games, save = list(map(_text, field(data, "games", list))), {}
    with suppress(ValueError):
        save = fields.versioned(load(field(data, "save", str)), 1)
    bundle = from_version_1(save, games, unused_id, now)
    bundle.unreadable_settings += [] if save else ["save"]
    return bundle


def _read(stored: object, _unused_id: str, _now: float) -> Bundle:
    data, bundle = fields.versioned(stored), Bundle()
    try:
        bundle.profile, bundle.unreadable_settings = read_profile(data.get("profile"))
    except NewerVersionError:
        raise
    except ValueError:
        bundle.unreadable_settings = ["profile"]
    for game in field(data, "games", list):
        try:
            game_format.read_entry(game)
            field(game, "kept", bool)
            bundle.games.append(game)
        except ValueError:
            bundle.unreadable_games.append(_text(game))
    for study in field(data, "studies", list):
        try:
            tree = tree_format.read_tree(field(study, "tree", dict), field(study, "edits", dict))
            bundle.studies.append(study_format.read_study(field(study, "study", dict), tree))
        except ValueError:
            bundle.unreadable_studies.append(_text(study))
    for bot in field(data, "bots", list) if "bots" in data else ():
        try:
            bundle.bots.append(bot_format.read_bot(bot))
        except ValueError:
            bundle.unreadable_bots.append(_text(bot))
    for each in field(data, "collections", list) if "collections" in data else ():
        try:
            entry = collection_format.read_entry(field(each, "collection", dict))
            bundle.collections.append((entry, collection_format.read_games(each.get("games"))))
        except ValueError:
            bundle.unreadable_collections.append(_text(each))
    return bundle


def _kept(stored: rows.Rows, prefix: str) -> Iterator[tuple[str, object]]:
    for document_id, text in rows.under(stored, prefix):
        data = _parsed(text)
        if text != rows.TOMBSTONE and not (isinstance(data, dict) and data.get("kept") is False):
            yield document_id, data


def _parsed(text: str) -> object:
    with suppress(ValueError):
        return load(text)
    return text


def _text(data: object) -> str:
    return data if isinstance(data, str) else dump(data)
