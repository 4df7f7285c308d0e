"""Makes a collection of the player's own games, which are read a part at a time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Final, cast

from inarow.app.games import listing
from inarow.app.routing.table import Requests
from inarow.app.state import Result
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.game import read_entry
from inarow.app.waiting.lookups import ReadGames
from inarow.game import PASS, parse_move
from inarow.game.points import MOVE_PATTERN
from inarow.game.tree import Tree
from inarow.messages.record import Record
from inarow.records.collecting import Row, collect, row_of
from inarow.screens.analysis.explorer.state import ExplorerState

_READ_AT_ONCE: Final = 300
_MOVE: Final = re.compile(rf"(?<!\S)(?:{MOVE_PATTERN})(?!\S)")


def requests(state: ExplorerState) -> Requests:
    ids = state.own.unread[:_READ_AT_ONCE]
    return [ReadGames(ids, state.library.summaries)] if state.own.games is None else []


def take_result(state: ExplorerState, result: Result) -> ExplorerState:
    if not isinstance(request := result.request, ReadGames):
        return state.with_result(result)
    read = fields.read_all(cast("Mapping[str, str]", result.value), _read_row)
    new = (read[game] for game in request.ids if game in read)
    unread = state.own.unread[len(request.ids) :]
    own = replace(state.own, unread=unread, read=(*state.own.read, *new))
    return state.with_own(own if unread else own.over(collect(own.read)))


def _read_row(stored: object) -> Row:
    entry = read_entry(stored)
    rules, moves = entry.summary.pairing[0], list(map(parse_move, _MOVE.findall(entry.actions)))
    if not all(move is PASS or rules.on_board(move) for move in moves):
        raise ValueError("a move is off the board")
    facts = listing.names(entry), entry.date, entry.winner
    start = fields.read_setup(entry.start)
    return row_of(Record(rules, Tree.of(moves), start, *facts, event=entry.event))
