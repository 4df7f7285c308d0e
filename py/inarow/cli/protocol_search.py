"""Runs the searches that a Gomocup manager asks for, within its terms, until told to stop."""

import time
from collections.abc import Callable
from random import Random
from typing import Final, TypeVar

from inarow.cli.match_terms import MatchTerms
from inarow.engine.analysis import Analysis, SearchOptions, analyse
from inarow.engine.budget import Budget, SpentError, Work, finish
from inarow.engine.preparation import prepare
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Game, Move, Rules
from inarow.game.actions import GameAction
from inarow.game.contest import Contest
from inarow.game.openings import StepKind
from inarow.messages.opponent import Opponent
from inarow.players import openings
from inarow.players.turn import budget_for, choose_move

# This is well under the real speed, since a move may have to follow in the same turn.
_OPENING_NODES_A_SECOND: Final = 80_000
_HURRIED_OPENING_NODES: Final = 2_000

_Result = TypeVar("_Result")


class Searcher:
    """Keeps the transposition table between searches, and charges each search to the clock."""

    def __init__(
        self, terms: MatchTerms, player: Opponent, seed: int | None, stop_wanted: Callable[[], bool]
    ) -> None:
        self.nodes = 0
        """The last search for a move or for lines took this many nodes."""
        self._terms = terms
        self._player = player
        self._random = Random(seed)
        self._stop_wanted = stop_wanted
        self._table = TranspositionTable(2)
        self._table_is_for: tuple[Rules, int] | None = None

    def prepare(self, rules: Rules, *, afresh: bool = False) -> None:
        """Build the tables now, so that they take none of the next move's time."""
        wanted = rules, self._terms.table_bits
        if afresh or self._table_is_for != wanted:
            self._table = TranspositionTable(2)  # Free the old table first.
            self._table, self._table_is_for = TranspositionTable(self._terms.table_bits), wanted
            finish(prepare(rules))

    def move(self, game: Game, share: float, on_progress: Callable[[Analysis], None]) -> Move:
        """Choose the player's move in `share` of one turn's time."""
        top_level = self._player is Opponent.LEVEL_8
        budget = Budget(self._terms.limits(share)) if top_level else budget_for(self._player, 0)
        seed = self._random.getrandbits(30)
        work = choose_move(game, self._player, seed, budget, self._table, on_progress)
        return self._finish(work, budget)

    def lines(self, game: Game, count: int, on_progress: Callable[[Analysis], None]) -> Analysis:
        """Find the `count` best moves, at full strength whatever the player."""
        budget = Budget(self._terms.limits())
        options = SearchOptions(multi_pv=count, needs_score=True)
        return self._finish(analyse(game, budget, self._table, options, on_progress), budget)

    def opening_turn(self, contest: Contest) -> Contest:
        """Return the contest after our turn of an opening: a pick, new stones, or both."""
        while contest.step_kind is not StepKind.PLAY:
            contest = self.opening_actions(contest, 1)
            if contest.step_kind is StepKind.PICK:
                break
        return contest

    def opening_actions(self, contest: Contest, count: int) -> Contest:
        """Return the contest after our next `count` actions of an opening."""
        started = time.perf_counter()
        seconds = self._terms.limits().seconds or 0
        nodes = min(openings.NODES, int(seconds * _OPENING_NODES_A_SECOND))
        for _ in range(count):
            contest = contest.do(self._opening_action(contest, nodes))
        self._terms.charge(time.perf_counter() - started)
        return contest

    def _opening_action(self, contest: Contest, nodes: int) -> GameAction:
        """An action has no best so far, so a stop replaces its search with a very short one."""

        def give_up_on_stop() -> None:
            if self._stop_wanted():
                raise SpentError

        try:
            return finish(openings.choose_action(contest, self._random, nodes), give_up_on_stop)
        except SpentError:
            nodes = min(nodes, _HURRIED_OPENING_NODES)
            return finish(openings.choose_action(contest, self._random, nodes))

    def _finish(self, work: Work[_Result], budget: Budget) -> _Result:
        result = finish(work, between_slices=lambda: budget.stop() if self._stop_wanted() else None)
        self._terms.charge(budget.elapsed)
        self.nodes = budget.nodes
        return result
