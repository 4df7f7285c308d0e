"""Makes a collection of the player's own games, which are read a part at a time."""

import re
from collections.abc import Mapping
from typing import Final, cast

from inarow.app.games import listing
from inarow.app.state import Result
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.game import read_entry
from inarow.app.waiting.lookups import ReadGames
from inarow.game import PASS, parse_move
from inarow.game.points import MOVE_PATTERN
from inarow.game.tree import Tree
from inarow.messages.record import Record
from inarow.records.collecting import Row, collect, row_of
from inarow.screens.analysis.explorer.collections import change, exploring
from inarow.screens.analysis.explorer.state import Finder
from inarow.screens.analysis.state import AnalyseState

_READ_AT_ONCE: Final = 300
_MOVE: Final = re.compile(rf"(?<!\S)(?:{MOVE_PATTERN})(?!\S)")


def request(state: AnalyseState) -> ReadGames | None:
    if not (own := state.own.exploring) or own.finder or own.is_atlas:
        return None
    return ReadGames(own.unread[:_READ_AT_ONCE], state.library.summaries)


def take_result(state: AnalyseState, result: Result) -> AnalyseState:
    own, ids = exploring(state), cast("ReadGames", result.request).ids
    rows = fields.read_all(cast("Mapping[str, str]", result.value), _read_row)
    read = (*own.read, *((game, rows[game]) for game in ids if game in rows))
    if unread := own.unread[len(ids) :]:
        return change(state, unread=unread, read=read)
    by_slot = sorted(read, key=lambda each: -len(each[1].line))  # As a collection orders them.
    finder = Finder(collect([row for _, row in read]), tuple(game for game, _ in by_slot))
    return change(state, finder=finder, unread=(), read=())


def _read_row(stored: object) -> Row:
    entry = read_entry(stored)
    rules, moves = entry.summary.pairing[0], list(map(parse_move, _MOVE.findall(entry.actions)))
    if not all(move is PASS or rules.on_board(move) for move in moves):
        raise ValueError("a move is off the board")
    facts = listing.names(entry), entry.date, entry.winner
    start = fields.read_setup(entry.start)
    return row_of(Record(rules, Tree.of(moves), start, *facts, event=entry.event))
