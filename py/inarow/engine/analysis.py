"""The root of the search: iterative deepening, aspiration windows and MultiPV."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Final, NamedTuple

from inarow.engine.board import Position
from inarow.engine.budget import Budget, SpentError, Work
from inarow.engine.cells import cell_of, point_of, points_near_stones
from inarow.engine.parameters import Parameters
from inarow.engine.preparation import prepare
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.game import PASS, Game, Move, Point, Rule

MAX_DEPTH: Final = 60
SOLVABLE: Final = 16
"""A position with at most this many free points is searched exhaustively."""

_SCORE_DROP: Final = 80  # A score that falls by this much between depths earns more time.
_MAX_PV_LENGTH: Final = 20


@dataclass(frozen=True)
class ScoredLine:
    score: int
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Analysis:
    lines: tuple[ScoredLine, ...]
    """The principal variations are sorted best first, and there is always at least one."""
    depth: int = 0
    exact: bool = False
    """Whether the scores are the game's true values: a win, a loss or 0 for a draw."""

    @property
    def move(self) -> Move:
        return self.lines[0].moves[0]


class KnownLine(NamedTuple):
    depth: int
    line: ScoredLine


@dataclass(frozen=True)
class SearchOptions:
    """The options of one search. The defaults give full strength."""

    multi_pv: int = 1
    """MultiPV: the search finds this many best moves, each with its principal variation."""
    seed: int = 0
    noise: int = 0
    """Each move's score gets a random bonus of up to this much."""
    fours: int = 12
    """The quiescence search follows at most this many continuous fours."""
    overlooked: Point | None = None
    """The search treats this stone as if it were not on the board."""
    only: Sequence[Point] = ()
    """The search chooses among these moves, or among all if there are none."""
    needs_score: bool = False
    """Whether to search even when the move is forced, because the caller wants its score."""
    parameters: Parameters = field(default_factory=Parameters)
    known: Mapping[Move, KnownLine] = field(default_factory=dict)
    """Other cores have searched these lines. The caller may add to them between slices."""


@dataclass
class _RootMove:
    cell: int
    bonus: int
    policy_gap: int
    """The move's policy logit is this far below the highest."""
    score: int = -WIN
    pv: tuple[Move, ...] = ()
    is_lost: bool = False


def analyse(
    game: Game,
    budget: Budget,
    table: TranspositionTable,
    options: SearchOptions | None = None,
    on_progress: Callable[[Analysis], None] = lambda _: None,
) -> Work[Analysis]:
    """Find the best moves in an unfinished game.

    Even with an empty budget the move is legal, and it makes or blocks a five where it can.
    """
    yield from prepare(game.rules)
    root = _Root(game, budget, table, options or SearchOptions())
    with suppress(SpentError):
        yield from root.deepen(on_progress)
    return root.analysis()


