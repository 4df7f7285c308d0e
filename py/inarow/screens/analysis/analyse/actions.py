"""What a player can do in a study: move about, add and delete moves, and ask about positions."""

from dataclasses import dataclass, replace
from typing import Any

from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.frame import notices, sharing
from inarow.app.games import open_games
from inarow.app.state import Notice, Result
from inarow.app.waiting.alarms import Alarm
from inarow.game import PASS, Game, IllegalMoveError, Move, Point
from inarow.game.symmetry import Symmetry
from inarow.game.tree import Line
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindDefences, FindWin, JudgeMove, Request
from inarow.messages.results import Choices
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle
from inarow.screens.analysis.analyse import drill, editor, notes
from inarow.screens.analysis.analyse.state import (
    AnalyseState,
    Asking,
    Drill,
    Marking,
    PickingPoint,
    PositionDraft,
    asks_about_points,
    choices_request,
    defence_map,
    demo,
    searches,
    study,
    tool,
    with_tool,
)
from inarow.words.notices import Topic


def choose_point(state: AnalyseState, point: Point) -> AnalyseState:
    game, held = study(state).game, tool(state)
    if isinstance(held, PositionDraft):
        return editor.choose_point(state, held, point)
    if isinstance(held, Marking):
        return notes.mark(state, held, point)
    if isinstance(held, Drill):
        return drill.play(state, held, point)
    if demo(state):
        return close_answer(state)
    if asks_about_points(state):
        return _judge(state, JudgeMove(game, point))
    return play(state, point)


def pass_turn(state: AnalyseState) -> AnalyseState:
    held = tool(state)
    return drill.play(state, held, PASS) if isinstance(held, Drill) else play(state, PASS)


def play(state: AnalyseState, move: Move) -> AnalyseState:
    return _show(state, study(state).play((move,)))


def go_to(state: AnalyseState, moves: Line) -> AnalyseState:
    """Go to a position of the study. While the click waited, that or the study may have gone."""
    try:
        there = study(state).at(moves)
    except IllegalMoveError:
        return state
    return _show(state, there) if there.tree is study(state).tree else state


def play_choice(state: AnalyseState, rank: int) -> AnalyseState:
    """Play the first move of one of the best lines."""
    found = state.result_of(choices_request(state))
    return play(state, found.lines[rank].moves[0]) if found and rank < len(found.lines) else state


def step(state: AnalyseState, count: int) -> AnalyseState:
    """Go back or forward through the line that is being shown, or else through the study."""
    if (shown := demo(state)) and isinstance(held := tool(state), Asking):
        return with_tool(state, replace(held, step=shown.step_after(count)))
    current = study(state)
    return go_to(state, current.line[: max(0, len(current.game.moves) + count)])


def cut(state: AnalyseState) -> AnalyseState:
    """Delete the last move on the board with all that follows it, and offer to undo that."""
    line = study(state).game.moves
    notice = Notice(Topic.MOVE_DELETED, lambda: f"{len(line)}.\xa0{line[-1]}")
    return open_studies.offer_undo(_show(state, study(state).cut()), notice)


def reorder(state: AnalyseState, *, up: bool) -> AnalyseState:
    return _show(state, study(state).reordered(up=up))


def turn(state: AnalyseState, symmetry: Symmetry) -> AnalyseState:
    return _show(state, study(state).turned(symmetry))


def undo(state: AnalyseState) -> AnalyseState:
    """Undo the deletion of a study, if that is on offer, or else the last edit of this one."""
    if offer := notices.undo_on_offer(state):
        return notices.accept(state, offer)
    return open_studies.undo(state, study(state))


def redo(state: AnalyseState) -> AnalyseState:
    return open_studies.redo(state, study(state))


def start_live(state: AnalyseState, *, fifths: bool = False) -> AnalyseState:
    return state.with_own(replace(state.own, live=True, ranks_fifths=fifths))


@dataclass(frozen=True)
class _TimeIsUp:
    """Stops the search. It names the position, so that each position gets the whole time."""

    game: Game

    def __call__(self, state: AnalyseState) -> AnalyseState:
        return state.with_own(replace(state.own, live=False))


def alarm(state: AnalyseState) -> Alarm | None:
    if isinstance(held := tool(state), Drill):
        return drill.alarm(state, held)
    minutes, request = state.settings.search_minutes, choices_request(state)
    is_running = request in searches(state) and not state.is_answered(request)
    return Alarm(60 * minutes, _TimeIsUp(request.game)) if minutes and is_running else None


def stop(state: AnalyseState) -> AnalyseState:
    """Stop whatever is being worked out. What was found so far stays."""
    held = tool(state)
    if isinstance(held, Asking) and not state.is_answered(held.request):
        request: Request[Any] = held.request
        held = replace(held, stopped=True) if state.result_of(request) else held.came_from
    return state.with_own(replace(state.own, live=False, tool=held))


def find_win(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Asking(FindWin(study(state).game)))


def map_defences(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Asking(FindDefences(study(state).game)))


def ask_why(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None if isinstance(tool(state), PickingPoint) else PickingPoint())


def put_tool_down(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None)


def close_answer(state: AnalyseState) -> AnalyseState:
    return with_tool(state, held.came_from if isinstance(held := tool(state), Asking) else None)


def play_computer(state: AnalyseState) -> AnalyseState:
    """Begin a practice game, in which the player takes the side to move."""
    game = study(state).game
    usual = open_games.usual_opponent(state, game.rules)
    opponent = usual if usual.is_computer else Opponent.LEVEL_8
    return open_games.play_from(state, game, opponent, game.turn)


def share_puzzle(state: AnalyseState) -> AnalyseState:
    return sharing.share(state, Puzzle.of(study(state).game, PuzzleGoal.WIN).link)


def take_result(state: AnalyseState, result: Result) -> AnalyseState:
    """After a pause the search starts again, so a deeper answer stays until it is overtaken."""
    earlier, answer = state.result_of(result.request), result.value
    if isinstance(answer, Choices) and isinstance(earlier, Choices):
        result = result._replace(value=max(answer, earlier, key=lambda each: each.depth))
    return state.with_result(result)


def _judge(state: AnalyseState, request: JudgeMove) -> AnalyseState:
    """A proof in the defence map may have taken longer to find than the judge would look."""
    found = state.result_of(FindDefences(request.game))
    if found and (verdict := found.proven.get(request.point)) and verdict.win:
        state = state.with_result(Result(request, verdict, final=True))
    return with_tool(state, Asking(request, came_from=defence_map(state)))


def _show(state: AnalyseState, changed: Study) -> AnalyseState:
    return put_tool_down(open_studies.edit(state, study(state), changed))
