"""The lines that threats grow from: twos, closed threes, and a lone stone with room beside it."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from inarow.game.fouls import ShapePoints
from inarow.game.points import DIRECTIONS, PASS, Colour, Direction, Move, Point
from inarow.game.referee import Game
from inarow.game.threats import blocked_by, made_by

Lines: TypeAlias = tuple[ShapePoints, ...]
"""Each line is given by the stones of one colour that stand on it."""

_ATTACK_MOVES: Final = 12  # An attack is followed for this many moves of both sides.
_MOST_LINES: Final = 3


def lines_built(game: Game, move: Move) -> Lines:
    """Return the lines of the side to move that this move adds to, the longest first."""
    return () if move is PASS else _lines_through(game, move, game.turn, fewest=1)


def lines_cut(game: Game, move: Move) -> Lines:
    """Return the other side's lines that this move cuts, the longest first.

    A lone stone counts only for a block, since a four at that point would line up with it.
    """
    if move is PASS:
        return ()
    fewest = 1 if blocked_by(game, move) else max(1, game.rules.in_a_row - 3)
    return _lines_through(game, move, game.turn.other, fewest)


def lines_left(game: Game, played: Move, instead: Move) -> Lines:
    """Return the other side's lines that `instead` cuts, and that `played` does not touch."""
    cut_anyway = [{*line} for line in lines_cut(game, played)]
    return tuple(
        line
        for line in lines_cut(game, instead)
        if not any(len(each & {*line}) > 1 or each == {*line} for each in cut_anyway)
    )


def lines_of_attack(game: Game, moves: Sequence[Move]) -> Lines:
    """Return the lines on the board from which the side to move makes threats in these moves."""
    colour, standing, found = game.turn, game.stones, dict[ShapePoints, None]()
    for move in moves[:_ATTACK_MOVES]:
        if game.turn is colour and move is not PASS and (made := made_by(game, move, colour)):
            for line in made.lines:
                stones = tuple(stone for stone in line if stone in standing)
                if len(stones) > 1 and not any(len({*stones} & {*each}) > 1 for each in found):
                    found[stones] = None
        game = game.play(move)
    return tuple(found)[:_MOST_LINES]


def _lines_through(game: Game, point: Point, colour: Colour, fewest: int) -> Lines:
    """In each direction, take the most stones that could make a whole line with a free point."""
    length = game.rules.in_a_row

    def stones_in(direction: Direction, start: int) -> ShapePoints:
        window = [point.step(direction, start + step) for step in range(length)]
        stones = tuple(each for each in window if each in game.stones)
        is_own = all(game.stones[stone] is colour for stone in stones)
        return stones if is_own and all(map(game.rules.on_board, window)) else ()

    def is_near(line: ShapePoints) -> bool:
        """A lone stone at the far end of a line could never make an open three with the point."""
        return len(line) > 1 or point.distance(line[0]) < max(3, length - 1)

    starts = range(1 - length, 1)
    lines = (max((stones_in(way, start) for start in starts), key=len) for way in DIRECTIONS)
    found = (line for line in lines if len(line) >= fewest and is_near(line))
    return tuple(sorted(found, key=len, reverse=True))
