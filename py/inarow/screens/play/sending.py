"""Taking turns with a distant friend: what to do next, and what follows from sending the link."""

from dataclasses import replace

from inarow.app.documents.game import GameDocument
from inarow.app.documents.seat import Seat
from inarow.app.frame import sharing
from inarow.app.frame.sharing import Delivery
from inarow.app.games import game_links, open_games
from inarow.messages.opponent import Opponent
from inarow.screens.play import words
from inarow.screens.play.state import PlayState


def link(state: PlayState) -> str:
    return state.site + game_links.address(state)


def share(state: PlayState) -> PlayState:
    """Open the Share dialog. It shows the link, which therefore counts as sent."""
    if state.current_game.has_news:
        state = state.with_own(replace(state.own, shown=state.current_game.contest))
    return sharing.share(_as_sent(state) if state.current_game.by_link else state)


def after_sending(state: PlayState, sent: str, delivery: Delivery) -> PlayState:
    """Take note of how Send went. If the browser could not help, the dialog shows the link."""
    if delivery is Delivery.CANCELLED or sent != link(state):
        return state
    if delivery is Delivery.FAILED:
        return share(state)
    copied = state.current_game.contest if delivery is Delivery.COPIED else None
    return _as_sent(state).with_own(replace(state.own, copied=copied, shown=None))


def status(game: GameDocument) -> str:
    """Say what the player has to do in an unfinished game, or nothing if it is only to wait."""
    if game.has_news:
        return words.time_to_send(has_moved=game.sent < len(game.contest.actions))
    return words.your_move() if game.human_to_move else ""


def remark(state: PlayState, usual: str) -> str:
    """Return the remark of a game by link. `usual` is what any other game would say."""
    game = state.current_game
    rules, is_first_turn = game.game.rules, game.invited or not game.away_has_acted
    if state.own.copied == game.contest:
        parts = [usual if game.outcome else "", words.copied()]
    elif game.has_news or state.own.shown == game.contest:
        is_told = game.contest.ending or game.offer is not None
        is_new = is_first_turn and game.has_news and not is_told and _is_first_game(state)
        parts = [usual if is_told else "", words.not_sent(), words.on_trust() if is_new else ""]
    elif game.outcome:
        parts = [usual]
    elif not game.human_to_move:
        parts = [_invitation(game), usual or words.wait_for_link()]
    elif game.invited:
        parts = [_invitation(game), usual or words.how_to_answer(rules, game.colour_of(Seat.HOME))]
    elif is_first_turn and not usual:
        parts = [words.how_to_begin(), "" if game.names[Seat.HOME] else words.add_your_name()]
    else:
        parts = [usual]
    return " ".join(filter(None, parts))


def _is_first_game(state: PlayState) -> bool:
    """Whether the player has no other game by link, unless it still waits for them."""
    others = (each for key, each in state.library.summaries.by_id.items() if key != state.game_id)
    return not any(each.pairing[1] is Opponent.DISTANT and not each.waiting for each in others)


def _invitation(game: GameDocument) -> str:
    """It gives way to the opening's guide once the player has begun a turn of several actions."""
    is_new = game.invited and game.sent == len(game.contest.actions)
    return words.invitation(game.names[Seat.AWAY], game.game.rules) if is_new else ""


def _as_sent(state: PlayState) -> PlayState:
    """What a distant friend has been shown can no longer be taken back."""
    game = state.current_game
    invited = game.invited and not game.has_news
    sent = replace(game, sent=len(game.contest.actions), undone=(), invited=invited)
    return state.with_game(open_games.keep(state, sent))
