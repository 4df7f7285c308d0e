"""The one judge of moves. Reviews, second tries, hints, analysis and puzzles all ask it.

Not finding a win proves nothing. So a move *holds* only if the solver finds no win against it in a
long look, and the search, in a look as long, still gives it a fighting chance.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

from inarow.coach.memory import Memory
from inarow.coach.probes import Evaluate, Evaluation, Probe, Solve
from inarow.coach.wins import describe_win
from inarow.engine.analysis import SOLVABLE
from inarow.engine.budget import COMPILED, Work
from inarow.engine.scores import DECIDED, chance
from inarow.game import PASS, Game, Move, Point
from inarow.game.symmetry import equivalent_points
from inarow.messages.results import FIGHTING_CHANCE, ProvenResult, Verdict, Win, WinType


class Look(NamedTuple):
    """The nodes for each step of judging a move."""

    quick: int
    """The solver tries this first, since most wins are easy to find."""
    choice: int
    """The search chooses a move to judge."""
    search: int
    solver: int
    proof: int
    """The solver gets this many for a win that the search has seen."""


GLANCE: Final = Look(quick=4_000, choice=3_000, search=3_000, solver=4_000, proof=4_000)
LONG_LOOK: Final = Look(quick=20_000, choice=60_000, search=250_000, solver=250_000, proof=800_000)

_DEFENCES_TRIED: Final = 3


class Defence(NamedTuple):
    move: Move
    verdict: Verdict


def is_solvable(game: Game) -> bool:
    """Whether every line can be searched to its end, so that draws are proven too."""
    free = game.rules.area - len(game.stones)
    return not game.rules.is_five_in_a_row and free <= (SOLVABLE if COMPILED else 9)


def result_at_end(game: Game) -> ProvenResult:
    """Return the result of a finished game, for the side that would be next to move."""
    if not game.outcome or game.outcome.winner is None:
        return ProvenResult.DRAW
    return ProvenResult.WIN if game.outcome.winner is game.turn else ProvenResult.LOSS


class Judge:
    def __init__(self, memory: Memory | None = None, look: Look = LONG_LOOK) -> None:
        self.memory = memory or Memory()
        self.look = look
        self.evidence: dict[Probe, Any] = {}
        """This has all that this judge's answers rest on."""

    def verdict(self, game: Game, move: Move) -> Work[Verdict]:
        """Return whether a move is proven to win, draw or lose, or else its estimated chance."""
        verdict = yield from self.safety(game, move)
        if verdict.result or move is PASS:
            return verdict
        seems_won = verdict.chance >= chance(DECIDED)
        nodes = self.look.proof if seems_won else self.look.solver
        win = yield from self.find_win(game, nodes, move)
        return _winning(win) if win else verdict

    def safety(self, game: Game, move: Move) -> Work[Verdict]:
        """Return the verdict on a move, with no long look for a win of its own."""
        if verdict := (yield from self._quick_verdict(game, move)):
            return verdict
        look, after = self.look, game.play(move)
        yield from self.expect([Evaluate(after, look.search), Solve(after, look.solver)])
        reply = yield from self.evaluate(after, look.search)
        win, first = None, reply.line[0]
        if reply.score > DECIDED and first is not PASS:
            win = yield from self.find_win(after, look.proof, first)
        if not win and reply.score > -DECIDED:
            win = yield from self.find_win(after, look.solver)
        return _losing(win) if win else Verdict(None, None, reply.line, 1 - chance(reply.score))

    def best_defence(self, game: Game, without: tuple[Point, ...] = ()) -> Work[Defence]:
        """Return a move that holds, or else the one that looks least bad.

        A move in `without` is returned only if there is no other.
        """
        tried: list[Defence] = []
        for _ in range(_DEFENCES_TRIED):
            best = yield from self.evaluate(game, self.look.choice, without)
            move, is_hopeless = best.line[0], chance(best.score) < FIGHTING_CHANCE
            if is_hopeless:
                opinion = Verdict(None, None, best.line[1:], chance(best.score))
                verdict = (yield from self._quick_verdict(game, move)) or opinion
            else:
                verdict = yield from self.safety(game, move)
            tried.append(Defence(move, verdict))
            if verdict.holds or is_hopeless or move is PASS or move in without:
                break
            without = (*without, *equivalent_points(game, move))
        return max(tried, key=_stubbornness)

    def find_win(self, game: Game, nodes: int, first: Point | None = None) -> Work[Win | None]:
        """Return a proven win for the side to move, or None. It begins with `first` if given."""
        if game.outcome:
            return None
        # A quick look may find a shorter win than the one that is known.
        if nodes <= self.look.quick or not self.memory.win(game, first):
            work = self._exact_win(game, first) if is_solvable(game) else None
            if win := (yield from work or self._run(Solve(game, nodes, first))):
                self.memory.add_win(game, win)
        return self.known_win(game, first)

    def known_win(self, game: Game, first: Move | None = None) -> Win | None:
        if first is PASS or not (win := self.memory.win(game, first)):
            return None
        self.evidence[Solve(game, 0, win.line[0])] = win
        return win

    def known_verdict(self, game: Game, move: Move) -> Verdict | None:
        """Return the verdict on a move, if it ends the game or a proof is remembered."""
        if move is not PASS:
            self.memory.copy_from_equivalent_moves(game, move)
        after = game.play(move)
        if after.outcome and after.outcome.winner is not game.turn:
            result = result_at_end(after).for_other
            return Verdict(result, chance=0.5 if result is ProvenResult.DRAW else 0)
        if win := self.known_win(game, move):
            return _winning(win)
        return _losing(win) if (win := self.known_win(after)) else None

    def evaluate(self, game: Game, nodes: int, without: tuple[Point, ...] = ()) -> Work[Evaluation]:
        probe = Evaluate(game, None if is_solvable(game) else nodes, without)
        best: Evaluation = yield from self._run(probe)
        return best

    def result(self, game: Game) -> Work[ProvenResult]:
        """Return the exact result of a solvable game, for the side to move."""
        if game.outcome:
            return result_at_end(game)
        return ProvenResult.of_score((yield from self.evaluate(game, 0)).score)

    def results_of_moves(self, game: Game) -> Work[dict[Point, ProvenResult]]:
        """Return the exact result of each move in a solvable game, for the side that makes it."""
        results = {}
        for point in game.legal_points():
            results[point] = (yield from self.result(game.play(point))).for_other
        return results

    def expect(self, probes: Iterable[Probe]) -> Work[None]:
        """Say which probes are likely to be needed next, so that spare cores can begin them."""
        yield from self.memory.prober.expect(probes)

    def _quick_verdict(self, game: Game, move: Move) -> Work[Verdict | None]:
        after = game.play(move)
        if not self.known_win(game, move):
            yield from self.find_win(after, self.look.quick)
        if move is not PASS and not self.known_verdict(game, move):
            yield from self.find_win(game, self.look.quick, move)
        verdict = self.known_verdict(game, move)
        if verdict or not is_solvable(after):
            return verdict
        line = (yield from self.evaluate(after, 0)).line[:1]
        return Verdict((yield from self.result(after)).for_other, line=line)

    def _exact_win(self, game: Game, first: Point | None) -> Work[Win | None]:
        rest = game.play(first) if first else game
        if (yield from self.result(rest)) is not (ProvenResult.LOSS if first else ProvenResult.WIN):
            return None
        while not rest.outcome:
            rest = rest.play((yield from self.evaluate(rest, 0)).line[0])
        line = [move for move in rest.moves[len(game.moves) :] if move is not PASS]
        return describe_win(game, line, WinType.BEST_PLAY)

    def _run(self, probe: Probe) -> Work[Any]:
        self.evidence[probe] = yield from self.memory.prober.run(probe)
        return self.evidence[probe]


def _winning(win: Win) -> Verdict:
    return Verdict(ProvenResult.WIN, win, win.line[1:], 1)


def _losing(win: Win) -> Verdict:
    return Verdict(ProvenResult.LOSS, win, win.line, 0)


def _stubbornness(defence: Defence) -> tuple[float, int]:
    return defence.verdict.chance, len(defence.verdict.line)
