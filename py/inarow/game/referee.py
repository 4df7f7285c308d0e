"""A game: its rules, its starting position and its moves. Everything else follows from those."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle

from inarow.game.fouls import FalseThree, Foul, all_fouls, false_three_at, foul_at
from inarow.game.points import PASS, Colour, Move, Point, Stones, parse_move
from inarow.game.rules import GOMOKU, Rule, Rules
from inarow.game.runs import Run, runs_through, winning_runs
from inarow.game.setup import EMPTY_BOARD, Setup


class Illegal(Enum):
    OFF_BOARD = auto()
    TAKEN = auto()
    GAME_OVER = auto()


class IllegalMoveError(ValueError):
    """Move `number`, counted from 1, cannot be played. A foul is not illegal: it loses."""

    def __init__(self, reason: Illegal, number: int, move: Move) -> None:
        super().__init__(reason, number, move)
        self.reason = reason
        self.number = number
        self.move = move

    def __str__(self) -> str:
        """For programmers. Players get a sentence, from `words`."""
        return {
            Illegal.OFF_BOARD: f"{self.move} is off the board",
            Illegal.TAKEN: f"{self.move} is already taken",
            Illegal.GAME_OVER: f"{self.move} comes after the end of the game",
        }[self.reason]


@dataclass(frozen=True)
class Outcome:
    winner: Colour | None
    """The winner is None in a draw."""
    lines: tuple[tuple[Point, ...], ...] = ()
    foul: Foul | None = None


class Game:
    """An immutable game whose every move has been checked.

    >>> from inarow.game import TIC_TAC_TOE, parse_move
    >>> game = Game(TIC_TAC_TOE, map(parse_move, "b2 a2 a3 b3".split()))
    >>> game.play(parse_move("c1")).outcome.winner
    <Colour.BLACK: 'black'>
    """

    def __init__(
        self, rules: Rules = GOMOKU, moves: Iterable[Move] = (), start: Setup = EMPTY_BOARD
    ) -> None:
        self.rules = rules
        self.start = start
        self.moves: tuple[Move, ...] = ()
        self.outcome: Outcome | None = None
        self._stones = start.stones()
        if not all(map(rules.on_board, self._stones)):
            raise ValueError("the starting position does not fit the board")
        for move in moves:
            self._push(move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {' '.join(map(str, self.moves))}>"

    def __str__(self) -> str:
        """Draw the board, with X for Black and O for White."""
        rules, signs = self.rules, {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}
        columns, margin = range(rules.width), len(str(rules.height))
        rows = [
            [f"{row + 1:{margin}}", *(signs[self._stones.get(Point(c, row))] for c in columns)]
            for row in reversed(range(rules.height))
        ]
        letters = [" " * margin, *(str(Point(column, 0))[0] for column in columns)]
        return "\n".join(map(" ".join, [*rows, letters]))

    @property
    def _identity(self) -> tuple[Rules, Setup, tuple[Move, ...]]:
        return self.rules, self.start, self.moves

    @property
    def stones(self) -> Stones:
        return self._stones

    @property
    def turn(self) -> Colour:
        return self.colour_of(len(self.moves))

    @property
    def last_move(self) -> Move | None:
        return self.moves[-1] if self.moves else None

    @property
    def may_pass(self) -> bool:
        """Whether a player may pass now. A record may hold a pass anywhere, so `play` takes any."""
        return self.rules.rule is Rule.RENJU and len(self.moves) >= 3 and not self.outcome

    def colour_of(self, index: int) -> Colour:
        """Return the colour that makes the move with this index in `moves`."""
        return self.start.turn.other if index % 2 else self.start.turn

    def play(self, move: Move | str) -> "Game":
        """Return the game after one more move, which may be given by a name such as "b2".

        Raises IllegalMoveError, or ValueError for a text that names no move.
        """
        return self.extend([parse_move(move) if isinstance(move, str) else move])

    def extend(self, moves: Iterable[Move]) -> "Game":
        """Return the game after these moves. Raises IllegalMoveError."""
        game = Game.__new__(Game)
        vars(game).update(vars(self), _stones=dict(self._stones))
        for move in moves:
            game._push(move)
        return game

    def rewind(self, length: int) -> "Game":
        """Return the game as it stood after its first `length` moves."""
        if len(moves := self.moves[:length]) == len(self.moves):
            return self
        # These moves have been judged already, and none of them ended the game.
        game = Game(self.rules, start=self.start)
        game.moves, colours = moves, cycle((self.start.turn, self.start.turn.other))
        game._stones |= {
            m: colour for m, colour in zip(moves, colours, strict=False) if m is not PASS
        }
        return game

    def as_position(self) -> "Game":
        """Return a game that starts from these stones and this turn, with no moves."""
        return Game(self.rules, start=Setup.of(self._stones, self.turn))

    def legal_points(self) -> list[Point]:
        """Return the free points that are not fouls for the side to move, in reading order."""
        if self.outcome:
            return []
        fouls = self.fouls()
        return [p for p in self.rules.points() if p not in self._stones and p not in fouls]

    def fouls(self) -> dict[Point, Foul]:
        """Return the points that are forbidden to the side to move, with their fouls."""
        return all_fouls(self.rules, self._stones) if self._can_foul() else {}

    def foul_at(self, point: Point) -> Foul | None:
        """Return the foul that the side to move would commit at the free `point`, if any."""
        return foul_at(self.rules, self._stones, point) if self._can_foul() else None

    def false_three_at(self, point: Point) -> FalseThree | None:
        """Return the false three that makes an apparent double three at `point` legal, if any."""
        return false_three_at(self.rules, self._stones, point) if self._can_foul() else None

    def near_miss(self, back: int = 1) -> Run | None:
        """Return a run that is long enough but does not win, through the move `back` moves ago."""
        if self.outcome or back > len(self.moves) or (point := self.moves[-back]) is PASS:
            return None
        runs = runs_through(self._stones, point, self._stones[point])
        return next((run for run in runs if len(run.stones) >= self.rules.in_a_row), None)

    def _can_foul(self) -> bool:
        return self.rules.rule is Rule.RENJU and self.turn is Colour.BLACK and not self.outcome

    def _push(self, move: Move) -> None:
        if reason := self._objection(move):
            raise IllegalMoveError(reason, len(self.moves) + 1, move)
        self.outcome = self._judge(move)
        if move is not PASS:
            self._stones[move] = self.turn
        self.moves += (move,)

    def _objection(self, move: Move) -> Illegal | None:
        if self.outcome:
            return Illegal.GAME_OVER
        if move is not PASS and not self.rules.on_board(move):
            return Illegal.OFF_BOARD
        return Illegal.TAKEN if move in self._stones else None

    def _judge(self, move: Move) -> Outcome | None:
        if move is PASS:
            return Outcome(winner=None) if self.last_move is PASS else None
        if runs := winning_runs(self.rules, self._stones, move, self.turn):
            return Outcome(self.turn, lines=tuple(run.stones for run in runs))
        if foul := self.foul_at(move):
            return Outcome(Colour.WHITE, foul=foul)
        return Outcome(winner=None) if len(self._stones) + 1 == self.rules.area else None
