"""Labels and marks, which a record or a study puts on the points of a position."""

from enum import StrEnum, auto
from typing import NamedTuple

from inarow.game.points import Point


class AnnotationShape(StrEnum):
    LABEL = auto()
    CROSS = auto()
    """This is also RenLib's only mark."""
    CIRCLE = auto()
    SQUARE = auto()
    TRIANGLE = auto()


class Annotation(NamedTuple):
    """The label or mark of a move belongs to the position in which that move can be played."""

    point: Point
    shape: AnnotationShape
    text: str = ""
    """Only a label has a text."""
