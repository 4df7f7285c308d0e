"""Draws a numbered diagram as an SVG file in black and white, to print or to paste."""

from collections.abc import Iterator
from typing import Final

from inarow.game import PASS, Colour, Game, Point, Rules
from inarow.records.markup import escape

CELL: Final = 40


def diagram(game: Game, caption: str = "") -> str:
    rules = game.rules
    width, height = (rules.width + 2) * CELL, (rules.height + 2 + bool(caption)) * CELL
    numbers = {move: number for number, move in enumerate(game.moves, 1) if move is not PASS}
    stones = (_stone(rules, p, colour, numbers.get(p)) for p, colour in game.stones.items())
    size = min(20, 1.6 * width / max(1, len(caption)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" font-family="sans-serif" text-anchor="middle" role="img">'
        f'<title>{escape(caption)}</title><rect width="{width}" height="{height}" fill="#fff"/>'
        f'<path d="{"".join(_ruling(rules))}" fill="none" stroke="#555"/>'
        f"{''.join((*_coordinates(rules), *stones))}"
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


def _text(x: float, y: float, text: str, size: float, ink: str = "#000") -> str:
    place = f'x="{x}" y="{y + 0.35 * size:.1f}"'
    return f'<text {place} font-size="{size:.1f}" fill="{ink}">{escape(text)}</text>'
