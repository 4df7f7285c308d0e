"""The board as a Gomocup manager describes it: stones have owners, and no colours.

Its points are `x,y`, counted from 0 at the top left.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from inarow.cli.protocol_commands import ProtocolError, numbers
from inarow.game import (
    PASS,
    Colour,
    Game,
    IllegalMoveError,
    Move,
    Point,
    Rule,
    Rules,
    RulesError,
    Setup,
)

_PASS: Final = (-1, -1)


class ProtocolBoard:
    """The stones and passes of one game. A method that raises ProtocolError changes nothing."""

    def __init__(self, width: int, height: int) -> None:
        try:
            Rules(width, height)
        except RulesError:
            raise ProtocolError(f"a {width}x{height} board is not supported: 5 to 22") from None
        self.width, self.height = width, height
        # The stones are in the order given, and our own are True.
        self.stones: dict[Point, bool] = {}
        self._passes = 0

    def read(self, x: int, y: int) -> Move:
        if (x, y) == _PASS:
            return PASS
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ProtocolError(f"{x},{y} is off the board")
        return Point(x, self.height - 1 - y)

    def coordinates(self, move: Move) -> tuple[int, int]:
        return _PASS if move is PASS else (move.column, self.height - 1 - move.row)

    def write(self, move: Move, separator: str = ",") -> str:
        return separator.join(map(str, self.coordinates(move)))

    def play(self, move: Move, *, ours: bool) -> None:
        if move is PASS:
            self._passes += 1
        elif move in self.stones:
            raise ProtocolError(f"{self.write(move)} is already taken")
        else:
            self.stones[move] = ours

    def take_back(self, move: Move) -> None:
        if move is not PASS:
            if self.stones.pop(move, None) is None:
                raise ProtocolError(f"there is no stone at {self.write(move)}")
        elif self._passes:
            self._passes -= 1
        else:
            raise ProtocolError("there is no pass to take back")

    def with_lines(self, lines: Iterable[str]) -> "ProtocolBoard":
        """Return a board of this size that holds only the moves of these `x,y,owner` lines."""
        board = ProtocolBoard(self.width, self.height)
        for line in lines:
            x, y, owner = numbers(line, 3)
            if owner not in (1, 2):
                raise ProtocolError(f"a stone's owner is 1 or 2, not {owner}")
            board.play(self.read(x, y), ours=owner == 1)
        return board

    def with_game(self, game: Game, own: Colour) -> "ProtocolBoard":
        """Return a board of this size that holds only this game's stones."""
        board = ProtocolBoard(self.width, self.height)
        board.stones = {point: colour is own for point, colour in game.stones.items()}
        return board

    def change_sides(self) -> None:
        self.stones = {point: not ours for point, ours in self.stones.items()}

    def coloured_stones(self, rule: Rule) -> dict[Point, Colour]:
        own = self._own_colour(rule)
        return {point: own if ours else own.other for point, ours in self.stones.items()}

    def game(self, rules: Rules) -> Game:
        """Return the position for our move.

        The opponent's last stone is the game's one move, unless it would end the game.
        """
        if len(self.stones) == rules.area:
            raise ProtocolError("the board is full")
        stones, own = self.coloured_stones(rules.rule), self._own_colour(rules.rule)
        whole = Game(rules, start=Setup.of(stones, own))
        if not stones or (last := stones.popitem())[1] is own:
            return whole
        game = Game(rules, [last[0]], Setup.of(stones, own.other))
        return whole if game.outcome else game

    def whole_game(self, rules: Rules) -> Game:
        """Return the same position with all of its moves, if the stones came in turn."""
        position = self.game(rules)
        with suppress(IllegalMoveError):
            game = Game(rules, self.stones)
            if (game.stones, game.turn, game.outcome) == (position.stones, position.turn, None):
                return game
        return position

    def _own_colour(self, rule: Rule) -> Colour:
        """Work out our colour, which the protocol never names.

        Only in Renju is the order of the stones guaranteed, and only Renju has passes.
        """
        owners = list(self.stones.values())
        opens_in_order = len(owners) >= 3 and owners[0] == owners[2] != owners[1]
        if rule is Rule.RENJU and opens_in_order:
            return Colour.BLACK if owners[0] else Colour.WHITE
        return Colour.WHITE if owners.count(False) > owners.count(True) else Colour.BLACK
