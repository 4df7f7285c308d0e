"""What a player can do in the list of games."""

from dataclasses import replace

from inarow.app import notices, open_games
from inarow.app.documents.game import GameDocument
from inarow.app.documents.score import Pairing
from inarow.app.routes import Place, Route
from inarow.app.screens import table
from inarow.app.screens.games.state import PAGE, GamesState
from inarow.app.state import AnyState, Notice
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.words.notices import Topic


def search(state: GamesState, query: str) -> GamesState:
    return state.with_own(replace(state.own, query=query, shown=PAGE))


def show_more(state: GamesState) -> GamesState:
    return state.with_own(replace(state.own, shown=state.own.shown + PAGE))


def open_game(state: AnyState, game_id: str, screen: Place) -> AnyState:
    if not isinstance(game := state.library.game(game_id), GameDocument):
        return notices.tell(state, Notice(Topic.GAME_DAMAGED))
    return table.go_to(open_games.take_in_hand(state, game.as_listed), Route(screen))


def delete(state: AnyState, game_id: str) -> AnyState:
    if not isinstance(game := state.library.game(game_id), GameDocument):
        return notices.tell(state, Notice(Topic.GAME_DAMAGED))
    was_in_hand, waiting = game_id == state.game_id, game.put_away(state.now)
    after = open_games.ensure_game(
        replace(state, library=state.library.without_game(game_id)), game
    )

    def restore(state: AnyState) -> AnyState:
        if isinstance(state.library.game(game_id), GameDocument):
            return state  # A backup or a friend's link has brought it back already.
        if was_in_hand:
            return open_games.take_in_hand(state, replace(waiting, final=game.final))
        return state.with_game(replace(waiting, final=game.final))

    topic = Topic.RESULT_DELETED if game.summary and game.summary.result else Topic.GAME_DELETED
    return notices.offer_undo(state, after, Notice(topic), restore)


def take_on(state: AnyState, pairing: Pairing) -> AnyState:
    rules, opponent = pairing
    return open_games.play(state, open_games.new_game(state, Contest(Game(rules)), opponent))
