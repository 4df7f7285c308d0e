"""Invite and Join, which are the only two ways for a game to become live."""

from dataclasses import dataclass, replace

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.match import Live, Round, Seating
from inarow.app.documents.seat import Seat
from inarow.app.games import game_links, open_games
from inarow.app.state import AnyState, Dialog
from inarow.messages.requests import EncodeQr
from inarow.records.links.link import MAX_LIVE_ID_LENGTH, Invitation, make_link


@dataclass(frozen=True)
class Inviting(Dialog):
    address: str = ""
    """It is empty until the keys have been made."""


def may_invite(state: AnyState) -> bool:
    game = state.current_game
    if not state.relaying or game.outcome:
        return False
    if game.live:
        return game.is_live and game.live.is_host and game.live.seating is Seating.WAITING
    has_friend = game.invited or game.has_acted(Seat.AWAY)
    return game.by_link and not has_friend and len(game.id) <= MAX_LIVE_ID_LENGTH


def may_join(state: AnyState) -> bool:
    live = state.current_game.live
    return bool(state.relaying and live and live.seating is Seating.INVITED)


def invite(state: AnyState) -> AnyState:
    """Make the current game live, unless it already is, and show its invitation."""
    game = state.current_game
    if not game.live:
        round_ = Round(game.id, first_to=game.round.first_to if game.round else 0)
        state = _go_live(state, replace(game, live=Live(Seating.WAITING), round=round_))
    return refresh(state.with_visit(dialog=Inviting()))


def join(state: AnyState) -> AnyState:
    return _go_live(state, state.current_game.with_live(seating=Seating.WAITING))


def refresh(state: AnyState) -> AnyState:
    """Give the dialog its link, if it is open and the game has its keys."""
    game = state.current_game
    if not (isinstance(state.visit.dialog, Inviting) and game.live and game.round):
        return state
    if not game.live.host:
        return state
    invitation = Invitation(game.live.host, game.live.secret, game.round.first_to)
    address = state.site + make_link(replace(game_links.link_of(game), invitation=invitation))
    return state.with_visit(dialog=Inviting(EncodeQr(address), address))


def _go_live(state: AnyState, game: GameDocument) -> AnyState:
    """Both devices have to agree on whether the game counts, so only its start decides that."""
    kind = GameKind.PRACTICE if game.game.start.stones() else GameKind.COUNTED
    game = replace(game, kind=kind, sent=len(game.contest.actions), undone=(), invited=False)
    return open_games.make_current(state, open_games.keep(state, game))
