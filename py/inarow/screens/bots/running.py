"""Starting a run, taking its moves and faults, and opening one of its games in Review."""

from dataclasses import replace
from typing import Any, Final

from inarow.app.documents.bot import Bot
from inarow.app.documents.days import local_day
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.frame import notices
from inarow.app.routing import table
from inarow.app.routing.routes import Place, Route
from inarow.app.routing.table import Requests
from inarow.app.state import AnyState, Notice, Result
from inarow.app.waiting.alarms import Alarm
from inarow.app.waiting.computer import SHORTEST_THOUGHT, SHUT_DOWN
from inarow.bots.exploration import Exploration, uses_chance
from inarow.bots.match import Ladder, Match
from inarow.bots.path import PathStep
from inarow.bots.protocol import MAX_OUTPUT, BotAnswer, Heartbeat
from inarow.bots.source import fits
from inarow.game import PASS, TIC_TAC_TOE, Colour, Game, Point
from inarow.game.actions import Ending, Reason
from inarow.game.contest import Contest
from inarow.messages.opponent import Opponent
from inarow.messages.requests import FindMove, Request
from inarow.screens.bots import view, words
from inarow.screens.bots.documents import (
    choose_step,
    deletion_notice,
    enter,
    resume,
    tick,
)
from inarow.screens.bots.sandboxes import FindBotMoves, KeepSandbox, SandboxAnswer
from inarow.screens.bots.state import (
    BotRun,
    BotsState,
    Contestant,
    Failure,
    RunPhase,
    Trial,
    change,
    labels,
    open_bot,
    opponent,
)
from inarow.words.notices import Offer, Topic

_TOP_LEVEL_SECONDS: Final = 1


def allow(state: BotsState) -> BotsState:
    return play(change(state, allowed=True))


def play(state: BotsState) -> BotsState:
    colour = Colour.BLACK if state.own.bot_first else Colour.WHITE
    return _begin(state, Match(Game(open_bot(state).rules), 1, first=colour), opponent(state))


def swap_sides(state: BotsState) -> BotsState:
    return play(change(state, bot_first=not state.own.bot_first))


def test(state: BotsState) -> BotsState:
    """Play a match against the chosen opponent. If that is the person, rate the bot instead.

    In tic-tac-toe, every line is tried first. On a small board most games are drawn, so the ladder
    leaves out the top level: to draw with it would prove nothing.
    """
    bot, against = open_bot(state), opponent(state)
    if against is not Opponent.FRIEND:
        return _begin(state, Match(Game(bot.rules), state.own.games), against)
    ladder = Ladder(Game(bot.rules), 8 if bot.rules.is_five_in_a_row else 7)
    if bot.rules != TIC_TAC_TOE:
        return _begin(state, ladder)
    return _begin(state, Exploration(varies=uses_chance(bot.source)), then=ladder)


def step(state: BotsState, by: int) -> BotsState:
    """Step through the single game. At its end, the board follows the game again."""
    if not ((run := state.own.run) and run.game):
        return state
    length = len(run.game.moves)
    viewed = max(0, (length if run.viewed is None else run.viewed) + by)
    return change(state, run=replace(run, viewed=viewed if viewed < length else None))


def check_step(state: BotsState) -> BotsState:
    step = state.own.step
    return _begin(state, step.check(open_bot(state).source), step=step)


def next_step(state: BotsState) -> AnyState:
    return choose_step(state, view.step_after(state) or state.own.step)


def stop(state: BotsState) -> BotsState:
    return _set_phase(state, RunPhase.STOPPED)


def choose_point(state: BotsState, point: Point) -> BotsState:
    run = state.own.run
    return _advance(state, run, (run.trial.wanted[0].play(point),)) if run else state


def requests(state: BotsState) -> Requests:
    run, own = state.own.run, KeepSandbox(is_opponent=False, bot_id=state.own.bot.id)
    if run and isinstance(run.opponent, Bot):
        other = KeepSandbox(is_opponent=True, bot_id=run.opponent.id)
        return [_awaited(run), own, other, SHUT_DOWN]  # The engine makes room for the other.
    return [_awaited(run) if run else None, own]


def take_result(state: BotsState, result: Result) -> BotsState:
    run, found = state.own.run, result.value
    if run and isinstance(found, Heartbeat):
        return change(state, run=replace(run, heartbeat=found))
    if run and isinstance(found, SandboxAnswer):
        return _take_bot_answer(state, run, found.answer, loaded=found.was_loaded)
    if run and (found is PASS or isinstance(found, Point)):
        return _advance(state, run, (run.trial.wanted[0].play(found),))
    return state.with_result(result)


