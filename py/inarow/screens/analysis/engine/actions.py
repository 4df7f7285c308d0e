"""What a player can ask the engine about the position."""

from dataclasses import dataclass, replace
from typing import Any

from inarow.app.games import open_games
from inarow.app.state import Result
from inarow.app.waiting.alarms import Alarm
from inarow.game import Game, Point
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindDefences, FindLevelMove, FindWin, JudgeMove, Request
from inarow.messages.results import Choices
from inarow.screens.analysis.engine import state as engine
from inarow.screens.analysis.engine import words
from inarow.screens.analysis.engine.state import choices_request, defence_map, searches
from inarow.screens.analysis.state import (
    AnalyseState,
    Asking,
    PickingPoint,
    study,
    tool,
    with_study,
    with_tool,
)


def choose_point(state: AnalyseState, point: Point) -> AnalyseState:
    """A point closes a line that is on show. Otherwise it is judged, or played."""
    if state.own.pointed is not None:
        return point_at(state, None)
    if engine.demo(state):
        return close_answer(state)
    if engine.asks_about_points(state):
        return _judge(state, JudgeMove(study(state).game, point))
    return with_study(state, study(state).play((point,)))


def point_at(state: AnalyseState, rank: int | None) -> AnalyseState:
    return state.with_own(replace(state.own, pointed=rank))


def play_choice(state: AnalyseState, rank: int) -> AnalyseState:
    """Play the first move of one of the best lines."""
    if not (found := engine.choices(state)) or rank >= len(found.lines):
        return state
    return with_study(state, study(state).play(found.lines[rank].moves[:1]))


def write_win(state: AnalyseState) -> AnalyseState:
    """Add the line that is on show, with a comment after its first move."""
    before, win, demo = study(state), engine.proven_win(state), engine.demo(state)
    if not (win and demo):
        return state
    after = before.play(demo.line).at((*before.game.moves, demo.line[0]))
    if (text := words.proven_win(before.game.rules, win.colour)) not in "".join(after.comments):
        after = after.with_comment(text)
    return with_study(state, after)


def start_live(state: AnalyseState, *, fifths: bool = False) -> AnalyseState:
    return state.with_own(replace(state.own, live=True, ranks_fifths=fifths))


@dataclass(frozen=True)
class _TimeIsUp:
    """Stops the search. It names the position, so that each position gets the whole time."""

    game: Game

    def __call__(self, state: AnalyseState) -> AnalyseState:
        return state.with_own(replace(state.own, live=False))


def alarm(state: AnalyseState) -> Alarm | None:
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


def find_level_move(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Asking(FindLevelMove(study(state).game)))


def map_defences(state: AnalyseState) -> AnalyseState:
    """The map needs every core, so the search for the best lines stops."""
    return with_tool(stop(state), Asking(FindDefences(study(state).game)))


def ask_why(state: AnalyseState) -> AnalyseState:
    return with_tool(state, None if isinstance(tool(state), PickingPoint) else PickingPoint())


def close_answer(state: AnalyseState) -> AnalyseState:
    return with_tool(state, held.came_from if isinstance(held := tool(state), Asking) else None)


def play_computer(state: AnalyseState) -> AnalyseState:
    """Begin a practice game, in which the player takes the side to move."""
    game = study(state).game
    usual = open_games.usual_opponent(state, game.rules)
    opponent = usual if usual.is_computer else Opponent.LEVEL_8
    return open_games.play_from(state, game, opponent, game.turn)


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
