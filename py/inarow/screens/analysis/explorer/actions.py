"""What a player can do in the explorer: open it, search, and open a game."""

from dataclasses import replace
from functools import partial

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.frame import notices
from inarow.app.games import players
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import GAMES, checksum
from inarow.app.storage.library import Absent
from inarow.game import Rules
from inarow.messages.record import Record, RecordError
from inarow.records.collecting import record_at
from inarow.records.replay import main_game, settled
from inarow.screens.analysis import studies
from inarow.screens.analysis.actions import open_panel
from inarow.screens.analysis.explorer.collections import change, exploring, with_its_rules
from inarow.screens.analysis.explorer.state import PAGE, have_one_board
from inarow.screens.analysis.state import AnalyseState, PanelKind, study
from inarow.words import problems
from inarow.words.notices import Topic


def open_explorer(state: AnalyseState) -> AnalyseState:
    """An empty board takes the atlas's rules, if it is the atlas that opens."""
    state = open_panel(state, PanelKind.EXPLORER)
    return with_its_rules(state) if exploring(state).is_atlas else state


def search(state: AnalyseState, query: str) -> AnalyseState:
    return change(state, query=query, shown=PAGE)


def choose_rules(state: AnalyseState, rules: Rules) -> AnyState:
    """Games on a board of another size need a study of their own."""
    state = change(state, rules=rules, shown=PAGE)
    is_alike = have_one_board(rules, study(state).game.rules)
    return state if is_alike else studies.begin_empty(state, rules)


def show_more(state: AnalyseState) -> AnalyseState:
    return change(state, shown=exploring(state).shown + PAGE)


def open_game(state: AnalyseState, slot: int) -> AnyState:
    """Open a game as it was recorded, where it reaches the board's position."""
    return open_at(state, slot, len(study(state).game.moves), PanelKind.ENGINE)


def open_at(state: AnalyseState, slot: int, count: int, kind: PanelKind) -> AnyState:
    """Open a game after `count` moves, or at its end if that is 0."""
    if not (found := game_at(state, slot)):
        return notices.tell(state, Notice(Topic.GAME_DAMAGED))
    record, whole = found
    shown = replace(whole, game=whole.game.rewind(count or len(whole.game.moves)))
    state = open_panel(open_studies.analyse(state, studies.study_of(state, shown)), kind)
    cut = (
        Notice(Topic.GAME_CUT, partial(problems.cause, record.problem)) if record.problem else None
    )
    return notices.tell(state, cut)


def game_at(state: AnalyseState, slot: int) -> tuple[Record, Study] | None:
    """Return one of the collection's games, and a study of it, unless it cannot be read."""
    if not (finder := exploring(state).finder) or slot >= len(finder.games):
        return None
    if finder.ids:
        if isinstance(own := state.library.get(GAMES, finder.ids[slot]), Absent):
            return None
        record = players.record(own.as_listed)
        return record, Study.of(record, own.as_listed.game, own.id)
    try:
        record = settled(record_at(finder.games, slot))
    except RecordError:
        return None
    game = main_game(record)
    content = repr((game, record.start.stones(), record.names, record.event, record.date))
    return record, Study.of(record, game, f"collected-{checksum(content)}")
