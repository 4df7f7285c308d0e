"""Finds forced wins and writes out their proofs. Its answer is a proof, or "unknown".

The searches only suggest each move. The solver plays it, and first proves a win against a pass:
that is the move's *threat*. It then proves a win against each reply in the threat's relevance zone.
So a defence that a search passed over makes the move fail, and never makes a false proof.
"""

from collections.abc import Mapping
from math import inf
from typing import Final, NamedTuple

from inarow.engine import board, shapes, threats
from inarow.engine.board import Position
from inarow.engine.budget import Budget, SpentError, Work
from inarow.engine.cells import cell_of, point_of
from inarow.engine.preparation import prepare
from inarow.engine.solving.finder import Cells, Finder
from inarow.engine.solving.zones import Zone, windows_of
from inarow.game import Game, Point
from inarow.messages.proof import Proof

# A position's *effort* is the number of nodes that the searches may spend on it.
_LEAST_EFFORT: Final = 200_000
_REPAIR_EFFORT: Final = 300  # This is for following a similar proof, which may well not fit.
_NODES_A_MOVE: Final = 20  # Writing out one move of a proof takes as long as this many nodes.


class ZonePosition(NamedTuple):
    """A position as the zones see it."""

    defender: int
    """This is the set of the defender's points."""
    windows: Zone
    """These are the allowances that keep the defender from having a five to play."""


class Solution(NamedTuple):
    """A proof, with what is needed to use it again where the defender has more stones."""

    proof: Proof
    zone: Zone
    defender: int = 0
    threat: "Solution | None" = None
    replies: Mapping[int, "Solution"] = {}


def solve(
    game: Game,
    budget: Budget,
    table_bits: int = 18,
    first: Point | None = None,
    *,
    only_fours: bool = False,
    effort: float = inf,
) -> Work[Proof | None]:
    """Return a proof that the side to move wins, or None if none is found.

    If `first` is given, the win begins with that move. `effort` ends the search after about so many
    nodes, even if the budget has more.
    """
    if game.outcome:
        return None
    if first and (outcome := game.play(first).outcome):
        return Proof(first) if outcome.winner is game.turn else None
    yield from prepare(game.rules)
    position = Position(game.rules, game.stones, game.turn)
    effort = min(effort, budget.limits.nodes or inf)
    finder = Finder(position, budget, table_bits, effort, only_fours=only_fours)
    solver = Solver(position, budget, finder)
    try:
        if first:
            solution = yield from solver.prove_move((cell_of(first),), solver.stones(), effort)
        else:
            solution = yield from solver.prove(solver.stones(), effort)
    except SpentError:
        return None
    return solution.proof if solution else None


