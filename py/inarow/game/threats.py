"""Finds the threats on the board. Both words and drawings are made from these."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from inarow.game.fouls import ShapePoints, foul_at
from inarow.game.points import DIRECTIONS, Colour, Direction, Point, Stones
from inarow.game.referee import Game
from inarow.game.rules import Rule, Rules
from inarow.game.runs import Run, run_through, winning_runs, wins


class ThreatKind(StrEnum):
    """The kinds of threat. In games shorter than five, a four is one stone short of a win."""

    FIVE = auto()
    OPEN_FOUR = auto()
    FOUR = auto()
    OPEN_THREE = auto()
    DOUBLE_FOUR = auto()
    FOUR_THREE = auto()
    DOUBLE_THREE = auto()


@dataclass(frozen=True)
class Threat:
    kind: ThreatKind
    colour: Colour
    lines: tuple[ShapePoints, ...]
    """The threat's stones are listed line by line."""
    answers: tuple[Point, ...] = ()
    """The other side can answer the threat at these points."""
    forbidden: tuple[Point, ...] = ()
    """These points would answer it too, but they are fouls."""
    at: Point | None = None
    """The threat can be made at this point. It is None if the threat is already on the board."""

    @property
    def is_fork(self) -> bool:
        return len(self.lines) > 1 and self.kind is not ThreatKind.FIVE

    @property
    def has_four(self) -> bool:
        return self.kind not in (ThreatKind.FIVE, ThreatKind.OPEN_THREE, ThreatKind.DOUBLE_THREE)

    @property
    def has_gap(self) -> bool:
        """Whether a free point lies between the stones of its first line."""
        stones = self.lines[0]
        return stones[0].distance(stones[-1]) >= len(stones)


_FORKS = (ThreatKind.DOUBLE_THREE, ThreatKind.FOUR_THREE, ThreatKind.DOUBLE_FOUR)


def threats_on_board(game: Game) -> list[Threat]:
    """Return the fours and open threes on the board, for both sides."""
    found = (
        threat
        for stone, colour in game.stones.items()
        for direction in DIRECTIONS
        for threat in _Line(game.rules, game.stones, stone, colour, direction).threats()
    )
    return list(dict.fromkeys(found))


def threats_through(game: Game, stone: Point) -> list[Threat]:
    """Return the fours and open threes that this stone is a part of, the strongest first."""
    return _threats_through(game.rules, game.stones, stone)


def blocked_by(game: Game, point: Point) -> list[Threat]:
    """Return the threats that the side to move answers at the free `point`, the strongest first."""
    other, rules = game.turn.other, game.rules
    found = (
        threat
        for direction in DIRECTIONS
        for count in range(-rules.in_a_row, rules.in_a_row + 1)
        if game.stones.get(stone := point.step(direction, count)) is other
        for threat in _Line(rules, game.stones, stone, other, direction).threats()
    )
    answered = (threat for threat in found if point in threat.answers + threat.forbidden)
    return sorted(dict.fromkeys(answered), key=_rank)


def fork_at(game: Game, colour: Colour, point: Point) -> Threat | None:
    """Return the fork that `colour` would make at `point`, if it is free and makes two threats."""
    near_own = any(_has_company(game.rules, game.stones, point, colour, way) for way in DIRECTIONS)
    threat = made_by(game, point, colour) if near_own and point not in game.stones else None
    return threat if threat and threat.is_fork else None


def is_double(rules: Rules, threat: Threat) -> bool:
    """Whether a player would call this a fork. Only in Gomoku has an open four its own name."""
    return threat.is_fork or (threat.kind is ThreatKind.OPEN_FOUR and not rules.has_named_threats)


def made_by(game: Game, point: Point, colour: Colour) -> Threat | None:
    """Return the threat that `colour` makes at the free `point`. A foul makes none."""
    rules = game.rules
    if fives := winning_runs(rules, game.stones, point, colour):
        return Threat(ThreatKind.FIVE, colour, (fives[0].stones,), (point,), at=point)
    if _is_foul(rules, game.stones, point, colour):
        return None
    parts = _threats_through(rules, {**game.stones, point: colour}, point)
    if len(parts) > 1 and parts[0].kind is not ThreatKind.OPEN_FOUR:
        fours = sum(part.kind is ThreatKind.FOUR for part in parts[:2])
        return Threat(_FORKS[fours], colour, parts[0].lines + parts[1].lines, (point,), at=point)
    return replace(parts[0], at=point) if parts else None


