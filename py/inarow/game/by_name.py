"""Collections of points in which a name such as "b2" finds its point."""

from contextlib import suppress
from typing import Any, TypeVar

from inarow.game.points import Colour, Point

_Move = TypeVar("_Move")


def named(key: Any) -> Any:
    """Return the point that `key` names, or else `key` itself."""
    if isinstance(key, str):
        with suppress(ValueError):
            return Point.parse(key)
    return key


class PointList(list[Point]):
    __slots__ = ()

    def __contains__(self, point: object) -> bool:
        return super().__contains__(named(point))

    def count(self, point: Point | str) -> int:
        return super().count(named(point))

    def index(self, point: Point | str, *span: Any) -> int:
        return super().index(named(point), *span)

    def remove(self, point: Point | str) -> None:
        super().remove(named(point))


class MoveTuple(tuple[_Move, ...]):
    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        return super().__contains__(named(move))

    def count(self, move: object) -> int:
        return super().count(named(move))

    def index(self, move: object, *span: Any) -> int:
        return super().index(named(move), *span)


class StoneDict(dict[Point, Colour]):
    """Searches look up a great many points here, so a point does not go through `named`."""

    __slots__ = ()

    def __contains__(self, point: object) -> bool:
        return self.get(point) is not None

    def __missing__(self, point: object) -> Colour:
        colour: Colour | None = self.get(point)
        if colour is None:
            raise KeyError(point)
        return colour

    def get(self, point: Any, default: Any = None) -> Any:
        return dict.get(self, named(point) if type(point) is str else point, default)
