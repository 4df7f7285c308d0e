"""Marks, the review's chart, thumbnails and QR codes as SVG. On the board, the unit is the cell."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Final

from inarow.app.scene.marks import Mark, MarkKind
from inarow.game import Colour, Point, Rules
from inarow.messages.review import Grade
from inarow.records.markup import escape
from inarow.web.board_markup import look

_OUTLINE: Final = 0.52
_SYMBOLS: Final = {
    MarkKind.FOUR_ANSWER: '<path d="M-.2-.2H.2V.2H-.2Z"/>',
    MarkKind.THREE_ANSWER: '<path d="M0-.25 .24.17H-.24Z"/>',
    MarkKind.FORK: '<path d="M0-.4.11-.11.4 0 .11.11 0 .4-.11.11-.4 0-.11-.11Z"/>',
    MarkKind.TARGET: '<path d="M-.24.02-.07.2.25-.19"/>' * 2,  # The first is the second's edge.
    MarkKind.REPLY: '<circle r=".33"/><path d="M0-.17V.03M0 .17v0"/>',
    MarkKind.NAMED: '<rect x="-.5" y="-.5" width="1" height="1" rx=".5"/>',
    MarkKind.MISTAKE: '<rect x="-.47" y="-.47" width=".94" height=".94" rx=".18"/>',
    MarkKind.LABEL: '<circle r=".47"/>',
}
_STORED: Final = {
    MarkKind.NEXT: '<circle r=".2"/>',
    MarkKind.VARIATION: '<circle r=".13"/>',
    MarkKind.LABELLED_MOVE: '<circle r=".4"/>',
    MarkKind.CROSS: '<path d="M-.24-.24.24.24M.24-.24-.24.24"/>',
    MarkKind.CIRCLE: '<circle r=".3"/>',
    MarkKind.SQUARE: '<path d="M-.26-.26H.26V.26H-.26Z"/>',
    MarkKind.TRIANGLE: '<path d="M0-.33 .3.2H-.3Z"/>',
}


def drawing(rules: Rules, marks: Iterable[Mark]) -> str:
    return "".join(
        f'<g class="{mark.kind}" data-tone="{mark.tone}">{_shape(rules, mark)}</g>'
        for mark in marks
    )


def symbol(kind: MarkKind) -> str:
    """Draw the mark of one point by itself, for a key."""
    group = f'<g class="{kind}">{_SYMBOLS[kind]}</g>'
    return f'<svg class="drawing" viewBox="-.55 -.55 1.1 1.1">{group}</svg>'


def cross_hairs(rules: Rules, point: Point) -> str:
    """Return the path of the row and the column that lead to a point."""
    x, y = _centre(rules, point)
    across, down = f"M0 {y}H{x - 0.5}m1 0H{rules.width}", f"M{x} 0V{y - 0.5}m0 1V{rules.height}"
    return across + down


def chart(chances: Sequence[float | None], grades: Sequence[Grade | None], current: int) -> str:
    """Draw Black's share of the height, position by position, in a box of 100 by 100.

    A move is the slope between two positions. It has its grade's colour, and a fault has a mark.
    """
    step = 100 / max(1, len(chances) - 1)
    known = {i: (i * step, 100 - 100 * c) for i, c in enumerate(chances) if c is not None}
    parts, marks = [], []
    if known:
        left, right = min(known) * step, max(known) * step
        curve = "L".join(f"{x:.2f} {y:.1f}" for x, y in known.values())
        parts.append(f'<path class="white" d="M{left:.2f} 0L{curve}L{right:.2f} 0Z"/>')
        parts.append(f'<path class="black" d="M{left:.2f} 100L{curve}L{right:.2f} 100Z"/>')
    parts.append('<path class="even" d="M0 50H100"/>')
    parts.append(f'<path class="current" d="M{current * step:.2f} 0V100"/>')
    for index, grade in enumerate(grades):
        if not (grade and index in known and index + 1 in known):
            continue
        (x, y), (end_x, end_y) = known[index], known[index + 1]
        slope = f"M{x:.2f} {y:.1f}L{end_x:.2f} {end_y:.1f}"
        parts.append(f'<path class="slope" data-grade="{grade}" d="{slope}"/>')
        if grade.is_fault:
            middle = f"M{(x + end_x) / 2:.2f} {(y + end_y) / 2:.1f}h0"
            marks.append(f'<path class="rim {grade}" d="{middle}"/>')
            marks.append(f'<path class="mark" data-grade="{grade}" d="{middle}"/>')
    return "".join(parts + marks)


def thumbnail(rules: Rules, black: Sequence[Point], white: Sequence[Point]) -> str:
    """Draw the part of the board that has been played on, with a small mark for each stone."""
    centres = [[_centre(rules, point) for point in stones] for stones in (black, white)]
    xs, ys = zip(*centres[0], *centres[1], strict=True) if black or white else ([0.5], [0.5])
    side = max(max(xs) - min(xs), max(ys) - min(ys), 6) + 2
    box = f"{(min(xs) + max(xs) - side) / 2} {(min(ys) + max(ys) - side) / 2} {side} {side}"
    shapes = ("h0", "h0")
    if not rules.uses_stones:
        box = f"-.2 -.2 {rules.width + 0.4} {rules.height + 0.4}"
        shapes = ("m-.25-.25l.5.5m0-.5l-.5.5", "m0-.28a.28.28 0 1 0 .001 0")
    paths = (
        '<path class="{}" d="{}"/>'.format(colour, "".join(f"M{x} {y}{shape}" for x, y in places))
        for colour, shape, places in zip(Colour, shapes, centres, strict=True)
    )
    frame = f'class="thumbnail {look(rules)}" viewBox="{box}" aria-hidden="true"'
    return f"<svg {frame}>{''.join(paths)}</svg>"


def qr_code(rows: Sequence[bytes]) -> str:
    """Draw a QR code, with the quiet border that scanners need."""
    runs = (
        f"M{run.start()} {y + 0.5}h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    side = len(rows) + 8
    return f'<svg viewBox="-4 -4 {side} {side}"><path d="{"".join(runs)}"/></svg>' if rows else ""


def _shape(rules: Rules, mark: Mark) -> str:
    (x, y), (end_x, end_y) = _centre(rules, mark.points[0]), _centre(rules, mark.points[-1])
    match mark.kind:
        case MarkKind.WIN:
            return f'<path pathLength="1" d="M{x} {y}L{end_x} {end_y}"/>'
        case MarkKind.FOUR | MarkKind.THREE | MarkKind.TWO:
            return f'<path d="M{x} {y}L{end_x} {end_y}"/>'
        case MarkKind.FOUL | MarkKind.FALSE_THREE:
            return _outline(x, y, end_x - x, end_y - y)
        case MarkKind.LOST:
            return f'<circle cx="{x}" cy="{y}" r=".15"/>'
        case kind if kind in _STORED:
            return f'<g transform="translate({x} {y})">{_STORED[kind]}</g>'
        case MarkKind.NOTE:
            scale = 0.02 * min(1, 2 / max(1, len(mark.text))) ** 0.7
            text = f'<text transform="scale({scale:.4f})">{escape(mark.text)}</text>'
            return f'<g transform="translate({x} {y})">{text}</g>'
        case MarkKind.AREA:
            corner = f'x="{min(x, end_x) - 0.5}" y="{min(y, end_y) - 0.5}"'
            size = f'width="{abs(end_x - x) + 1}" height="{abs(end_y - y) + 1}"'
            return f'<rect {corner} {size} rx=".2"/>'
    # Set large and scaled down, because browsers will not lay out type of under a pixel.
    text = f'<text transform="scale(.02)">{escape(mark.text)}</text>' if mark.text else ""
    return f'<g transform="translate({x} {y})">{_SYMBOLS.get(mark.kind, "")}{text}</g>'


def _outline(x: float, y: float, across: float, down: float) -> str:
    """Draw a box with round ends, from one stone to another."""
    length, angle = math.hypot(across, down), math.degrees(math.atan2(down, across))
    return (
        f'<rect transform="translate({x} {y})rotate({angle:.0f})" rx="{_OUTLINE}" x="{-_OUTLINE}" '
        f'y="{-_OUTLINE}" width="{length + 2 * _OUTLINE:.2f}" height="{2 * _OUTLINE}"/>'
    )


def _centre(rules: Rules, point: Point) -> tuple[float, float]:
    return point.column + 0.5, rules.height - point.row - 0.5
