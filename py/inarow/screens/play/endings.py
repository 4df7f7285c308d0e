"""Ending a game off the board, by resigning or by agreement."""

from dataclasses import replace

from inarow.app.documents.game import GameDocument
from inarow.app.documents.seat import Seat
from inarow.game.actions import Ending, Reason
from inarow.game.openings import StepKind
from inarow.messages.opponent import Opponent
from inarow.screens.play.actions import act
from inarow.screens.play.state import PlayState


def may_end(game: GameDocument) -> bool:
    is_open = not (game.is_closed or game.is_taken)
    return bool(game.game.moves) and is_open and game.contest.step_kind is StepKind.PLAY


def may_offer_draw(game: GameDocument) -> bool:
    """An offer to a distant friend travels with a move, so it may come just after one too."""
    in_time = game.human_to_move or game.is_live or (game.by_link and game.can_undo)
    return may_end(game) and in_time and game.offer is None


def resign(state: PlayState) -> PlayState:
    """Between friends on one device, it is the one to move who resigns."""
    game = state.current_game
    if not may_end(game):
        return state
    between_friends = game.opponent is Opponent.FRIEND
    loser = game.contest.actor if between_friends else game.colour_of(Seat.HOME)
    return act(state, Ending(Reason.RESIGNED, loser))


def offer_draw(state: PlayState) -> PlayState:
    game = state.current_game
    if not may_offer_draw(game):
        return state
    return state.with_game(replace(game, offer=Seat.HOME if game.by_link else game.to_act))


def accept_draw(state: PlayState) -> PlayState:
    return act(state, Ending(Reason.AGREED))


def decline_draw(state: PlayState) -> PlayState:
    return state.with_game(replace(state.current_game, offer=None))
