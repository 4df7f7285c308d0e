"""Draws a numbered diagram as an SVG file in black and white, to print or to paste."""

from collections.abc import Iterator, Sequence
from typing import Final

from inarow.game import Colour, Game, Point, Rules
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.records.markup import escape
from inarow.records.names import one_line

CELL: Final = 40
_OUTLINES: Final = {
    AnnotationShape.CROSS: "m-8 -8l16 16m0-16-16 16",
    AnnotationShape.CIRCLE: "m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0",
    AnnotationShape.SQUARE: "m-9 -9h18v18h-18z",
    AnnotationShape.TRIANGLE: "m0 -12l10.5 18h-21z",
}
"""Each is a path from the centre of its point."""


def diagram(game: Game, caption: str = "", annotations: Sequence[Annotation] = ()) -> str:
    """Return the SVG. A label or a mark on a numbered stone goes in its corner."""
    rules = game.rules
    width, height = (rules.width + 2) * CELL, (rules.height + 2 + bool(caption)) * CELL
    numbers = {move: number for number, move in enumerate(game.moves, 1)}
    stones = (_stone(rules, p, colour, numbers.get(p)) for p, colour in game.stones.items())
    size = min(20, 1.6 * width / max(1, len(caption)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" text-anchor="middle" role="img">'
        f'<title>{escape(caption)}</title><rect width="{width}" height="{height}" fill="#fff"/>'
        f'<path d="{"".join(_ruling(rules))}" fill="none" stroke="#555"/>'
        f"{''.join((*_coordinates(rules), *stones, *_annotations(game, annotations)))}"
        f"{_text(width / 2, height - 0.8 * CELL, caption, size) if caption else ''}</svg>"
    )


def _centre(rules: Rules, point: Point) -> tuple[float, float]:
    return (point.column + 1.5) * CELL, (rules.height - point.row + 0.5) * CELL


def _ruling(rules: Rules) -> Iterator[str]:
    """Yield the grid's lines: through the points in Gomoku, or else around the squares."""
    inset = CELL // 2 if rules.uses_stones else 0
    near, right, bottom = CELL + inset, (rules.width + 1) * CELL, (rules.height + 1) * CELL
    yield from (f"M{x} {near}V{bottom - inset}" for x in range(near, right + 1, CELL))
    yield from (f"M{near} {y}H{right - inset}" for y in range(near, bottom + 1, CELL))


def _coordinates(rules: Rules) -> Iterator[str]:
    for column in range(rules.width):
        yield _text(*_centre(rules, Point(column, -1)), str(Point(column, 0))[0], 16, "#555")
    for row in range(rules.height):
        yield _text(*_centre(rules, Point(-1, row)), str(row + 1), 16, "#555")


def _stone(rules: Rules, point: Point, colour: Colour, number: int | None) -> str:
    x, y = _centre(rules, point)
    if rules.uses_stones:
        fill, ink = ("#000", "#fff") if colour is Colour.BLACK else ("#fff", "#000")
        stone = f'<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="#000" stroke-width="1.5"/>'
        return stone + (_text(x, y, str(number), 17, ink) if number else "")
    pen = 'fill="none" stroke="#000" stroke-width="3"'
    mark = f'<circle cx="{x}" cy="{y}" r="10" {pen}/>'
    if colour is Colour.BLACK:
        mark = f'<path d="M{x - 9} {y - 9}l18 18m0-18-18 18" {pen}/>'
    return mark + (_text(x + 14, y + 14, str(number), 8) if number else "")


def _annotations(game: Game, annotations: Sequence[Annotation]) -> Iterator[str]:
    """Yield the labels and marks. A number, an X or an O leaves them only a corner."""
    filled = set(game.moves if game.rules.uses_stones else game.stones)
    for point in dict.fromkeys(each.point for each in annotations):
        (x, y), stone = _centre(game.rules, point), game.stones.get(point)
        on_black = stone is Colour.BLACK and point not in filled
        shift, scale = (13, 0.55) if point in filled else (0, 1)
        yield f'<g transform="translate({x + shift} {y - shift}) scale({scale})">'
        if point in filled or not stone:
            yield '<circle r="15" fill="#fff"/>'  # It hides the grid, or the edge of the stone.
        here = (each for each in annotations if each.point == point)
        yield from (_annotation(each, "#fff" if on_black else "#000") for each in here)
        yield "</g>"


def _annotation(annotation: Annotation, ink: str) -> str:
    _, shape, text = annotation
    if shape is AnnotationShape.LABEL:
        return _text(0, 0, one_line(text), min(18, 1.3 * CELL / max(1, len(text))), ink)
    return f'<path d="M0 0{_OUTLINES[shape]}" fill="none" stroke="{ink}" stroke-width="2"/>'


def _text(x: float, y: float, text: str, size: float, ink: str = "#000") -> str:
    place = f'x="{x}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.1f}" fill="{ink}">{escape(text)}</text>'
