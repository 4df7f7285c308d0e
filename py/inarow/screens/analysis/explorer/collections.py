"""Which collection is open: choosing one, returning to one, renaming one and deleting one."""

from dataclasses import replace
from typing import Any, Final, cast

from inarow.app.documents.collection import CollectionEntry
from inarow.app.documents.study import Study
from inarow.app.editing import deleting, open_studies
from inarow.app.frame import notices
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import COLLECTIONS
from inarow.app.storage.library import Absent
from inarow.game import Game
from inarow.records.names import tidy_title
from inarow.screens.analysis.atlas.book import RENJU, RENJU_ATLAS, STANDARD, SWAP2_ATLAS
from inarow.screens.analysis.explorer.state import (
    ATLASES,
    OWN_GAMES,
    Exploring,
    Finder,
    have_one_board,
)
from inarow.screens.analysis.state import AnalyseState, study
from inarow.words.notices import Topic

_ATLAS_RULES: Final = {RENJU_ATLAS: RENJU, SWAP2_ATLAS: STANDARD}


def exploring(state: AnalyseState) -> Exploring:
    """Return the state of the explorer, which has to have been opened."""
    return cast("Exploring", state.own.exploring)


def change(state: AnalyseState, **changes: Any) -> AnalyseState:
    return state.with_own(replace(state.own, exploring=replace(exploring(state), **changes)))


def listed(state: AnyState) -> list[CollectionEntry]:
    """Return the stored collections, the latest added first."""
    return sorted(state.library.index(COLLECTIONS).by_id.values(), key=lambda e: (-e.added, e.id))


def resume(state: AnalyseState) -> AnalyseState:
    """Open the collection that was open before, or else the latest, or else the default."""
    stored, left = [entry.id for entry in listed(state)], state.own.exploring
    ids = [*stored, OWN_GAMES, *ATLASES]
    wanted = state.visit.route.collection or (left and left.collection)
    if left and left.collection == wanted and wanted in ids:
        return _show(state, left)
    if wanted and wanted in ids:
        return _open(state, wanted)
    return _open(state, stored[0] if stored else _default(state))


def choose(state: AnalyseState, collection_id: str) -> AnalyseState:
    """An atlas of another rule opens on an empty board. Back returns to the position."""
    state = _open(state, collection_id)
    if (rules := _ATLAS_RULES.get(collection_id)) and rules != study(state).game.rules:
        return open_studies.analyse(state, Study.of_game(Game(rules)))
    return with_its_rules(state)


def with_its_rules(state: AnalyseState) -> AnalyseState:
    """If the collection lacks the rules of an empty study, that takes the commonest rules."""
    shown, finder = study(state), exploring(state).finder
    is_empty = not (shown.kept or shown.tree or shown.game.stones or shown.draft)
    of_atlas = _ATLAS_RULES.get(exploring(state).collection)
    rules = finder.rules if finder else [of_atlas] if of_atlas else []
    if is_empty and rules and shown.game.rules not in rules:
        return open_studies.analyse(state, Study.of_game(Game(rules[0])))
    return state


def rename(state: AnalyseState, title: str) -> AnalyseState:
    if isinstance(
        collection := state.library.get(COLLECTIONS, exploring(state).collection), Absent
    ):
        return state
    return state.with_document(COLLECTIONS, collection._replace(title=tidy_title(title)))


def delete(state: AnalyseState) -> AnyState:
    if isinstance(
        collection := state.library.get(COLLECTIONS, exploring(state).collection), Absent
    ):
        return state
    return deleting.delete(
        state,
        COLLECTIONS,
        collection,
        Topic.COLLECTION_DELETED,
        leave=resume,
        come_back=lambda later, found: _open(later, found.id),
    )


def _default(state: AnalyseState) -> str:
    """Choose the player's own games, or the atlas if none of them is on this board."""
    rules, own = study(state).game.rules, state.library.summaries.by_id.values()
    has_games = any(have_one_board(each.pairing[0], rules) for each in own)
    if has_games or state.library.index(COLLECTIONS).unreadable:
        return OWN_GAMES
    return SWAP2_ATLAS if rules == STANDARD else RENJU_ATLAS


def _open(state: AnalyseState, collection_id: str) -> AnalyseState:
    """The player's own games stand in for a collection that cannot be read."""
    if collection_id in ATLASES:
        return _show(state, Exploring(collection_id, None))
    index = state.library.index(COLLECTIONS)
    is_listed = collection_id in index.by_id
    collection = state.library.get(COLLECTIONS, collection_id) if is_listed else Absent.UNKNOWN
    if not isinstance(collection, Absent):
        return _show(state, Exploring(collection_id, Finder(collection.games)))
    unread = tuple(state.library.summaries.latest_first)
    state = _show(state, Exploring(OWN_GAMES, None, unread=unread))
    if is_listed:
        return notices.cannot_open(state, collection, Topic.COLLECTION_DAMAGED)
    return notices.tell(state, Notice(Topic.COLLECTION_DAMAGED) if index.unreadable else None)


def _show(state: AnalyseState, opened: Exploring) -> AnalyseState:
    route = state.visit.route._replace(collection=opened.collection)
    return state.with_visit(route=route, own=replace(state.own, exploring=opened))
