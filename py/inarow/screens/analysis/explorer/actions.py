"""What a player can do in the explorer: move about, search, and open a game."""

from dataclasses import replace
from functools import partial

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import checksum
from inarow.game import Game, IllegalMoveError, Move, Rules
from inarow.messages.record import RecordError
from inarow.records.collecting import record_at
from inarow.records.replay import main_game, settled
from inarow.screens.analysis.explorer.state import PAGE, ExplorerState, on_board
from inarow.words import problems
from inarow.words.notices import Topic


def play(state: ExplorerState, move: Move) -> ExplorerState:
    own = state.own
    try:
        game = own.game.play(move)
    except IllegalMoveError:  # The click may have waited while the board changed.
        return state
    ahead = own.ahead[1:] if own.ahead[:1] == (move,) else ()
    return state.with_own(replace(own.at(game), ahead=ahead))


def step(state: ExplorerState, count: int) -> ExplorerState:
    """Go back, or forward again. Where nothing was taken back, play the commonest move."""
    own = state.own
    if count > 0 and not own.ahead:
        return play(state, own.found.next_moves[0].move)
    line, length = (*own.game.moves, *own.ahead), max(0, len(own.game.moves) + count)
    game = own.game.rewind(0).extend(line[:length])
    return state.with_own(replace(own.at(game), ahead=line[length:]))


def go_to(state: ExplorerState, game: Game) -> ExplorerState:
    """Take the address's position, unless a visit that was set aside has brought its own."""
    if state.own.game.moves or game == state.own.game:
        return state
    own = replace(state.own, game=on_board(game.rules, game), ahead=())
    return state.with_own(own.over(own.games) if own.games else own)


def search(state: ExplorerState, query: str) -> ExplorerState:
    return state.with_own(state.own.searched(query))


def choose_rules(state: ExplorerState, rules: Rules) -> ExplorerState:
    own = replace(state.own, game=on_board(rules, state.own.game), ahead=())
    return state.with_own(own.searched(own.query))


def show_more(state: ExplorerState) -> ExplorerState:
    return state.with_own(replace(state.own, shown=state.own.shown + PAGE))


def analyse_position(state: ExplorerState) -> AnyState:
    study = Study.of_game(state.own.game)
    return open_studies.analyse(replace(state, set_aside=state.visit), study)


def open_game(state: ExplorerState, slot: int) -> AnyState:
    """Show a game in Analyse, as it was recorded, where it reaches the board's position."""
    if not (games := state.own.games) or slot >= len(games):
        return state
    try:
        record = settled(record_at(games, slot))
    except RecordError:
        return notices.tell(state, Notice(Topic.GAME_DAMAGED))
    game, heading = main_game(record), games.heading(slot)
    content = repr((game, record.start.stones(), heading.names, heading.event, heading.date))
    source = f"collected-{checksum(content)}"
    study = Study.of(record, game.rewind(len(state.own.game.moves) or len(game.moves)), source)
    state = replace(state, set_aside=state.visit).with_own(replace(state.own, opened=study))
    cut = (
        Notice(Topic.GAME_CUT, partial(problems.cause, record.problem)) if record.problem else None
    )
    return notices.tell(table.go_to(state, Route(Place.ANALYSE)), cut)
