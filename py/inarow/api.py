"""Inarow as a library. Only this module is public, as docs/library.md describes it.

The engine and the readers are imported on first use, since most bots need neither.
"""

from functools import cache
from typing import NamedTuple

from inarow.bots.thinking import show
from inarow.game import Colour, Game, IllegalMoveError, Move, Point, Rule, Rules, parse_move
from inarow.game.by_name import MoveTuple
from inarow.game.points import DIRECTIONS
from inarow.game.threats import threats_on_board
from inarow.messages.opponent import Opponent
from inarow.messages.record import RecordError
from inarow.records.formats.diagram import diagram

__all__ = [
    "Colour",
    "Game",
    "IllegalMoveError",
    "Point",
    "RecordError",
    "Rule",
    "Rules",
    "Threat",
    "best_move",
    "find_win",
    "lines_through",
    "parse_move",
    "read_game",
    "review",
    "show",
    "threats",
]

# A notebook shows a game through this method. The referee lies below the code that draws.
Game._repr_svg_ = diagram  # type: ignore[attr-defined]


class Threat(NamedTuple):
    colour: Colour
    kind: str
    """It is `four`, `open_four` or `open_three`. On any board, a four is one move from a win."""
    stones: tuple[Point, ...]
    answers: tuple[Point, ...]
    """The other side can block here. An open four cannot be blocked, and lists its two ends."""


def read_game(record: str | bytes) -> Game:
    """Return the main line of the first game in a link, a move list or a file's content.

    Raises RecordError if that game cannot be read, or can be read only in part.
    """
    from inarow.records import reading, replay

    if isinstance(record, str):
        found = reading.read(record.encode(errors="replace"), encoding="utf-8")
    else:
        found = reading.read(record)
    first = replay.settled(found.records[0])
    if first.problem:
        raise first.problem
    return replay.main_game(first)


def best_move(game: Game, *, level: int = 8, seconds: float = 1, seed: int = 0) -> Move:
    """Return the computer's move. Only level 8 is limited by `seconds`.

    Raises ValueError if the game is over or there is no such level.
    """
    from inarow.engine.budget import finish
    from inarow.players.turn import budget_for, choose_move

    if game.outcome or level not in range(1, 9):
        raise ValueError("the game is over" if game.outcome else f"there is no level {level}")
    player = Opponent(str(level))
    return finish(choose_move(game, player, seed, budget_for(player, seconds)))


def find_win(game: Game, *, seconds: float = 5) -> list[Point] | None:
    """Return a proven win for the side to move, or None if none is found in `seconds`.

    The win is the line of play against the longest defence.
    """
    from inarow.engine.budget import Budget, Limits, finish
    from inarow.engine.solving.solver import solve

    proof = finish(solve(game, Budget(Limits(seconds=seconds)), table_bits=20))
    return proof.line() if proof else None


def review(game: Game) -> list[str]:
    """Return a description of each of the game's key moments."""
    from inarow.coach.judge import Judge
    from inarow.coach.review import review_game
    from inarow.engine.budget import finish
    from inarow.messages.requests import ReviewGame
    from inarow.words.moments import moment_text
    from inarow.words.voice import Voice

    moments = finish(review_game(Judge(), ReviewGame(game))).moments
    return [moment_text(Voice(game.rules), game, moment) for moment in moments]


def lines_through(game: Game, point: Point | str) -> list[tuple[Point, ...]]:
    """Return every straight line of `in_a_row` points on the board that includes this point."""
    return list(_lines(game.rules, Point.parse(point) if isinstance(point, str) else point))


def threats(game: Game) -> list[Threat]:
    """Return the fours and open threes of both sides, the fours first."""
    found = sorted(threats_on_board(game), key=lambda threat: threat.kind == "open_three")
    return [
        Threat(each.colour, each.kind.value, MoveTuple(each.lines[0]), MoveTuple(each.answers))
        for each in found
    ]


@cache
def _lines(rules: Rules, point: Point) -> tuple[tuple[Point, ...], ...]:
    steps = range(rules.in_a_row)
    lines = (
        tuple(point.step(direction, step - back) for step in steps)
        for direction in DIRECTIONS
        for back in steps
    )
    return tuple(MoveTuple(line) for line in lines if all(map(rules.on_board, line)))
