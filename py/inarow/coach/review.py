"""Reviews a game for its forced wins, and for the moves that allowed or missed them.

Position `i` is the one after `i` moves, in which move `i` of the game's `moves` was made.
"""

from collections.abc import Callable
from typing import Final

from inarow.coach import moments
from inarow.coach.inquiry import Inquiry, is_solvable, result_at_end
from inarow.coach.judging import best_defence
from inarow.engine.budget import Work
from inarow.engine.scores import chance
from inarow.game import Colour, Game, Point
from inarow.messages.findings import Moment, Result, Review, Win

# Most positions hold no forced win, so each gets few nodes, and only the likely ones get more.
_SEARCH_NODES: Final = 5_000
_FIRST_PASS_NODES: Final = 6_000
# A pass has a number of nodes for each search, and a number of searches that may fail. The deep
# passes look only for the game's first win.
_SECOND_PASS: Final = (60_000, 8)
_DEEP_PASSES: Final = ((350_000, 3), (1_100_000, 2))
_TOTAL_NODES: Final = 2_400_000
"""No further pass searches a position once the review has used this many nodes."""
_DEFENCE_NODES: Final = 40_000
_DEFENCES: Final = 12
_CONFIRMATION_NODES: Final = 150_000
_CONFIRMATIONS: Final = 8

_CHANCES: Final = {Result.WIN: 1.0, Result.DRAW: 0.5, Result.LOSS: 0.0}


class Reviewer:
    def __init__(self, game: Game, on_progress: Callable[[Review], None] = lambda _: None) -> None:
        self.inquiry = Inquiry()
        self._game = game
        self._on_progress = on_progress
        self._positions = [game.rewind(0)]
        for move in game.moves:
            self._positions.append(self._positions[-1].play(move))
        count = len(self._positions)
        self._scores: list[int | None] = [None] * count
        self._results: list[Result | None] = [None] * count
        self._facts = moments.Facts(game, wins=[None] * count)
        self._exhausted: set[int] = set()

    def review(self) -> Work[Review]:
        count = len(self._positions)
        # Start from the end, where the wins are short and the player looks first.
        for index in reversed(range(count)):
            yield from self._first_pass(index)
            self._on_progress(self._review())
        yield from self._deeper_pass(*_SECOND_PASS, early=False)
        for limits in _DEEP_PASSES:
            self._on_progress(self._review())
            yield from self._deeper_pass(*limits, early=True)
        yield from self._find_defences()
        self._on_progress(self._review())
        yield from self._confirm_moments()
        return self._review()

    def _first_pass(self, index: int) -> Work[None]:
        game = self._positions[index]
        if game.outcome:
            self._results[index] = result_at_end(game)
            return
        if is_solvable(game):
            self._results[index] = yield from self.inquiry.result(game)
        if not (yield from self._find_win(index, _FIRST_PASS_NODES)) and not self._results[index]:
            analysis = yield from self.inquiry.search(game, _SEARCH_NODES)
            self._scores[index] = analysis.lines[0].score

    def _find_win(self, index: int, nodes: int) -> Work[Win | None]:
        before = self.inquiry.nodes
        win = self._facts.wins[index] = yield from self.inquiry.find_win(
            self._positions[index], nodes
        )
        if win:
            self._results[index] = Result.WIN
            if self._game.moves[index : index + 1] == win.line[:1]:
                self._results[index + 1] = Result.LOSS
        elif self.inquiry.nodes - before < nodes:
            self._exhausted.add(index)
        return win

    def _deeper_pass(self, nodes: int, max_failures: int, *, early: bool) -> Work[None]:
        """Search the likeliest positions again, until `max_failures` searches have found no win.

        With `early`, only positions before the first known win are searched.
        """
        wins, failed = self._facts.wins, set[int]()
        while len(failed) < max_failures and self.inquiry.nodes < _TOTAL_NODES:
            candidates = [
                index
                for index, result in enumerate(self._results)
                if result is None and index not in failed | self._exhausted
                if not (early and any(wins[:index]))
            ]
            if not candidates:
                return
            index = max(candidates, key=self._priority)
            if not (yield from self._find_win(index, nodes)):
                failed.add(index)

    def _priority(self, index: int) -> float:
        """Rate how likely a position is to hold a win, by nearby wins and by its score."""
        wins = self._facts.wins
        next_win = next((i for i in range(index, len(wins)) if wins[i]), len(wins))
        own_win_next = index + 2 < len(wins) and wins[index + 2] is not None
        proximity = 1 / max(2, next_win - index) + 0.3 * own_win_next
        return 0.5 * chance(self._scores[index] or 0) + proximity + 0.3 * (not any(wins[:index]))

    def _find_defences(self) -> Work[None]:
        """Find the best defence for each move that allowed a possibly avoidable win."""
        facts, doubtful = self._facts, []
        for index in range(len(self._game.moves)):
            if not facts.wins[index + 1] or facts.wins[index]:
                continue
            if index and (yield from self._kept_the_win(index - 1, _DEFENCE_NODES)):
                self._results[index] = Result.LOSS
            if self._results[index] is not Result.LOSS or moments.is_plain(facts.wins[index + 1]):
                doubtful.append(index)
        for index in doubtful[-_DEFENCES:]:
            game = self._positions[index]
            facts.defences[index] = yield from best_defence(self.inquiry, game, _DEFENCE_NODES)

    def _confirm_moments(self) -> Work[None]:
        """Search again around each key moment, which rests partly on wins not being found."""
        confirmed: set[Moment] = set()
        for _ in range(_CONFIRMATIONS):
            doubtful = (moment for moment in self._review().moments if moment not in confirmed)
            if not (moment := max(doubtful, key=lambda m: m.decisive, default=None)):
                return
            confirmed.add(moment)
            index = moment.index
            if moment.missed and self._results[index + 1] is None:
                if (yield from self._kept_the_win(index, _CONFIRMATION_NODES)):
                    self._results[index + 1] = Result.LOSS
            elif moment.better and not moment.draws:
                game = self._positions[index]
                after = game.play(moment.better)
                if (yield from self.inquiry.find_win(after, _CONFIRMATION_NODES)):
                    defence = yield from best_defence(self.inquiry, game, _CONFIRMATION_NODES)
                    self._facts.defences[index] = defence

    def _kept_the_win(self, index: int, nodes: int) -> Work[bool]:
        move, win = self._game.moves[index], self._facts.wins[index]
        if not (win and isinstance(move, Point)) or self._results[index + 1]:
            return self._results[index + 1] is Result.LOSS
        return bool((yield from self.inquiry.find_win(self._positions[index], nodes, move)))

    def _review(self) -> Review:
        chances = tuple(map(self._black_chance, range(len(self._positions))))
        # Until the first pass is complete, the earliest win found may not be the game's first.
        found = moments.key_moments(self._facts, self._results) if None not in chances else ()
        return Review(chances, tuple(self._results), found)

    def _black_chance(self, index: int) -> float | None:
        result, score = self._results[index], self._scores[index]
        if result is None and score is None:
            return None
        own = _CHANCES[result] if result else chance(score or 0)
        return own if self._positions[index].turn is Colour.BLACK else 1 - own
