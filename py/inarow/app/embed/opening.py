"""What an embed makes of its link: a puzzle to solve, or else a game to step through."""

from contextlib import suppress
from functools import partial

from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.records.links.link import REFUSALS, Link, parse_link
from inarow.words import problems
from inarow.words.notices import Topic


def show_game(state: AnyState, text: str) -> AnyState:
    """Show the link's stones in the viewer. A bad link gives an empty board and the reason."""
    state, viewer = state.with_settings(sound=False), Route(Place.VIEWER)
    try:
        return table.go_to(state, viewer, parse_link(text))
    except REFUSALS as error:
        notice = Notice(Topic.LINK_REFUSED, partial(problems.cause, error))
        return notices.tell(table.go_to(state, viewer), notice)


def begin_puzzle(state: AnyState, text: str) -> AnyState:
    """Go on to the link's puzzle, if it has one. The viewer stays if that fails to download."""
    with suppress(*REFUSALS):
        if is_puzzle(link := parse_link(text)):
            return table.go_to(state, Route(Place.PUZZLE), link)
    return state


def is_puzzle(link: Link) -> bool:
    return link.screen == Place.PUZZLE and bool(link.game.stones) and not link.game.outcome
