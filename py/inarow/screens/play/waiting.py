"""What Play asks the worker and the timer, and what it does with the results."""

from dataclasses import replace
from typing import Final, cast

from inarow.app.documents.seat import Seat
from inarow.app.routing.table import Requests
from inarow.app.scene import overlays
from inarow.app.state import Result
from inarow.app.waiting.alarms import Alarm
from inarow.app.waiting.computer import WARM_UP
from inarow.game.actions import GameAction
from inarow.messages.requests import FindHint, FindMove, WeighDraw
from inarow.screens.play import endings, terms
from inarow.screens.play.state import PlayState, hint_step, next_round_due

NEXT_ROUND_PAUSE: Final = 3.0


def requests(state: PlayState) -> Requests:
    game = state.current_game
    may_be_reviewed = game.outcome and game.game.rules.is_five_in_a_row
    warm_up = WARM_UP if game.opponent.is_computer or may_be_reviewed else None
    return [*_for_the_engine(state), _alarm(state), warm_up]


def _for_the_engine(state: PlayState) -> Requests:
    game, seconds = state.current_game, float(state.settings.thinking_time)
    if game.computer_to_move:
        seconds = game.clocks.thinking_time(seconds) if game.clocks else seconds
        return [FindMove(game.contest, game.opponent, seconds)]
    if game.outcome:
        return []
    return [
        WeighDraw(game.game) if game.opponent.is_computer and game.offer is Seat.HOME else None,
        FindHint(game.game) if hint_step(state) else None,
        None if game.by_link else overlays.survey_request(state.settings, game.game),
    ]


def take_result(state: PlayState, result: Result) -> PlayState:
    match result.request:
        case FindMove():
            game = replace(state.current_game, offer=None)
            return state.with_game(game.do(cast("GameAction", result.value), state.now))
        case WeighDraw() if result.value:
            return endings.accept_draw(state)
        case WeighDraw():
            declined = replace(state.own, declined=state.current_game.contest)
            return endings.decline_draw(state).with_own(declined)
    return state.with_result(result)


def _alarm(state: PlayState) -> Alarm | None:
    """Wake to note that an ending was seen, for the next round, or for a clock's next second."""
    if state.current_game.has_unseen_ending and not state.hidden:
        return Alarm(0, _see_ending)
    if next_round_due(state):
        return Alarm(NEXT_ROUND_PAUSE, terms.rematch)
    clocks = state.current_game.clocks
    if not clocks or clocks.running is None or state.hidden:
        return None
    until_next_second = clocks.remaining(clocks.running, state.now) % 1
    return Alarm(1 if clocks.limit else until_next_second + 0.01, _tick)


def _see_ending(state: PlayState) -> PlayState:
    return state.with_game(state.current_game.with_live(unseen=False))


def _tick(state: PlayState) -> PlayState:
    """Change nothing. Any action checks the flag, and draws the clocks again."""
    return state
