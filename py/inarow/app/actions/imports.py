"""A file or a paste on its way in. The worker reads it; the player checks what was assumed."""

import zlib
from dataclasses import replace
from datetime import datetime

from inarow.app.actions import open_games, review, study
from inarow.app.model.games import Import
from inarow.app.model.state import State
from inarow.app.model.study import Study
from inarow.app.model.table import Table
from inarow.game import Colour, Rule
from inarow.game.contest import Contest, Ending, Reason
from inarow.messages.opponent import Opponent
from inarow.messages.questions import ReadFile
from inarow.messages.record import Reading, Record, Winner
from inarow.records.replay import main_game, settled

_ENDINGS = {
    Winner.BLACK: Ending(Reason.RESIGNED, Colour.WHITE),
    Winner.WHITE: Ending(Reason.RESIGNED, Colour.BLACK),
    Winner.NEITHER: Ending(Reason.AGREED),
}


def begin(state: State, data: bytes, name: str = "") -> State:
    return replace(close(state), importing=Import(ReadFile(data, name)))


def close(state: State) -> State:
    """Let go of the file, which may be large."""
    findings = {kind: found for kind, found in state.findings.items() if kind is not ReadFile}
    return replace(state, importing=None, findings=findings)


def choose_size(state: State, size: tuple[int, int]) -> State:
    """Most formats count rows from the top, so the file has to be read again."""
    if not (chosen := state.importing):
        return state
    return replace(state, importing=replace(chosen, question=replace(chosen.question, size=size)))


def choose_rule(state: State, rule: Rule) -> State:
    return replace(state, importing=state.importing and replace(state.importing, rule=rule))


def choose_game(state: State, index: int) -> State:
    return replace(state, importing=state.importing and replace(state.importing, index=index))


def reading(state: State) -> Reading | None:
    return state.answer_to(state.importing.question) if state.importing else None


def chosen(state: State) -> Record | None:
    if not (state.importing and (found := reading(state)) and found.records):
        return None
    index = max(0, min(state.importing.index, len(found.records) - 1))
    return settled(found.records[index], state.importing.rule)


def analyse(state: State) -> State:
    if not (record := chosen(state)):
        return state
    return study.take_up(close(state), Study(main_game(record), record.tree, record.names))


def keep(state: State, *, to_review: bool = False) -> State:
    """Put the main line at a table, and so in the library, under a name made from its content."""
    if not (record := chosen(state)):
        return state
    game = main_game(record)
    ending = None if game.outcome or record.problem else _ENDINGS.get(record.winner)
    content = repr((game, game.start.stones(), record.names, record.date)).encode()
    uid = f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
    day = datetime.fromisoformat(f"{record.date}T12:00Z").timestamp() if record.date else 0
    table = Table(state.last_id + 1, Contest(game, ending=ending), Opponent.FRIEND)
    table = replace(table, guests=record.names, uid=uid, begun=day)
    state = open_games.play_at(close(state), next((t for t in state.tables if t.uid == uid), table))
    return review.begin(state) if to_review else state
