"""The root of the search: ever deeper, until the budget is spent."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Final

from inarow.engine.budget import Budget, SpentError, Work
from inarow.engine.cells import cell_of, point_of, points_near_stones
from inarow.engine.position import Position
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.search import MOVE, Search
from inarow.engine.table import Table
from inarow.game import PASS, Colour, Game, Move, Point, Rule, Rules

MAX_DEPTH: Final = 60
SOLVABLE: Final = 16
"""With no more free points than this, every line is searched to its end."""

_ASPIRATION: Final = 60
_UPSET: Final = 80  # A score that falls by this much is worth more thought.
_LONGEST_LINE: Final = 20


@dataclass(frozen=True)
class Line:
    score: int
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Analysis:
    lines: tuple[Line, ...]
    """The best first. There is always one."""
    depth: int = 0
    exact: bool = False
    """Whether the scores are the game's true values: a win, a loss or 0 for a draw."""

    @property
    def move(self) -> Move:
        return self.lines[0].moves[0]


@dataclass(frozen=True)
class Manner:
    """How to search. The defaults are full strength."""

    lines: int = 1
    seed: int = 0
    noise: int = 0
    """Each move's score gets a random bonus of up to this much."""
    fours: int = 12
    """How many continuous fours are followed beyond the horizon."""
    overlooked: Point | None = None
    """A stone to search as if it were not there."""
    only: Sequence[Point] = ()
    """The moves to choose among, if not all."""
    ponder_forced: bool = False
    """Whether to search even when there is no choice, for the sake of the score."""


@dataclass
class _Candidate:
    cell: int
    bonus: int
    gap: int
    """How much less appeal it has than the most appealing."""
    score: int = -WIN
    line: tuple[Point, ...] = ()
    is_lost: bool = False


def analyse(
    game: Game,
    budget: Budget,
    table: Table,
    manner: Manner | None = None,
    on_progress: Callable[[Analysis], None] = lambda _: None,
) -> Work[Analysis]:
    """Find the best moves in an unfinished game. With no budget at all, the move is still legal,
    and still makes a five or stops one where it can.
    """
    root = _Root(game, budget, table, manner or Manner())
    with suppress(SpentError):
        yield from root.deepen(on_progress)
    return root.analysis()


def prepare(rules: Rules) -> None:
    """Work out the tables for these rules and read their weights, as their first search would."""
    Search(Position(rules, {}, Colour.BLACK), Table(2), 0, False)


