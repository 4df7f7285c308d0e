"""The scene for wherever the player is."""

from inarow.app.model.state import State
from inarow.app.views import overlays, play, puzzles, review, study
from inarow.app.views.scene import Scene
from inarow.records.link import Place


def scene(state: State) -> Scene:
    match state.place:
        case Place.REVIEW:
            shown = review.scene(state)
        case Place.ANALYSE:
            shown = study.scene(state)
        case Place.PUZZLE if state.attempt:
            shown = puzzles.scene(state, state.attempt)
        case Place.GAMES:
            return Scene(state.table.game, "")
        case _:
            shown = play.scene(state)
    return overlays.with_refused_foul(shown, state.refused)
