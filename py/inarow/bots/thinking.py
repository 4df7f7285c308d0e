"""What a bot does while it chooses a move: what it draws, and how many positions it plays."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final

from inarow.game import Game, Move, Point

MAX_LABEL: Final = 5


@dataclass
class Watch:
    labels: dict[str, str] = field(default_factory=dict)
    """The text to draw on each point, by the point's name."""
    best: list[str] = field(default_factory=list)
    """The points with the highest number."""
    positions: int = 0


_watches: list[Watch] = []


def show(values: Mapping[Point, object] | Mapping[str, object]) -> None:
    """Draw a number or a short text on each of these points, in place of any earlier drawing.

    Only the page draws, while it runs a bot. Raises ValueError for a key that is no point.
    """
    named = {str(Point.parse(str(point))): value for point, value in values.items()}
    numbers = {name: value for name, value in named.items() if isinstance(value, int | float)}
    highest = max(numbers.values(), default=None)
    for watch in _watches:
        watch.labels = {name: _label(value) for name, value in named.items()}
        watch.best = [name for name, value in numbers.items() if value == highest]


@contextmanager
def watching() -> Iterator[Watch]:
    """Collect the drawing, and count the calls of `Game.play`."""
    watch, play = Watch(), Game.play

    def counted(self: Game, move: Move | str) -> Game:
        watch.positions += 1
        return play(self, move)

    _watches.append(watch)
    Game.play = counted  # type: ignore[method-assign]
    try:
        yield watch
    finally:
        Game.play = play  # type: ignore[method-assign]
        _watches.clear()


def _label(value: object) -> str:
    """Return a text that fits on a point, such as "0.67" or "12k"."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)[:MAX_LABEL]
    if not abs(value) < 1e9:
        return "∞" if value > 0 else "-∞" if value < 0 else "?"
    for least, size, unit in ((1e6, 1e6, "M"), (1e4, 1e3, "k")):
        if abs(value) >= least:
            return f"{value / size:.0f}{unit}"
    return f"{round(value, 2 if abs(value) < 10 else None) + 0:g}"
