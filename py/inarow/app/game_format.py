"""A kept game as JSON text, and back. docs/formats.md describes the format."""

import json
from dataclasses import replace
from typing import Final

from inarow.app import table_format
from inarow.app.model.games import Entry
from inarow.app.model.seat import Names, Seat
from inarow.app.model.table import Table
from inarow.app.table_format import read_names, read_pairing, read_seconds
from inarow.game import Colour
from inarow.messages.record import Winner

VERSION: Final = 1


def write_entry(table: Table, names: Names, now: float) -> str:
    clocks = table.clocks and table.clocks.switched(None, now)
    summary = {
        "version": VERSION,
        "changed": now,
        "names": table.by_colour(names),
        "own": table.colour_of(Seat.HOME),
        "actor": table.contest.actor,
        "winner": Winner.of(table.outcome),
        "table": table_format.write_table(replace(table, id=0, clocks=clocks)),
    }
    return json.dumps(summary, separators=(",", ":"))


def read_entry(text: str) -> Entry | None:
    """None if it is damaged, or from a newer version. Its moves are checked when it is opened."""
    try:
        return _entry(json.loads(text), text)
    except (ValueError, RecursionError):
        return None


def read_table(entry: Entry) -> Table:
    """Raises ValueError."""
    return table_format.read_table(json.loads(entry.text)["table"])


def renamed(entry: Entry, uid: str) -> Entry:
    data = json.loads(entry.text)
    data["table"]["uid"] = uid
    return entry._replace(uid=uid, text=json.dumps(data, separators=(",", ":")))


def _entry(data: object, text: str) -> Entry | None:
    match data:
        case {
            "version": 1,
            "changed": changed,
            "names": names,
            "own": str(own),
            "actor": str(actor),
            "winner": str(winner),
            "table": {
                "uid": str(uid),
                "begun": begun,
                "start": [str(black), str(white), str(turn)],
                "moves": str(moves),
            } as table,
        } if uid:
            played, white_first = moves.split(), int(turn == Colour.WHITE)
            stones = (
                " ".join([black, *played[white_first::2]]),
                " ".join([white, *played[1 - white_first :: 2]]),
            )
            rules, opponent = read_pairing(table)
            return Entry(
                *(uid, read_seconds(begun), read_seconds(changed), rules, opponent, Colour(own)),
                *(read_names(names), Winner(winner), Colour(actor), stones, moves, text),
            )
    return None