class _Root:
    def __init__(self, game: Game, budget: Budget, table: Table, manner: Manner) -> None:
        self._budget, self._manner = budget, manner
        self._depth = 0
        self._position = Position(game.rules, game.stones, game.turn)
        # Under the other rules a stone can harm its owner, which the search does not allow for.
        solvable = self._position.free <= SOLVABLE and game.rules.rule is Rule.FREESTYLE
        self._exhaustive = solvable and not manner.noise
        fours = 0 if self._exhaustive else manner.fours
        self._search = Search(self._position, table, fours, self._exhaustive)
        points = _sensible_points(game, self._position, self._search, manner)
        if manner.overlooked:
            seen = {p: colour for p, colour in game.stones.items() if p != manner.overlooked}
            self._position = Position(game.rules, seen, game.turn)
            self._search = Search(self._position, table, fours, self._exhaustive)
        table.grow_older()

        # Equal moves keep their shuffled order, and the first of them is played.
        random = Random(manner.seed)
        cells = list(map(cell_of, points))
        appeals = self._search.appeals(cells)
        highest = max(appeals, default=0)
        self._candidates = [
            _Candidate(cell, random.randint(0, manner.noise), highest - appeal)
            for cell, appeal in zip(cells, appeals, strict=True)
        ]
        random.shuffle(self._candidates)
        if not self._exhaustive:
            self._candidates.sort(key=lambda c: c.gap - c.bonus)

    def analysis(self) -> Analysis:
        lines = tuple(
            Line(c.score, c.line) if c.line else Line(0, (point_of(c.cell),))
            for c in self._candidates[: self._manner.lines]
        )
        exact = self._exhaustive and self._depth >= self._position.free
        return Analysis(lines or (Line(0, (PASS,)),), self._depth, exact)

    def deepen(self, on_progress: Callable[[Analysis], None]) -> Work[None]:
        candidates, free = self._candidates, self._position.free
        if not candidates or (len(candidates) == 1 and not self._manner.ponder_forced):
            return
        deepest = min(self._budget.limits.depth or MAX_DEPTH, MAX_DEPTH, free)
        depths = sorted({min(2, deepest), deepest}) if self._exhaustive else range(1, deepest + 1)
        decided_for, unrest = 0, 0.0
        for depth in depths:
            cell, score = candidates[0].cell, candidates[0].score
            for rank in range(min(self._manner.lines, len(candidates))):
                yield from self._rank(rank, depth)
            candidates[: self._manner.lines] = sorted(
                candidates[: self._manner.lines], key=lambda c: -_with_bonus(c)
            )
            self._depth = depth
            on_progress(self.analysis())
            # A little more depth may find a shorter win, or a defence that was left out.
            decided = all(abs(c.score) > DECIDED for c in candidates[: self._manner.lines])
            decided_for = decided_for + 1 if decided else 0
            upset = candidates[0].cell != cell or candidates[0].score < score - _UPSET
            unrest = unrest * 0.7 + upset
            if decided_for > 3 or self._budget.has_had_enough(unrest) or self._is_forced():
                return

    def _is_forced(self) -> bool:
        """Whether every move but the best is lost, and only the move is wanted."""
        if self._manner.ponder_forced or self._manner.lines > 1 or self._exhaustive:
            return False
        best, *others = self._candidates
        return abs(best.score) < DECIDED and all(other.is_lost for other in others)

    def _rank(self, rank: int, depth: int) -> Work[None]:
        """Bring the best of the moves from `rank` on to that rank."""
        candidates = self._candidates
        first = candidates[rank]
        self._record(first, (yield from self._exact_score(first, depth)))
        for index in range(rank + 1, len(candidates)):
            rival, leader = candidates[index], candidates[rank]
            bar = leader.score
            if abs(bar) < DECIDED:
                bar += leader.bonus - rival.bonus
            reduction = self._search.reduction(depth * MOVE, index - rank + 1, rival.gap)
            reduction = 0 if bar < -DECIDED else reduction // MOVE
            if reduction > depth + 1:
                continue
            if (
                reduction
                and (yield from self._score(rival, depth - reduction, bar, bar + 1)) <= bar
            ):
                continue
            if (yield from self._score(rival, depth, bar, bar + 1)) <= bar:
                continue
            if (score := (yield from self._score(rival, depth, bar, WIN))) > bar:
                self._record(rival, score)
                candidates.insert(rank, candidates.pop(index))

    def _exact_score(self, candidate: _Candidate, depth: int) -> Work[int]:
        """A narrow window around the last score is quicker, and usually holds."""
        if depth > 3 and abs(candidate.score) < DECIDED and not self._exhaustive:
            low, high = candidate.score - _ASPIRATION, candidate.score + _ASPIRATION
            if low < (score := (yield from self._score(candidate, depth, low, high))) < high:
                return score
        return (yield from self._score(candidate, depth, -WIN, WIN))

    def _score(self, candidate: _Candidate, depth: int, alpha: int, beta: int) -> Work[int]:
        search = partial(self._search.score, candidate.cell, depth, alpha, beta)
        score = yield from self._budget.run(self._position, search)
        candidate.is_lost = score < -DECIDED
        return score

    def _record(self, candidate: _Candidate, score: int) -> None:
        candidate.score = score
        cells = self._search.expected_line(candidate.cell, _LONGEST_LINE)
        candidate.line = tuple(map(point_of, cells))


def _sensible_points(game: Game, position: Position, search: Search, manner: Manner) -> list[Point]:
    legal = [
        point
        for point in manner.only or game.rules.points()
        if point not in game.stones and not position.is_foul(position.turn, cell_of(point))
    ]
    urgent = search.urgent_cells()
    if urgent_points := [point for point in legal if cell_of(point) in urgent]:
        return urgent_points
    if manner.only or position.free <= SOLVABLE:
        return legal
    if not game.stones:
        return [game.rules.centre]
    near = set(points_near_stones(game))
    return [p for p in legal if p in near or position.is_lively(cell_of(p))] or legal


def _with_bonus(candidate: _Candidate) -> int:
    """Noise never comes between a player and a win that it has seen."""
    return candidate.score + (candidate.bonus if abs(candidate.score) < DECIDED else 0)
