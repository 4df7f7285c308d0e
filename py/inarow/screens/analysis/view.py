"""What Analyse shows: the study's position, and what the open panel adds to it."""

from collections.abc import Iterator
from dataclasses import replace

from inarow.app.documents.study import Study, StudyEntry
from inarow.app.editing import open_studies
from inarow.app.frame import notices
from inarow.app.scene import overlays
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Accepts, Scene
from inarow.game import PASS, Colour, Game, Point
from inarow.game.annotations import AnnotationShape
from inarow.screens.analysis import actions, editor, words
from inarow.screens.analysis.coach import view as coach
from inarow.screens.analysis.engine import view as engine
from inarow.screens.analysis.explorer import view as explorer
from inarow.screens.analysis.notes import drill
from inarow.screens.analysis.state import (
    AnalyseState,
    Drill,
    Marking,
    PanelKind,
    PositionDraft,
    panel,
    study,
    tool,
)
from inarow.words import coaching, problems, records
from inarow.words.rules import game_name


def scene(state: AnalyseState) -> Scene:
    held, tabs = tool(state), [f"open-{kind}" for kind in PanelKind]
    if isinstance(held, PositionDraft):
        shown, around = _editor(state, held), dict.fromkeys((*tabs, "open-tools"), False)
    else:
        shown, around = _panel_scene(state), dict.fromkeys(tabs, True) | _menu(state)
    return replace(shown, buttons={**around, **shown.buttons})


def describe(entry: StudyEntry) -> tuple[str, str]:
    """Return a study's title in the list, and the line below it."""
    names, game = entry.title or " – ".join(filter(None, entry.names)), game_name(entry.rules)
    size = records.moves(entry.size)
    return (names, f"{game} · {size}") if names else (game, size)


def stones(entry: StudyEntry) -> tuple[list[Point], list[Point]]:
    """Return Black's stones and White's at the end of the main line, for a picture."""
    first = int(entry.start.turn is Colour.WHITE)
    black = (move for move in entry.line[first::2] if move is not PASS)
    white = (move for move in entry.line[1 - first :: 2] if move is not PASS)
    return [*entry.start.black, *black], [*entry.start.white, *white]


def _panel_scene(state: AnalyseState) -> Scene:
    if isinstance(held := tool(state), Drill):
        return drill.scene(state, held)
    game = study(state).game
    has_next = len(actions.line(state)) > len(game.moves)
    bare = Scene(
        game,
        coaching.to_move(game),
        marks=tuple(number_marks(game)) if state.settings.numbers else (),
        buttons=overlays.stepping(back=bool(game.moves), forward=has_next),
    )
    match panel(state):
        case PanelKind.COACH:
            return coach.scene(state, bare)
        case PanelKind.ENGINE:
            return engine.scene(state, _with_notes(state, _playable(state, bare)))
        case PanelKind.NOTES:
            return _notes(state, _with_notes(state, _playable(state, bare)))
        case PanelKind.EXPLORER:
            return explorer.scene(state, _playable(state, bare))


def _playable(state: AnalyseState, bare: Scene) -> Scene:
    game = bare.game
    may_foul = state.settings.fouls_lose and not game.outcome
    buttons = {**bare.buttons, **_undoing(state), "cut": bool(game.moves)}
    return replace(
        bare,
        to_place=None if game.outcome else game.turn,
        accepts=Accepts.FREE_POINTS if may_foul else Accepts.MOVES,
        buttons=buttons | ({"pass": True} if game.may_pass else {}),
    )


def _with_notes(state: AnalyseState, plain: Scene) -> Scene:
    plain = replace(plain, marks=(*plain.marks, *_stored_marks(study(state))))
    plain = overlays.with_survey(overlays.with_explanation(plain), state)
    transposed = words.transposed() if study(state).is_transposed else ""
    return replace(plain, remark="\n".join(filter(None, (plain.remark, transposed))))


def _notes(state: AnalyseState, plain: Scene) -> Scene:
    if isinstance(tool(state), Marking):
        buttons = {"finish-marking": True, **_undoing(state)}
        marking = replace(plain, to_place=None, accepts=Accepts.ALL_POINTS, editable=True)
        return replace(marking, remark=words.marking_help(), buttons=buttons)
    shown = study(state)
    variations, rank = shown.fork()
    usable = {
        "drill": bool(shown.tree),
        "mark-points": True,
        "move-up": rank > 0,
        "move-down": rank < len(variations) - 1,
    }
    buttons = {**plain.buttons, **{name: True for name in usable if usable[name]}}
    return replace(plain, buttons=buttons, panel_names_points=bool(shown.comments))


def _menu(state: AnalyseState) -> dict[str, bool]:
    shown = study(state)
    always = "open-tools", "share-study", "edit", "numbers", "new-study", "duplicate"
    return {
        **dict.fromkeys(always, True),
        **dict.fromkeys(("rotate", "mirror"), bool(shown.game.stones or shown.tree)),
        "delete-study": shown.kept,
    }


def _undoing(state: AnalyseState) -> dict[str, bool]:
    """The keys press the first of each pair."""
    undo, redo, *_ = open_studies.revisions(state, study(state))
    return {
        **dict.fromkeys(("undo", "undo-edit"), bool(undo or notices.undo_on_offer(state))),
        **(dict.fromkeys(("redo", "redo-edit"), True) if redo else {}),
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
