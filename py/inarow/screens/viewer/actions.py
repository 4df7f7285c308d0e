"""Opening a game in the viewer, and moving about in it. A visit's document is the game's link."""

from dataclasses import replace

from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.game import Game, Point
from inarow.game.contest import Contest
from inarow.records.links.link import REFUSALS, Link, make_link, parse_link
from inarow.screens.viewer.state import ViewerState, Viewing


def enter(state: AnyState, route: Route, link: Link | None) -> ViewerState | None:
    try:
        link = parse_link(route.document) if route.document else link
    except REFUSALS:
        return None
    link = replace(link or Link(Contest(Game())), screen=Place.VIEWER)
    return state.visiting(Route(Place.VIEWER, make_link(link)), Viewing(link, link.game))


def step(state: ViewerState, count: int) -> ViewerState:
    """Go back over any moves. Going forward drops the reader's own, and follows the game."""
    viewing = state.own
    if count < 0:
        game = viewing.game.rewind(max(0, len(viewing.game.moves) + count))
    else:
        game = viewing.link.game.rewind(viewing.followed + count)
    return state.with_own(replace(viewing, game=game))


def choose_point(state: ViewerState, point: Point) -> ViewerState:
    return state.with_own(replace(state.own, game=state.own.game.play(point)))
