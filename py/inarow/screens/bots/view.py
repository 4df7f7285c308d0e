"""What Bots shows: the board, how a run stands, its games, and what can be chosen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from inarow.app.documents.bot import Bot
from inarow.app.documents.seat import Names
from inarow.app.scene.marks import Mark, MarkKind, number_marks
from inarow.app.scene.scene import Scene
from inarow.app.storage.kinds import BOTS, checksum
from inarow.bots.cases import FOUR_IN_A_ROW
from inarow.bots.exam import Exam
from inarow.bots.exploration import Exploration
from inarow.bots.match import Ladder, Match, Played, tally
from inarow.bots.path import PathStep
from inarow.bots.protocol import MAX_OUTPUT, MOVE_SECONDS, BotFault, FaultKind
from inarow.game import GOMOKU, TIC_TAC_TOE, Colour, Game, Point, Rule, Rules
from inarow.messages.opponent import Opponent
from inarow.screens.bots import words
from inarow.screens.bots.state import (
    BotRun,
    BotsState,
    Contestant,
    Failure,
    RunPhase,
    kept_bots,
    labels,
    open_bot,
    steps_for,
)
from inarow.words import bots, play
from inarow.words.rules import game_name, lost_by_foul


def scene(state: BotsState) -> Scene:
    if run := state.own.run:
        shown = _run_scene(run)
        if run.bot.source != open_bot(state).source:
            shown = replace(shown, remark=f"{shown.remark}\n{words.code_changed()}".strip())
    else:
        status = words.ready() if state.own.allowed else words.not_allowed_yet()
        shown = Scene(Game(open_bot(state).rules), status)
    return replace(shown, buttons=_buttons(state))


def games(state: BotsState) -> tuple[Played, ...]:
    """Return the finished games of a match or of the ladder."""
    run = state.own.run
    return run.trial.played if run and isinstance(run.trial, Match) and not run.is_one_game else ()


def on_board(state: BotsState) -> Played | None:
    """Return the finished game that is on the board, unless a list offers it."""
    run = state.own.run
    if run and isinstance(run.trial, Match) and run.is_one_game and run.trial.played:
        return run.trial.played[0]
    search = run and (run.trial if isinstance(run.trial, Exploration) else run.search)
    return search.loss if search else None


def names(run: BotRun, played: Played) -> Names:
    """Return the names of Black and White."""
    own, other = run.bot.name, _name(played.level or run.opponent)
    return (own, other) if played.colour is Colour.BLACK else (other, own)


def game_rows(state: BotsState) -> list[tuple[int, str, str]]:
    """Return each listed game's number, who played it, and how it ended."""
    if not (run := state.own.run):
        return []
    return [
        (number, f"{number + 1}. {' – '.join(names(run, played))}", words.result(played))
        for number, played in enumerate(games(state))
    ]


def progress(state: BotsState) -> float | None:
    """Return the share of a match that has been played, while it is under way."""
    run = state.own.run
    if not (run and run.is_under_way and isinstance(trial := run.trial, Match)) or run.is_one_game:
        return None
    return (trial.held if isinstance(trial, Ladder) else len(trial.played)) / trial.length


def is_passed(run: BotRun) -> bool:
    verdict = None if isinstance(run.trial, Match) else run.trial.verdict
    return bool(verdict and verdict.passed)


def traceback(state: BotsState) -> str:
    failure = _failure(state)
    return bots.traceback(failure.fault, failure.bot.source) if failure else ""


def console(state: BotsState) -> str:
    """Return all that has been printed, or only what the move in view printed."""
    if not (run := state.own.run):
        return ""
    if run.viewed is not None:
        return run.thoughts[run.viewed][1] if run.viewed in run.thoughts else ""
    return (run.output + run.heartbeat.output)[-MAX_OUTPUT:] if run.heartbeat else run.output


def marked_line(state: BotsState) -> int:
    """Return the number of the line that failed, or 0. An edit takes the mark away."""
    failure = _failure(state)
    is_current = failure and failure.bot.source == open_bot(state).source
    return failure.fault.lines[-1] if failure and failure.fault.lines and is_current else 0


def is_showing_run(state: BotsState) -> bool:
    """Whether the board shows a run of the code as it now stands."""
    return bool(state.own.run and state.own.run.bot.source == open_bot(state).source)


def bot_choices(state: BotsState) -> list[tuple[str, str]]:
    return sorted(labels(state).items(), key=lambda choice: choice[1].casefold())


def damaged(state: BotsState) -> int:
    return state.library.index(BOTS).unreadable


def opponent_choices(state: BotsState) -> list[tuple[str, str]]:
    rules, label = open_bot(state).rules, labels(state)
    levels = [Opponent.CLASSIC, *(each for each in Opponent if each.level)]
    return [
        (Opponent.FRIEND.value, _name(Opponent.FRIEND)),
        *((each.value, play.opponent_choice(each, rules)) for each in levels if each.plays(rules)),
        *((bot.id, label[bot.id]) for bot in kept_bots(state)),
    ]


