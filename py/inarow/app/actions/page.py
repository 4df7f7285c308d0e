"""Actions that belong to no one place."""

from dataclasses import replace

from inarow.app.model.state import Notice, Settings, State


def change_settings(state: State, settings: Settings) -> State:
    return replace(state, settings=settings)


def show_problem(state: State, notice: Notice | None) -> State:
    return replace(state, problem=notice)


def show_news(state: State, notice: Notice | None) -> State:
    return replace(state, news=notice)


def set_hidden(state: State, *, hidden: bool) -> State:
    return replace(state, hidden=hidden)
