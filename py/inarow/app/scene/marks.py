"""Drawings on the board, as data. Kinds differ in shape, so that colour is never needed."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from inarow.game import PASS, Colour, Foul, Game, Point
from inarow.game.threats import Threat, ThreatKind


class MarkKind(StrEnum):
    # Through a line of points.
    WIN = "win"
    FOUR = "four"
    THREE = "three"
    TWO = "two"
    # Around one.
    FOUL = "foul"
    FALSE_THREE = "false-three"
    AREA = "area"
    # On a point.
    FOUR_ANSWER = "four-answer"
    THREE_ANSWER = "three-answer"
    FORK = "fork"
    TARGET = "target"
    MISTAKE = "mistake"
    REPLY = "reply"
    NAMED = "named"
    LOST = "lost"
    # What a study has stored. Only a note's text is drawn, and the others' is for those who listen.
    NEXT = "next"
    VARIATION = "variation"
    LABELLED_MOVE = "labelled-move"
    CROSS = "cross"
    CIRCLE = "circle"
    SQUARE = "square"
    TRIANGLE = "triangle"
    NOTE = "note"
    # Text on a point.
    NUMBER = "number"
    LABEL = "label"


class Mark(NamedTuple):
    kind: MarkKind
    points: tuple[Point, ...]
    tone: str = ""
    """The colour that it belongs to, or how good its move is, or both with a space between."""
    text: str = ""


def outcome_marks(game: Game) -> list[Mark]:
    if not game.outcome:
        return []
    if game.outcome.foul:
        return foul_marks(game.outcome.foul)
    return [Mark(MarkKind.WIN, line) for line in game.outcome.lines]


def foul_marks(foul: Foul) -> list[Mark]:
    return [Mark(MarkKind.FOUL, shape) for shape in foul.shapes]


def line_marks(threat: Threat, *, good: bool = False) -> Iterator[Mark]:
    """Mark a threat's lines. A `good` threat is the reader's own, and any other is a danger."""
    threes = {
        ThreatKind.OPEN_THREE: [0],
        ThreatKind.DOUBLE_THREE: [0, 1],
        ThreatKind.FOUR_THREE: [1],
    }
    for index, line in enumerate(threat.lines):
        is_three = index in threes.get(threat.kind, [])
        yield Mark(MarkKind.THREE if is_three else MarkKind.FOUR, line, _tone(threat, good))


def threat_marks(threat: Threat, *, good: bool = False) -> Iterator[Mark]:
    """Mark a threat's lines, and the point where it can be made or those that answer it."""
    yield from line_marks(threat, good=good)
    if threat.at:
        kind = MarkKind.FORK if threat.is_fork else MarkKind.FOUR_ANSWER
    else:
        kind = MarkKind.FOUR_ANSWER if threat.has_four else MarkKind.THREE_ANSWER
    for point in [threat.at] if threat.at else threat.answers:
        yield Mark(kind, (point,), _tone(threat, good))


def _tone(threat: Threat, good: bool) -> str:
    return f"{threat.colour} good" if good else threat.colour


def number_marks(game: Game, since: int = 0) -> Iterator[Mark]:
    """Number the moves that come after the first `since`, starting from 1."""
    for index, move in enumerate(game.moves[since:], since):
        if move is not PASS:
            colour: Colour = game.colour_of(index)
            yield Mark(MarkKind.NUMBER, (move,), colour, str(index - since + 1))
