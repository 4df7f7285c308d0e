"""What Analyse shows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final

from inarow.app.documents.study import StudyEntry
from inarow.app.scene import overlays
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Scene
from inarow.app.screens.analyse import editor
from inarow.app.screens.analyse import state as analyse
from inarow.app.screens.analyse.state import AnalyseState, Asking, Draft, PickingPoint, study
from inarow.game import PASS, Game
from inarow.messages.findings import Choices, Defences, Result
from inarow.messages.questions import FindDefences, FindWin, JudgeMove
from inarow.words import coaching as words
from inarow.words import problems
from inarow.words import records as record_words
from inarow.words.rules import game_name

_MOST_CHANCES_SHOWN: Final = 30  # More labels than this would hide the stones.


def scene(state: AnalyseState) -> Scene:
    if isinstance(held := analyse.tool(state), Draft):
        return _editor(state, held)
    game = study(state).game
    plain = Scene(
        game,
        words.to_move(game),
        study(state).comment,
        to_place=None if game.outcome else game.turn,
        plays_anywhere=held is None,
        marks=(*(number_marks(game) if state.settings.numbers else ()), *_choice_marks(state)),
        buttons=_buttons(state),
        busy=_is_busy(state),
    )
    plain = overlays.with_survey(overlays.with_explanation(plain), state)
    match held:
        case PickingPoint():
            return replace(plain, remark=words.pick_a_point())
        case Asking(FindWin() as question):
            return _win_search(state, plain, question)
        case Asking(JudgeMove() as question):
            return _why_not(state, plain, question)
        case Asking(FindDefences() as question):
            return _defence_map(state, plain, question)
    return plain


def choices(state: AnalyseState) -> Choices | None:
    return state.answer_to(analyse.choices_question(state))


def describe(entry: StudyEntry) -> tuple[str, str]:
    """Return a study's title in the list, and the line below it."""
    names, game = " – ".join(filter(None, entry.names)), game_name(entry.rules)
    size = record_words.moves(entry.size)
    return (names, f"{game} · {size}") if names else (game, size)


def _is_busy(state: AnalyseState) -> bool:
    return any(each and not state.is_answered(each) for each in analyse.searches(state))


def _buttons(state: AnalyseState) -> dict[str, bool]:
    game = study(state).game
    open_game = not game.outcome
    return {
        **overlays.stepping(back=bool(game.moves), forward=study(state).line != game.moves),
        **({"stop": True} if state.own.live or _is_busy(state) else {"start-live": open_game}),
        **({"pass": True} if game.may_pass else {}),
        **dict.fromkeys(("find-win", "why-not", "defence-map", "play-computer"), open_game),
        **dict.fromkeys(("numbers", "edit", "share-position", "new-study"), True),
        **dict.fromkeys(("rotate", "mirror"), bool(game.stones or study(state).tree)),
        **({"make-puzzle": True} if game.start.stones() and open_game else {}),
        "cut": bool(game.moves),
    }


def _choice_marks(state: AnalyseState) -> Iterator[Mark]:
    found = choices(state)
    for rank, choice in enumerate(found.lines if found else ()):
        if (move := choice.moves[0]) is not PASS:
            tone = choice.result or ("other" if rank else "best")
            yield Mark(MarkKind.LABEL, (move,), tone, words.choice_label(choice))


def _win_search(state: AnalyseState, plain: Scene, question: FindWin) -> Scene:
    if not (search := state.answer_to(question)):
        return replace(plain, remark=words.looking())
    plain = replace(plain, remark=words.win_search_text(plain.game, search))
    if not search.win:
        return plain
    status = words.win_found(plain.game.rules, search.win)
    return _answer(state, replace(plain, status=status, buttons={"share-puzzle": True}))


def _why_not(state: AnalyseState, plain: Scene, question: JudgeMove) -> Scene:
    game, point = question.game, question.point
    if not (verdict := state.answer_to(question)):
        return replace(plain, remark=words.looking())
    status, remark = words.verdict_headline(point, verdict), words.verdict_text(game, verdict)
    answer = _answer(state, replace(plain, status=status, remark=remark, buttons={}))
    legal = overlays.with_false_three(answer, game, point)
    return replace(legal, remark=f"{legal.remark} {remark}") if legal else answer


def _defence_map(state: AnalyseState, plain: Scene, question: FindDefences) -> Scene:
    if not (found := state.answer_to(question)):
        return replace(plain, remark=words.looking())
    numbers = number_marks(plain.game) if state.settings.numbers else ()
    return replace(
        plain,
        remark=words.defences_text(plain.game, found),
        marks=(*numbers, *_defence_marks(found)),
        buttons={**({"stop": True} if plain.busy else {}), "close-answer": True},
    )


def _defence_marks(found: Defences) -> Iterator[Mark]:
    for point, verdict in found.proven.items():
        result = verdict.result or Result.DRAW
        is_dot = result is Result.LOSS and not found.exact
        kind = MarkKind.LOST if is_dot else MarkKind.LABEL
        yield Mark(kind, (point,), result, words.result_label(result))
    has_win = any(verdict.result is Result.WIN for verdict in found.proven.values())
    for rank, (point, chance) in enumerate(islice(found.chances.items(), _MOST_CHANCES_SHOWN)):
        yield Mark(
            MarkKind.LABEL, (point,), "other" if rank or has_win else "best", words.percent(chance)
        )


def _answer(state: AnalyseState, scene: Scene) -> Scene:
    buttons = {**scene.buttons, "close-answer": True}
    return overlays.with_demo(replace(scene, buttons=buttons, busy=False), analyse.demo(state))


def _editor(state: AnalyseState, draft: Draft) -> Scene:
    objection, setup = editor.objection(state), draft.setup
    rules = study(state).game.rules
    return Scene(
        Game(rules, start=setup) if all(map(rules.on_board, setup.stones())) else Game(rules),
        words.editing(),
        problems.cause(objection) if objection else words.editing_help(even=setup.is_even),
        to_place=draft.brush,
        editable=True,
        marks=(Mark(MarkKind.MISTAKE, (objection.point,)),) if objection else (),
        buttons={"clear": True, "cancel-edit": True, "finish-edit": not objection},
    )
