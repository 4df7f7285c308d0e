"""When to ask the browser never to clear our storage."""

from inarow.app.routing.routes import Place
from inarow.app.state import AnyState


def has_something_to_keep(state: AnyState) -> bool:
    """Whether the player has made any document, or any progress."""
    loaded = (state.library.in_memory(*key) for key in state.library.documents)
    is_kept = (document and getattr(document, "kept", True) for document in loaded)
    return any(is_kept) or any(state.profile.achievements)


def is_between_games(state: AnyState) -> bool:
    """Whether a notice about storage would interrupt no game. One by link waits for days."""
    game = state.current_game
    is_playing = game.under_way and (game.human_to_move or not game.by_link)
    return not (is_playing and state.visit.screen is Place.PLAY)
