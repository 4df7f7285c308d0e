"""Unbroken lines of stones, and which of them win."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from inarow.game.points import DIRECTIONS, Colour, Direction, Point, Stones
from inarow.game.rules import Rule, Rules


class Run(NamedTuple):
    """Stones of one colour side by side, and the point just beyond each end."""

    stones: tuple[Point, ...]
    ends: tuple[Point, Point]


def run_through(stones: Stones, point: Point, colour: Colour, direction: Direction) -> Run:
    """Return the whole run that a stone of `colour` at `point` is, or would be, part of."""
    line = [point]
    while stones.get(before := line[0].step(direction, -1)) is colour:
        line.insert(0, before)
    while stones.get(after := line[-1].step(direction)) is colour:
        line.append(after)
    return Run(tuple(line), (before, after))


def runs_through(stones: Stones, point: Point, colour: Colour) -> list[Run]:
    return [run_through(stones, point, colour, direction) for direction in DIRECTIONS]


def wins(rules: Rules, stones: Stones, run: Run, colour: Colour) -> bool:
    length = len(run.stones)
    match rules.rule:
        case Rule.FREESTYLE:
            return length >= rules.in_a_row
        case Rule.STANDARD:
            return length == 5
        case Rule.RENJU:
            return length == 5 or (length > 5 and colour is Colour.WHITE)
        case Rule.CARO | Rule.CARO_PLUS:
            if length > 5:
                return rules.rule is Rule.CARO_PLUS
            return length == 5 and not all(stones.get(end) is colour.other for end in run.ends)


def winning_runs(rules: Rules, stones: Stones, point: Point, colour: Colour) -> list[Run]:
    """Return the runs with which a stone of `colour` at `point` wins."""
    ways = [way for way in DIRECTIONS if _length(stones, point, colour, way) >= rules.in_a_row]
    runs = (run_through(stones, point, colour, way) for way in ways)
    return [run for run in runs if wins(rules, stones, run, colour)]


def _length(stones: Stones, point: Point, colour: Colour, direction: Direction) -> int:
    """Return the length of the run through `point`. Plain tuples are far quicker than Points."""
    stone_at = cast("Mapping[tuple[int, int], Colour]", stones).get
    (column, row), (across, up) = point, direction
    ahead = behind = 1
    while stone_at((column + ahead * across, row + ahead * up)) is colour:
        ahead += 1
    while stone_at((column - behind * across, row - behind * up)) is colour:
        behind += 1
    return ahead + behind - 1
