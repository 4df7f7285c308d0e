"""The ways in: a study, a game to review, a collection to explore, or a link to any of them."""

from inarow.app.frame import notices
from inarow.app.games import game_links
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent
from inarow.records.links.link import Link
from inarow.screens.analysis import studies
from inarow.screens.analysis.actions import open_panel
from inarow.screens.analysis.explorer import collections
from inarow.screens.analysis.state import PanelKind
from inarow.words.notices import Topic


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if route.screen is Place.REVIEW:
        opened = (
            _review_link(state, link) if link else _review(state, route.document or state.game_id)
        )
        return (
            open_panel(opened, PanelKind.COACH)
            if opened and opened.visit.screen is Place.ANALYSE
            else opened
        )
    if route.screen is Place.EXPLORER:
        return _explore(state, route.document, link)
    if route.document:
        return studies.resume(state, route)
    return (
        open_panel(studies.open_link(state, link), PanelKind.ENGINE)
        if link
        else studies.enter(state)
    )


def _review(state: AnyState, game_id: str) -> AnyState | None:
    game = state.library.get(GAMES, game_id)
    if not isinstance(game, Absent):
        return studies.open_game(state, game.as_listed)
    if game in (Absent.UNKNOWN, Absent.UNAVAILABLE):
        return None
    topic = Topic.GAME_GONE if game is Absent.DELETED else Topic.GAME_DAMAGED
    return notices.tell(table.go_to(state, Route(Place.PLAY)), Notice(topic))


def _review_link(state: AnyState, link: Link) -> AnyState:
    if studies.addressed(state, link):
        return studies.open_link(state, link)
    if link.id:  # A game by link has to be received first, since it may bring a move.
        return game_links.open_link(state, Route(Place.REVIEW), link)
    game = game_links.to_look_at(state, link)
    return studies.open_game(state.with_game(game), game)


def _explore(state: AnyState, collection_id: str, link: Link | None) -> AnyState:
    """A collection that is named opens on an empty board, unless a link gives a position."""
    if link:
        state = studies.open_link(state, link)
    elif collection_id:
        state = studies.begin_empty(state, state.current_game.game.rules)
    else:
        state = studies.enter(state)
    state = open_panel(state, PanelKind.EXPLORER)
    return collections.choose(state, collection_id or state.visit.route.collection)
