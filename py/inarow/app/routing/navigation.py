"""What a player can do on any screen, and moving between screens by link or by the history."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.scene.overlays import with_refused_foul
from inarow.app.scene.scene import Accepts, Scene
from inarow.app.state import AnyState, Dialog, Notice
from inarow.app.storage.kinds import COLLECTIONS, GAMES, STUDIES
from inarow.app.storage.library import Absent, Key
from inarow.game import Point
from inarow.messages.requests import Request, TellThreats
from inarow.records.links.link import REFUSALS, LinkError, LinkFault, parse_link
from inarow.words import problems
from inarow.words.notices import Offer, Topic


class Picture(NamedTuple):
    """The board that the page shows until Python has started. No rule has checked it."""

    width: int
    height: int
    uses_stones: bool
    stones: Mapping[str, str]
    """The name of each stone's colour, by the name of its point."""


def scene(state: AnyState) -> Scene:
    return with_refused_foul(table.current(state).scene(state), state.visit.refused)


def address(state: AnyState) -> str:
    return table.current(state).address(state)


def requests(state: AnyState) -> list[Request[Any]]:
    """Return all that the state is waiting for."""
    visit = state.visit
    asked = [*table.current(state).requests(state), visit.dialog and visit.dialog.awaited]
    if visit.spoken and visit.spoken.text is None:
        asked.append(TellThreats(visit.spoken.about))
    return [request for request in asked if request and not state.is_answered(request)]


def choose_point(state: AnyState, point: Point) -> AnyState:
    """Pass a point on to the screen, if its scene accepts that point.

    A click may have waited for storage, while a smaller board took the place of its own.
    """
    screen = table.current(state)
    shown = screen.scene(state)
    game = shown.game
    if not game.rules.on_board(point):
        return state
    if point in game.stones and shown.accepts is not Accepts.ALL_POINTS:
        return state
    if shown.accepts is Accepts.MOVES:
        if not shown.to_place:
            return state
        if game.foul_at(point):
            return state.with_visit(refused=(game, point))
    return screen.choose_point(state, point)


def choose_point_early(state: AnyState, point: Point, picture: Picture) -> AnyState:
    """Pass on a point that was chosen while the page loaded, if the board is as it was pictured."""
    game = scene(state).game
    rules, stones = game.rules, {str(at): colour.value for at, colour in game.stones.items()}
    shown = Picture(rules.width, rules.height, rules.uses_stones, stones)
    return choose_point(state, point) if shown == picture else state


def press(state: AnyState, button: str) -> AnyState:
    """Press a button, if it is there to press. Undo also undoes a deletion that is on offer."""
    screen = table.current(state)
    if button in screen.buttons and screen.scene(state).buttons.get(button):
        return screen.buttons[button](state)
    if button == "undo" and (offer := notices.undo_on_offer(state)):
        return notices.accept(state, offer)
    return state


def choose_tab(state: AnyState, tab: Place) -> AnyState:
    return state if state.visit.screen is tab else table.go_to(state, Route(tab))


def close_dialog(state: AnyState, kind: type[Dialog] = Dialog) -> AnyState:
    """Close the dialog if it is of this kind, and let go of its answer, which may be large."""
    if not isinstance(dialog := state.visit.dialog, kind):
        return state
    results = dict(state.visit.results)
    results.pop(type(dialog.request), None)
    return state.with_visit(dialog=None, results=results)


def arrive(state: AnyState, address: str, route: Route | None) -> AnyState:
    """Go where an entry in the history leads. An entry with no route is a link from outside.

    The address of an entry that has a route is used only if storage has lost the route's document,
    or if the screen keeps its position there.
    """
    if route:
        screen, link = table.screen(route.screen), None
        with suppress(*REFUSALS):
            is_there = screen.position_in_address or route.screen is Place.EXPLORER
            link = parse_link(address) if is_there else None
        if resumed := screen.enter(state, route, link):
            return resumed
    return open_link(state, address) if address else table.go_to(state, Route(Place.PLAY))


def open_link(state: AnyState, text: str) -> AnyState:
    """Show what a link holds. A bad link changes nothing but the problem shown."""
    try:
        link = parse_link(text)
        if link.screen not in tuple(Place):
            raise LinkError(LinkFault.BAD_VALUE, "place", link.screen)
    except REFUSALS as error:
        newer = isinstance(error, LinkError) and error.fault is LinkFault.NEWER
        offer = Offer.UPDATE if newer else None
        cause = partial(problems.cause, error)
        return notices.tell(state, Notice(Topic.LINK_REFUSED, cause, offer, subject=text))
    return table.go_to(state, Route(Place(link.screen)), link)


def recover(before: AnyState, state: AnyState) -> AnyState:
    """Go on after storage has been read again, which may have changed or deleted the open game."""
    had = before.current_game
    state = open_games.ensure_game(state, had)
    visit, library = state.visit, state.library
    if visit.screen is Place.PLAY and (own := open_games.found_again(before, state)):
        return open_games.play(state, own)
    # A bot that has been deleted stays in the editor, since it may be in the middle of an edit.
    keys: list[Key] = [
        (GAMES, visit.document),
        (STUDIES, visit.document),
        (COLLECTIONS, visit.route.collection),
    ]
    is_gone = any(isinstance(library.documents.get(key), Absent) for key in keys)
    moved_on = visit.document == had.id and state.current_game.game != had.game
    if not (moved_on or is_gone):
        return state
    resumed = table.current(state).enter(state, visit.route, None)
    return resumed or table.go_to(state, Route(Place.PLAY))


def set_hidden(state: AnyState, *, hidden: bool) -> AnyState:
    return replace(state, hidden=hidden)
