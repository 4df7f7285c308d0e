"""Choosing what is played and against whom: the rules, the opponent, the sides and the clocks."""

from dataclasses import replace

from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.score import Baseline
from inarow.app.documents.seat import Seat
from inarow.app.frame import notices
from inarow.app.games import ladder, matches, open_games
from inarow.app.state import AnyState, Notice
from inarow.game import Game
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.screens.play.state import PlayState
from inarow.words.notices import Topic


def new_game(state: PlayState) -> PlayState:
    return begin(state, open_games.next_game(state, state.current_game))


def rematch(state: PlayState) -> PlayState:
    """Begin a new game between the same two players, with the sides swapped."""
    return begin(state, matches.rematch(state, state.current_game))


def next_challenge(state: PlayState) -> PlayState:
    """Begin the next game on the way up. The player moves first."""
    if not (step := ladder.up_next(state.library.summaries, state.current_game.game.rules)):
        return state
    rules, opponent = step
    game = open_games.next_game(state, state.current_game)
    contest = game.contest if rules == game.game.rules else Contest(Game(rules))
    return begin(state, replace(game, contest=contest, opponent=opponent, opener=Seat.HOME))


def swap_sides(state: PlayState) -> PlayState:
    """Let each player take over the other's stones. Before any have been played, begin afresh."""
    game = state.current_game
    if game.by_link or not (game.can_undo or game.game.start.stones()):
        return with_way_back(state, rematch(state))
    kind = GameKind.PRACTICE if game.opponent.is_computer else game.kind
    return _go_on(state, replace(game, opener=game.opener.other, kind=kind))


def choose_opponent(state: PlayState, opponent: Opponent) -> PlayState:
    """Let another opponent take over the game. It is practice if the old one has had a turn.

    If only the computer has moved, the game begins afresh. So does one in which it has had a turn,
    if a friend can be invited, since Invite needs a seat that nobody has played in.
    """
    game = state.current_game
    if opponent is game.opponent or not opponent.plays(game.game.rules):
        return state
    if not game.kept:  # It may be a copy that was made for another opponent, and never played.
        for other in open_games.latest_first(state):
            if other.under_way and (other.contest, other.opponent) == (game.contest, opponent):
                return open_games.play(state, other)
    only_opened = game.opponent.is_computer and not (game.kept or game.can_undo or game.undone)
    only_opened &= game.kind is GameKind.COUNTED
    for_inviting = opponent is Opponent.DISTANT and state.relaying and game.opponent.is_computer
    afresh = game.outcome or only_opened or (for_inviting and game.away_has_acted)
    afresh = afresh or not (game.contest.actions or game.game.stones)
    taken_over = replace(
        open_games.next_game(state, game) if afresh else game,
        opponent=opponent,
        names=Seat.HOME.renamed(open_games.usual_names(state, opponent), game.names[Seat.HOME]),
        sent=0,
        round=None,
    )
    if opponent is Opponent.DISTANT:
        taken_over = replace(taken_over, clocks=None)
    if afresh:
        return with_way_back(state, begin(state, taken_over))
    kind = GameKind.PRACTICE if game.away_has_acted else game.kind
    return _go_on(state, replace(taken_over, kind=kind))


def choose_clocks(state: PlayState, allowance: Allowance | None) -> PlayState:
    """Set the clocks afresh, in the game that is on the board."""
    clocks = Clocks.set_to(allowance) if allowance and not state.current_game.by_link else None
    return state.with_game(replace(state.current_game, clocks=clocks))


def reset_score(state: AnyState) -> AnyState:
    """Leave out every game so far, even if the clock has been put back since it ended."""
    pairing, baselines = state.current_game.pairing, state.profile.baselines
    ended = (game.ended for game in state.library.summaries.counted.get(pairing, ()))
    since = max(state.now, baselines.get(pairing, Baseline()).since + 1, *ended)
    return state.with_profile(baselines={**baselines, pairing: Baseline(since=since)})


def begin(state: PlayState, game: GameDocument) -> PlayState:
    """Open a new game. It takes the id of a blank one, unless a friend knows that id."""
    old = state.current_game
    reusable = old.is_blank and not (old.by_link or game.by_link)
    return open_games.play(state, replace(game, id=old.id) if reusable else game)


def with_way_back(before: PlayState, after: PlayState) -> PlayState:
    return notices.tell(after, open_games.way_back(before, after, Topic.GAME_REPLACED))


def _go_on(state: PlayState, game: GameDocument) -> PlayState:
    """Go on with other players.

    A closed game has to stay whole, and so has one by link, whose id a friend knows. Either goes
    on as a copy.
    """
    old = state.current_game
    if not (old.is_closed or old.by_link or game.by_link):
        return _change_players(state, replace(game, offer=None))
    copy = open_games.copy_of(state, game)
    if game.by_link:
        by_computer = old.opponent.is_computer and old.away_has_acted
        counts = old.kind is GameKind.COUNTED and not (old.is_closed or by_computer)
        kind = GameKind.COUNTED if counts else GameKind.PRACTICE
        copy = replace(copy, kind=kind, sent=len(copy.contest.actions))
    return with_way_back(state, open_games.play(state, copy))


def _change_players(state: PlayState, game: GameDocument) -> PlayState:
    """Say so if the game stops counting. It counts again if the players go back before a move."""
    old, counted = state.current_game, state.own.counted
    if old.kind is GameKind.COUNTED and game.kind is GameKind.PRACTICE:
        state = state.with_own(replace(state.own, counted=old))
        state = notices.tell(state, Notice(Topic.NOW_PRACTICE))
    elif counted and _facts(counted) == _facts(game):
        state, game = state.with_visit(notices=()), replace(game, kind=GameKind.COUNTED)
    return open_games.make_current(state, game)


def _facts(game: GameDocument) -> tuple[Contest, Opponent, Seat]:
    return game.at_end.contest, game.opponent, game.opener
