"""What the engine's panel puts on the board."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final

from inarow.app.learning.attempts import Attempt
from inarow.app.scene import overlays
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Accepts, Scene
from inarow.game import PASS
from inarow.game.tree import Line
from inarow.messages.requests import FindDefences, FindLevelMove, FindWin, JudgeMove, is_fifth_move
from inarow.messages.results import Defences, ProvenResult
from inarow.screens.analysis.engine import state as engine
from inarow.screens.analysis.engine import words
from inarow.screens.analysis.state import AnalyseState, Asking, PickingPoint, study, tool
from inarow.words import coaching

_MOST_CHANCES_SHOWN: Final = 30  # More labels than this would hide the stones.


def scene(state: AnalyseState, plain: Scene) -> Scene:
    """Add the engine's opinions to the study's own scene."""
    found, pointed = engine.choices(state), state.own.pointed
    fifths = words.fifth_moves() if found and engine.shows_fifths(state) else ""
    plain = replace(
        plain,
        remark="\n".join(filter(None, (plain.remark, fifths, *study(state).comments))),
        accepts=Accepts.MOVES if engine.asks_about_points(state) else plain.accepts,
        marks=(*plain.marks, *_choice_marks(state)),
        buttons={**plain.buttons, **_buttons(state)},
        busy=_is_busy(state),
    )
    shown = _with_question(state, plain)
    if found and pointed is not None and pointed < len(found.lines) and not engine.demo(state):
        return _with_line(shown, found.lines[pointed].moves)
    return shown


def _with_question(state: AnalyseState, plain: Scene) -> Scene:
    match held := tool(state):
        case PickingPoint():
            return replace(plain, remark=words.pick_a_point())
        case Asking(FindWin() as request):
            return _win_search(state, plain, request)
        case Asking(JudgeMove() as request):
            return _why_not(state, plain, request)
        case Asking(FindLevelMove() as request):
            return _level_move(state, plain, request)
        case Asking(FindDefences() as request):
            return _defence_map(state, plain, request, held)
    return plain


def _buttons(state: AnalyseState) -> dict[str, bool]:
    if (game := study(state).game).outcome:
        return {}
    names = ["find-win", "why-not", "defence-map", "play-computer"]
    names.append("stop" if state.own.live or _is_busy(state) else "start-live")
    if game.rules.is_five_in_a_row:
        names.append("level-move")
    if is_fifth_move(game):
        names.append("fifth-moves")
    return dict.fromkeys(names, True)


def _with_line(plain: Scene, line: Line) -> Scene:
    """Show a line in numbered stones. The words stay, so that nothing moves under the pointer."""
    game = plain.game
    for move in line:
        game = game if game.outcome else game.play(move)
    marks = tuple(number_marks(game, since=len(plain.game.moves)))
    shown = replace(plain, game=game, marks=marks, to_place=None)
    return replace(shown, accepts=Accepts.ALL_POINTS)


def _is_busy(state: AnalyseState) -> bool:
    return any(each and not state.is_answered(each) for each in engine.searches(state))


def _choice_marks(state: AnalyseState) -> Iterator[Mark]:
    found, by_rank = engine.choices(state), engine.shows_fifths(state)
    for rank, choice in enumerate(found.lines if found else ()):
        if (move := choice.moves[0]) is not PASS:
            tone = choice.result or ("other" if rank else "best")
            text = str(rank + 1) if by_rank else words.choice_label(choice)
            yield Mark(MarkKind.LABEL, (move,), tone, text)


def _win_search(state: AnalyseState, plain: Scene, request: FindWin) -> Scene:
    if not (search := state.result_of(request)):
        return replace(plain, remark=coaching.looking())
    plain = replace(plain, remark=words.win_search_text(plain.game, search))
    if not search.win:
        return plain
    status = words.win_found(plain.game.rules, search.win)
    return _answer(state, replace(plain, status=status, buttons={"share-puzzle": True}))


def _why_not(state: AnalyseState, plain: Scene, request: JudgeMove) -> Scene:
    judged = Attempt(request.game, tried=request.point).scene(state)
    if judged.busy:
        return replace(plain, remark=judged.status)
    answer = _answer(state, replace(plain, status=judged.status, remark=judged.remark, buttons={}))
    legal = overlays.with_false_three(answer, request.game, request.point)
    return replace(legal, remark=f"{legal.remark} {judged.remark}") if legal else answer


def _level_move(state: AnalyseState, plain: Scene, request: FindLevelMove) -> Scene:
    if not (found := state.result_of(request)):
        return replace(plain, remark=coaching.looking())
    points = () if (move := found.moves[0]) is PASS else (move,)
    marks = [Mark(MarkKind.LABEL, (point,), "best", words.choice_label(found)) for point in points]
    others = (mark for mark in plain.marks if mark.kind is not MarkKind.LABEL)
    return replace(plain, remark=words.level_move(plain.game, found), marks=(*others, *marks))


def _defence_map(state: AnalyseState, plain: Scene, request: FindDefences, held: Asking) -> Scene:
    if not (found := state.result_of(request)):
        return replace(plain, remark=coaching.looking())
    numbers = number_marks(plain.game) if state.settings.numbers else ()
    return replace(
        plain,
        remark=words.defences_text(
            plain.game, found, is_finished=state.is_answered(request), is_stopped=held.stopped
        ),
        marks=(*numbers, *_defence_marks(found)),
        buttons={**({"stop": True} if plain.busy else {}), "close-answer": True},
    )


def _defence_marks(found: Defences) -> Iterator[Mark]:
    for point, verdict in found.proven.items():
        result = verdict.result or ProvenResult.DRAW
        is_dot = result is ProvenResult.LOSS and not found.exact
        kind = MarkKind.LOST if is_dot else MarkKind.LABEL
        yield Mark(kind, (point,), result, coaching.result_label(result))
    has_win = any(verdict.result is ProvenResult.WIN for verdict in found.proven.values())
    for rank, (point, chance) in enumerate(islice(found.chances.items(), _MOST_CHANCES_SHOWN)):
        yield Mark(
            MarkKind.LABEL,
            (point,),
            "other" if rank or has_win else "best",
            coaching.percent(chance),
        )


def _answer(state: AnalyseState, scene: Scene) -> Scene:
    """Show the answer's line. Choosing any point then closes it."""
    buttons = {**scene.buttons, "close-answer": True}
    buttons |= {"write-win": True} if engine.proven_win(state) else {}
    scene = replace(scene, accepts=Accepts.ALL_POINTS, buttons=buttons, busy=False)
    return overlays.with_demo(scene, engine.demo(state))
