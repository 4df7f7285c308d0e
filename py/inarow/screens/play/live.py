"""What Play says and offers in a game by link that is live, or could be."""

from dataclasses import replace

from inarow.app.documents.game import GameDocument
from inarow.app.documents.match import Seating
from inarow.app.documents.seat import Seat
from inarow.app.games import inviting, matches
from inarow.app.scene.scene import Scene
from inarow.app.state import AnyState
from inarow.screens.play import match_words, sending, words
from inarow.words.play import default_name


def adjusted(scene: Scene, state: AnyState) -> Scene:
    """Return the scene of a game by link with the buttons of a live one."""
    game, buttons = state.current_game, dict(scene.buttons)
    if game.is_taken:
        return replace(scene, status=match_words.seat_taken(), buttons={"new-game": True})
    if game.is_live:
        buttons = {name: on for name, on in buttons.items() if name not in ("send", "swap")}
    if needs_sending(state):
        buttons["send"] = True
    elif inviting.may_join(state):
        buttons["join"] = True
        if not game.has_acted(Seat.HOME):  # There is nothing to send back yet.
            buttons.pop("send", None)
    elif inviting.may_invite(state):
        buttons["invite"] = True
    return replace(scene, buttons=buttons)


def remark(state: AnyState, usual: str) -> str:
    """Return the remark of a game by link. `usual` is what any game would say."""
    game = state.current_game
    if game.is_taken:
        return match_words.someone_was_first()
    if inviting.may_join(state):
        invitation = words.invitation(game.names[Seat.AWAY], game.game.rules)
        return f"{invitation} {match_words.what_a_relay_sees()}"
    copied = words.copied() if state.own.copied == game.contest else ""
    if game.is_live:
        parts = [usual, copied if copied and needs_sending(state) else _progress(state)]
    elif inviting.may_invite(state):
        parts = [usual, copied, match_words.what_a_relay_sees()]
    else:
        return sending.remark(state, usual)
    return " ".join(filter(None, parts))


def is_offered(state: AnyState) -> bool:
    """Whether Invite or Join is the main button."""
    is_new = inviting.may_invite(state) and not state.current_game.is_live
    return is_new or inviting.may_join(state)


def first_to(state: AnyState) -> int:
    """Return the wins that take the series, which is shown before the invitation too, or 0."""
    game = state.current_game
    round_ = game.round if inviting.may_invite(state) else game.counted_round
    return round_.first_to if round_ else 0


def needs_sending(state: AnyState) -> bool:
    """Whether a live game has news that no relay will take, so that Send has to do it."""
    game = state.current_game
    is_stuck = game.is_live and _is_failing(state) and not game.human_to_move
    return bool(is_stuck and game.live and not game.live.delivered)


def series_remark(state: AnyState) -> str:
    """Say who has won the series, after the game that decides it."""
    game = state.current_game
    if not (game.round and game.outcome and (score := matches.score(state, game))):
        return ""
    if (seat := matches.winner(score, game.round)) is None:
        return ""
    name = None if game.by_link and seat is Seat.HOME else _name(game, seat)
    return match_words.series_won(name, score[seat], score[seat.other])


def _is_failing(state: AnyState) -> bool:
    return not state.relaying or state.relaying.is_failing


def _progress(state: AnyState) -> str:
    """Say how far the invitation, the last move or the rematch has got."""
    game, live, relaying = state.current_game, state.current_game.live, state.relaying
    friend = _name(game, Seat.AWAY)
    if not (live and relaying and game.round) or relaying.is_failing:
        return match_words.no_relay(can_send=needs_sending(state))
    if live.seating is Seating.WAITING:
        return match_words.waiting(is_host=live.is_host, name=friend)
    if game.outcome and game.round.next.live_id in state.library.summaries.live:
        return match_words.next_game_begun()
    guest = Seat.AWAY if live.is_host else Seat.HOME
    if game.round.number or game.outcome or game.has_acted(guest):
        return _delivery(state)
    joined = match_words.joined(friend if live.is_host else None)
    only_waits = not (game.has_acted(Seat.HOME) or game.human_to_move)
    return joined if only_waits else f"{joined} {_delivery(state)}".strip()


def _delivery(state: AnyState) -> str:
    game = state.current_game
    if game.human_to_move:
        return match_words.offer_waits() if game.offer is Seat.HOME else ""
    if game.live and game.live.delivered:
        return "" if game.outcome else match_words.delivered()
    is_held = state.relaying and state.relaying.held.get(game.id) == game.contest
    return match_words.not_yet_delivered() if is_held else match_words.sending()


def _name(game: GameDocument, seat: Seat) -> str:
    return game.names[seat] or default_name(seat, game.opponent)
