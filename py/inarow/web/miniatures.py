"""Small pictures that show a game's goal, an opening or a lesson's idea at a glance."""

from typing import Final

from inarow.game import Colour, Game, Rules

_SMALLEST_WITH_STONES: Final = 5
_CROSS: Final = "m-.25-.25l.5.5m0-.5l-.5.5"
_RING: Final = "m0-.28a.28.28 0 1 0 .001 0"
_STAR: Final = "m0-.48l.14.34.34.14-.34.14-.14.34-.14-.34-.34-.14.34-.14z"


def won_board(rules: Rules) -> str:
    """Draw the whole board as SVG, with a winning line through its middle."""
    width, height, length = rules.width, rules.height, rules.in_a_row
    across, up = int(width >= length), int(height >= length)
    left = (width - 1 - across * (length - 1)) // 2 + 0.5
    bottom = (height - 1 + up * (length - 1)) // 2 + 0.5
    stone = "h0" if rules.uses_stones else _CROSS
    line = "".join(f"M{left + across * i} {bottom - up * i}{stone}" for i in range(length))
    # Stones stand on the crossings, and marks in the squares.
    inset, first = (0.5, 0.5) if rules.uses_stones else (0, 1)
    columns = (f"M{first + x} {inset}V{height - inset}" for x in range(width - int(first)))
    rows = (f"M{inset} {first + y}H{width - inset}" for y in range(height - int(first)))
    look = "stones" if rules.uses_stones else "marks"
    return (
        f'<svg class="thumbnail {look}" viewBox="-.2 -.2 {width + 0.4} {height + 0.4}" '
        f'aria-hidden="true"><path class="grid" d="{"".join((*columns, *rows))}"/>'
        f'<path class="black" d="{line}"/></svg>'
    )


def opening(game: Game) -> str:
    """Draw a square board as SVG: its central 5x5 if that has all the stones, or else the whole."""
    centre, height = game.rules.centre, game.rules.height
    reach = 2 if max(map(centre.distance, game.stones)) <= 2 else centre.row
    left, top, side = centre.column - reach, height - 1 - centre.row - reach, 2 * reach
    lines = (f"M{left + at} {top}v{side}M{left} {top + at}h{side}" for at in range(side + 1))
    layers = [f'<path class="grid" d="{"".join(lines)}"/>']
    for colour in Colour:
        points = (point for point, stone in game.stones.items() if stone is colour)
        path = "".join(f"M{point.column} {height - 1 - point.row}h0" for point in points)
        layers.append(f'<path class="{colour}" d="{path}"/>')
    box = f"{left - 0.6:.1f} {top - 0.6:.1f} {side + 1.2} {side + 1.2}"
    return (
        f'<svg class="thumbnail stones" viewBox="{box}" aria-hidden="true">{"".join(layers)}</svg>'
    )


def diagram(picture: str) -> str:
    """Draw a lesson's picture as SVG. `lessons/pictures.py` has the notation."""
    rows = picture.split()
    size, uses_stones = len(rows), len(rows) >= _SMALLEST_WITH_STONES

    def layer(name: str, letters: str, shape: str) -> str:
        cells = ((x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in letters)
        path = "".join(f"M{x + 0.5} {y + 0.5}{shape}" for x, y in cells)
        return f'<path class="{name}" d="{path}"/>' if path else ""

    # Stones stand on the crossings, and marks in the squares.
    lines = [at + 0.5 for at in range(size)] if uses_stones else range(1, size)
    grid = "".join(f"M{at} 0V{size}M0 {at}H{size}" for at in lines)
    layers = (
        f'<path class="grid" d="{grid}"/>',
        layer("black", "xX", "h0" if uses_stones else _CROSS),
        layer("white", "oO", "h0" if uses_stones else _RING),
        layer("key", "XO", "h0"),
        layer("fork", "*", _STAR),
        layer("bad", "!", _CROSS),
        layer("choice", "?", "m0-.37a.37.37 0 1 0 .001 0"),
    )
    look, rim = "stones" if uses_stones else "marks", 0.08 * size
    box = f"{-rim:.2f} {-rim:.2f} {size + 2 * rim:.2f} {size + 2 * rim:.2f}"
    return f'<svg class="{look}" viewBox="{box}" aria-hidden="true">{"".join(layers)}</svg>'
