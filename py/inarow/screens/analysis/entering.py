"""The ways in: a study, a game to review, a collection to explore, or a link to any of them."""

from inarow.app.documents.progress import MissedLine
from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.games import game_links, players
from inarow.app.learning import missed_lines, own_mistakes
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.app.storage.kinds import GAMES, STUDIES
from inarow.app.storage.library import Absent
from inarow.records.links.link import Link, make_link
from inarow.screens.analysis import studies
from inarow.screens.analysis.actions import open_panel
from inarow.screens.analysis.explorer import collections
from inarow.screens.analysis.notes import drill
from inarow.screens.analysis.state import PanelKind


def enter(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    if route.screen is Place.REVIEW:
        return _review_link(state, link) if link else _review(state, route.document)
    if route.screen is Place.EXPLORER:
        return _explore(state, route.document, link)
    if route.document and route.series:
        return _repeat(state, route, link)
    if route.document:
        return studies.resume(state, route)
    if link:
        return open_panel(studies.open_link(state, link), PanelKind.ENGINE)
    return studies.enter(state)


def _repeat(state: AnyState, route: Route, link: Link | None) -> AnyState | None:
    """Ask the missed line that the link names or, after a reload, the one that the study is at."""
    study = state.library.get(STUDIES, route.document)
    # A drill would discard the position that is being set up.
    if isinstance(study, Study) and not study.draft:
        line = own_mistakes.find(state, make_link(link) if link else missed_lines.link_of(study))
        there = missed_lines.position_in(study, link.game if link else study.game)
        if there and isinstance(line, MissedLine):
            notes = route._replace(panel=PanelKind.NOTES)
            opened = studies.resume(open_studies.store(state, there), notes)
            return opened and drill.repeat(opened, line)
    return None if link else studies.resume(state, route._replace(series=None))


def _review(state: AnyState, game_id: str) -> AnyState | None:
    """Review a stored game, or else the current one. Play says why a game cannot be opened."""
    game = state.library.get(GAMES, game_id or state.game_id)
    if isinstance(game, Absent):
        return table.screen(Place.PLAY).enter(state, Route(Place.PLAY, game_id), None)
    study = Study.of(players.record(game.as_listed), game.as_listed.game, source=game.id)
    return open_panel(open_studies.analyse(state, studies.study_of(state, study)), PanelKind.COACH)


def _review_link(state: AnyState, link: Link) -> AnyState | None:
    if study := studies.addressed(state, link):
        return open_panel(open_studies.analyse(state, study), PanelKind.COACH)
    if link.id:  # A game by link has to be received first, since it may bring a move.
        return game_links.open_link(state, Route(Place.REVIEW), link)
    game = game_links.to_look_at(state, link)
    return _review(state.with_game(game), game.id)


def _explore(state: AnyState, collection_id: str, link: Link | None) -> AnyState:
    """A collection that is named opens on an empty board, unless a link gives a position."""
    if link:
        state = studies.open_link(state, link)
    elif collection_id:
        state = studies.begin_empty(state, state.current_game.game.rules)
    else:
        state = studies.enter(state)
    route = state.visit.route._replace(collection=collection_id)
    state = open_panel(state.with_visit(route=route), PanelKind.EXPLORER)
    return collections.with_its_rules(state)
