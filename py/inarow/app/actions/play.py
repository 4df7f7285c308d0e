"""What a player can do at the table."""

from dataclasses import replace

from inarow.app.actions.shelf import without_way_back
from inarow.app.model.state import HINT_STEPS, State
from inarow.app.model.table import Names, Seat, Table
from inarow.game import PASS, Move, Point
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name


def play(state: State, point: Point) -> State:
    """A human's move. One on a taken point, out of turn or after the end changes nothing."""
    game = state.table.game
    if not state.table.human_to_move or point in game.stones or not game.rules.on_board(point):
        return state
    if not state.settings.fouls_lose and game.foul_at(point):
        return replace(state, refused_foul=point)
    # Whoever plays on in a game from a link has made it their own.
    return _go_on(without_way_back(state), state.table.play(point))


def pass_turn(state: State) -> State:
    if not (state.table.human_to_move and state.table.game.may_pass):
        return state
    return _go_on(state, state.table.play(PASS))


def computer_plays(state: State, move: Move) -> State:
    return _go_on(state, state.table.play(move))


def undo(state: State) -> State:
    return _go_on(state, state.table.undo())


def redo(state: State) -> State:
    return _go_on(state, state.table.redo())


def new_game(state: State) -> State:
    return _set(state, state.table.cleared())


def swap_sides(state: State) -> State:
    """A rematch once the game is over. In mid-game, each takes over the other's stones."""
    table = state.table
    restart = table.game.outcome or not table.can_undo
    return _set(state, (table.cleared() if restart else table).swapped())


def choose_opponent(state: State, opponent: Opponent) -> State:
    """The new opponent takes over a game under way. A finished one stays with its score."""
    table = state.table
    if opponent is table.opponent or not opponent.plays(table.game.rules):
        return state
    return _set(state, replace(table.cleared() if table.game.outcome else table, opponent=opponent))


def rename(state: State, seat: Seat, name: str) -> State:
    def renamed(names: Names) -> Names:
        return (tidy_name(name), names[1]) if seat is Seat.HOME else (names[0], tidy_name(name))

    table = state.table
    if table.guests:
        table = replace(table, guests=renamed(table.guests))
    return replace(state, table=table, own_names=renamed(state.own_names))


def reset_score(state: State) -> State:
    pairing = state.table.pairing

    def unscored(table: Table) -> Table:
        return replace(table, scored=False) if table.pairing == pairing else table

    return replace(
        state,
        table=unscored(state.table),
        shelf=tuple(map(unscored, state.shelf)),
        scores={other: score for other, score in state.scores.items() if other != pairing},
    )


def hint(state: State) -> State:
    """The next step of the hint. However many steps are read, it counts as one."""
    table = state.table
    if not table.human_to_move:
        return state
    if state.hint_step:
        return replace(state, hint=(table.game, min(state.hint_step + 1, HINT_STEPS)))
    return replace(state, hint=(table.game, 1), table=replace(table, hints=table.hints + 1))


def _go_on(state: State, table: Table) -> State:
    """Move along the same game, keeping the score in step with its result."""
    score = state.score.corrected(state.table, table)
    if score != state.score:
        state = replace(state, scores={**state.scores, table.pairing: score})
    return _set(state, table)


def _set(state: State, table: Table) -> State:
    return replace(state, table=table, refused_foul=None)
