"""Proves a puzzle as the page will judge it."""

from typing import Final

from inarow.coach.judge import LONG_LOOK, Judge, is_solvable
from inarow.coach.probes import Solve, budget_of
from inarow.engine.budget import finish
from inarow.engine.solving.defences import DefenceMap, map_defences
from inarow.game import Game, Point
from inarow.messages.proof import Proof
from inarow.messages.results import ProvenResult
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle
from tools.proof_checker import check_proof

_MAP_NODES: Final = 60_000
_MAP_TABLE_BITS: Final = 15


def is_sound(puzzle: Puzzle) -> bool:
    """Whether the page accepts the solution and, in a defence, every other move is proven to lose.

    Raises FalseProofError if the solver's proof of a win is false, which is a fault of the engine.
    """
    game, point = puzzle.game, puzzle.solution
    if point is None or point not in game.legal_points():
        return False
    if puzzle.goal is PuzzleGoal.DEFEND:
        return _is_only_defence(game, point)
    if not (_wins_to_the_end(game, point) and (proof := proof_of(game, point))):
        return False
    check_proof(game, proof)
    return True


def is_fit_for_the_book(puzzle: Puzzle) -> bool:
    """Whether a new puzzle is sound and, in a defence, the solution leaves a fighting chance.

    The chance is an estimate that changes with the network, so older puzzles need only be sound.
    """
    if not (puzzle.solution and is_sound(puzzle)):
        return False
    return (
        puzzle.goal is PuzzleGoal.WIN or finish(Judge().safety(puzzle.game, puzzle.solution)).holds
    )


def proof_of(game: Game, solution: Point) -> Proof | None:
    """Return the proof that `solution` wins, from the judge's shortest look that has one."""
    looks = (LONG_LOOK.quick, LONG_LOOK.solver, LONG_LOOK.proof)
    return next(filter(None, (finish(Solve(game, n, solution).prove()) for n in looks)), None)


def unrefuted(game: Game, nodes: int = _MAP_NODES) -> list[Point]:
    """Return the legal moves that a defence map of this many nodes does not prove to lose."""
    if is_solvable(game):
        results = finish(Judge().results_of_moves(game))
        return [point for point, result in results.items() if result is not ProvenResult.LOSS]
    lost = defence_map(game, nodes).lost
    return [point for point in game.legal_points() if point not in lost]


def defence_map(game: Game, nodes: int = _MAP_NODES) -> DefenceMap:
    """Map the defences until at most one is left, or the nodes are spent."""
    budget = budget_of(nodes)

    def stop_at_one(found: DefenceMap) -> None:
        if len(found.scores) <= 1:
            budget.stop()

    return finish(map_defences(game, budget, _MAP_TABLE_BITS, stop_at_one))


def _wins_to_the_end(game: Game, point: Point) -> bool:
    judge = Judge()
    while True:
        verdict = finish(judge.verdict(game, point))
        if verdict.result is not ProvenResult.WIN or not verdict.win:
            return False
        game = game.extend(verdict.win.line[:2])
        if game.outcome:
            return True
        point = verdict.win.line[2]


def _is_only_defence(game: Game, point: Point) -> bool:
    judge = Judge()
    others = (game.play(other) for other in unrefuted(game) if other != point)
    is_only = all(_is_refuted(after, judge) for after in others)
    return is_only and finish(judge.safety(game, point)).result is not ProvenResult.LOSS


def _is_refuted(after: Game, judge: Judge) -> bool:
    looks = (judge.look.quick, judge.look.solver)
    return any(finish(judge.find_win(after, nodes)) for nodes in looks)
