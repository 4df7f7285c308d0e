"""A game: its rules, its starting position and its moves. Everything else follows from those."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from itertools import cycle
from typing import Final

from inarow.game.by_name import MoveTuple, PointList, StoneDict, named
from inarow.game.fouls import FalseThree, Foul, all_fouls, false_three_at, foul_at
from inarow.game.points import PASS, Colour, Move, Point, Stones, parse_move
from inarow.game.rules import GOMOKU, Rule, Rules
from inarow.game.runs import Run, runs_through, winning_runs
from inarow.game.setup import EMPTY_BOARD, Setup

_SIGNS: Final = {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}
_RENJU: Final = Rule.RENJU  # It takes far longer to look up an enum's member than a global.
_NEXT: Final = {colour: colour.other for colour in Colour}


class Illegal(Enum):
    OFF_BOARD = auto()
    TAKEN = auto()
    GAME_OVER = auto()


class IllegalMoveError(ValueError):
    """Move `number`, counted from 1, cannot be played.

    A foul is not illegal: it loses. A move after that has the foul in `ended_by`.
    """

    def __init__(
        self, reason: Illegal, number: int, move: Move, ended_by: Foul | None = None
    ) -> None:
        super().__init__(reason, number, move, ended_by)
        self.reason = reason
        self.number = number
        self.move = move
        self.ended_by = ended_by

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

    Beside its stones, a game keeps a *picture* of them: a text such as "XO.\\nOX.\\n...\\n". Python
    searches a text quickly, so that is where a move is first tested for a line.
    """

    def __init__(
        self, rules: Rules = GOMOKU, moves: Iterable[Move | str] = (), start: Setup = EMPTY_BOARD
    ) -> None:
        self.rules = rules
        self.start = start
        self.turn = start.turn
        self.outcome: Outcome | None = None
        self.moves: tuple[Move, ...] = MoveTuple()
        self._stones = start.stones()
        # These two are worked out when they are first asked for.
        self._stones_by_name: StoneDict | None = None
        self._free: list[Point] | None = None
        if not all(map(rules.on_board, self._stones)):
            raise ValueError("the starting position does not fit the board")
        self._picture = self._draw()
        for move in moves:
            self._push(move)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_stones_by_name": None, "_free": None}

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {' '.join(map(str, self.moves))}>"

    def __str__(self) -> str:
        """Draw the board, with X for Black and O for White."""
        height, margin = self.rules.height, len(str(self.rules.height))
        rows = [[f"{height - n:{margin}}", *row] for n, row in enumerate(self._picture.split())]
        letters = [" " * margin, *(str(Point(column, 0))[0] for column in range(self.rules.width))]
        return "\n".join(map(" ".join, [*rows, letters]))

    @property
    def _identity(self) -> tuple[Rules, Setup, tuple[Move, ...]]:
        return self.rules, self.start, self.moves

    @property
    def stones(self) -> Stones:
        if self._stones_by_name is None:
            self._stones_by_name = StoneDict(self._stones)
        return self._stones_by_name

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
        game = self._copy()
        game._push(move, self._free)
        return game

    def extend(self, moves: Iterable[Move | str]) -> "Game":
        """Return the game after these moves. Raises IllegalMoveError."""
        game = self._copy()
        for move in moves:
            game._push(move)
        return game

    def rewind(self, length: int) -> "Game":
        """Return the game as it stood after its first `length` moves."""
        if len(moves := self.moves[:length]) == len(self.moves):
            return self
        # These moves have been judged already, and none of them ended the game.
        game = Game(self.rules, start=self.start)
        game.moves, game.turn = MoveTuple(moves), self.colour_of(len(moves))
        colours = cycle((self.start.turn, self.start.turn.other))
        game._stones |= {
            m: colour for m, colour in zip(moves, colours, strict=False) if m is not PASS
        }
        game._picture = game._draw()
        return game

    def as_position(self) -> "Game":
        """Return a game that starts from these stones and this turn, with no moves."""
        return Game(self.rules, start=Setup.of(self._stones, self.turn))

    def legal_points(self) -> list[Point]:
        """Return the free points that are not fouls for the side to move, in reading order."""
        if self.outcome:
            return PointList()
        if self._free is None:
            self._free = [point for point in self.rules.points() if point not in self._stones]
        if self.rules.rule is _RENJU and (fouls := self.fouls()):
            return PointList(point for point in self._free if point not in fouls)
        return PointList(self._free)

    def fouls(self) -> dict[Point, Foul]:
        """Return the points that are forbidden to the side to move, with their fouls."""
        return all_fouls(self.rules, self._stones) if self._can_foul() else {}

    def foul_at(self, point: Point | str) -> Foul | None:
        """Return the foul that the side to move would commit at the free `point`, if any."""
        return foul_at(self.rules, self._stones, named(point)) if self._can_foul() else None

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

    def _copy(self) -> "Game":
        game = Game.__new__(Game)
        game.rules, game.start, game.turn = self.rules, self.start, self.turn
        game.outcome, game.moves, game._picture = self.outcome, self.moves, self._picture
        game._stones = self._stones.copy()
        game._stones_by_name = game._free = None
        return game

    def _draw(self) -> str:
        width, height = self.rules.width, self.rules.height
        signs = list(("." * width + "\n") * height)
        for (column, row), colour in self._stones.items():
            signs[int((height - 1 - row) * (width + 1) + column)] = _SIGNS[colour]
        return "".join(signs)

    def _push(self, move: Move | str, free: list[Point] | None = None) -> None:
        """Make a move in place. `free` has the free points before it, if they are known."""
        if isinstance(move, str):
            move = parse_move(move)
        if self.outcome:
            raise self._refusal(Illegal.GAME_OVER, move)
        if move is not PASS:
            self._place(move, free)
        elif self.last_move is PASS:
            self.outcome = Outcome(winner=None)
        self.moves = MoveTuple(self.moves + (move,))  # noqa: RUF005 - unpacking is slower
        self.turn = _NEXT[self.turn]

    def _place(self, point: Point, free: list[Point] | None) -> None:
        rules, picture, sign = self.rules, self._picture, _SIGNS[self.turn]
        column, row_from_top, down = point.column, rules.height - 1 - point.row, rules.width + 1
        if not (0 <= column < rules.width and 0 <= row_from_top < rules.height):
            raise self._refusal(Illegal.OFF_BOARD, point)
        index = int(row_from_top * down + column)
        if picture[index] != ".":
            raise self._refusal(Illegal.TAKEN, point)
        picture = self._picture = f"{picture[:index]}{sign}{picture[index + 1 :]}"

        # The game can only end with enough in a row, a full board or a foul. Every nth sign of
        # the picture gives a column or a diagonal, and the line breaks keep those from wrapping.
        row, left, right = sign * rules.in_a_row, down - 1, down + 1
        if (
            row in picture
            or row in picture[index % down :: down]
            or row in picture[index % left :: left]
            or row in picture[index % right :: right]
            or "." not in picture
            or rules.rule is _RENJU
        ):
            self.outcome = self._judge(point)

        self._stones[point] = self.turn
        if free:
            self._free = free.copy()
            del self._free[picture.count(".", 0, index)]

    def _refusal(self, reason: Illegal, move: Move) -> IllegalMoveError:
        foul = self.outcome.foul if self.outcome else None
        return IllegalMoveError(reason, len(self.moves) + 1, move, foul)

    def _judge(self, point: Point) -> Outcome | None:
        if runs := winning_runs(self.rules, self._stones, point, self.turn):
            return Outcome(self.turn, lines=tuple(run.stones for run in runs))
        if foul := self.foul_at(point):
            return Outcome(Colour.WHITE, foul=foul)
        return Outcome(winner=None) if len(self._stones) + 1 == self.rules.area else None
