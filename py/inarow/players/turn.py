"""Chooses a move or another action for any of the computer's players."""

from collections.abc import Callable
from random import Random

from inarow.engine.analysis import SOLVABLE, Analysis, ScoredLine, SearchOptions, analyse
from inarow.engine.budget import SLICE, Budget, Work
from inarow.engine.scores import DECIDED, WIN
from inarow.engine.solving.solver import solve
from inarow.engine.transpositions import TranspositionTable
from inarow.game import TIC_TAC_TOE, Game, Move, Rules
from inarow.game.actions import GameAction
from inarow.game.contest import Contest
from inarow.game.openings import StepKind
from inarow.messages.opponent import Opponent
from inarow.players import levels, openings
from inarow.players.classic import classic_move
from inarow.players.easy import easy_move

_LEVEL = 150  # A lead of no more than this is not worth playing on for.
_FEWEST_STONES = 6
_TOP_TABLE_BITS = 19
_TABLE_BITS = 16
_SOLVER_NODES_A_SECOND = 4 * SLICE  # This is about a tenth of the time, and is seldom all used.


class KeptTable:
    """A large transposition table, which is kept between searches of the same rules or position."""

    def __init__(self) -> None:
        self._tables: dict[Rules | Game, TranspositionTable] = {}

    def table_for(self, subject: Rules | Game) -> TranspositionTable:
        if subject not in self._tables:
            self._tables = {subject: TranspositionTable(_TOP_TABLE_BITS)}
        return self._tables[subject]


def budget_for(opponent: Opponent, seconds: float) -> Budget:
    return Budget(levels.limits(opponent.level or levels.TOP_LEVEL, seconds))


def choose_action(
    contest: Contest, opponent: Opponent, seed: int, budget: Budget, kept: KeptTable | None = None
) -> Work[GameAction]:
    if contest.step_kind is not StepKind.PLAY:
        return openings.choose_action(contest, Random(seed))
    is_top = opponent.level == levels.TOP_LEVEL
    table = kept.table_for(contest.game.rules) if kept and is_top else None
    return choose_move(contest.game, opponent, seed, budget, table)


def accepts_draw(game: Game) -> Work[bool]:
    """Whether the computer accepts a draw that the side to move offers.

    It accepts when it sees that it has lost, or when the game has gone on for long enough and it
    is not ahead. An early score says too little, since White always starts out behind.
    """
    budget, options = Budget(levels.limits(7, 0)), SearchOptions(needs_score=True)
    analysis = yield from analyse(game, budget, TranspositionTable(17), options)
    lead = -analysis.lines[0].score
    played_out = len(game.stones) >= max(_FEWEST_STONES, game.rules.area // 5)
    return lead < -DECIDED or (played_out and lead <= (0 if analysis.exact else _LEVEL))


def choose_move(
    game: Game,
    opponent: Opponent,
    seed: int,
    budget: Budget,
    table: TranspositionTable | None = None,
    on_progress: Callable[[Analysis], None] = lambda _: None,
) -> Work[Move]:
    """Return a legal move in an unfinished game.

    `table` is for the top level to keep between moves. The others begin afresh each time, so
    that their move depends on nothing but the game and the seed.
    """
    random, level = Random(seed), opponent.level
    if level is None:
        return classic_move(game)
    if level == 1 and game.rules == TIC_TAC_TOE:
        return easy_move(game, random)
    if level == levels.TOP_LEVEL and (win := (yield from _win_by_fours(game, budget))):
        on_progress(win)
        return win.move
    # An exhaustive search is exact only if the table holds no estimates.
    may_be_exhaustive = game.rules.area - len(game.stones) <= SOLVABLE
    if table is None or level != levels.TOP_LEVEL or may_be_exhaustive:
        table = TranspositionTable(_TOP_TABLE_BITS if level == levels.TOP_LEVEL else _TABLE_BITS)
    options = levels.search_options(level, game, random)
    return (yield from analyse(game, budget, table, options, on_progress)).move


def _win_by_fours(game: Game, budget: Budget) -> Work[Analysis | None]:
    """Ask the solver for a win by fours, since the search follows only the short and plain ones.

    It is not asked for other wins, which the search finds as quickly.
    """
    if not game.rules.is_five_in_a_row:
        return None
    limits = budget.limits
    effort = limits.nodes / 8 if limits.nodes else (limits.seconds or 1) * _SOLVER_NODES_A_SECOND
    proof = yield from solve(game, budget, _TABLE_BITS, only_fours=True, effort=effort)
    return (
        Analysis((ScoredLine(WIN - proof.plies, tuple(proof.line())),), proof.plies)
        if proof
        else None
    )
