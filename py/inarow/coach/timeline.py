"""A game's positions, and what is known of each. Position `i` is the one after `i` moves."""

from collections.abc import Callable

from inarow.coach.judge import GLANCE, Judge, is_solvable, result_at_end
from inarow.coach.probes import Evaluate, Solve
from inarow.engine.budget import Work
from inarow.engine.scores import chance, uncertain
from inarow.game import PASS, Colour, Game, Move, Point
from inarow.game.symmetry import equivalent_points
from inarow.game.threats import blocked_by
from inarow.messages.results import ProvenResult, Win


class Timeline:
    def __init__(self, judge: Judge, game: Game, opening_moves: int) -> None:
        self.judge, self.game, self.opening_moves = judge, game, opening_moves
        self.positions = [game.rewind(0)]
        for move in game.moves:
            self.positions.append(self.positions[-1].play(move))
        self.exact: dict[int, ProvenResult] = {}
        """This has the results of the positions that are small enough to solve."""
        self.estimates: dict[int, float] = {}
        """This has the chances for the side to move: those of its best move, played or not."""
        self.alternatives: dict[int, dict[Point, float]] = {}
        """This has the chances of the other moves that have been looked at in each position."""

    def scan(self, on_position: Callable[[int], None]) -> Work[None]:
        """Glance at each position, from the last one back, and at its best other move."""
        judge = self.judge
        playable = [(i, game) for i, game in enumerate(self.positions) if not game.outcome]
        yield from judge.expect(
            probe
            for _, game in reversed(playable)
            for probe in (Solve(game, GLANCE.quick), Evaluate(game, GLANCE.search))
            if not is_solvable(game)
        )
        for index, game in reversed(playable):
            if is_solvable(game):
                self.exact[index] = yield from judge.result(game)
            if index == len(self.game.moves):
                self.estimates[index] = yield from _glance(judge, game)
            else:
                self.alternatives[index] = {}
                if (move := (yield from self._best_other_move(index))) is not PASS:
                    yield from self.consider(index, move)
                self._back_up(index)
            on_position(index)

    def consider(self, index: int, point: Point) -> Work[None]:
        """Glance at another move in this position, unless it is the one played or is known."""
        known = self.alternatives[index]
        if point not in known and point not in self.same_as_played(index):
            known[point] = 1 - (yield from _glance(self.judge, self.positions[index].play(point)))

    def revise(self, index: int, chances: dict[Point, float]) -> None:
        """Take what a longer look says of these moves. It may bear on every earlier position."""
        self.alternatives[index] |= chances
        for earlier in range(index, -1, -1):
            self._back_up(earlier)

    def moves_of(self, colour: Colour) -> range:
        """Return the indices of the moves that the player with this colour chose freely."""
        first = self.opening_moves + (self.game.colour_of(self.opening_moves) is not colour)
        return range(first, len(self.game.moves), 2)

    def same_as_played(self, index: int) -> tuple[Point, ...]:
        """Return the move that was played, and its mirror images."""
        move = self.game.moves[index]
        return () if move is PASS else tuple(equivalent_points(self.positions[index], move))

    def was_a_block(self, index: int) -> bool:
        move = self.game.moves[index]
        return move is not PASS and bool(blocked_by(self.positions[index], move))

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

    def chance(self, index: int) -> float:
        """Return the chance of the side to move, in a position that has been scanned."""
        return result.chance if (result := self.result(index)) else self.estimates[index]

    def chance_of_played(self, index: int) -> float:
        return 1 - self.chance(index + 1)

    def fall(self, index: int) -> float:
        """Return how far the chart falls for the player who makes this move."""
        return max(0, self.chance(index) - self.chance_of_played(index))

    def black_chance(self, index: int) -> float:
        """An opening is not played freely, so all of it has the chance of its last position."""
        index = max(index, self.opening_moves)
        own = self.chance(index)
        return own if self.positions[index].turn is Colour.BLACK else 1 - own

    def _back_up(self, index: int) -> None:
        best = max([self.chance_of_played(index), *self.alternatives[index].values()])
        self.estimates[index] = uncertain(best)

    def _best_other_move(self, index: int) -> Work[Move]:
        judge, game, played = self.judge, self.positions[index], self.game.moves[index]
        if win := (yield from judge.find_win(game, GLANCE.quick)):
            if played is not PASS and not (self.win_kept(index) or self.win(index + 1)):
                yield from judge.find_win(game, GLANCE.quick, played)
            best: Move = win.line[0]
        else:
            best = (yield from judge.evaluate(game, GLANCE.search)).line[0]
        if best in (same := self.same_as_played(index)):
            return (yield from judge.evaluate(game, GLANCE.search, same)).line[0]
        return best


def _glance(judge: Judge, game: Game) -> Work[float]:
    """Return the chance of the side to move, after a short look."""
    if game.outcome or is_solvable(game):
        return (yield from judge.result(game)).chance
    if (yield from judge.find_win(game, GLANCE.quick)):
        return 1
    return chance((yield from judge.evaluate(game, GLANCE.search)).score)
