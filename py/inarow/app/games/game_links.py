"""A game as a link, and the game that a link from outside opens."""

from collections.abc import Callable
from dataclasses import replace

from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.frame import notices
from inarow.app.games import by_link, matches, open_games
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import GAMES, checksum
from inarow.app.storage.library import Absent
from inarow.messages.opponent import Opponent
from inarow.records.links.link import DEFAULT_SCREEN, Link, make_link
from inarow.words.notices import Topic


def address(state: AnyState) -> str:
    """In a game by link this is always the friend's link, in case it is copied from the bar."""
    return make_link(replace(link_of(state.current_game), screen=state.visit.screen))


def enter(
    state: AnyState, route: Route, link: Link | None, *, new_own: Callable[[AnyState], object]
) -> AnyState | None:
    """Begin a visit to a screen that shows the current game. `new_own` makes the screen's state."""
    if route.document:
        return _resume(state, route)
    if link:
        return open_link(state, route, link)
    return state.visiting(Route(route.screen, state.game_id), new_own(state))


def open_link(state: AnyState, route: Route, link: Link) -> AnyState:
    if link.id:
        opened, notice = _receive(state, link)
    else:
        opened, notice = (
            open_games.make_current(state, _open(state, link) or game_of(state, link)),
            None,
        )
    notice = notice or open_games.way_back(state, opened, Topic.LINK_OPENED)
    return notices.tell(table.go_to(opened, route), notice)


def to_look_at(state: AnyState, link: Link) -> GameDocument:
    """Return a link's game, for a screen that does not make it the current one.

    A game that is not open gets an id made from the link, so that its review is found again.
    """
    if game := _open(state, link):
        return game
    game_id = f"seen{checksum(make_link(link))}"
    stored = state.library.get(GAMES, game_id)
    if isinstance(stored, GameDocument) and stored.contest == link.contest:
        return stored
    game = game_of(state, link)
    return replace(game, id=game_id) if stored is Absent.UNKNOWN else game


def _receive(state: AnyState, link: Link) -> tuple[AnyState, Notice | None]:
    """Open a friend's link. An invitation that is opened again leads to its match's latest game."""
    sent, invitation = game_of(state, link), link.invitation if state.relaying else None
    known = state.library.get(GAMES, sent.id)
    if invitation and isinstance(known, GameDocument) and known.live:
        return open_games.make_current(state, matches.latest(state, known)), None
    opened, notice = by_link.receive(
        state, matches.invited(sent, invitation) if invitation else sent
    )
    if notice or (game := opened.current_game).id != sent.id:
        return opened, notice
    game = matches.invited(game, invitation) if invitation else matches.in_its_match(opened, game)
    return opened.with_game(game), None


def _resume(state: AnyState, route: Route) -> AnyState | None:
    """Open a stored game, or return None if there never was such a game."""
    game = state.library.get(GAMES, route.document)
    if isinstance(game, GameDocument):
        opened = state if game.id == state.game_id else open_games.make_current(state, game)
        return table.go_to(opened, Route(route.screen))
    if game in (Absent.UNKNOWN, Absent.UNAVAILABLE):
        return None
    topic = Topic.GAME_GONE if game is Absent.DELETED else Topic.GAME_DAMAGED
    return notices.tell(table.go_to(state, Route(Place.PLAY)), Notice(topic))


def _open(state: AnyState, link: Link) -> GameDocument | None:
    """The address of a game that is open, as in a second tab, opens that game and no copy."""
    wanted = make_link(replace(link, screen=DEFAULT_SCREEN, study=""))
    for game in open_games.latest_first(state):
        own = link_of(game)
        if wanted in (make_link(own), make_link(replace(own, black_name="", white_name=""))):
            return game
    return None


def link_of(game: GameDocument) -> Link:
    link = Link(game.contest, game.opponent, None, *game.by_colour(game.names))
    if game.by_link:
        offer = None if game.offer is None else game.colour_of(game.offer)
        return replace(link, you=game.colour_of(Seat.AWAY), id=game.id, offer=offer)
    between_friends = game.opponent is Opponent.FRIEND
    return link if between_friends else replace(link, you=game.colour_of(Seat.HOME))


def game_of(state: AnyState, link: Link) -> GameDocument:
    """Make a game of a link. If it has stones, it counts only if it is played by link."""
    game = open_games.new_game(state, link.contest, link.opponent)
    game = replace(game, opener=Seat.AWAY if link.you is link.contest.opener.other else Seat.HOME)
    names = game.by_colour((link.black_name, link.white_name))
    if any(names) or link.id:
        game = replace(game, names=(names[0], "" if link.opponent.is_computer else names[1]))
    if link.id and not link.game.start.stones():
        game = replace(game, kind=GameKind.COUNTED)
    if game.outcome:
        game = replace(game, kind=GameKind.RECORD, final=True)
    if not link.id:
        return game
    offer = game.seat_of(link.offer) if link.offer and not game.outcome else None
    length = len(link.contest.actions)
    game = replace(game, offer=offer, offered_at=length if offer is Seat.AWAY else None)
    return replace(game, id=link.id, sent=length, invited=True)
