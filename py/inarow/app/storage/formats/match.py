"""A game's round and its live keys as JSON data, and back. A reader raises ValueError."""

import re

from inarow.app.documents.match import Live, Round, Seating
from inarow.app.storage.formats.fields import Data, count, field

_KEYS = ("secret", "host", "private", "public", "friend")


def write_round(round_: Round | None) -> Data:
    """Return the field to add. A game that is in no match is stored without it."""
    return {"round": round_._asdict()} if round_ else {}


def write_live(live: Live | None) -> Data:
    return {"live": live._asdict() | {"seating": live.seating.value}} if live else {}


def read_round(data: Data) -> Round | None:
    if not (found := data.get("round")):
        return None
    return Round(field(found, "match", str), count(found, "number"), count(found, "first_to"))


def read_live(data: Data) -> Live | None:
    if not (found := data.get("live")):
        return None
    secret, host, private, public, friend = keys = [field(found, name, str) for name in _KEYS]
    if not read_round(data) or not all(re.fullmatch("([0-9a-f]{64})?", key) for key in keys):
        raise ValueError("not a live game")
    seating, delivered = Seating(field(found, "seating", str)), field(found, "delivered", bool)
    unseen = found.get("unseen") is True
    return Live(seating, secret, host, private, public, friend, delivered, unseen)
