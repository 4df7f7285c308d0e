"""A game's positions, and what is known of each. Position `i` is the one after `i` moves."""

from copy import copy

from inarow.coach.judge import Judge, result_at_end
from inarow.game import Colour, Game, Move
from inarow.messages.results import ProvenResult, Win
from inarow.messages.review import Loss


class Timeline:
    def __init__(self, judge: Judge, game: Game, opening_moves: int) -> None:
        self.judge, self.game, self.opening_moves = judge, game, opening_moves
        self.positions = [game.rewind(0)]
        for move in game.moves:
            self.positions.append(self.positions[-1].play(move))
        self.exact: dict[int, ProvenResult] = {}
        """This has the results of the positions that are small enough to solve."""
        self.estimates: dict[int, float] = {}
        """This has the search's chances for the side to move."""
        self.best_moves: dict[int, Move] = {}

    def judged_by(self, judge: Judge) -> "Timeline":
        """Return a copy, whose estimates can be changed."""
        other = copy(self)
        other.judge, other.estimates = judge, dict(self.estimates)
        return other

    def moves_of(self, colour: Colour) -> range:
        """Return the indices of the moves that the player with this colour chose freely."""
        first = self.opening_moves + (self.game.colour_of(self.opening_moves) is not colour)
        return range(first, len(self.game.moves), 2)

    def win(self, index: int) -> Win | None:
        """Return the known win for the side to move in this position."""
        return self.judge.known_win(self.positions[index])

    def win_kept(self, index: int) -> Win | None:
        """Return the known win that begins with the move that was played in this position."""
        return self.judge.known_win(self.positions[index], self.game.moves[index])

    def result(self, index: int) -> ProvenResult | None:
        if self.positions[index].outcome:
            return result_at_end(self.positions[index])
        if self.win(index):
            return ProvenResult.WIN
        return ProvenResult.LOSS if index and self.win_kept(index - 1) else self.exact.get(index)

    def black_chance(self, index: int) -> float | None:
        """An opening is not played freely, so all of it has the chance of its last position."""
        index = max(index, self.opening_moves)
        result = self.result(index)
        own = result.chance if result else self.estimates.get(index)
        return own if own is None or self.positions[index].turn is Colour.BLACK else 1 - own

    def loss(self, index: int) -> Loss | None:
        """Return how far the chart falls for the player at this move, unless it is not judged."""
        before, after = self.black_chance(index), self.black_chance(index + 1)
        if index < self.opening_moves or before is None or after is None:
            return None
        colour = self.positions[index].turn
        return Loss(colour, max(0, before - after if colour is Colour.BLACK else after - before))
