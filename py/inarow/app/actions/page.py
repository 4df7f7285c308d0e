"""Actions that belong to no one place."""

from dataclasses import replace

from inarow.app.model.state import Notice, Settings, State
from inarow.records.link import Place


def change_settings(state: State, settings: Settings) -> State:
    return replace(state, settings=settings)


def show_problem(state: State, notice: Notice | None) -> State:
    return replace(state, problem=notice)


def show_news(state: State, notice: Notice | None) -> State:
    return replace(state, news=notice)


def set_hidden(state: State, *, hidden: bool) -> State:
    return replace(state, hidden=hidden)


def share(state: State, address: str) -> State:
    """An empty address closes the dialog. What has been shown to a distant friend stands."""
    table = state.table
    if address and table.by_link and state.place in (Place.PLAY, Place.REVIEW):
        table = replace(table, sent=len(table.contest.actions), undone=())
    return replace(state, table=table, sharing=address)
