"""What a player can do on the board."""

from dataclasses import replace

from inarow.app.documents.seat import Seat
from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.state import Notice
from inarow.game import PASS, Point
from inarow.game.actions import Declaration, FifthOffer, GameAction, Pick
from inarow.game.openings import StepKind
from inarow.records.names import tidy_name
from inarow.screens.play import blunders
from inarow.screens.play.state import (
    HINT_STEPS,
    HeldMove,
    PlayState,
    hint_step,
    keep_colour,
    open_doubt,
)
from inarow.words.notices import Topic


def play(state: PlayState, point: Point) -> PlayState:
    """Play or offer a person's move. One that the opening does not allow is refused."""
    document, game = state.current_game, state.current_game.game
    if (keeping := keep_colour(document.contest)) and document.contest.do(keeping).allows(point):
        return act(act(state, keeping), point)
    action = FifthOffer(point) if document.contest.step_kind is StepKind.OFFER else point
    if not document.contest.allows(action):
        return state.with_visit(refused=(game, point))
    is_coached = blunders.is_coached(state.settings, document)
    if is_coached and (threat := blunders.overlooked(game, point)):
        return _ask(state, HeldMove(game, point, threat))
    return act(state, action)


def play_anyway(state: PlayState) -> PlayState:
    doubt = open_doubt(state)
    return act(state, doubt.point) if doubt else state


def think_again(state: PlayState) -> PlayState:
    return state.with_own(replace(state.own, doubt=None))


def pass_turn(state: PlayState) -> PlayState:
    return act(state, PASS)


def pick(state: PlayState, choice: Pick | Declaration) -> PlayState:
    return act(state, choice)


def act(state: PlayState, action: GameAction) -> PlayState:
    """Add a person's action to the log. Notices about the game as it was are then out of date."""
    state = think_again(state) if state.own.doubt else state
    if state.current_game.is_closed and state.current_game.undone[:1] == (action,):
        return redo(state)
    state = state.with_visit(notices=(), refused=None)
    return open_games.change(state, lambda game: game.do(action, state.now))


def undo(state: PlayState) -> PlayState:
    game = state.current_game.undo()
    if game.final and game.opponent.is_computer and game.to_act is Seat.AWAY:
        game = game.undo()  # The player resigned while the computer was to move.
    notice = Notice(Topic.CLOCKS_OFF) if state.current_game.clocks and not game.clocks else None
    return notices.tell(think_again(state).with_game(game).with_visit(notices=()), notice)


def redo(state: PlayState) -> PlayState:
    return think_again(state).with_game(state.current_game.redo()).with_visit(notices=())


def hint(state: PlayState) -> PlayState:
    """Show the next step of the hint. However many steps are read, it counts as one."""
    game, step = state.current_game, hint_step(state)
    if not (step or game.is_closed):
        state = state.with_game(replace(game, hints=game.hints + 1))
    return state.with_own(
        replace(state.own, hint=(game.game, min(step + 1, HINT_STEPS)), doubt=None)
    )


def rename(state: PlayState, seat: Seat, typed: str) -> PlayState:
    """Rename a player of this game only. The name of someone at this device starts new games."""
    game, name = state.current_game, tidy_name(typed)
    if game.is_seated:
        return state
    state = state.with_game(replace(game, names=seat.renamed(game.names, name)))
    if game.final or (game.by_link and seat is Seat.AWAY):
        return state
    return state.with_profile(names=seat.renamed(state.profile.names, name))


def _ask(state: PlayState, doubt: HeldMove) -> PlayState:
    """Hold a move back. Trying another while the question stands is no second warning."""
    game = state.current_game
    if not (open_doubt(state) or game.is_closed):
        state = state.with_game(replace(game, warnings=game.warnings + 1))
    return state.with_own(replace(state.own, doubt=doubt)).with_visit(refused=None)
