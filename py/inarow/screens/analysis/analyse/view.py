"""What Analyse shows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.editing import open_studies
from inarow.app.frame import notices
from inarow.app.learning.attempts import Attempt
from inarow.app.scene import overlays
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Accepts, Scene
from inarow.game import PASS, Game, Point
from inarow.game.annotations import AnnotationShape
from inarow.messages.requests import FindDefences, FindWin, JudgeMove, is_fifth_move
from inarow.messages.results import Choices, Defences, ProvenResult
from inarow.screens.analysis.analyse import drill, editor, words
from inarow.screens.analysis.analyse import state as analyse
from inarow.screens.analysis.analyse.state import (
    AnalyseState,
    Asking,
    Drill,
    Marking,
    PickingPoint,
    PositionDraft,
    study,
)
from inarow.words import coaching, problems, records
from inarow.words.rules import game_name

_MOST_CHANCES_SHOWN: Final = 30  # More labels than this would hide the stones.


def scene(state: AnalyseState) -> Scene:
    if isinstance(held := analyse.tool(state), PositionDraft):
        return _editor(state, held)
    if isinstance(held, Drill):
        return drill.scene(state, held)
    game = study(state).game
    numbers = number_marks(game) if state.settings.numbers else ()
    may_foul = state.settings.fouls_lose and not (game.outcome or analyse.asks_about_points(state))
    plain = Scene(
        game,
        coaching.to_move(game),
        to_place=None if game.outcome else game.turn,
        accepts=Accepts.FREE_POINTS if may_foul else Accepts.MOVES,
        plays_anywhere=held is None,
        marks=(*numbers, *_stored_marks(study(state)), *_choice_marks(state)),
        buttons=_buttons(state),
        busy=_is_busy(state),
    )
    plain = overlays.with_survey(overlays.with_explanation(plain), state)
    plain = replace(plain, remark="\n".join(filter(None, (plain.remark, *_remarks(state)))))
    match held:
        case Marking():
            buttons = {"finish-marking": True, **_undoing(state)}
            marking = replace(plain, to_place=None, accepts=Accepts.ALL_POINTS, editable=True)
            return replace(marking, remark=words.marking_help(), buttons=buttons)
        case PickingPoint():
            return replace(plain, remark=words.pick_a_point())
        case Asking(FindWin() as request):
            return _win_search(state, plain, request)
        case Asking(JudgeMove() as request):
            return _why_not(state, plain, request)
        case Asking(FindDefences() as request):
            return _defence_map(state, plain, request, held)
    return plain


def choices(state: AnalyseState) -> Choices | None:
    return state.result_of(analyse.choices_request(state))


def describe(entry: StudyEntry) -> tuple[str, str]:
    """Return a study's title in the list, and the line below it."""
    names, game = entry.title or " – ".join(filter(None, entry.names)), game_name(entry.rules)
    size = records.moves(entry.size)
    return (names, f"{game} · {size}") if names else (game, size)


def _is_busy(state: AnalyseState) -> bool:
    return any(each and not state.is_answered(each) for each in analyse.searches(state))


def _remarks(state: AnalyseState) -> Iterator[str]:
    if analyse.shows_fifths(state) and choices(state):
        yield words.fifth_moves()
    if study(state).is_transposed:
        yield words.transposed()
    yield from study(state).comments


def _buttons(state: AnalyseState) -> dict[str, bool]:
    shown = study(state)
    game, (variations, rank) = shown.game, shown.fork()
    open_game = not game.outcome
    always = ("open-tools", "write-comment", "mark-points", "numbers", "edit", "share-study")
    return {
        **overlays.stepping(back=bool(game.moves), forward=bool(shown.next_moves)),
        **({"stop": True} if state.own.live or _is_busy(state) else {"start-live": open_game}),
        **({"pass": True} if game.may_pass else {}),
        **dict.fromkeys(("find-win", "why-not", "defence-map", "play-computer"), open_game),
        **dict.fromkeys((*always, "new-study", "duplicate", "explore"), True),
        **dict.fromkeys(("rotate", "mirror"), bool(game.stones or shown.tree)),
        **({"make-puzzle": True} if game.start.stones() and open_game else {}),
        **({"fifth-moves": True} if is_fifth_move(game) else {}),
        **_undoing(state),
        "cut": bool(game.moves),
        "move-up": rank > 0,
        "move-down": rank < len(variations) - 1,
        "drill": bool(shown.next_moves),
        "delete-study": shown.kept,
    }


def _undoing(state: AnalyseState) -> dict[str, bool]:
    undo, redo, *_ = open_studies.revisions(state, study(state))
    return {
        **dict.fromkeys(("undo", "undo-edit"), bool(undo or notices.undo_on_offer(state))),
        **dict.fromkeys(("redo", "redo-edit"), bool(redo)),
    }


def _stored_marks(shown: Study) -> Iterator[Mark]:
    """Mark the next moves, the main line's apart from the rest, and the labels and marks."""
    labels: dict[Point, list[str]] = {}
    for point, shape, text in shown.annotations:
        if shape is AnnotationShape.LABEL:
            labels.setdefault(point, []).append(text)
    for rank, move in enumerate(shown.next_moves):
        if move is not PASS:
            kind = MarkKind.VARIATION if rank else MarkKind.NEXT
            kind = MarkKind.LABELLED_MOVE if move in labels else kind
            yield Mark(kind, (move,), shown.game.turn, words.stored_move())
    for point, shape, _ in shown.annotations:
        if shape is not AnnotationShape.LABEL:
            yield Mark(MarkKind(shape), (point,), text=words.shape_name(shape))
    for point, texts in labels.items():
        yield Mark(MarkKind.NOTE, (point,), text=" ".join(texts))


def _choice_marks(state: AnalyseState) -> Iterator[Mark]:
    found, by_rank = choices(state), analyse.shows_fifths(state)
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
    buttons |= {"write-win": True} if analyse.proven_win(state) else {}
    scene = replace(scene, accepts=Accepts.ALL_POINTS, buttons=buttons, busy=False)
    return overlays.with_demo(scene, analyse.demo(state))


def _editor(state: AnalyseState, draft: PositionDraft) -> Scene:
    objection, setup = editor.objection(state), draft.setup
    rules = study(state).game.rules
    return Scene(
        Game(rules, start=setup) if all(map(rules.on_board, setup.stones())) else Game(rules),
        words.editing(),
        problems.cause(objection) if objection else words.editing_help(even=setup.is_even),
        to_place=draft.brush,
        accepts=Accepts.ALL_POINTS,
        editable=True,
        marks=(Mark(MarkKind.MISTAKE, (objection.point,)),) if objection else (),
        buttons={"clear": True, "cancel-edit": True, "finish-edit": not objection},
    )
