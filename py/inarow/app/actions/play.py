"""What a player can do at the table."""

from dataclasses import replace

from inarow.app.actions.open_games import sit_at, without_way_back
from inarow.app.model.clocks import Allowance, Clocks
from inarow.app.model.seat import Names, Seat
from inarow.app.model.state import HINT_STEPS, State
from inarow.app.model.table import Table
from inarow.game import PASS, Point
from inarow.game.contest import Action, Contest, Opening, Pick
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name


def play(state: State, point: Point) -> State:
    """A human's move. One on a taken point, out of turn or after the end changes nothing."""
    table, game = state.table, state.table.game
    if not table.human_to_move or point in game.stones or not game.rules.on_board(point):
        return state
    if not table.contest.allows(point) or (not state.settings.fouls_lose and game.foul_at(point)):
        return replace(state, refused=point)
    # Whoever plays on in a game from a link has made it their own.
    return go_on(without_way_back(state), table.play(point))


def pass_turn(state: State) -> State:
    table = state.table
    if not (table.human_to_move and table.game.may_pass and table.contest.allows(PASS)):
        return state
    return go_on(state, table.play(PASS))


def pick(state: State, choice: Pick) -> State:
    table = state.table
    may_pick = table.human_to_move and choice in table.contest.choices
    return go_on(state, table.play(choice)) if may_pick else state


def computer_plays(state: State, action: Action) -> State:
    return go_on(state, state.table.play(action)) if state.table.computer_to_move else state


def undo(state: State) -> State:
    return go_on(state, state.table.undo())


def redo(state: State) -> State:
    return go_on(state, state.table.redo())


def new_game(state: State) -> State:
    return _begin(state, state.table.cleared())


def swap_sides(state: State) -> State:
    """A rematch once the game is over. In mid-game, each takes over the other's stones."""
    table = state.table
    if table.outcome or table.by_link or not table.can_undo:
        return _begin(state, table.cleared().swapped())
    return _set(state, table.swapped())


def choose_opponent(state: State, opponent: Opponent) -> State:
    """The new opponent takes over a game under way, unless that is a distant friend's."""
    table = state.table
    if opponent is table.opponent or not opponent.plays(table.game.rules):
        return state
    clocks = None if opponent is Opponent.DISTANT else table.clocks
    table = replace(table, clocks=clocks, offer=None)
    if table.outcome or table.by_link or (table.was_over and opponent is Opponent.DISTANT):
        return _begin(state, replace(table.cleared(), opponent=opponent, guests=None))
    sent = len(table.contest.actions) if opponent is Opponent.DISTANT else 0
    return _set(
        state, replace(table, opponent=opponent, sent=sent, undone=() if sent else table.undone)
    )


def choose_opening(state: State, opening: Opening) -> State:
    table = state.table.cleared()
    if opening is table.contest.opening or not opening.suits(table.game.rules):
        return state
    return _begin(state, replace(table, contest=Contest(table.game, opening)))


def choose_clocks(state: State, allowance: Allowance | None) -> State:
    """They start afresh, in the game that is on the board."""
    clocks = Clocks.set_to(allowance) if allowance and not state.table.by_link else None
    return _set(state, replace(state.table, clocks=clocks))


def rename(state: State, seat: Seat, name: str) -> State:
    def renamed(names: Names) -> Names:
        return (tidy_name(name), names[1]) if seat is Seat.HOME else (names[0], tidy_name(name))

    table = state.table
    if table.guests:
        table = replace(table, guests=renamed(table.guests))
    elif table.by_link:
        table = replace(table, guests=renamed((state.own_names[Seat.HOME], "")))
    own = state.own_names if table.by_link and seat is Seat.AWAY else renamed(state.own_names)
    return replace(state, table=table, own_names=own)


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


def go_on(state: State, table: Table) -> State:
    """Move along the same game, keeping the score in step with its result."""
    score = state.score.corrected(state.table, table)
    if score != state.score:
        state = replace(state, scores={**state.scores, table.pairing: score})
    return _set(state, table)


def _begin(state: State, table: Table) -> State:
    """A distant friend's game keeps its table, to be found when the next link comes."""
    if state.table.by_link and state.table.contest.actions:
        return sit_at(state, replace(table, id=state.last_id + 1))
    return _set(state, table)


def _set(state: State, table: Table) -> State:
    return replace(state, table=table, refused=None)
