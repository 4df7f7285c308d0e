"""Renju's limits on Black, as the Renju International Federation states them."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import cache
from itertools import chain
from typing import TypeAlias

from inarow.game.points import DIRECTIONS, Colour, Direction, Point, Stones
from inarow.game.rules import Rules
from inarow.game.runs import Run, run_through, runs_through

ShapePoints: TypeAlias = tuple[Point, ...]


class FoulKind(StrEnum):
    OVERLINE = "overline"
    DOUBLE_FOUR = "double-four"
    DOUBLE_THREE = "double-three"


@dataclass(frozen=True)
class Foul:
    kind: FoulKind
    shapes: tuple[ShapePoints, ...]
    """These are the stones of the overline, or of each four or three."""


class Obstacle(IntEnum):
    """The reasons why a three cannot become an open four, with the most obvious first."""

    NO_ROOM = auto()
    OVERLINE = auto()
    FIVE = auto()
    FOUL = auto()


@dataclass(frozen=True)
class FalseThree:
    stones: ShapePoints
    end: Point
    """A stone at this point would make the three into four in a row."""
    obstacle: Obstacle


def foul_at(rules: Rules, stones: Stones, point: Point) -> Foul | None:
    """Return the foul that Black would commit by playing at the free `point`, if any."""
    if not (ways := _crowded_lines(stones, point)):
        return None
    runs = [run_through(stones, point, Colour.BLACK, way) for way in ways]
    if _has_five(runs):
        return None
    if overlines := tuple(run.stones for run in runs if len(run.stones) > 5):
        return Foul(FoulKind.OVERLINE, overlines)

    stones = {**stones, point: Colour.BLACK}
    fours = tuple(four for way in ways for four in _fours(rules, stones, point, way))
    if len(fours) > 1:
        return Foul(FoulKind.DOUBLE_FOUR, fours)
    threes = tuple(three for way in ways if (three := _three(rules, stones, point, way)))
    return Foul(FoulKind.DOUBLE_THREE, threes) if len(threes) > 1 else None


def all_fouls(rules: Rules, stones: Stones) -> dict[Point, Foul]:
    """Return every point that is forbidden to Black, with its foul."""
    judged = ((point, foul_at(rules, stones, point)) for point in _crowded_points(rules, stones))
    return {point: foul for point, foul in judged if foul}


def false_three_at(rules: Rules, stones: Stones, point: Point) -> FalseThree | None:
    """Return the false three, if Black's move at `point` looks like a double three but is legal."""
    stones, ways = {**stones, point: Colour.BLACK}, _crowded_lines(stones, point)
    false = [three for way in ways if (three := _false_three(rules, stones, point, way))]
    if not false or _has_five(runs_through(stones, point, Colour.BLACK)):
        return None
    real = [way for way in ways if _three(rules, stones, point, way)]
    return false[0] if len(false) + len(real) > 1 and not foul_at(rules, stones, point) else None


def _has_five(runs: list[Run]) -> bool:
    return any(len(run.stones) == 5 for run in runs)


def _extensions(
    rules: Rules, stones: Stones, point: Point, direction: Direction
) -> dict[Point, ShapePoints]:
    """Map each free point that lengthens Black's run through `point` to the longer run."""
    return {
        end: run_through(stones, end, Colour.BLACK, direction).stones
        for end in run_through(stones, point, Colour.BLACK, direction).ends
        if rules.on_board(end) and end not in stones
    }


def _without(shape: ShapePoints, gap: Point) -> ShapePoints:
    return tuple(point for point in shape if point != gap)


def _fours(rules: Rules, stones: Stones, point: Point, direction: Direction) -> list[ShapePoints]:
    """Return the fours through `point` on one line. An open four counts as one four."""
    extensions = _extensions(rules, stones, point, direction).items()
    return sorted({_without(run, end) for end, run in extensions if len(run) == 5})


def _three(rules: Rules, stones: Stones, point: Point, direction: Direction) -> ShapePoints | None:
    """Return the three through `point` on one line, if a legal move makes it an open four."""
    for end, run in _extensions(rules, stones, point, direction).items():
        if len(run) == 4 and not _obstacle(rules, stones, end, direction):
            return _without(run, end)
    return None


def _obstacle(rules: Rules, stones: Stones, end: Point, way: Direction) -> Obstacle | None:
    """Return why Black's four in a row at `end` is not a playable open four, or None if it is."""
    fives = _extensions(rules, {**stones, end: Colour.BLACK}, end, way).values()
    if len(fives) < 2:
        return Obstacle.NO_ROOM
    if any(len(five) > 5 for five in fives):
        return Obstacle.OVERLINE
    if _has_five(runs_through(stones, end, Colour.BLACK)):
        return Obstacle.FIVE
    return Obstacle.FOUL if foul_at(rules, stones, end) else None


def _false_three(rules: Rules, stones: Stones, point: Point, way: Direction) -> FalseThree | None:
    """Return the three on this line, if it has both ends free but cannot become an open four."""
    found = []
    for end, run in _extensions(rules, stones, point, way).items():
        three = _without(run, end)
        beyond = (three[0].step(way, -1), three[-1].step(way))
        if len(run) == 4 and all(rules.on_board(p) and p not in stones for p in beyond):
            obstacle = _obstacle(rules, stones, end, way)
            if obstacle is None:
                return None
            found.append(FalseThree(three, end, obstacle))
    return max(found, key=lambda three: three.obstacle, default=None)


def _crowded_points(rules: Rules, stones: Stones) -> list[Point]:
    """Return the free points that are within sight of four black stones, as every foul is."""
    in_sight: list[Point] = []
    for stone in (point for point, colour in stones.items() if colour is Colour.BLACK):
        for ray in chain(*_rays(stone)):
            for point in ray:
                if stones.get(point) is Colour.WHITE:
                    break
                in_sight.append(point)
    crowded = (point for point, count in Counter(in_sight).items() if count >= 4)
    return [point for point in crowded if point not in stones and rules.on_board(point)]


def _crowded_lines(stones: Stones, point: Point) -> list[Direction]:
    """Return the lines that could be part of a foul at `point`, or none if they are too few.

    A three, a four or a five needs two black stones within sight on its line. A foul needs two
    such lines, or four stones on one. This check is quick, and the page asks after every move.
    """
    ways, pairs = [], 0
    for way, rays in zip(DIRECTIONS, _rays(point), strict=True):
        count = 0
        for ray in rays:
            for other in ray:
                if (colour := stones.get(other)) is Colour.WHITE:
                    break
                count += colour is not None
        if count > 1:
            ways.append(way)
            pairs += count // 2
    return ways if pairs > 1 else []


@cache
def _rays(point: Point) -> list[list[ShapePoints]]:
    """For each direction, return the four points on each side of `point`, the nearest first."""
    sides = ((1, 2, 3, 4), (-1, -2, -3, -4))
    return [[tuple(point.step(way, n) for n in side) for side in sides] for way in DIRECTIONS]
