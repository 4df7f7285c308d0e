"""What the rest of the app may ask of a screen, and going to one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeAlias

from inarow.app.documents.study import Study
from inarow.app.routing.routes import Place, Route
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState, Own, Result, State
from inarow.game import Point, Rules
from inarow.messages.record import Record
from inarow.messages.requests import Request
from inarow.records.links.link import Link

Requests: TypeAlias = Sequence[Request[Any] | None]


class NotDownloadedError(Exception):
    """`App` answers this by downloading the rest of the code, and runs the action again."""


@dataclass(frozen=True)
class Screen(Generic[Own]):
    enter: Callable[[AnyState, Route, Link | None], AnyState | None]
    """Begins a visit with the route's document, or else with what a link from outside holds.

    With neither, the screen chooses. It returns None if it knows no such document.
    """
    address: Callable[[State[Own]], str]
    scene: Callable[[State[Own]], Scene]
    position_in_address: bool = False
    """Whether only the address has the position. `enter` then gets it along with the document."""
    record: Callable[[State[Own]], Record] | None = None
    """Gives the whole of what is open, for an export, if that is more than the board shows."""
    buttons: Mapping[str, Callable[[State[Own]], AnyState]] = field(default_factory=dict)
    """The action behind each button, by the button's id in the markup."""
    choose_point: Callable[[State[Own], Point], AnyState] = lambda state, _: state
    choose_rules: Callable[[State[Own], Rules], AnyState] | None = None
    """Takes the rules that are chosen in the New game sheet, if they are not meant for a game."""
    requests: Callable[[State[Own]], Requests] = lambda _: ()
    """Gives all that the screen is waiting for. See `app/waiting/`."""
    take_result: Callable[[State[Own], Result], AnyState] = State.with_result
    to_analyse: Callable[[State[Own]], Study | None] = lambda _: None
    """Gives what the Analyse tab should bring along."""


@cache
def screen(name: Place) -> Screen[Any]:
    """Import a screen when it is first opened."""
    if not find_spec(name.package):
        raise NotDownloadedError(name)
    found: Screen[Any] = import_module(name.package).SCREEN
    return found


def current(state: AnyState) -> Screen[Any]:
    return screen(state.visit.screen)


def go_to(state: AnyState, route: Route, link: Link | None = None) -> AnyState:
    """Begin a visit. Nothing changes if the screen does not know the route's document."""
    return screen(route.screen).enter(state, route, link) or state
