"""Going from place to place, and the actions that mean something different in each."""

from dataclasses import replace

from inarow.app.actions import editor, play, puzzles, review, study
from inarow.app.model.games import Listing
from inarow.app.model.state import State
from inarow.game import Point
from inarow.records.link import Place


def go_to(state: State, place: Place) -> State:
    match place:
        case Place.PLAY:
            return replace(state, place=place, demo=None, refused=None)
        case Place.REVIEW:
            return review.begin(state)
        case Place.ANALYSE:
            return _analyse(state)
        case Place.GAMES:
            return replace(state, place=place, demo=None, listing=Listing(state.listing.entries))
        case Place.PUZZLE:
            attempt = state.attempt
            if attempt and not attempt.solved:
                return puzzles.begin(state, attempt.puzzle)
            return puzzles.begin_next(state)


def choose_point(state: State, point: Point) -> State:
    match state.place:
        case Place.PLAY:
            return play.play(state, point)
        case Place.REVIEW:
            return review.choose_point(state, point)
        case Place.ANALYSE:
            choose = editor.choose_point if state.tools.draft else study.choose_point
            return choose(state, point)
        case Place.PUZZLE:
            return puzzles.choose_point(state, point)
    return state


def pass_turn(state: State) -> State:
    return study.pass_turn(state) if state.place is Place.ANALYSE else play.pass_turn(state)


def step(state: State, count: int) -> State:
    """Back or forward: through a line that is being shown, or else through the game."""
    if demo := state.demo:
        return replace(
            state, demo=replace(demo, step=max(0, min(demo.step + count, len(demo.line))))
        )
    if state.place is Place.REVIEW:
        return review.step(state, count)
    if state.place is Place.ANALYSE and not state.tools.draft:
        return study.step(state, count)
    return state


def _analyse(state: State) -> State:
    """Take along the position on screen. With none to speak of, go back to the last study."""
    game = state.table.game
    if state.place is Place.REVIEW:
        return study.go_to(study.begin(state, game), review.shown(state).moves)
    if state.place is Place.PUZZLE and state.attempt:
        return study.begin(state, state.attempt.game)
    earlier = state.study
    nothing_new = not game.stones and earlier and earlier.game.rules == game.rules
    stay = earlier and (nothing_new or state.place is not Place.PLAY)
    return study.begin(state, earlier.game if earlier and stay else game)
