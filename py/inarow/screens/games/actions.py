"""What a player can do in the list of games."""

from dataclasses import replace
from functools import partial

from inarow.app.editing import deleting
from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Visit
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent
from inarow.records.links.link import Link
from inarow.screens.games.state import PAGE, GamesState, Listing
from inarow.words.notices import Topic


def enter(state: AnyState, route: Route, _link: Link | None) -> GamesState:
    """Coming back finds the list with its search, and as long as it was."""
    left = state.set_aside
    return state.visiting(route, left.own if left and left.route == route else Listing())


def search(state: GamesState, query: str) -> GamesState:
    return _list(state, query, PAGE)


def show_more(state: GamesState) -> GamesState:
    return _list(state, state.own.query, state.own.shown + PAGE)


def open_game(state: AnyState, game_id: str, screen: Place) -> AnyState:
    if isinstance(game := state.library.get(GAMES, game_id), Absent):
        return notices.cannot_open(state, game, Topic.GAME_DAMAGED)
    if screen is Place.REVIEW:
        if game.has_unseen_ending:
            state = state.with_game(game.with_live(unseen=False))
        return table.go_to(state, Route(screen, game_id))
    return open_games.play(state, game.as_listed)


def delete(state: AnyState, game_id: str) -> AnyState:
    if isinstance(game := state.library.get(GAMES, game_id), Absent):
        is_done = game is Absent.DELETED
        return state if is_done else notices.cannot_open(state, game, Topic.GAME_DAMAGED)
    summary = state.library.summaries.by_id.get(game_id)
    topic = Topic.RESULT_DELETED if summary and summary.result else Topic.GAME_DELETED
    if game_id != state.game_id:
        return deleting.delete(state, GAMES, game, topic)
    stopped = replace(game.put_away(state.now), final=game.final)
    leave = partial(open_games.ensure_game, gone=game)
    return deleting.delete(
        state, GAMES, stopped, topic, leave=leave, come_back=open_games.make_current
    )


def _list(state: GamesState, query: str, shown: int) -> GamesState:
    to_resume = Visit(state.visit.route, Listing(query, shown))
    return replace(state, set_aside=to_resume).with_own(
        replace(state.own, query=query, shown=shown)
    )
