"""The only list of the screens, and what the rest of the app may ask of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeAlias

from inarow.app.documents.study import Study
from inarow.app.ports import World
from inarow.app.scene.scene import Scene
from inarow.app.state import Action, AnyState, Finding, Own, State
from inarow.game import Point, Rules
from inarow.messages.questions import Question
from inarow.messages.record import Record
from inarow.records.link import Link

TABS: Final = {
    "play": "play",
    "review": "play",
    "learn": "learn",
    "lesson": "learn",
    "puzzle": "learn",
    "progress": "learn",
    "analyse": "analyse",
    "explorer": "analyse",
    "viewer": "analyse",
    "games": "games",
    "bots": "bots",
}
"""Each screen and the tab that it is under. A name is its package, and its `place` in a link."""

Questions: TypeAlias = Sequence[Question[Any] | None]


class NotDownloadedError(Exception):
    """`App` answers this by downloading the rest of the code, and runs the action again."""


class Alarm(NamedTuple):
    """An action to do after a time. The time runs on for as long as the same alarm is wanted."""

    seconds: float
    action: Action


class Lookup(NamedTuple):
    """Stored rows to read in the background, and the action that takes them."""

    keys: Sequence[str]
    take: Callable[[AnyState, Mapping[str, str]], AnyState]


class Service(Protocol):
    """Background work that only one screen has. It is stopped when the screen is left."""

    def follow(self, state: AnyState) -> None: ...

    def stop(self) -> None: ...


@dataclass(frozen=True)
class Screen(Generic[Own]):
    enter: Callable[[AnyState], AnyState]
    """Begins a visit, from a tab or a button."""
    open_link: Callable[[AnyState, Link], AnyState]
    resume: Callable[[AnyState, str], AnyState | None]
    """Begins a visit with the document of this id, or returns None if it knows no such id."""
    address: Callable[[State[Own]], str]
    scene: Callable[[State[Own]], Scene]
    record: Callable[[State[Own]], Record]
    """Gives the whole of what is open, for an export."""
    buttons: Mapping[str, Callable[[State[Own]], AnyState]] = field(default_factory=dict)
    """The action behind each button, by the button's id in the markup."""
    choose_point: Callable[[State[Own], Point], AnyState] = lambda state, _: state
    take_address: Callable[[State[Own], Link], AnyState] | None = None
    """Follows `resume`, for a screen whose position is in no document but only in the address."""
    choose_rules: Callable[[State[Own], Rules], AnyState] | None = None
    """Takes the rules that are chosen in the New game sheet, if they are not meant for a game."""
    questions: Callable[[State[Own]], Questions] = lambda _: ()
    take_answer: Callable[[State[Own], Finding], AnyState] = State.with_finding
    to_analyse: Callable[[State[Own]], Study | None] = lambda _: None
    """Gives what the Analyse tab should bring along."""
    sheet: Callable[[State[Own]], str] | None = None
    """Gives the HTML to print, if that is not simply the board."""
    alarm: Callable[[State[Own]], Alarm | None] = lambda _: None
    lookup: Callable[[State[Own]], Lookup | None] = lambda _: None
    needs_worker: Callable[[State[Own]], bool] = lambda _: True
    """Says whether to start the worker ahead of the first question."""
    service: Callable[[World, Callable[[Action], None]], Service] | None = None
    """Makes the screen's service, which is given a way to have actions done."""


@cache
def screen(name: str) -> Screen[Any]:
    """Import a screen when it is first opened."""
    package = f"inarow.app.screens.{name}"
    if name in TABS and not find_spec(package):
        raise NotDownloadedError(name)
    found: Screen[Any] = import_module(package).SCREEN
    return found


def current(state: AnyState) -> Screen[Any]:
    return screen(state.visit.screen)


def go_to(state: AnyState, name: str) -> AnyState:
    return screen(name).enter(state)
