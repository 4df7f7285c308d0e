"""What the computer's animal makes of the game.

It speaks only of a move that has been played. While the player is to move, it never mentions a
threat that still stands, so it gives nothing away.
"""

from enum import StrEnum, auto
from typing import Final

from inarow.app.documents.game import GameDocument
from inarow.app.documents.seat import Seat
from inarow.game import Game, Point
from inarow.game.threats import blocked_by, is_double, made_by

_MEMORY: Final = 20
"""An animal does not remark on the same thing twice within this many moves."""


class Reaction(StrEnum):
    NONE = auto()
    GREETS = auto()
    BLOCKED = auto()
    WAS_BLOCKED = auto()
    WAS_FORKED = auto()
    DECLINES_DRAW = auto()
    LOST_TO_FORK = auto()
    LOST = auto()
    WON = auto()
    DREW = auto()


def reaction(document: GameDocument) -> Reaction:
    game, last = document.game, len(document.game.moves) - 1
    if outcome := document.outcome:
        if not outcome.winner:
            return Reaction.DREW
        if document.seat_of(outcome.winner) is Seat.AWAY:
            return Reaction.WON
        by_fork = game.outcome and game.turn is not outcome.winner and _is_fork(game, last - 2)
        return Reaction.LOST_TO_FORK if by_fork else Reaction.LOST
    if not document.can_undo:
        return Reaction.GREETS
    if last < document.contest.opening_moves:  # A stone may have been placed for the other side.
        return Reaction.NONE
    if document.computer_to_move:
        return Reaction.WAS_FORKED if _is_fork(game, last) else Reaction.NONE
    found = _to_blocks(game, last)
    earlier = range(last - 2, max(last - _MEMORY, document.contest.opening_moves), -2)
    is_repeat = found is not Reaction.NONE and any(_to_blocks(game, i) is found for i in earlier)
    return Reaction.NONE if is_repeat else found


def _to_blocks(game: Game, last: int) -> Reaction:
    """React to the computer's move `last` if that was a block, or else to the player's before."""
    if (move := _move(game, last)) and (blocked := blocked_by(*move)):
        is_plain = blocked[0].has_four or game.rules.has_named_threats
        return Reaction.BLOCKED if is_plain else Reaction.NONE
    move = _move(game, last - 1)
    return Reaction.WAS_BLOCKED if move and blocked_by(*move) else Reaction.NONE


def _is_fork(game: Game, index: int) -> bool:
    if not (move := _move(game, index)):
        return False
    before, point = move
    threat = made_by(before, point, before.turn)
    return threat is not None and is_double(game.rules, threat)


def _move(game: Game, index: int) -> tuple[Game, Point] | None:
    """Return the position before a move and the move's point, unless there is no such stone."""
    move = game.moves[index] if index >= 0 else None
    return (game.rewind(index), move) if isinstance(move, Point) else None
