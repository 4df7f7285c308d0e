"""What a message from a relay does. It changes its own game, and nothing else.

The worker has checked the signature, so the author is known. Nothing else about it is trusted.
"""

from dataclasses import replace

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.match import Live, Round, Seating
from inarow.app.documents.seat import Seat
from inarow.app.games import by_link, game_links, matches
from inarow.app.live import messages
from inarow.app.routing.routes import Place
from inarow.app.state import AnyState
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent


def receive(state: AnyState, round_: Round, author: str, text: str) -> AnyState:
    """Return the state with the news in a message. One that may not be believed is ignored."""
    try:
        message = messages.read(text)
    except ValueError:
        return state
    known = _game_of(state, round_)
    if not (known and known.live and known.is_live and message.link.id == known.id):
        return state
    sent = game_links.game_of(state, message.link)
    game: GameDocument | None = None
    if author == known.live.public:
        game = _from_self(known, known.live, by_link.turned_round(sent), message.friend, state.now)
    elif known.live.seating is Seating.SEATED:
        game = _from_friend(known, sent, state.now) if author == known.live.friend else None
    elif known.live.is_host:
        game = _from_friend(_seated(known, author, sent), sent, state.now)
    elif author == known.live.host:
        game = _from_host(known, known.live, sent, message.friend, state.now)
    if game and game.outcome and not known.outcome and author != known.live.public:
        game = game.with_live(unseen=not _is_in_view(state, game))
    is_news = game and game != state.library.in_memory(GAMES, game.id)
    return state.with_game(game) if game and is_news else state


def _is_in_view(state: AnyState, game: GameDocument) -> bool:
    return game.id == state.game_id and state.visit.screen is Place.PLAY and not state.hidden


def _game_of(state: AnyState, round_: Round) -> GameDocument | None:
    """Return the game that a message is about, which is new if the friend asks for a rematch.

    A rematch has to follow a game in which this player has acted, so a friend cannot pile them up.
    """
    found = state.library.get(GAMES, round_.live_id)
    if isinstance(found, GameDocument):
        return matches.in_its_match(state, found)
    if found is not Absent.UNKNOWN or not round_.number:
        return None
    before = state.library.get(GAMES, round_._replace(number=round_.number - 1).live_id)
    if not (isinstance(before, GameDocument) and before.is_seated and before.outcome):
        return None
    took_part = before.has_acted(Seat.HOME) or before.id == state.game_id
    return matches.next_live_game(state, before, None) if took_part else None


def _from_friend(known: GameDocument, sent: GameDocument, now: float) -> GameDocument | None:
    if known.offered_at == len(sent.contest.actions):  # The player may have declined it since.
        sent = sent.without_offer
    if sent.opener is not known.opener or not (game := by_link.updated(known, sent, now)):
        return None
    return game.with_live(delivered=True) if game.contest == sent.contest else game


def _from_host(
    known: GameDocument, live: Live, sent: GameDocument, guest: str, now: float
) -> GameDocument | None:
    """Take the host's word on who has the seat."""
    if guest == live.public:
        return _from_friend(_seated(known, live.host, sent), sent, now)
    if guest:
        return replace(known, kind=GameKind.PRACTICE).with_live(seating=Seating.TAKEN)
    return _from_friend(known, sent, now)


def _from_self(
    known: GameDocument, live: Live, sent: GameDocument, friend: str, now: float
) -> GameDocument:
    """Catch up with what this seat has already said, as after a restore from an older backup."""
    if friend and live.seating is Seating.WAITING:
        known = _seated(known, friend, sent)
    if known.contest == sent.contest or not known.contest.leads_to(sent.contest):
        return known
    length, ended = len(sent.contest.actions), now if sent.outcome else 0
    game = replace(known, contest=sent.contest, offer=sent.offer, sent=length, ended=ended)
    return game.with_live(delivered=False)


def _seated(known: GameDocument, friend: str, sent: GameDocument) -> GameDocument:
    """Give the other seat to a key. The name that comes with it is fixed from now on."""
    names = Seat.AWAY.renamed(known.names, sent.names[Seat.AWAY])
    return replace(known, names=names).with_live(seating=Seating.SEATED, friend=friend)
