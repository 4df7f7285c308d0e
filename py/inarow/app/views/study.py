"""The Analyse screen, and its editor."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from inarow.app.actions import editor, study
from inarow.app.model.state import State
from inarow.app.model.study import Study
from inarow.app.views import overlays
from inarow.app.views.marks import Mark, MarkKind, number_marks
from inarow.app.views.scene import Scene
from inarow.game import PASS, Game, Setup
from inarow.game.tree import ROOT, Line, Tree
from inarow.messages.findings import Choices
from inarow.messages.questions import FindWin, JudgeMove
from inarow.words import coaching as words
from inarow.words import problems

_LISTED_WHOLE = 300


class Entry(NamedTuple):
    """One move in the move list."""

    moves: Line
    """From the start up to and including it."""
    depth: int
    """0 on the main line, 1 in a variation from it, and so on."""
    opens: bool
    """Whether a variation begins with it."""


def scene(state: State) -> Scene:
    if state.tools.draft:
        return _editor(state, state.tools.draft)
    game = study.current(state).game
    plain = Scene(
        game,
        words.to_move(game),
        study.current(state).comment,
        to_place=None if game.outcome else game.turn,
        marks=(*(number_marks(game) if state.settings.numbers else ()), *_choice_marks(state)),
        buttons=_buttons(state),
        busy=_is_busy(state),
    )
    plain = overlays.with_survey(overlays.with_explanation(plain), state)
    if state.tools.asking_why:
        return replace(plain, remark=words.pick_a_point())
    match question := state.tools.question:
        case FindWin():
            return _win_search(state, plain, question)
        case JudgeMove():
            return _why_not(state, plain, question)
    return plain


def choices(state: State) -> Choices | None:
    return state.answer_to(study.choices(state))


def move_list(shown: Study) -> Iterator[Entry]:
    """Of a large tree: the line on the board, and the other moves that could come next."""
    if len(shown.tree) <= _LISTED_WHOLE:
        yield from _as_in_a_book(shown.tree, ROOT, (), 0)
        return
    tree, played, line = shown.tree, shown.game.moves, shown.line
    for length in range(1, len(line) + 1):
        yield Entry(line[:length], 0, opens=False)
        if length == len(played) + 1:
            for other in list(tree.children(tree.find(played)))[1:]:
                yield Entry((*played, tree.move(other)), 1, opens=False)


def _as_in_a_book(tree: Tree, node: int, moves: Line, depth: int) -> Iterator[Entry]:
    """A move, the variations that could replace it, and then the rest."""
    while children := list(tree.children(node)):
        node, *others = children
        yield Entry((*moves, tree.move(node)), depth, opens=False)
        for other in others:
            yield Entry((*moves, tree.move(other)), depth + 1, opens=True)
            yield from _as_in_a_book(tree, other, (*moves, tree.move(other)), depth + 1)
        moves = (*moves, tree.move(node))


def _is_busy(state: State) -> bool:
    return any(question and not state.is_answered(question) for question in study.questions(state))


def _buttons(state: State) -> dict[str, bool]:
    tree = study.current(state)
    game, open_game = tree.game, not tree.game.outcome
    return {
        **overlays.stepping(back=bool(game.moves), forward=tree.line != game.moves),
        **({"stop": True} if state.tools.live or _is_busy(state) else {"start-live": open_game}),
        **({"pass": True} if game.may_pass else {}),
        **dict.fromkeys(("find-win", "why-not", "play-computer"), open_game),
        **dict.fromkeys(("numbers", "rotate", "mirror", "edit", "share-position"), True),
        **({"make-puzzle": True} if game.start.stones() and open_game else {}),
        "cut": bool(game.moves),
    }


def _choice_marks(state: State) -> Iterator[Mark]:
    found = choices(state)
    for rank, choice in enumerate(found.lines if found else ()):
        if (move := choice.moves[0]) is not PASS:
            tone = choice.result or ("other" if rank else "best")
            yield Mark(MarkKind.LABEL, (move,), tone, words.choice_label(choice))


def _win_search(state: State, plain: Scene, question: FindWin) -> Scene:
    if not (search := state.answer_to(question)):
        return replace(plain, remark=words.looking())
    plain = replace(plain, remark=words.win_search_text(plain.game, search))
    if not search.win:
        return plain
    status = words.win_found(plain.game.rules, search.win)
    return _answer(state, replace(plain, status=status, buttons={"share-puzzle": True}))


def _why_not(state: State, plain: Scene, question: JudgeMove) -> Scene:
    game, point = question.game, question.point
    if not (verdict := state.answer_to(question)):
        return replace(plain, remark=words.looking())
    status, remark = words.verdict_headline(point, verdict), words.verdict_text(game, verdict)
    answer = _answer(state, replace(plain, status=status, remark=remark, buttons={}))
    legal = overlays.with_false_three(answer, game, point)
    return replace(legal, remark=f"{legal.remark} {remark}") if legal else answer


def _answer(state: State, scene: Scene) -> Scene:
    buttons = {**scene.buttons, "close-answer": True}
    return overlays.with_demo(replace(scene, buttons=buttons, busy=False), state.demo)


def _editor(state: State, draft: Setup) -> Scene:
    objection = editor.objection(state)
    return Scene(
        Game(study.current(state).game.rules, start=draft),
        words.editing(),
        problems.cause(objection) if objection else words.editing_help(even=draft.is_even),
        to_place=state.tools.brush,
        editable=True,
        marks=(Mark(MarkKind.MISTAKE, (objection.point,)),) if objection else (),
        buttons={"clear": True, "cancel-edit": True, "finish-edit": not objection},
    )
