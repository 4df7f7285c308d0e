"""Drawings on the board, as data. Kinds differ in shape, so that colour is never needed."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from inarow.game import PASS, Colour, Foul, Game, Point
from inarow.messages.findings import Threat, ThreatKind


class MarkKind(StrEnum):
    # Through a line of points.
    WIN = "win"
    FOUR = "four"
    THREE = "three"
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
    LOST = "lost"
    # Text on a point.
    NUMBER = "number"
    LABEL = "label"


class Mark(NamedTuple):
    kind: MarkKind
    points: tuple[Point, ...]
    tone: str = ""
    """The colour that it belongs to, or how good its move is."""
    text: str = ""


def outcome_marks(game: Game) -> list[Mark]:
    if not game.outcome:
        return []
    if game.outcome.foul:
        return foul_marks(game.outcome.foul)
    return [Mark(MarkKind.WIN, line) for line in game.outcome.lines]


def foul_marks(foul: Foul) -> list[Mark]:
    return [Mark(MarkKind.FOUL, shape) for shape in foul.shapes]


def threat_marks(threat: Threat) -> Iterator[Mark]:
    """Mark a threat's lines, and the point where it can be made or those that answer it."""
    threes = {
        ThreatKind.OPEN_THREE: [0],
        ThreatKind.DOUBLE_THREE: [0, 1],
        ThreatKind.FOUR_THREE: [1],
    }
    for index, line in enumerate(threat.lines):
        is_three = index in threes.get(threat.kind, [])
        yield Mark(MarkKind.THREE if is_three else MarkKind.FOUR, line, threat.colour)
    if threat.at:
        yield Mark(
            MarkKind.FORK if threat.is_fork else MarkKind.FOUR_ANSWER, (threat.at,), threat.colour
        )
        return
    three = threat.kind is ThreatKind.OPEN_THREE
    for point in threat.answers:
        yield Mark(
            MarkKind.THREE_ANSWER if three else MarkKind.FOUR_ANSWER, (point,), threat.colour
        )


def number_marks(game: Game, since: int = 0) -> Iterator[Mark]:
    """Number the moves that come after the first `since`, starting from 1."""
    for index, move in enumerate(game.moves[since:], since):
        if move is not PASS:
            colour: Colour = game.colour_of(index)
            yield Mark(MarkKind.NUMBER, (move,), colour, str(index - since + 1))
