"""How a finished game went for the player, and what they are likely to want next."""

from enum import StrEnum, auto

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.score import Pairing
from inarow.app.documents.seat import Seat
from inarow.app.games import ladder, today
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState
from inarow.game.actions import Reason
from inarow.messages.opponent import Opponent


class OwnResult(StrEnum):
    WIN = auto()
    LOSS = auto()
    DRAW = auto()


def own_result(game: GameDocument) -> OwnResult | None:
    """Return None until the game is over. Between friends on one device, either's win is a win."""
    if not game.outcome:
        return None
    if not game.outcome.winner:
        return OwnResult.DRAW
    is_here = game.opponent is Opponent.FRIEND or game.seat_of(game.outcome.winner) is Seat.HOME
    return OwnResult.WIN if is_here else OwnResult.LOSS


def next_challenge(state: AnyState) -> Pairing | None:
    """Return the next game on the way up, after a win that counts or a draw with the Dragon."""
    game = state.current_game
    success = OwnResult.DRAW if game.pairing == ladder.UNBEATABLE else OwnResult.WIN
    counts = game.kind is GameKind.COUNTED and game.opponent.is_computer
    if not counts or own_result(game) is not success:
        return None
    return ladder.up_next(state.library.summaries, game.game.rules)


def wants_review(game: GameDocument) -> bool:
    """Whether the game was lost on the board or resigned, or was played somewhere else."""
    ending = game.contest.ending
    on_time = ending is not None and ending.reason is Reason.TIME
    return game.kind is GameKind.RECORD or (own_result(game) is OwnResult.LOSS and not on_time)


def review(state: AnyState) -> AnyState:
    return table.go_to(state, today.GO_ON if today.awaits_review(state) else Route(Place.REVIEW))