class _Root:
    def __init__(
        self, game: Game, budget: Budget, table: TranspositionTable, options: SearchOptions
    ) -> None:
        self._budget, self._options = budget, options
        self._depth = 0
        self._position = Position(game.rules, game.stones, game.turn)
        # Under the other rules a stone can harm its owner, which the search does not allow for.
        solvable = self._position.free <= SOLVABLE and game.rules.rule is Rule.FREESTYLE
        self._exhaustive = solvable and not options.noise
        fours = 0 if self._exhaustive else options.fours
        self._search = Search(self._position, table, fours, self._exhaustive, options.parameters)
        points = _root_points(game, self._position, self._search, options)
        if options.overlooked:
            seen = {p: colour for p, colour in game.stones.items() if p != options.overlooked}
            self._position = Position(game.rules, seen, game.turn)
            self._search = Search(
                self._position, table, fours, self._exhaustive, options.parameters
            )
        table.new_search(self._position.hash)

        # Equal moves keep their shuffled order, and the first of them is played.
        random = Random(options.seed)
        cells = list(map(cell_of, points))
        logits = self._search.policy_logits(cells)
        highest = max(logits, default=0)
        self._moves = [
            _RootMove(cell, random.randint(0, options.noise), highest - logit)
            for cell, logit in zip(cells, logits, strict=True)
        ]
        random.shuffle(self._moves)
        if not self._exhaustive:
            self._moves.sort(key=lambda m: m.policy_gap - m.bonus)

    def analysis(self) -> Analysis:
        lines = tuple(
            ScoredLine(m.score, m.pv) if m.pv else ScoredLine(0, (point_of(m.cell),))
            for m in self._best_lines()
        )
        exact = self._exhaustive and self._depth >= self._position.free
        return Analysis(lines or (ScoredLine(0, (PASS,)),), self._depth, exact)

    def deepen(self, on_progress: Callable[[Analysis], None]) -> Work[None]:
        moves, free = self._moves, self._position.free
        if not moves or (len(moves) == 1 and not self._options.needs_score):
            return
        deepest = min(self._budget.limits.depth or MAX_DEPTH, MAX_DEPTH, free)
        depths = sorted({min(2, deepest), deepest}) if self._exhaustive else range(1, deepest + 1)
        decided_for, instability = 0, 0.0
        for depth in depths:
            cell, score = moves[0].cell, moves[0].score
            search = self._search_multi_pv if self._options.multi_pv > 1 else self._search_pv
            yield from search(depth)
            self._depth = depth
            on_progress(self.analysis())
            # A little more depth may find a shorter win, or a defence that was left out.
            decided = all(abs(m.score) > DECIDED for m in moves[: self._options.multi_pv])
            decided_for = decided_for + 1 if decided else 0
            unstable = moves[0].cell != cell or moves[0].score < score - _SCORE_DROP
            instability = instability * 0.7 + unstable
            if decided_for > 3 or self._budget.is_past_soft_limit(instability) or self._is_forced():
                return

    def _is_forced(self) -> bool:
        """Whether every move but the best is lost, and only the move is wanted."""
        if self._options.needs_score or self._options.multi_pv > 1 or self._exhaustive:
            return False
        best, *others = self._moves
        return abs(best.score) < DECIDED and all(other.is_lost for other in others)

    def _best_lines(self) -> list[_RootMove]:
        return sorted(self._moves[: self._options.multi_pv], key=lambda m: -_with_bonus(m))

    def _search_pv(self, depth: int) -> Work[None]:
        """Find the best move, and put it first."""
        first = self._moves[0]
        is_upper_bound = yield from self._aspiration_search(first, depth)
        yield from self._search_late_moves(0, depth)
        if is_upper_bound and self._moves[0] is first:
            bound = first.score
            self._record(first, (yield from self._score(first, depth, -WIN, WIN)))
            if first.score < bound:
                yield from self._search_late_moves(0, depth)

    def _search_multi_pv(self, depth: int) -> Work[None]:
        """Score each of the best moves, and then let the late moves try to beat the worst of them.

        The lines that other cores are searching come last, when they are likeliest to be known.
        """
        moves, count = self._moves, min(self._options.multi_pv, len(self._moves))
        for move in sorted(moves[:count], key=lambda m: point_of(m.cell) in self._options.known):
            if (yield from self._aspiration_search(move, depth)):
                self._record(move, (yield from self._score(move, depth, -WIN, WIN)))
        moves[:count] = self._best_lines()
        while True:
            yield from self._search_late_moves(count - 1, depth)
            newcomer = moves[count - 1]
            moves[:count] = self._best_lines()
            if moves[count - 1] is newcomer:
                return

    def _aspiration_search(self, move: _RootMove, depth: int) -> Work[bool]:
        """Score a move in a window around its last score. Return whether it failed low.

        The score is then only an upper bound, since another move may well beat even that.
        """
        if depth > 3 and abs(move.score) < DECIDED and not self._exhaustive:
            window = self._options.parameters.aspiration_window
            low, high = move.score - window, move.score + window
            if -DECIDED < (score := (yield from self._score(move, depth, low, high))) < high:
                self._record(move, score)
                return score <= low
        self._record(move, (yield from self._score(move, depth, -WIN, WIN)))
        return False

    def _search_late_moves(self, rank: int, depth: int) -> Work[None]:
        """Try to beat the move at index `rank` with each of those after it."""
        moves = self._moves
        for index in range(rank + 1, len(moves)):
            move, best = moves[index], moves[rank]
            alpha = best.score
            if abs(alpha) < DECIDED:
                alpha += best.bonus - move.bonus
            reduction = self._search.root_reduction(depth, index - rank + 1, move.policy_gap)
            reduction = 0 if alpha < -DECIDED else reduction
            if reduction > depth + 1:
                continue
            if (
                reduction
                and (yield from self._score(move, depth - reduction, alpha, alpha + 1)) <= alpha
            ):
                continue
            if (bound := (yield from self._score(move, depth, alpha, alpha + 1))) <= alpha:
                continue
            # The move goes first at once, since the budget may run out before it has its score.
            self._record(move, bound)
            moves.insert(rank, moves.pop(index))
            self._record(move, (yield from self._score(move, depth, alpha, WIN)))
            if move.score <= alpha:
                moves.insert(index, moves.pop(rank))

    def _score(self, move: _RootMove, depth: int, alpha: int, beta: int) -> Work[int]:
        def search() -> int:
            known = self._options.known.get(point_of(move.cell))
            if known and (known.depth >= depth or abs(known.line.score) > DECIDED):
                return known.line.score
            return self._search.score(move.cell, depth, alpha, beta)

        score = yield from self._budget.run(self._position, search)
        move.is_lost = score < -DECIDED
        return score

    def _record(self, move: _RootMove, score: int) -> None:
        move.score = score
        known = self._options.known.get(point_of(move.cell))
        if known and known.line.score == score:
            move.pv = known.line.moves
        else:
            cells = self._search.principal_variation(move.cell, _MAX_PV_LENGTH)
            move.pv = tuple(map(point_of, cells))


def _root_points(
    game: Game, position: Position, search: Search, options: SearchOptions
) -> list[Point]:
    legal = [
        point
        for point in options.only or game.rules.points()
        if point not in game.stones and not position.is_foul(position.turn, cell_of(point))
    ]
    urgent = search.urgent_cells()
    if urgent_points := [point for point in legal if cell_of(point) in urgent]:
        return urgent_points
    if options.only or position.free <= SOLVABLE:
        return legal
    if not game.stones:
        return [game.rules.centre]
    near = set(points_near_stones(game))
    return [p for p in legal if p in near or position.is_candidate(cell_of(p))] or legal


def _with_bonus(move: _RootMove) -> int:
    """Return the move's score with its noise. A won or lost score gets no noise."""
    return move.score + (move.bonus if abs(move.score) < DECIDED else 0)
