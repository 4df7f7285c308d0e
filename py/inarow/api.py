"""Inarow as a library. Only this module is public, as docs/library.md describes it."""

from inarow.coach.review import Reviewer
from inarow.engine.budget import Budget, Limits, finish
from inarow.engine.solver import solve
from inarow.game import Colour, Game, IllegalMoveError, Move, Point, Rule, Rules, parse_move
from inarow.messages.opponent import Opponent
from inarow.messages.record import RecordError
from inarow.players.turn import budget_for, choose_move
from inarow.records import reading, replay
from inarow.words.review import moment_text

__all__ = [
    "Colour",
    "Game",
    "IllegalMoveError",
    "Point",
    "RecordError",
    "Rule",
    "Rules",
    "best_move",
    "find_win",
    "parse_move",
    "read_game",
    "review",
]


def read_game(record: str | bytes) -> Game:
    """Return the main line of the first game in a link, a move list or a file's content.

    Raises RecordError if that game cannot be read, or can be read only in part.
    """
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
    if game.outcome or level not in range(1, 9):
        raise ValueError("the game is over" if game.outcome else f"there is no level {level}")
    player = Opponent(str(level))
    return finish(choose_move(game, player, seed, budget_for(player, seconds)))


def find_win(game: Game, *, seconds: float = 5) -> list[Point] | None:
    """Return a proven win for the side to move, or None if none is found in `seconds`.

    The win is the line of play against the longest defence.
    """
    proof = finish(solve(game, Budget(Limits(seconds=seconds)), table_bits=20))
    return proof.line() if proof else None


def review(game: Game) -> list[str]:
    """Return a description of each of the game's key moments."""
    return [moment_text(game, moment) for moment in finish(Reviewer(game).review()).moments]
