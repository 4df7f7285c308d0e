"""Finds the threats on the board. Both words and drawings are made from these."""

from dataclasses import replace

from inarow.game import Colour, Game, Point, Rule, Rules
from inarow.game.fouls import Shape, foul_at
from inarow.game.points import DIRECTIONS, Direction, Stones
from inarow.game.runs import Run, run_through, winning_runs, wins
from inarow.messages.findings import Threat, ThreatKind

_FORKS = (ThreatKind.DOUBLE_THREE, ThreatKind.FOUR_THREE, ThreatKind.DOUBLE_FOUR)


def threats_on_board(game: Game) -> list[Threat]:
    """Return the fours and open threes on the board, for both sides."""
    found = (
        _Line(game.rules, game.stones, stone, colour, direction).threat()
        for stone, colour in game.stones.items()
        for direction in DIRECTIONS
    )
    return list(dict.fromkeys(filter(None, found)))


def fork_points(game: Game) -> list[Threat]:
    """Return the moves that would make two threats at once, for both sides."""
    free = [point for point in game.rules.points() if point not in game.stones]
    made = (
        made_by(game, point, colour)
        for colour in Colour
        for point in free
        if _lines_with_company(game, point, colour) > 1
    )
    return [threat for threat in made if threat and threat.is_fork]


def made_by(game: Game, point: Point, colour: Colour) -> Threat | None:
    """Return the threat that `colour` makes at the free `point`. A foul makes none."""
    rules = game.rules
    if fives := winning_runs(rules, game.stones, point, colour):
        return Threat(ThreatKind.FIVE, colour, (fives[0].stones,), (point,), at=point)
    if _is_foul(rules, game.stones, point, colour):
        return None
    stones = {**game.stones, point: colour}
    lines = (_Line(rules, stones, point, colour, direction) for direction in DIRECTIONS)
    parts = [threat for line in lines if (threat := line.threat())]
    parts.sort(key=lambda threat: list(ThreatKind).index(threat.kind))
    if len(parts) > 1 and parts[0].kind is not ThreatKind.OPEN_FOUR:
        fours = sum(part.kind is ThreatKind.FOUR for part in parts[:2])
        return Threat(_FORKS[fours], colour, parts[0].lines + parts[1].lines, (point,), at=point)
    return replace(parts[0], at=point) if parts else None


class _Line:
    """One line of the board, as seen from one stone on it."""

    def __init__(
        self, rules: Rules, stones: Stones, stone: Point, colour: Colour, direction: Direction
    ) -> None:
        self._rules, self._stones, self._stone = rules, stones, stone
        self._colour, self._direction = colour, direction

    def threat(self) -> Threat | None:
        if fives := self._fives():
            blocks = tuple(p for p in self._free_points() if not self._blocked(p)._fives())
            kind = ThreatKind.FOUR if blocks else ThreatKind.OPEN_FOUR
            stones = sorted({stone for shape in fives.values() for stone in shape})
            return Threat(kind, self._colour, (tuple(stones),), blocks or tuple(fives))
        # With three in a row, every lone stone would count.
        if self._rules.in_a_row > 3 and (three := self._open_three()):
            blocks = tuple(p for p in self._free_points() if not self._blocked(p)._open_three())
            return Threat(ThreatKind.OPEN_THREE, self._colour, (three,), blocks)
        return None

    def _fives(self) -> dict[Point, Shape]:
        """Map each point that completes a win through the stone to the stones that it joins."""
        runs = {end: self._run(end) for end in self._ends()}
        return {
            end: tuple(point for point in run.stones if point != end)
            for end, run in runs.items()
            if wins(self._rules, self._stones, run, self._colour)
        }

    def _open_three(self) -> Shape | None:
        for end in self._ends():
            four = self._with(end, self._colour)
            fives = four._fives()
            if (
                len(fives) == 2
                and all(four._blocked(five)._fives() for five in fives)
                and not _is_foul(self._rules, self._stones, end, self._colour)
            ):
                return tuple(sorted({p for shape in fives.values() for p in shape} - {end}))
        return None

    def _run(self, point: Point) -> Run:
        return run_through(self._stones, point, self._colour, self._direction)

    def _ends(self) -> list[Point]:
        return [end for end in self._run(self._stone).ends if self._is_free(end)]

    def _free_points(self) -> list[Point]:
        nearby = (self._stone.step(self._direction, count) for count in range(-5, 6))
        return [point for point in nearby if self._is_free(point)]

    def _is_free(self, point: Point) -> bool:
        return self._rules.on_board(point) and point not in self._stones

    def _blocked(self, point: Point) -> "_Line":
        return self._with(point, self._colour.other)

    def _with(self, point: Point, colour: Colour) -> "_Line":
        stones = {**self._stones, point: colour}
        return _Line(self._rules, stones, self._stone, self._colour, self._direction)


def _is_foul(rules: Rules, stones: Stones, point: Point, colour: Colour) -> bool:
    renju_black = rules.rule is Rule.RENJU and colour is Colour.BLACK
    return renju_black and foul_at(rules, stones, point) is not None


def _lines_with_company(game: Game, point: Point, colour: Colour) -> int:
    """Count the lines through `point` that have enough stones for a threat."""
    needed, reach = max(1, game.rules.in_a_row - 3), game.rules.in_a_row - 1
    return sum(
        sum(game.stones.get(point.step(way, n)) is colour for n in range(-reach, reach + 1))
        >= needed
        for way in DIRECTIONS
    )
