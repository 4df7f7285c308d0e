"""Ending a game off the board: by resigning, by agreement, or on time."""

from dataclasses import replace

from inarow.app.actions.play import go_on
from inarow.app.model.seat import Seat
from inarow.app.model.state import Notice, State
from inarow.app.model.table import Table
from inarow.game.contest import Ending, Reason, Step
from inarow.messages.opponent import Opponent
from inarow.words.notices import Topic


def may_end(table: Table) -> bool:
    return bool(table.game.moves) and not table.outcome and table.contest.step is Step.PLAY


def may_offer_draw(table: Table) -> bool:
    """An offer to a distant friend travels with a move, so it may come just after one too."""
    in_time = table.human_to_move or (table.by_link and table.can_undo)
    return may_end(table) and in_time and table.offer is None


def resign(state: State) -> State:
    """Between friends on one device, it is the one to move who resigns."""
    table = state.table
    if not may_end(table):
        return state
    own = table.colour_of(Seat.HOME)
    loser = table.contest.actor if table.opponent is Opponent.FRIEND else own
    return go_on(state, table.end(Ending(Reason.RESIGNED, loser)))


def offer_draw(state: State) -> State:
    table = state.table
    if not may_offer_draw(table):
        return state
    return replace(state, table=replace(table, offer=Seat.HOME if table.by_link else table.to_act))


def accept_draw(state: State) -> State:
    table = state.table
    return state if table.offer is None else go_on(state, table.end(Ending(Reason.AGREED)))


def decline_draw(state: State) -> State:
    news = Notice(Topic.DRAW_DECLINED) if state.table.opponent.is_computer else state.news
    return replace(state, table=replace(state.table, offer=None), news=news)


def pass_time(state: State, now: float) -> State:
    state, table, clocks = replace(state, now=now), state.table, state.table.clocks
    if (
        table.outcome
        or not clocks
        or clocks.running is None
        or clocks.remaining(clocks.running, now)
    ):
        return state
    return go_on(state, table.end(Ending(Reason.TIME, table.colour_of(clocks.running))))


def press_clocks(state: State, before: Table) -> State:
    """Only the clock of whoever is to act runs, from the first move, and only at this table."""

    def pressed(table: Table) -> Table:
        wanted = table.to_act if table is state.table and table.game.moves else None
        if not table.clocks or table.clocks.running is wanted:
            return table
        moved = table.id == before.id and len(table.contest.actions) > len(before.contest.actions)
        return replace(table, clocks=table.clocks.switched(wanted, state.now, moved=moved))

    if not any(table.clocks for table in state.tables):
        return state
    return replace(state, table=pressed(state.table), shelf=tuple(map(pressed, state.shelf)))
