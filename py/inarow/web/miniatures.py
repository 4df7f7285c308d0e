"""A small picture of a game that has been won, which shows its board and its goal at a glance."""

from inarow.game import Rules


def won_board(rules: Rules) -> str:
    """Draw the whole board as SVG, with a winning line through its middle."""
    width, height, length = rules.width, rules.height, rules.in_a_row
    across, up = int(width >= length), int(height >= length)
    left = (width - 1 - across * (length - 1)) // 2 + 0.5
    bottom = (height - 1 + up * (length - 1)) // 2 + 0.5
    stone = "h0" if rules.uses_stones else "m-.25-.25l.5.5m0-.5l-.5.5"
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
