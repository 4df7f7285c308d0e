"""Which questions a state has for the worker, and what their answers do to it."""

from dataclasses import replace
from typing import Any

from inarow.app.actions import endings, play, puzzles, review, study
from inarow.app.model.lessons import Demo
from inarow.app.model.seat import Seat
from inarow.app.model.state import Finding, State
from inarow.game import Game
from inarow.game.contest import Action
from inarow.messages.findings import Choices, Hint, Result, Survey, Verdict, WinSearch
from inarow.messages.questions import (
    EncodeQr,
    FindHint,
    FindMove,
    FindThreats,
    FindWin,
    JudgeMove,
    Question,
    TellThreats,
    WeighDraw,
)
from inarow.messages.wire import Answered
from inarow.records.link import Place
from inarow.words.speech import no_threats
from inarow.words.threats import threat_text


def wanted(state: State) -> list[Question[Any]]:
    asked: list[Question[Any] | None] = []
    match state.place:
        case Place.PLAY:
            asked = _at_table(state)
        case Place.REVIEW:
            asked = review.questions(state)
        case Place.ANALYSE:
            asked = [*study.questions(state), survey(state, study.current(state).game)]
    asked += [state.importing.question] if state.importing else []
    asked += [EncodeQr(state.sharing)] if state.sharing else []
    open_ones = [question for question in asked if question and not state.is_answered(question)]
    # These answers are acted on at once, and are not kept among the findings.
    return [*open_ones, *filter(None, _replies(state))]


def survey(state: State, game: Game) -> FindThreats | None:
    settings = state.settings
    results = settings.show_results and not game.rules.is_gomoku
    return FindThreats(game) if (settings.show_threats or results) and not game.outcome else None


def take(state: State, question: Question[Any], reply: Answered) -> State:
    answer = reply.answer
    if isinstance(question, FindMove) and isinstance(answer, Action):
        return play.computer_plays(replace(state, table=replace(state.table, offer=None)), answer)
    if isinstance(question, TellThreats) and isinstance(answer, Survey):
        text = " ".join(threat_text(question.game.rules, threat) for threat in answer.threats)
        return replace(
            state, spoken=state.spoken._replace(text=text or no_threats(), threats=False)
        )
    if isinstance(question, WeighDraw):
        return endings.accept_draw(state) if answer else endings.decline_draw(state)
    if state.place is Place.PUZZLE and isinstance(answer, Verdict):
        return puzzles.take_verdict(state, answer)
    if state.place is Place.PUZZLE and isinstance(answer, Hint):
        return puzzles.take_solution(state, answer)

    earlier = state.answer_to(question)
    if isinstance(answer, Choices) and isinstance(earlier, Choices):
        # After a pause, the search has to catch up with itself.
        answer = max(answer, earlier, key=lambda choices: choices.depth)
    demo = state.demo
    if isinstance(question, FindWin) and isinstance(answer, WinSearch) and answer.win:
        demo = Demo.whole(question.game, answer.win.line)
    elif isinstance(question, JudgeMove) and isinstance(answer, Verdict):
        # After a good second try, the game is to be played on and not given away.
        in_full = state.place is Place.ANALYSE or answer.result is Result.LOSS
        demo = Demo.whole(question.game, (question.point, *answer.line)) if in_full else None
    finding = Finding(question, answer, reply.final)
    return replace(state, findings={**state.findings, type(question): finding}, demo=demo)


def _at_table(state: State) -> list[Question[Any] | None]:
    table, game = state.table, state.table.game
    if table.computer_to_move or table.outcome:
        return []
    return [FindHint(game) if state.hint_step else None, survey(state, game)]


def _replies(state: State) -> list[Question[Any] | None]:
    """Elsewhere the computer waits with its move, unless its clock is running."""
    table, seconds = state.table, float(state.settings.thinking_time)
    asked = puzzles.questions(state) if state.place is Place.PUZZLE else []
    if state.spoken.threats and state.spoken.about:
        asked.append(TellThreats(state.spoken.about))
    if table.computer_to_move and (state.place is Place.PLAY or table.clocks):
        seconds = min(seconds, table.clocks.left[Seat.AWAY] / 20) if table.clocks else seconds
        asked.append(FindMove(table.contest, table.opponent, seconds))
    elif table.opponent.is_computer and table.offer is Seat.HOME:
        asked.append(WeighDraw(table.game))
    return asked
