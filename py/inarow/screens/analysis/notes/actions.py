"""Writing on a position: its comments, its labels and its marks."""

from string import ascii_uppercase
from typing import Final

from inarow.app.editing import open_studies
from inarow.game import Game, Point
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.records.names import one_line
from inarow.screens.analysis.state import AnalyseState, Marking, study, tool, with_tool

MAX_LABEL: Final = 6


def write_comment(
    state: AnalyseState, game: Game, old: str, text: str, typing: object = None
) -> AnalyseState:
    """Comment on the position that was on the board when the writing began."""
    before = study(state)
    if before.game.rewind(0) != game.rewind(0):
        game = before.game  # Another tab has turned the board.
    after = before.at(game.moves).with_comment(text, old)
    return open_studies.edit(state, before, after, typing)


def begin_marking(state: AnalyseState) -> AnalyseState:
    return with_tool(state, Marking())


def choose_mark(state: AnalyseState, shape: AnnotationShape, text: str) -> AnalyseState:
    marking = Marking(shape, one_line(text)[:MAX_LABEL])
    return with_tool(state, marking) if isinstance(tool(state), Marking) else state


def mark(state: AnalyseState, marking: Marking, point: Point) -> AnalyseState:
    """Put the label or mark on a point, or take it off. A point can have one of each."""
    before, is_label = study(state), marking.shape is AnnotationShape.LABEL
    here = [each for each in before.annotations if each.point == point]
    kept = [each for each in here if (each.shape is AnnotationShape.LABEL) != is_label]
    text = marking.text if is_label else ""
    if not any(each.shape is marking.shape and text in ("", each.text) for each in here):
        used = {each.text for each in before.annotations}
        letter = next((each for each in ascii_uppercase if each not in used), "?")
        kept.append(Annotation(point, marking.shape, (text or letter) if is_label else ""))
    return open_studies.edit(state, before, before.with_annotations(point, kept))