def boards(chosen: Rules) -> list[Rules]:
    usual = (TIC_TAC_TOE, FOUR_IN_A_ROW, *(replace(GOMOKU, rule=rule) for rule in Rule))
    return list(dict.fromkeys((*usual, chosen)))


def step_choices(state: BotsState) -> list[tuple[str, str]]:
    return [(step.value, _step_title(state, step)) for step in steps_for(open_bot(state))]


def step_after(state: BotsState) -> PathStep | None:
    later = (step for step in steps_for(open_bot(state)) if step.number > state.own.step.number)
    return next(later, None)


def shows_solution(state: BotsState) -> bool:
    """An assignment can hide all of the solutions, for as long as a bot for it is kept."""
    assignments = filter(None, (bot.assignment for bot in kept_bots(state)))
    return not (state.own.link or any(each.hides_solutions for each in assignments))


def step_buttons(moves: int, length: int) -> dict[str, bool]:
    """Return the buttons that step through a game of this length, when `moves` have been made."""
    earlier, later = moves > 0, moves < length
    return {"first": earlier, "back": earlier, "forward": later, "last": later} if length else {}


def goal(state: BotsState) -> str:
    step = state.own.step
    note = words.needs_new_bot(game_name(step.rules)) if _needs_new_bot(state) else ""
    return f"{words.goal(step)} {note}".rstrip()


def _needs_new_bot(state: BotsState) -> bool:
    """Whether the step is beyond tic-tac-toe, and on another board than the bot was written for."""
    step, own = state.own.step.rules, open_bot(state).rules
    return step != TIC_TAC_TOE and (step.area, step.in_a_row) != (own.area, own.in_a_row)


def _step_title(state: BotsState, step: PathStep) -> str:
    """Earlier releases kept their ticks in the profile, and those are shown for every bot."""
    bot, title = open_bot(state), words.title(step)
    if step in bot.ticks:
        return words.ticked(title, by_this_code=bot.ticks[step] == checksum(bot.source))
    return words.ticked(title, by_this_code=True) if step in state.profile.bot_steps else title


def _failure(state: BotsState) -> Failure | None:
    """Return the latest fault, or else the line at which Stop found a bot."""
    if not (run := state.own.run):
        return None
    bot = run.opponent if run.is_opponents_turn else run.bot
    if run.phase is RunPhase.STOPPED and run.heartbeat and isinstance(bot, Bot):
        return Failure(bot, BotFault(FaultKind.STOPPED, lines=(run.heartbeat.line,)), None)
    return run.failure


def _name(player: Contestant) -> str:
    if isinstance(player, Bot):
        return player.name
    if player is Opponent.FRIEND:
        return play.default_name(0, Opponent.DISTANT)
    return play.opponent_name(player)


def _buttons(state: BotsState) -> dict[str, bool]:
    own, run = state.own, state.own.run
    shown = ["bot-new", "bot-share", "bot-class"]
    shown += ["bot-keep"] if own.link else ["bot-copy", "bot-delete"]
    shown += ["bot-solution-open"] if shows_solution(state) else []
    shown += ["bot-hand-in"] if open_bot(state).student else []
    if not own.allowed:
        return dict.fromkeys([*shown, "bot-allow"], True)
    shown += ["bot-run", "bot-test"]
    shown += ["bot-new-for-step" if _needs_new_bot(state) else "bot-check"]
    if run and run.mover not in (None, Opponent.FRIEND):
        shown.append("bot-stop")
    elif (played := on_board(state)) and played.game.moves:
        shown.append("bot-review")
    elif run and run.step and step_after(state) and is_passed(run):
        shown.append("bot-next")
    if run and run.is_one_game:
        shown.append("bot-swap")
    buttons = dict.fromkeys(shown, True)
    if run and run.game and (length := len(run.game.moves)) > 1:
        buttons |= step_buttons(length if run.viewed is None else run.viewed, length)
    return buttons


def _run_scene(run: BotRun) -> Scene:
    trial = run.trial
    if isinstance(trial, Match):
        shown = _game_scene(run, trial) if run.is_one_game else _match_scene(run, trial)
    elif isinstance(trial, Exam):
        shown = _exam_scene(trial)
    else:
        shown = _exploration_scene(trial)
    if run.step and is_passed(run):
        shown = replace(shown, status=bots.step_passed(run.step.number), triumphant=True)
    if run.phase is RunPhase.STOPPED:
        shown = replace(shown, status=words.stopped())
    if failure := run.failure:
        sentence = bots.fault(failure.fault, run.seconds if failure.game else MOVE_SECONDS)
        if run.phase is RunPhase.FAILED or run.is_one_game:
            status = words.failed(failure.bot.name, forfeits=run.phase is not RunPhase.FAILED)
            shown = Scene(shown.game.rewind(0), status, sentence)
        else:
            note = f"{words.failed(failure.bot.name, forfeits=True)}. {sentence}"
            shown = replace(shown, remark=f"{shown.remark}\n{note}")
        shown = replace(shown, game=failure.game or shown.game)
    if run.search and run.phase is RunPhase.GOING:
        shown = _with_search(shown, run.search, is_over=not run.is_under_way)
    if run.game:
        shown = _with_thought(shown, run, run.game)
    return replace(shown, busy=run.mover not in (None, Opponent.FRIEND))


