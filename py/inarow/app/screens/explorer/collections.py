"""Which collection is open: choosing one, returning to one, renaming one and deleting one."""

from dataclasses import replace

from inarow.app import notices
from inarow.app.documents.collection import CollectionEntry
from inarow.app.routes import Place, Route
from inarow.app.screens import table
from inarow.app.screens.explorer.state import OWN_GAMES, ExplorerState, Exploring, on_board
from inarow.app.state import AnyState, Notice
from inarow.game import Game
from inarow.messages.collection import Collection
from inarow.records.names import tidy_title
from inarow.words.notices import Topic


def listed(state: AnyState) -> list[CollectionEntry]:
    """Return the stored collections, the latest added first."""
    return sorted(state.library.collection_entries().values(), key=lambda e: (-e.added, e.id))


def enter(state: AnyState) -> AnyState:
    """Bring along the position that is on the board."""
    return open_latest(state, table.current(state).scene(state).game)


def open_latest(state: AnyState, game: Game) -> AnyState:
    return _open(state, next((entry.id for entry in listed(state)), OWN_GAMES), game)


def choose(state: ExplorerState, collection_id: str) -> AnyState:
    return _open(state, collection_id, state.own.game)


def resume(state: AnyState, collection_id: str) -> AnyState | None:
    """Back from one of its games finds the explorer as it was left."""
    if collection_id not in (*state.library.collection_entries(), OWN_GAMES):
        return open_latest(state, state.own.game) if state.visit.screen == Place.EXPLORER else None
    left = state.set_aside
    if left and left.route == Route(Place.EXPLORER, collection_id):
        return replace(state, visit=left, set_aside=None)
    return _open(state, collection_id, None)


def rename(state: ExplorerState, title: str) -> ExplorerState:
    if not (entry := state.library.collection_entries().get(state.visit.document)):
        return state
    entry = entry._replace(title=tidy_title(title))
    return replace(state, library=state.library.with_collection(entry))


def delete(state: ExplorerState) -> AnyState:
    entry, games = state.library.collection_entries()[state.visit.document], state.own.games
    after = replace(state, library=state.library.without_collection(entry.id))

    def restore(later: AnyState) -> AnyState:
        later = replace(later, library=later.library.with_collection(entry, games))
        return _open(later, entry.id, state.own.game)

    after = open_latest(after, state.own.game)
    return notices.offer_undo(state, after, Notice(Topic.COLLECTION_DELETED), restore)


def _open(state: AnyState, collection_id: str, game: Game | None) -> AnyState:
    """With no game, the board is empty and has the rules of most of the collection."""
    is_listed = collection_id in state.library.collection_entries()
    games = state.library.collection(collection_id) if is_listed else None
    if isinstance(games, Collection):
        game = game or Game(games.variants[0].rules)
        own = Exploring(on_board(game.rules, game), None).over(games)
        return state.visiting(Route(Place.EXPLORER, collection_id), own)
    game = game or state.in_hand.game.rewind(0)
    unread = tuple(state.library.summaries.latest_first)
    own = Exploring(on_board(game.rules, game), None, unread=unread)
    state = state.visiting(Route(Place.EXPLORER, OWN_GAMES), own)
    return notices.tell(state, Notice(Topic.COLLECTION_DAMAGED) if is_listed else None)
