"""The New game sheet, for tests."""

from inarow.screens.play import draft


def start_with(state, **changes):
    """Start a game like the current one, but for these terms."""
    return draft.start(state, draft.GameDraft.like(state.current_game).changed(**changes))


def choose_opening(state, opening):
    return start_with(state, opening=opening)