def _with_search(shown: Scene, search: Exploration, *, is_over: bool) -> Scene:
    """Add what the search found to the ladder's scene. In the end, a lost game has the board."""
    found = _exploration_scene(search)
    shown = replace(shown, remark=f"{found.status}. {found.remark}\n{shown.remark}".rstrip())
    return replace(shown, game=found.game, marks=found.marks) if is_over and search.loss else shown


def _with_thought(shown: Scene, run: BotRun, game: Game) -> Scene:
    """Show the move in view, with what its bot drew."""
    number = len(game.moves) if run.viewed is None else run.viewed
    if run.viewed is not None:
        shown = Scene(game.rewind(number), words.move_of(number, len(game.moves)))
    if number not in run.thoughts or (run.failure and run.viewed is None):
        return shown
    thought, _ = run.thoughts[number]
    marks = tuple(
        Mark(MarkKind.LABEL, (point,), "best" if point in thought.best else "", text)
        for point, text in thought.labels
    )
    return replace(shown, remark=f"{shown.remark}\n{words.effort(thought)}".lstrip(), marks=marks)


def _game_scene(run: BotRun, match: Match) -> Scene:
    if not match.played:
        if run.mover is Opponent.FRIEND:
            return Scene(match.game, play.turn(None), to_place=match.game.turn)
        return Scene(match.game, play.thinking(_name(run.mover or run.bot)))
    (played,) = match.played
    winner = run.bot if played.score else run.opponent
    status = play.won(None if winner is Opponent.FRIEND else _name(winner))
    foul = played.game.outcome and played.game.outcome.foul
    remark = lost_by_foul(foul.kind) if foul else ""
    return Scene(played.game, status if played.winner else play.drawn(), remark)


def _match_scene(run: BotRun, match: Match) -> Scene:
    """The board shows the last finished game, since the moves come too fast to follow."""
    rules, played = match.game.rules, match.played
    game = played[-1].game if played else Game(rules)
    if not isinstance(match, Ladder):
        status = words.game_of(len(played) + 1, match.length) if match.wanted else words.over()
        return Scene(game, status, bots.tally(*tally(played)))
    results = {level: tuple(each) for level, each in groupby(played, lambda each: each.level)}
    lines = [
        f"{_name(level)}: {bots.tally(*tally(each))}" for level, each in results.items() if level
    ]
    if match.wanted:
        status = words.playing(_name(match.level))
    else:
        level = _name(Opponent(str(max(1, match.held))))
        status = words.rated(run.bot.name, level, matches=bool(match.held))
        if match.held == match.length and not rules.is_five_in_a_row:
            lines.append(words.top_of_ladder(level))
    return Scene(game, status, "\n".join(lines[-2:]))


def _exam_scene(exam: Exam) -> Scene:
    blank = Game(exam.cases[0].game.rules)
    if not (verdict := exam.verdict):
        return Scene(blank, words.checking(), words.tried(exam.tried))
    if verdict.passed:
        return Scene(blank, "", bots.all_right(exam.tried))
    game = verdict.game or blank
    marks = mistake_marks(game, verdict.right)
    return Scene(game, bots.not_yet(), bots.why_failed(verdict), marks=marks)


def mistake_marks(game: Game, right: Sequence[Point]) -> tuple[Mark, ...]:
    """Mark the last move as wrong, and these points as right."""
    marks = [Mark(MarkKind.TARGET, (point,)) for point in right]
    if isinstance(move := game.last_move, Point):
        marks.append(Mark(MarkKind.MISTAKE, (move,)))
    return tuple(marks)


def _exploration_scene(search: Exploration) -> Scene:
    if not (verdict := search.verdict):
        return Scene(Game(TIC_TAC_TOE), words.exploring(), words.tried(search.tried))
    if lost := verdict.game:
        marks = tuple(number_marks(lost))
        return Scene(lost, words.beaten(), bots.why_failed(verdict), marks=marks)
    status, remark = words.unbeaten(varies=search.varies)
    remark = f"{remark} {words.tried(search.tried)}"
    return Scene(Game(TIC_TAC_TOE), status, remark, triumphant=not search.varies)