def _awaited(run: BotRun) -> Request[Any] | None:
    if run.phase is RunPhase.PAUSING:
        return Alarm(SHORTEST_THOUGHT, _go_on)
    if isinstance(mover := run.mover, Bot):
        session = run.id, 1 if isinstance(run.trial, Match) else run.trial.loads
        request = mover, session, run.turn, run.trial.wanted, run.seconds
        unaided, watched = bool(run.step), run.is_one_game
        return FindBotMoves(run.is_opponents_turn, mover.id, *request, unaided, watched)
    if mover and mover.is_computer:
        return FindMove(Contest(run.trial.wanted[0]), mover, _TOP_LEVEL_SECONDS, paced=False)
    return None


def _take_bot_answer(
    state: BotsState, run: BotRun, answer: BotAnswer, *, loaded: bool
) -> BotsState:
    """A fault in a match loses that game. Anywhere else, or in loading, it ends the run."""
    bot = run.opponent if run.is_opponents_turn else run.bot
    wanted, output = run.trial.wanted, answer.output
    if run.heartbeat and answer.fault:  # A worker that had to be ended leaves only its last news.
        output = output or run.heartbeat.output
    run = replace(run, output=(run.output + output)[-MAX_OUTPUT:], heartbeat=None)
    if answer.thought and answer.games:
        number = len(answer.games[0].moves)
        run = replace(run, thoughts={**run.thoughts, number: (answer.thought, output)})
    if not answer.fault or isinstance(bot, Opponent):
        return _advance(state, run, answer.games)
    failure = Failure(bot, answer.fault, wanted[len(answer.games)] if loaded else None)
    run = replace(run, failure=failure, turn=run.turn + 1)
    if loaded and isinstance(run.trial, Match):
        return change(state, run=replace(run, trial=run.trial.end_game()))
    return change(state, run=replace(run, phase=RunPhase.FAILED))


def review(state: BotsState, number: int | None) -> AnyState:
    """Open a game of the match, or else the one on the board. A notice leads back to it."""
    played = view.on_board(state) if number is None else view.games(state)[number]
    if not (played and (run := state.own.run)):
        return state
    contest = Contest(played.game)
    if not played.game.outcome:
        contest = contest.do(Ending(Reason.RECORDED, played.game.turn))
    game = GameDocument(
        state.unused_id,
        contest,
        Opponent.FRIEND,
        names=view.names(run, played),
        kind=GameKind.RECORD,
        final=True,
        date=local_day(state.now),
    )
    left = _without_notices(stop(state) if run.is_under_way else state).visit
    after = table.go_to(
        replace(state, set_aside=left).with_game(game), Route(Place.REVIEW, game.id)
    )

    def go_back(later: AnyState) -> AnyState:
        return resume(later, left.document) or enter(later)

    return notices.tell(after, Notice(Topic.BOT_GAME, offer=Offer.BACK_TO_BOTS, accept=go_back))


def _begin(
    state: BotsState,
    trial: Trial,
    against: Contestant = Opponent.FRIEND,
    step: PathStep | None = None,
    then: Ladder | None = None,
) -> BotsState:
    bot = open_bot(state)
    if not fits(bot.source):
        return notices.tell(state, Notice(Topic.BOT_REFUSED, words.too_big))
    label = labels(state)
    bot = replace(bot, name=label[bot.id])
    if isinstance(against, Bot):
        against = replace(against, name=label[against.id])
    run = BotRun(state.unused_id, bot, trial, state.own.seconds, against, step, then=then)
    return change(_without_notices(state), run=run)


def _without_notices(state: BotsState) -> BotsState:
    """Close every notice but the offer to undo a deletion."""
    return notices.tell(state.with_visit(notices=()), deletion_notice(state))


def _advance(state: BotsState, run: BotRun, games: tuple[Game, ...]) -> BotsState:
    run = replace(run, trial=run.trial.take(games), turn=run.turn + 1)
    if run.then and isinstance(run.trial, Exploration) and run.trial.verdict:
        run = replace(run, trial=run.then, search=run.trial, then=None)
    if run.is_one_game and run.mover not in (None, Opponent.FRIEND):
        run = replace(run, phase=RunPhase.PAUSING)
    if run.step and view.is_passed(run):
        state = tick(state, run.step, run.bot.source)
    return change(state, run=run)


def _go_on(state: BotsState) -> BotsState:
    return _set_phase(state, RunPhase.GOING)


def _set_phase(state: BotsState, phase: RunPhase) -> BotsState:
    return change(state, run=state.own.run and replace(state.own.run, phase=phase))
