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


def answer(state: State, shown: Scene) -> str:
    """To the last typed question, for as long as it is true of the board."""
    spoken = state.spoken
    if not spoken.text or spoken.about != shown.game:
        return ""
    return spoken.text + "\xa0" * (spoken.serial % 2)  # A screen reader repeats only a change.
