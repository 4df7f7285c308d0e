"""Choosing what is played and against whom: the rules, the opponent, the sides and the clocks."""

from dataclasses import replace

from inarow.app import notices, open_games
from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.game import GameDocument, Kind
from inarow.app.documents.score import Baseline
from inarow.app.documents.seat import Seat
from inarow.app.screens.play.state import PlayState
from inarow.app.state import AnyState
from inarow.game import GOMOKU, TIC_TAC_TOE, Game, Rules
from inarow.game.contest import Contest
from inarow.game.named_openings import NamedOpening, has_named_openings
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.words.notices import Topic


def new_game(state: PlayState) -> PlayState:
    return _begin(state, open_games.next_game(state, state.in_hand))


def rematch(state: PlayState) -> PlayState:
    """Begin a new game between the same two players, with the sides swapped."""
    game = state.in_hand
    swapped = replace(open_games.next_game(state, game), opener=game.opener.other)
    return _begin(state, replace(swapped, names=game.names))


def swap_sides(state: PlayState) -> PlayState:
    """Let each player take over the other's stones. Before any have been played, begin afresh."""
    game = state.in_hand
    if game.by_link or not (game.can_undo or game.game.start.stones()):
        return _with_way_back(state, rematch(state))
    kind = Kind.PRACTICE if game.opponent.is_computer else game.kind
    return _go_on(state, replace(game, opener=game.opener.other, kind=kind))


def choose_opponent(state: PlayState, opponent: Opponent) -> PlayState:
    """Let another opponent take over the game. It is practice if the old one has had a turn."""
    game = state.in_hand
    if opponent is game.opponent or not opponent.plays(game.game.rules):
        return state
    if not game.kept:  # It may be a copy that was made for another opponent, and never played.
        for other in open_games.latest_first(state):
            if other.under_way and (other.contest, other.opponent) == (game.contest, opponent):
                return open_games.play(state, other)
    afresh = game.outcome or not (game.contest.actions or game.game.stones)
    taken_over = replace(
        open_games.next_game(state, game) if afresh else game,
        opponent=opponent,
        names=Seat.HOME.renamed(open_games.usual_names(state, opponent), game.names[Seat.HOME]),
        sent=0,
    )
    if opponent is Opponent.DISTANT:
        taken_over = replace(taken_over, clocks=None)
    if afresh:
        return _with_way_back(state, _begin(state, taken_over))
    kind = Kind.PRACTICE if game.away_has_acted else game.kind
    return _go_on(state, replace(taken_over, kind=kind))


def choose_opening(state: PlayState, opening: Opening) -> PlayState:
    game = open_games.next_game(state, state.in_hand)
    if opening is game.contest.opening or not opening.suits(game.game.rules):
        return state
    return _with_way_back(state, _begin(state, replace(game, contest=Contest(game.game, opening))))


def may_start_from_named(game: GameDocument) -> bool:
    """The third stone of Pro is outside the square that holds the 26 openings."""
    is_pro = game.contest.opening in (Opening.PRO, Opening.LONG_PRO)
    return has_named_openings(game.game.rules) and not is_pro


def start_from(state: PlayState, named: NamedOpening | None) -> PlayState:
    """Begin a game with the three stones of a named opening, or else on the empty board."""
    if not may_start_from_named(state.in_hand):
        return state
    game = open_games.next_game(state, state.in_hand)
    if named:
        contest = game.contest.extend_unswapped(named.moves(game.game.rules))
        game = replace(game, contest=contest, kind=Kind.COUNTED if game.by_link else Kind.PRACTICE)
    return _with_way_back(state, _begin(state, game))


def choose_clocks(state: PlayState, allowance: Allowance | None) -> PlayState:
    """Set the clocks afresh, in the game that is on the board."""
    clocks = Clocks.set_to(allowance) if allowance and not state.in_hand.by_link else None
    return state.with_game(replace(state.in_hand, clocks=clocks))


def switch_game(state: AnyState, *, gomoku: bool) -> AnyState:
    """Go to one side of the switch between tic-tac-toe and Gomoku, as it was left."""
    for game in open_games.latest_first(state):
        if game.game.rules.is_gomoku == gomoku:
            return open_games.play(state, game)
    return choose_rules(state, GOMOKU if gomoku else TIC_TAC_TOE)


def choose_rules(state: AnyState, rules: Rules) -> AnyState:
    """Go on with the latest game under these rules, or begin one."""
    for game in open_games.latest_first(state):
        if game.game.rules == rules and (game.under_way or game.id == state.game_id):
            return open_games.play(state, game)
    opponent = open_games.usual_opponent(state, rules)
    return open_games.play(state, open_games.new_game(state, Contest(Game(rules)), opponent))


def reset_score(state: AnyState) -> AnyState:
    baseline = {state.in_hand.pairing: Baseline(since=state.now)}
    return state.with_profile(baselines={**state.profile.baselines, **baseline})


def _begin(state: PlayState, game: GameDocument) -> PlayState:
    """A blank game has nothing to keep, so the new one takes its id, unless a friend knows it."""
    old = state.in_hand
    reusable = old.is_blank and not (old.by_link or game.by_link)
    return open_games.play(state, replace(game, id=old.id) if reusable else game)


def _go_on(state: PlayState, game: GameDocument) -> PlayState:
    """Go on with other players.

    A closed game has to stay whole, and so has one by link, whose id a friend knows. Either goes
    on as a copy.
    """
    old = state.in_hand
    if not (old.is_closed or old.by_link or game.by_link):
        return open_games.take_in_hand(state, replace(game, offer=None))
    copy = open_games.copy_of(state, game)
    if game.by_link:
        by_computer = old.opponent.is_computer and old.away_has_acted
        counts = old.kind is Kind.COUNTED and not (old.is_closed or by_computer)
        kind = Kind.COUNTED if counts else Kind.PRACTICE
        copy = replace(copy, kind=kind, sent=len(copy.contest.actions))
    return _with_way_back(state, open_games.play(state, copy))


def _with_way_back(before: PlayState, after: PlayState) -> PlayState:
    return notices.tell(after, open_games.way_back(before, after, Topic.GAME_REPLACED))
