"""Which collection is open: choosing one, returning to one, renaming one and deleting one."""

from dataclasses import replace

from inarow.app.documents.collection import CollectionEntry
from inarow.app.editing import deleting
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import COLLECTIONS
from inarow.app.storage.library import Absent
from inarow.game import Game
from inarow.records.names import tidy_title
from inarow.screens.analysis.explorer.state import OWN_GAMES, ExplorerState, Exploring, on_board
from inarow.words.notices import Topic


def listed(state: AnyState) -> list[CollectionEntry]:
    """Return the stored collections, the latest added first."""
    return sorted(state.library.index(COLLECTIONS).by_id.values(), key=lambda e: (-e.added, e.id))


def enter(state: AnyState) -> AnyState:
    """Bring along the position that is on the board."""
    return open_latest(state, table.current(state).scene(state).game)


def open_latest(state: AnyState, game: Game) -> AnyState:
    return _open(state, next((entry.id for entry in listed(state)), OWN_GAMES), game)


def choose(state: ExplorerState, collection_id: str) -> AnyState:
    return _open(state, collection_id, state.own.game)


def resume(state: AnyState, collection_id: str) -> AnyState | None:
    """Back from one of its games finds the explorer as it was left."""
    if collection_id not in (*state.library.index(COLLECTIONS).by_id, OWN_GAMES):
        return open_latest(state, state.own.game) if state.visit.screen == Place.EXPLORER else None
    left = state.set_aside
    if left and left.route == Route(Place.EXPLORER, collection_id):
        return replace(state, visit=left, set_aside=None)
    return _open(state, collection_id, None)


def rename(state: ExplorerState, title: str) -> ExplorerState:
    if isinstance(collection := state.library.get(COLLECTIONS, state.visit.document), Absent):
        return state
    return state.with_document(COLLECTIONS, collection._replace(title=tidy_title(title)))


def delete(state: ExplorerState) -> AnyState:
    if isinstance(collection := state.library.get(COLLECTIONS, state.visit.document), Absent):
        return state
    return deleting.delete(
        state,
        COLLECTIONS,
        collection,
        Topic.COLLECTION_DELETED,
        leave=lambda after: open_latest(after, state.own.game),
        come_back=lambda later, found: _open(later, found.id, state.own.game),
    )


def _open(state: AnyState, collection_id: str, game: Game | None) -> AnyState:
    """With no game, the board is empty and has the rules of most of the collection."""
    is_listed = collection_id in state.library.index(COLLECTIONS).by_id
    collection = state.library.get(COLLECTIONS, collection_id) if is_listed else Absent.UNKNOWN
    if not isinstance(collection, Absent):
        games = collection.games
        game = game or Game(games.variants[0].rules)
        own = Exploring(on_board(game.rules, game), None).over(games)
        return state.visiting(Route(Place.EXPLORER, collection_id), own)
    game = game or state.current_game.game.rewind(0)
    unread = tuple(state.library.summaries.latest_first)
    own = Exploring(on_board(game.rules, game), None, unread=unread)
    state = state.visiting(Route(Place.EXPLORER, OWN_GAMES), own)
    if is_listed:
        return notices.cannot_open(state, collection, Topic.COLLECTION_DAMAGED)
    unreadable = state.library.index(COLLECTIONS).unreadable
    return notices.tell(state, Notice(Topic.COLLECTION_DAMAGED) if unreadable else None)
