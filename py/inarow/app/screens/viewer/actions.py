"""Opening a game in the viewer, and moving about in it. A visit's document is the game's link."""

from dataclasses import replace

from inarow.app.screens.viewer.state import NAME, ViewerState, Viewing
from inarow.app.state import AnyState
from inarow.game import Game, Point
from inarow.game.contest import Contest
from inarow.records.link import REFUSALS, Link, make_link, parse_link


def enter(state: AnyState) -> ViewerState:
    return open_link(state, Link(Contest(Game())))


def open_link(state: AnyState, link: Link) -> ViewerState:
    link = replace(link, screen=NAME)
    return state.visiting(NAME, Viewing(link, link.game), make_link(link))


def resume(state: AnyState, document: str) -> ViewerState | None:
    try:
        return open_link(state, parse_link(document))
    except REFUSALS:
        return None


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
