"""Rates a puzzle by letting the levels try it. docs/puzzles.md gives the method and its limits."""

from collections.abc import Mapping
from math import log, log2
from random import Random
from typing import Final, NamedTuple

from inarow.coach.judge import LONG_LOOK
from inarow.coach.probes import Solve
from inarow.engine.analysis import analyse
from inarow.engine.budget import Budget, finish
from inarow.engine.transpositions import TranspositionTable
from inarow.game import PASS, Game, Move, Setup
from inarow.game.ratings import LEVEL_RATINGS, expected_score
from inarow.game.threats import made_by
from inarow.messages.proof import Proof
from inarow.players import levels
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle
from tools.puzzles.proving import defence_map, proof_of
from tools.puzzles.themes import attacking_moves

TRIES: Final = {1: 6, 2: 6, 3: 6, 4: 6, 5: 6, 6: 4, 7: 2}
"""Each level has this many tries. The strongest get fewer, since theirs take much longer."""

_PRIOR_MEAN: Final = 900
_PRIOR_DEVIATION: Final = 500
_RATINGS: Final = range(200, 2400, 5)  # Far from every level, the tries tell nothing apart.

# These allow for what troubles people more than it does the levels. They are not measured.
_PER_MOVE_TO_FIND: Final = 130
_PER_MOVE_TO_FORESEE: Final = 65
_MOST_MOVES: Final = 9
_PER_DOUBLING_OF_STONES: Final = 40
_FEW_STONES: Final = 8

_SPARE_MOVES: Final = 4  # A try that takes this many more moves than the proof has lost its way.
_SOLVER_NODES: Final = dict.fromkeys(TRIES, 2_000) | dict.fromkeys((6, 7), LONG_LOOK.quick)
"""A level's move that is not the proof's counts if the solver proves it in this many nodes."""
_TABLE_BITS: Final = 14


class Grade(NamedTuple):
    measured: int
    """This rating best explains the levels' results."""
    allowance: int
    """This is added for the length of the solution and the number of stones."""

    @property
    def rating(self) -> int:
        return self.measured + self.allowance


def grade(puzzle: Puzzle, seed: int = 0) -> Grade:
    """Grade a sound puzzle. The same seed gives the same grade."""
    trial = Trial(puzzle)
    solved = trial.results(Random(f"{seed} {puzzle.id}"))
    return Grade(fit_rating(solved), allowance(puzzle, trial.proof))


def fit_rating(solved: Mapping[int, int]) -> int:
    """Return the most probable rating, given how many of its `TRIES` each level solved."""

    def log_posterior(rating: int) -> float:
        total = -(((rating - _PRIOR_MEAN) / _PRIOR_DEVIATION) ** 2) / 2
        for level, count in solved.items():
            chance = expected_score(LEVEL_RATINGS[level], rating)
            total += count * log(chance) + (TRIES[level] - count) * log(1 - chance)
        return total

    return max(_RATINGS, key=log_posterior)


def allowance(puzzle: Puzzle, proof: Proof | None) -> int:
    """Return the points for a puzzle's length and its stones. A defence has no `proof`.

    The length of a defence is that of the longest win against a wrong move.
    """
    game = puzzle.game
    if proof:
        moves, per_move = attacking_moves(game, proof), _PER_MOVE_TO_FIND
    else:
        lost = defence_map(game).lost
        wrong = max(lost, key=lambda point: lost[point].plies, default=None)
        moves = attacking_moves(game.play(wrong), lost[wrong]) if wrong else 1
        per_move = _PER_MOVE_TO_FORESEE
    for_stones = _PER_DOUBLING_OF_STONES * log2(len(game.stones) / _FEW_STONES)
    return per_move * (min(moves, _MOST_MOVES) - 1) + round(for_stones)


class Trial:
    """The levels' tries at one puzzle, which share what the solver has found."""

    def __init__(self, puzzle: Puzzle) -> None:
        game, solution = puzzle.game, puzzle.solution
        if solution is None:
            raise ValueError("a puzzle with no solution cannot be graded")
        self._game, self._solution = game, solution
        self.proof = proof_of(game, solution) if puzzle.goal is PuzzleGoal.WIN else None
        self._proofs: dict[Solve, Proof | None] = {}
        owner = game.turn if self.proof else game.turn.other
        threat = made_by(game, solution, owner)
        lines = threat.lines if threat else ()
        self._key_stones = sorted({stone for line in lines for stone in line} - {solution})

    def results(self, random: Random) -> dict[int, int]:
        """Count each level's solves. After two levels that never fail, the rest are not tried."""
        solved, perfect = dict(TRIES), 0
        for level, tries in TRIES.items():
            solved[level] = sum(self.solves(level, random) for _ in range(tries))
            perfect = perfect + 1 if solved[level] == tries else 0
            if perfect == 2:
                break
        return solved

    def solves(self, level: int, random: Random) -> bool:
        """Whether the level finds the defence, or plays the win through to its end."""
        game, expected = self._game, self.proof
        move = _move(level, self._as_seen(level, random), random)
        if not expected:
            return move == self._solution
        for _ in range(expected.plies // 2 + _SPARE_MOVES):
            proof = expected if move == expected.move else self._prove(game, move, level)
            if not proof:
                return False
            if len(line := proof.line()) <= 3:  # Every level completes a five.
                return True
            game, expected = game.extend(line[:2]), proof.replies[line[1]]
            move = _move(level, game, random)
        return False

    def _as_seen(self, level: int, random: Random) -> Game:
        """Return the position, less a stone of the key line if the level overlooks it.

        In a game a level may overlook the last move. A puzzle has none, so one of these stands in.
        """
        game = self._game
        if not self._key_stones:
            return game
        stone = random.choice(self._key_stones)
        others = {point: colour for point, colour in game.stones.items() if point != stone}
        just_played = Game(game.rules, [stone], Setup.of(others, game.stones[stone]))
        if levels.search_options(level, just_played, random).overlooked:
            return Game(game.rules, start=Setup.of(others, game.turn))
        return game

    def _prove(self, game: Game, move: Move, level: int) -> Proof | None:
        if move is PASS or move in game.stones:
            return None
        probe = Solve(game, _SOLVER_NODES[level], move)
        if probe not in self._proofs:
            self._proofs[probe] = finish(probe.prove())
        return self._proofs[probe]


def _move(level: int, game: Game, random: Random) -> Move:
    """Level 1 plays tic-tac-toe at random, so the search is asked directly on every board."""
    budget, options = Budget(levels.limits(level, 0)), levels.search_options(level, game, random)
    return finish(analyse(game, budget, TranspositionTable(_TABLE_BITS), options)).move
