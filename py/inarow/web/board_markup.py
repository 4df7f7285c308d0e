"""The board as HTML and SVG. It needs no browser, so the build can put a board in the page.

Drawings use the cell as their unit, with the origin at the grid's top left corner.
"""

from itertools import groupby, product

from inarow.game import Point, Rules


def look(rules: Rules) -> str:
    return "stones" if rules.uses_stones else "marks"


def board(rules: Rules) -> str:
    """The ruled lines, the grid of cells over them, and an empty layer for drawings on top."""
    ruling = _crossings(rules) if rules.uses_stones else _squares(rules)
    layer = f'viewBox="0 0 {rules.width} {rules.height}" aria-hidden="true"'
    rows = "".join(
        f'<div role="row">{"".join(_cell(point, rules) for point in points)}</div>'
        for _, points in groupby(rules.points(), key=lambda point: point.row)
    )
    return (
        f'<svg class="ruling" {layer}>{ruling}<path class="aim"/></svg>'
        f'<div role="grid" aria-labelledby="rule-name">{rows}</div>'
        f'<svg class="drawing" {layer}></svg>'
    )


def _cell(point: Point, rules: Rules) -> str:
    tab_index = 0 if point == rules.centre else -1
    return (
        f'<div role="gridcell" data-point="{point}" aria-label="{point}" tabindex="{tab_index}">'
        "<i></i></div>"
    )


def _squares(rules: Rules) -> str:
    inset = 0.08
    down = (f"M{x} {inset}V{rules.height - inset}" for x in range(1, rules.width))
    across = (f"M{inset} {y}H{rules.width - inset}" for y in range(1, rules.height))
    return f'<path d="{"".join((*down, *across))}"/>'


def _crossings(rules: Rules) -> str:
    width, height = rules.width, rules.height
    down = (f"M{x + 0.5} .5V{height - 0.5}" for x in range(1, width - 1))
    across = (f"M.5 {y + 0.5}H{width - 0.5}" for y in range(1, height - 1))
    stars = (f'<circle cx="{x + 0.5}" cy="{y + 0.5}" r=".1"/>' for x, y in _star_points(rules))
    letters = (_label(x + 0.5, height + 0.2, str(Point(x, 0))[0]) for x in range(width))
    numbers = (_label(-0.22, height - y - 0.5, str(y + 1)) for y in range(height))
    return (
        f'<path d="{"".join((*down, *across))}"/>'
        f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}"/>'
        f"{''.join((*stars, *letters, *numbers))}"
    )


def _label(x: float, y: float, text: str) -> str:
    # Set large and scaled down, because browsers will not lay out type of under a pixel.
    return f'<text transform="translate({x} {y})scale(.02)">{text}</text>'


def _star_points(rules: Rules) -> list[tuple[int, int]]:
    width, height = rules.width, rules.height
    stars = [(width // 2, height // 2)] if width % 2 and height % 2 else []
    if min(width, height) >= 9:
        inset = 3 if min(width, height) >= 12 else 2
        stars += product((inset, width - 1 - inset), (inset, height - 1 - inset))
    return stars
