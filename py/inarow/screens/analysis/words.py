"""The sentences of Analyse about studies, notes, drills and the editor."""

from inarow.game import Colour, Point, Rules
from inarow.game.annotations import AnnotationShape
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def shape_name(shape: AnnotationShape) -> str:
    return {
        AnnotationShape.LABEL: _("Label"),
        AnnotationShape.CROSS: _("Cross"),
        AnnotationShape.CIRCLE: _("Circle"),
        AnnotationShape.SQUARE: _("Square"),
        AnnotationShape.TRIANGLE: _("Triangle"),
    }[shape]


def stored_move() -> str:
    return _("stored move")


def transposed() -> str:
    return _("The study has this position in another order or orientation.")


def comment() -> str:
    return _("Comment")


def marking_help() -> str:
    return _("Choose a point to mark it, and again to clear it.")


def copy_of(title: str) -> str:
    return _("{title} (copy)").format(title=title)


def drill_prompt(rules: Rules, colour: Colour) -> str:
    return _("Play the study’s move for {colour}").format(colour=colour_name(rules, colour))


def end_of_line() -> str:
    return _("That is the end of the line")


def stored_as_weak(point: Point) -> str:
    return _("The study rates {point} well below its best move. Try again.").format(point=point)


def not_stored(point: Point) -> str:
    return _("{point} is not in the study. Try again.").format(point=point)


def drill_score(right: int, asked: int) -> str:
    return _("Right at the first try: {right} of {asked}.").format(right=right, asked=asked)


def missed_comes_back() -> str:
    return _("What you missed comes back tomorrow, in Learn.")


def missed_before() -> str:
    return _("You missed this position in a drill.")


def recalled() -> str:
    return _("That is the study’s move")


def editing() -> str:
    return _("Set up a position")


def editing_help(*, even: bool) -> str:
    if even:
        return _("Choose a point to place a stone, and again to take it away.")
    return _("No game of turns gives these numbers of stones, but you can still use it.")


def studies(count: int) -> str:
    return _("Your studies ({count:,})").format(count=count)
