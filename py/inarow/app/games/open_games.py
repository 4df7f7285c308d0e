"""Which game is current, and the one way to change a game without harming a finished one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from inarow.app.documents.clocks import Clocks
from inarow.app.documents.days import local_day
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Names, Seat
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice, Own, State
from inarow.app.storage.kinds import GAMES
from inarow.app.storage.library import Absent
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Rules
from inarow.game.actions import Ending, Reason
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.words.notices import Offer, Topic

_ROOM: Final = 8  # Older games are found under Games.


def latest_first(state: AnyState) -> list[GameDocument]:
    """Return the current game, and then the other games that are open."""
    ids = dict.fromkeys(filter(None, (state.game_id, *state.profile.open_games)))
    games = (state.library.get(GAMES, each) for each in ids)
    return [game for game in games if isinstance(game, GameDocument)]


def waiting_elsewhere(state: AnyState) -> int:
    """Count the games by link that wait for the player, but for the one that is being played."""
    on_board = {state.game_id} if state.visit.screen is Place.PLAY else set()
    return len(state.library.summaries.waiting - on_board)


def new_game(state: AnyState, contest: Contest, opponent: Opponent) -> GameDocument:
    """Make a game with the player's usual names. It counts only if the board is empty."""
    kind = GameKind.PRACTICE if contest.game.stones else GameKind.COUNTED
    names = usual_names(state, opponent)
    return GameDocument(state.unused_id, contest, opponent, names=names, kind=kind)


def next_game(state: AnyState, game: GameDocument) -> GameDocument:
    """Make a game on an empty board with the same rules, opening, seats and time limit."""
    opening = Opening.FREE if game.contest.opening is Opening.RECORDED else game.contest.opening
    empty = new_game(state, Contest(Game(game.game.rules), opening), game.opponent)
    return replace(
        empty,
        opener=game.opener,
        clocks=game.clocks and Clocks.set_to(game.clocks.allowance),
    )


def usual_names(state: AnyState, opponent: Opponent) -> Names:
    home, away = state.profile.names
    return home, away if opponent is Opponent.FRIEND else ""


def usual_opponent(state: AnyState, rules: Rules) -> Opponent:
    for game in latest_first(state):
        is_alike = game.game.rules.is_five_in_a_row == rules.is_five_in_a_row
        if is_alike and game.opponent.plays(rules):
            return game.opponent
    return Opponent.LEVEL_1 if state.current_game.opponent.is_computer else Opponent.FRIEND


def make_current(state: State[Own], game: GameDocument) -> State[Own]:
    """Store a game and make it the current one. The one that it replaces is put away."""
    left = state.library.in_memory(GAMES, state.game_id)
    if left and left.id != game.id:
        state = state.with_game(left.put_away(state.now))
    state = replace(state.with_game(game), game_id=game.id)
    if state.profile.open_games[:1] == (game.id,):
        return state
    games = latest_first(state)
    # The latest game on each side of the switch stays, finished or not.
    sides = {each.game.rules.is_five_in_a_row: each.id for each in reversed(games)}.values()
    waiting = [each.id for each in games if each.under_way][:_ROOM]
    ids = tuple(each.id for each in games if each.id in sides or each.id in waiting)
    unread = (each for each in state.profile.open_games if is_unavailable(state, each))
    return state.with_profile(open_games=(*ids, *unread))


def is_unavailable(state: AnyState, game_id: str) -> bool:
    return state.library.get(GAMES, game_id) is Absent.UNAVAILABLE


def play(state: AnyState, game: GameDocument) -> AnyState:
    """Open a game on the Play screen."""
    return table.go_to(make_current(state, game), Route(Place.PLAY))


def play_from(state: AnyState, position: Game, opponent: Opponent, human: Colour) -> AnyState:
    """Begin a game from any position."""
    opponent = Opponent.FRIEND if opponent is Opponent.DISTANT else opponent
    opener = Seat.HOME if human is Colour.BLACK else Seat.AWAY
    return play(state, replace(new_game(state, Contest(position), opponent), opener=opener))


def switch_game(state: AnyState, *, gomoku: bool) -> AnyState:
    """Go to one side of the switch between tic-tac-toe and Gomoku, as it was left."""
    for game in latest_first(state):
        if game.game.rules.is_five_in_a_row == gomoku:
            return play(state, game)
    return choose_rules(state, GOMOKU if gomoku else TIC_TAC_TOE)


def choose_rules(state: AnyState, rules: Rules) -> AnyState:
    """Go on with the latest game under these rules, or begin one."""
    for game in latest_first(state):
        if game.game.rules == rules and (game.under_way or game.id == state.game_id):
            return play(state, game)
    opponent = usual_opponent(state, rules)
    return play(state, new_game(state, Contest(Game(rules)), opponent))


