"""Chooses a move or another action for any of the computer's players."""

from collections.abc import Callable
from random import Random

from inarow.engine.analysis import Analysis, SearchOptions, analyse
from inarow.engine.budget import Budget, Work
from inarow.engine.scores import DECIDED
from inarow.engine.table import TranspositionTable
from inarow.game import TIC_TAC_TOE, Game, Move
from inarow.game.actions import Action
from inarow.game.contest import Contest
from inarow.game.openings import Step
from inarow.messages.opponent import Opponent
from inarow.players import levels, openings
from inarow.players.classic import classic_move
from inarow.players.easy import easy_move

_LEVEL = 150  # A lead of no more than this is not worth playing on for.
_FEWEST_STONES = 6


def budget_for(opponent: Opponent, seconds: float) -> Budget:
    return Budget(levels.limits(opponent.level or levels.TOP_LEVEL, seconds))


def choose_action(contest: Contest, opponent: Opponent, seed: int, budget: Budget) -> Work[Action]:
    if contest.step is Step.PLAY:
        return choose_move(contest.game, opponent, seed, budget)
    return openings.choose_action(contest, Random(seed))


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
    if table is None or level != levels.TOP_LEVEL:
        table = TranspositionTable(19 if level == levels.TOP_LEVEL else 16)
    options = levels.search_options(level, game, random)
    return (yield from analyse(game, budget, table, options, on_progress)).move