def _threats_through(rules: Rules, stones: Stones, stone: Point) -> list[Threat]:
    lines = (_Line(rules, stones, stone, stones[stone], direction) for direction in DIRECTIONS)
    return sorted((threat for line in lines for threat in line.threats()), key=_rank)


def _rank(threat: Threat) -> int:
    return list(ThreatKind).index(threat.kind)


class _Line:
    """One line of the board, as seen from one stone on it."""

    def __init__(
        self, rules: Rules, stones: Stones, stone: Point, colour: Colour, direction: Direction
    ) -> None:
        self._rules, self._stones, self._stone = rules, stones, stone
        self._colour, self._direction = colour, direction

    def threats(self) -> list[Threat]:
        """Return what the stone is a part of. One line can hold two fours."""
        if not _has_company(self._rules, self._stones, self._stone, self._colour, self._direction):
            return []
        if four := self._open_four():
            return [Threat(ThreatKind.OPEN_FOUR, self._colour, (four,), tuple(self._ends()))]
        if fives := self._fives():
            ends = {end: self._four(end) for end in fives}
            return [
                self._threat(ThreatKind.FOUR, four, self._blocks_of(four, ends))
                for four in dict.fromkeys(ends.values())
                if self._stone in four
            ]
        # With three in a row, every lone stone would count.
        if self._rules.in_a_row > 3 and (three := self._open_three()):
            blocks = [p for p in self._free_points() if not self._blocked(p)._open_three()]
            return [self._threat(ThreatKind.OPEN_THREE, three, blocks)]
        return []

    def _threat(self, kind: ThreatKind, stones: ShapePoints, blocks: list[Point]) -> Threat:
        fouls = [p for p in blocks if _is_foul(self._rules, self._stones, p, self._colour.other)]
        answers = tuple(point for point in blocks if point not in fouls)
        return Threat(kind, self._colour, (stones,), answers, tuple(fouls))

    def _fives(self) -> list[Point]:
        """Return the points that complete a win through the stone."""
        rules, stones = self._rules, self._stones
        return [end for end in self._ends() if wins(rules, stones, self._run(end), self._colour)]

    def _four(self, five: Point) -> ShapePoints:
        """Return the stones that `five` joins. Of an overline, the longer side comes first."""
        run = self._run(five).stones
        length, index = self._rules.in_a_row, run.index(five)
        window = run[:length] if 2 * index >= len(run) - 1 else run[-length:]
        return tuple(point for point in window if point != five)

    def _blocks_of(self, four: ShapePoints, fours_by_end: dict[Point, ShapePoints]) -> list[Point]:
        ends = {end for end, stones in fours_by_end.items() if stones == four}
        return [p for p in self._free_points() if ends.isdisjoint(self._blocked(p)._fives())]

    def _open_four(self) -> ShapePoints | None:
        stones = self._run(self._stone).stones
        if len(stones) != self._rules.in_a_row - 1 or len(fives := self._fives()) < 2:
            return None
        return stones if all(self._blocked(five)._fives() for five in fives) else None

    def _open_three(self) -> ShapePoints | None:
        for end in self._ends():
            four = self._with(end, self._colour)._open_four()
            if four and not _is_foul(self._rules, self._stones, end, self._colour):
                return tuple(point for point in four if point != end)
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


def _has_company(
    rules: Rules, stones: Stones, point: Point, colour: Colour, direction: Direction
) -> bool:
    """Whether enough other stones lie on this line through `point` for it to make a threat."""
    needed, reach = max(1, rules.in_a_row - 3), rules.in_a_row - 1
    near = (point.step(direction, count) for count in range(-reach, reach + 1) if count)
    return sum(stones.get(other) is colour for other in near) >= needed