def change(state: AnyState, edit: Callable[[GameDocument], GameDocument]) -> AnyState:
    """Change the log or the players of the current game, which keeps it from then on.

    A closed game stays whole, and a copy goes on. At most one of the two counts: the copy if the
    result had only just been reached and was taken back, and otherwise the first.
    """
    game = state.current_game
    if not game.is_closed:
        return make_current(state, edit(keep(state, game)))
    if not game.final:
        state = state.with_game(replace(game, kind=GameKind.PRACTICE))
    copy = copy_of(state, game)
    return play(state, edit(keep(state, copy if game.final else replace(copy, kind=game.kind))))


def copy_of(state: AnyState, game: GameDocument) -> GameDocument:
    """Make a practice game of what is on the board."""
    blank = GameDocument(state.unused_id, game.contest, game.opponent, game.opener, game.names)
    if game.opponent is Opponent.FRIEND and not game.final:
        blank = replace(blank, round=game.round)
    if not (game.game.stones or game.contest.actions):
        return replace(blank, clocks=game.clocks and Clocks.set_to(game.clocks.allowance))
    clocks = game.clocks if game.clocks and all(game.clocks.left) else None
    helped = replace(blank, hints=game.hints, undos=game.undos_to_play_on, warnings=game.warnings)
    return replace(helped, kind=GameKind.PRACTICE, clocks=clocks)


def keep(state: AnyState, game: GameDocument) -> GameDocument:
    """Have Games list a game. One that was played somewhere else gets no date."""
    if game.kept:
        return game
    date = game.date if game.kind is GameKind.RECORD else local_day(state.now)
    return replace(game, kept=True, begun=game.begun or state.now, date=date)


def way_back(before: AnyState, after: AnyState, topic: Topic) -> Notice | None:
    """Offer to return to the player's own unfinished game, if something has taken its place.

    An offer that is still on show goes on pointing to the same game.
    """
    offers = (each.subject for each in before.visit.notices if each.offer is Offer.GO_BACK)
    games = latest_first(before)
    own = next((game for game in games if game.kept), None)
    moved_on = own is not games[0] and games[0].is_blank
    game_id = next(offers, own.id if own and own.under_way and not moved_on else "")
    if game_id in ("", after.game_id):
        return None
    return Notice(topic, str, Offer.GO_BACK, partial(_return_to, game_id=game_id), game_id)


def ensure_game(state: State[Own], gone: GameDocument | None = None) -> State[Own]:
    """Make sure that there is a current game. It takes after the game that is `gone`, if given."""
    if state.library.in_memory(GAMES, state.game_id):
        return state
    if gone:
        return make_current(state, next_game(state, gone))
    if games := latest_first(state):
        return replace(state, game_id=games[0].id)
    return make_current(state, new_game(state, Contest(Game(TIC_TAC_TOE)), Opponent.LEVEL_1))


def on_start(state: AnyState) -> AnyState:
    """Choose a current game, and say so if one that was open can no longer be read."""
    ids = state.profile.open_games
    readable = tuple(each for each in ids if state.library.get(GAMES, each) is not Absent.DAMAGED)
    if readable != ids:
        state = notices.announce(
            state.with_profile(open_games=readable), Notice(Topic.GAME_DAMAGED)
        )
    return ensure_game(state)


def found_again(before: AnyState, state: AnyState) -> GameDocument | None:
    """Return the open game that could not be read `before`, if the current one only stood in."""
    stand_in, documents = state.current_game, before.library.documents
    for game in () if stand_in.kept else latest_first(state):
        was_unavailable = documents.get((GAMES, game.id)) is Absent.UNAVAILABLE
        if was_unavailable and (stand_in.is_blank or stand_in.contest == game.contest):
            return game
    return None


def check_flag(state: State[Own]) -> State[Own]:
    """End the current game if a player has run out of time."""
    game = state.current_game
    if not (clocks := game.clocks) or clocks.running is None or game.outcome:
        return state
    if clocks.remaining(clocks.running, state.now):
        return state
    return state.with_game(game.do(Ending(Reason.TIME, game.colour_of(clocks.running)), state.now))


def press_clocks(state: State[Own]) -> State[Own]:
    """Run the clock of whoever is to act, from the first move on.

    The computer thinks only on the Play screen, so its clock runs nowhere else.
    """
    game = state.current_game
    if not game.clocks:
        return state
    waiting = game.computer_to_move and state.visit.screen is not Place.PLAY
    seat = None if game.is_closed or waiting or not game.game.moves else game.to_act
    usual = state.settings.thinking_time if game.computer_to_move else None
    if (game.clocks.running, game.clocks.limit is None) == (seat, seat is None or not usual):
        return state
    clocks = game.clocks.stopped(state.now)
    if seat is not None:
        limit = usual and clocks.thinking_time(usual)
        clocks = clocks._replace(running=seat, since=state.now, limit=limit)
    return state.with_game(replace(game, clocks=clocks))


def _return_to(state: AnyState, game_id: str) -> AnyState:
    return table.go_to(state, Route(Place.PLAY, game_id))