class Solver:
    """The attacker is the side that is to move when the solver is created."""

    def __init__(self, position: Position, budget: Budget, finder: Finder) -> None:
        self._position, self._budget, self._finder = position, budget, finder
        self._attacker = position.turn
        self._windows = windows_of(position.rules)
        self._solutions: dict[int, Solution] = {}

    def stones(self) -> ZonePosition:
        stones = ZonePosition(0, self._windows.empty_board)
        for cell in self._position.cells:
            if (content := self._position.board[cell]) != board.FREE:
                add = self._with_attacker if content == self._attacker + 1 else self._with_defender
                stones = add(stones, cell)
        return stones

    def prove(
        self,
        stones: ZonePosition,
        effort: float,
        similar: Solution | None = None,
        fours: Cells = (),
    ) -> Work[Solution | None]:
        """Prove a win for the attacker, who is to move. Raises SpentError.

        `similar` is the solution of this position without some of the defender's stones, and
        `fours` is a win by fours if one is known.
        """
        position, finder = self._position, self._finder
        if five := position.five(self._attacker):
            return Solution(Proof(point_of(five)), self._five_zone(five))
        solution = self._solutions.get(position.hash) or self._reused(similar, stones)
        if not solution and (fours := fours or (yield from finder.quick_fours())):
            solution = yield from self.prove_move(fours, stones, effort)
        return solution or (yield from self._prove_by_search(stones, effort, similar))

    def prove_move(
        self, moves: Cells, stones: ZonePosition, effort: float, similar: Solution | None = None
    ) -> Work[Solution | None]:
        """Prove that the first of `moves` wins. Any others are the fours that follow it."""
        position, cell = self._position, moves[0]
        if position.board[cell] != board.FREE or position.is_foul(self._attacker, cell):
            return None
        yield from self._budget.charge(_NODES_A_MOVE)
        if similar and similar.proof.move != point_of(cell):
            similar = None
        zone = self._move_zone(cell)
        position.play(cell)
        try:
            stones = self._with_attacker(stones, cell)
            solution = yield from self._answer_replies(moves, zone, stones, effort, similar)
        finally:
            position.undo(cell)
        if solution:
            self._solutions[position.hash] = solution
        return solution

    def prove_reply(
        self,
        cell: int,
        stones: ZonePosition,
        effort: float,
        similar: Solution | None,
        fours: Cells = (),
    ) -> Work[Solution | None]:
        """Prove a win after the defender plays `cell`, or after a pass if `cell` is 0."""
        position = self._position
        if cell:
            stones = self._with_defender(stones, cell)
        position.play(cell) if cell else position.pass_turn()
        try:
            return (yield from self.prove(stones, effort, similar, fours))
        finally:
            position.undo(cell) if cell else position.pass_turn()

    def _prove_by_search(
        self, stones: ZonePosition, effort: float, similar: Solution | None
    ) -> Work[Solution | None]:
        position, finder = self._position, self._finder
        if (five := position.five(self._attacker ^ 1)) and not finder.only_fours:
            for block in filter(None, (five, position.far_block(five))):
                if solution := (yield from self.prove_move((block,), stones, effort, similar)):
                    return solution
            return None

        known = finder.known_win()
        if similar and not similar.proof.only_fours:
            cell = cell_of(similar.proof.move)
            repair = min(effort, _REPAIR_EFFORT)
            if cell != known and (
                solution := (yield from self.prove_move((cell,), stones, repair, similar))
            ):
                return solution

        started = position.nodes
        moves: Cells = (known,) if known else (yield from finder.suggest(effort))
        while moves:
            # What follows a win should be no harder to find than the win was.
            next_effort = min(effort, max(_LEAST_EFFORT, 2 * (position.nodes - started)))
            if solution := (yield from self.prove_move(moves, stones, next_effort, similar)):
                return solution
            finder.reject(moves[0])
            # The failure may have used up the effort, though another move is easy to find.
            left = max(effort - (position.nodes - started), min(effort, _LEAST_EFFORT) / 4)
            moves = yield from finder.suggest(left)
        return None

    def _answer_replies(
        self,
        moves: Cells,
        zone: Zone,
        stones: ZonePosition,
        effort: float,
        similar: Solution | None,
    ) -> Work[Solution | None]:
        position = self._position
        if position.five(position.turn):
            return None
        threat = yield from self.prove_reply(0, stones, effort, similar and similar.threat)
        if not threat:
            return None
        # A reply that is left out may take up one stone of any allowance in the threat's zone.
        zone = zone.join(stones.windows).join(threat.zone.lowered())

        cells, fouls = self._defences(threat)
        for foul in fouls:
            zone = zone.join(self._foul_zone(foul, stones))
        five, replies = position.five(self._attacker), {}
        for cell in cells:
            like = (similar and similar.replies.get(cell)) or threat
            fours = moves[1:] if cell == five else ()
            if not (answer := (yield from self.prove_reply(cell, stones, effort, like, fours))):
                return None
            zone, replies[cell] = zone.join(answer.zone), answer

        proofs = {point_of(cell): answer.proof for cell, answer in replies.items()}
        foul_point = None if replies else point_of(fouls[0])
        proof = Proof(point_of(moves[0]), threat.proof, proofs, foul_point)
        return Solution(proof, zone, stones.defender, threat, replies)

    def _defences(self, threat: Solution) -> tuple[list[int], list[int]]:
        """Return the replies that could stop the threat: the legal ones, and the fouls."""
        position = self._position
        cells = [c for c in self._windows.cells_in(threat.zone.zero) if not position.board[c]]
        fouls = [cell for cell in cells if position.is_foul(position.turn, cell)]
        legal = [cell for cell in cells if cell not in fouls]
        if not legal and (threat.threat or position.count(self._attacker, threats.FIVE) > 1):
            # No reply stops the threat, but the proof's line needs one to go on with.
            # The line ends in a foul only if a stone on that point would stop the five.
            return sorted(position.legal_cells(), key=position.ordering_score)[-1:], fouls
        return sorted(legal, key=position.ordering_score, reverse=True), fouls

    def _reused(self, solution: Solution | None, stones: ZonePosition) -> Solution | None:
        """Return the solution for this position, if its zone allows the defender's new stones."""
        if not solution or not solution.threat:
            return None
        zone = solution.zone
        for cell in self._windows.cells_in(stones.defender & ~solution.defender):
            if zone.zero & self._windows.through[cell]:
                return None
            zone = zone.lowered(self._windows.through[cell])
        return solution._replace(zone=zone, defender=stones.defender)

    def _with_attacker(self, stones: ZonePosition, cell: int) -> ZonePosition:
        return ZonePosition(stones.defender, stones.windows.within(~self._windows.through[cell]))

    def _with_defender(self, stones: ZonePosition, cell: int) -> ZonePosition:
        windows = stones.windows.lowered(self._windows.through[cell])
        return ZonePosition(stones.defender | self._windows.point[cell], windows)

    def _five_zone(self, cell: int) -> Zone:
        """Return the zone of a five: its point, and in Caro the points at its ends."""
        position, point = self._position, self._windows.point
        points = point[cell]
        for direction, step in enumerate(position.steps if position.caro else ()):
            if position.shape(self._attacker, cell, direction) == shapes.FIVE:
                for way in (step, -step):
                    points |= point.get(position.end_of_run(cell, way, self._attacker), 0)
        return Zone.closed(points)

    def _move_zone(self, cell: int) -> Zone:
        """Return the zone in which the attacker's move stays legal."""
        if self._attacker == 0 and self._needs_a_false_three(cell):
            return Zone.closed(self._windows.all_points)
        return Zone.closed(self._windows.point[cell])

    def _foul_zone(self, cell: int, stones: ZonePosition) -> Zone:
        """Return the zone in which Black's reply stays a foul, unless it comes to make five.

        The lines of its threes and fours must not change. A point that makes one of the threes an
        open four must stay legal, so it may gain no three: each of its windows allows one black
        stone in all, which is two less than usual.
        """
        position, windows = self._position, self._windows
        zone = Zone.closed(windows.point[cell])
        lines = [d for d in range(4) if position.shape(0, cell, d) >= shapes.OPEN_THREE]
        strict = self._with_defender(stones, cell).windows.lowered().lowered()
        position.play(cell)
        for direction in lines:
            for distance in range(-shapes.SIGHT, shapes.SIGHT + 1):
                other = cell + distance * position.steps[direction]
                zone = zone.join(Zone.closed(windows.point.get(other, 0)))
                if position.shape(0, other, direction) == shapes.OPEN_FOUR:
                    zone = zone.join(strict.within(windows.through[other]))
                    if self._needs_a_false_three(other):
                        zone = zone.join(Zone.closed(windows.all_points))
        position.undo(cell)
        return zone

    def _needs_a_false_three(self, cell: int) -> bool:
        """Whether Black's move here looks like a double three. Any stone may then decide it."""
        threes = self._position.open_threes(0, cell) if self._position.renju else 0
        return threes & (threes - 1) != 0
