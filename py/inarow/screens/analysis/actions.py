"""What a player can do in any panel: move about, add and delete moves, and change panels."""

from dataclasses import replace

from inarow.app.editing import open_studies
from inarow.app.frame import notices, sharing
from inarow.app.state import Notice
from inarow.game import PASS, IllegalMoveError, Move, Point
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle
from inarow.screens.analysis import editor
from inarow.screens.analysis.atlas.downloading import allow_retry
from inarow.screens.analysis.coach import actions as coach
from inarow.screens.analysis.coach import state as review
from inarow.screens.analysis.engine import actions as engine_actions
from inarow.screens.analysis.engine import state as engine
from inarow.screens.analysis.explorer import collections
from inarow.screens.analysis.notes import actions as notes
from inarow.screens.analysis.notes import drill
from inarow.screens.analysis.state import (
    AnalyseState,
    Asking,
    Drill,
    Marking,
    PanelKind,
    PositionDraft,
    Selection,
    panel,
    study,
    tool,
    with_study,
    with_tool,
)
from inarow.words.notices import Topic


def open_panel(state: AnalyseState, kind: PanelKind) -> AnalyseState:
    """The position stays, and so does one that is being set up."""
    route = state.visit.route
    collection = route.collection if kind is PanelKind.EXPLORER else ""
    state = allow_retry(state.with_visit(route=route._replace(panel=kind, collection=collection)))
    if not isinstance(tool(state), PositionDraft):
        state = put_tool_down(state)
    if kind is PanelKind.EXPLORER:
        return collections.resume(state)
    return coach.start(state) if kind is PanelKind.COACH else state


def choose_point(state: AnalyseState, point: Point) -> AnalyseState:
    match held := tool(state):
        case PositionDraft():
            return editor.choose_point(state, held, point)
        case Marking():
            return notes.mark(state, held, point)
        case Selection():
            return coach.try_again(state, point)
    if panel(state) is PanelKind.ENGINE:
        return engine_actions.choose_point(state, point)
    return play(state, point)


def play(state: AnalyseState, move: Move = PASS) -> AnalyseState:
    """Looking through the explorer does not put a study into the list."""
    if isinstance(held := tool(state), Drill):
        return drill.play(state, held, move)
    try:
        after = study(state).play((move,))
    except IllegalMoveError:  # The click may have waited while the board changed.
        return state
    if panel(state) is PanelKind.EXPLORER and not after.kept:
        return open_studies.store(state, after)
    return with_study(state, after)


def go_to(state: AnalyseState, moves: Line) -> AnalyseState:
    """Go to a position of the study. While the click waited, that or the study may have gone."""
    try:
        there = study(state).at(moves)
    except IllegalMoveError:
        return state
    return with_study(state, there) if there.tree is study(state).tree else state


def go_to_move(state: AnalyseState, count: int) -> AnalyseState:
    """Show the first `count` moves of the game that the chart is of."""
    return go_to(state, state.own.reviewing.game.moves[:count])


def step(state: AnalyseState, count: int) -> AnalyseState:
    """Go back or forward through the line that is being shown, or else through the study."""
    shown, held = review.demo(state) or engine.demo(state), tool(state)
    if shown and isinstance(held, Selection | Asking):
        return with_tool(state, replace(held, step=shown.step_after(count)))
    return go_to(state, line(state)[: max(0, len(study(state).game.moves) + count)])


def line(state: AnalyseState) -> Line:
    """Return the line to step along. The coach keeps to its game, even if that is a variation."""
    if panel(state) is PanelKind.COACH and review.is_on_game(state):
        return state.own.reviewing.game.moves
    return study(state).line


def cut(state: AnalyseState) -> AnalyseState:
    """Delete the last move on the board with all that follows it, and offer to undo that."""
    line = study(state).game.moves
    notice = Notice(Topic.MOVE_DELETED, lambda: f"{len(line)}.\xa0{line[-1]}")
    return open_studies.offer_undo(with_study(state, study(state).cut()), notice)


def reorder(state: AnalyseState, *, up: bool) -> AnalyseState:
    return with_study(state, study(state).reordered(up=up))


def turn(state: AnalyseState, symmetry: Symmetry) -> AnalyseState:
    return open_panel(with_study(state, study(state).turned(symmetry)), panel(state))


def undo(state: AnalyseState) -> AnalyseState:
    """Undo the deletion of a study, if that is on offer, or else the last edit of this one."""
    if offer := notices.undo_on_offer(state):
        return notices.accept(state, offer)
    return open_studies.undo(state, study(state))


def redo(state: AnalyseState) -> AnalyseState:
    return open_studies.redo(state, study(state))


def put_tool_down(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None)


def share_puzzle(state: AnalyseState) -> AnalyseState:
    """The engine has found a win on the board. The coach has found one before the last move."""
    game = study(state).game
    if panel(state) is PanelKind.COACH:
        game = game.rewind(len(game.moves) - 1)
    return sharing.share(state, Puzzle.of(game, PuzzleGoal.WIN).link)
