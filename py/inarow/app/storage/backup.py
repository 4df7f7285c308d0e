"""A backup: the profile and every kept document, in one JSON file."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Final

from inarow.app.documents.profile import Profile
from inarow.app.ports import Rows
from inarow.app.storage.bundle import Bundle
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import VERSION, NewerVersionError, dump, field
from inarow.app.storage.formats.profile import read_profile, write_profile
from inarow.app.storage.kinds import GAMES, KINDS, AnyKind
from inarow.app.storage.migration import from_version_1
from inarow.app.storage.versions import is_kept, parsed, texts_of
from inarow.messages.json_text import load
from inarow.words.notices import Topic, notice

KEYS: Final = [
    f"{part}:*" for kind in KINDS for part in {kind.name, kind.set_aside, *kind.in_backup.values()}
]
"""The rows that go into a backup."""

SIGN_WITHIN: Final = 200
"""A backup as Inarow writes it can be told from this many of its first bytes."""

_FORMAT: Final = "inarow-backup"
_JSON_OBJECT: Final = re.compile(r'\s*\{\s*"')
_SIGN: Final = re.compile(rf'"format"\s*:\s*"{_FORMAT}"')


def write_backup(profile: Profile, stored: Rows) -> str:
    documents = {kind.plural: _write_documents(kind, stored) for kind in KINDS}
    warning = {"warning": notice(Topic.BACKUP_HAS_KEYS)} if has_keys(stored) else {}
    header = {"format": _FORMAT, "version": VERSION, **warning}
    return dump({**header, "profile": write_profile(profile), **documents})


def has_keys(stored: Rows) -> bool:
    """Whether these rows hold the keys of a live game."""
    return any('"live":{' in text for text in texts_of(stored, GAMES.name).values())


def is_backup(data: bytes) -> bool:
    """An editor may have changed the file's encoding, or the order of its keys."""
    encoding = json.detect_encoding(data)
    start = data[:SIGN_WITHIN].decode(encoding, "replace")
    if not _JSON_OBJECT.match(start):
        return False
    return bool(_SIGN.search(start) or _SIGN.search(data.decode(encoding, "replace")))


def read_backup(file: bytes, unused_id: str, now: float) -> Bundle:
    """Return what a backup holds. Raises ValueError if the file as a whole cannot be read."""
    data = load(file)
    is_first = field(data, "version", int) == 1
    bundle = _read_version_1(data, unused_id, now) if is_first else _read(data)
    # Which games were open says nothing about this device.
    bundle.versions = [each for each in bundle.versions if each.is_kept]
    bundle.profile = replace(bundle.profile, open_games=())
    return bundle


def _write_documents(kind: AnyKind, stored: Rows) -> list[object]:
    """Whatever cannot be read goes in as the text that is stored, so that it is not lost."""
    documents: list[object] = []
    for document_id, text in sorted(texts_of(stored, kind.name).items()):
        if is_kept(header := parsed(text)):
            parts = kind.in_backup.items()
            whole = {name: parsed(stored.get(f"{part}:{document_id}", "")) for name, part in parts}
            documents.append(whole or header)
    return [*documents, *texts_of(stored, kind.set_aside).values()]


def _read(stored: object) -> Bundle:
    data, bundle = fields.versioned(stored), Bundle()
    try:
        bundle.profile, bundle.unreadable_settings = read_profile(data.get("profile"))
    except NewerVersionError:
        raise
    except ValueError:
        bundle.unreadable_settings = ["profile"]
    for kind in KINDS:
        for each in field(data, kind.plural, list) if kind.plural in data else ():
            with bundle.reading(kind, each):
                parts = {part: each[name] for name, part in kind.in_backup.items()}
                bundle.add(kind, parts or {kind.name: each})
    return bundle


def _read_version_1(data: object, unused_id: str, now: float) -> Bundle:
    games = [each if isinstance(each, str) else dump(each) for each in field(data, "games", list)]
    save = {}
    with suppress(ValueError):
        save = fields.versioned(load(field(data, "save", str)), 1)
    bundle = from_version_1(save, games, unused_id, now)
    bundle.unreadable_settings += [] if save else ["save"]
    return bundle
