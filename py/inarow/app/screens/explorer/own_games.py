"""Makes a collection of the player's own games, which are read a part at a time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from inarow.app import listing
from inarow.app.screens.explorer.state import ExplorerState
from inarow.app.screens.table import Lookup
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.game import read_entry
from inarow.app.storage.versions import texts_of
from inarow.game import PASS, parse_move
from inarow.game.points import MOVE_PATTERN
from inarow.game.tree import Tree
from inarow.messages.record import Record
from inarow.records.collecting import Row, collect, row_of

_READ_AT_ONCE: Final = 300
_MOVE: Final = re.compile(rf"(?<!\S)(?:{MOVE_PATTERN})(?!\S)")


def lookup(state: ExplorerState) -> Lookup | None:
    if state.own.games is not None:
        return None
    unread = state.own.unread
    ids = unread[:_READ_AT_ONCE]

    def take(state: ExplorerState, found: Mapping[str, str]) -> ExplorerState:
        read = fields.read_all(texts_of(found, "game"), _read_row)
        new = (read[game] for game in ids if game in read)
        own = replace(state.own, unread=unread[len(ids) :], read=(*state.own.read, *new))
        return state.with_own(own if own.unread else own.over(collect(own.read)))

    return Lookup([f"game:{game}" for game in ids], take)


def _read_row(stored: object) -> Row:
    entry = read_entry(stored)
    rules, moves = entry.summary.pairing[0], list(map(parse_move, _MOVE.findall(entry.actions)))
    if not all(move is PASS or rules.on_board(move) for move in moves):
        raise ValueError("a move is off the board")
    facts = listing.names(entry), entry.date, entry.winner
    return row_of(Record(rules, Tree.of(moves), fields.read_setup(entry.start), *facts))
