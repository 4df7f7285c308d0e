"""Runs the engine for the coach. Every step is limited by nodes, so findings repeat."""

from collections.abc import Sequence
from typing import Final

from inarow.coach.threats import made_by
from inarow.engine.analysis import SOLVABLE, Analysis, SearchOptions, analyse
from inarow.engine.budget import COMPILED, Budget, Limits, Work
from inarow.engine.solver import solve
from inarow.engine.table import TranspositionTable
from inarow.game import Game, Point
from inarow.messages.findings import Means, Result, ThreatKind, Win
from inarow.messages.proof import Proof

# The uncompiled engine gets about the time that the compiled one would take, and finds less.
_NODES_A_SECOND: Final = 200_000


def is_solvable(game: Game) -> bool:
    """Whether every line can be searched to its end, so that draws are proven too."""
    free = game.rules.area - len(game.stones)
    return not game.rules.is_gomoku and free <= (SOLVABLE if COMPILED else 9)


def result_at_end(game: Game) -> Result:
    """Return the result of a finished game, for the side that would be next to move."""
    if not game.outcome or game.outcome.winner is None:
        return Result.DRAW
    return Result.WIN if game.outcome.winner is game.turn else Result.LOSS


class Inquiry:
    def __init__(self) -> None:
        self.nodes = 0
        self.proofs: list[tuple[Game, Proof]] = []
        """Every proof that was relied on is kept here, for the proof checker."""

    def search(
        self, game: Game, nodes: int | None, lines: int = 1, only: Sequence[Point] = ()
    ) -> Work[Analysis]:
        """Search for the best `lines` moves. If `nodes` is None, the game must be solvable."""
        budget = budget_of(nodes)
        options = SearchOptions(multi_pv=lines, only=only, needs_score=True)
        table = TranspositionTable(_table_bits(nodes or (1 << game.rules.area - len(game.stones))))
        analysis = yield from analyse(game, budget, table, options)
        yield from self._account(budget)
        return analysis

    def result(self, game: Game) -> Work[Result]:
        """Return the exact result of a solvable game, for the side to move."""
        if game.outcome:
            return result_at_end(game)
        score = (yield from self.search(game, None)).lines[0].score
        return Result.WIN if score > 0 else Result.LOSS if score < 0 else Result.DRAW

    def results_of_moves(self, game: Game) -> Work[dict[Point, Result]]:
        """Return the exact result of each move in a solvable game, for the side that makes it."""
        results = {}
        for point in game.legal_points():
            results[point] = (yield from self.result(game.play(point))).for_other
        return results

    def find_win(self, game: Game, nodes: int, first: Point | None = None) -> Work[Win | None]:
        """Return a proven win for the side to move, or None. It begins with `first` if given."""
        if game.outcome:
            return None
        if is_solvable(game):
            return (yield from self._exact_win(game, first))
        budget = budget_of(nodes)
        proof = yield from solve(game, budget, table_bits=_table_bits(nodes), first=first)
        yield from self._account(budget)
        if not proof:
            return None
        self.proofs.append((game, proof))
        return describe_proof(game, proof)

    def _exact_win(self, game: Game, first: Point | None) -> Work[Win | None]:
        rest = game.play(first) if first else game
        if (yield from self.result(rest)) is not (Result.LOSS if first else Result.WIN):
            return None
        while not rest.outcome:
            rest = rest.play((yield from self.search(rest, None)).move)
        line = [move for move in rest.moves[len(game.moves) :] if isinstance(move, Point)]
        return describe_win(game, line, Means.BEST_PLAY)

    def _account(self, budget: Budget) -> Work[None]:
        self.nodes += budget.nodes
        yield  # Many small searches would otherwise keep the worker from hearing messages.


def describe_proof(game: Game, proof: Proof) -> Win:
    means = Means.THREATS if proof.only_threats else Means.BEST_PLAY
    return describe_win(game, proof.line(), Means.FOURS if proof.only_fours else means)


def describe_win(game: Game, line: Sequence[Point], means: Means) -> Win:
    """Describe a proven win, by a simpler name than `means` if one is true of it."""
    threat = made_by(game, line[0], game.turn)
    kind = threat.kind if threat else None
    if kind is ThreatKind.FIVE:
        means = Means.FIVE
    elif kind is ThreatKind.OPEN_FOUR and len(line) == 3:
        means = Means.OPEN_FOUR
    elif threat and threat.is_fork and len(line) in (3, 5):
        means = Means.FORK
    elif len(line) % 2 == 0 and means is not Means.BEST_PLAY:  # The defender moves last.
        means = Means.FOUL
    return Win(game.turn, means, tuple(line), threat)


def budget_of(nodes: int | None) -> Budget:
    seconds = None if COMPILED or nodes is None else nodes / _NODES_A_SECOND
    return Budget(Limits(seconds=seconds, nodes=nodes))


def _table_bits(nodes: int) -> int:
    return max(10, min(18, nodes.bit_length()))
