"""Actions that change tables. The one left behind waits on the shelf."""

from dataclasses import fields, replace

from inarow.app.model.seat import Seat
from inarow.app.model.state import State
from inarow.app.model.table import Table
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Rules
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.records.link import Place
from inarow.words.notices import Offer

_ROOM = 8  # Older games are in the library.


def switch_game(state: State, *, gomoku: bool) -> State:
    """The switch between tic-tac-toe and Gomoku: each is found as it was left."""
    for table in state.tables:
        if table.game.rules.is_gomoku == gomoku:
            return play_at(state, table)
    return choose_rules(state, GOMOKU if gomoku else TIC_TAC_TOE)


def choose_rules(state: State, rules: Rules) -> State:
    """Go on with the latest game under these rules, or begin one."""
    for table in (state.table, *_unfinished(state)):
        if table.game.rules == rules:
            return play_at(state, table)
    return play_at(
        state, Table(state.last_id + 1, Contest(Game(rules)), _usual_opponent(state, rules))
    )


def play_from(state: State, game: Game, opponent: Opponent, human: Colour) -> State:
    """Go on from any position at a table of its own."""
    opener = Seat.HOME if human is Colour.BLACK else Seat.AWAY
    opponent = Opponent.FRIEND if opponent is Opponent.DISTANT else opponent
    return play_at(state, Table(state.last_id + 1, Contest(game), opponent, opener))


def play_at(state: State, table: Table) -> State:
    return replace(sit_at(state, table), place=Place.PLAY, demo=None)


def computer_for(state: State, rules: Rules) -> Opponent:
    """The computer that the player is used to under such rules."""
    usual = _usual_opponent(state, rules)
    return usual if usual.is_computer else Opponent.LEVEL_8


def go_back(state: State) -> State:
    return next((play_at(state, table) for table in _unfinished(state)), state)


def _unfinished(state: State) -> list[Table]:
    return [table for table in state.shelf if table.under_way]


def follow_other_tab(state: State, saved: State) -> State:
    """Take on what another tab saved, but stay at this tab's table."""
    ours = next((t for t in (saved.table, *saved.shelf) if t.id == state.table.id), state.table)
    saved = sit_at(saved, ours)
    if state.place is Place.ANALYSE:  # A study that is on screen is this tab's own.
        saved = replace(saved, study=state.study)
    if state.place is Place.REVIEW and ours.game != state.table.game:
        state = play_at(state, state.table)
    return replace(state, **{f.name: getattr(saved, f.name) for f in fields(State) if f.compare})


def sit_at(state: State, table: Table) -> State:
    """The shelf keeps recent games under way, and the latest table on each side of the switch."""
    left = state.table
    if table.id == left.id:
        return state
    kept = (
        other
        for other in state.shelf
        if other.id != table.id
        and (other.under_way or other.game.rules.is_gomoku != left.game.rules.is_gomoku)
    )
    return replace(
        without_way_back(state),
        table=table,
        shelf=(left, *(other for age, other in enumerate(kept) if age < _ROOM or other.by_link)),
        last_id=max(state.last_id, table.id),
        refused=None,
    )


def without_way_back(state: State) -> State:
    """Take down the offer to go back from a link, once the player has moved on."""
    return replace(state, news=None) if state.news and state.news.offer is Offer.GO_BACK else state


def _usual_opponent(state: State, rules: Rules) -> Opponent:
    for table in state.tables:
        if table.game.rules.is_gomoku == rules.is_gomoku and table.opponent.plays(rules):
            return table.opponent
    if not state.table.opponent.is_computer:
        return Opponent.FRIEND
    return Opponent.LEVEL_2 if rules.is_gomoku else Opponent.LEVEL_1
